"""A province: what it has, and what can be bought there."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from senate.desk.basket import Line
from senate.desktop.console import Console
from senate.desktop.kit.layouts import Flow, column
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.buying import SaleButton
from senate.desktop.rome.map.overlays import ICONS
from senate.kernel.phrases import Phrase, phrase
from senate.rome import plunder
from senate.rome.building import STRUCTURES
from senate.rome.edits import SetBorder, SetProvince
from senate.rome.levy import Muster, levy_item
from senate.rome.settings import Item
from senate.rome.state import Game
from senate.rome.supply import near_provinces


class ProvincePanel(QWidget):
    stack_wanted = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__()
        self._console, ui = console, console.ui
        self.province = ""
        self.title, self.facts = plain_label(role="title", wrap=True), plain_label(wrap=True)
        self.battle = ui.button(
            "inspector-to-battle", lambda: console.jump("battle", self.province), "sword-cross", "primary"
        )
        self.stack = ui.button("inspector-stack", self.stack_wanted.emit, "shield-outline", "row")
        self.note = ui.label("sale-note", "muted", wrap=True)
        self.builds = {what: SaleButton(console, f"build-{what}", ICONS[what]) for what in STRUCTURES}
        self.levy = SaleButton(console, "raise", ICONS["legion"])
        edits = Flow(2)
        edits.addWidget(ui.button("inspector-edit", self._edit, "pencil-outline", "flat"))
        edits.addWidget(ui.button("inspector-border", self._edit_border, "vector-polyline", "flat"))
        edits.addWidget(ui.button("order-muster", self._muster, "map-marker-plus-outline", "flat"))
        purchases = column(*self.builds.values(), self.levy, self.note, spacing=4)
        self.setLayout(column(self.title, self.facts, self.battle, self.stack, 2, purchases, edits, None))
        self.setFocusProxy(self.builds[STRUCTURES[0]])

    def show_province(self, province: str) -> None:
        game = self._console.state
        self.province = province
        self.title.setText(self._console.name("province", province))
        self.facts.setText("\n".join(map(self._console.ui.say, _facts(game, province))))
        self.battle.setVisible(province in game.battles)
        self.stack.setVisible(province in game.garrisons)
        for what, button in self.builds.items():
            button.offer(f"inspector-build-{what}", Line(what, province), [Item(what)])
        item = levy_item(game, province)
        self.levy.offer(f"inspector-{item}", Line("legion", province), [item])

    def _edit(self) -> None:
        land = self._console.state.provinces[self.province]
        shown = ("owner", "home", "level", "road", "fort", "producing", "built", "raised", "bounty_paid")
        self._console.open_form(
            SetProvince,
            province=self.province,
            name=self._console.ui.say(self._console.state.province_name(self.province)),
            goods=land.goods and self._console.ui.say(land.goods),
            captured_in=land.capture.cycle if land.capture else 0,
            **{field: getattr(land, field) for field in shown},
        )

    def _edit_border(self) -> None:
        self._console.open_form(SetBorder, province=self.province)

    def _muster(self) -> None:
        self._console.open_form(
            Muster, province=self.province, faction=self._console.state.provinces[self.province].owner
        )


def _facts(game: Game, province: str) -> list[Phrase]:
    land = game.provinces[province]
    owner = game.factions[land.owner].name if land.owner else phrase("inspector-nobody")
    near = province in near_provinces(game, game.rome)
    lines = [
        phrase("inspector-owner", owner=owner, home=land.home),
        phrase("inspector-structures", level=land.level, road=land.road, fort=land.fort),
        phrase("inspector-supply", price=game.prices[Item.SUPPLY if near else Item.SUPPLY_FAR], near=near),
    ]
    if land.goods or not land.producing:
        lines.insert(2, phrase("inspector-goods", goods=land.goods or "—", producing=land.producing))
    if land.governor:
        lines.insert(1, phrase("roster-governor", senator=game.account_names[land.governor]))
    if land.capture:
        lines.append(phrase("inspector-captured", cycle=land.capture.cycle, loot=plunder.loot(game, province)))
    return lines
