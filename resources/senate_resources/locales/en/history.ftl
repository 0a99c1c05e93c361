## The log and its filters

history-search = Search the log (Ctrl+F)
history-what = What happened
history-marks = Marks
history-cycle = Cycle { $number }
history-turn = Turn { $number }
history-date = { $cycle }, { $phase }
history-any-entry = All entries
history-any-order = All orders
history-any-time = The whole game
history-any-operator = All operators
history-only-undone = Undone
history-only-struck = Struck
history-only-amended = Amended
history-only-override = Overridden
history-only-by_hand = By hand
history-only-in_force = In force
history-only-payment = With a payment
history-only-lot = With a lot
history-mark-undone = undone
history-mark-struck = struck
history-mark-amended = amended
history-mark-override = override
history-mark-by_hand = by hand
history-total = { $total ->
    [one] { $total } entry
   *[other] { $total } entries
}
history-found = Found { $found } of { $total }
history-searching = Searching… { $found } so far

## One entry

history-tab-entry = Entry
history-entry = Entry { $entry }
history-empty = Nothing has happened yet
history-none-listed = No entry is listed
history-struck-by = struck by entry { $entry }
history-amended-by = amended by entry { $entry }
history-is-amendment = an amendment
history-as-command = As a command: { $order }
history-first-written = As first written: { $told }
history-revised = Entry { $entry }: { $told }
history-cost = Cost: { $amount }
history-payout = Paid out: { $amount }
history-related = Related entry
history-map = { $start ->
    [yes] The map at the start
   *[no] The map just after entry { $entry }
}
history-amend = Amend…
history-strike = Strike…

## Amending

history-tab-amend = Amending { $entry }
history-replace-with = Replace with
history-strike-out = Strike it out
history-replacement-reason = To do it anyway, give a reason
history-replacement-refused = The rules refuse the replacement.{ $liftable ->
    [yes] {" "}A reason overrides them.
   *[no] {""}
}
history-payer = { $account } ({ $amount })
history-pays = Who pays: { $payers }.
history-pays-instead = Who pays: { $payers }. Before: { $before }.
history-before = Before:
history-unchanged = Change something, and what would follow shows here.
history-replaying = Replaying what followed…
history-later = { $count ->
    [0] No later order is affected.
    [one] { $count } later order is affected.
   *[other] { $count } later orders are affected.
}
history-conflicts = { $count ->
    [one] { $count } later order would be refused: keep it or drop it.
   *[other] { $count } later orders would be refused: keep or drop each.
}
history-fate = Entry { $entry }: { $fate }
history-keep = Keep
history-drop = Drop
history-keep-all = Keep all
history-drop-all = Drop all
history-confirm = Make the amendment
history-let-stand = Let play stand
history-amended = Entry { $entry } is { $struck ->
    [yes] struck
   *[no] amended
}.
