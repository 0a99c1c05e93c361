"""A game's positions and their legal moves, told in squares and sides. The attacker is White, and starts."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from senate.checkers_engine import rules
from senate.checkers_engine.bitboards import BITS, SQUARES, Board, armies, board_of, each
from senate.outside_undo.checkers.draws import DrawRule, drawn_by
from senate.outside_undo.checkers.setup import Piece as Piece
from senate.outside_undo.checkers.setup import Square, square_name, starting_squares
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
    """Follows one game, and replays only the moves that are new to it."""

    def __init__(self, variant: Variant, pieces: dict[Square, Piece]) -> None:
        self._variant, self.rules = variant, rules.RULES[variant]
        self._boards: list[Board] = []
        self._positions: list[Position] = []
        self._add(bitboard(pieces, "attacker"), ())

    def position_after(self, paths: Sequence[Path]) -> Position:
        """Raises `ValueError` for a move that can't be made. A stored game may have gone on past a draw."""
        known = zip(self._positions[-1].played, paths, strict=False)
        shared = next((ply for ply, (move, path) in enumerate(known) if move.path != path), None)
        if shared is not None:
            del self._boards[shared + 1 :], self._positions[shared + 1 :]
        for path in paths[len(self._positions) - 1 :]:
            board = self._boards[-1]
            route = next((route for route in rules.routes(self.rules, board) if _path(route) == path), None)
            if route is None:
                raise ValueError(f"no such move: {path}")
            self._add(rules.after(board, route[1]), (*self._positions[-1].played, _told(route)))
        return self._positions[len(paths)]

    def boards_after(self, paths: Sequence[Path]) -> list[Board]:
        """The start, then the board after each move, as the search takes them."""
        self.position_after(paths)
        return self._boards[: len(paths) + 1]

    def _add(self, board: Board, played: tuple[Move, ...]) -> None:
        pieces = {
            SQUARES[bit]: Piece(side, bool(bit & board[2]))
            for side, army in zip(SIDES, armies(board), strict=True)
            for bit in each(army)
        }
        moves, side = tuple(map(_told, rules.routes(self.rules, board))), SIDES[len(played) % 2]
        position = Position(pieces, side, moves, None if moves else opposite(side), played)
        boards = [*(earlier.pieces for earlier in self._positions), pieces]
        if moves and (rule := drawn_by(self._variant, boards, lambda: self._is_decided(position))):
            position = replace(position, moves=(), winner="draw", drawn_by=rule)
        self._boards.append(board)
        self._positions.append(position)

    def _is_decided(self, position: Position) -> bool:
        """The player to move can take all that the other has, or loses all his own whatever he plays."""

        def takes_all(board: Board) -> bool:
            return any(victims == board[1] for _, _, victims, _ in rules.captures(self.rules, board))

        now = bitboard(position.pieces, position.turn)
        return takes_all(now) or all(takes_all(rules.after(now, move)) for move in rules.moves(self.rules, now))


def bitboard(pieces: Mapping[Square, Piece], turn: Side) -> Board:
    white, black = (sum(BITS[square] for square, piece in pieces.items() if piece.side == side) for side in SIDES)
    return board_of(white, black, sum(BITS[square] for square in pieces if pieces[square].king), turn == "attacker")


def path_of(variant: Variant, board: Board, move: rules.Move) -> Path:
    """One of the ways to make a move that the search has chosen."""
    return next(_path(route) for route in rules.routes(rules.RULES[variant], board) if route[1] == move)


def _path(route: rules.Route) -> Path:
    return tuple(SQUARES[bit] for bit in route[0])


def _told(route: rules.Route) -> Move:
    path, (_, _, victims, _) = _path(route), route[1]
    passed = (square for leap in pairwise(path) for square in _between(*leap)) if victims else ()
    return Move(path, tuple(square for square in passed if BITS[square] & victims))


def _between(start: Square, end: Square) -> list[Square]:
    files, ranks = (range(one, other, 1 if other > one else -1) for one, other in zip(start, end, strict=True))
    return list(zip(files, ranks, strict=True))[1:]


def starting_pieces(counts: tuple[int, int]) -> dict[Square, Piece]:
    sides = zip(SIDES, counts, strict=True)
    return {square: Piece(side) for side, count in sides for square in starting_squares(side, count)}


@lru_cache(maxsize=16)
def referee_of(battle_key: str, variant: Variant, counts: tuple[int, int]) -> Referee:
    """One for each battle, so that two games at once don't make each other replay."""
    return Referee(variant, starting_pieces(counts))
