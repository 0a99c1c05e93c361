"""What the hall sees. It is handed a `PublicView`, and has no way to the game or to the console's notices."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import clear, column, row
from senate.desktop.kit.ui import Ui
from senate.desktop.rome.map.legend import Legend
from senate.desktop.rome.projector import bulletin
from senate.desktop.rome.projector.hall_map import HallMap
from senate.desktop.rome.projector.panels import Lines, Masthead
from senate.outside_undo.countdown import dial
from senate.rome.cycle import phases
from senate.views.hall import PublicView

TICK_MS = 250
BASE_WIDTH, BASE_HEIGHT = 1024, 768
MASTHEAD_HEIGHT, SIDE_WIDTH, NEWS_HEIGHT = 92, 300, 146
SIDE_SHARE = 0.25
"""Of what a wide screen has to spare."""
MAP_SCALE = 1.35
LEGEND_PIXELS, NEWS_LINES = 15, 4


class HallDisplay(QWidget):
    closed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.view: PublicView | None = None
        self.masthead, self.side, self.news = Masthead(), Lines(22), Lines(23)
        self.map, self.legend = HallMap(ui), Legend(ui)
        self.leave = ui.button("projector-leave", self.close, "close")
        self._key = row(self.legend, margins=(12, 3, 6, 3))
        land = column((self.map, 1), self._key, spacing=0)
        self.setLayout(column(self.masthead, (row((land, 1), self.side, spacing=0), 1), self.news, spacing=0))
        self.map.setLayout(column(None, row(self.leave, None), margins=8))
        self.setMinimumSize(640, 480)
        self._ticker = QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._ticker.start()
        shortcut(self, "Esc", self.close)
        shortcut(self, "F11", self.close)
        shortcut(self, "Home", self.map.switch_view)
        ui.live(self, self._word)

    def show_view(self, view: PublicView) -> None:
        if view != self.view:
            self.view = view
            self.map.show_game(view.game)
            self._word()

    def set_sharing_screen(self, sharing: bool) -> None:
        """When it covers the console, it shows the way back."""
        self.leave.setVisible(sharing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / BASE_WIDTH, self.height() / BASE_HEIGHT)
        self.masthead.unit = self.side.unit = self.news.unit = unit
        self.masthead.setFixedHeight(round(MASTHEAD_HEIGHT * unit))
        self.side.setFixedWidth(round(SIDE_WIDTH * unit + (self.width() - BASE_WIDTH * unit) * SIDE_SHARE))
        self.news.setFixedHeight(round(NEWS_HEIGHT * unit))
        self.map.scale = round(MAP_SCALE * unit, 2)
        clear(self._key)
        self.legend = Legend(self._ui, round(LEGEND_PIXELS * unit))
        self._key.addWidget(self.legend)
        if self.view:
            self.map.show_game(self.view.game)
            self._word()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
        super().closeEvent(event)

    def _word(self) -> None:
        view, words = self.view, self._ui.words
        self.setWindowTitle(words("projector-title"))
        if view is None:
            return
        game, masthead = view.game, self.masthead
        masthead.cycle, masthead.phase = words("header-cycle", cycle=game.cycle), words(f"phase-{game.phase}")
        masthead.steps, masthead.paused = (phases(game).index(game.phase), len(phases(game))), not view.clock.running
        masthead.update()
        loyalty = bulletin.loyalty_lines(view, words)
        self.side.show_lines([*bulletin.price_lines(view, words), *bulletin.battle_lines(view, words)])
        self.news.show_lines([*loyalty, *bulletin.news_lines(view, words, max(NEWS_LINES - len(loyalty), 2))])
        self.legend.set_entries(self.map.overlay.legend)
        self._tick()

    def _tick(self) -> None:
        left = self.view.clock.remaining() if self.view else 0
        if (dial(left), left <= 0) != (self.masthead.dial, self.masthead.overdue):
            self.masthead.dial, self.masthead.overdue = dial(left), left <= 0
            self.masthead.update()
