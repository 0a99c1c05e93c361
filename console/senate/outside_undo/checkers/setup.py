"""The pieces, and where they start, on the printed sheet and on screen alike."""

from msgspec import Struct

from senate.checkers_engine.bitboards import SIZE as SIZE
from senate.checkers_engine.notation import square_name as square_name
from senate.checkers_engine.rules import Variant as Variant
from senate.rome.state import Side

Square = tuple[int, int]
"""File and rank from 0, as the attacker sees the board: a1 is (0, 0), and it is dark."""

PER_ROW = SIZE // 2


class Piece(Struct, frozen=True):
    side: Side
    king: bool = False


def starting_squares(side: Side, count: int) -> tuple[Square, ...]:
    """Back row first, and each row from the player's own left."""
    squares = map(dark_square, range(count))
    return tuple(squares if side == "attacker" else ((SIZE - 1 - file, SIZE - 1 - rank) for file, rank in squares))


def dark_square(index: int) -> Square:
    rank, place = divmod(index, PER_ROW)
    return 2 * place + rank % 2, rank
