"""The army in a table: supply, loyalty and its history, and paying everyone at once."""

import re
from functools import partial

from senate.desktop.console import Console, View
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.layouts import Flow, card, column, row, scrolling
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import caption, plain_label
from senate.desktop.rome.buying import OrderButton, Payer
from senate.kernel.phrases import BadInput, phrase
from senate.kernel.rulebook import Decision
from senate.reports.rome.attention import sullen_legions
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.telling import signed
from senate.rome.facts.army import LoyaltyChanged
from senate.rome.loyalty import AdjustLoyalty, SetLoyalty
from senate.rome.senators import Assign, Disband
from senate.rome.state import Game, Unit
from senate.rome.supply import Supply, payable, supply_items

COLUMNS = ("legions-legion", "field-faction", "field-province", "field-commander", "legions-supply", "field-loyalty")
HISTORY_COLUMNS = ("field-cycle", "legions-legion", "field-commander", "field-change", "field-reason")


class LegionsPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.table = RowTable(ui, COLUMNS, many=True)
        self.table.picked.connect(self._show_selection)
        self.table.opened.connect(lambda unit: console.jump("unit", unit))
        self.history = RowTable(ui, HISTORY_COLUMNS)
        self._history_title = plain_label(role="heading")

        self.payer, self.quote = Payer(console), QuoteBox(console, private=True)
        self._everyone: Decision | BadInput | None = None
        self.payer.changed.connect(self._show_selection)
        self.pay_all = ui.button("legions-pay-all", self._pay_all, "barley", "primary")
        self.pay_selected = OrderButton(console, "legions-pay-selected", "barley")
        self.reason = ui.line_edit("legions-reason")
        self.table.picked.connect(self._forget_used_reason)
        self._used_reason = ""
        self.sway = {
            change: ui.button(f"legions-sway-{name}", partial(self._sway, change))
            for change, name in ((-1, "down"), (1, "up"))
        }
        self.loyalty = ui.line_edit("roster-loyalty-value")
        self.loyalty.returnPressed.connect(self._set_loyalty)
        self.set_loyalty = ui.button("roster-loyalty-set", self._set_loyalty)
        self._for_selection = (
            ui.button("legions-on-map", self._show_on_map, "map-outline", "flat"),
            ui.button("field-commander", lambda: self._open(Assign), "account-star-outline", "flat"),
            ui.button("inspector-disband", lambda: self._open(Disband), "shield-off-outline", "flat"),
        )
        actions = Flow(2, *self._for_selection)
        paying = card(
            ui.label("legions-supply", "heading"),
            self.payer,
            self.pay_all,
            (scrolling(column(self.payer.warning, self.quote, None)), 1),
        )
        swaying = card(
            ui.label("legions-selected", "heading"),
            self.pay_selected,
            self.reason,
            row(*self.sway.values()),
            row((self.loyalty, 1), self.set_loyalty),
            actions,
        )
        side = column((paying, 1), swaying, spacing=12)
        for box in (paying, swaying):
            box.setFixedWidth(380)
        tables = column((self.table, 3), self._history_title, (self.history, 2))
        self.setLayout(row((tables, 1), side, spacing=12, margins=12))

    def refresh(self) -> None:
        game = self.state
        items = supply_items(game, tuple(game.legions))
        legions = enumerate(game.legions.items())
        self.table.set_rows({key: self._row(n, key, legion, game.prices[items[key]]) for n, (key, legion) in legions})
        self._show_selection()

    def jump(self, kind: str, key: str) -> None:
        groups = {"unpaid": payable(self.state), "sullen": sullen_legions(self.state)}
        self.table.select(groups.get(kind, [key]))
        self._show_selection()
        (self.pay_all if kind == "unpaid" else self.table).setFocus()

    def _row(self, rank: int, key: str, legion: Unit, price: int) -> Row:
        words, name = self.ui.words, self.console.name
        if legion.supplied:
            supply = Cell(words("legions-paid", by=name("senator", legion.paid_by) or "—"), 0, "check", "good")
        else:
            supply = Cell(words("legions-unpaid", price=price), price, "barley-off", "bad")
        mood = "defiant" if legion.defies_senate else "" if legion.obeys else "disobedient"
        loyalty = words(f"legions-{mood}", loyalty=signed(legion.loyalty)) if mood else signed(legion.loyalty)
        return (
            Cell(f"{key} {words.say(legion.name)}" if legion.name else key, rank),
            name("faction", legion.faction),
            Cell(
                name("province", legion.province), icon="sword-cross" if legion.province in self.state.battles else ""
            ),
            name("senator", legion.commander) or Cell(words("inspector-no-commander"), tone="warn"),
            supply,
            Cell(loyalty, legion.loyalty, "alert-outline" if mood else "", "warn" if mood else ""),
        )

    def _show_selection(self) -> None:
        selected, unpaid, payer = tuple(self.table.selected()), payable(self.state), self.payer.value()
        words = self.ui.words
        everyone = self._everyone = self.console.quote(Supply(unpaid, *payer)) if payer and unpaid else None
        self.quote.show_quote(everyone)
        self.pay_all.setEnabled(everyone is not None)
        self.pay_all.setText(caption(words("legions-pay-count", count=len(unpaid))))
        self.pay_selected.offer("legions-pay-selected", Supply(selected, *payer) if payer and selected else None)
        self.payer.warn_for(self.pay_selected)
        if self.quote.warning.text():
            self.payer.warning.hide()
        for button in self.sway.values():
            button.setEnabled(len(selected) == 1)
        for control in (*self._for_selection, self.loyalty, self.set_loyalty):
            control.setEnabled(bool(selected))
        self._history_title.setText(words("legions-history", count=len(selected), units=selected[:8]))
        changes = facts_in_force(self.console.session.history, LoyaltyChanged)
        latest = [dated for dated in reversed(changes) if not selected or dated.fact.unit in selected][:200]
        self.history.set_rows({(one.entry, one.position): self._change(one.cycle, one.fact) for one in latest})

    def _change(self, cycle: int, fact: LoyaltyChanged) -> Row:
        change = self.ui.words("legions-change", change=signed(fact.change), loyalty=signed(fact.loyalty))
        cause = fact.reason or self.ui.words(f"rome-loyalty-{fact.cause}")
        return cycle, fact.unit, self.console.name("senator", fact.commander), Cell(change, fact.change), cause

    def _pay_all(self) -> None:
        if payer := self.payer.value():
            self.console.give(Supply(payable(self.state), *payer), self._everyone)

    def _sway(self, change: int) -> None:
        self._used_reason = self.reason.text()
        reason = self.reason.text().strip() or self.ui.words("legions-usual-reason")
        self.console.run(AdjustLoyalty(self.table.selected()[0], change, reason))

    def _set_loyalty(self) -> None:
        typed = self.loyalty.text().strip()
        if not re.fullmatch(r"[-−+]?[0-9]{1,18}", typed):
            self.ui.notify(phrase("roster-loyalty-number"), tone="bad", key="problem")
            self.loyalty.setFocus()
            return
        value, self._used_reason = int(typed.replace("−", "-")), self.reason.text()
        if units := tuple(key for key in self.table.selected() if self.state.units[key].loyalty != value):
            self.console.run(
                SetLoyalty(units, value, self.reason.text().strip() or None), lambda _: self.loyalty.clear()
            )
        else:
            self.loyalty.clear()

    def _forget_used_reason(self) -> None:
        if self.reason.text() == self._used_reason:
            self.reason.clear()

    def _open(self, order: type[Assign | Disband]) -> None:
        self.console.open_form(order, units=tuple(self.table.selected()))

    def _show_on_map(self) -> None:
        if selected := self.table.selected():
            self.console.jump("unit", selected[0])
