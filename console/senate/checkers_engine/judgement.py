"""Who is better in a game that can't be finished, and how surely."""

from typing import Literal

from msgspec import Struct

from senate.checkers_engine.bitboards import Board
from senate.checkers_engine.rules import Rules
from senate.checkers_engine.search import FORCED, WON, Enough, think
from senate.rome.state import Side, Winner

Margin = Literal["forced", "clear", "slight", "level"]

CLEAR, SLIGHT = 180, 70
"""In hundredths of a man."""


class Judgement(Struct, frozen=True):
    leader: Side
    margin: Margin
    moves: int = 0
    """The leader's, at most, to a forced win."""

    @property
    def winner(self) -> Winner | None:
        """`None` where the computer is not sure."""
        return "draw" if self.margin == "level" else None if self.margin == "slight" else self.leader


def judge(rules: Rules, board: Board, enough: Enough) -> Judgement:
    score = think(rules, [board], enough, weigh_only_move=True).score
    leader: Side = "attacker" if (score > 0) == board[3] else "defender"
    if abs(score) > FORCED:
        return Judgement(leader, "forced", (WON - abs(score) + 1) // 2)
    return Judgement(leader, "clear" if abs(score) >= CLEAR else "slight" if abs(score) >= SLIGHT else "level")
