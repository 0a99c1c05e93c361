"""The legal moves in each variant. White starts from the bottom in all of them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from senate.checkers_engine.bitboards import (
    CROWNING_ROW,
    DOWN,
    EVERYWHERE,
    LEFT,
    RIGHT,
    SQUARES,
    UP,
    Board,
    each,
    ray,
)

Variant = Literal["russian", "english", "brazilian"]
Move = tuple[int, int, int, int]
"""The start, the end, the victims, and the end again if a king stands there afterwards, or else 0."""
Route = tuple[tuple[int, ...], Move]
"""A move, after the squares that it starts from and lands on. A capture may have several routes."""


class Rules(Struct, frozen=True, kw_only=True):
    kings_fly: bool = True
    men_take_backwards: bool = True
    crowned_in_passing: bool = False
    must_take_most: bool = False
    kings_only_moves: int = 15
    """So many moves each, with kings alone and no capture, draw the game."""


RULES: dict[Variant, Rules] = {
    "russian": Rules(crowned_in_passing=True),
    "english": Rules(kings_fly=False, men_take_backwards=False, kings_only_moves=40),
    "brazilian": Rules(must_take_most=True),
}

Lines = dict[int, list[tuple[int, ...]]]


def _lines(ways: Sequence[tuple[int, int]], shortest: int, longest: int | None = None) -> Lines:
    return {bit: [line[:longest] for way in ways if len(line := ray(bit, way)) >= shortest] for bit in SQUARES}


_NEIGHBOURS, _DIAGONALS = _lines(UP + DOWN, 1, 1), _lines(UP + DOWN, 1)
_HOPS, _FORWARD_HOPS = _lines(UP + DOWN, 2, 2), {True: _lines(UP, 2, 2), False: _lines(DOWN, 2, 2)}


def moves(rules: Rules, board: Board) -> Sequence[Move]:
    """Captures with the same start, end and victims are one move."""
    return captures(rules, board) or quiet_moves(rules, board)


def routes(rules: Rules, board: Board) -> list[Route]:
    """The moves as a player makes them, square by square."""
    return _capture_routes(rules, board) or [(move[:2], move) for move in quiet_moves(rules, board)]


def after(board: Board, move: Move) -> Board:
    mine, theirs, kings, white = board
    start, end, victims, king = move
    return theirs ^ victims, mine ^ start ^ end, kings & ~(start | victims) | king, not white


def perft(rules: Rules, board: Board, depth: int) -> int:
    """How many sequences of so many moves there are."""
    if depth == 0:
        return 1
    options = moves(rules, board)
    if depth == 1:
        return len(options)
    return sum([perft(rules, after(board, move), depth - 1) for move in options])


def captures(rules: Rules, board: Board) -> Sequence[Move]:
    found = _capture_routes(rules, board)
    if len(found) < 2:
        return (found[0][1],) if found else ()
    return list(dict.fromkeys([move for _, move in found]))


def quiet_moves(rules: Rules, board: Board) -> Sequence[Move]:
    """Legal only if there is no capture."""
    mine, theirs, kings, white = board
    empty, men = EVERYWHERE ^ mine ^ theirs, mine & ~kings
    if white:
        steps = _steps(men & empty >> LEFT, LEFT) + _steps(men & empty >> RIGHT, RIGHT)
    else:
        steps = _steps(men & empty << LEFT, -LEFT) + _steps(men & empty << RIGHT, -RIGHT)
    if men == mine:
        return steps
    found, lines = list(steps), _DIAGONALS if rules.kings_fly else _NEIGHBOURS
    for start in each(mine & kings):
        for line in lines[start]:
            for end in line:
                if not end & empty:
                    break
                found.append((start, end, 0, end))
    return found


@lru_cache(maxsize=1 << 13)
def _steps(men: int, shift: int) -> tuple[Move, ...]:
    """The same few men are free to step one way in a great many positions, so their moves are remembered."""
    ends = each(men << shift if shift > 0 else men >> -shift)
    return tuple((start, end, 0, end & CROWNING_ROW[shift > 0]) for start, end in zip(each(men), ends, strict=True))


def _capture_routes(rules: Rules, board: Board) -> list[Route]:
    mine, theirs, kings, white = board
    empty = EVERYWHERE ^ mine ^ theirs
    upwards = (empty >> LEFT & theirs) >> LEFT | (empty >> RIGHT & theirs) >> RIGHT
    downwards = (empty << LEFT & theirs) << LEFT | (empty << RIGHT & theirs) << RIGHT
    hunters = mine & (upwards | downwards | kings if rules.kings_fly else upwards | downwards)
    found: list[Route] = []
    while hunters:
        start = hunters & -hunters
        hunters ^= start
        if start & kings and rules.kings_fly:
            _fly((start,), 0, theirs, empty | start, found)
        else:
            _hop(rules, white, start & kings != 0, (start,), 0, theirs, empty | start, found)
    if len(found) > 1 and rules.must_take_most:
        most = max(len(path) for path, _ in found)
        return [route for route in found if len(route[0]) == most]
    return found


def _hop(
    rules: Rules, white: bool, king: bool, path: tuple[int, ...], taken: int, foes: int, empty: int, found: list[Route]
) -> bool:
    """Adds every way to go on taking neighbours, and tells whether there is one. Victims stay until the move ends."""
    goes_on = False
    for victim, end in (_HOPS if king or rules.men_take_backwards else _FORWARD_HOPS[white])[path[-1]]:
        if victim & foes and end & empty:
            goes_on, longer, crown = True, (*path, end), end if king else end & CROWNING_ROW[white]
            if crown and rules.crowned_in_passing:
                further = _fly(longer, taken | victim, foes ^ victim, empty, found)
            else:
                further = _hop(rules, white, king, longer, taken | victim, foes ^ victim, empty, found)
            if not further:
                found.append((longer, (path[0], end, taken | victim, crown)))
    return goes_on


def _fly(path: tuple[int, ...], taken: int, foes: int, empty: int, found: list[Route]) -> bool:
    """The same for a flying king, which must land where it can go on taking, if there is such a square."""
    goes_on = False
    for line in _DIAGONALS[path[-1]]:
        victim, ends = 0, []
        for square in line:
            if square & empty:
                if victim:
                    ends.append(square)
            elif square & foes and not victim:
                victim = square
            else:
                break
        if ends:
            goes_on, further = True, False
            for end in ends:
                further |= _fly((*path, end), taken | victim, foes ^ victim, empty, found)
            if not further:
                found += [((*path, end), (path[0], end, taken | victim, end)) for end in ends]
    return goes_on
