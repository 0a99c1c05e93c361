## The page

battles-none = No battle is open
battles-none-hint = A battle opens here as soon as enemies meet in a province.
battles-earlier = Earlier battles
battles-over = Over
battles-dismiss = Put away
battles-sheet = Print the battle sheet
battles-locate = Show on the map
battles-no-game = No game of checkers was played out.
battles-province-kept = The province does not change hands.

## Who fights

battles-army = { $side ->
    [attacker] Attackers, white
   *[other] Defenders, black
}: { $pieces ->
    [one] { $pieces } checker
   *[other] { $pieces } checkers
}
battles-diagram = The starting position
battles-setup = Checkers: { $kind }; White starts.
battles-begin = Play has begun
battles-on-screen = Play on screen

## The result

battles-who-won = Who won
battles-left = Checkers left
battles-damaged-hint = The console proposes; the commander may choose others.
battles-enter-result = Enter the result

## Lots

battles-draw = Draw the lots
battles-odds = A number from 1 to { $sides } is drawn for each damaged unit, which disbands at { $threshold } or less.
battles-by-hand = By hand:
battles-redraw = Redraw…
battles-lot-owed = { $unit } awaits its lot
battles-lot-falling = { $unit }: the lot is cast…
battles-lot-fate = { $unit } { $disbanded ->
    [yes] is disbanded
   *[no] survives
}
battles-lot-seen = Already drawn: { $value }, { $disbanded ->
    [yes] disbanded
   *[no] survives
}. It will come out the same.
battles-lot-entry = Show this lot in the history

## Retreats

battles-withdraw = { $count ->
    [1] An unpaid defender withdraws
   *[other] Unpaid defenders withdraw
} before play: { $units }. Where to?
battles-retreat = Where { $count ->
    [1] does
   *[other] do
} { $units } retreat?
battles-retreat-hint = Or click a province on the map.
battles-elsewhere = Retreat elsewhere…

## The board on screen

board-title = { $province } — checkers: { $kind }
board-men = { $side ->
    [attacker] White
   *[other] Black
}: { $pieces ->
    [one] { $pieces } checker
   *[other] { $pieces } checkers
}
board-to-move = { $side ->
    [attacker] White
   *[other] Black
} to move{ $capture ->
    [yes] , and must capture
   *[no] {""}
}.
board-ended = { $winner ->
    [attacker] White wins
    [defender] Black wins
   *[draw] A draw
}{ $how ->
    [resignation] {" "}by resignation
    [agreement] {" "}by agreement
    [time] {" "}on time
    [repetition] : the same position for the third time
    [only_kings] : only kings have moved for too long, with no capture
    [three_kings] : three kings have not taken one in 15 moves
    [long_diagonal] : the lone king has held the long diagonal for 5 moves
    [small_ending] : no win against the lone king in 5 moves
    [same_forces] : too long with no capture and no crowning
   *[play] {""}
}. The result is filled in on the battle's card.
board-resign = Resign
board-draw = Draw
board-take-back = Take back
board-turn = Turn the board round
board-clocks = Start or stop the clocks
board-limit = { $minutes ->
    [0] No time limit
    [one] { $minutes } minute each
   *[other] { $minutes } minutes each
}
board-limit-hint = Choosing a limit starts both clocks afresh
board-news = { $province }: the game on screen is over, and its result awaits your word.
board-to-result = To the result
