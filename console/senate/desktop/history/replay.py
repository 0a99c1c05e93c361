"""Keeps an amendment's preview up with its form and with the log, and never makes the window wait."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from senate.desktop.kit.work import Worker
from senate.kernel.amendment import Amendment, Rulings
from senate.kernel.phrases import Problem
from senate.kernel.records import Order
from senate.session import Declined, Session

LAYOUT_MS = 100
MOST_REPLAYED_AT_ONCE = 300
"""With more entries to replay, the preview is worked out in the background."""


class Replay(QObject):
    finished = Signal()
    """The background work is over: ask for the outcome again."""

    def __init__(self, owner: QObject, session: Session[Any], entry: int) -> None:
        super().__init__(owner)
        self._session, self._entry = session, entry
        self._worker = Worker(self)
        self._asked: tuple[Order | None, Rulings] | None = None
        self._outcome: Amendment[Any] | Problem | None = None

    def outcome(self, order: Order | None, rulings: Rulings) -> Amendment[Any] | None:
        """`None` while it is being worked out; a `Problem` is raised. New entries only add to the last preview."""
        if self._worker.busy:
            return None
        session, request = self._session, (order, dict(rulings))
        known, self._outcome = self._outcome if request == self._asked else None, None
        self._asked, last = request, len(session.history.entries)
        if isinstance(known, Problem) and not isinstance(known, Declined):
            raise known
        if isinstance(known, Amendment):
            with suppress(Declined):
                return self._work(partial(session.update_amendment, known), last - known.based_on)
        return self._work(partial(session.preview_amendment, self._entry, *request), last - self._entry)

    def _work(self, work: Callable[[], Amendment[Any]], entries: int) -> Amendment[Any] | None:
        if entries <= MOST_REPLAYED_AT_ONCE:
            self._outcome = amendment = work()
            return amendment
        # The replay would vie for the interpreter with the panel that is still being laid out.
        self._worker.run(lambda _: work(), self._finish, self._finish, after_ms=LAYOUT_MS)
        return None

    def _finish(self, outcome: Amendment[Any] | Problem) -> None:
        self._outcome = outcome
        self.finished.emit()
