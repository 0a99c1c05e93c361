"""Rulings, factions, the clock and lots, backups and exports."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout

from senate.desktop.console import Console, View
from senate.desktop.exports import ExportPanel
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.layouts import Flow, card, column, row, scrolling
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.pin import PinSetter
from senate.desktop.kit.secret import SecretText
from senate.desktop.kit.table import Cell, RowTable
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.break_plan import BreakPlan
from senate.desktop.rome.rulings import RulingsEditor
from senate.desktop.safety.panel import SafetyPanel
from senate.desktop.tabbed import Tab, TabbedPage
from senate.kernel.phrases import BadInput, phrase
from senate.kernel.records import tag_of
from senate.outside_undo import clock, publicity
from senate.reports.rome.colours import faction_colours
from senate.rome.edits import UNSET, SetRuling
from senate.rome.factions import Ally, BreakAlliance, Found, SetFaction
from senate.rome.levy import Muster
from senate.rome.rulebook import Batch
from senate.rome.state import Game, Phase

MARGINS = (0, 10, 0, 0)


class RulingsTab(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self._in_force = self.state.rulings
        self.editor, self.quote = RulingsEditor(self.ui, self._in_force), QuoteBox(console)
        self.editor.changed.connect(self._quote)
        self.apply = self.ui.button("settings-apply", self._apply, "check", "primary")
        self.discard = self.ui.button("sitting-discard", lambda: self.editor.set_value(self._in_force), role="flat")
        self.setLayout(
            column((scrolling(self.editor), 1), row(self.apply, self.discard, (self.quote, 1)), margins=MARGINS)
        )

    def refresh(self) -> None:
        before, self._in_force = self._in_force, self.state.rulings
        for name, editor in self.editor.editors.items():
            if getattr(before, name) != getattr(self._in_force, name):
                editor.set_value(getattr(self._in_force, name))
        self._quote()

    def _order(self) -> Batch | None:
        wanted = self.editor.value()
        changed = {name: getattr(wanted, name) for name in self.editor.editors}
        orders = tuple(
            SetRuling(name, UNSET if value is None else str(value).lower())
            for name, value in changed.items()
            if value != getattr(self._in_force, name)
        )
        return Batch(orders) if orders else None

    def _quote(self) -> None:
        try:
            order = self._order()
            quote = self.console.quote(order) if order else None
        except BadInput as error:
            order, quote = None, error
        self.quote.show_quote(quote)
        self.console.note_draft(("rulings", ""), phrase("concern-draft-rulings") if quote else None)
        self.ui.enable(self.apply, order is not None, "why-bad-value" if quote else "why-unchanged")
        self.ui.enable(self.discard, quote is not None, "why-unchanged")

    def _apply(self) -> None:
        if order := self._order():
            self.console.run(order)


class FactionsTab(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.table = RowTable(
            self.ui, ("field-faction", "field-kind", "table-provinces", "field-units", "settings-allies")
        )
        orders = (Found, SetFaction, Ally, BreakAlliance, Muster)
        buttons = Flow(6, *(self.ui.button(f"order-{tag_of(order)}", partial(self._open, order)) for order in orders))
        self.setLayout(column((self.table, 1), buttons, margins=MARGINS))

    def refresh(self) -> None:
        game, factions = self.state, in_alphabetical_order(self.console.options("faction"))
        self.table.set_rows(
            {
                key: (
                    Cell(name, icon="shield" if game.is_roman(key) else "circle", tint=faction_colours(game)[key]),
                    self.ui.words(f"choice-{game.factions[key].kind}"),
                    sum(land.owner == key for land in game.provinces.values()),
                    sum(unit.faction == key for unit in game.units.values()),
                    ", ".join(
                        factions[other] for other in factions if other != key and not game.are_enemies(key, other)
                    ),
                )
                for key, name in factions.items()
            }
        )

    def _open(self, order: type[Found | SetFaction | Ally | BreakAlliance | Muster]) -> None:
        selected = self.table.selected()
        self.console.open_form(order, **({"faction": selected[0]} if selected and order is not Found else {}))


class HallTab(View[Game]):
    topics = (clock.LENGTHS_TOPIC, publicity.TOPIC)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui, lengths = self.ui, QFormLayout()
        self.minutes = {phase: NumberBox(1, 600) for phase in Phase}
        for phase, box in self.minutes.items():
            box.setKeyboardTracking(False)
            box.setFixedWidth(90)
            box.valueChanged.connect(partial(self._set_minutes, phase))
            lengths.addRow(ui.label(f"phase-{phase}"), box)
        restart = ui.button("settings-reset-clock", lambda: console.change(clock.reset), "restore")
        self.publish = ui.checkbox("settings-publish")
        self.publish.clicked.connect(lambda on: console.change(lambda session: publicity.publish_loyalty(session, on)))
        self.publish_treasury, self.breaks = ui.checkbox("settings-publish-treasury"), BreakPlan(console)
        self.publish_treasury.clicked.connect(
            lambda on: console.change(lambda session: publicity.publish_treasury(session, on))
        )
        fingerprint, self.seed = plain_label(console.session.fingerprint, "strong"), SecretText(ui, role="strong")
        for label in (fingerprint, self.seed.label):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        reveal = ui.button("settings-reveal", self._ask_to_reveal, "eye-outline")
        timing = card(ui.label("settings-minutes", "heading"), lengths, row(restart, None))
        published = ui.label("settings-published-note", "muted", wrap=True)
        secrecy = card(ui.label("settings-secrecy", "heading"), self.publish, self.publish_treasury, published)
        note = ui.label("settings-lots-note", "muted", wrap=True)
        fairness = card(ui.label("settings-lots", "heading"), note, fingerprint, row(reveal, None), self.seed)
        pin = card(ui.label("pin-title", "heading"), PinSetter(ui))
        left, right = (
            column(timing, card(self.breaks), None, spacing=12),
            column(secrecy, pin, fairness, None, spacing=12),
        )
        self.setLayout(column(scrolling(row((left, 2), (right, 3), spacing=12)), margins=MARGINS))

    def refresh(self) -> None:
        for phase, length in clock.minutes(self.console.session).items():
            if not self.minutes[phase].hasFocus():
                self.minutes[phase].setValue(length)
        self.publish.setChecked(publicity.publishes_loyalty(self.console.session))
        self.publish_treasury.setChecked(publicity.publishes_treasury(self.console.session))

    def _set_minutes(self, phase: Phase, length: int) -> None:
        if length != clock.minutes(self.console.session)[phase]:
            self.console.change(lambda session: clock.set_minutes(session, phase, length))

    def _ask_to_reveal(self) -> None:
        reveal = ("settings-reveal-anyway", self._reveal)
        self.ui.notify("settings-reveal-warning", tone="warn", actions=[reveal], key="seed")

    def _reveal(self) -> None:
        if seed := self.console.change(lambda session: session.reveal(self.ui.operator)):
            self.seed.set_text(seed)
            self.seed.reveal()


class SettingsPage(TabbedPage[Game]):
    rulings = Tab("settings-rulings", RulingsTab)
    factions = Tab("orders-factions", FactionsTab)
    hall = Tab("settings-hall", HallTab)
    safety = Tab("safety-title", lambda console: scrolling(SafetyPanel(console)))
    exports = Tab("settings-export", lambda console: scrolling(ExportPanel(console)))

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ready = self.ui.button("ready-title", partial(console.jump, "ready"), "clipboard-check-outline")
        self.tabs.setCornerWidget(ready)

    def jump(self, kind: str, key: str) -> None:
        self.turn_to({"faction": "orders-factions", "breaks": "settings-hall"}.get(kind, "settings-rulings"))
        if kind == "faction":
            self.factions.table.select([key])
