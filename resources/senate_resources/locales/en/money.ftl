## The pay-out list

debt-for-grant = { $what }
debt-by-law = { $what }, by the law “{ $law }”
debt-for-short = Too few coins at the till, entry { $entry }: { $what }
payouts-total = { $purse ->
    [state] The state's coins
   *[bank] Cash box
}: { $ways ->
    [out] hand out { $out }
    [back] collect { $back }
   *[both] hand out { $out }, collect { $back }
}.
payouts-find = Find a name; Enter ticks it
payouts-keys = Click a box, or press Space: it ticks the row and steps down.
payouts-print = Print
payouts-tick-all = Tick all
payouts-tick-count = Tick all ({ $count })
payouts-ticked = Ticked off — { $what }.
payouts-ticked-rows = Rows ticked off: { $count }.
payouts-found-several = “{ $typed }” fits more than one name. Type more, or click the box.
payouts-found-settled = “{ $typed }”: everything is ticked off already.
payouts-found-nobody = Nobody on the list is called “{ $typed }”.

## The cash box

box-more = The box should hold { $coins } more
box-less = The box should hold { $coins } less
box-same = The box should hold the same
box-note = Compared with the start of play. What is not ticked off is not counted. Coins count in the cycle of their entry.
box-before = Held
box-taken = + Taken
box-handed = − Given
box-after = = In the box

## Pay day

pay-title = Pay day
pay-what = What
pay-give = Pay
pay-take = Collect a tax or fine
pay-each = Each
pay-names = Only these
pay-any-office = any, or none
pay-any-party = any, or none
pay-purse = Account
pay-when = When
pay-now = Now
pay-each-cycle = At each new cycle
pay-label-hint = optional
pay-clear = Clear
pay-set-stipend = Set for each cycle
pay-balance-now = Has
pay-balance-after = Will have
pay-senators = { $count } { $count ->
    [one] senator
   *[other] senators
}
pay-how-much = Chosen: { $whom }. Type the amount.
pay-give-summary = { $whom } × { $each } = { $total } from the { $purse ->
    [state] treasury
   *[bank] bank
}.
pay-take-summary = { $whom } × { $each } = { $total } to the { $purse ->
    [state] treasury
   *[bank] bank
}.
pay-from-next-cycle = First when the next cycle begins, for whoever fits then.
pay-unknown-name = “{ $typed }” is not one senator's name.
pay-replaces = This replaces the present “{ $stipend }”.
pay-unnamed = { $tax ->
    [yes] Tax
   *[no] Stipend
} { $number }
stipends-title = At each new cycle
stipends-terms = Terms
stipends-total = In all
stipends-end = End
statement-grants = { $whom } × { $each }
rome-why-governor = { $levels } × { $rate }, for each level of his province

## Wares and goods

wares-title = Your own wares
wares-name-hint = A temple, games, a bribe…
wares-add = Add
wares-save = Save
wares-relist = Put back on sale
wares-unlist = Take off sale
wares-cancel = Cancel
wares-name-taken = There is a ware of that name. To change it, click its row.
wares-aedile-pays = Aedile: { $amount }
wares-off-sale = { $name } (off sale)
wares-sold = Sold
wares-sales = Who bought what
wares-buyer = Who
wares-bought = What, and where
goods-quantity = Quantity
goods-governor-income = His income

## History and the debrief

history-paid-by = Paid by
payer-through = { $account } ({ $by })
payers-named = { $payers }
payers = { $count } payers
debrief-spent-wares = Other wares
fortunes-title = Senators
fortunes-rich = Who grew rich
fortunes-rich-note = A balance set by hand counts as his starting purse.
fortunes-began = Began
fortunes-now = Now
fortunes-gain = Gain
fortunes-builders = Who built
fortunes-builders-note = By who handed the coins over, on any account.
fortunes-level = Levels
fortunes-road = Roads
fortunes-fort = Forts
fortunes-wares = Wares
fortunes-spent = Cost
fortunes-own = His own
