"""The strip of things that need attention. Each jumps to its fix."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from senate.desktop.console import DRAFTS, SUSPENSE, Console, View
from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import clear, column, framed, row
from senate.desktop.kit.ui import caption
from senate.kernel.phrases import phrase
from senate.reports.rome import treasury
from senate.reports.rome.attention import Concern, concerns
from senate.reports.rome.journal import Dated
from senate.rome.facts.money import PaidOut
from senate.rome.state import Game

ICONS = {
    "battle": "sword-cross",
    "coins": "checkbox-blank-outline",
    "draft": "pencil-outline",
    "unpaid": "barley-off",
    "quota": "shield-plus-outline",
    "office": "account-question-outline",
    "plunder": "fire",
    "mutiny": "emoticon-angry-outline",
    "rebellion": "flag-variant-outline",
}
GAP = 6


class AttentionBar(View[Game]):
    topics = (treasury.HANDED_OUT_TOPIC, DRAFTS, SUSPENSE)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.shown: list[Concern] = []
        self.chips: list[QPushButton] = []
        self._look: object = None
        self._row = row(spacing=GAP)
        self._calm = self.ui.label("attention-nothing", "muted")
        self._more = QPushButton()
        self._more.setProperty("role", "chip")
        self._menu = QMenu(self._more)
        self._menu.aboutToShow.connect(self._list_the_rest)
        self._more.setMenu(self._menu)
        self._room = QWidget()
        self._room.setLayout(row(self._calm, self._row, self._more, None, spacing=GAP))
        self._room.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row(self.ui.label("attention-title", "strong"), (self._room, 1), margins=(12, 0, 8, 0), spacing=10)
        self.setLayout(column(framed(line, "bar")))
        self.setFixedHeight(35)

    def refresh(self) -> None:
        if self.console.in_suspense:
            return
        current, look = concerns(self.console.session, self.console.drafts), (self.ui.words, self.ui.theme)
        if (current, look) == (self.shown, self._look):
            return
        self.shown, self._look = current, look
        clear(self._row)
        self.chips = [self._chip(concern) for concern in current]
        for chip in self.chips:
            self._row.addWidget(chip)
        self._calm.setVisible(not current)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _chip(self, concern: Concern) -> QPushButton:
        icon = "hand-coin-outline" if concern.kind == "coins" and not concern.payout else ICONS[concern.kind]
        chip = OnceButton(self.ui.icon(icon, "warn" if concern.due else "muted"), caption(self.ui.say(concern.text)))
        chip.setProperty("role", "urgent" if concern.due else "chip")
        chip.setAutoDefault(True)
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setObjectName(concern.kind)
        chip.setToolTip(self.ui.words("attention-tick") if concern.payout else "")
        chip.clicked.connect(partial(self._fix, concern))
        return chip

    def _fix(self, concern: Concern, _checked: bool = False) -> None:
        if payout := concern.payout:
            self._tick(payout, handed=True)
        else:
            self.console.jump(*concern.target)

    def _tick(self, payout: Dated[PaidOut], handed: bool) -> None:
        """A tick is not an entry, so Undo won't take it back. The notice does."""
        self.console.attempt(lambda: treasury.hand_out(self.console.session, payout, handed=handed))
        if handed and payout not in treasury.coins_owed(self.console.session):
            told = phrase(
                "attention-handed", amount=payout.fact.amount, account=self.console.name("account", payout.fact.target)
            )
            self.ui.notify(
                told, tone="good", actions=[("treasury-untick", partial(self._tick, payout, False))], key="handed"
            )

    def _fit(self) -> None:
        room, hidden = self._room.width() - 70, 0
        for chip in self.chips:
            room -= chip.sizeHint().width() + GAP
            chip.setVisible(room >= 0)
            hidden += room < 0
        self._more.setText(f"+{hidden}")
        self._more.setVisible(hidden > 0)

    def _list_the_rest(self) -> None:
        self._menu.clear()
        for chip in filter(QPushButton.isHidden, self.chips):
            self._menu.addAction(chip.icon(), chip.text(), chip.click)
