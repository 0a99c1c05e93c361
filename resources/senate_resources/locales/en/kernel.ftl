language-name = English
ruling-mark = (our ruling)

## Orders that make no sense

input-no-order = There is no order here.
input-order-too-long = The order is longer than { $limit } characters.
input-open-quote = A quotation mark is opened and never closed.
input-unknown-verb = There is no order “{ $word }”.
input-not-nestable = “{ $word }” can't go inside another order. Give it by itself. These can: { $choices }.
input-unknown-ruling = This game has no setting “{ $word }”.
input-did-you-mean = Did you mean “{ $guess }”?
input-not-a-pair = “{ $word }” should be written as key=value. Put quotes round a value with spaces.
input-unknown-key = The order { $verb } has no key “{ $word }”. It takes: { $keys }.
input-repeated-key = The key “{ $word }” is given twice.
input-missing-keys = The order { $verb } also needs: { $keys }.
input-not-a-number = { $key } must be a whole number, not “{ $word }”.
input-not-a-choice = { $key } can't be “{ $word }”. Choose from: { $choices }.
input-out-of-range = { $key } must be from { $low } to { $high }, not { $word }.
input-unknown-name = There is no { $kind } “{ $word }”.
input-ambiguous-name = “{ $word }” could mean several things. Give one of these ids: { $ids }.
input-empty-text = { $key } can't be empty.
input-text-too-long = { $key } is longer than { $limit } characters.
input-broken-text = { $key } holds bytes that are not text. Check the terminal's encoding.
input-bad-id = “{ $word }” can't be an id: it must be one line with no commas.

## The log

log-no-such-entry = There is no entry { $entry }: the log ends at { $last }.
amend-not-in-force = Entry { $entry } is not an order in force, so it can't be amended.
amend-new-lot = An amendment can't draw a new lot. Enter the outcome by hand.
amend-chance-moved = This throw would count for another turn than the one that it was made for.
declined-nothing_to_undo = There is nothing to undo.
declined-nothing_to_redo = There is nothing to redo.
declined-log_moved = Someone has just added an entry, so nothing was done. Look again and retry.
declined-conflicts = Later orders conflict with the amendment. Keep or drop each of them first.
declined-price_moved = The price has changed to { $cost }, so nothing was charged.
