"""A window of its own, which holds up nothing else."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, fit_to_screen, row
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.ui import Ui, Wording, plain_label, set_role
from senate.desktop.kit.work import WorkBar, Worker
from senate.desktop.rome.rehearsal.report import ReportView
from senate.kernel.phrases import Problem, phrase
from senate.rehearsal.report import Report
from senate.rehearsal.running import rehearse
from senate.rehearsal.telling import Telling
from senate.rehearsal.terms import MOST_CYCLES, MOST_GAMES, Terms
from senate.rome.settings import Item
from senate.rome.state import Game

Question = Callable[[], tuple[Game, dict[Item, int]]]
"""Gives the position with the prices to try, and the prices to compare them with."""


class RehearsalDialog(QDialog):
    def __init__(self, parent: QWidget, ui: Ui, question: Question, console: Console[Any] | None) -> None:
        super().__init__(parent)
        self.ui, self._question, self._console = ui, question, console
        self.report: Report | None = None
        self._status: tuple[Wording, ...] = ()
        self._names = phrase("rehearsal-edited"), phrase("rehearsal-present" if console else "rehearsal-published")
        self.games, self.cycles, self.seed = NumberBox(1, MOST_GAMES), NumberBox(1, MOST_CYCLES), NumberBox()
        fields = []
        for name, box in {"games": self.games, "cycles": self.cycles, "seed": self.seed}.items():
            box.setValue(getattr(Terms(), name))
            label = ui.label(f"rehearsal-{name}")
            label.setBuddy(box)
            fields += [label, box]
        self.worker = Worker(self)
        self.again = ui.button("rehearsal-start", self.start, "play", "primary")
        self.cancel = ui.button("rehearsal-cancel", self._cancel)
        self.pdf = ui.button("rehearsal-pdf", self._print, "printer-outline")
        self.bar = WorkBar(self.worker, self.cancel, shown_after_ms=0)
        self.status, self.view = plain_label(wrap=True), ReportView(ui)
        top = row(*fields, self.again, None, self.pdf)
        self.setLayout(column(top, self.bar, self.status, (self.view, 1), margins=12))
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.worker.busy_changed.connect(self._enable)
        fit_to_screen(self, 1060, 660)
        ui.live(self, self._present)

    def start(self) -> None:
        """With the position and the prices as they are now."""
        game, prices = self._question()
        against = None if prices == game.prices else replace(game, prices=prices)
        terms = Terms(self.games.value(), self.cycles.value(), self.seed.value())
        self.worker.run(lambda progress: rehearse(game, terms, against, progress), self._finish, self._fail)
        self._tell("rehearsal-playing")

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.worker.cancel()

    def _cancel(self) -> None:
        self.worker.cancel()
        self._tell("rehearsal-cancelled")

    def _finish(self, report: Report) -> None:
        self._tell(report=report)

    def _fail(self, problem: Problem) -> None:
        self._tell(*problem.phrases, role="bad")

    def _tell(self, *status: Wording, report: Report | None = None, role: str = "muted") -> None:
        """An earlier report goes, lest it be taken for the answer to the new question."""
        self.report, self._status = report, status
        set_role(self.status, role)
        self._present()

    def _present(self) -> None:
        telling = Telling(self.report, self.ui.words, self._names) if self.report else None
        self.setWindowTitle(telling.title if telling else self.ui.words("rehearsal-window"))
        lines = (telling.terms, *telling.price_changes) if telling else map(self.ui.say, self._status)
        self.status.setText((" · " if telling else " ").join(lines))
        self.view.show_report(telling)
        self._enable()

    def _enable(self) -> None:
        self.ui.enable(self.again, not self.worker.busy, "rehearsal-playing")
        self.ui.enable(self.pdf, self.report is not None, "rehearsal-no-report")

    def _print(self) -> None:
        # The handouts are slow to load.
        from senate.desktop.printing.dialog import show_handout
        from senate.printing.rehearsal import rehearsal_report

        if report := self.report:
            show_handout(self, lambda words: rehearsal_report(Telling(report, words, self._names)), self._console)
