"""A position and its legal moves, found by pydraughts and told in our own squares and sides. Draws are ours to judge.

The library numbers the dark squares from the first player's back row: from his left in Russian and Brazilian
checkers, and from his right in English, where it also calls him Black. To us he is always the attacker, in white.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import draughts
from msgspec import Struct
from msgspec.structs import replace

from senate.outside_undo.checkers.draws import DrawRule, drawn_by
from senate.outside_undo.checkers.setup import PER_ROW, SIZE, Square, dark_square, square_name, starting_squares
from senate.outside_undo.checkers.setup import Piece as Piece
from senate.outside_undo.checkers.setup import Variant as Variant
from senate.rome.battle.sides import opposite
from senate.rome.state import SIDES, Side, Winner

Path = tuple[Square, ...]
"""Where a piece starts, and each square on which it lands."""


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
    drawn_by: DrawRule | None = None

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
        """Raises `ValueError` for a move that can't be made. A stored game may have gone on past a draw."""
        known = [move.path for move in self._positions[-1].played]
        if list(paths) == known[: len(paths)]:
            return self._positions[len(paths)]
        if list(paths[: len(known)]) != known:
            self._restart()
        for path in paths[len(self._positions) - 1 :]:
            if path not in self._legal:
                raise ValueError(f"no such move: {path}")
            move = self._legal[path]
            self._board.push(move)
            self._add_position((*self._positions[-1].played, Move(path, self._path(move.captures))))
        return self._positions[-1]

    def _restart(self) -> None:
        def listed(side: Side) -> str:
            held = ((number, self._start.get(square)) for number, square in self._squares.items())
            return ",".join(f"{'K' * piece.king}{number}" for number, piece in held if piece and piece.side == side)

        first = next(iter(self._sides))
        fen = ":".join([first, *(colour + listed(self._sides[colour]) for colour in "WB")])
        self._board: Any = draughts.Board(self._variant, fen)
        self._positions: list[Position] = []
        self._add_position(())

    def _add_position(self, played: tuple[Move, ...]) -> None:
        turn, *armies = self._board.fen.split(":")
        pieces = {
            self._spelt[man.removeprefix("K")]: Piece(self._sides[army[0]], man.startswith("K"))
            for army in armies
            for man in filter(None, army[1:].split(","))
        }
        self._legal: dict[Path, Any] = {self._path(move.steps_move): move for move in self._board.legal_moves()}
        moves = tuple(Move(path, self._path(move.captures)) for path, move in self._legal.items())
        side = self._sides[turn]
        position = Position(pieces, side, moves, None if moves else opposite(side), played)
        boards = [*(earlier.pieces for earlier in self._positions), pieces]
        if moves and (rule := drawn_by(self._variant, boards, lambda: self._is_decided(position))):
            position = replace(position, moves=(), winner="draw", drawn_by=rule)
        self._positions.append(position)

    def _is_decided(self, position: Position) -> bool:
        """The player to move can take all that the other has, or loses all his own whatever he plays."""

        def loses_all(move: Any) -> bool:
            board = draughts.Board(self._variant, self._board.fen)
            board.push(next(same for same in board.legal_moves() if same.steps_move == move.steps_move))
            return any(len(reply.captures) == position.left(position.turn) for reply in board.legal_moves())

        takes_all = any(len(move.captures) == position.left(opposite(position.turn)) for move in position.moves)
        return takes_all or all(map(loses_all, self._legal.values()))

    def _path(self, numbers: Sequence[int]) -> Path:
        return tuple(self._squares[number] for number in numbers)


def starting_pieces(counts: tuple[int, int]) -> dict[Square, Piece]:
    armies = zip(SIDES, counts, strict=True)
    return {square: Piece(side) for side, count in armies for square in starting_squares(side, count)}


@lru_cache(maxsize=16)
def referee_of(battle_key: str, variant: Variant, counts: tuple[int, int]) -> Referee:
    """One for each battle, so that two games at once don't make each other replay."""
    return Referee(variant, starting_pieces(counts))
