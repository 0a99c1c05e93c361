## What happened

fact-rome-cycle_began = Cycle { $cycle } begins.
fact-rome-phase_began = Phase: { $phase }.
fact-rome-initiative_set = { $first ->
    [romans] Romans
   *[barbarians] Barbarians
} move first{ $from_next_cycle ->
    [yes] , from the next cycle
   *[no] {""}
}.
fact-rome-cycle_set = It is now cycle { $cycle }.
fact-rome-noted = Note: { $text }
fact-rome-ruling_set = Ruling changed. { $name }: { $value }.
fact-rome-price_set = New price. { $item }: { $amount } instead of { $before }.
fact-rome-senator_enrolled = { $name } joins the Senate.
fact-rome-senator_renamed = { $before } is now called { $name }.
fact-rome-senator_retired = { $senator } { $retired ->
    [yes] leaves
   *[no] returns to
} the game.
fact-rome-appointed = { $senator } becomes { $office }.
fact-rome-dismissed = { $senator } is no longer { $office }.
fact-rome-quota_approved = The Senate approves { $legions ->
    [one] { $legions } new legion
   *[other] { $legions } new legions
}.
fact-rome-quota_set = The legion quota is now { $quota }.
fact-rome-faction_founded = New faction: { $name }.
fact-rome-faction_restyled = The faction { $name } is edited.
fact-rome-allied = { $faction } and { $other } are allies.
fact-rome-alliance_broken = The alliance is broken: { $faction } against { $other }.
fact-rome-rebelled = { $commander } rebels against the Senate. Legions that follow him: { $units }.
fact-rome-rebelled-alone = { $commander } rebels against the Senate. No legion follows him.
fact-rome-faction_merged = The civil war ends in { $outcome ->
    [amnesty] an amnesty
   *[victory] the rebels' victory
}: { $faction } and { $into } are one again.
fact-rome-built = { $what ->
    [level] { $province } rises to level { $level }
    [road] A road is built in { $province }
   *[fort] A fort is built in { $province }
}.
fact-rome-captured = { $province } falls to { $faction }.
fact-rome-plundered = { $province } is plundered by { $unit } ({ $faction }).
fact-rome-goods_set = { $province } produces: { $goods }.
fact-rome-province_renamed = { $before } is now called { $name }.
fact-rome-border_set = { $province } and { $other }: { $link ->
    [land] a land border
    [mountains] mountains
    [sea] a sea route of length { $length }
   *[none] no link
}.
fact-rome-legion_raised = Legion { $unit } is raised in { $province }, { $producing ->
    [yes] which drops to level { $level }
   *[no] which yields no goods this cycle
}.
fact-rome-mustered = { $unit } ({ $faction }) appears in { $province }.
fact-rome-disbanded = { $unit } is disbanded{ $cause ->
    [lot] {" "}by lot
    [cornered] : it has nowhere to retreat
   *[decree] {" "}by decree
}.
fact-rome-assigned = { $commander } takes command of { $units }.
fact-rome-relieved = Left without a commander: { $units }.
fact-rome-supplied = { $by } pays the supply of { $units }.
fact-rome-loyalty_changed = Loyalty of { $unit } goes from { $before } to { $loyalty }: { $cause }.
fact-rome-marched = { $units }: march to { $goal }{ $stops ->
    [0] {""}
   *[other] {" "}by way of { $passed }
}.
fact-rome-unit_named = { $unit } is named { $name }.
fact-rome-battle_opened = Battle in { $province }: { $attacker } against { $defender }.
fact-rome-battle_joined = { $faction }: joins the { $side ->
    [attacker] attack
   *[defender] defence
} in { $province }.
fact-rome-play_began = Checkers in { $province }: { $attacker_pieces } against { $defender_pieces }.
fact-rome-result_entered = { $province }: { $winner ->
    [attacker] the attacker wins
    [defender] the defender wins
   *[draw] a draw
}. Checkers left: attacker { $attacker_left }, defender { $defender_left }.
fact-rome-lot_settled = Lot for { $unit }{ $by_hand ->
    [yes] , drawn by hand
   *[no] {""}
}: it { $disbanded ->
    [yes] falls
   *[no] survives
}.
fact-rome-lot_set_aside = The earlier lot for { $unit } is set aside.
fact-rome-retreated = { $unit } retreats to { $to }.
fact-rome-battle_closed = The battle in { $province } is over.
rome-lot-drawn = The console draws { $value } of { $sides }; { $threshold } or less disbands.
rome-value-set = { $thing }. { $field }: { $value }.
rome-loyalty-victory = victory
rome-loyalty-defeat = defeat
rome-loyalty-capture = a province taken
rome-loyalty-plunder = plunder
rome-loyalty-unpaid = left unpaid
rome-loyalty-organisers = the organisers' word

## Payments and their arithmetic

rome-receipt-bought = { $what }: { $amount } ({ $why }). Charged to: { $account }.
rome-receipt-paid-out = { $what }: { $amount } ({ $why }). Paid to: { $account }.
rome-receipt-transferred = { $what }: { $amount }.
rome-purpose-level = Level, { $province }
rome-purpose-road = Road, { $province }
rome-purpose-fort = Fort, { $province }
rome-purpose-legion = Legion { $unit }, { $province }
rome-purpose-legion_lowest = Legion { $unit }, { $province }
rome-purpose-sea = Fare of { $unit } to { $province }
rome-purpose-supply = Supply of { $unit }
rome-purpose-supply_far = Supply of { $unit }
rome-purpose-bounty = Bounty, { $province }
rome-purpose-plunder = Plunder, { $province }
rome-purpose-income = Income
rome-purpose-transfer = Transfer from { $source } to { $target }{ $noted ->
    [yes] {" "}({ $reason })
   *[no] {""}
}
rome-why-and = { $first }; { $second }
rome-why-list = { $listed }, the list price
rome-why-aedile = { $listed } ÷ 1.5: { $senator } is an aedile
rome-why-rounded-up = rounded up
rome-why-for-another = { $listed }: an aedile pays the list price for another player
rome-why-no-sea-discount = { $listed }: the aedile's discount doesn't cover fares
rome-why-route = the route's length is { $length }
rome-why-far = no road links { $province } to Roman land
rome-why-lowest = { $province } has no level to lose
rome-why-plunder = { $worth } ÷ { $divisor }: a third of the structures at today's list prices, rounded down
rome-why-income = { $levels } × { $rate }, for each level of Rome's producing provinces
rome-why-bounty = for taking a barbarian province
rome-why-transfer = as entered

## Counting checkers

rome-checkers-units = { $units ->
    [one] { $units } unit
   *[other] { $units } units
} × 4 = { $pieces }
rome-checkers-unpaid = { $units } unpaid × 2 = { $pieces }
rome-checkers-full = the board holds 12
rome-checkers-outnumbered = −{ $pieces }: { $units } against { $opponents }
rome-checkers-at-least-one = never below 1
rome-checkers-fort = +{ $pieces } for the fort
rome-checkers-fixed = { $pieces }, as fixed when play began
