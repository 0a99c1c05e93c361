"""Opens the map editor, and stands in for the steps while it has the scenario, so that neither undoes the other."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from senate.desktop.editor import drafts
from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.ui import Ui
from senate.desktop.setup.draft import Setup
from senate.games import GAMES
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.scenario.editing import recovery
from senate.scenario.editing.draft import blank
from senate.scenario.starting import inheriting

_DRAFT_NOTICE = "editor-draft"


class Editing(QWidget):
    opened = Signal()
    closed = Signal()
    finished = Signal(str, object)
    """With the game and its position."""

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self._ui, self._setup = ui, setup
        self.editor: Any = None
        about = ui.label("setup-in-editor-about", "muted", wrap=True)
        show = ui.button("setup-show-editor", self._raise, "pencil-outline", "primary")
        note = card(ui.label("setup-in-editor", "heading"), about, row(show, None), width=460)
        self.setLayout(column(None, row(None, note, None), None))

    def edit(self) -> None:
        self._open(self._setup.state, None)

    def draw_anew(self, picture: Path | None) -> None:
        setup = self._setup
        names = {language: words_for(language)("setup-our-map") for language in LANGUAGES}
        state = blank(setup.game, Name(names.pop("en"), names)).state
        state = inheriting(state, setup.state) if setup.is_rome else replace(state, rulings=setup.state.rulings)
        self._open(state, picture)

    def offer_draft(self) -> None:
        """A map that was being drawn when the console stopped."""
        for game in GAMES:
            for path, kept in drafts.waiting(game)[:1]:
                resume = "setup-resume", partial(self._restore, game, path)
                discard = "editor-draft-discard", partial(self._discard, path)
                self._ui.notify(drafts.offer_of(kept), actions=[resume, discard], key=_DRAFT_NOTICE)
                return

    def _discard(self, path: Path) -> None:
        recovery.discard(path)
        self._ui.withdrawn.emit(_DRAFT_NOTICE)
        self.offer_draft()

    def _restore(self, game: str, path: Path) -> None:
        self._open(None, None, game)
        self.editor.restore(path)

    def _open(self, state: Any, picture: Path | None, game: str | None = None) -> None:
        # Most games start without the editor, which is slow to load.
        from senate.desktop.editor.window import EditorWindow

        self._ui.withdrawn.emit(_DRAFT_NOTICE)
        game = game or self._setup.game
        self.editor = EditorWindow(self._ui, game, state, picture)
        self.editor.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.editor.finished.connect(partial(self.finished.emit, game))
        self.editor.destroyed.connect(self._forget)
        self.opened.emit()
        self.editor.showMaximized()

    def _forget(self) -> None:
        self.editor = None
        self.closed.emit()

    def _raise(self) -> None:
        if self.editor:
            self.editor.setWindowState(self.editor.windowState() & ~Qt.WindowState.WindowMinimized)
            self.editor.raise_()
            self.editor.activateWindow()
