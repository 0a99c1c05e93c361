from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column
from senate.desktop.rome.map.picture import RomeMap
from senate.rome.state import Game


class MapPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.map = RomeMap(self.ui)
        self.setLayout(column(self.map))

    def refresh(self) -> None:
        self.map.show_game(self.state)
