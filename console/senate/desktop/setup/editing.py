"""Opens the map editor, and stands in for the steps while it has the scenario, so that neither undoes the other."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.ui import Ui
from senate.desktop.setup.draft import Setup
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.scenario.starting import inheriting


class Editing(QWidget):
    opened = Signal()
    closed = Signal()
    finished = Signal(str, object)
    """With the game and its position."""

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self._ui, self._setup = ui, setup
        self.editor: Any = None
        note = card(
            ui.label("setup-in-editor", "heading"),
            ui.label("setup-in-editor-about", "muted", wrap=True),
            row(ui.button("setup-show-editor", self._raise, "pencil-outline", "primary"), None),
        )
        note.setFixedWidth(460)
        self.setLayout(column(None, row(None, note, None), None))

    def edit(self) -> None:
        self._open(self._setup.state, None)

    def draw_anew(self, picture: Path | None) -> None:
        from senate.scenario.editing.draft import blank

        setup = self._setup
        names = {language: words_for(language)("setup-our-map") for language in LANGUAGES}
        state = blank(setup.game, Name(names.pop("en"), names)).state
        self._open(
            inheriting(state, setup.state) if setup.is_rome else replace(state, rulings=setup.state.rulings), picture
        )

    def _open(self, state: Any, picture: Path | None) -> None:
        from senate.desktop.editor.window import EditorWindow

        self.editor = EditorWindow(self._ui, self._setup.game, state, picture)
        self.editor.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.editor.finished.connect(self._take)
        self.editor.destroyed.connect(self._forget)
        self.opened.emit()
        self.editor.show()

    def _take(self, state: Any) -> None:
        self.finished.emit(self._setup.game, state)

    def _forget(self) -> None:
        self.editor = None
        self.closed.emit()

    def _raise(self) -> None:
        if self.editor:
            self.editor.setWindowState(self.editor.windowState() & ~Qt.WindowState.WindowMinimized)
            self.editor.raise_()
            self.editor.activateWindow()
