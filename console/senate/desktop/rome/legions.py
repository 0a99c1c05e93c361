"""The army in a table: supply, and loyalty with its history."""

import re
from functools import partial

from senate.desk.basket import Line
from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import Flow, card, column, row
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.buying import SaleButton
from senate.kernel.phrases import phrase
from senate.reports.rome.attention import sullen_legions
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.telling import signed
from senate.rome.facts.army import LoyaltyChanged
from senate.rome.loyalty import AdjustLoyalty, SetLoyalty
from senate.rome.senators import Disband
from senate.rome.state import Game, Unit
from senate.rome.supply import payable, supply_items

COLUMNS = ("legions-legion", "field-faction", "field-province", "field-commander", "legions-supply", "field-loyalty")
HISTORY_COLUMNS = ("field-cycle", "legions-legion", "field-commander", "field-change", "field-reason")
SIDE_WIDTH = 380


class LegionsPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.table = RowTable(ui, COLUMNS, many=True)
        self.table.picked.connect(self._show_selection)
        self.table.opened.connect(lambda unit: console.jump("unit", unit))
        self.history = RowTable(ui, HISTORY_COLUMNS)
        self._history_title = plain_label(role="heading")

        self.pay = SaleButton(console, "legions-pay", "barley")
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
            ui.button("field-commander", self._give_command, "account-star-outline", "flat"),
            ui.button("inspector-disband", self._disband, "shield-off-outline", "flat"),
        )
        swaying = card(
            ui.label("legions-selected", "heading"),
            self.reason,
            row(*self.sway.values()),
            row((self.loyalty, 1), self.set_loyalty),
            Flow(2, *self._for_selection),
            width=SIDE_WIDTH,
        )
        self._paying = card(self.pay, ui.label("sale-note", "muted", wrap=True), width=SIDE_WIDTH)
        side = column(swaying, self._paying, None, spacing=12)
        tables = column((self.table, 3), self._history_title, (self.history, 2))
        self.setLayout(row((tables, 1), side, spacing=12, margins=12))

    def refresh(self) -> None:
        game = self.state
        items = supply_items(game, tuple(game.legions))
        legions = enumerate(game.legions.items())
        self.table.set_rows({key: self._row(n, key, legion, game.prices[items[key]]) for n, (key, legion) in legions})
        self._show_selection()

    def jump(self, kind: str, key: str) -> None:
        self.table.select(sullen_legions(self.state) if kind == "sullen" else [key])
        self._show_selection()
        self.table.setFocus()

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
        game, words, selected = self.state, self.ui.words, tuple(self.table.selected())
        unpaid = tuple(key for key in selected if not game.is_supplied(key)) if selected else payable(game)
        self._paying.setVisible(bool(unpaid))
        if unpaid:
            title = phrase("legions-pay-selected" if selected else "legions-pay-count", count=len(unpaid))
            self.pay.offer(title, Line("supply", units=unpaid), supply_items(game, unpaid).values())
        for button in self.sway.values():
            self.ui.enable(button, len(selected) == 1, "why-one-legion")
        for control in (*self._for_selection, self.loyalty, self.set_loyalty):
            self.ui.enable(control, bool(selected), "why-no-legion")
        self._history_title.setText(words("legions-history", count=len(selected), units=selected[:8]))
        changes = facts_in_force(self.console.session.history, LoyaltyChanged)
        latest = [dated for dated in reversed(changes) if not selected or dated.fact.unit in selected][:200]
        self.history.set_rows({(one.entry, one.position): self._change(one.cycle, one.fact) for one in latest})

    def _change(self, cycle: int, fact: LoyaltyChanged) -> Row:
        change = self.ui.words("legions-change", change=signed(fact.change), loyalty=signed(fact.loyalty))
        cause = fact.reason or self.ui.words(f"rome-loyalty-{fact.cause}")
        return cycle, fact.unit, self.console.name("senator", fact.commander), Cell(change, fact.change), cause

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

    def _give_command(self) -> None:
        self.console.jump("command", ",".join(self.table.selected()))

    def _disband(self) -> None:
        self.console.open_form(Disband, units=tuple(self.table.selected()))

    def _show_on_map(self) -> None:
        if selected := self.table.selected():
            self.console.jump("unit", selected[0])
