"""Every open battle, side by side, and how the latest ones ended."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import clear, column, framed, row, scrolling
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.battles.board_window import BoardWindow
from senate.desktop.rome.battles.card import BattleCard
from senate.reports.stories.battles import battles_fought, chronicle
from senate.rome.battle.checkers import Begin
from senate.rome.state import Battle, Game

MOST_REMEMBERED = 6
ASIDE_WIDTH, GAP = 250, 10


class BattlesPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.cards: dict[str, BattleCard] = {}
        """By province. A card outlives its battle until it is dismissed or the organiser leaves the page."""
        self.boards: dict[str, BoardWindow] = {}
        self._line, self._earlier = row(spacing=GAP), column(spacing=4)
        hint = self.ui.label("battles-none-hint", "muted", wrap=True)
        self._quiet = framed(column(self.ui.label("battles-none", "title"), hint, 16))
        self._aside = scrolling(column(self._quiet, self._earlier, None, margins=(8, 8, 8, 0)))
        self._aside.setMinimumWidth(ASIDE_WIDTH)
        self._strip = scrolling(row((self._line, 100), (self._aside, 1), margins=GAP, spacing=GAP))
        self._strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._strip))

    def refresh(self) -> None:
        battles = self.state.battles
        fought = battles_fought(self.console.session.history)
        over = {fact.key for fact in fought}
        for province, card in list(self.cards.items()):
            if card.key != battles[province].key if province in battles else card.key not in over:
                self._remove(province)
        for province in (province for province in battles if province not in self.cards):
            self._add(battles[province])
        for card in self.cards.values():
            if card.battle is None or card.battle.winner:
                self.ui.withdrawn.emit(card.key)
        on_cards = {card.key for card in self.cards.values()}
        earlier = [fact for fact in fought if fact.key not in on_cards][:MOST_REMEMBERED]
        self._quiet.setVisible(not self.cards)
        clear(self._earlier)
        if earlier:
            self._earlier.addWidget(self.ui.label("battles-earlier", "heading"))
        for fact in earlier:
            told = chronicle(self.console.session.history, fact.province, fact.key)
            self._earlier.addSpacing(6)
            self._earlier.addWidget(plain_label(self.console.name("province", fact.province), "strong"))
            text = " ".join(map(self.ui.say, (*told.result, *told.aftermath)))
            self._earlier.addWidget(plain_label(text, "muted", wrap=True))
        self._fit_aside()

    def jump(self, kind: str, key: str) -> None:
        self.refresh()
        if card := self.cards.get(key):
            card.setFocus()
            QTimer.singleShot(0, card, lambda: self._strip.ensureWidgetVisible(card, 10, 0))

    def open_board(self, province: str) -> None:
        """Playing on screen begins play, which fixes the counts."""
        battle = self.state.battles.get(province)
        if battle is None:
            return
        if battle.pieces is None:
            self.console.run(Begin(province), lambda _: self.open_board(province))
            return
        if province not in self.boards:
            self.boards[province] = BoardWindow(self.console, battle)
            self.boards[province].closed.connect(partial(self.boards.pop, province, None))
        self.boards[province].present()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            for province in [province for province, card in self.cards.items() if card.battle is None]:
                self._remove(province)
                self.invalidate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_aside()

    def _fit_aside(self) -> None:
        """Past battles give their room to open ones."""
        spare = self.width() - sum(card.minimumWidth() + GAP for card in self.cards.values()) - 2 * GAP
        self._aside.setVisible(not self.cards or (self._earlier.count() > 0 and spare >= ASIDE_WIDTH))

    def _add(self, battle: Battle) -> None:
        card = self.cards[battle.province] = BattleCard(self.console, battle)
        card.board_wanted.connect(partial(self.open_board, battle.province))
        card.dismissed.connect(partial(self._dismiss, battle.province))
        self._line.addWidget(card, 1)

    def _dismiss(self, province: str) -> None:
        self._remove(province)
        self.refresh()

    def _remove(self, province: str) -> None:
        card = self.cards.pop(province)
        self._line.removeWidget(card)
        card.hide()
        card.deleteLater()
