## Badges at the till

till-badge-unreadable = The badge was misread. Scan it again, or pick the payer by name.
till-badge-foreign = This badge is from another game. Pick the payer by name, and print him a new badge.
till-badge-unknown = This badge's senator is not on the roll: his entry may have been undone. Pick the payer by name.
till-badge-retired = { $senator } has left the game, so the badge is no longer good. To charge him all the same, type his name among the wares.

## The organisers' own wares

desk-slot-ware = Ware
till-more-wares = { $count } more
till-ware-unlisted = { $ware }: taken off sale.
till-ware-unknown = The price list has no ware “{ $ware }”.
till-ware-count = Give one count, from 1 to { $limit }.
till-ware-alone = Add { $ware } by itself, and the rest after it.
till-ware-which = “{ $text }” was not added: several wares fit. Pick one from the list.
till-not-added = “{ $text }” was not added. { $why }
till-not-understood = Not understood: { $words }.
till-not-in-the-list = Not in the price list: { $words }.
till-ware-no-discount = { $what }: { $amount }, for an aedile too
till-ware-for-another = Yes, for { $amount }: this ware costs everyone the same.
till-wares-heading = The organisers' wares
till-rule-ware = The organisers sell this ware and set its price.
till-rule-no-discount = An aedile gets no discount on it.

## Taking the coins

till-short-listed = { $short }. The rest is on the pay-out list, to collect.
till-short-unlisted = { $short }. The rest could not be put on the pay-out list, so write it down.
till-balance-rule = The till shows the balance of the account being charged, and no other.
