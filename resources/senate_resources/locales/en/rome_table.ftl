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
attention-tick = Click when the coins are handed over
concern-withdrawal = { $province }: { $units } must leave
concern-muster = Battle: { $province }
concern-board = { $province }: result awaited
concern-lots = { $province }: lots for { $units }
concern-retreat = { $province }: { $units } must retreat
concern-debt = Hand out { $amount }: { $account }
concern-debts = { $count } payouts to hand out, { $amount } in all
concern-unpaid = { $count ->
    [one] { $count } legion
   *[other] { $count } legions
} unpaid
concern-quota = { $count ->
    [one] { $count } legion
   *[other] { $count } legions
} approved, not raised
concern-no-aedile = No aedile
concern-no-commander = No commander: { $units }
concern-plunder = Last cycle to plunder { $province }, for { $amount }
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
