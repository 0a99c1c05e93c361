"""Alpha-beta search, a ply deeper each round, with captures always played out."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import Literal

from msgspec import Struct

from senate.checkers_engine.bitboards import Board
from senate.checkers_engine.evaluation import evaluate
from senate.checkers_engine.rules import Move, Rules, after, captures, moves, quiet_moves

WON = 100_000
"""Less the plies that it takes."""
FORCED = WON - 1000
"""Any greater score is a win against every defence."""
DEEPEST = 60
NODES_BETWEEN_LOOKS = 32
LARGEST_TABLE = 200_000
TRIED_IN_FULL = 3
"""Later quiet moves are seldom best, so they get a shallower look first."""

Strength = Literal["easy", "medium", "strong"]
Enough = Callable[[int], bool]
"""Asked often, with the positions searched so far, whether to stop. It may also raise."""


class Style(Struct, frozen=True):
    depth: int = DEEPEST
    blur: int = 0
    """Each move seems better than it is by up to so many hundredths of a man."""


STYLES: dict[Strength, Style] = {"easy": Style(1, 260), "medium": Style(3, 30), "strong": Style(DEEPEST, 3)}
EXACT = Style()


class Thought(Struct, frozen=True):
    move: Move | None
    """`None` if there is none, and the game is lost."""
    score: int
    """For the player to move."""
    depth: int = 0
    nodes: int = 0


def think(
    rules: Rules,
    boards: Sequence[Board],
    enough: Enough,
    style: Style = EXACT,
    chance: Callable[[], float] = lambda: 0,
    *,
    weigh_only_move: bool = False,
) -> Thought:
    """The move from the last of a game's boards. However soon it is `enough`, every move gets a first look."""
    board, search = boards[-1], _Search(rules, boards)
    bias = {move: int(chance() * style.blur) for move in moves(rules, board)}
    if not bias:
        return Thought(None, -WON)
    order, quiet = list(bias), _quiet_plies(boards)
    best, score, reached = order[0], 0, 0
    with suppress(_Stopped):
        for depth in range(1, (style.depth if len(order) > 1 or weigh_only_move else 1) + 1):
            alpha = -2 * WON
            for move in order:
                # A round that is cut short still counts, since the best of the last one goes first.
                value = search.try_move(board, move, depth, alpha - bias[move], 2 * WON, 0, quiet, move != order[0])
                value += bias[move] if abs(value) < FORCED else 0
                if value > alpha:
                    alpha, best, score = value, move, value
            reached, search.enough = depth, enough
            order.insert(0, order.pop(order.index(best)))
            if WON - abs(score) <= depth:
                break
    return Thought(best, score if abs(score) > FORCED else score - bias[best], reached, search.nodes)


def _quiet_plies(boards: Sequence[Board]) -> int:
    """Since a man moved or anything was taken."""
    marks = (((mine | theirs).bit_count(), (mine | theirs) & ~kings) for mine, theirs, kings, _ in reversed(boards))
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairwise(marks)))


class _Stopped(Exception):
    pass


class _Search:
    def __init__(self, rules: Rules, boards: Sequence[Board]) -> None:
        self.enough: Enough = lambda _: False
        self.nodes = 0
        self._rules, self._patience = rules, 2 * rules.kings_only_moves
        self._seen = set(boards)
        """Coming back to a board of the game, or of the line in hand, gains nothing: it counts as a draw."""
        self._table: dict[Board, tuple[int, int, int, Move]] = {}
        """The depth searched, the least and the most that the board is worth, and its best move."""
        self._merit: defaultdict[Move, int] = defaultdict(int)

    def try_move(
        self, board: Board, move: Move, depth: int, alpha: int, beta: int, ply: int, quiet: int, doubted: int
    ) -> int:
        """A move that is `doubted` must first show, so many plies short of `depth`, that it beats `alpha` at all."""
        child = after(board, move)
        quiet = quiet + 1 if move[0] & board[2] and not move[2] else 0
        if doubted:
            value = -self._value(child, depth - doubted, -alpha - 1, -alpha, ply + 1, quiet)
            if value <= alpha or (doubted == 1 and value >= beta):
                return value
        return -self._value(child, depth - 1, -beta, -alpha, ply + 1, quiet)

    def _value(self, board: Board, depth: int, alpha: int, beta: int, ply: int, quiet: int) -> int:
        self.nodes += 1
        if not self.nodes % NODES_BETWEEN_LOOKS and self.enough(self.nodes):
            raise _Stopped
        if not board[0]:
            return ply - WON
        if quiet and (quiet >= self._patience or board in self._seen):
            return 0
        rules = self._rules
        options = taking = captures(rules, board)
        if not taking:
            if depth <= 0:
                # With more pieces than this, a player is too seldom shut in to pay for looking.
                shut_in = board[0].bit_count() <= 2 and not quiet_moves(rules, board)
                return ply - WON if shut_in else evaluate(rules, board)
            options = quiet_moves(rules, board)
            if not options:
                return ply - WON
        elif len(taking) == 1:
            return -self._value(after(board, taking[0]), depth, -beta, -alpha, ply + 1, 0)
        ordered = sorted(options, key=self._merit.__getitem__, reverse=True)
        if known := self._table.get(board):
            searched, least, most, favourite = known
            if searched >= depth:
                least, most = _shifted(least, -ply), _shifted(most, -ply)
                if least >= beta or least == most:
                    return least
                if most <= alpha:
                    return most
            ordered.remove(favourite)
            ordered.insert(0, favourite)
        best, favourite, floor = -WON, ordered[0], alpha
        self._seen.add(board)
        for tried, move in enumerate(ordered):
            doubted = 2 if tried >= TRIED_IN_FULL and depth > 2 and not taking else tried > 0
            value = self.try_move(board, move, depth, alpha, beta, ply, quiet, doubted)
            if value > best:
                best, favourite, alpha = value, move, max(alpha, value)
                if value >= beta:
                    self._merit[move] += depth * depth
                    break
        self._seen.discard(board)
        if known or len(self._table) < LARGEST_TABLE:
            kept = _shifted(best, ply)
            self._table[board] = depth, kept if best > floor else -2 * WON, kept if best < beta else 2 * WON, favourite
        return best


def _shifted(score: int, plies: int) -> int:
    """The table counts the plies to a win from its own board, and the search from the root."""
    return score + plies if score > FORCED else score - plies if score < -FORCED else score
