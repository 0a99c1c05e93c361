"""Opening and saving scenario files, and taking up a kept draft."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from senate.desktop.editor import drafts
from senate.desktop.editor.checks_list import ChecksList
from senate.desktop.editor.document import Document
from senate.desktop.kit.files import choose_destination, choose_file
from senate.desktop.kit.ui import Message
from senate.disk import first_free, suits_windows
from senate.folders import games_folder
from senate.kernel.names import fresh_id
from senate.kernel.phrases import Problem, phrase
from senate.scenario.editing import recovery
from senate.scenario.editing.draft import Draft
from senate.scenario.files import Scenario, load_scenario


class Filing:
    def __init__(self, document: Document, window: QWidget, checks: ChecksList) -> None:
        self._document, self._ui, self._window, self._checks = document, document.ui, window, checks

    def choose_to_open(self) -> None:
        choose_file(self._window, self._ui.words("editor-open"), self._usual_path().parent, self._kinds(), self.open)

    def choose_to_save(self) -> None:
        if self._is_sound():
            title = self._ui.words("editor-save-as")
            choose_destination(self._window, title, self._usual_path(), self._kinds(), self.save_as)

    def open(self, path: Path) -> None:
        def opened(scenario: Scenario) -> None:
            self._document.start(Draft(scenario.game, scenario.state), path)
            self.offer_draft()

        game = self._document.draft.game
        self._document.work("editor-working-open", lambda _: load_scenario(path, game), opened)

    def save(self) -> None:
        self.save_as(path) if (path := self._document.scenario_path) else self.choose_to_save()

    def save_as(self, path: Path) -> bool:
        if not self._is_sound():
            return False
        try:
            self._document.draft.save(path)
        except Problem as problem:
            self._document.complain(problem)
            return False
        self._document.saved_as(path)
        self._document.notify(phrase("editor-saved", path=str(path)), tone="good")
        return True

    def save_for_play(self) -> bool:
        """An evening's work gets a file of its own, so that it outlives a game that is never started."""
        if self._document.steps.isClean():
            return self._is_sound()
        path = self._usual_path()
        if saved := self.save_as(path):
            self._ui.notify(phrase("editor-saved", path=str(path)), tone="good")
        return saved

    def offer_draft(self) -> None:
        self._document.withdrawn.emit("draft")
        for path, kept in drafts.waiting(self._document.draft.game)[:1]:
            restore = "editor-draft-restore", partial(self.restore, path)
            discard = "editor-draft-discard", partial(self._discard, path)
            self._document.noticed.emit(Message((drafts.offer_of(kept),), "warn", (restore, discard), key="draft"))

    def restore(self, path: Path) -> None:
        self._document.withdrawn.emit("draft")
        if kept := dict(drafts.waiting(self._document.draft.game)).get(path):
            try:
                source = Path(kept.scenario_path) if kept.scenario_path else None
                self._document.start(recovery.restored(kept), source, path)
            except Problem as problem:
                self._document.complain(problem)

    def _discard(self, path: Path) -> None:
        recovery.discard(path)
        self.offer_draft()

    def _is_sound(self) -> bool:
        """A file with errors could not be opened again."""
        if errors := self._checks.check():
            self._document.complain(Problem(phrase("editor-mend-first"), *(error.phrase for error in errors)))
            self._checks.chosen.emit(errors[0])
        return not errors

    def _usual_path(self) -> Path:
        stem = fresh_id(self._ui.say(self._document.subject.name), ())
        stem = stem if suits_windows(stem) else f"{stem}_"
        usual = first_free(lambda n: games_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.toml")
        return self._document.scenario_path or usual

    def _kinds(self) -> str:
        return f"{self._ui.words('editor-scenarios')} (*.toml)"
