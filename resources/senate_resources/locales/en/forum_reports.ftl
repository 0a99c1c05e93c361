## The posted text and map

forum-turn = Turn { $turn }
forum-text-results = Results of turn { $turn }
forum-text-so-far = Turn { $turn } so far
forum-text-over = Game over
forum-text-saved-before = { $points } saved
forum-text-left = { $points } left
forum-text-no-roll = no roll
forum-text-cells = Cells: { $before } → { $after }.
forum-text-omitted = Not counted:
forum-omitted-skipped = The host left the post out.
forum-omitted-orders = Its orders were not carried out.
forum-text-part = { $heading } ({ $part }/{ $parts })
forum-text-rounded = Halves and shares are rounded down. That is our ruling, not the rulebook's.
forum-text-renamed = { $old } is now called { $name }.
forum-text-recoloured = { $name } changes its colour to { $colour }.
forum-text-new-flag = { $name } has a new flag.
forum-text-hit = Hit: { $state }, in { $cells }.
forum-text-hit-neutral = Hit: neutral land, in { $cells }.
forum-text-blocked = The defence of { $state } stopped it.
forum-text-lost = { $state } loses { $cells }.
forum-text-missile = Missile at { $cell } ({ $state }): { $die }, { $hit ->
    [yes] a hit
   *[no] shot down
}.
forum-cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
forum-bonus = bonus +{ $bonus }
forum-saved = saved { $points }
forum-score = score { $points }
forum-allies = allies: { $states }
forum-enemies = at war: { $states }
forum-lord = vassal of { $states }
forum-guests = passage for { $states }
forum-legend-neutral = neutral
forum-legend-wasteland = wasteland
forum-legend-city = small city, +1
forum-legend-large_city = large city, +2
forum-legend-idle = mothballed
forum-legend-lane = sea lane
forum-legend-regions = Bonus for a whole region
forum-legend-more = and { $count } more

## Tables

forum-table-buildings = Buildings
forum-table-stakes = Stakes
forum-table-queue = Posts of turn { $turn }
forum-column-bonus = Bonus
forum-column-roll = Roll
forum-column-arsenal = Weapons
forum-column-relations = Relations
forum-column-order = As understood
forum-column-status = Status
forum-column-notes = Notes
forum-column-upgrades = Upgrades
forum-column-pattern = Pattern

## The queue

forum-status-unclear = unclear
forum-status-refused = refused
forum-status-waiting = needs dice
forum-status-warned = warning
forum-status-ready = ready
forum-status-done = in the log
forum-status-talk = talk
forum-status-host = host's post
forum-status-skipped = skipped
forum-says-found = founding: { $name }, { $start }
forum-says-expand = { $amount }{ $aim ->
    [none] {""}
   *[other] {" "}→ { $aim }
}
forum-says-attack = { $amount } against { $against }{ $aim ->
    [none] {""}
   *[other] {" "}→ { $aim }
}
forum-says-all = all points
forum-says-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
forum-says-nothing = no order
forum-intake = New posts: { $new }{ $seen ->
    [0] {""}
   *[other] ; already seen: { $seen }
}{ $later ->
    [0] {""}
   *[other] ; waiting for a later turn: { $later }
}.
forum-needs-host = { $count ->
    [one] { $count } post needs
   *[other] { $count } posts need
} your word first.

## The command line

forum-cli-roll = Score post numbers.
forum-cli-founding = Score them as founding posts.
forum-cli-turn = Host a forum game's turn from its thread.
forum-cli-import = Read a thread: 2ch or 4chan JSON, a saved page, or copied text (- is standard input).
forum-cli-queue = Show this turn's posts as they were understood.
forum-cli-rule = Give your word on a post.
forum-cli-state = Whose post it is.
forum-cli-is-roll = Whether it is the state's roll.
forum-cli-order = An order in place of those understood. May be repeated.
forum-cli-accept = Let it stand as understood.
forum-cli-skip = Leave it out.
forum-cli-reset = Withdraw your word on it.
forum-cli-dice = Throw the dice that the turn's posts wait for.
forum-cli-resolve = Carry out the posts and end the turn.
forum-cli-past-doubts = Leave out whatever is unclear or refused.
forum-cli-results = Print a turn's text, and draw its map.
forum-cli-which-turn = The turn. By default, the last one resolved.
forum-cli-limit = The most characters that the board takes in one post. A longer text is split.
forum-cli-map = Where to save the map, as a PNG.
