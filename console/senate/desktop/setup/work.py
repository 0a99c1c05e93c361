"""One piece of background work at a time, with its progress bar and its Cancel button."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from senate.desktop.kit.jobs import Job
from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import Ui
from senate.kernel.phrases import Problem
from senate.scenario.sheets.grids import Progress

_STEPS = 100
_SHOWN_AFTER_MS = 200
"""A bar that flashes for less would only make the page jump."""


class WorkBar(QWidget):
    cancelled = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._job: Job | None = None
        self._bar = QProgressBar(textVisible=False)
        self.setLayout(row((self._bar, 1), ui.button("setup-stop", self._stop, "stop-circle-outline")))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def run(
        self, work: Callable[[Progress], Any], done: Callable[[Any], object], failed: Callable[[Problem], object]
    ) -> None:
        """Takes the place of any work still under way."""
        self.abandon()
        self._job = job = Job(self, lambda report: work(lambda share: report(round(share * _STEPS), _STEPS)))
        self._bar.setRange(0, 0)
        job.progressed.connect(self._advance)
        for signal, then in ((job.succeeded, done), (job.failed, failed)):
            signal.connect(self._end)
            signal.connect(then)
        QTimer.singleShot(_SHOWN_AFTER_MS, self, lambda: self.setVisible(self.busy))
        job.start()

    def abandon(self) -> None:
        if self._job:
            self._job.cancel()
        self._end()

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(max(done, self._bar.value()))

    def _end(self) -> None:
        self._job = None
        self.hide()

    def _stop(self) -> None:
        self.abandon()
        self.cancelled.emit()
