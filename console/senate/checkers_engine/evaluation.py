"""What a quiet position is worth to the player to move, in hundredths of a man."""

from functools import lru_cache

from senate.checkers_engine.bitboards import BITS, EVERYWHERE, LEFT, LONG_DIAGONAL, RIGHT, SIZE, SQUARES, Board, each
from senate.checkers_engine.rules import Rules

MAN, SHORT_KING, FLYING_KING = 100, 145, 280
FIRST_FLYING_KING, ON_LONG_DIAGONAL = 40, 30
"""One king is what makes a lost game drawable, and the long diagonal what makes three kings enough to catch it."""
BY_RANK = (8, 0, 2, 5, 9, 16, 26)
"""A man at home guards the crowning row, and one far from it is nearly a king."""
BY_RANK_IN_ENDING = (0, 3, 7, 12, 18, 26, 36)
BY_FILE = (-3, 0, 3, 4, 4, 3, 0, -3)
LOPSIDED, ROOM, STEP_AWAY = 2, 2, 3
"""For each man more on one wing than on the other, each free step, and each step between a short king and its prey."""
DOUBLE_CORNERS, SHELTER = BITS[6, 0] | BITS[7, 1] | BITS[0, 6] | BITS[1, 7], 25
"""A short king can't be caught until it is driven out of these."""
ENDING = 8
"""Pieces on the board."""
EXCHANGES = 6
"""A lead grows by this many parts in the number of pieces left, so whoever is ahead exchanges."""


def evaluate(rules: Rules, board: Board) -> int:
    mine, theirs, kings, white = board
    pieces = (mine | theirs).bit_count()
    ending, empty = pieces <= ENDING, EVERYWHERE ^ mine ^ theirs
    score = _men(mine & ~kings, white, ending) - _men(theirs & ~kings, not white, ending)
    lower, upper = (mine, theirs) if white else (theirs, mine)
    room = ((lower << LEFT | lower << RIGHT) & empty).bit_count()
    room -= ((upper >> LEFT | upper >> RIGHT) & empty).bit_count()
    lead = MAN * (mine.bit_count() - theirs.bit_count())
    if not kings:
        return score + ROOM * (room if white else -room) + lead + int(lead * EXCHANGES / pieces / 2)
    worth = _flying_kings if rules.kings_fly else _short_kings
    lead += worth(mine & kings) - worth(theirs & kings)
    score += lead + int(lead * EXCHANGES / pieces / 2)
    strong, weak, sign = (mine, theirs, 1) if score > 0 else (theirs, mine, -1)
    if rules.kings_fly:
        return int(score * _winning_chances(strong, weak & kings)) if weak & kings else score
    if pieces == 2 and kings == mine | theirs:
        return 0
    if abs(lead) < MAN:
        return score
    sheltered = (weak & kings & DOUBLE_CORNERS).bit_count()
    return score - sign * (STEP_AWAY * _distance(strong & kings, weak) + SHELTER * sheltered)


@lru_cache(maxsize=1 << 14)
def _men(men: int, white: bool, ending: bool) -> int:
    places = [SQUARES[bit] for bit in each(men)]
    by_rank = BY_RANK_IN_ENDING if ending else BY_RANK
    wings = abs(sum(1 if file < SIZE // 2 else -1 for file, _ in places))
    return sum(by_rank[rank if white else SIZE - 1 - rank] + BY_FILE[file] for file, rank in places) - LOPSIDED * wings


def _flying_kings(kings: int) -> int:
    if not kings:
        return 0
    return FIRST_FLYING_KING + (FLYING_KING - MAN) * kings.bit_count() + ON_LONG_DIAGONAL * bool(kings & LONG_DIAGONAL)


@lru_cache(maxsize=1 << 10)
def _short_kings(kings: int) -> int:
    return sum(SHORT_KING - MAN + BY_FILE[file] + BY_FILE[rank] for file, rank in map(SQUARES.__getitem__, each(kings)))


def _winning_chances(hunters: int, prey: int) -> float:
    """It takes three pieces to catch a flying king, and four if it holds the long diagonal or has a fellow."""
    count = hunters.bit_count()
    if count > 3:
        return 1
    if count < 3:
        return 1 / 16
    return 1 / 24 if prey & LONG_DIAGONAL or prey.bit_count() > 1 else 1 / 2 if hunters & LONG_DIAGONAL else 1 / 6


@lru_cache(maxsize=1 << 12)
def _distance(kings: int, prey: int) -> int:
    """From each king to the nearest enemy."""
    targets = [SQUARES[bit] for bit in each(prey)]
    places = (SQUARES[bit] for bit in each(kings))
    return sum(min((max(abs(file - x), abs(rank - y)) for x, y in targets), default=0) for file, rank in places)
