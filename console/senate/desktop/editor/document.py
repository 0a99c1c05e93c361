"""The scenario being edited: the one way to change it, with undo, long work and the copy that survives a crash."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from senate.desktop.drafts import DraftStore
from senate.desktop.editor import drafts
from senate.desktop.kit.ui import Handler, Message, Tone, Ui, Wording
from senate.desktop.kit.work import Work, Worker
from senate.forum.board import Board
from senate.kernel.phrases import Phrase, Problem
from senate.rome.state import Game
from senate.scenario.editing import recovery
from senate.scenario.editing.draft import Draft
from senate.scenario.geometry.survey import Survey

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
    naming = Signal()
    """The selected place is new, and wants a name."""
    sought = Signal(str)
    """A place to bring into view."""
    renewed = Signal()
    """The whole map has been replaced."""
    found = Signal(object)
    """A reading of the picture, to be looked over."""

    def __init__(self, ui: Ui, draft: Draft, owner: QObject) -> None:
        super().__init__(owner)
        self.ui, self.draft = ui, draft
        self.selected = ""
        self.scenario_path: Path | None = None
        self.surveyed: tuple[bytes, Survey | None] | None = None
        """The picture that was read last, and what was found in it."""
        self.steps = QUndoStack(self)
        """A step's text is a catalogue key."""
        self.worker, self.work_title = Worker(self), ""
        self._store = DraftStore(self, recovery.new_path())
        self._store.failed.connect(self._warn_unkept)
        self._lock: QLockFile | None = None

    @property
    def subject(self) -> Any:
        return self.draft.subject

    @property
    def survey(self) -> Survey | None:
        picture = self.draft.atlas.picture
        return self.surveyed[1] if picture and self.surveyed and self.surveyed[0] == picture.data else None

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

    def notify(self, *lines: Wording, tone: Tone = "info", offer: tuple[Wording, Handler] | None = None) -> None:
        """It goes with the next edit."""
        self.noticed.emit(Message(lines, tone, (offer,) if offer else (), key="problem"))

    def tell(self, notes: Sequence[Phrase]) -> None:
        """What the last edit changed besides what was asked."""
        if notes:
            self.notify(*notes, tone="warn", offer=("editor-take-back", self.undo))

    def work(self, title: str, task: Work, done: Callable[[Any], object]) -> None:
        """Runs in the background, in place of any earlier work. The window takes no edits meanwhile."""
        self.work_title = title
        self.worker.run(task, done, self.complain)

    def undo(self) -> None:
        self.withdrawn.emit("problem")
        self.worker.cancel() if self.worker.busy else self.steps.undo()

    def redo(self) -> None:
        if not self.worker.busy:
            self.steps.redo()

    def select(self, place: str) -> None:
        self.selected = place
        self.changed.emit()

    def seek(self, place: str) -> None:
        self.select(place)
        self.sought.emit(place)

    def complain(self, problem: Problem) -> None:
        self.notify(*problem.phrases, tone="bad")

    def show(self, draft: Draft) -> None:
        self.draft = draft
        self.selected = self.selected if self.selected in draft.atlas.places else ""
        self._store.keep(self._encoded)
        self.changed.emit()

    def start(self, draft: Draft, scenario_path: Path | None, draft_path: Path | None = None) -> None:
        """Takes up other work. What was open stays among the kept drafts."""
        self.leave()
        self.scenario_path, self._store.path = scenario_path, draft_path or recovery.new_path()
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
        self._store.keep(self._encoded)
        return self._store.flush()

    def leave(self) -> None:
        self.worker.cancel()
        self.keep()
        if self._lock:
            self._lock.unlock()
            self._lock = None

    def _encoded(self) -> bytes | None:
        if self.steps.isClean():
            return None
        self._lock = self._lock or drafts.claim(self._store.path)
        return recovery.encoded(self.draft, self.scenario_path)

    def _warn_unkept(self, problem: Problem) -> None:
        self.noticed.emit(Message(("editor-draft-unkept", *problem.phrases), "warn", key="unkept"))
