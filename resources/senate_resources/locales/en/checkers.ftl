## The command line

checkers-cli = Checkers with no game file: count moves, or ask for the computer's.
checkers-cli-perft = Count the sequences of DEPTH moves: up to { $depth } moves, and about { $millions } million sequences.
checkers-cli-move = Print the computer's move.
checkers-cli-fen = The position, such as W:Wc3,Ke1:Bd6. The default is the opening.
checkers-cli-variant = The rules. White starts from the bottom in all of them.
checkers-cli-seconds = How long to think: up to { $most } seconds.
checkers-bad-seconds = --seconds takes a number above 0 and up to { $most }, not “{ $word }”.
checkers-too-many-sequences = At depth { $depth } this position would give more than { $millions } million sequences, which is the limit. Ask for a smaller depth.
declined-checkers_over = The game is over: { $loser ->
    [white] White
   *[black] Black
} has no move, and has lost.
checkers-fen-shape = “{ $fen }” is not a FEN. Write who moves, White's pieces and Black's, with K for a king: W:Wc3,Ke1:Bd6.
checkers-fen-no-square = The FEN has “{ $square }” where a square from a1 to h8 should be.
checkers-fen-light = The FEN has a piece on { $square }, a light square. Pieces stand on the dark ones, like a1.
checkers-fen-twice = The FEN has two pieces on { $square }.
checkers-fen-uncrowned = The FEN has a man on { $square }, where it would have been crowned. Write K{ $square }.
checkers-fen-empty = The FEN has no pieces.
checkers-fen-too-many = The FEN gives { $colour ->
    [w] White
   *[b] Black
} more than { $most } pieces.

## The computer at the board

board-player = Who plays this side: a person or the computer
board-player-is = { $strength ->
    [easy] Computer, easy
    [medium] Computer, medium
    [strong] Computer, strong
   *[person] A person
}
board-thinking = The computer is thinking for { $side ->
    [attacker] White
   *[other] Black
}…

## Judging an unfinished game

judging-open = Out of time? Let the computer judge the position
judging-title = { $province } — judging an unfinished game
judging-how = Copy the real board. A click puts down a checker, a second makes it a king, and a third takes it off.
judging-army = { $side ->
    [attacker] White (attacker)
   *[other] Black (defender)
}: { $pieces }
judging-turn = Whose move is it?
judging-side = { $side ->
    [attacker] White's
   *[other] Black's
}
judging-clear = Clear the board
judging-waiting = Put down the checkers of both sides.
judging-too-many = { $side ->
    [attacker] White
   *[other] Black
} began this battle with { $most }, and can't have { $pieces }.
judging-thinking = The computer is thinking…
judging-verdict = { $margin ->
    [level] The position is level.
   *[other] { $side ->
        [attacker] White
       *[other] Black
    } { $margin ->
        [forced] wins.
        [clear] is clearly better.
       *[slight] is somewhat better.
    }
}
judging-sureness = { $margin ->
    [forced] { $moves ->
        [0] This is certain: the other side has no move.
        [one] This is certain: it takes { $moves } move, against any defence.
       *[other] This is certain: it takes at most { $moves } moves, against any defence.
    }
    [clear] A win is very likely, though not proved.
    [slight] The computer is not sure that it is enough to win. The choice is yours.
   *[level] The computer sees no win for either side, so a draw is fair.
}
judging-award = Put on the battle's card:
judging-winner = { $winner ->
    [attacker] White wins
    [defender] Black wins
   *[draw] A draw
}
