"""The map page: overlays, selection, moving, and the inspector beside it."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from senate.desktop.coins import coins
from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.maps.canvas import ZOOM_STEP
from senate.desktop.rome.map.legend import Legend
from senate.desktop.rome.map.marching import MarchingMap, Preview
from senate.desktop.rome.map.overlays import ICONS, OVERLAYS
from senate.desktop.rome.map.recent import RecentEntries
from senate.kernel.phrases import BadInput
from senate.outside_undo import publicity
from senate.reports.rome import overdrafts
from senate.rome import levy
from senate.rome.building import STRUCTURES
from senate.rome.facts.land import Captured
from senate.rome.facts.money import Bought
from senate.rome.movement import Move
from senate.rome.reach import Route, likeliest_path, reachable
from senate.rome.state import Game, Phase
from senate.views import public
from senate.views.discretion import discretion_of

# The inspector's panels load when first shown, for the sake of the launch.
if TYPE_CHECKING:
    from senate.desktop.rome.map.proposal import ProposalPanel
    from senate.desktop.rome.map.province_panel import ProvincePanel
    from senate.desktop.rome.map.unit_panel import UnitPanel

INSPECTOR_WIDTH, INSPECTOR_WIDTH_AT_A_POST = 290, 340
ROOM_FOR_THE_KEY = 1140


class MapPage(View[Game]):
    topics = (publicity.TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.province, self.units = "", tuple[str, ...]()
        self.routes: dict[str, Route] = {}
        self._before_press: tuple[str, ...] = ()
        self._previews: dict[str, Preview | None] = {}
        self._overlay = OVERLAYS[0]
        self.map = MarchingMap(ui, self._preview, self._is_target)
        self.map.clicked.connect(self._click)
        self.map.picked.connect(self._pick)
        self.map.tapped.connect(self._tap)
        self.map.dropped.connect(self.march_to)
        self.overlays = {
            kind: ui.button(f"overlay-{kind}", partial(self.show_overlay, kind), role="flat") for kind in OVERLAYS
        }
        group = QButtonGroup(self)
        for kind, button in self.overlays.items():
            button.setCheckable(True)
            button.setChecked(kind == self._overlay)
            group.addButton(button)
        views = (
            ui.tool("magnify-minus-outline", "map-zoom-out", lambda: self.map.zoom_by(ZOOM_STEP**-2)),
            ui.tool("magnify-plus-outline", "map-zoom-in", lambda: self.map.zoom_by(ZOOM_STEP**2)),
            ui.tool("home-outline", "map-home", self.map.show_home),
            ui.yielding_button("map-whole", self.map.fit, "earth"),
        )
        self.legend = Legend(ui)
        self._key = self._key_to_badges()
        tools = row(*self.overlays.values(), None, self._key, 10, *views, spacing=2)
        below = framed(column(tools, self.legend, spacing=0, margins=(8, 2, 6, 2)), "footer")

        self._recent: QWidget = (
            framed(column(ui.label("post-map-hint", wrap=True), None)) if console.post else RecentEntries(console)
        )
        self._province_panel: ProvincePanel | None = None
        self._unit_panel: UnitPanel | None = None
        self._panels = column(self._recent, margins=12)
        self._area = scrolling(self._panels, sideways=False)
        self.proposal: ProposalPanel | None = None
        self._offer = framed(
            row(ui.button("computer-propose", self._propose, "robot-outline"), margins=(12, 12, 12, 0))
        )
        self._inspector = column(self._offer, self._area, spacing=0)
        inspector = framed(self._inspector, "side")
        inspector.setFixedWidth(INSPECTOR_WIDTH_AT_A_POST if console.post else INSPECTOR_WIDTH)
        self.setLayout(row((column((self.map, 1), below, spacing=0), 1), inspector, spacing=0))
        shortcut(self, "Escape", self.select, local=True)
        console.keep_from_posts(self.overlays["building"], self._key)
        console.passed_on.connect(self._put_down)

    @property
    def province_panel(self) -> "ProvincePanel":
        if self._province_panel is None:
            from senate.desktop.rome.map.province_panel import ProvincePanel

            self._province_panel = ProvincePanel(self.console)
            self._province_panel.stack_wanted.connect(
                lambda: self._pick(tuple(self.state.garrisons[self.province]), True)
            )
            self._panels.addWidget(panel := self._province_panel)
            orders = (button for button in panel.findChildren(QPushButton) if button is not panel.stack)
            self.console.keep_from_posts(*orders, panel.note)
        return self._province_panel

    @property
    def unit_panel(self) -> "UnitPanel":
        if self._unit_panel is None:
            from senate.desktop.rome.map.unit_panel import UnitPanel

            self._unit_panel = UnitPanel(self.console)
            self._unit_panel.toggled.connect(lambda unit: self._toggle(self.units, (unit,)))
            self._unit_panel.destination_chosen.connect(self.march_to)
            self._unit_panel.destination_considered.connect(self.map.point_at)
            self._panels.addWidget(self._unit_panel)
        return self._unit_panel

    def refresh(self) -> None:
        game = self.state
        living = [key for key in self.units if key in game.units]
        self.units = tuple(key for key in living if game.units[key].province == game.units[living[0]].province)
        self.province = game.units[self.units[0]].province if self.units else self.province
        self.routes, self._previews = reachable(self._as_players_know_it(), self.units) if self.units else {}, {}
        is_first_sight = self.map.game is None
        self.map.show_game(game, self._overlay, self.units)
        if is_first_sight:
            self.map.show_home()
        self.map.light(self.routes, self.province)
        self.legend.set_entries(self.map.overlay.legend)
        shown: QWidget = self._recent
        if self.units:
            (shown := self.unit_panel).show_units(self.units, self.routes)
        elif self.province:
            (shown := self.province_panel).show_province(self.province)
        for panel in filter(None, (self._recent, self._province_panel, self._unit_panel)):
            if panel is not shown:
                panel.hide()
        shown.show()
        if self.proposal and game.phase is not Phase.BARBARIANS:
            self.proposal.put_away()
        elif self.proposal:
            self.proposal.follow()
        self._show_proposal()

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
        self.overlays[kind].setChecked(True)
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
        self._key.setVisible(self.width() >= ROOM_FOR_THE_KEY)

    def _propose(self) -> None:
        if self.proposal is None:
            from senate.desktop.rome.map.proposal import ProposalPanel

            self.proposal = ProposalPanel(self.console)
            self.proposal.changed.connect(self._show_proposal)
            self.proposal.pointed_at.connect(self.map.point_at)
            self.proposal.units_wanted.connect(lambda units: self.select(units=units))
            self._inspector.addWidget(self.proposal)
        if not self.proposal.is_open:
            self.proposal.propose()
            self.map.fit()
        self.select()

    def _show_proposal(self) -> None:
        """It has the inspector while nothing is selected, and its button leads back to it."""
        is_open = self.proposal is not None and self.proposal.is_open
        in_front = is_open and not self.province
        self._offer.setVisible(self.state.phase is Phase.BARBARIANS and not self.console.post and not in_front)
        self._area.setVisible(not in_front)
        if self.proposal:
            self.proposal.setVisible(in_front)
            self.map.arrows = self.proposal.arrows()
            self.map.update()

    def _as_players_know_it(self) -> Game:
        """Else a legion for which no province lit up would be known to be mutinous."""
        game = public.without_secrets(self.state, publicity.publishes_loyalty(self.console.session))
        return replace(game, rulings=replace(game.rulings, enforce_funds=False))

    def _key_to_badges(self) -> QWidget:
        marks = [self.ui.button(f"field-{what}", icon=ICONS[what], role="key") for what in STRUCTURES]
        for mark in marks:
            mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key = framed(row(*marks, spacing=2))
        key.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        key.setMinimumWidth(1)
        return key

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
        if not self.units or goal == self.province or self.map.game is not self.state:
            return None
        if goal not in self._previews:
            self._previews[goal] = self._describe_march(self._move(goal))
        return self._previews[goal]

    def _describe_march(self, order: Move) -> Preview | None:
        game, words, quote = self.state, self.ui.words, self.console.quote(order)
        if isinstance(quote, BadInput):
            return None
        quote = replace(quote, objections=discretion_of(self.console.session).refusals(quote.objections))
        lines = [" › ".join(self.console.name("province", key) for key in order.path[-6:])]
        if route := self.routes.get(order.path[-1]):
            lines.append(words("march-steps", steps=route.steps, allowed=route.steps + route.steps_left))
        if quote.ok:
            taken = tuple(game.province_name(fact.province) for fact in quote.facts if isinstance(fact, Captured))
            lines += [words("march-takes", provinces=taken)] if taken else []
            lines += (
                [words("march-battle")] if game.enemies_in(order.path[-1], game.units[self.units[0]].faction) else []
            )
            payers = {self._payer_of(fact): None for fact in quote.facts if isinstance(fact, Bought)}
            lines.append(coins(self.console, quote.cost, quote.payout))
            lines += [words("march-fare", payers=tuple(payers))] if payers else []
            lines += map(words.say, overdrafts.warnings(self.console.session.state, quote))
        lines += [words.say(refusal.why) for refusal in quote.refusals[:2]]
        return (self.province, *order.path), "\n".join(filter(None, lines)), quote.ok

    def _payer_of(self, fare: Bought) -> str:
        by, account = self.console.name("senator", fare.by), self.console.name("payer", fare.source)
        return account if fare.by in (None, fare.source) else self.ui.words("march-for", by=by, account=account)
