"""A set of dark squares as the bits of a number.

The square on a file and rank is bit (file + 9 * rank) / 2. So a step up the board is a shift by 4 (leftwards) or by 5
(rightwards) from every square, and a step off its side lands on a bit that is no square.
"""

from collections.abc import Iterator
from itertools import takewhile

SIZE = 8
LEFT, RIGHT = 4, 5

Board = tuple[int, int, int, bool]
"""The pieces of the player to move, the other's, the kings of both, and whether the player to move is White."""

BITS = {(file, rank): 1 << (file + 9 * rank) // 2 for rank in range(SIZE) for file in range(rank % 2, SIZE, 2)}
SQUARES = {bit: square for square, bit in BITS.items()}
EVERYWHERE = sum(SQUARES)
RANKS = [sum(bit for (_, rank), bit in BITS.items() if rank == wanted) for wanted in range(SIZE)]
CROWNING_ROW = {True: RANKS[-1], False: RANKS[0]}
"""By whether the man is White's."""
LONG_DIAGONAL = sum(BITS[step, step] for step in range(SIZE))

UP, DOWN = ((-1, 1), (1, 1)), ((-1, -1), (1, -1))


def ray(bit: int, way: tuple[int, int]) -> tuple[int, ...]:
    """The squares from a square's neighbour to the edge."""
    file, rank = SQUARES[bit]
    onward = (BITS.get((file + way[0] * step, rank + way[1] * step), 0) for step in range(1, SIZE))
    return tuple(takewhile(bool, onward))


def each(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


def board_of(white: int, black: int, kings: int, white_to_move: bool) -> Board:
    return (white, black, kings, True) if white_to_move else (black, white, kings, False)


def armies(board: Board) -> tuple[int, int]:
    """White's pieces and Black's."""
    mine, theirs, _, white = board
    return (mine, theirs) if white else (theirs, mine)
