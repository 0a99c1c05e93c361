## A tie in an election

field-tie = In a tie
choice-run_off = Run-off
choice-lot = Draw lots
fact-rome-tie_settled = { $by_lot ->
    [yes] A tie is settled by lot: { $tied }.
   *[no] The election is settled without the lot drawn earlier.
}
rome-lot-drawn-election = The console draws { $value } of { $sides }.
rome-remark-tie-by-lot = The tie will be settled by lot.
rome-refusal-lot_seen-election = A lot was already drawn for this office, in entry { $entry }, and this could change its result.

## The Senate's page

senate-tab-decrees = Offices and legions
senate-tab-votes = Votes
senate-tab-laws = Laws and results
concern-question = { $count ->
    [one] A question is
   *[other] { $count } questions are
} still open
chamber-decrees = Quota of legions: { $quota } · First to move: { $first }
chamber-proclaim = A law, an omen or a rumour for the whole hall
chamber-proclaim-button = Proclaim
question-election = { $run_off ->
    [yes] Run-off
   *[no] Election
}: { $office }, { $seats } { $seats ->
    [one] seat
   *[other] seats
}
question-by-lot = { $winners } (by lot)
question-vetoed = vetoed by { $by }
question-nobody = nobody elected
question-elected = { $winners } { $count ->
    [one] is
   *[other] are
} elected
question-names = { $vote }: { $senators }

## The agenda

agenda-title = Agenda
agenda-quick = Type a motion, then Enter
agenda-motion = Motion…
agenda-election = Election…
agenda-put = Put the question
agenda-edit = Edit
agenda-up = Move up
agenda-down = Move down
agenda-remove = Take off the agenda
agenda-removed = Taken off the agenda: “{ $question }”.
agenda-restore = Bring back
agenda-effects = If it passes
agenda-keep = Keep on the agenda
agenda-put-now = Put it now
agenda-cancel = Cancel
agenda-busy = Finish or cancel the question that you are writing first.
agenda-effect-approve = Quota
agenda-effect-assign = Command
agenda-effect-price = Price
agenda-effect-grant = Grant

## The question in hand

vote-none = No question is before the Senate.
vote-how = Type a motion in the agenda, or call an election, and put the question.
vote-last = Last result
vote-open = Open questions
vote-moved-by = Moved by { $senator }
vote-present = Present: { $present } of { $all }
vote-quorum = quorum: { $quorum }
vote-no-quorum = no quorum: { $quorum } needed
vote-attendance = Attendance…
vote-needs = { $majority ->
    [absolute] Needs more than half of those present: { $needed } for.
    [two_thirds] Needs twice as many for as against: { $needed } if all vote.
   *[simple] Needs more for than against: { $needed } if all vote.
}
vote-needs-election = { $seats ->
    [one] Each voter names one candidate. The most votes win.
   *[other] Each voter names up to { $seats } candidates. The { $seats } with the most votes win.
}
vote-hands = Show of hands
vote-for = For
vote-against = Against
vote-abstain = Abstain
vote-record = Record the result
vote-effects = If it passes, carry out:
vote-result = { $result } ({ $count })
vote-since-repealed = Passed ({ $count }), and later repealed
vote-verdict = As it stands: { $result }
vote-elect = Elect
vote-tied = Tied for the last seat: { $senators }.
vote-veto = Veto
vote-veto-other = Another senator…
vote-withdraw = Withdraw
vote-print = Print
vote-print-minutes = Print the minutes
roll-call = Roll call
roll-for = 1  For
roll-against = 2  Against
roll-abstain = 3  Abstain
roll-none = Space  No vote
roll-back = Step back (Backspace)
roll-clear = Start the roll call again
roll-cleared = The roll call is cleared.
roll-progress = Called { $called } of { $all }
roll-next = next: { $senator }
roll-done = Enter records the result.
roll-all-called = All are called
roll-abstained = Abstains
roll-vote = Vote
roll-vote-none = no vote
roll-absent = { $senator } (absent)
speaker-name = Who speaks…
speaker-start = Start the speaker's timer
speaker-stop = Stop the speaker's timer
speaker-minutes = { $minutes } min
speaker-seconds = { $seconds } s

## Laws and results

laws-only = Only laws in force ({ $count })
laws-count = Votes
laws-in-force = law in force
