"""Long work in the background, with progress and a way to cancel."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Signal

from senate.kernel.phrases import Problem

Progress = Callable[[int, int], None]
"""Called by the work with (done, total). Raises once the job is cancelled, which ends the work."""


class Cancelled(Exception):
    pass


class Job(QObject):
    """Connect to its signals, then `start`. They arrive on the window's thread, and none does after `cancel`."""

    progressed = Signal(int, int)
    succeeded = Signal(object)
    failed = Signal(object)
    """With a `Problem`. Any other exception is logged, and worded as one."""
    _reported = Signal(str, object)

    def __init__(self, owner: QObject, work: Callable[[Progress], Any]) -> None:
        super().__init__(owner)
        self._work = work
        self._cancelled = threading.Event()
        self._reported.connect(self._deliver)

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self) -> None:
        try:
            report = ("succeeded", self._work(self._progress))
        except Exception as error:
            report = ("failed", error)
        # The owner may have been closed meanwhile.
        with suppress(RuntimeError):
            self._reported.emit(*report)

    def _progress(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self._reported.emit("progressed", (done, total))

    def _deliver(self, kind: str, value: Any) -> None:
        if kind != "progressed":
            self.deleteLater()
        if self._cancelled.is_set():
            return
        if kind == "progressed":
            self.progressed.emit(*value)
        elif kind == "succeeded":
            self.succeeded.emit(value)
        elif isinstance(value, Problem):
            self.failed.emit(value)
        else:
            from senate import error_log

            self.failed.emit(error_log.record(value))
