"""Buttons that show a price: those that give an order, and those that lead to the till, where all is paid for."""

from collections.abc import Collection, Sequence

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import Qt

from senate.desk.basket import Line, line_order
from senate.desktop.console import Console
from senate.desktop.held_keys import HeldKeys
from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import ElidedLabel, row
from senate.desktop.kit.ui import Wording, plain_label, set_role, tooltip
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.rome.prices import aedile_price
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.views.discretion import discretion_of

MOST_TIP_LINES = 12


class PricedButton(OnceButton):
    """One that the rules would refuse is dimmed and locked, but still answers a click with the reasons.

    It looks the same whatever the secrets are, so a secret refusal comes only with the click.
    """

    def __init__(self, console: Console[Game], name: str, icon: str) -> None:
        super().__init__()
        self._console, self._icon_name = console, icon
        self._icon, self.title, self.price = plain_label(), ElidedLabel(), plain_label(role="strong")
        self._look: object = None
        self.setLayout(row(self._icon, (self.title, 1), self.price, margins=(9, 0, 10, 0)))
        self.setObjectName(name)
        self.setMinimumHeight(31)
        self.setAutoDefault(True)
        self.installEventFilter(HeldKeys(self))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _show(self, title: Wording, price: str, tip: Sequence[Phrase], *, locked: bool) -> None:
        ui = self._console.ui
        self.title.setText(ui.say(title))
        self.price.setText(price)
        self.setAccessibleName(f"{self.title.text()} {price}")
        self.setToolTip(tooltip("\n".join(map(ui.say, tip[:MOST_TIP_LINES]))))
        if self._look != (locked, ui.theme):
            self._look = (locked, ui.theme)
            set_role(self.title, "muted" if locked else "")
            set_role(self.price, "muted" if locked else "strong")
            icon = ui.icon("lock-outline", "faint") if locked else ui.icon(self._icon_name, "accent")
            self._icon.setPixmap(icon.pixmap(18, 18))


class OrderButton(PricedButton):
    """Gives an order at once, and shows what there is to hand out for it."""

    def __init__(self, console: Console[Game], name: str, icon: str) -> None:
        super().__init__(console, name, icon)
        self.order: Order | None = None
        self._quote: Decision | BadInput | None = None
        self.clicked.connect(self._give)

    def offer(self, title: Wording, order: Order) -> None:
        console, discretion = self._console, discretion_of(self._console.session)
        quote = self._quote = console.quote(order)
        self.order = order
        if isinstance(quote, BadInput):
            self._show(title, "", quote.phrases, locked=True)
        else:
            quote = replace(quote, objections=discretion.refusals(quote.objections))
            said, _ = discretion.forecast(console.session.rulebook, console.state, quote)
            self._show(title, f"+{quote.payout}" if quote.payout else "", said, locked=not quote.ok)

    def _give(self) -> None:
        if self.order:
            self._console.give(self.order, self._quote)


class SaleButton(PricedButton):
    """Puts a line in the till's basket. It shows the list price and the aedile's, as nobody is paying yet."""

    def __init__(self, console: Console[Game], name: str, icon: str) -> None:
        super().__init__(console, name, icon)
        self._line: Line | None = None
        self.clicked.connect(self._take_to_till)

    def offer(self, title: Wording, line: Line, items: Collection[Item]) -> None:
        game, self._line = self._console.state, line
        full, lower = sum(game.prices[item] for item in items), sum(aedile_price(game, item) for item in items)
        objections = self._objections(line)
        tip = objections or [phrase("sale-tip", price=full, aedile=lower)]
        self._show(title, str(full) if full == lower else f"{full} / {lower}", tip, locked=bool(objections))

    def _objections(self, line: Line) -> Sequence[Phrase]:
        """Those that would stand whoever paid."""
        anyone = next(iter(self._console.options("senator")), "")
        quote = self._console.quote(line_order(line, anyone, None))
        if isinstance(quote, BadInput):
            return quote.phrases
        known = discretion_of(self._console.session).refusals(quote.objections)
        return [refusal.why for refusal in known if refusal.code != "no_funds"]

    def _take_to_till(self) -> None:
        if self._line:
            self._console.jump("sale", msgspec.json.encode(self._line).decode())
