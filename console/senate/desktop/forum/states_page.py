"""The realms, their treaties and their buildings, each with the orders that concern it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from senate.desktop.console import Console, View
from senate.desktop.forum.header import orders_menu
from senate.desktop.kit.files import choose_file
from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.table import Cell, RowTable
from senate.forum.world import STATE_PREFIX, World
from senate.outside_undo.hosting.inbox import FLAGS
from senate.reports.forum import standings
from senate.reports.forum.legend import read_flag

STATE_COLUMNS = (
    *("field-state", "field-cells", "forum-column-roll", "field-points", "field-savings", "forum-column-bonus"),
    *("forum-column-arsenal", "field-flag", "forum-column-relations"),
)
ENDED_BY = {"war": "peace", "alliance": "leave", "leaving": "leave", "passage": "passage", "vassal": "release"}
ACCEPTED_BY = {"offer-alliance": "ally", "offer-peace": "peace"}


class StatesPage(View[World]):
    topics = (FLAGS,)

    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        ui, verbs = self.ui, console.session.rulebook.verbs
        self.states = RowTable(ui, STATE_COLUMNS)
        self.ties = RowTable(ui, ("forum-column-tie", "field-state", "field-partner"))
        self.buildings = RowTable(ui, ("field-state", "field-at", "field-what", "forum-column-status"))
        orders = ui.button("forum-state-orders", icon="script-text-outline")
        orders.clicked.connect(lambda: orders_menu(console, orders, state=self.states.selected()[0]))
        self._for_state = (
            orders,
            ui.button("forum-show-on-map", self._show_on_map, "map-marker-outline"),
            ui.button("forum-set-flag", self._choose_flag, "image-outline"),
        )
        found = ui.button(f"order-{self.state.game}-found", lambda: console.open_form(verbs["found"]), "plus")
        self._settle = ui.button("forum-change-tie", self._change_tie, role="flat")
        disposals = "upgrade", "sell", "mothball"
        self._dispose = [ui.button(f"forum-do-{do}", partial(self._on_building, do), role="flat") for do in disposals]
        ties = card(row(ui.label("forum-orders-diplomacy", "heading"), None, self._settle), self.ties)
        heading = row(ui.label("forum-table-buildings", "heading"), None, *self._dispose, spacing=2)
        buildings = card(heading, self.buildings)
        upper, lower = row(found, None, *self._for_state), row((ties, 1), (buildings, 1), spacing=12)
        self.setLayout(column(upper, (self.states, 6), (lower, 5 * ("ally" in verbs)), margins=12))
        ties.setVisible("ally" in verbs)
        buildings.setVisible("build" in verbs)
        for table in (self.states, self.ties, self.buildings):
            table.picked.connect(self._enable)

    def refresh(self) -> None:
        world, words = self.state, self.ui.words
        flags = self.console.session.records(FLAGS)
        rows = {}
        for state in standings.ranked(world):
            realm, throw = world.realms[state], world.throws.get(state)
            parts = standings.bonus_parts(world, state, words)
            rows[state] = (
                Cell(realm.name, icon="square-rounded", tint=realm.colour),
                len(world.holdings[state]),
                throw.points if throw else "",
                world.fresh(state),
                world.saved(state),
                Cell(f"+{realm.bonus}", realm.bonus, tip=parts),
                standings.arsenal(world, state, words),
                Cell(realm.flag[:20], icon="image-outline" if state in flags else ""),
                "; ".join(standings.relations(world, state, words)),
            )
        self.states.set_rows(rows)
        self.ties.set_rows({tie: (words(f"forum-tie-{tie[0]}"), *map(world.name, tie[1:])) for tie in _ties(world)})
        buildings = {}
        for cell, standing in world.buildings.items():
            owner = world.name(world.owners[cell]) if cell in world.owners else ""
            for building in standing:
                what = words(f"choice-{building.kind}") + (f" +{building.upgrades}" if building.upgrades else "")
                status = words("forum-legend-idle") if building.mothballed else ""
                buildings[cell, building.kind] = owner, self.console.name("cell", cell), what, status
        self.buildings.set_rows(buildings)
        self._enable()

    def jump(self, kind: str, key: str) -> None:
        self.states.select([key])
        self._enable()

    def _enable(self) -> None:
        for button in self._for_state:
            button.setEnabled(bool(self.states.selected()))
        self._settle.setEnabled(bool(self.ties.selected()))
        for button in self._dispose:
            button.setEnabled(any(cell in self.state.owners for cell, _ in self.buildings.selected()))

    def _open(self, verb: str, **values: Any) -> None:
        kind = self.console.session.rulebook.verbs[verb]
        taken = {name: value for name, value in values.items() if name in kind.__struct_fields__}
        self.console.open_form(kind, **taken)

    def _change_tie(self) -> None:
        tie, state, other = self.ties.selected()[0]
        self._open((ENDED_BY | ACCEPTED_BY)[tie], state=state, other=other, granted=False)

    def _on_building(self, verb: str) -> None:
        cell, what = self.buildings.selected()[0]
        building = self.state.building(cell, what)
        idle = building is not None and building.mothballed
        self._open("reopen" if idle and verb == "mothball" else verb, state=self.state.owners[cell], what=what, at=cell)

    def _show_on_map(self) -> None:
        self.console.jump("place", STATE_PREFIX + self.states.selected()[0])

    def _choose_flag(self) -> None:
        state = self.states.selected()[0]

        def keep(path: Path) -> None:
            self.console.change(lambda session: session.store(FLAGS, {state: read_flag(path)}))

        choose_file(self, self.ui.words("forum-set-flag"), Path.home(), self.ui.words("forum-picture-files"), keep)


def _ties(world: World) -> Iterator[tuple[str, str, str]]:
    leaving = set(map(frozenset, world.leaving))
    yield from (("war", *pair) for pair in world.wars)
    yield from (("leaving" if frozenset(pair) in leaving else "alliance", *pair) for pair in world.alliances)
    yield from (("passage", *pair) for pair in world.passages)
    yield from (("vassal", realm.lord, state) for state, realm in world.living.items() if realm.lord)
    yield from ((f"offer-{offer.pact}", offer.state, offer.other) for offer in world.open_offers)
