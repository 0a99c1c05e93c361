"""Who pays, and buttons that show an order's price before it is given."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout

from senate.desktop.console import Console, Done, View
from senate.desktop.held_keys import HeldKeys
from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import ElidedLabel, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.secret import SecretText
from senate.desktop.kit.ui import Wording, plain_label, set_role, show_text, tooltip
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.reports.rome import overdrafts
from senate.rome.prices import usual_account
from senate.rome.state import Game
from senate.views.discretion import discretion_of

MOST_TIP_LINES = 12


class Payer(View[Game]):
    """The first aedile, until the organiser picks someone else.

    Its owner puts `warning` below the buttons, where it can come and go without moving them.
    """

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
        self.warning, self.balance = plain_label(role="warn", wrap=True), SecretText(self.ui, "secret-show-balance")
        self.warning.hide()
        grid.addWidget(self.balance, 2, 0, 1, 2)
        self.refresh()

    def value(self) -> tuple[str, str | None] | None:
        """Who hands the coins over and whose account it is; `None` while either names nobody."""
        account = self.account.value()
        if self.by.value() is None or (account is None and self.account.currentText().strip()):
            return None
        return self.by.value(), account

    def objection(self) -> Phrase:
        """Why there is no `value`."""
        title, picker = ("field-by", self.by) if self.by.value() is None else ("field-for", self.account)
        key = "form-unrecognised" if picker.unrecognised() else "form-incomplete"
        return phrase(key, field=phrase(title), word=picker.unrecognised())

    def warn_for(self, *buttons: "OrderButton") -> None:
        """Says why the buttons are dead, or which account one of them would overdraw."""
        warnings = [line for button in buttons for line in button.warnings]
        said = warnings if self.value() or not buttons else [self.objection()]
        show_text(self.warning, "\n".join(dict.fromkeys(map(self.ui.say, said))))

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
        usual = usual_account(self.state, self.by.value())
        self.account.set_hint(self.console.name("payer", usual))
        account = self.account.value() or usual
        name, coins = self.console.name("payer", account), overdrafts.written(self.state.balances.get(account, 0))
        self.balance.set_text(self.ui.words("secret-balance", account=name, balance=coins), about=account)


class OrderButton(OnceButton):
    """One that the rules would refuse is dimmed and locked, but still answers a click with the reasons.

    It looks the same whatever the secrets are, so a secret refusal comes only with the click.
    """

    def __init__(self, console: Console[Game], name: str, icon: str, done: Done | None = None) -> None:
        super().__init__()
        self._console, self._icon_name, self._done = console, icon, done
        self.order: Order | None = None
        self.warnings: tuple[Phrase, ...] = ()
        self._quote: Decision | BadInput | None = None
        self._icon, self.title, self.price = plain_label(), ElidedLabel(), plain_label(role="strong")
        self._look: object = None
        self.setLayout(row(self._icon, (self.title, 1), self.price, margins=(9, 0, 10, 0)))
        self.setObjectName(name)
        self.setMinimumHeight(31)
        self.setAutoDefault(True)
        self.installEventFilter(HeldKeys(self))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._give)

    def offer(self, title: Wording, order: Order | None) -> None:
        console, words = self._console, self._console.ui.words
        quote = self._quote = console.quote(order) if order else None
        self.order, self.warnings, allowed, price, lines = order, (), False, "", []
        if isinstance(quote, BadInput):
            lines = [words.explain(quote)]
        elif quote:
            discretion = discretion_of(console.session)
            quote = replace(quote, objections=discretion.refusals(quote.objections))
            allowed = quote.ok
            self.warnings = overdrafts.warnings(console.state, quote) if allowed else ()
            price = str(quote.cost) if quote.cost else f"+{quote.payout}" if quote.payout else ""
            said, _ = discretion.forecast(console.session.rulebook, console.state, quote)
            lines = [words.say(line) for line in (*self.warnings, *said)]
        self.setEnabled(order is not None)
        self.title.setText(console.ui.say(title))
        self.price.setText(price)
        self.setAccessibleName(f"{self.title.text()} {price}")
        self.setToolTip(tooltip("\n".join(lines[:MOST_TIP_LINES])))
        self._dress("locked" if not allowed else "short" if self.warnings else "ready")

    def _dress(self, look: str) -> None:
        ui = self._console.ui
        if self._look != (look, ui.theme):
            self._look = (look, ui.theme)
            icon, colour, price = {
                "ready": (self._icon_name, "accent", "strong"),
                "short": ("alert-outline", "warn", "warn"),
                "locked": ("lock-outline", "faint", "muted"),
            }[look]
            set_role(self.title, "muted" if look == "locked" else "")
            set_role(self.price, price)
            self._icon.setPixmap(ui.icon(icon, colour).pixmap(18, 18))

    def _give(self) -> None:
        if self.order:
            self._console.give(self.order, self._quote, self._done)
