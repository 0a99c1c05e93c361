## The top bar

header-cycle = Cycle { $cycle }
header-ahead = { $number } of 4, then: { $phase }
header-next = Next
header-next-anyway = Go on anyway
header-forgotten = Before this phase ends:
header-projector = Projector (F11)
header-orders = Orders
orders-senate = Senate
orders-economy = Economy
orders-war = War
orders-factions = Factions
orders-edits = Edit by hand
clock-run = Start or pause the clock (F6)
clock-add = +1 min
clock-take = −1
clock-bell = Time is up: { $phase }.

## Needs attention

attention-title = Needs attention
attention-nothing = nothing
attention-handed = { $collected ->
    [yes] Collected
   *[no] Handed out
} { $amount }: { $account }.
attention-tick = Click when the coins have changed hands
concern-withdrawal = { $province }: { $units } must leave
concern-muster = Battle: { $province }
concern-board = { $province }: result awaited
concern-lots = { $province }: lots for { $units }
concern-retreat = { $province }: { $units } must retreat
concern-debts = To hand out: { $amount } in all ({ $count })
concern-debts-to-collect = To collect: { $amount } in all ({ $count })
concern-unpaid = { $count ->
    [one] { $count } legion
   *[other] { $count } legions
} unpaid
concern-quota = { $count ->
    [one] { $count } legion
   *[other] { $count } legions
} approved, not raised
concern-draft-sitting = The sitting is not enacted
concern-draft-prices = The new prices are not set
concern-draft-rulings = The new rulings are not in force
concern-no-aedile = No aedile
concern-no-commander = No commander: { $units }
concern-plunder = { $province } can be plundered only in this cycle: +{ $amount }
concern-mutiny = { $now ->
    [yes] Disobeying, or nearly
   *[no] Near mutiny
}: { $units }
concern-rebellion = { $now ->
    [yes] Could rebel
   *[no] Near rebellion
}: { $units }

## The map

legend-supply = { $price }: in or linked to Roman land
legend-supply_far = { $price }: anywhere else
legend-can-build = Can still build
legend-cannot-build = No more building this cycle
legend-level = Level { $level }
overlay-ownership = Owners
overlay-development = Development
overlay-supply = Supply price
overlay-building = Can build
map-zoom-in = Zoom in (+)
map-zoom-out = Zoom out (−)
map-home = Rome's home provinces
map-whole = Whole map
march-steps = Steps: { $steps } of { $allowed }
march-fare = The fare is paid by { $payers }
march-for = { $by } (account: { $account })
march-takes = Takes: { $provinces }
march-battle = A battle follows

## The inspector

inspector-hint = Click a province to build there. Click a counter, then a lit province, to move; or drag it. Shift or a double click takes the whole stack. A hollow counter is unpaid.
inspector-whole-log = Show all
inspector-nobody = Nobody's
inspector-owner = { $owner }{ $home ->
    [yes] {" "}· a home province of Rome
   *[no] {""}
}
inspector-structures = Level { $level }{ $road ->
    [yes] {" "}· road
   *[no] {""}
}{ $fort ->
    [yes] {" "}· fort
   *[no] {""}
}
inspector-goods = Goods: { $goods }{ $producing ->
    [yes] {""}
   *[no] {" "}(none this cycle)
}
inspector-supply = Supply here: { $price }{ $near ->
    [yes] {""}
   *[no] , no road to Roman land
}
inspector-captured = Taken in cycle { $cycle }; plunder: { $loot }
inspector-to-battle = Go to the battle
inspector-stack = Select the units here
inspector-build-level = Raise the level
inspector-build-road = Build a road
inspector-build-fort = Build a fort
inspector-legion = Raise a legion (−1 level)
inspector-legion_lowest = Raise a legion (no goods)
inspector-edit = Edit
inspector-border = Borders
inspector-disband = Disband
inspector-path = Own path
inspector-units = { $legion ->
    [yes] Legion
   *[no] Unit
}{ $count ->
    [1] {""}
   *[other] s
} { $units }
inspector-where = { $faction } · in { $province }
inspector-legion-line = { $unit }: { $commander }{ $published ->
    [yes] , loyalty { $loyalty }
   *[no] {""}
}, { $paid ->
    [yes] paid
   *[no] unpaid
}
inspector-show-loyalty = Show loyalty
inspector-loyalty = { $unit }: loyalty { $loyalty }
inspector-band = { $unit }: { $steps } steps used
inspector-no-commander = no commander
inspector-destination = March to…
inspector-route = { $province } · { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
inspector-go = March

## Legions

legions-legion = Legion
legions-supply = Supply
legions-paid = paid: { $by }
legions-unpaid = unpaid; list price { $price }
legions-defiant = { $loyalty }, would defy the Senate
legions-disobedient = { $loyalty }, takes no orders
legions-pay-count = { $count ->
    [0] Nobody is left to pay
   *[other] Pay all unpaid ({ $count })
}
legions-pay-selected = Pay the selected ({ $count })
legions-selected = The selected legions
legions-reason = Why loyalty changes: a donative…
legions-usual-reason = the organisers' word
pay-enemy-anyway = Pay the enemy all the same
legions-sway-up = Loyalty +1
legions-sway-down = Loyalty −1
legions-on-map = On the map
legions-history = Loyalty's history{ $count ->
    [0] {""}
   *[other] : { $units }
}
legions-change = { $change }, to { $loyalty }

## The Senate

sitting-quota = New legions
sitting-quota-now = quota now: { $quota }
sitting-other-office = Another office
sitting-commands = Select legions, then their new commander.
sitting-give-to = Give command to…
sitting-lapsed = Not a consul. He keeps the legion until it is reassigned.
sitting-enact = Enact
sitting-discard = Discard changes
members-title = Senators
members-find = Find by name or office
members-new = A new senator's name
members-retired = left the game
members-statement = His statement
civil-war-title = Civil war
civil-war-private = For the organisers' eyes only. Nothing changes until you start the rebellion.
civil-war-name = The rebels' name
civil-war-would = Would
civil-war-follows = follow him
civil-war-stays = stay with Rome

## The Treasury

treasury-statement = { $account } (began with { $opening })
treasury-whole-statement = Earlier lines too
treasury-purpose = For what
treasury-arithmetic = Arithmetic
treasury-aediles = Aediles
treasury-all-cycles = All cycles
treasury-for-state = For the state
treasury-for-himself = For himself
treasury-for-others = For others
treasury-spent = Spent
treasury-saved = Saved
treasury-cash-box = Cash box
treasury-payouts = Payouts, refunds and surcharges
treasury-handed = Done
treasury-to = With whom
treasury-waiting = not yet
treasury-untick = Unmark
treasury-production = Goods
treasury-this-cycle = This cycle
treasury-produces = produces
treasury-idle = produces nothing
treasury-published = Rulebook
treasury-was = now { $price }
treasury-set-prices = Set these prices
treasury-prices-note = An aedile pays the list price ÷ 1.5. Rounding up, and past entries keeping what they cost, are our rulings.

## Settings

settings-rulings = Rulings
settings-apply = Put these in force
settings-allies = Allies
settings-hall = Clock and secrets
settings-export = Export
settings-minutes = Minutes for each phase
settings-reset-clock = Reset this phase's clock
settings-secrecy = What players see
settings-publish = Publish the legions' loyalty
settings-lots = Fair lots
settings-lots-note = Every lot comes from a secret seed. Its fingerprint, below, is printed on the rules handout. After the game, reveal the seed, and anyone can check each lot: senate verify GAME --seed SEED
settings-reveal = Reveal the seed
settings-reveal-warning = Whoever sees the seed can foresee every lot. The reveal goes on record, and the check of lots shows it.
settings-reveal-anyway = The game is over, reveal it
rulings-book = The rulebook: { $text }
rulings-ours = Our default: { $text }
field-transfer-to = To
field-ruling-name = Ruling
field-found-name = Name
field-set_faction-name = Name
field-set_province-name = Name
field-rebel-name = The rebels' name
field-rebel-faction = Short id
field-found-faction = Short id
field-enrol-senator = Short id
field-raise-unit = Numeral
field-muster-unit = Counter's label
