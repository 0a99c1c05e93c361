"""Who pays, and buttons that show an order's price before it is given."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout

from senate.desktop.console import Console, Done, View
from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import ElidedLabel, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Wording, plain_label, set_role, tooltip
from senate.kernel.phrases import BadInput
from senate.kernel.records import Order
from senate.reports import narration
from senate.rome.prices import usual_account
from senate.rome.state import Game

MOST_TIP_LINES = 12


class Payer(View[Game]):
    """The first aedile, until the organiser picks someone else."""

    changed = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.by, self.account = Picker(typed=True), Picker(typed=True)
        self._suggested: str | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        for line, (title, picker) in enumerate((("field-by", self.by), ("field-for", self.account))):
            grid.addWidget(self.ui.label(title, "muted"), line, 0)
            grid.addWidget(picker, line, 1)
            picker.changed.connect(self._chosen)
        self.refresh()

    def value(self) -> tuple[str, str | None] | None:
        """Who hands the coins over and whose account it is; `None` while either names nobody."""
        account = self.account.value()
        if self.by.value() is None or (account is None and self.account.currentText().strip()):
            return None
        return self.by.value(), account

    def refresh(self) -> None:
        senators = self.console.options("senator")
        untouched = self.by.value() == self._suggested
        self.by.set_options(senators)
        self.account.set_options(self.console.options("payer"))
        if untouched and self._suggested != next(iter(senators), None):
            self._suggested = next(iter(senators), None)
            self.by.set_value(self._suggested)
        self._hint()

    def _chosen(self) -> None:
        self._hint()
        self.changed.emit()

    def _hint(self) -> None:
        if edit := self.account.lineEdit():
            edit.setPlaceholderText(self.console.name("payer", usual_account(self.state, self.by.value())))


class OrderButton(OnceButton):
    """One that the rules would refuse is dimmed and locked, but still answers a click with the reasons."""

    def __init__(self, console: Console[Game], name: str, icon: str, done: Done | None = None) -> None:
        super().__init__()
        self._console, self._icon_name, self._done = console, icon, done
        self.order: Order | None = None
        self._icon, self.title, self.price = plain_label(), ElidedLabel(), plain_label(role="strong")
        self._look: object = None
        self.setLayout(row(self._icon, (self.title, 1), self.price, margins=(9, 0, 10, 0)))
        self.setObjectName(name)
        self.setMinimumHeight(31)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._give)

    def offer(self, title: Wording, order: Order | None) -> None:
        console, words = self._console, self._console.ui.words
        quote = console.quote(order) if order else None
        self.order, allowed, price, lines = order, False, "", []
        if isinstance(quote, BadInput):
            lines = [words.explain(quote)]
        elif quote:
            allowed = quote.ok
            price = str(quote.cost) if quote.cost else f"+{quote.payout}" if quote.payout else ""
            lines = narration.forecast(console.session.rulebook, console.state, quote, words)
        self.setEnabled(order is not None)
        self.title.setText(console.ui.say(title))
        self.price.setText(price)
        self.setAccessibleName(f"{self.title.text()} {price}")
        self.setToolTip(tooltip("\n".join(lines[:MOST_TIP_LINES])))
        if self._look != (allowed, console.ui.theme):
            self._look = (allowed, console.ui.theme)
            set_role(self.title, "" if allowed else "muted")
            set_role(self.price, "strong" if allowed else "muted")
            icon = console.ui.icon(self._icon_name, "accent") if allowed else console.ui.icon("lock-outline", "faint")
            self._icon.setPixmap(icon.pixmap(18, 18))

    def _give(self) -> None:
        if self.order:
            self._console.run(self.order, self._done)
