"""The map page: what is selected, and what a click on the map does with it."""

from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent

from senate.desktop.console import OPENED, Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.rome.map.legend import Legend
from senate.desktop.rome.map.marching import MarchingMap, Preview
from senate.desktop.rome.map.overlays import OVERLAYS
from senate.kernel.phrases import BadInput
from senate.outside_undo import publicity
from senate.rome import levy
from senate.rome.movement import Move
from senate.rome.reach import Route, likeliest_path
from senate.rome.state import Game

# At launch the map is painted before any of these is loaded.
if TYPE_CHECKING:
    from senate.desktop.rome.map.inspector import Inspector
    from senate.desktop.rome.map.proposal import ProposalPanel
    from senate.desktop.rome.map.prospects import Prospects
    from senate.desktop.rome.map.province_panel import ProvincePanel
    from senate.desktop.rome.map.tools import MapTools
    from senate.desktop.rome.map.unit_panel import UnitPanel

INSPECTOR_WIDTH, INSPECTOR_WIDTH_AT_A_POST = 290, 340
TOOLS_HEIGHT = 33


class MapPage(View[Game]):
    topics = (OPENED, publicity.TOPIC)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.province, self.units = "", tuple[str, ...]()
        self._prospects: Prospects | None = None
        self._before_press: tuple[str, ...] = ()
        self._previews: dict[str, Preview | None] = {}
        self._overlay = OVERLAYS[0]
        self.map = MarchingMap(ui, self._preview, self._is_target)
        self.map.clicked.connect(self._click)
        self.map.picked.connect(self._pick)
        self.map.tapped.connect(self._tap)
        self.map.dropped.connect(self.march_to)
        self.legend = Legend(ui)
        self._tools_row = column(spacing=0)
        tools = framed(self._tools_row)
        tools.setMinimumHeight(TOOLS_HEIGHT)
        below = framed(column(tools, self.legend, spacing=0, margins=(8, 2, 6, 2)), "footer")
        self._beside = column()
        side = framed(self._beside, "side", width=INSPECTOR_WIDTH_AT_A_POST if console.post else INSPECTOR_WIDTH)
        self.setLayout(row((column((self.map, 1), below, spacing=0), 1), side, spacing=0))
        self.setFocusProxy(self.map)
        shortcut(self, "Escape", self.select, local=True)
        console.passed_on.connect(self._put_down)

    @cached_property
    def tools(self) -> "MapTools":
        from senate.desktop.rome.map.tools import MapTools

        tools = MapTools(self.console, self.map, self.show_overlay)
        self._tools_row.addWidget(tools)
        # Tab goes by the order of building, which at launch puts the window's bars between the two.
        self.setTabOrder(first := tools.overlays[OVERLAYS[0]], self.map)
        self.setTabOrder(self.map, first)
        return tools

    @cached_property
    def inspector(self) -> "Inspector":
        from senate.desktop.rome.map.inspector import Inspector

        inspector = Inspector(self.console, self.map)
        inspector.stack_wanted.connect(lambda: self._pick(tuple(self.state.garrisons[self.province]), True))
        inspector.unit_toggled.connect(lambda unit: self._toggle(self.units, (unit,)))
        inspector.destination_chosen.connect(self.march_to)
        inspector.units_wanted.connect(lambda units: self.select(units=units))
        self._beside.addWidget(inspector)
        return inspector

    @property
    def routes(self) -> dict[str, Route]:
        return self._prospects.routes if self._prospects else {}

    overlays = property(attrgetter("tools.overlays"))

    @property
    def province_panel(self) -> "ProvincePanel":
        return self.inspector.province_panel

    @property
    def unit_panel(self) -> "UnitPanel":
        return self.inspector.unit_panel

    @property
    def proposal(self) -> "ProposalPanel | None":
        return self.inspector.proposal

    def refresh(self) -> None:
        game = self.state
        living = [key for key in self.units if key in game.units]
        self.units = tuple(key for key in living if game.units[key].province == game.units[living[0]].province)
        self.province = game.units[self.units[0]].province if self.units else self.province
        self._prospects = self._look_ahead() if self.units else None
        self._previews = {}
        is_first_sight = self.map.game is None
        self.map.show_game(game, self._overlay, self.units)
        if is_first_sight:
            self.map.show_home()
        self.map.light(self.routes, self.province)
        self.legend.set_entries(self.map.overlay.legend)
        if not self.console.is_opening:
            self.tools.fit(self.width())
            self.inspector.show_selection(self.province, self.units, self.routes)

    def jump(self, kind: str, key: str) -> None:
        game = self.state
        if kind == "levy":
            self.show_overlay("building")
            self.select(next((province for province in game.provinces if not any(levy.obstacles(game, province))), ""))
        elif kind == "unit":
            self.select(units=(key,))
            (self.unit_panel.destination if self.routes else self.unit_panel).setFocus()
        else:
            self.select(key)
            self.province_panel.setFocus()
        if self.province:
            self.map.reveal(self.province)

    def select(self, province: str = "", units: tuple[str, ...] = ()) -> None:
        self.province, self.units = province, units
        self.refresh()

    def show_overlay(self, kind: str) -> None:
        self._overlay = kind
        self.tools.overlays[kind].setChecked(True)
        self.refresh()

    def march_to(self, goal: str) -> None:
        """Units are put down once they have moved, so that the next click on the map can't send them on."""
        if not self.units or goal in ("", self.province):
            return
        if objection := self.unit_panel.fare_objection():
            self.ui.complain(BadInput(objection))
            return
        order, held = self._move(goal), (self.province, self.units)
        self.province, self.units = "" if self.proposal and self.proposal.is_open else goal, ()
        if not self.console.give(order, self.console.quote(order)):
            self.select(*held)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.console.is_opening:
            self.tools.fit(self.width())

    def _look_ahead(self) -> "Prospects":
        from senate.desktop.rome.map.prospects import Prospects

        return Prospects(self.console, self.units)

    def _put_down(self) -> None:
        self.select()

    def _click(self, province: str) -> None:
        """A volunteer has no other way to the refusal that he may have to pass on."""
        if province in self.routes or (self.console.post and self.units and province not in ("", self.province)):
            self.march_to(province)
        else:
            self.select(province)

    def _is_target(self, unit: str) -> bool:
        game, other = self.state, self.state.units[unit]
        return other.province in self.routes and game.are_enemies(game.units[self.units[0]].faction, other.faction)

    def _stack_of(self, unit: str) -> tuple[str, ...]:
        game, one = self.state, self.state.units[unit]
        return tuple(key for key in game.garrisons[one.province] if game.units[key].faction == one.faction)

    def _pick(self, units: tuple[str, ...], whole_stack: bool) -> None:
        """A press keeps a selection that holds the counter, so that it can be dragged whole."""
        self._before_press = self.units
        if whole_stack:
            self.select(units=self._stack_of(units[0]))
        elif units[0] not in self.units:
            self.select(units=units)

    def _tap(self, units: tuple[str, ...]) -> None:
        if self._before_press and self._before_press[0] in self._stack_of(units[0]):
            self._toggle(self._before_press, units)

    def _toggle(self, selected: tuple[str, ...], units: tuple[str, ...]) -> None:
        kept = tuple(key for key in selected if key not in units)
        self.select(self.province, kept if units[0] in selected else (*kept, *units))

    def _move(self, goal: str) -> Move:
        game, route = self.state, self.routes.get(goal)
        path = route.path if route else likeliest_path(game, self.province, goal, game.units[self.units[0]].faction)
        return Move(self.units, path, *self.unit_panel.fare_payer())

    def _preview(self, goal: str) -> Preview | None:
        if self.proposal and not self.units:
            return self.proposal.preview(goal)
        if not (self.units and self._prospects) or goal == self.province or self.map.game is not self.state:
            return None
        if goal not in self._previews:
            self._previews[goal] = self._prospects.preview(self._move(goal))
        return self._previews[goal]
