"""The start screen: the sample in one click, a new game, and games played before."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.files import choose_file
from senate.desktop.kit.layouts import clear, column, framed, row, scrolling
from senate.desktop.kit.personal import StyleSwitches
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, describe
from senate.desktop.rome.map.picture import RomeMap
from senate.disk import first_free
from senate.folders import folder_to_open, games_folder
from senate.kernel.names import Name
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.scenario.sample import in_language
from senate.session import Session

MOST_RECENT = 5


class StartScreen(QWidget):
    chosen = Signal(object)
    """With the path of the game to open."""
    new_wanted = Signal()
    manual_wanted = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._sample = load_scenario(DEFAULT_SCENARIO)
        self.sample = ui.button("start-sample", self._play_sample, "play", "" if self._recent() else "primary")
        self.resume = ui.button("start-resume", lambda: self.chosen.emit(self._recent()[0]), "play", "primary")
        self.new = ui.button("start-new", self.new_wanted.emit, "plus")
        self.open = ui.button("start-open", self._browse, "folder-open-outline")
        for button in (self.resume, self.sample, self.new, self.open):
            button.setMinimumHeight(38)
        self.recent, self._recent_title = column(spacing=2), ui.label("start-recent", "heading")
        manual = ui.button("manual-open", self.manual_wanted.emit, "help-circle-outline", "flat")
        title = ui.label("app-name")
        title.setFont(font(34, bold=True, serif=True))
        panel = column(
            *(title, ui.label("start-about", "muted", wrap=True), 14),
            *(self.resume, self.sample, ui.label("start-sample-note", "muted", wrap=True), 6, self.new, self.open, 14),
            *(self._recent_title, self.recent, None),
            margins=(32, 24, 32, 0),
        )
        foot = row(StyleSwitches(ui), None, manual, margins=(32, 0, 32, 12))
        side = framed(column((scrolling(panel), 1), foot), "bar", width=400)
        chart = RomeMap(ui)
        chart.show_game(self._sample.state)
        self.setLayout(row(side, (chart, 1), spacing=0))

    def showEvent(self, event: QShowEvent) -> None:
        clear(self.recent)
        paths = self._recent()
        self.resume.setVisible(bool(paths))
        (self.resume if paths else self.sample).setFocus()
        self._recent_title.setVisible(bool(paths))
        for path in paths:
            name = self.fontMetrics().elidedText(path.stem, Qt.TextElideMode.ElideMiddle, 180)
            title = Name(f"{name} · {datetime.fromtimestamp(path.stat().st_mtime):%d.%m.%Y %H:%M}")
            button = self._ui.button(title, partial(self.chosen.emit, path), role="row")
            describe(button, str(path))
            self.recent.addWidget(button)

    def _recent(self) -> list[Path]:
        return [path for path in map(Path, self._ui.preferences.recent) if path.is_file()][:MOST_RECENT]

    def _browse(self) -> None:
        words = self._ui.words
        choose_file(self, words("start-open"), folder_to_open(), words("start-file-kinds"), self.chosen.emit)

    def _play_sample(self) -> None:
        stem = self._ui.words("start-sample-file")
        path = first_free(lambda number: games_folder() / f"{stem} {number}.senate")
        with self._ui.complaining():
            Session.create(path, self._sample.game, in_language(self._sample.state, self._ui.words)).close()
            self.chosen.emit(path)
