"""Long work in the background, with progress and a way to cancel."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from senate.desktop.kit.mailbox import Mailbox
from senate.kernel.phrases import Problem

LOOK_EVERY_MS = 10

Progress = Callable[[int, int], None]
"""Called by the work with (done, total). Raises once the job is cancelled, which ends the work."""


class Cancelled(Exception):
    pass


class Job(QObject):
    """Connect to its signals, then `start`. They arrive on the window's thread, and none does after `cancel`.

    Deleting the owner or quitting cancels it. The work must touch no widget and emit no signal.
    """

    progressed = Signal(int, int)
    succeeded = Signal(object)
    failed = Signal(object)
    """With a `Problem`. Any other exception is logged, and worded as one."""

    def __init__(self, owner: QObject, work: Callable[[Progress], Any]) -> None:
        super().__init__(owner)
        self._work = work
        self._cancelled = cancelled = threading.Event()
        self._reports = Mailbox(self, self._deliver, LOOK_EVERY_MS)
        self.destroyed.connect(lambda: cancelled.set())

    def start(self) -> None:
        # Not a daemon: one that is still inside pdfium when Python unloads it crashes the process.
        threading.Thread(target=self._run).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self) -> None:
        try:
            report = ("succeeded", self._work(self._progress))
        except Exception as error:
            report = ("failed", error)
        self._reports.post(report)

    def _progress(self, done: int, total: int) -> None:
        if self._cancelled.is_set() or not threading.main_thread().is_alive():
            raise Cancelled
        self._reports.post(("progressed", (done, total)))

    def _deliver(self, report: tuple[str, Any]) -> None:
        kind, value = report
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
