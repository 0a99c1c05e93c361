"""One handout: its preview and remarks, with the buttons that print and save it."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.files import choose_destination, file_stem
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import Ui, plain_label, set_role, show_text
from senate.desktop.kit.work import Worker
from senate.desktop.printing.preview import Preview
from senate.desktop.printing.runner import Issue, PrintRun, PrintRunner
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.printing.output import warnings

TITLED_FROM_WIDTH = 380


class HandoutPane(QWidget):
    """The owner places `runner.printers`, and shows `runner.noticed`."""

    def __init__(self, ui: Ui, console: Console[Any] | None, print_role: str = "") -> None:
        super().__init__()
        self._ui = ui
        self._folder = console.session.path.absolute().parent if console else Path.home()
        self._run: PrintRun | None = None
        self._worker = Worker(self)
        self._empty = False
        self.title = ElidedLabel("heading")
        self.preview, self.runner = Preview(ui), PrintRunner(ui, console, self)
        self.remarks = plain_label(wrap=True)
        self.print_button = ui.button("printing-print", self._print, "printer-outline", print_role)
        self._save = ui.yielding_button("printing-save", self._ask_where, "file-pdf-box")
        top = row((self.title, 1), self.print_button, self._save)
        self.setLayout(column(top, self.runner.bar, (self.preview, 1), self.remarks, spacing=6))
        self.runner.busy_changed.connect(self._enable)
        if console:
            console.keep_from_posts(self._save)

    def choose(self, run: PrintRun) -> None:
        """Printing and saving build the handout afresh, so they never put out a stale preview."""
        self._worker.cancel()
        self._run, self._empty = run, False
        self._enable()

    def show_preview(self, *, keep_place: bool = False) -> None:
        assert self._run
        if not keep_place:
            self.preview.show_text(self._ui.words("printing-preparing"))
            self._remark([])
        self._worker.run(partial(Issue.of, self._run), partial(self._show, keep_place=keep_place), self._show_why_not)

    def save_to(self, path: Path) -> None:
        if self._run:
            self._folder = path.parent
            self.runner.save(self._run, path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.title.setVisible(self.width() >= TITLED_FROM_WIDTH)

    def _show(self, issue: Issue, keep_place: bool) -> None:
        self.title.setText(issue.handout.title)
        self.preview.show_pdf(issue.pdf, keep_place=keep_place)
        secrecy = {"printing-secret": issue.handout.secret, "printing-apart": issue.handout.apart}
        self._remark([*(phrase(key) for key, holds in secrecy.items() if holds), *warnings(issue.handout, issue.pdf)])
        set_role(self.remarks, "warn" if issue.pdf.missing or issue.handout.secret else "muted")

    def _show_why_not(self, problem: Problem) -> None:
        self.preview.show_problem(problem)
        self._remark([])
        self._empty = True
        self._enable()

    def _remark(self, remarks: list[Phrase]) -> None:
        show_text(self.remarks, " ".join(map(self._ui.say, remarks)))

    def _enable(self) -> None:
        for button in (self.print_button, self._save):
            self._ui.enable(
                button, not self.runner.busy and not self._empty, "why-printing" if self.runner.busy else "why-no-pages"
            )

    def _print(self) -> None:
        if self._run:
            self.runner.print(self._run)

    def _ask_where(self) -> None:
        words = self._ui.words
        name = file_stem(self.title.text()) or words("page-print")
        choose_destination(self, words("printing-save"), self._folder / f"{name}.pdf", "PDF (*.pdf)", self.save_to)
