"""A position and its legal moves, judged by pydraughts and told in our own squares and sides.

The library numbers the dark squares from the first player's back row: from his left in Russian and Brazilian
checkers, and from his right in English, where it also calls him Black. To us he is always the attacker, in white.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

import draughts
from msgspec import Struct

from senate.checkers.setup import PER_ROW, SIZE, Square, dark_square, square_name, starting_squares
from senate.rome.state import SIDES, Side, Winner

Variant = Literal["russian", "english", "brazilian"]
Path = tuple[Square, ...]
"""Where a piece starts, and each square on which it lands."""


class Piece(Struct, frozen=True):
    side: Side
    king: bool = False


class Move(Struct, frozen=True):
    path: Path
    captures: tuple[Square, ...]

    @property
    def notation(self) -> str:
        return (":" if self.captures else "-").join(map(square_name, self.path))


class Position(Struct, frozen=True):
    pieces: dict[Square, Piece]
    turn: Side
    moves: tuple[Move, ...]
    """None are left once the game is over."""
    winner: Winner | None
    played: tuple[Move, ...]

    def left(self, side: Side) -> int:
        return sum(piece.side == side for piece in self.pieces.values())


class Referee:
    """Follows one game. The library takes some milliseconds a move, so only moves that are new to it are replayed."""

    def __init__(self, variant: Variant, pieces: dict[Square, Piece]) -> None:
        self._variant, self._start = variant, pieces
        colours = ("B", "W") if variant == "english" else ("W", "B")
        self._sides = dict(zip(colours, SIDES, strict=True))
        places = (index // PER_ROW * PER_ROW + PER_ROW - 1 - index % PER_ROW for index in range(SIZE * PER_ROW))
        order = places if variant == "english" else range(SIZE * PER_ROW)
        self._squares = dict(enumerate(map(dark_square, order), 1))
        self._spelt = {square_name(square): square for square in self._squares.values()}
        self._spelt |= {str(number): square for number, square in self._squares.items()}
        self._restart()

    def position_after(self, paths: Sequence[Path]) -> Position:
        """Raises `ValueError` for a move that the rules don't allow."""
        known = [move.path for move in self._positions[-1].played]
        if list(paths) == known[: len(paths)]:
            return self._positions[len(paths)]
        if list(paths[: len(known)]) != known:
            # The library's own take-back forgets to rewind the counters by which it calls a draw.
            self._restart()
        for path in paths[len(self._positions) - 1 :]:
            latest = self._positions[-1]
            index = [move.path for move in latest.moves].index(path)
            self._board.push(self._legal[index])
            self._positions.append(self._read((*latest.played, latest.moves[index])))
        return self._positions[-1]

    def _restart(self) -> None:
        def listed(side: Side) -> str:
            held = ((number, self._start.get(square)) for number, square in self._squares.items())
            return ",".join(f"{'K' * piece.king}{number}" for number, piece in held if piece and piece.side == side)

        first = next(iter(self._sides))
        fen = ":".join([first, *(colour + listed(self._sides[colour]) for colour in "WB")])
        self._board: Any = draughts.Board(self._variant, fen)
        self._positions = [self._read(())]

    def _read(self, played: tuple[Move, ...]) -> Position:
        turn, *armies = self._board.fen.split(":")
        pieces = {
            self._spelt[man.removeprefix("K")]: Piece(self._sides[army[0]], man.startswith("K"))
            for army in armies
            for man in filter(None, army[1:].split(","))
        }
        winners: dict[int, Winner] = {draughts.WHITE: self._sides["W"], draughts.BLACK: self._sides["B"], 0: "draw"}
        winner = winners.get(self._board.winner())
        self._legal = [] if winner else self._board.legal_moves()
        moves = tuple(Move(self._path(move.steps_move), self._path(move.captures)) for move in self._legal)
        return Position(pieces, self._sides[turn], moves, winner, played)

    def _path(self, numbers: Sequence[int]) -> Path:
        return tuple(self._squares[number] for number in numbers)


def starting_pieces(counts: tuple[int, int]) -> dict[Square, Piece]:
    armies = zip(SIDES, counts, strict=True)
    return {square: Piece(side) for side, count in armies for square in starting_squares(side, count)}


@lru_cache(maxsize=16)
def referee_of(battle_key: str, variant: Variant, counts: tuple[int, int]) -> Referee:
    """One for each battle, so that two games at once don't make each other replay."""
    return Referee(variant, starting_pieces(counts))
