## The handouts' names

handout-prices = Price sheet
handout-cards = Legion cards
handout-barbarians = Barbarian cards
handout-acta = Acta
handout-aediles = Aediles’ report
handout-production = Production list
handout-map = Map
handout-poster = Map poster
handout-checklist = Changes to the map
handout-battles = Battle sheets
handout-receipts = Receipts
handout-slips = Order slips
handout-rules = Rules in force
handout-badge = Desk badge
handout-carry-on = Carry-on sheet
handout-trial = Test page
handout-pack = The cycle pack
handout-pack-title = Pack for cycle { $cycle }
handout-pack-secret-title = Organisers only: pack for cycle { $cycle }

## Shared words

# A strftime pattern.
handout-time-format = %Y-%m-%d %H:%M
handout-cycle = Cycle { $cycle }
handout-when = Cycle { $cycle } · { $phase }
handout-footer = { $game } · printed { $time }
handout-organisers-only = Organisers only · not for players’ eyes
handout-staff-only = Staff only · not for players’ eyes
handout-unit-title = { $legion ->
    [yes] Legion
   *[no] Unit
} { $unit }
handout-legions = Legions
handout-people = People
handout-supply = Supply
handout-total = Total
handout-checkers = { $pieces } { $pieces ->
    [one] checker
   *[other] checkers
}

## Remarks and failures

handout-nothing = There is nothing to print.
handout-nothing-public = The pack has nothing for the players. The organisers’ pages are in a file of their own.
handout-pack-empty = The pack is empty: choose what goes into it.
handout-input-no-cycle = There has been no cycle { $cycle }: the game is in cycle { $last }.
handout-missing-characters = No font has { $characters }, so a question mark is printed there, as in “{ $example }”. Change the name to be rid of it.
handout-duplex = Print on both sides, flipping on the long edge.
handout-save-folder = { $path } is a folder. Give the PDF a file name.
handout-save-full = The disk is full, so { $path } was not saved. Free some space or save it elsewhere.
handout-save-held = { $path } can’t be replaced: it is open in another program, or read-only. Close it, or save under another name.

## Price sheet

handout-prices-version = Version { $version } · cycle { $cycle } · in denarii
handout-prices-item = Item
handout-prices-list = Price
handout-prices-aedile = Aedile
handout-prices-note = An aedile’s price holds for his own and the state’s expenses, never for another player’s.
handout-prices-round = Costs round up and payouts round down.
handout-prices-changed = Changed since version { $version }
handout-prices-was = { $item }: { $now } (was { $was })
handout-prices-aedile-was = { $item }: { $now } for an aedile (was { $was })
handout-prices-route-is = Sea route { $route }: { $length ->
    [0] closed
   *[other] length { $length }
}
handout-prices-more = …and { $changes } more: see the tables
handout-prices-spoils = Bounty and plunder
handout-prices-bounty = Taking a barbarian province pays the commander { $amount } { $amount ->
    [one] denarius
   *[other] denarii
}.
handout-prices-plunder = Plunder pays him a third of the price of what stood there. { $example }
handout-prices-loot = At today’s list prices, for a level, a road and a fort: { $sum }.
handout-prices-fares = Sea fares, for one legion
handout-prices-route = Route
handout-prices-any-route = Any route
handout-prices-sea = { $discount ->
    [yes] An aedile’s discount covers sea fares.
   *[no] An aedile pays the full fare.
}

## Cards

handout-card-heading = { $legion ->
    [yes] { $faction }
   *[no] Barbarians
}
handout-card-price = { $list } · aedile { $aedile }
handout-card-paid = Paid in cycle
handout-card-strength = On the board
handout-card-mutinous = takes no orders
handout-card-devoted = defies the Senate
handout-card-footer = Card { $serial } · printed in cycle { $cycle }, { $time }
handout-card-new = Not printed yet
handout-card-changed = Changed: { $fields }
handout-card-gone = No longer in the game
handout-field-name = name
handout-field-faction = faction
handout-field-commander = commander
handout-field-province = province
handout-field-supply = supply price
handout-field-loyalty = loyalty
handout-cards-none = There are no { $legion ->
    [yes] legions
   *[no] barbarian units
} in the game.
handout-cards-unchanged = No { $legion ->
    [yes] legion’s
   *[no] barbarian unit’s
} card needs printing.
handout-cards-other-address = { $cards ->
    [one] One card in play lacks
   *[other] { $cards } cards in play lack
} today’s phone address. The USB scanner still reads them; for phones, print all the cards again.
handout-exchange = Cards to exchange
handout-exchange-collect = Collect
handout-exchange-give = Hand out
handout-exchange-why = Why
handout-exchange-card = Card { $serial }: { $holder }
handout-back-note = The rules in brief
handout-back-supply = Supply
handout-back-supply-text = Pay every cycle. Unpaid, it takes no orders and retreats if attacked.
handout-back-march = March
handout-back-march-text = Three provinces a turn, five by road. The sea takes two steps and a fare.
handout-back-battle = Battle
handout-back-battle-text = Four checkers a legion. A damaged one draws a lot, and may disband.
handout-back-spoils = Spoils
handout-back-spoils-text = A barbarian province pays a bounty, and may be plundered next cycle.
handout-back-loyalty = Loyalty
handout-back-loyalty-text = Below −3 it takes no orders. Above +4 it will march against the Senate.
handout-back-horde-march = March
handout-back-horde-march-text = Move in the barbarians’ turn. Nothing crosses mountains, and an attack ends the march.
handout-back-horde-battle = Battle
handout-back-horde-battle-text = Meeting an enemy starts a game of checkers. A damaged unit draws a lot, and may disband.
handout-back-horde-plunder = Plunder
handout-back-horde-plunder-text = Plunder a province taken from Rome, and march on in the same turn.

## Scanning a card

handout-scan-current = The card of { $legion ->
    [yes] legion
   *[no] unit
} { $unit } is current.
handout-scan-outdated = This card of { $legion ->
    [yes] legion
   *[no] unit
} { $unit } is out of date. Exchange it for a new one.
handout-scan-gone = This card is out of date: { $unit } is no longer in the game. Collect the card.
handout-scan-foreign = This card is from another game.
handout-scan-unreadable = That is not the code of any card in this game. Try scanning again.

## Battle sheet

handout-battles-none = No battle is open.
handout-battle-title = Battle for { $province }
handout-battle-colour = { $side ->
    [attacker] White, attacking
   *[defender] Black, defending
}: { $pieces }
handout-battle-total = in all, { $pieces }
handout-battle-unpaid = Unpaid, and must retreat before play begins: { $units }.
handout-battle-setup = { $kind } checkers. The attacker plays white and starts; back rows fill first.
handout-battle-result = Result
handout-battle-winner-attacker = The attacker won
handout-battle-winner-defender = The defender won
handout-battle-winner-draw = A draw
handout-battle-left-attacker = Checkers left to the attacker
handout-battle-left-defender = Checkers left to the defender
handout-battle-lots-title = Lots and retreats
handout-battle-damaged = Damaged
handout-battle-lot = Lot
handout-battle-retreat = May retreat to (ring one)
handout-battle-cornered = nowhere: disbands if beaten
handout-battle-lots = { $who ->
    [loser] On the losing side
   *[both] On each side
}, one unit is damaged for every four checkers lost, rounded up, and has a { $percent }% chance of disbanding. The losers retreat; after a draw, the attackers do.

## Receipts and slips

handout-receipts-none = No coins changed hands in cycle { $cycle }.
handout-receipt-none = Entry { $entry } has no receipt: it moved no coins.
handout-receipt-title = Receipt { $entry }
handout-receipt-title-amended = Receipt { $entry } · amended
handout-receipt-title-void = Receipt { $entry } · void
handout-receipt-void = Void: these payments do not stand
handout-receipt-amended = Amended by entry { $entry }, { $time }.
handout-receipt-struck = Struck by entry { $entry }, { $time }.
handout-receipt-undone = Undone by entry { $entry }, { $time }.
handout-receipt-redone = Redone by entry { $entry }, { $time }.
handout-receipt-amendment-undone = Amendment { $target } undone by entry { $entry }, { $time }.
handout-receipt-amendment-redone = Amendment { $target } redone by entry { $entry }, { $time }.
handout-receipt-to-give = Still to hand out: { $amount } to { $account }.
handout-receipt-to-take = Still to collect: { $amount } from { $account }.
handout-receipt-was-taken = Replaces the receipt for { $amount } received.
handout-receipt-was-given = Replaces the receipt for { $amount } paid out.
handout-receipt-when = Cycle { $cycle } · { $time }
handout-receipt-charged = Charged to: { $account }
handout-receipt-paid-to = Paid to: { $account }
handout-receipt-taken = Received: { $amount } { $amount ->
    [one] denarius
   *[other] denarii
}
handout-receipt-given = Paid out: { $amount } { $amount ->
    [one] denarius
   *[other] denarii
}
handout-slip-title = Order no. { $number }
handout-slip-subtitle = Fill in and hand to the organisers
handout-slip-level = Raise the level
handout-slip-road = Build a road
handout-slip-fort = Build a fort
handout-slip-legion = Raise a legion
handout-slip-supply = Pay for supply
handout-slip-move = March or sail
handout-slip-plunder = Plunder
handout-slip-transfer = Transfer coins
handout-slip-where = Province, path or payee
handout-slip-units = Legions
handout-slip-signature = Signature
handout-slip-entry = Entry no. (organisers)

## Acta, the aediles' report and production

handout-acta-title = Acta Diurna
handout-acta-subtitle = The public news of cycle { $cycle }
handout-aediles-subtitle = To the Senate, on the state’s spending in cycle { $cycle }
handout-aediles-nothing = Spent nothing for the state.
handout-aediles-list = List price
handout-aediles-paid = Paid
handout-aediles-saved = Saved
handout-aediles-total = In all, the aediles spent { $amount } { $amount ->
    [one] denarius
   *[other] denarii
} for the state.
handout-production-idle = no goods this cycle
handout-production-issued = Issued
handout-production-none = Rome holds no provinces.
handout-production-sums = By goods
handout-production-provinces = Provinces producing
handout-production-levels = Their levels together

## Maps

handout-map-level = Development level
handout-map-road = Road
handout-map-tower = Fort
handout-map-ridge = Mountains
handout-map-route = Sea route, with length
handout-map-legions = Legions
handout-map-barbarians = Barbarian units
handout-map-stack = { $units } units
handout-poster-note = Cut between the solid marks, then glue that edge between the dashed marks of the page before.
handout-checklist-none = Nothing on the map has changed since the last list.
handout-checklist-do = What to do
handout-checklist-links = Borders and routes
handout-checklist-name = Rename it (was { $was }).
handout-checklist-owner = New owner: { $owner }.
handout-checklist-level = Level { $now } (was { $was }).
handout-checklist-road = { $built ->
    [yes] Add a road.
   *[no] Remove the road.
}
handout-checklist-fort = { $built ->
    [yes] Add a fort.
   *[no] Remove the fort.
}
handout-checklist-move = Move from { $origin } to { $goal }.
handout-checklist-place = Place in { $goal }.
handout-checklist-remove = Remove from { $origin }.
handout-checklist-link = { $link ->
    [land] Mark a land border.
    [mountains] Mark mountains.
    [sea] Mark a sea route of length { $length }.
   *[none] Strike out the link.
}

## Carry-on sheet

handout-carry-subtitle = { $when } · as of entry { $entry }
handout-carry-first = First to move in this cycle: { $first ->
    [romans] the Romans
   *[barbarians] the barbarians
}; in the next: { $later ->
    [romans] the Romans
   *[barbarians] the barbarians
}.
handout-carry-quota = Legions approved and not yet raised: { $quota }.
handout-carry-lots = Draw lots by hand: a damaged unit disbands { $percent } times in 100.
handout-carry-allies = Allies: { $one } and { $other }.
handout-carry-attack = { $faction } attacked from { $origin } in this turn: no enemy of theirs may retreat there.
handout-carry-owed = Not yet handed out: { $amount } to { $account } ({ $what }).
handout-carry-due = Not yet collected: { $amount } from { $account } ({ $what }).
handout-carry-debts = Coins still owed
handout-carry-disbanded = Disbanded: { $units }.
handout-carry-lots-owed = Lots still to draw: { $units }.
handout-carry-retreat = { $unit } must retreat to one of: { $options }.
handout-carry-retired = retired
handout-carry-notes = Notes
handout-carry-spent = turn spent
handout-carry-steps = steps used: { $steps }{ $rough ->
    [yes] , off the road
   *[no] , by road
}
handout-carry-old-loyalty = loyalty to { $commander } { $loyalty }
handout-carry-level = Level
handout-carry-road = Road
handout-carry-fort = Fort
handout-carry-ways = Neighbours (sea route’s length)
handout-carry-by-sea = by sea: { $routes }
handout-carry-home = home
handout-carry-built = has built
handout-carry-raised = has raised
handout-carry-idle = no goods
handout-carry-bounty = bounty paid
handout-carry-captured = taken { $roman ->
    [yes] from Romans in
   *[no] in
} cycle { $cycle }
handout-carry-rulings = Rulings in force
handout-carry-latest = The latest entries

## Badge, join sheets and the test page

handout-badge-title = Economics
handout-badge-subtitle = Ask me about prices, building and supply
handout-badge-note = Two badges of 90 × 60 mm, and a sign for the table: cut it out and fold along the dashed line.
handout-join-footer = Join the game’s Wi-Fi, then point the phone’s camera at the code.
handout-trial-subtitle = Print at actual size, 100%
handout-trial-card = A legion’s card is this size: { $width } × { $height } mm
handout-trial-check = What to check
handout-trial-size = The scale is { $length } mm long. If it isn’t, turn off “fit to page”.
handout-trial-letters = Every letter is there: Senatus Populusque Romanus, Сенат и народ Рима, ёж, № 7, ⅓, −3.
handout-trial-scan = The code reads: scan it with “Ready for the day” open. A phone shows it as { $text }.
