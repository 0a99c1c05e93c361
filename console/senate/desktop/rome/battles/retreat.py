"""Leaving a battle: the legal retreats light up on a map, and a click elsewhere offers the override."""

from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.battles.choices import Choices
from senate.desktop.rome.map.picture import RomeMap
from senate.rome.battle.retreat import Retreat, obstacles, retreats_owed
from senate.rome.rulebook import Batch
from senate.rome.state import Battle, Game


class RetreatPanel(QWidget):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__()
        self._console, ui = console, console.ui
        self._battle: Battle | None = None
        self._staying: set[str] = set()
        """Left out of the next retreat, to go elsewhere."""
        self._going: list[str] = []
        self.prompt, self.hint = plain_label(role="strong", wrap=True), ElidedLabel("muted")
        self.units, self.refuges = Choices(ui, "chip"), Choices(ui, "primary", checkable=False)
        self.map = RomeMap(ui)
        self.map.setMinimumHeight(170)
        elsewhere = ui.tool("dots-horizontal", "battles-elsewhere", self._open_form)
        self.units.picked.connect(self._toggle)
        self.refuges.picked.connect(self._retreat)
        self.map.clicked.connect(self._retreat)
        self.map.hovered.connect(self._explain)
        parts = (self.prompt, self.units, row((self.refuges, 1), elsewhere), (self.map, 1), self.hint)
        self.setLayout(column(*parts, spacing=5))

    def show_battle(self, battle: Battle) -> None:
        console, game, first = self._console, self._console.state, self._battle is None
        self._battle, owed = battle, retreats_owed(game, battle)
        if not set(owed) - self._staying:
            self._staying = set()
        self._going = [unit for unit in owed if unit not in self._staying]
        neighbours = game.atlas.neighbours[battle.province]
        open_to_all = [way for way in neighbours if all(way in owed[unit] for unit in self._going)]
        wording = "battles-retreat" if battle.winner else "battles-withdraw"
        self.prompt.setText(console.ui.words(wording, units=tuple(self._going), count=len(self._going)))
        self.units.offer({unit: unit for unit in owed}, self._going)
        self.units.setVisible(len(owed) > 1)
        self.refuges.offer({way: console.name("province", way) for way in open_to_all})
        self.map.show_game(game, selected=self._going)
        self.map.light(open_to_all, battle.province)
        if first:
            self.map.show_places([battle.province, *neighbours], margin=0)
        self._explain(self.map.under_pointer)

    def _toggle(self, unit: str) -> None:
        self._staying ^= {unit}
        if self._battle:
            self.show_battle(self._battle)

    def _explain(self, province: str) -> None:
        ui, game = self._console.ui, self._console.state
        going = [unit for unit in self._going if unit in game.units] if self._is_away(province) else []
        refusal = next((refusal for unit in going for refusal in obstacles(game, unit, province)), None)
        self.hint.setText(ui.say(refusal.why if refusal else "battles-retreat-hint"))

    def _retreat(self, province: str) -> None:
        if self._is_away(province) and self._going:
            orders = tuple(Retreat(unit, province) for unit in self._going)
            self._console.run(orders[0] if len(orders) == 1 else Batch(orders))

    def _is_away(self, province: str) -> bool:
        return bool(province) and self._battle is not None and province != self._battle.province

    def _open_form(self) -> None:
        self._console.open_form(Retreat, unit=next(iter(self._going), None))
