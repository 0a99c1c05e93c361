"""Prints or saves a handout in the background, shows how far it is, and remembers it once it is out."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QProgressBar, QWidget

from senate.desktop.kit.jobs import Job, Progress
from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import Message, Tone, Ui, describe
from senate.desktop.printing import printer
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.reports.handouts.handout import Handout
from senate.reports.handouts.output import remember, to_pdf, unprintable, write_pdf
from senate.session import Session
from senate_printables.documents import Paper

if TYPE_CHECKING:
    from senate_printables.pdf import Pdf

NOTICE = "printing"


class PrintRun(NamedTuple):
    """What to make. `build` runs on a worker thread, so it must touch no widget."""

    build: Callable[[], Handout]
    paper: Paper


class Issue(NamedTuple):
    handout: Handout
    pdf: "Pdf"

    @classmethod
    def of(cls, run: PrintRun, progress: Progress) -> "Issue":
        handout = run.build()
        return cls(handout, to_pdf(handout, run.paper, progress))


class Outcome(NamedTuple):
    issue: Issue
    news: Phrase
    cautions: Sequence[Phrase] = ()


class PrinterBox(QComboBox):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._wanted = ""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.activated.connect(lambda: self.prefer(self.currentText()))
        ui.live(self, lambda: self.setPlaceholderText(ui.words("printing-printer-none")))
        ui.live(self, lambda: describe(self, ui.words("printing-printer")))

    def prefer(self, name: str) -> None:
        self._wanted = name
        self.setCurrentIndex(max(self.findText(name), 0))

    def search(self) -> None:
        job = Job(self, lambda _: printer.printer_names())
        job.succeeded.connect(self._list)
        job.start()

    def _list(self, names: list[str]) -> None:
        if names != [self.itemText(index) for index in range(self.count())]:
            self.clear()
            self.addItems(names)
            self.prefer(self._wanted)


class Press(QWidget):
    """Hidden while idle. It takes one job at a time, so two prints can't be given the same serial numbers."""

    noticed = Signal(object)
    busy_changed = Signal()

    def __init__(self, ui: Ui, session: Session[Any] | None) -> None:
        super().__init__()
        self._session = session
        self._job: Job | None = None
        self.last: Issue | None = None
        self.printers = PrinterBox(ui)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMaximumHeight(8)
        self.setLayout(row((self._bar, 1), ui.button("printing-cancel", self.cancel, "close", "flat")))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def print(self, run: PrintRun) -> None:
        self._print(partial(Issue.of, run), remembered=True)

    def print_again(self) -> None:
        """The very same pages, for when the paper jammed."""
        if last := self.last:
            self._print(lambda _: last, remembered=False)

    def save(self, run: PrintRun, path: Path) -> None:
        def work(progress: Progress) -> Outcome:
            issue = Issue.of(run, progress)
            write_pdf(issue.pdf, path)
            return Outcome(issue, phrase("printing-saved", path=str(path), pages=issue.pdf.pages))

        self._start(work, remembered=True)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._set_job(None)

    def _print(self, make: Callable[[Progress], Issue], remembered: bool) -> None:
        chosen = self.printers.currentText()

        def work(progress: Progress) -> Outcome:
            # One may have been plugged in since the list was made.
            name = chosen or next(iter(printer.printer_names()), "")
            device = printer.open_printer(name)
            issue = make(lambda _, total: progress(0, total))
            pages = printer.print_pdf(issue.pdf, device, issue.handout.title, progress)
            return Outcome(
                issue, phrase("printing-sent", printer=name, pages=pages), printer.cautions(issue.pdf, device)
            )

        self._start(work, remembered)
        self.printers.search()

    def _start(self, work: Callable[[Progress], Outcome], remembered: bool) -> None:
        if self.busy:
            self._say("warn", phrase("printing-busy"))
            return
        job = Job(self, work)
        job.progressed.connect(self._advance)
        job.succeeded.connect(partial(self._finish, remembered))
        job.failed.connect(self._fail)
        self._advance(0, 0)
        self._set_job(job)
        job.start()

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _finish(self, remembered: bool, outcome: Outcome) -> None:
        issue, news, cautions = outcome
        self.last = issue
        self._set_job(None)
        troubles = [*unprintable(issue.pdf), *cautions]
        try:
            if remembered and self._session:
                remember(self._session, issue.handout)
        except Problem as problem:
            troubles += [phrase("printing-not-remembered"), *problem.phrases]
        self._say("warn" if troubles else "good", news, *troubles)

    def _fail(self, problem: Problem) -> None:
        self._set_job(None)
        self._say("bad", *problem.phrases)

    def _say(self, tone: Tone, *lines: Phrase) -> None:
        self.noticed.emit(Message(lines, tone, key=NOTICE))

    def _set_job(self, job: Job | None) -> None:
        self._job = job
        self.setVisible(job is not None)
        self.busy_changed.emit()
