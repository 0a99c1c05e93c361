"""The strip of things that need attention. Each jumps to its fix."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from senate.desktop.console import DRAFTS, SUSPENSE, Console, View
from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import clear, column, framed, row
from senate.desktop.kit.secret import Secret
from senate.desktop.kit.ui import caption, tooltip
from senate.kernel.phrases import phrase
from senate.outside_undo import publicity, referrals
from senate.reports.rome import debts
from senate.reports.rome.attention import Concern, concerns
from senate.rome.state import Game
from senate.staff import cash_box
from senate.views.discretion import discretion_of

ICONS = {
    "referral": "account-question",
    "battle": "sword-cross",
    "coins": "checkbox-blank-outline",
    "draft": "pencil-outline",
    "unpaid": "barley-off",
    "quota": "shield-plus-outline",
    "office": "account-question-outline",
    "question": "vote-outline",
    "plunder": "fire",
    "mutiny": "emoticon-angry-outline",
    "rebellion": "flag-variant-outline",
}
USUAL_ICON = "bell-outline"
GAP = 6
PAGE_OF_LOYALTY = "legions"


class AttentionBar(View[Game]):
    topics = (*debts.TOPICS, publicity.TOPIC, referrals.REFERRALS, DRAFTS, SUSPENSE)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.shown: list[Concern] = []
        self.chips: list[QPushButton] = []
        self._told: list[Concern] = []
        """What each chip stands for."""
        self._look: object = None
        self._row = row(spacing=GAP)
        self._calm = self.ui.label("attention-nothing", "muted")
        self._more = QPushButton()
        self._more.setProperty("role", "chip")
        self._menu = QMenu(self._more)
        self._menu.aboutToShow.connect(self._list_the_rest)
        self._more.setMenu(self._menu)
        self._calm.hide()
        self._more.hide()
        self._room = QWidget()
        self._room.setLayout(row(self._calm, self._row, self._more, None, spacing=GAP))
        self._room.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # Always there, since a button that came with the first secret would give it away.
        self._secrets, self._none_secret = row(spacing=GAP), self.ui.label("attention-nothing", "muted")
        self.secret = Secret(self.ui, framed(row(self._none_secret, self._secrets)), "field-loyalty", one_line=True)
        self.ui.page_turned.connect(self._follow_page)
        self._room.installEventFilter(self)
        title = self.ui.label("attention-title", "strong")
        line = row(title, (self._room, 1), self.secret, margins=(12, 0, 8, 0), spacing=10)
        self.setLayout(column(framed(line, "bar")))

    def refresh(self) -> None:
        if self.console.in_suspense:
            return
        current, discretion = concerns(self.console.session, self.console.drafts), discretion_of(self.console.session)
        look = (self.ui.words, self.ui.theme, discretion)
        if (current, look) == (self.shown, self._look):
            return
        told = [concern for concern in current if discretion.line(concern.text)]
        # A chip is slow to style, and an entry seldom changes more than one.
        kept = [self._take_chip(concern) if look == self._look else None for concern in told]
        self.shown, self._told, self._look = current, told, look
        clear(self._row)
        clear(self._secrets)
        self.chips = [chip or self._chip(concern) for chip, concern in zip(kept, told, strict=True)]
        for concern in current:
            if not discretion.line(concern.text):
                self._secrets.addWidget(self._chip(concern))
        self._none_secret.setVisible(not self._secrets.count())
        self.secret.setVisible(not discretion.shows_loyalty)
        for chip in self.chips:
            self._row.addWidget(chip)
        for chip, following in pairwise(self.chips):
            self.setTabOrder(chip, following)
        self._calm.setVisible(not self.chips)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _follow_page(self, key: str) -> None:
        if key == PAGE_OF_LOYALTY and self._secrets.count():
            self.secret.reveal()

    def _take_chip(self, concern: Concern) -> QPushButton | None:
        """A debt's is made afresh, since its tooltip names things that may have been renamed."""
        if concern.debt or concern not in self._told:
            return None
        place = self._told.index(concern)
        del self._told[place]
        self._row.removeWidget(chip := self.chips.pop(place))
        return chip

    def _chip(self, concern: Concern) -> QPushButton:
        icon = (
            "hand-coin-outline" if concern.kind == "coins" and not concern.debt else ICONS.get(concern.kind, USUAL_ICON)
        )
        chip = OnceButton(self.ui.icon(icon, "warn" if concern.due else "muted"), caption(self.ui.say(concern.text)))
        chip.setProperty("role", "urgent" if concern.due else "chip")
        # The focus falls here when a form closes, so coins are ticked off by Space and never by a spare Enter.
        chip.setAutoDefault(not concern.debt)
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setObjectName(concern.kind)
        if concern.debt:
            purpose = discretion_of(self.console.session).purpose(self.state, concern.debt)
            chip.setToolTip(tooltip(f"{self.ui.words.say(purpose)}\n{self.ui.words('attention-tick')}"))
        chip.clicked.connect(partial(self._fix, concern))
        return chip

    def _fix(self, concern: Concern, _checked: bool = False) -> None:
        if concern.debt:
            self._tick(concern.debt)
        else:
            self.console.jump(*concern.target)

    def _tick(self, debt: debts.Debt) -> None:
        """A tick is not an entry, so Undo won't take it back. The notice does."""
        self.console.change(lambda session: cash_box.settle(session, debt))
        if debt not in debts.debts(self.console.session):
            account = self.console.name("account", debt.account)
            told = phrase("attention-handed", amount=abs(debt.amount), account=account, collected=debt.amount < 0)
            untick = partial(self.console.change, lambda session: cash_box.reopen(session, debt))
            self.ui.notify(told, tone="good", actions=[("treasury-untick", untick)], key="handed")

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
