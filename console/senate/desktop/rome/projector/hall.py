"""What the hall sees. It is handed a `PublicView`, and has no way to the game or to the console's notices."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import clear, column, framed, row
from senate.desktop.kit.ui import Ui
from senate.desktop.rome.map.legend import Legend
from senate.desktop.rome.projector import bulletin
from senate.desktop.rome.projector.hall_map import HallMap
from senate.desktop.rome.projector.herald import Herald
from senate.desktop.rome.projector.magistrates import Magistrates
from senate.desktop.rome.projector.panels import Lines, Masthead
from senate.desktop.rome.projector.question import QuestionPanel, Rostrum
from senate.desktop.rome.projector.stage import Stage
from senate.outside_undo.countdown import dial
from senate.rome.cycle import phases
from senate.rome.references import name_of
from senate.views.hall import PublicView
from senate.views.senate_board import board_in

TICK_MS, WARES_TURN_MS = 250, 8000
BASE_WIDTH, BASE_HEIGHT = 1024, 768
MASTHEAD_HEIGHT, SIDE_WIDTH, ROSTRUM_HEIGHT = 92, 300, 62
LEAVE_AT, TALL_ROLL = 530, 110
SIDE_SHARE = 0.25
"""Of what a wide screen has to spare."""
MAP_SCALE = 1.35
LEGEND_PIXELS, NEWS_LINES = 15, 4
SIDE_ROW = 27
"""Wares take no more rows than leave each line of the prices so high."""


class HallDisplay(QWidget):
    closed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.view: PublicView | None = None
        self.masthead, self.side, self.news = Masthead(), Lines(22), Lines(23)
        self.question, self.rostrum, self.magistrates = QuestionPanel(), Rostrum(), Magistrates()
        self.map, self.legend = HallMap(ui), Legend(ui)
        self._key = row(self.legend, margins=(12, 3, 6, 3))
        self._land = framed(row((column((self.map, 1), self._key, spacing=0), 1), self.side, spacing=0))
        parts = (self.masthead, (self._land, 1), (self.question, 1), self.rostrum, self.magistrates, self.news)
        self.setLayout(column(*parts, spacing=0))
        for panel in (self.question, self.rostrum, self.magistrates):
            panel.hide()
        self.leave = ui.button("projector-leave", self.close, "close")
        self.leave.setParent(self)
        self.herald, self.stage = Herald(ui, self), Stage(self)
        self.stage.changed.connect(self._word)
        self.setMinimumSize(640, 480)
        self._wares_page = 0
        self._ticker, self.wares_timer = QTimer(self, interval=TICK_MS), QTimer(self, interval=WARES_TURN_MS)
        for timer, action in ((self._ticker, self._tick), (self.wares_timer, self._turn_wares)):
            timer.timeout.connect(action)
            timer.start()
        shortcut(self, "Esc", self.close)
        shortcut(self, "F11", self.close)
        shortcut(self, "Home", self.map.switch_view)
        shortcut(self, "M", self.stage.switch)
        ui.live(self, self._word)

    def show_view(self, view: PublicView) -> None:
        if view != self.view:
            self.view = view
            self.stage.follow(view)
            self.map.show_game(view.game)
            self.stage.changed.emit()

    def set_sharing_screen(self, sharing: bool) -> None:
        """When it covers the console, it shows the way back."""
        self.leave.setVisible(sharing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / BASE_WIDTH, self.height() / BASE_HEIGHT)
        for panel in (self.masthead, self.side, self.news, self.question, self.rostrum, self.magistrates, self.herald):
            panel.unit = unit
        self.herald.setGeometry(self.rect())
        self.masthead.setFixedHeight(round(MASTHEAD_HEIGHT * unit))
        self.rostrum.setFixedHeight(round(ROSTRUM_HEIGHT * unit))
        self.side.setFixedWidth(round(SIDE_WIDTH * unit + (self.width() - BASE_WIDTH * unit) * SIDE_SHARE))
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
        self.setWindowTitle(self._ui.words("projector-title"))
        self.leave.adjustSize()
        self.leave.move(round(LEAVE_AT * self.masthead.unit), self.masthead.height() - self.leave.height() - 2)
        if view := self.view:
            in_session = self.stage.shows_senate
            self._word_masthead(view)
            self._word_senate(view, in_session)
            self._word_news(view, in_session)
            self._word_side()
            self.legend.set_entries(self.map.overlay.legend)
            self._tick()

    def _word_masthead(self, view: PublicView) -> None:
        game, masthead, words = view.game, self.masthead, self._ui.words
        masthead.cycle, masthead.phase = words("header-cycle", cycle=game.cycle), words(f"phase-{game.phase}")
        masthead.steps = phases(game).index(game.phase), len(phases(game))
        masthead.paused = not view.clock_shown.running
        masthead.break_name = words.say(view.on_break.name) if view.on_break else ""
        masthead.waiting = words("break-waiting", phase=masthead.phase, left=dial(view.clock.remaining()))
        masthead.update()

    def _word_senate(self, view: PublicView, in_session: bool) -> None:
        words, shown = self._ui.words, self.stage.shows_question
        self._land.setVisible(not shown)
        self.question.setVisible(shown)
        self.magistrates.setVisible(in_session)
        self.rostrum.setVisible(view.speech is not None and view.on_break is None)
        if key := self.stage.question:
            self.question.show_board(board_in(view, key), words)
        if in_session:
            self.magistrates.show_view(view, words, self.width())
        if view.speech and view.speech.speaker:
            self.rostrum.speaker = words("hall-speaker", senator=name_of(view.game, "senator", view.speech.speaker))
        else:
            self.rostrum.speaker = words("hall-speech")
        self.rostrum.update()

    def _word_news(self, view: PublicView, in_session: bool) -> None:
        """In session the magistrates take most of its room, and a question or a tall roll of offices all."""
        words = self._ui.words
        loyalty = bulletin.loyalty_lines(view, words)
        count = 1 if in_session else max(NEWS_LINES - len(loyalty), 2)
        self.news.show_lines([*loyalty, *bulletin.news_lines(view, words, count)])
        self.news.set_rows(min(len(self.news.lines), NEWS_LINES) if in_session else NEWS_LINES)
        crowded = in_session and self.magistrates.roll.height > TALL_ROLL and not loyalty
        self.news.setVisible(not self.stage.shows_question and not crowded)

    def _word_side(self) -> None:
        if (view := self.view) is None:
            return
        words, bands = self._ui.words, (self.masthead, self.rostrum, self.magistrates, self.news)
        treasury = bulletin.treasury_lines(view, words) if self.magistrates.isHidden() else []
        prices, battles = [*treasury, *bulletin.price_lines(view, words)], bulletin.battle_lines(view, words)
        height = self.height() - sum(band.height() for band in bands if not band.isHidden())
        spare = int(height / self.side.unit / SIDE_ROW) - len(prices) - len(battles) - 1
        self.side.show_lines([*prices, *bulletin.ware_lines(view, words, spare, self._wares_page), *battles])

    def _turn_wares(self) -> None:
        self._wares_page += 1
        self._word_side()

    def _tick(self) -> None:
        if view := self.view:
            for panel, clock in ((self.masthead, view.clock_shown), (self.rostrum, view.speech and view.speech.clock)):
                left = clock.remaining() if clock else 0
                if (dial(left), left <= 0) != (panel.dial, panel.overdue):
                    panel.dial, panel.overdue = dial(left), left <= 0
                    panel.update()
