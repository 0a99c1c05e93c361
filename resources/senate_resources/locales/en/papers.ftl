## The papers' names

handout-badges = Senators’ badges
handout-briefs = Private briefs
handout-purses = Purses to fill
handout-payouts = Pay-out list
handout-ballots = Ballot papers
handout-roll-call = Roll-call sheet
handout-minutes = Minutes

## The print screen

papers-group-cycle = Every cycle
papers-group-play = During play
papers-group-senate = For the Senate
papers-group-start = Before the game
papers-secret-row = { $title } · secret
papers-everyone = All senators
papers-chosen = Chosen senators
papers-tick-senators = Tick the senators to print for.
papers-all-cycles = all

## Briefs and purses

papers-no-senators = There are no senators in the game.
papers-brief-warning = Private · to be opened by this senator alone
papers-brief-fold = Fold the bottom edge up to this line, with the print inside, and staple the sides.
papers-briefs-one-side = Print on one side only. A sheet goes to its own senator alone, and only once it is folded.
papers-brief-purse = Your starting purse: { $amount } { $amount ->
    [one] denarius
   *[other] denarii
}
papers-brief-debt = You start with a debt of { $amount } { $amount ->
    [one] denarius
   *[other] denarii
}
papers-coins = Denarii
papers-purses-subtitle = What each senator starts with
papers-purses-total = Total for { $count } { $count ->
    [one] purse
   *[other] purses
}
papers-purses-debts = A senator who starts in debt gets an empty purse. Debts are not in the total.
papers-purses-treasury = The treasury starts with { $amount }. With it, count out { $total } in all.

## The pay-out list

papers-payouts-none = No coins are owed either way.
papers-payouts-tick = Tick the same rows on the Treasury page afterwards, or they will be listed again.
papers-what-for = What for
papers-hand-out = Hand out
papers-collect = Collect

## Ballots and the roll call

papers-no-question = That question is no longer in the game.
papers-nobody-present = No senator is present.
papers-ballot = Ballot paper
papers-ballot-subtitle = { $game } · cycle { $cycle }
papers-ballots-count = { $count } { $count ->
    [one] paper
   *[other] papers
}, one for each senator present.
papers-for = For
papers-against = Against
papers-abstain = Abstain
papers-mark-one = Mark one box.
papers-mark-names = { $seats ->
    [1] Mark one name.
   *[other] Mark no more than { $seats } names.
}
papers-election = Election for { $office }: { $seats } { $seats ->
    [one] seat
   *[other] seats
}
papers-run-off = { $election }, run-off
papers-roll-subtitle = Cycle { $cycle } · { $present } present
papers-absent = Absent: { $senators }.
papers-candidates-numbers = Candidates’ numbers
papers-needs-simple = It passes with more for than against.
papers-needs-absolute = It passes with at least { $votes } for: over half of those present.
papers-needs-two_thirds = It passes with at least one for, and at least twice as many for as against.

## The minutes

papers-minutes-none = { $cycle ->
    [0] No question has been put to the Senate.
   *[other] The minutes have no question for cycle { $cycle }.
}
papers-moved-by = Moved by { $senator }.
papers-standing = Standing: { $senators }.
papers-open = Still open.
papers-withdrawn = Withdrawn.
papers-vetoed = Vetoed by { $senator }.
papers-passed = Passed{ $majority ->
    [absolute] {" "}by an absolute majority
    [two_thirds] {" "}by two thirds
   *[simple] {""}
} ({ $count }).
papers-failed = Failed{ $majority ->
    [absolute] {" "}to get an absolute majority
    [two_thirds] {" "}to get two thirds
   *[simple] {""}
} ({ $count }).
papers-elected = { $count ->
    [0] Nobody is elected.
   *[other] Elected{ $counted ->
        [yes] {""}
       *[no] {" "}without a count
    }: { $senators }.
}
papers-by-lot = The tie was settled by lot.
papers-present = Present: { $present }{ $abstain ->
    [0] {""}
   *[other] ; abstaining: { $abstain }
}.
papers-repealed = Since repealed.
papers-by-name = { $label } ({ $count }): { $senators }.
papers-laws = Laws in force
papers-law = { $text } (cycle { $cycle })

## On other papers

papers-ware-new = New on sale: { $items }
papers-ware-gone = No longer on sale: { $items }
papers-ware-renamed = { $item }: was called “{ $was }”
papers-stipends = Stipends, paid as each cycle begins
papers-governors = Governors
papers-open-questions = Open questions
papers-away = absent
handout-slip-ware = Buy a ware
handout-slip-units-or-ware = Legions, or the ware and how many
handout-rules-senate = The Senate
handout-rule-majorities = A motion needs more for than against, unless it is put for an absolute majority (over half of those present) or two thirds (at least twice as many for as against). Abstaining is never a vote against.
handout-rule-elections = In an election, each voter may back as many candidates as there are seats. Those with the most votes replace all who hold the office.
handout-rule-veto = Whoever holds the office of { $office } may veto any open question.
handout-rule-quorum = A vote stands only with at least { $quorum } present.
handout-rule-governors = When the economy phase ends, a governor receives { $amount } for each level of his province, if it is producing.
handout-rule-goods = A producing province yields { $amount } of its goods for each level.
handout-rule-wares = The price sheet lists other wares too, each with its price for an aedile.
handout-rule-retreat-by-sea = A unit with no way to retreat by land may take one sea route, and pays no fare.
