## Refusals by the rules

rome-refusal-wrong_phase = That belongs to the phase “{ $needed }”, and it is now “{ $now }”.
rome-refusal-in_battle = { $unit } is in the open battle in { $province }.
rome-refusal-in_battle-supply = It is too late to pay { $unit }: it is in the battle in { $province }.
rome-refusal-turn_spent = { $unit } has spent its turn on an attack or on plunder.
rome-refusal-battle_open = The phase can't end while a battle is open: { $provinces }.
rome-refusal-battle_open-begun = Play has begun in { $province }, so nobody else joins that battle.
rome-refusal-battle_open-third = That would bring a third side into the battle in { $province }. Finish the battle first.
rome-refusal-already_built = { $province } has had its one structure this turn.
rome-refusal-already_raised = { $province } has given its one legion this turn.
rome-refusal-not_owner = Rome doesn't hold { $province }.
rome-refusal-already_has = { $province } already has a { $what ->
    [road] road
   *[fort] fort
}.
rome-refusal-max_level = { $province } is at the highest level, { $level }.
rome-refusal-not_aedile = Only an aedile raises legions, and { $senator } is not one.
rome-refusal-no_quota = The Senate has approved no more legions this cycle.
rome-refusal-not_home = Legions are raised only in Rome's home provinces, and { $province } is not one.
rome-refusal-not_consul = Only consuls command legions, and { $senator } is not one.
rome-refusal-already_supplied = { $unit } is already paid for this cycle.
rome-refusal-unsupplied = { $unit } is unpaid, so it takes no orders.
rome-refusal-too_far = { $unit } would take { $steps } steps this turn. It has 3, since { $province } has no road.
rome-refusal-too_far-roads = { $unit } would take { $steps } steps this turn, and even roads allow only 5.
rome-refusal-too_far-sea = { $unit } would take { $steps } steps this turn. It has 3, and a crossing takes 2.
rome-refusal-too_far-start = { $unit } would take { $steps } steps this turn. It has 3, since it has not been on roads from the turn's start.
rome-refusal-mountains = Mountains lie between { $province } and { $other }.
rome-refusal-not_adjacent = No border or sea route joins { $province } and { $other }.
rome-refusal-blocked_by_enemy = The enemy stands in { $province }, so the path can't go on past it.
rome-refusal-disloyal = { $unit } takes no orders: its loyalty is { $loyalty }, below −3.
rome-refusal-no_commander = { $unit } has no commander.
rome-refusal-not_plunderable = { $province } is not a conquest of this legion's side.
rome-refusal-not_plunderable-early = { $province } has only just been taken. It can be plundered in cycle { $cycle }.
rome-refusal-not_plunderable-late = { $province } could be plundered only in cycle { $cycle }.
rome-refusal-not_plunderable-barbarians = Barbarians plunder only what they have taken from Rome, and { $province } is not that.
rome-refusal-nothing_to_plunder = { $province } has nothing to plunder.
rome-refusal-already_moved = Plunder takes the whole turn, and { $unit } has already moved.
rome-refusal-retreat_owed = Unpaid defenders must retreat first: { $units }.
rome-refusal-bad_retreat-not_owed = { $unit } has no retreat to make.
rome-refusal-bad_retreat-lots = The lots come before { $unit } retreats.
rome-refusal-bad_retreat-far = A retreat crosses one land border, and { $province } is not over one.
rome-refusal-bad_retreat-enemy = The enemy stands in { $province }.
rome-refusal-bad_retreat-attacked = The enemy attacked from { $province } in this turn.
rome-refusal-lot_seen = The lot for { $unit } has been drawn already: it { $disbanded ->
    [yes] disbands
   *[no] survives
}. Changing that is a redraw.
rome-refusal-lot_seen-spared = The lot for { $unit } has been seen, so a result that spares it now would be a redraw.
rome-refusal-lot_seen-elsewhere = A lot for { $unit } was taken back after entry { $entry } had settled it: it { $disbanded ->
    [yes] disbanded
   *[no] survived
}. Another lot for it is a redraw.
rome-refusal-rebel_legion = { $unit } is in rebellion, and { $senator } is not one of its rebels.
rome-refusal-nobody_follows = No legion would follow { $senator }: that takes loyalty above +4.
rome-refusal-no_funds = { $account } is { $short } short.

## Orders that make no sense

rome-input-id-taken = The id “{ $word }” is taken.
rome-input-not-a-legion = { $unit } is a barbarian unit, so it has no supply, commander or loyalty.
rome-input-unit-twice = { $unit } is named twice.
rome-input-same-account = Coins can't be transferred to the account that they come from.
rome-input-same-province = A border needs two different provinces.
rome-input-not-in-office = { $senator } doesn't hold the office “{ $office }”.
rome-input-loyal-to-nobody = { $unit } has no commander to be loyal to. Give it one first.
rome-input-already-allied = { $faction } and { $other } are not enemies.
rome-input-not-allied = { $faction } and { $other } are not allies.
rome-input-not-rebels = { $faction } is not a rebel Roman faction.
rome-input-bad-colour = Write a colour as #rrggbb, not “{ $word }”.
rome-input-level-too-low = The lowest level is { $level }.
rome-input-nothing-to-set = Nothing is changed. Give at least one of: { $keys }.
rome-input-no-battle = No battle is open in { $province }.
rome-input-result-entered = The result in { $province } has been entered. Undo or amend that entry to change it.
rome-input-no-lot-owed = { $unit } is not waiting for a lot.
rome-input-did-not-fight = { $unit } did not fight in this battle.
rome-input-damaged-count = { $side }: the losses call for { $due ->
    [one] { $due } damaged unit
   *[other] { $due } damaged units
}, not { $named }.
rome-input-too-many-left = { $side }: { $left } checkers can't be left out of { $pieces }.
rome-input-override-the-batch = Put the override on the whole batch, not on one of its items.

## Remarks

rome-remark-unknown-office = The office “{ $office }” has no effect in the rules. Did you mean “{ $guess }”?
rome-remark-chance = The chance that { $unit } disbands is { $percent }%.
rome-remark-pays-enemy = Rome's treasury would pay for its enemy: { $units }.
rome-remark-damage = { $side }: { $lost ->
    [one] { $lost } checker
   *[other] { $lost } checkers
} lost, so { $units ->
    [one] { $units } unit is
   *[other] { $units } units are
} damaged, one for every 4 or part of 4.

## Broken invariants

rome-fault-coins = The accounts sum to { $total } instead of zero.
rome-fault-enemies = { $unit } stands with enemies in { $province }, outside any battle.
rome-fault-stalled = The battle in { $province } can't go on.
rome-input-enemies-together = Enemies can't march together: { $units }.
rome-remark-drawn = The lot for { $unit } has been drawn before, and will come out the same.
rome-remark-winner-has-none = The winner has no checkers left. Are the two counts swapped?
