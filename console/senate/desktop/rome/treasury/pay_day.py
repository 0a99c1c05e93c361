"""Paying or taxing many senators at once, now or at each new cycle."""

from collections.abc import Iterator
from itertools import count

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, column, form_layout, row, scrolling
from senate.desktop.kit.pickers import ManyPicker, NumberBox, Picker
from senate.desktop.kit.table import RowTable, by_name
from senate.desktop.kit.ui import caption, plain_label, show_text
from senate.desktop.rome.treasury.accounts import balance_cell
from senate.desktop.rome.treasury.books import MARGINS
from senate.desktop.rome.treasury.either import Either
from senate.desktop.rome.treasury.stipends import Stipends
from senate.kernel.log import Entry
from senate.kernel.names import fold
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.reports.rome import overdrafts
from senate.rome.grants import Grant, Stipend, recipients
from senate.rome.offices import office_id, office_name
from senate.rome.state import Allowance, Game

FORM = "pay-day"
MOST_WARNINGS = 3


class _Draft(Struct, frozen=True):
    terms: Allowance = Allowance(0)
    label: str = ""
    each_cycle: bool = False


class PayDay(View[Game]):
    paid = Signal()
    """Coins are now on the pay-out list."""

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._filling = False
        self.taxing = Either(ui, "pay-give", "pay-take")
        self.amount = NumberBox(-LARGEST_NUMBER, LARGEST_NUMBER)
        self.amount.setFixedWidth(130)
        self.from_state = Either(ui, "choice-bank", "choice-state")
        self.names, self.office, self.party = ManyPicker(ui), Picker(), Picker()
        self.each_cycle = Either(ui, "pay-now", "pay-each-cycle")
        self.label = ui.line_edit("pay-label-hint")
        self.label.setMaxLength(60)
        self.summary, self.cautions = plain_label(role="strong", wrap=True), plain_label(role="warn", wrap=True)
        self.confirm = ui.button("pay-give", self._confirm, "check", "primary")
        self.chosen = RowTable(ui, ("field-senator", "pay-balance-now", "pay-balance-after"), stretch=0)
        self.stipends = Stipends(console)
        fields = QWidget()
        self._form = form_layout(fields)
        for title, field in (
            *(("pay-what", self.taxing), ("pay-each", self.amount), ("pay-names", self.names)),
            *(("field-office", self.office), ("field-party", self.party), ("pay-purse", self.from_state)),
            *(("pay-when", self.each_cycle), ("treasury-purpose", self.label)),
        ):
            self._form.addRow(ui.label(title), field)
        discard = ui.button("pay-clear", lambda: self._fill(_Draft()), role="flat")
        form = card(fields, 4, self.summary, self.cautions, row(self.confirm, discard, None))
        left = scrolling(column(form, None), sideways=False)
        left.setMinimumWidth(440)
        left.setMaximumWidth(500)
        self.amount.valueChanged.connect(self._follow_minus)
        self.taxing.changed.connect(self._drop_minus)
        self.setLayout(row((left, 1), (column((self.chosen, 1), self.stipends), 1), spacing=16, margins=MARGINS))
        self._fill(console.notepad.recall(FORM, _Draft) or _Draft())
        for changed in (
            *(self.taxing.changed, self.amount.valueChanged, self.from_state.changed, self.each_cycle.changed),
            *(self.names.changed, self.names.typed, self.office.changed, self.party.changed, self.label.textChanged),
        ):
            changed.connect(self._forecast)
        for line in (self.amount.lineEdit(), self.label):
            line.returnPressed.connect(self.confirm.click)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.amount.setFocus()
        self.amount.selectAll()

    def refresh(self) -> None:
        self._offer(self._draft().terms)
        self._forecast()

    def _offer(self, terms: Allowance) -> None:
        """A chosen office or party stays on offer with nobody left in it, or the choice would widen to everyone."""
        senators, words = self.state.senators.values(), self.ui.words
        offices = (*(office_id(office) for senator in senators for office in senator.offices), terms.office)
        parties = {fold(name): name for name in (*(senator.party for senator in senators), terms.party) if name}
        self.names.set_options(self.console.options("senator"))
        self.office.set_options({"": words("pay-any-office")} | {o: words.say(office_name(o)) for o in offices if o})
        self.party.set_options({"": words("pay-any-party")} | {parties[key]: parties[key] for key in sorted(parties)})
        self.office.set_value(terms.office or "")
        self.party.set_value(terms.party or "")
        self._form.setRowVisible(self.party, bool(parties))

    def _fill(self, draft: _Draft) -> None:
        self._filling, terms = True, draft.terms
        self._offer(terms)
        self.names.picker.set_value(None)
        self.names.set_value(terms.senators)
        self.taxing.set_value(terms.amount < 0)
        self.amount.setValue(abs(terms.amount))
        self.from_state.set_value(terms.source == "state")
        self.each_cycle.set_value(draft.each_cycle)
        self.label.setText(draft.label)
        self._filling = False
        self._forecast()

    def _follow_minus(self, amount: int) -> None:
        """A typed minus means a tax, as it does in an order."""
        if amount < 0:
            self.taxing.set_value(True)

    def _drop_minus(self) -> None:
        if not self.taxing.value():
            self.amount.show_value(abs(self.amount.value()))

    def _draft(self) -> _Draft:
        terms = Allowance(
            abs(self.amount.value()) * (-1 if self.taxing.value() else 1),
            tuple(dict.fromkeys((*self.names.value(), *self.names.pending()))),
            self.office.value() or None,
            self.party.value() or None,
            "state" if self.from_state.value() else "bank",
        )
        return _Draft(terms, self.label.text().strip(), self.each_cycle.value())

    def _order(self) -> Grant | Stipend:
        draft = self._draft()
        terms = draft.terms
        selectors = (terms.senators, terms.office, terms.party, terms.source)
        if not draft.each_cycle:
            return Grant(terms.amount, *selectors, draft.label or None)
        numbered = (self.ui.words("pay-unnamed", tax=terms.amount < 0, number=str(n)) for n in count(1))
        name = draft.label or next(name for name in numbered if not self._is_stipend(name))
        return Stipend(name, terms.amount, *selectors)

    def _is_stipend(self, name: str) -> bool:
        return fold(name) in map(fold, self.state.stipends)

    def _forecast(self) -> None:
        if self._filling:
            return
        game, words, draft = self.state, self.ui.words, self._draft()
        terms, taxing, unknown = draft.terms, self.taxing.value(), self.names.unrecognised()
        self.console.notepad.keep(FORM, None if draft == _Draft() else draft)
        gone = any(key not in game.senators for key in terms.senators)
        chosen = [] if unknown or gone else recipients(game, terms)
        balances = {key: game.balances.get(key, 0) for key in chosen}
        rows = {
            key: (self.console.name("senator", key), balance_cell(coins), balance_cell(coins + terms.amount))
            for key, coins in balances.items()
        }
        self.chosen.set_rows(by_name(rows))
        each, whom = abs(terms.amount), phrase("pay-senators", count=len(chosen))
        way = "take" if taxing else "give"
        lines = [phrase(f"pay-{way}-summary", whom=whom, each=each, total=each * len(chosen), purse=terms.source)]
        lines += [phrase("pay-from-next-cycle")] if draft.each_cycle else []
        self.summary.setText(" ".join(map(words.say, lines)) if each else words("pay-how-much", whom=whom))
        quote = self.console.quote(self._order()) if each and not unknown else None
        cautions = [phrase("pay-unknown-name", typed=unknown)] if unknown else []
        if isinstance(quote, BadInput):
            cautions += quote.phrases
        elif quote:
            cautions += (*(one.why for one in quote.refusals), *quote.remarks, *self._replaces(draft))
            cautions += () if quote.refusals else overdrafts.figures(game, quote)
        show_text(self.cautions, self.ui.lines(list(map(self.ui.say, cautions)), MOST_WARNINGS))
        self.confirm.setText(caption(words("pay-set-stipend" if draft.each_cycle else f"pay-{way}")))
        self.ui.enable(
            self.confirm,
            quote is not None and not isinstance(quote, BadInput),
            quote.phrases[0] if isinstance(quote, BadInput) else "why-no-amount",
        )

    def _replaces(self, draft: _Draft) -> Iterator[Phrase]:
        if draft.each_cycle and self._is_stipend(draft.label):
            yield phrase("pay-replaces", stipend=draft.label)

    def _confirm(self) -> None:
        order = self._order()

        def done(_: Entry) -> None:
            self._fill(_Draft())
            # A crash must not bring back the form of a payment that has been made.
            self.console.notepad.flush()
            if isinstance(order, Grant):
                self.paid.emit()

        self.console.run(order, done)
