"""Whether the hall sees the Senate, and which question stands in the map's place."""

from PySide6.QtCore import QObject, QTimer, Signal

from senate.rome.state import Phase
from senate.views.hall import PublicView

RESULT_MS = 15_000


class Stage(QObject):
    """A result keeps the stage for a while, even if another question waits or the Senate's phase is long over."""

    changed = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._view: PublicView | None = None
        self._latest_result = 0
        self._set_aside: tuple[object, ...] | None = None
        self.result_timer = QTimer(self, singleShot=True, interval=RESULT_MS)
        self.result_timer.timeout.connect(self.changed)

    @property
    def question(self) -> str | None:
        """Even while the map is shown instead."""
        if (view := self._view) is None:
            return None
        decided = view.decided.question if view.decided else None
        if self.result_timer.isActive():
            return decided
        return view.in_hand or (decided if view.game.phase is Phase.SENATE else None)

    @property
    def in_session(self) -> bool:
        return self._view is not None and (self._view.game.phase is Phase.SENATE or self.question is not None)

    @property
    def shows_senate(self) -> bool:
        return self.in_session and self._set_aside != self._business

    @property
    def shows_question(self) -> bool:
        return self.shows_senate and self.question is not None

    def follow(self, view: PublicView) -> None:
        before, self._view = self._view, view
        entry = view.decided.entry if view.decided else 0
        if before and entry > self._latest_result:
            self.result_timer.start()
        elif before and _has_moved_on(before, view):
            self.result_timer.stop()
        self._latest_result = max(self._latest_result, entry)
        if self._set_aside != self._business:
            self._set_aside = None

    def switch(self) -> None:
        """To the map and back. The next question, result or phase brings the Senate back."""
        self._set_aside = self._business if self.shows_senate else None
        self.changed.emit()

    @property
    def _business(self) -> tuple[object, ...]:
        if self._view is None:
            return ()
        game, key = self._view.game, self.question
        return game.cycle, game.phase, key, key and game.questions[key].outcome


def _has_moved_on(before: PublicView, now: PublicView) -> bool:
    speaks_of_another = now.in_hand is not None and now.speech not in (None, before.speech)
    return speaks_of_another or (now.in_hand, now.decided) != (before.in_hand, before.decided)
