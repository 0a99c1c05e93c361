sale-note = List price / aedile's price. A click takes it to the till.
sale-tip = Pay at the till: { $price }, or { $aedile } through an aedile.
shell-more = More
orders-more = More orders

## Why a control is greyed

why-no-legion = Select a legion in the list first.
why-one-legion = Select one legion in the list.
why-no-senator = Select a senator in the list first.
why-one-senator = Select one senator in the list.
why-no-row = Select a row in the list first.
why-no-law = Select a law that is in force.
why-no-commander = Choose a commander first.
why-no-name = Type a name first.
why-no-amount = Type an amount first.
why-no-reason = Type the reason first.
why-no-result = Enter the battle's result first.
why-unchanged = Nothing has been changed yet.
why-bad-value = One of the values won't do.
why-striking = An entry that is struck out needs no replacement.
why-lots-drawn = All the lots are drawn.
why-agenda-empty = The agenda is empty.
why-nobody-speaks = Nobody has the floor.
why-no-count = Enter the votes first.
why-counted = Votes have been entered, so the count decides. Clear it to rule by hand.
why-roll-begun = The roll call has begun.
why-no-effects = The effects are switched off.
why-tied = The vote is tied: choose how to settle it.
why-nothing-to-import = There is nothing to import yet.
why-reading = The sheet is being read.
why-sheet-faults = Mend the faults in the sheet first.
why-nothing-to-replay = Nothing has happened on the map yet.
why-nothing-owed = Nothing in the list is waiting.
why-none-ticked = Select a row that is ticked off.
why-not-for-lead = Select a printed story other than the lead.
why-printing = Wait for the printing to end.
why-none-printed = Nothing has been printed yet.
why-no-roman-land = Rome needs a province with no enemy in it.
why-last-step = This is the last step.
why-no-pages = There are no pages yet.
why-first-page = This is the first page.
why-last-page = This is the last page.
why-none-parked = No basket is parked.
why-refused = The rules refuse this basket: the reason is under its line.
why-coins = Check the payer and the coins given.
why-not-a-sale = Ask the price of something that can be bought.
why-not-ready = It needs a payer, and no objection from the rules. Take it to the till.
why-phones-on = Turn the phones off to change this.
why-phones-off = Turn the phones on first.
why-game-over = The game on the board is over.
why-no-move = There is no move to take back.
amend-fate-trimmed = kept in part
history-drop-lines = { $count ->
    [one] Drop only that line
   *[other] Drop only those lines
}
amend-lines = { $count ->
    [one] The line at fault:
   *[other] The lines at fault:
}
amend-rest-costs = The rest of the basket costs { $after }; all of it cost { $before }.
cli-drop-lines = Of this later basket, drop only the lines that would be refused. May be repeated.
why-no-position = Set up the position on the board first.
