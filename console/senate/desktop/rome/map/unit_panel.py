"""The selected units: how they stand, where they can go, and what they can be ordered to do."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from senate.desk.basket import Line
from senate.desktop.console import Console
from senate.desktop.kit.layouts import Flow, clear, column, framed
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.secret import SecretText
from senate.desktop.kit.ui import caption, plain_label, show_text
from senate.desktop.rome.buying import OrderButton, SaleButton
from senate.desktop.rome.map.fare_payer import FarePayer
from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.reports.rome.telling import signed
from senate.rome.edits import SetUnit
from senate.rome.movement import Move
from senate.rome.occupation import Occupy, on_enemy_land
from senate.rome.plunder import Plunder
from senate.rome.reach import Route
from senate.rome.readiness import unable_to_march
from senate.rome.references import name_of
from senate.rome.senators import Disband
from senate.rome.state import Game
from senate.rome.supply import supply_items
from senate.views.discretion import discretion_of

MOST_DESCRIBED = 3


class UnitPanel(QWidget):
    toggled = Signal(str)
    destination_considered = Signal(str)
    destination_chosen = Signal(str)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__()
        self._console, ui = console, console.ui
        self.units: tuple[str, ...] = ()
        self.title, self.facts = plain_label(role="title", wrap=True), plain_label(wrap=True)
        self.loyalty = SecretText(ui, "inspector-show-loyalty")
        self.hindrance = plain_label(role="bad", wrap=True)
        self._mates, self.mates = Flow(4), dict[str, QPushButton]()
        self.destination = Picker(typed=True)
        self.destination.changed.connect(self._destination_chosen)
        if line := self.destination.lineEdit():
            line.returnPressed.connect(self._go)
        self.go = ui.button("inspector-go", self._go, "arrow-right-bold", "primary")
        self.payer, self.pays_fare = FarePayer(console), ui.checkbox("post-pays-fare")
        self.payer.hide()
        self.pays_fare.toggled.connect(self.payer.setVisible)
        self.supply, self.plunder = SaleButton(console, "supply", "barley"), OrderButton(console, "plunder", "fire")
        self._paying = framed(column(self.pays_fare, self.payer, spacing=5))
        self._command = ui.button(
            "field-commander", lambda: console.jump("command", ",".join(self.units)), "account-star-outline", "flat"
        )
        path = ui.button("inspector-path", partial(self._open, Move), "map-marker-path", "flat")
        by_hand = (
            ui.button("inspector-edit", self._edit, "pencil-outline", "flat"),
            ui.button("inspector-disband", partial(self._open, Disband), "shield-off-outline", "flat"),
        )
        others = Flow(2, self._command, path, *by_hand)
        self.occupy = OrderButton(console, "occupy", "flag-outline")
        standing = (self.title, self._mates, self.facts, self.loyalty, self.hindrance)
        orders = (self.destination, self.go, self._paying, self.supply, self.plunder, self.occupy)
        self.setLayout(column(*standing, *orders, others, None, spacing=6))
        console.keep_from_posts(self.supply, self._command, *by_hand)

    def fare_payer(self) -> tuple[str | None, str | None]:
        return (self.pays_fare.isChecked() and self.payer.value()) or (None, None)

    def fare_objection(self) -> Phrase | None:
        """The fare is to be paid by someone whom the typed text doesn't name."""
        wanted = self.pays_fare.isChecked() and not self._paying.isHidden()
        return self.payer.objection() if wanted and not self.payer.value() else None

    def show_units(self, units: tuple[str, ...], routes: Mapping[str, Route]) -> None:
        game, ui = self._console.state, self._console.ui
        self.units, first = units, game.units[units[0]]
        legion = game.is_legion(units[0])
        self.title.setText(ui.words("inspector-units", legion=legion, count=len(units), units=units))
        self._show_mates([key for key in game.garrisons[first.province] if game.units[key].faction == first.faction])
        where = phrase(
            "inspector-where", faction=game.factions[first.faction].name, province=game.province_name(first.province)
        )
        discretion = discretion_of(self._console.session)
        standings = [_standing(game, key, discretion.shows_loyalty) for key in units]
        self.facts.setText(ui.lines([ui.say(line) for line in (where, *standings)], MOST_DESCRIBED + 1))
        hindrances = {ui.say(refusal.why): refusal.why for key in units for refusal in unable_to_march(game, key)}
        known = [ui.say(line) for line in discretion.lines(hindrances.values())]
        show_text(self.hindrance, ui.lines(known, MOST_DESCRIBED))
        loyalties = [phrase("inspector-loyalty", unit=key, loyalty=signed(game.units[key].loyalty)) for key in units]
        secrets = [*loyalties, *discretion.secrets(hindrances.values())]
        self.loyalty.set_text("\n".join(map(ui.say, secrets)) if legion and not discretion.shows_loyalty else "", units)
        self.destination.set_hint(ui.words("inspector-destination"))
        worded = {
            key: ui.words("inspector-route", province=game.province_name(key), steps=route.steps)
            for key, route in routes.items()
        }
        self.destination.set_options(in_alphabetical_order(worded))
        self.destination.setVisible(bool(routes))
        self._destination_chosen()
        self._paying.setVisible(legion and (bool(routes) or self.pays_fare.isChecked()))
        self._command.setVisible(legion)
        self._offer()

    def _show_mates(self, mates: list[str]) -> None:
        if list(self.mates) != (mates if len(mates) > 1 else []):
            clear(self._mates)
            self.mates = {key: QPushButton(caption(key)) for key in mates if len(mates) > 1}
            for key, chip in self.mates.items():
                chip.setProperty("role", "chip")
                chip.setCheckable(True)
                chip.clicked.connect(partial(self._toggle, key))
                self._mates.addWidget(chip)
        for key, chip in self.mates.items():
            chip.setChecked(key in self.units)
            chip.setIcon(self._console.ui.icon("check" if key in self.units else "plus", "muted"))

    def _toggle(self, unit: str, _checked: bool = False) -> None:
        self.toggled.emit(unit)

    def _destination_chosen(self) -> None:
        goal = self.destination.value()
        self.go.setVisible(goal is not None)
        if self.destination.hasFocus():
            self.destination_considered.emit(goal or "")

    def _go(self) -> None:
        if goal := self.destination.value():
            self.destination.use_up()
            self.destination_chosen.emit(goal)
        elif typed := self.destination.unrecognised():
            self._console.ui.complain(bad_input("form-unrecognised", field=phrase("field-to"), word=typed))

    def _offer(self) -> None:
        game, first = self._console.state, self.units[0]
        unpaid = tuple(key for key in self.units if game.is_legion(key) and not game.is_supplied(key))
        self.supply.setVisible(bool(unpaid))
        if unpaid:
            self.supply.offer("order-supply", Line("supply", units=unpaid), supply_items(game, unpaid).values())
        self.plunder.offer("order-plunder", Plunder(first))
        self.occupy.offer("order-occupy", Occupy(first))
        self.occupy.setVisible(on_enemy_land(game, first))

    def _open(self, order: type[Move | Disband]) -> None:
        self._console.open_form(order, units=self.units)

    def _edit(self) -> None:
        key = self.units[0]
        unit = self._console.state.units[key]
        self._console.open_form(
            SetUnit,
            unit=key,
            name=unit.name and self._console.ui.say(unit.name),
            province=unit.province,
            faction=unit.faction,
            supplied=unit.supplied,
            steps=unit.march.steps,
            spent=unit.march.spent,
        )


def _standing(game: Game, key: str, shows_loyalty: bool) -> Phrase:
    unit = game.units[key]
    if not game.is_legion(key):
        return phrase("inspector-band", unit=unit.name or key, steps=unit.march.steps)
    commander = name_of(game, "senator", unit.commander) if unit.commander else phrase("inspector-no-commander")
    loyalty = signed(unit.loyalty) if shows_loyalty else ""
    return phrase(
        "inspector-legion-line",
        unit=key,
        commander=commander,
        published=shows_loyalty,
        loyalty=loyalty,
        paid=unit.supplied,
    )
