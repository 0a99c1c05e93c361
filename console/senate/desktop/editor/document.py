"""The scenario being edited: the one way to change it, with undo, long work and the copy that survives a crash."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from senate.desktop.editor import drafts
from senate.desktop.kit.jobs import Job, Progress
from senate.desktop.kit.ui import Message, Ui
from senate.forum.board import Board
from senate.kernel.phrases import Phrase, Problem
from senate.rome.state import Game
from senate.scenario.editing import recovery
from senate.scenario.editing.draft import Draft

KEEP_AFTER_MS = 500

Edited = Draft | Game | Board
Edit = Callable[[], Edited | tuple[Edited, str]]
"""Returns the draft or its subject as it should be, perhaps with the id of what it made."""


class _Step(QUndoCommand):
    def __init__(self, document: "Document", title: str, after: Draft, run: object) -> None:
        super().__init__(title)
        self._document, self._before, self._after, self._run = document, document.draft, after, run

    def redo(self) -> None:
        self._document.show(self._after)

    def undo(self) -> None:
        self._document.show(self._before)

    def id(self) -> int:
        return -1 if self._run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._run != self._run:
            return False
        self._after = other._after
        return True


class Document(QObject):
    changed = Signal()
    """The draft or the selection."""
    noticed = Signal(object)
    withdrawn = Signal(str)
    working = Signal(str)
    """The catalogue key of the long work that has begun, or "" once it is over."""
    progressed = Signal(int, int)
    naming = Signal()
    """The selected place is new, and wants a name."""
    sought = Signal(str)
    """A place to bring into view."""
    renewed = Signal()
    """The whole map has been replaced."""

    def __init__(self, ui: Ui, draft: Draft, owner: QObject) -> None:
        super().__init__(owner)
        self.ui, self.draft = ui, draft
        self.selected = ""
        self.scenario_path: Path | None = None
        self.steps = QUndoStack(self)
        """A step's text is a catalogue key."""
        self.job: Job | None = None
        self._draft_path = recovery.new_path()
        self._lock: QLockFile | None = None
        self._keeping = QTimer(self, singleShot=True, interval=KEEP_AFTER_MS)
        self._keeping.timeout.connect(self.keep)

    @property
    def subject(self) -> Any:
        return self.draft.subject

    def apply(self, title: str, edit: Edit, run: object = None) -> str | None:
        """Returns the id of what was made, or "", or `None` if refused. Edits of one `run` are undone together."""
        try:
            result = edit()
        except Problem as problem:
            self.complain(problem)
            return None
        edited, made = result if isinstance(result, tuple) else (result, "")
        after = edited if isinstance(edited, Draft) else self.draft.with_subject(edited)
        self.withdrawn.emit("problem")
        if after != self.draft:
            self.steps.push(_Step(self, title, after, run))
        return made

    def tell(self, notes: Sequence[Phrase]) -> None:
        """What the last edit changed besides what was asked. It goes with the next edit."""
        if notes:
            self.noticed.emit(Message(tuple(notes), "warn", (("editor-take-back", self.undo),), key="problem"))

    def work(self, title: str, task: Callable[[Progress], Any], done: Callable[[Any], object]) -> None:
        """Runs in the background, in place of any earlier work. The window takes no edits meanwhile."""
        self.cancel()
        self.job = job = Job(self, task)
        job.progressed.connect(self.progressed)
        for ended, handler in ((job.succeeded, done), (job.failed, self.complain)):
            ended.connect(self.cancel)
            ended.connect(handler)
        self.working.emit(title)
        job.start()

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None
            self.working.emit("")

    def undo(self) -> None:
        self.withdrawn.emit("problem")
        self.cancel() if self.job else self.steps.undo()

    def redo(self) -> None:
        if not self.job:
            self.steps.redo()

    def select(self, place: str) -> None:
        self.selected = place
        self.changed.emit()

    def seek(self, place: str) -> None:
        self.select(place)
        self.sought.emit(place)

    def complain(self, problem: Problem) -> None:
        self.noticed.emit(Message(problem.phrases, "bad", key="problem"))

    def show(self, draft: Draft) -> None:
        self.draft = draft
        self.selected = self.selected if self.selected in draft.atlas.places else ""
        if not self._keeping.isActive():
            self._keeping.start()
        self.changed.emit()

    def start(self, draft: Draft, scenario_path: Path | None, draft_path: Path | None = None) -> None:
        """Takes up other work. What was open stays among the kept drafts."""
        self.leave()
        self.scenario_path, self._draft_path = scenario_path, draft_path or recovery.new_path()
        self.steps.clear()
        if draft_path:
            self._lock = drafts.claim(draft_path)
            self.steps.resetClean()
        self.selected = ""
        self.show(draft)
        self.renewed.emit()

    def saved_as(self, path: Path) -> None:
        self.scenario_path = path
        self.steps.setClean()
        self.keep()

    def keep(self) -> bool:
        """False if there is unsaved work that could not be kept."""
        self._keeping.stop()
        if self.steps.isClean():
            if self._lock:
                recovery.discard(self._draft_path)
            return True
        self._lock = self._lock or drafts.claim(self._draft_path)
        try:
            recovery.keep(self._draft_path, self.draft, self.scenario_path)
        except Problem as problem:
            self.noticed.emit(Message(("editor-draft-unkept", *problem.phrases), "warn", key="unkept"))
            return False
        return True

    def leave(self) -> None:
        self.cancel()
        self.keep()
        if self._lock:
            self._lock.unlock()
            self._lock = None
