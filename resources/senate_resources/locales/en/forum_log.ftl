## What happened in a forum game

fact-forum-points = { $state }: { $reason ->
    [roll] roll
    [bonus] bonus
    [tribute] tribute
    [received] received
    [sale] sale
    [refund] stake returned
    [land] land
    [crossing] sea crossing
    [stake] stake
    [building] building
    [weapon] weapons
    [transfer] transfer
    [deposit] to savings
    [lost] lost
   *[host] by the host
} { $source ->
    [bank] +
   *[other] −
}{ $amount }.
fact-forum-founded = { $name } is founded.
fact-forum-restyled = Name and colour set: { $name }, { $colour }.
fact-forum-rolled = { $state } rolls { $shown }, worth { $points }.
fact-forum-cells_taken = { $state } { $how ->
    [founding] starts in { $cells }
    [merger] takes over the land
    [war] conquers { $cells }
    [landing] lands in { $cells }
    [gift] receives { $cells }
    [host] is given { $cells }
   *[expansion] takes { $cells }
}.
fact-forum-cells_freed = Now neutral: { $cells }.
fact-forum-cells_wasted = Now wasteland: { $cells }.
fact-forum-built = { $state } builds a { $what ->
    [port] port
    [factory] factory
    [base] military base
   *[lab] research centre
} in { $cell } for { $price }.
fact-forum-upgraded = { $state } upgrades the factory in { $cell } to +{ $upgrades } for { $price }.
fact-forum-mothballed = { $state } { $idle ->
    [yes] mothballs
   *[no] reopens
} the { $what ->
    [port] port
    [factory] factory
    [base] military base
   *[lab] research centre
} in { $cell }.
fact-forum-razed = { $state } { $why ->
    [sold] sells
   *[destroyed] destroys
} the { $what ->
    [port] port
    [factory] factory
    [base] military base
   *[lab] research centre
} in { $cell }.
fact-forum-armed = { $state } { $why ->
    [gained] gains
    [given] hands over
   *[used] spends
}: { $weapon ->
    [landing] landing
    [veterans] veteran landing
    [airstrike] air strike
    [air_defence] air defence
    [nuke] nuke
    [thermonuke] thermonuclear bomb
    [antimatter] antimatter bomb
   *[shield] missile shield
}.
fact-forum-struck = { $state } aims its { $weapon ->
    [landing] landing
    [veterans] veteran landing
    [airstrike] air strike
    [air_defence] air defence
    [nuke] nuke
    [thermonuke] thermonuclear bomb
    [antimatter] antimatter bomb
   *[shield] missile shield
} at { $size ->
    [one] { $size } cell
   *[other] { $size } cells
}{ $blocked ->
    [yes] , and is blocked
   *[no] {""}
}.
fact-forum-salvo_fired = { $state } fires a salvo.
fact-forum-missile_fell = Missile at { $cell }: { $die }, { $hit ->
    [yes] a hit
   *[no] shot down
}.
fact-forum-missiles_unlocked = Missiles are now available.
fact-forum-staked = { $state } stakes { $points } against { $against }.
fact-forum-fought = War: { $state } { $stake } against { $against } { $counter }; { $taken ->
    [0] no land changes hands
    [one] { $state } takes { $taken } cell
   *[other] { $state } takes { $taken } cells
}.
fact-forum-war_declared = { $state } declares war on { $other }.
fact-forum-peace_made = { $state } and { $other } make peace.
fact-forum-offered = { $state } offers { $other } { $pact ->
    [peace] peace
   *[alliance] an alliance
}.
fact-forum-allied = { $state } and { $other } form an alliance.
fact-forum-notice_given = { $state } leaves its alliance with { $other } when the turn ends.
fact-forum-alliance_ended = { $state } and { $other } are no longer allies.
fact-forum-passage_set = { $state } { $granted ->
    [yes] opens
   *[no] closes
} its land to { $other }.
fact-forum-fealty_set = { $state } { $sworn ->
    [yes] becomes
   *[no] is no longer
} a vassal of { $other }.
fact-forum-land_given = { $state } gives { $other } { $size ->
    [one] { $size } cell
   *[other] { $size } cells
}.
fact-forum-points_sent = { $state } sends { $sent }, and { $other } receives { $received }.
fact-forum-merged = { $state } merges into { $other }.
fact-forum-wearied = { $state } begins to tire of war; its pre-war bonus is { $prewar_bonus }.
fact-forum-rested = { $state } is no longer weary of war.
fact-forum-eliminated = { $state } is eliminated.
fact-forum-turn_opened = Turn { $turn } begins.
fact-forum-game_ended = The game is over. { $decided ->
    [yes] Won by: { $winners }.
   *[no] No winner is named.
}
fact-forum-ruling_set = The setting { $name } is now { $value }.
fact-forum-ending_set = The ending { $digits } is now worth { $points }.
fact-forum-noted = Note: { $text }
