"""A form for any order of any game, with a live quote."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.coins import coins
from senate.desktop.console import REFUSAL, Console, View
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.secret import Secret, SecretText
from senate.desktop.kit.ui import plain_label, set_role, show_text
from senate.desktop.order_fields import Incomplete, OrderFields
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.reports import narration
from senate.reports.rome import overdrafts
from senate.views.discretion import discretion_of

MOST_QUOTE_LINES = 12


class QuoteBox(QWidget):
    """What an order would do and cost, or why it would be refused. Only a `private` one shows secrets unasked."""

    def __init__(self, console: Console[Any], *, private: bool = False) -> None:
        super().__init__()
        self._console, self._private = console, private
        self.total, self.details = plain_label(role="figure"), plain_label(wrap=True)
        self.warning, self.secret = plain_label(role="warn", wrap=True), SecretText(console.ui)
        self.warning.hide()
        self.setLayout(column(self.total, self.warning, self.details, self.secret, spacing=2))

    def show_quote(self, quote: Decision | BadInput | None) -> None:
        session, words = self._console.session, self._console.ui.words
        total, role, lines = "", "muted", []
        warnings: tuple[Phrase, ...] = ()
        secrets: tuple[Phrase, ...] = ()
        if isinstance(quote, BadInput):
            role, lines = "muted" if isinstance(quote, Incomplete) else "bad", [self._console.ui.explain(quote)]
        elif quote is not None:
            role = "muted" if quote.ok else "bad"
            if quote.ok:
                warnings, secrets = overdrafts.warnings(session.state, quote), overdrafts.figures(session.state, quote)
            said: Sequence[Phrase]
            if self._private:
                said = narration.forecast_phrases(session.rulebook, session.state, quote)
            else:
                said, hidden = discretion_of(session).forecast(session.rulebook, session.state, quote)
                said, secrets = said or ([] if quote.ok else [phrase("secret-refusal")]), (*hidden, *secrets)
            lines = [words.say(line) for line in said]
            total = coins(self._console, quote.cost, quote.payout) if quote.ok else ""
        show_text(self.total, total)
        self.details.setText(self._console.ui.lines(lines, MOST_QUOTE_LINES))
        set_role(self.details, role)
        show_text(self.warning, "\n".join(map(words.say, warnings)))
        self.secret.set_text("\n".join(map(words.say, secrets[:MOST_QUOTE_LINES])))


class OrderForm(View[Any]):
    """Fields, quote and a button; Enter submits. A refused order can be submitted, to be overridden."""

    done = Signal(object)

    def __init__(self, console: Console[Any], kind: type[Order], hidden: Collection[str] = ()) -> None:
        super().__init__(console)
        self.fields, self.quote = OrderFields(console, kind, hidden), QuoteBox(console, private=kind.private)
        self._quoted: Decision | None = None
        self.button = self.ui.button("form-submit", self.submit, "check", "primary")
        self.fields.changed.connect(self.invalidate)
        # An offer to override would be for the order as it was.
        self.fields.changed.connect(lambda: self.ui.withdrawn.emit(REFUSAL))
        content = framed(column(self.fields, self.quote, spacing=10))
        self.cover = Secret(self.ui, content) if kind.private else None
        body = scrolling(column(self.cover or content, None, margins=(0, 6, 2, 0)))
        self.setLayout(column((body, 1), row(self.button, None)))

    def refresh(self) -> None:
        quote = self.fields.quote()
        self.quote.show_quote(quote)
        self._quoted = quote if isinstance(quote, Decision) else None
        self.ui.enable(self.button, self._quoted is not None, Name(self.quote.details.text()))

    def submit(self) -> None:
        if self.cover and not self.cover.shown:
            self.cover.reveal()
        elif order := self.console.attempt(self.fields.order):
            self.console.give(order, self._quoted, self.done.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if is_enter and self.button.isEnabled():
            self.submit()
        else:
            super().keyPressEvent(event)
