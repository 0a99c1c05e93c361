"""The map as it stands, on which the host may paint by hand."""

from senate.desktop.console import Console, View
from senate.desktop.forum.map_panel import MapPanel
from senate.desktop.kit.layouts import column
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import Picker
from senate.forum.orders import Paint
from senate.forum.world import World

NEUTRAL, WASTELAND = "/neutral", "/wasteland"


class MapPage(View[World]):
    def __init__(self, console: Console[World]) -> None:
        super().__init__(console)
        self.paint_as = Picker()
        self.paint_as.setMinimumWidth(220)
        self.panel = MapPanel(self.ui, "forum-paint-hint", self.paint_as)
        self.paint_as.activated.connect(lambda: self.panel.brush.setChecked(True))
        self.panel.map.brushed.connect(self._paint)
        self.setLayout(column(self.panel, margins=(12, 8, 12, 6)))

    def refresh(self) -> None:
        words = self.ui.words
        blanks = {NEUTRAL: words("forum-legend-neutral"), WASTELAND: words("forum-legend-wasteland")}
        realms = in_alphabetical_order({state: realm.name for state, realm in self.state.living.items()})
        self.paint_as.set_options(realms | blanks)
        if self.paint_as.value() is None:
            self.paint_as.setCurrentIndex(0)
        self.panel.map.show_game(self.state)

    def jump(self, kind: str, key: str) -> None:
        cells = self.state.cells_of(key)
        self.panel.map.choose(cells)
        self.panel.map.show_places(cells)

    def _paint(self, cells: list[str]) -> None:
        choice, world = self.paint_as.value(), self.state
        now = {cell: world.owners.get(cell, WASTELAND if cell in world.wasteland else NEUTRAL) for cell in cells}
        self.panel.map.choose(())
        if changed := tuple(cell for cell in cells if now[cell] != choice):
            self.console.run(Paint(changed, choice if choice in world.realms else None, waste=choice == WASTELAND))
