## Refusals

forum-refusal-eliminated = { $state } is out of the game.
forum-refusal-itself = { $state } can't do that with itself.
forum-refusal-game_over = The game is over.
forum-refusal-no_points = It costs { $price }, and { $state } has { $held }.
forum-refusal-penniless = { $state } has no points to spend.
forum-refusal-rolled_already = { $state } has already rolled this turn.
forum-refusal-dice_seen = This throw was made already, as { $shown } in entry { $entry }, and taken back. Another in its place is a re-roll.
forum-refusal-name_taken = There is already a state called { $name }.
forum-refusal-colour_reserved = { $colour ->
    [white] White
    [black] Black
   *[sea] The sea's colour
} is not allowed.
forum-refusal-colour_taken = That is the colour of { $state }.
forum-refusal-wasteland = Wasteland: { $cells }.
forum-refusal-not_neutral = Not neutral: { $cells }.
forum-refusal-not_own = { $state } doesn't hold { $cells }.
forum-refusal-no_access = No access to { $cells }.
forum-refusal-no_way = No way over neutral land or sea leads to { $place } with these points.
forum-refusal-none_left = No neutral land is left there.
forum-refusal-nothing_to_take = { $state } can reach no neutral land with this turn's points.
forum-refusal-no_cells = There are no such cells.
forum-refusal-too_close = A state can't be founded next to { $state }, unless the land is granted.
forum-refusal-too_few_players = The game starts once it has { $needed } players.
forum-refusal-allied = { $state } and { $other } are allies.
forum-refusal-not_allied = { $state } and { $other } are not allies.
forum-refusal-too_many_allies = { $state } already has { $limit } allies.
forum-refusal-at_war = { $state } and { $other } are at war.
forum-refusal-not_at_war = { $state } and { $other } are not at war.
forum-refusal-never_fought = Reparations need a war, and { $state } never fought { $other }.
forum-refusal-vassal = { $state } is a vassal, and can't start a war.
forum-refusal-own_vassal = { $state } is its vassal.
forum-refusal-has_lord = { $state } is already a vassal of { $other }.
forum-refusal-not_vassal = { $other } is no vassal of { $state }.
forum-refusal-built_already = There is a { $what } there already.
forum-refusal-inland = { $cells } is not on a coast.
forum-refusal-no_building = { $state } has no { $what } there that this applies to.
forum-refusal-which_building = { $state } has more than one { $what }. Name the cell.
forum-refusal-not_working = { $state } has no working { $what }.
forum-refusal-upgrade_limit = A factory takes { $limit } upgrades at most{ $limit ->
    [3] {" "}without a research centre
   *[other] {""}
}.
forum-refusal-port_stays = A port can't be closed, sold or destroyed.
forum-refusal-no_weapon = { $state } has no { $weapon }.
forum-refusal-too_many_cells = The { $weapon } covers { $limit } cells at most.
forum-refusal-own_cells = The target includes the state's own cells.
forum-refusal-one_enemy = This weapon falls on the cells of one enemy.
forum-refusal-scattered = A nuke's cells must lie in one place.
forum-refusal-antimatter_stays = Antimatter can't be handed over.
forum-refusal-no_pair = { $state } hasn't rolled a double this turn.
forum-refusal-gift_too_large = A gift may be half of the state at most: { $limit }.
forum-refusal-gift_too_soon = These two may pass land again on turn { $turn }.
forum-refusal-missiles_locked = Missiles come on turn { $turn }, or when no neutral land is left.
forum-refusal-salvo_fired = { $state } has already fired this turn. Only the first salvo counts.

## Remarks

forum-remark-no-founding-roll = With no post number, the state has yet to roll.
forum-remark-no-flag = The state has no flag or picture.
forum-remark-capitals = Capitals are for abbreviations only.
forum-remark-colour-of-wasteland = That colour looks like wasteland.
forum-remark-colour-similar = That colour is close to the colour of { $state }.
forum-remark-crossing = Crossing the sea off the lanes costs { $toll }.
forum-remark-overflow = No more of { $place } is in reach, so the rest is taken nearby.
forum-remark-fewer = Asked for { $asked }; points and access allow { $taken }.
forum-remark-smaller-stake = Asked to stake { $asked }, but has only { $staked }.
forum-remark-no-front = No access to { $state } yet: as things stand, a win would take nothing.
forum-remark-corridor = Below the minimum corridor width of 2 at { $cells }.
forum-remark-dice-sealed = The console will throw { $count }d6.
forum-remark-wasted-already = Already irradiated: { $cells }.

## Orders that make no sense

forum-input-colour = “{ $word }” is not a colour. Give a name, HEX (#c03020) or RGB (192, 48, 32).
forum-input-no-dice = This game rolls with post numbers, not dice.
forum-input-dice-count = This takes { $count ->
    [one] { $count } die
   *[other] { $count } dice
}.
forum-input-no-target = Name a state, a place or the cells to strike.
forum-input-owned-wasteland = Wasteland has no owner. Give either a state or waste=yes.
forum-input-not-forum = This is not a forum game.
forum-input-no-post = Post { $post } has not been imported.
forum-input-post-number = “{ $word }” is not a post number.
forum-input-picture = { $path } is not a picture that can be read.

## Boards and soundness

forum-board-empty = The map has no cells.
forum-board-unknown-cells = The map has no such cells: { $cells }.
forum-board-regions-overlap = These cells lie in two regions: { $cells }.
forum-board-inland-ports = These ports are on no sea's coast: { $cells }.
forum-board-negative-bonus = A region's bonus can't be negative: { $regions }.
forum-board-no-regions = The map has no regions, so nothing pays a bonus.
forum-board-bad-position = The saved position can't be read: { $cause }.
forum-fault-ledger = The points ledger doesn't balance.
forum-fault-cells = These cells have an impossible owner or don't exist: { $cells }.
forum-fault-relations = A war or a treaty is doubled, or names a state that is not in the game.
forum-fault-state = { $state } holds points or weapons that it can't have.

## Threads

forum-thread-empty = No posts found. Paste text in which each post starts with a line holding №123456789 or No.123456789, or open the thread's JSON.
forum-thread-broken = The thread's JSON is damaged: { $cause }.
forum-thread-no-number = Post { $place } of the file has no usable number.
forum-thread-not-text = { $path } is not a thread: it holds no text.
forum-doubt-whose = Whose post is this? It replies to no state's post.
forum-doubt-whose-of = Whose post is this: { $states }?
forum-doubt-trip = { $state } posts with a trip that this post lacks.
forum-doubt-late = Posted before this turn was announced.
forum-doubt-maybe-roll = The state hasn't rolled. Is this its roll?
forum-doubt-numbers = How many, in “{ $words }”?
forum-doubt-several-states = Which state is meant: { $states }?
forum-doubt-no-state = Which state is meant in “{ $words }”?
forum-doubt-namesakes = “{ $word }” is the name of several places: { $ids }.
forum-doubt-several-places = How is it shared between the places in “{ $words }”?
forum-doubt-attack-or-approach = Is this an attack on { $state }, or a move toward it?
forum-doubt-no-building = Which building is meant in “{ $words }”?
forum-doubt-foreign-building = Another state’s building can only be captured or struck: “{ $words }”.
forum-doubt-who-agrees = Who agrees? The post replies only to the state that made the offer: “{ $words }”.
forum-doubt-no-weapon = Which weapon is meant in “{ $words }”?
forum-doubt-no-target = What is the target in “{ $words }”?
forum-doubt-hedged = A question, request, condition or denial: “{ $words }”.
forum-doubt-consent = A vassal must agree in a post of its own: “{ $words }”.
forum-doubt-not-in-game = This game has no such order: “{ $words }”.
forum-doubt-unknown-name = No place or state is called “{ $word }”.{ $guess ->
    [none] {""}
   *[other] {" "}Perhaps { $guess }?
}
forum-doubt-split = Several orders each take all the points.
forum-doubt-founding-name = The new state's name is missing or too long.
forum-doubt-founding-colour = { $words ->
    [none] The new state has no colour.
   *[other] What colour is “{ $words }”?
}
forum-doubt-founding-start = { $words ->
    [none] Where does the new state start?
   *[other] Where on the map is “{ $words }”?
}
forum-warning-founding-not-bold = The name, the start and the colour should be bold.
forum-warning-order-not-bold = The number and the target should be bold.
forum-warning-wrong-bonus = States a bonus of { $stated }; it is { $bonus }.
forum-warning-no-bonus = The roll doesn't state its bonus (+{ $bonus }).
forum-warning-not-apart = Roll and bonus should be written apart, as in 10+3.
forum-warning-roll-on-host = A roll in reply to the host's post is punishable.
forum-warning-notice-unlinked = A diplomatic notice should link to the host's post.
forum-warning-late-roll = Post { $post } spent points before this roll. If that was the roll, mark it so.
forum-warning-second-roll = Not the state's first roll of the turn, so it doesn't count.
forum-warning-taken-earlier = An earlier post took { $cells }.
forum-warning-unspent = Points left unspent: { $count }. What the game allows is saved.
forum-doubt-unread = Is there an order in “{ $words }”?
forum-doubt-typed-dice = These dice look typed, not thrown by the board.
forum-remark-other-way = No neutral land lies that way, so other cells are taken.
forum-doubt-unplaced = Not understood: “{ $words }”.
forum-doubt-no-offer = No offer is open to this state: “{ $words }”.
forum-doubt-no-attacker = { $state } is not attacking, so a stake would start the war.
forum-doubt-maybe-answer = Is this an answer to an offer?
forum-doubt-greentext = A quotation, or an order: “{ $words }”?
forum-doubt-second-plan = Post { $post } has already placed all the points. Which of the two stands?
forum-doubt-header = A line here looks like a post's header, but is out of order. Check it against the thread.
forum-doubt-too-long = The post is too long: only its first { $words } words and marks are read.
