"""The computer's thinking, off the window's thread."""

import random
import time

from PySide6.QtCore import QObject

from senate.checkers_engine.rules import RULES
from senate.checkers_engine.search import STYLES, Enough, think
from senate.desktop.kit.work import Progress, Then, Worker
from senate.outside_undo.checkers.match import Match
from senate.outside_undo.checkers.position import Path, path_of

LONGEST_THOUGHT = 2.0
SHARE_OF_CLOCK = 1 / 25
BREATH, CANCELLED_WITHIN = 0.0001, 0.05


def for_seconds(seconds: float, progress: Progress) -> Enough:
    """Lets a search run so long, or until its job is cancelled."""
    started = asked = time.monotonic()

    def enough(nodes: int) -> bool:
        nonlocal asked
        # Qt needs the interpreter many times in a frame, and would otherwise wait 5 ms for it each time.
        time.sleep(BREATH)
        if (now := time.monotonic()) - asked > CANCELLED_WITHIN:
            asked = now
            progress(0, 0)
        return now - started >= seconds

    return enough


class Opponent(QObject):
    """Thinks whenever a match stands at the computer's move. A thought about any other position is dropped."""

    def __init__(self, owner: QObject, failed: Then) -> None:
        super().__init__(owner)
        self.worker, self._failed = Worker(self), failed
        self._question: object = None
        self._reply: Path | None = None

    def follow(self, match: Match) -> None:
        strength = match.computer_to_move
        question = (match.variant, match.counts, match.moves, strength)
        if question == self._question:
            return
        self.rest()
        if strength is None:
            return
        self._question, boards = question, match.boards
        seconds = min(LONGEST_THOUGHT, match.dial(match.position.turn) * SHARE_OF_CLOCK if match.minutes else 60)

        def choose(progress: Progress) -> Path:
            enough = for_seconds(seconds, progress)
            move = think(RULES[match.variant], boards, enough, STYLES[strength], random.random).move
            assert move
            return path_of(match.variant, boards[-1], move)

        self.worker.run(choose, self._keep, self._failed)

    def take_reply(self) -> Path | None:
        """Once. If it can't be saved, the next `follow` thinks again."""
        reply = self._reply
        if reply:
            self.rest()
        return reply

    def rest(self) -> None:
        self.worker.cancel()
        self._question = self._reply = None

    def _keep(self, reply: Path) -> None:
        self._reply = reply
