"""The first step: which game, and where its map comes from."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QStackedWidget, QWidget

from senate.desktop.kit.buttons import one_of
from senate.desktop.kit.files import choose_file
from senate.desktop.kit.layouts import ElidedLabel, card, column, row, scrolling
from senate.desktop.kit.remark_list import RemarkList
from senate.desktop.kit.ui import Tone, Ui, Wording, describe, plain_label, show_text
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import Fill
from senate.desktop.rome.map.picture import RomeMap
from senate.desktop.setup.draft import Setup
from senate.desktop.sheets.preview import MOST_DRAWN
from senate.folders import games_folder
from senate.forum.board import Board
from senate.games import GAMES
from senate.kernel.names import Name
from senate.scenario.files import bundled_for
from senate.scenario.findings import Severity


class MapStep(QWidget):
    scenario_wanted = Signal(object, object)
    """With a bundled name or a path, and the game if the file isn't to choose it."""
    drawing_wanted = Signal(object)
    """With the path of a picture to draw over, or `None`."""
    sheets_wanted = Signal()
    editor_wanted = Signal()
    rulings_wanted = Signal()

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self._ui, self._setup = ui, setup
        self.games = {game: ui.button(f"setup-game-{game}", partial(self._choose_game, game)) for game in GAMES}
        one_of(self, self.games.values())
        self._bundled = {
            name: ui.button(_title(ui, name), partial(self._choose_bundled, name), "map-outline", "row")
            for name in dict.fromkeys(name for game in GAMES for name in bundled_for(game))
        }
        self._sheets = ui.button("setup-from-sheets", self.sheets_wanted.emit, "file-table-outline", "row")
        self._about, self._counts = plain_label(role="muted", wrap=True), plain_label()
        self._name, self.description = ElidedLabel("heading"), ElidedLabel("muted")
        self.rome_map, self._board, self._maps = RomeMap(ui), MapCanvas(ui), QStackedWidget()
        review = ui.button("setup-review-oddities", self.rulings_wanted.emit, "scale-balance")
        self._oddities = card(ui.label("setup-oddities", wrap=True), row(review, None))
        self._undrawn = card(ui.label("setup-too-large-to-draw", "muted", wrap=True), None)
        self.findings = RemarkList(ui)
        self.findings.setFixedHeight(92)
        self.findings.chosen.connect(self._reveal)
        games = QGridLayout()
        for position, button in enumerate(self.games.values()):
            games.addWidget(button, *((0, 0, 1, len(GAMES) - 1) if position == 0 else (1, position - 1, 1, 1)))
        sources: list[QPushButton] = [
            *self._bundled.values(),
            ui.button("setup-from-file", self._browse_scenarios, "folder-open-outline", "row"),
            ui.button("setup-from-picture", self._browse_pictures, "image-outline", "row"),
            self._sheets,
            ui.button("setup-from-nothing", lambda: self.drawing_wanted.emit(None), "draw", "row"),
        ]
        heading = ui.label("setup-which-map", "heading")
        which_game = ui.label("setup-which-game", "heading"), games, self._about
        side = scrolling(column(*which_game, 10, heading, *sources, None, self._oddities, spacing=6))
        side.setFixedWidth(340)
        for chart in (self.rome_map, self._board, self._undrawn):
            self._maps.addWidget(chart)
        edit = ui.button("setup-edit-map", self.editor_wanted.emit, "pencil-outline")
        about = row((self.description, 1), self._counts, spacing=16)
        shown = column(row((self._name, 1), edit), about, (self._maps, 1), self.findings)
        self.setLayout(row(side, (shown, 1), spacing=18))
        setup.changed.connect(self._refresh)
        setup.replaced.connect(self._fit)
        ui.live(self, self._refresh)

    def _refresh(self) -> None:
        setup, words = self._setup, self._ui.words
        state = setup.state
        self.games[setup.game].setChecked(True)
        self._about.setText(words(f"setup-about-{setup.game}"))
        self._name.setText(words.say(setup.name))
        about = words.say(state.description) if setup.is_rome and state.description else ""
        show_text(self.description, about)
        describe(self.description, about)
        self._sheets.setVisible(setup.is_rome)
        as_published = setup.is_rome and not state.rulings.fort_checkers and state.rulings.outnumbered == "published"
        self._oddities.setVisible(as_published)
        for name, button in self._bundled.items():
            button.setVisible(name in bundled_for(setup.game))
        if setup.is_rome:
            counts = {"provinces": len(state.provinces), "senators": len(state.senators), "legions": len(state.legions)}
            self._counts.setText(words("setup-counts", **counts))
        else:
            self._counts.setText(words("setup-cells", count=len(state.atlas.places)))
        self._draw()
        tones: dict[Severity, Tone] = {Severity.ERROR: "bad", Severity.WARNING: "warn"}
        self.findings.set_remarks([(tones[finding.severity], finding.phrase) for finding in setup.findings])
        self.findings.setVisible(bool(setup.findings))

    def _draw(self) -> None:
        state = self._setup.state
        if len(state.atlas.places) > MOST_DRAWN:
            self._maps.setCurrentWidget(self._undrawn)
        elif self._setup.is_rome:
            self.rome_map.light(())
            self.rome_map.show_game(state)
            self._maps.setCurrentWidget(self.rome_map)
        else:
            self._board.set_atlas(state.atlas)
            self._board.set_fills(_board_fills(state.board))
            self._maps.setCurrentWidget(self._board)

    def _fit(self) -> None:
        self._draw()
        if isinstance(chart := self._maps.currentWidget(), MapCanvas):
            chart.fit()

    def _reveal(self, position: int) -> None:
        place, chart = self._setup.findings[position].place, self._maps.currentWidget()
        if place and chart is self.rome_map:
            self.rome_map.light((), place)
            self.rome_map.reveal(place)
        elif place and chart is self._board:
            self._board.show_places([place])

    def _choose_game(self, game: str) -> None:
        if game != self._setup.game:
            self.games[self._setup.game].setChecked(True)
            self.scenario_wanted.emit(bundled_for(game)[0], game)

    def _choose_bundled(self, name: str) -> None:
        self.scenario_wanted.emit(name, self._setup.game)

    def _browse_scenarios(self) -> None:
        words = self._ui.words
        title, kinds = words("setup-from-file"), words("setup-scenario-files")
        choose_file(self, title, games_folder(), kinds, lambda path: self.scenario_wanted.emit(path, None))

    def _browse_pictures(self) -> None:
        words = self._ui.words
        title, kinds = words("setup-from-picture"), words("setup-picture-files")
        choose_file(self, title, Path.home(), kinds, self.drawing_wanted.emit)


def _title(ui: Ui, bundled: str) -> Wording:
    key = f"setup-bundled-{bundled}"
    return key if ui.words.has(key) else Name(bundled)


def _board_fills(board: Board) -> dict[str, Fill]:
    return {cell: Fill("#c9bb98", realm=board.region_of.get(cell)) for cell in board.atlas.places}
