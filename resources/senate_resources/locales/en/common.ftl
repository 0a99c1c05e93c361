## Words that every game uses

word-yes = yes
word-no = no
word-unset = not set
coins-cost = Take { $amount }
coins-payout = Hand out { $amount }
coins-collect = Collect { $amount }
coins-refund = Give back { $amount }
table-provinces = Provinces
table-units = Units
table-accounts = Accounts
table-prices = Prices
table-battles = Battles
table-log = Log

## Telling the log

log-undo = Entry { $entry } undone:
log-redo = Entry { $entry } restored:
log-amend = Entry { $entry } amended{ $later ->
    [0] {""}
    [one] , with { $later } later entry
   *[other] , with { $later } later entries
}:
log-struck = Struck out.
log-undone = undone
log-override = override: { $reason }
log-by-hand = set by hand
log-waived = Overridden: { $refusal }

## Amendments

amend-was = Entry { $entry } was: { $told }
amend-becomes = It becomes: { $told }
amend-revision = Entry { $entry } ({ $fate }): { $told } — { $effect }
amend-fate-changed = turns out otherwise
amend-fate-conflict = would be refused
amend-fate-dropped = dropped
amend-fate-kept = kept as an override
amend-cost-changes = Costs { $after } instead of { $before }.
amend-payout-changes = Pays out { $after } instead of { $before }.
amend-otherwise = Part of it no longer happens.
amend-difference = { $account } { $change }
amend-cash = at the cash box: { $correction }
amend-coins = Balances change: { $differences }.
amend-cards = Cards to reprint: { $units }.
amend-kept-reason = kept when entry { $entry } was amended

## Fields of orders and columns of tables

field-override = Reason for overriding
field-entry = No.
field-time = Time
field-operator = Operator
field-event = What happened
field-cost = Taken
field-payout = Paid out
field-subject = Drawn for
field-matches = Matches
field-text = Text
field-first = Moves first
field-senator = Senator
field-office = Office
field-legions = Legions
field-units = Units
field-unit = Unit
field-commander = Commander
field-name = Name
field-item = Item
field-amount = Amount
field-from = From
field-to = To
field-reason = Reason
field-what = What
field-province = Province
field-by = Paid by
field-for = Charged to
field-path = Path
field-change = Change
field-faction = Faction
field-outcome = Outcome
field-with = With
field-kind = Kind
field-colour = Colour
field-owner = Owner
field-home = Home
field-level = Level
field-road = Road
field-fort = Fort
field-goods = Goods
field-producing = Produces goods
field-built = Built this cycle
field-raised = Raised this cycle
field-bounty_paid = Bounty paid
field-captured_in = Captured in cycle
field-supplied = Paid
field-steps = Steps used
field-spent = Turn spent
field-cycle = Cycle
field-phase = Phase
field-quota = Legion quota
field-account = Account
field-balance = Balance
field-other = Other province
field-link = Link
field-length = Length
field-value = Value
field-attacker_pieces = Attacker's checkers
field-defender_pieces = Defender's checkers
field-winner = Winner
field-attacker_left = Attacker has left
field-defender_left = Defender has left
field-damaged = Damaged
field-redraw = Draw again
field-loyalty = Loyalty
field-list_price = List price
field-aedile_price = Aedile's price
field-stage = Stage

## Coins owed either way

debt-payout = Hand out { $amount }: { $account }
debt-refund = Give back { $amount }: { $account }
debt-collect = Collect { $amount }: { $account }
debt-for-change = Entry { $entry } was undone or amended: { $what }
debt-for-cancelled-payout = Handed out for entry { $entry }, which was undone or amended: { $what }
