## Orders and their fields

orders-sitting = The sitting
orders-people = People
order-attend = Mark present or absent
order-party = Put in a party
order-govern = Name a governor
order-describe = Note a player, remarks or a brief
order-proclaim = Make a proclamation
order-rome-grant = Pay or tax senators
order-stipend = Set a stipend
order-ware = Add or change a ware
order-unlist = Take a ware off sale
order-rome-buy = Buy a ware
order-motion = Put a motion
order-election = Call an election
order-close = Close a vote
order-veto = Veto
order-withdraw = Withdraw a question
order-repeal = Repeal a law
order-set_loyalty = Set loyalty
kind-ware = ware
kind-question = question
kind-governor = senator
field-senators = Senators
field-present = Present
field-party = Party
field-party-name = Party (none to leave it)
field-governor = Governor
field-player = Player
field-notes = Notes
field-brief = Brief
field-id = Id
field-ware = Ware
field-discount = Aedile's discount
field-question = Question
field-majority = Majority
field-motion-by = Moved by
field-motion-item = If it passes
field-veto-by = Vetoed by
field-seats = Seats
field-candidates = Candidates
field-close-for = For
field-close-against = Against
field-abstain = Abstain
field-ayes = For, by name
field-noes = Against, by name
field-abstaining = Abstaining, by name
field-votes = Votes (name:number)
field-close-winners = Elected
field-effects = Carry out its effects
field-grant-amount = To each (a tax is negative)
field-stipend-amount = To each (0 ends it)
field-ware-amount = Price
field-buy-count = How many
choice-bank = Bank
choice-state = Treasury
choice-simple = Simple: more for than against
choice-absolute = Absolute: over half of those present
choice-two_thirds = Two thirds: twice as many for as against
choice-passed = Passed
choice-failed = Failed
outcome-open = open
outcome-passed = passed
outcome-failed = failed
outcome-elected = elected
outcome-vetoed = vetoed
outcome-withdrawn = withdrawn
outcome-repealed = repealed
table-questions = Questions

## The log

fact-rome-attended = { $present ->
    [yes] Present
   *[no] Absent
}: { $senators }.
fact-rome-party_joined = In the party “{ $party }”: { $senators }.
fact-rome-party_left = In no party: { $senators }.
fact-rome-governor_named = { $senator } governs { $province }.
fact-rome-governor_left = { $senator } no longer governs { $province }.
fact-rome-detail_set = { $senators }. { $detail }: { $text }
fact-rome-proclaimed = Proclaimed: { $text }
fact-rome-ware_set = On sale: { $name }, at { $price }{ $discount ->
    [yes] {""}
   *[no] , with no aedile's discount
}.
fact-rome-ware_unlisted = Off sale: { $ware }.
fact-rome-stipend_set = Each new cycle, as “{ $stipend }”: { $terms }.
fact-rome-stipend_ended = The stipend “{ $stipend }” ends.
fact-rome-motion_put = A motion is put: “{ $text }”.
fact-rome-election_called = An election for { $office }, seats: { $seats }. Standing: { $candidates }.
fact-rome-motion_decided = “{ $question }”: { $outcome } ({ $count }).
fact-rome-election_decided = The election for { $office } ({ $count }): { $elected ->
    [0] nobody is elected
    [1] { $winners } is elected
   *[other] { $winners } are elected
}.
fact-rome-vetoed = { $by } vetoes “{ $question }”.
fact-rome-withdrawn = Withdrawn: “{ $question }”.
fact-rome-repealed = The law “{ $question }” is repealed.
rome-count = { $in_favour } for, { $against } against{ $abstain ->
    [0] {""}
   *[other] , { $abstain } abstaining
}
rome-count-hands = by a show of hands
rome-count-votes = { $senator } { $votes }
rome-whom-all = all senators
rome-whom-office = office: { $office }
rome-whom-party = party: { $party }
rome-whom-many = { $count } senators
rome-terms-paid = { $amount } each from the { $purse ->
    [state] treasury
   *[bank] bank
} ({ $whom })
rome-terms-taxed = { $amount } from each to the { $purse ->
    [state] treasury
   *[bank] bank
} ({ $whom })
rome-purpose-grant = Grant from the { $purse ->
    [state] treasury
   *[bank] bank
}{ $noted ->
    [yes] {" "}({ $reason })
   *[no] {""}
}
rome-purpose-tax = Levy for the { $purse ->
    [state] treasury
   *[bank] bank
}{ $noted ->
    [yes] {" "}({ $reason })
   *[no] {""}
}
rome-purpose-governor = Governor's income, { $province }
rome-purpose-ware = { $ware }{ $count ->
    [1] {""}
   *[other] {" "}× { $count }
}{ $placed ->
    [yes] , { $province }
   *[no] {""}
}
rome-receipt-granted = { $what }, { $whom }: { $count ->
    [1] { $amount }
   *[other] { $count } × { $amount } = { $total }
}.
rome-why-pieces = { $count } at { $each }

## Refusals, bad input and remarks

rome-refusal-not_open = “{ $question }” is no longer open: { $outcome }.
rome-refusal-too_many_votes = That is { $votes } votes, with only { $present } present.
rome-refusal-too_many_votes-candidate = { $senator } has { $votes } votes, with only { $present } voting.
rome-refusal-too_many_votes-seats = That is { $votes } votes in all, and { $present } voters can cast only { $most }.
rome-refusal-absent = Absent, and so without a vote: { $senators }.
rome-refusal-no_quorum = There is no quorum: { $present } present, and { $quorum } needed.
rome-refusal-tie = There is a tie for the last seat: { $senators }. Name the winners.
rome-refusal-no_veto = The veto belongs to the office of { $office }, which { $senator } doesn't hold.
rome-refusal-bad_retreat-by_land = A retreat goes by sea only where there is no way by land: { $provinces }.
rome-input-grant-of-nothing = Give an amount other than 0.
rome-input-nobody-chosen = No senator fits all that was chosen, so there is nobody to pay.
rome-input-senator-twice = { $senator } is named twice.
rome-input-no-stipend = There is no stipend “{ $word }” to end.
rome-input-not-a-law = “{ $question }” is not a law in force.
rome-input-close-motion = Close a motion with counts for and against, a roll call, or an outcome.
rome-input-close-election = Close an election with the votes for each candidate, or with the winners.
rome-input-too-many-winners = There are more winners than seats: { $seats }.
rome-input-bad-votes = Write a candidate's votes as name:number, not “{ $word }”.
rome-input-not-a-candidate = { $senator } is not a candidate in this election.
rome-input-override-the-close = A motion's items take no override. Put it on the closing of the vote.
rome-remark-retired-absent = The retired count as absent until they are brought back: { $senators }.
rome-remark-nobody-chosen-yet = Nobody fits this just now.
rome-remark-against-the-count = The count alone would give another result.
rome-remark-effects-stay = What its closing carried out stays done. To take that back, undo or amend the closing.
rome-remark-item-refused = Just now the rules would refuse this: { $why }
