"""Long work in the background, with its progress, its failure and a way to cancel."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from senate.desktop.kit.layouts import row
from senate.desktop.kit.mailbox import Mailbox
from senate.kernel.phrases import Problem

LOOK_EVERY_MS = 10
UNNOTICED_MS = 200
"""A bar that flashes for less would only make the page jump."""

Progress = Callable[[int, int], None]
"""Called by the work with (done, total). Raises once the job is cancelled, which ends the work."""
Work = Callable[[Progress], Any]
Then = Callable[[Any], object] | None


class Cancelled(Exception):
    pass


class Worker(QObject):
    """Runs one job at a time, on another thread. Deleting its owner or quitting cancels the job."""

    busy_changed = Signal()
    progressed = Signal(int, int)

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._job: tuple[threading.Event, QObject] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(self, work: Work, done: Then = None, failed: Then = None, *, after_ms: int = 0) -> None:
        """Takes the place of any job under way, of which no more is heard. The work must touch no widget or signal.

        `done` and `failed` run on the window's thread. Any exception but a `Problem` is logged, and worded as one.
        """
        self.cancel()
        cancelled = threading.Event()
        reports = Mailbox[Callable[[], object]](self, lambda report: cancelled.is_set() or report(), LOOK_EVERY_MS)
        reports.destroyed.connect(lambda: cancelled.set())

        def progress(count: int, total: int) -> None:
            if cancelled.is_set() or not threading.main_thread().is_alive():
                raise Cancelled
            reports.post(lambda: self.progressed.emit(count, total))

        def carry_out() -> None:
            try:
                reports.post(partial(self._end, done, work(progress)))
            except Exception as error:
                reports.post(partial(self._fail, failed, error))

        self._job = cancelled, reports
        self.progressed.emit(0, 0)
        self.busy_changed.emit()
        # Not a daemon: one that is still inside pdfium when Python unloads it crashes the process.
        start = threading.Thread(target=carry_out).start
        QTimer.singleShot(after_ms, reports, lambda: start()) if after_ms else start()

    def cancel(self) -> None:
        if self._job:
            (cancelled, reports), self._job = self._job, None
            cancelled.set()
            reports.deleteLater()
            self.busy_changed.emit()

    def _end(self, then: Then, outcome: object) -> None:
        self.cancel()
        if then:
            then(outcome)

    def _fail(self, then: Then, error: Exception) -> None:
        # Only a failure needs the logging library.
        from senate import error_log

        self._end(then, error if isinstance(error, Problem) else error_log.record(error))


class WorkBar(QWidget):
    """A worker's progress, beside the button that stops it. Hidden while it is idle."""

    def __init__(self, worker: Worker, stop: QWidget, *, shown_after_ms: int = UNNOTICED_MS) -> None:
        super().__init__()
        self._worker, self._shown_after_ms = worker, shown_after_ms
        self.progress = QProgressBar(textVisible=False)
        self.setLayout(row((self.progress, 1), stop))
        self.hide()
        worker.progressed.connect(self._advance)
        worker.busy_changed.connect(self._follow)

    def _advance(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _follow(self) -> None:
        if self._worker.busy and self._shown_after_ms:
            QTimer.singleShot(self._shown_after_ms, self, lambda: self.setVisible(self._worker.busy))
        else:
            self.setVisible(self._worker.busy)


def by_share(work: Callable[[Callable[[float], None]], Any]) -> Work:
    """For work that reports its progress as a share of the whole. The bar never moves back."""

    def in_steps(progress: Progress) -> Any:
        furthest = 0.0

        def report(share: float) -> None:
            nonlocal furthest
            furthest = max(furthest, share)
            progress(round(furthest * 100), 100)

        return work(report)

    return in_steps
