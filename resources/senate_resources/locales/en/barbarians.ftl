## Tempers

order-temper = Set a power's temper
field-temper = Temper
field-temper-target = Target
choice-passive = Passive
choice-guarding = Guarding
choice-raiding = Raiding
choice-invading = Invading
fact-rome-temper_set = Temper of { $faction }: { $temper }.
fact-rome-temper_set-target = Temper of { $faction }: { $temper }. Target: { $target }.
rome-input-not-barbarians = Only a barbarian power has a temper, and { $faction } is not one.

## The computer's reasons

computer-undefended = { $province } is undefended
computer-goes-to-plunder = { $province } has not been plundered yet
computer-plunders = { $province } is taken, and raiders leave nothing standing
computer-occupies = { $province } is enemy land, and nobody holds it
computer-attacks = { $province } is worth a battle: checkers { $ours } against { $theirs }
computer-drives-off = { $province } is held by unpaid legions, which must retreat
computer-defends = { $province } is threatened by { $units }
computer-guards = { $province } is to be guarded
computer-advances = Heading for { $province }, more than a march away
computer-gathers = Gathering for an attack: { $province } is held by { $theirs ->
        [one] { $theirs } checker
       *[other] { $theirs } checkers
    }
computer-follows = Following the attack on { $province }
computer-retreats = { $province } is the safest refuge
computer-holds = Standing firm: { $province } is threatened by { $units }
computer-waits = Waiting: { $province } is strongly held, checkers { $ours } against { $theirs } at best
computer-and-takes = { $reason }. This march takes { $provinces }
computer-no-way = No way to { $province }: mountains, the sea or a neighbour bars it
computer-idle = Nothing to take or defend
computer-idle-moved = Every unit has moved or is fighting
computer-idle-passive = Stays put
computer-idle-no-units = No units
computer-no-barbarians = This game has no barbarian units, so there is nobody for the computer to move.
computer-not-their-turn = The computer proposes orders only in the barbarians' turn. The phase now is: { $now }.

## The proposal

computer-help = Print the computer's orders for the barbarians' turn, as `do --file` takes them. Changes nothing.
computer-line = { $faction }: { $reason }
computer-needs-result = { $province }: the battle must be settled. Then ask again for any further orders.
computer-nothing = The computer has no orders to give.
computer-propose = Propose the barbarians' turn
computer-title = The barbarians' turn
computer-thinking = Thinking…
computer-accept = Accept ({ $count })
computer-none-ticked = No order is ticked
computer-close = Close the proposal
computer-change = Give another order instead
computer-target = Target: { $province }
computer-about-passive = Stays put. Press to change the temper or the target.
computer-about-guarding = Covers its land and takes back what it lost. Press to change the temper or the target.
computer-about-raiding = Takes and plunders what is undefended. Press to change the temper or the target.
computer-about-invading = Gathers, marches on its target and keeps what it takes. Press to change the temper or the target.
computer-order-move = { $units } → { $province }
computer-order-attack = { $units } → { $province }, battle
computer-order-retreat = { $units } → { $province }, retreat
computer-order-plunder = { $units }: plunder
computer-order-occupy = { $units }: occupy
computer-impossible = Not possible without an order that was dropped
computer-odds-now = Without the dropped orders: checkers { $ours } against { $theirs }
computer-overtaken = The game has changed since the proposal was made. Nothing was done: here is a fresh one.
computer-undo-all = Undo them all
computer-accepted = { $count ->
        [one] { $count } order was given.
       *[other] { $count } orders were given.
    }
