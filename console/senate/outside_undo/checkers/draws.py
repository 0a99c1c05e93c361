"""When a game is drawn. It reads only the boards so far, and needs no move generator.

Russian and Brazilian checkers follow the FMJD's rules for 64 squares, 7.2.3 to 7.2.8, and English the WCDF's, 1.32.
A ply is one player's move; where a text counts the moves of both players, a move is two plies.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import Literal

from senate.checkers_engine.rules import RULES
from senate.outside_undo.checkers.setup import Piece, Square, Variant
from senate.rome.state import SIDES, Side

Board = Mapping[Square, Piece]
DrawRule = Literal["repetition", "only_kings", "three_kings", "long_diagonal", "small_ending", "same_forces"]

REPETITIONS = 3
THREE_KINGS_MOVES, SHORT_ENDING_MOVES = 15, 5
SAME_FORCES_MOVES = {4: 30, 5: 30, 6: 60, 7: 60}
"""By the pieces on the board, of both sides together."""


def drawn_by(variant: Variant, boards: Sequence[Board], is_decided: Callable[[], bool]) -> DrawRule | None:
    """The rule that draws a game which nobody has won. `boards` are the start, then the board after each ply.

    The attacker starts. `is_decided` tells whether either side has a winning position.
    """
    if boards[::-2].count(boards[-1]) >= REPETITIONS:
        return "repetition"
    if variant != "english" and (rule := _ending_played_out(boards, is_decided)):
        return rule
    quiet = _plies_with_same(boards, lambda board: (len(board), _men(board)))
    return "only_kings" if quiet >= 2 * RULES[variant].kings_only_moves else None


def _ending_played_out(boards: Sequence[Board], is_decided: Callable[[], bool]) -> DrawRule | None:
    """These count from the last capture or crowning, and only while both sides have a king."""
    board = boards[-1]
    if {piece.side for piece in board.values() if piece.king} != set(SIDES):
        return None
    plies = _plies_with_same(boards, _forces)
    if len(board) in SAME_FORCES_MOVES and plies >= 2 * SAME_FORCES_MOVES[len(board)]:
        return "same_forces"
    mover = SIDES[len(boards) % 2]
    hunters = [piece for piece in board.values() if piece.side == mover]
    if len(board) - len(hunters) > 1:
        return None
    # The rest count the moves of the player who hunts a lone king. With a king each, both must have had theirs.
    moves = plies // 2 if len(hunters) == 1 else _own_moves(plies)
    if sum(piece.king for piece in hunters) >= 3 and moves >= THREE_KINGS_MOVES:
        return "three_kings"
    if len(hunters) <= 2 and moves >= SHORT_ENDING_MOVES and not is_decided():
        return "small_ending"
    if len(hunters) == 3 and _prey_is_on_long_diagonal(board, mover):
        held = _plies_with_same(boards, lambda board: (_forces(board), _prey_is_on_long_diagonal(board, mover)))
        if _own_moves(held) >= SHORT_ENDING_MOVES and not is_decided():
            return "long_diagonal"
    return None


def _plies_with_same(boards: Sequence[Board], feature: Callable[[Board], object]) -> int:
    """How many plies have been played since a feature of the board last changed."""
    now = feature(boards[-1])
    return sum(1 for _ in takewhile(lambda board: feature(board) == now, reversed(boards))) - 1


def _own_moves(plies: int) -> int:
    """How many of the latest plies were made by the player who has just moved."""
    return (plies + 1) // 2


def _forces(board: Board) -> Counter[Piece]:
    return Counter(board.values())


def _men(board: Board) -> set[Square]:
    return {square for square, piece in board.items() if not piece.king}


def _prey_is_on_long_diagonal(board: Board, hunter: Side) -> bool:
    return all(file == rank for (file, rank), piece in board.items() if piece.side != hunter)
