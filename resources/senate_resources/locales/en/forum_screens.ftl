## The header

page-turn = Turn
page-results = Results
page-states = States
forum-resolve = Resolve the turn
forum-throw-dice = Throw the dice
forum-resolve-anyway = Resolve anyway
forum-nobody-rolled = Nobody has rolled this turn.
forum-absent = No roll yet: { $states }
forum-all-rolled = Everyone has rolled
forum-no-states = No states yet
forum-winners = Won by: { $states }
forum-orders-land = Rolls, land and war
forum-orders-buildings = Buildings
forum-orders-weapons = Weapons
forum-orders-diplomacy = Diplomacy
forum-orders-host = By the host

## The queue

forum-paste = Paste the thread
forum-open = Open a file…
forum-thread-too-big = The thread is larger than the limit of { $limit } MB. Bring in only its latest posts.
forum-thread-too-long = The thread is beyond the limits: { $posts } posts, { $lines } lines, or { $values } values of JSON. Bring in only its latest posts.
forum-thread-too-deep = it is nested too deeply
forum-thread-files = Threads (*.json *.txt *.html *.htm);;All files (*)
forum-show-talk = Show talk
forum-forget = Clear the queue
forum-forget-ask = Forget the posts that have not counted yet, and your word on them? They can be imported again.
forum-guide = No posts for this turn yet
forum-guide-1 = 1. Copy the whole thread from the browser and press Ctrl+V here, or open its JSON. Posts already seen are skipped.
forum-guide-2 = 2. Settle the posts that are marked unclear or refused.
forum-guide-3 = 3. The map shows what each post will take. Touch it up with the brush.
forum-guide-4 = 4. Press F5, then post the map and the text.
forum-whose = Whose post?
forum-is-roll = Its roll
forum-accept = Let it stand
forum-allow = Allow anyway
forum-nothing-to-allow = The rules refuse nothing in post { $post }.
forum-allow-needs-reason = Give a reason: it goes into the log.
forum-cli-override = Allow what the rules refuse in the post, and log this reason.
forum-allow-reason = the host allowed post { $post }
forum-skip = Skip the post
forum-postpone = Move to the next turn
forum-reset = Back to how it was understood
forum-add-order = Order
forum-complete = Complete the founding
forum-save-order = Save the order
forum-cancel = Cancel

## The map

forum-brush = Brush
forum-map-hint = Drag to move, scroll to zoom.
forum-brush-hint = Drag to add cells; start on a chosen cell to rub out. The right button moves the map.
forum-paint-hint = Each stroke is an entry, marked as set by hand. The right button moves the map.
forum-zoom-in = Zoom in
forum-zoom-out = Zoom out
forum-zoom-fit = Whole map

## Results

forum-drawing = Drawing the map…
forum-save-map = Save the map…
forum-copy-map = Copy the map
forum-copy-text = Copy the text
forum-copy-part = Copy part { $part } of { $parts }
forum-post-limit = { $limit } a post
forum-take-back = Take the turn back
forum-cannot-take-back = Something was entered after the turn ended. Undo that first.
forum-length = { $count ->
    [one] { $count } character
   *[other] { $count } characters
}
forum-text-copied = The text is copied.
forum-map-copied = The map is copied.
forum-map-saved = Saved { $path }.

## States

forum-state-orders = Give an order
forum-show-on-map = On the map
forum-set-flag = Flag picture…
forum-picture-files = Pictures (*.png *.jpg *.jpeg *.gif *.webp *.bmp)
forum-column-tie = Relation
forum-tie-war = War declared
forum-tie-alliance = Alliance
forum-tie-leaving = Alliance, ending
forum-tie-passage = Passage granted
forum-tie-vassal = Lord and vassal
forum-tie-offer-alliance = Alliance offered
forum-tie-offer-peace = Peace offered
forum-change-tie = End or accept…
forum-do-upgrade = Upgrade
forum-do-sell = Sell
forum-do-mothball = Stop or restart

## Settings

forum-rulings = Where the rulebook is silent
forum-apply = Apply changes
forum-rules = Rules
forum-export = Export
forum-bring-forward = They all belong to this turn
forum-cli-this-turn = Count every waiting post in this turn, whatever the thread announces.
forum-drop-refused = Without that order
forum-says-saves = saving
forum-says-expansion = expansion
forum-warning-unfounded = Orders don't count until the state is founded.
