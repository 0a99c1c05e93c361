"""Prints or saves a handout in the background, shows how far it is, and remembers it once it is out."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from senate.desktop.console import Console
from senate.desktop.kit.ui import Message, Tone, Ui, describe
from senate.desktop.kit.wheel import ignore_wheel
from senate.desktop.kit.work import Progress, WorkBar, Worker
from senate.desktop.printing import printer
from senate.handouts.handout import Handout
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.printing.output import files_for, remember_or_explain, saved, to_pdf, unprintable, write_pdf
from senate_printables.documents import Paper

if TYPE_CHECKING:
    from senate_printables.pdf import Pdf

NOTICE = "printing"


class PrintRun(NamedTuple):
    """What to make. `build` runs on a worker thread, so it must touch no widget."""

    build: Callable[[], Handout]
    paper: Paper


class Issue(NamedTuple):
    """One print job, or one file."""

    handout: Handout
    pdf: "Pdf"

    @classmethod
    def of(cls, run: PrintRun, progress: Progress) -> "Issue":
        """The first job, which is the players' if there is one."""
        handout = run.build()
        first = next(iter(handout.jobs), handout)
        return cls(first, to_pdf(first, run.paper, progress))

    @classmethod
    def every(cls, handout: Handout, paper: Paper, progress: Progress) -> list["Issue"]:
        return [cls(job, to_pdf(job, paper, progress)) for job in handout.jobs or (handout,)]


class Outcome(NamedTuple):
    issue: Issue
    news: Phrase
    cautions: Sequence[Phrase] = ()


class Output:
    """What a job has put out so far. It is remembered and told even if the rest fails or is cancelled."""

    def __init__(self, remembered: bool) -> None:
        self.remembered = remembered
        self.issues: Sequence[Issue] = ()
        self.out: list[Outcome] = []


class PrinterBox(QComboBox):
    def __init__(self, ui: Ui) -> None:
        super().__init__(minimumContentsLength=12)
        self._wanted, self._worker = "", Worker(self)
        ignore_wheel(self)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda: self.prefer(self.currentText()))
        ui.live(self, lambda: self.setPlaceholderText(ui.words("printing-printer-none")))
        ui.live(self, lambda: describe(self, ui.words("printing-printer")))

    def prefer(self, name: str) -> None:
        self._wanted = name
        self.setCurrentIndex(max(self.findText(name), 0))

    def search(self) -> None:
        self._worker.run(lambda _: printer.printer_names(), self._list)

    def _list(self, names: list[str]) -> None:
        if names != [self.itemText(index) for index in range(self.count())]:
            self.clear()
            self.addItems(names)
            self.prefer(self._wanted)


class PrintRunner(QObject):
    """It takes one job at a time, so two prints can't be given the same serial numbers."""

    noticed = Signal(object)
    busy_changed = Signal()

    def __init__(self, ui: Ui, console: Console[Any] | None, owner: QObject) -> None:
        super().__init__(owner)
        self._console = console
        self._worker = Worker(self)
        self._output = Output(remembered=False)
        self.last: Sequence[Issue] | None = None
        self.printers = PrinterBox(ui)
        self.bar = WorkBar(self._worker, ui.button("printing-cancel", self.cancel, "close", "flat"), shown_after_ms=0)
        self.bar.progress.setMaximumHeight(8)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def print(self, run: PrintRun) -> None:
        self._print(lambda progress: Issue.every(run.build(), run.paper, progress), remembered=True)

    def print_again(self) -> None:
        """The very same pages, for when the paper jammed."""
        if last := self.last:
            self._print(lambda _: last, remembered=False)

    def save(self, run: PrintRun, path: Path) -> None:
        def write(output: Output, progress: Progress) -> None:
            handout = run.build()
            output.issues = Issue.every(handout, run.paper, progress)
            for issue, (_, place) in zip(output.issues, files_for(handout, path), strict=True):
                write_pdf(issue.pdf, place)
                output.out.append(Outcome(issue, saved(*issue, place)))

        self._start(write, remembered=True)

    def cancel(self) -> None:
        if self.busy:
            self._worker.cancel()
            self._finish()

    def _print(self, make: Callable[[Progress], Sequence[Issue]], remembered: bool) -> None:
        chosen = self.printers.currentText()

        def send(output: Output, progress: Progress) -> None:
            # One may have been plugged in since the list was made.
            name = chosen or next(iter(printer.printer_names()), "")
            device = printer.open_printer(name)
            output.issues = make(lambda _, total: progress(0, total))
            for issue in output.issues:
                device = printer.open_printer(name) if output.out else device
                pages = printer.print_pdf(issue.pdf, device, issue.handout.title, progress)
                sent = "printing-sent-secret" if issue.handout.secret else "printing-sent"
                news = phrase(sent, printer=name, pages=pages)
                output.out.append(Outcome(issue, news, printer.cautions(issue.pdf, device)))

        self._start(send, remembered)
        self.printers.search()

    def _start(self, task: Callable[[Output, Progress], None], remembered: bool) -> None:
        if self.busy:
            self._say("warn", phrase("printing-busy"))
            return
        self._output = Output(remembered)
        self._worker.run(partial(task, self._output), lambda _: self._finish(), self._finish)
        self.busy_changed.emit()

    def _finish(self, failure: Problem | None = None) -> None:
        output, out = self._output, tuple(self._output.out)
        if out:
            self.last = tuple(outcome.issue for outcome in out)
        self.busy_changed.emit()
        troubles: list[Phrase] = []
        for issue, _, cautions in out:
            unkept = self._remember(issue.handout) if output.remembered else []
            troubles += [line for line in (*unprintable(issue.pdf), *cautions, *unkept) if line not in troubles]
        if 0 < len(out) < len(output.issues):
            troubles.append(phrase("printing-secret-not-out"))
        if lines := [*(outcome.news for outcome in out), *troubles, *(failure.phrases if failure else ())]:
            self._say("bad" if failure else "warn" if troubles else "good", *lines)

    def _remember(self, handout: Handout) -> Sequence[Phrase]:
        return (self._console and self._console.change(lambda session: remember_or_explain(session, handout))) or ()

    def _say(self, tone: Tone, *lines: Phrase) -> None:
        self.noticed.emit(Message(lines, tone, key=NOTICE))
