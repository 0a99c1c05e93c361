"""One player's end of the board on screen: his name, men and clock, and whether he is the computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from senate.checkers_engine.search import STYLES, Strength
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.ui import Handler, Ui, plain_label, show_text


class Seat(QFrame):
    def __init__(self, ui: Ui, resign: Handler, hand_to: Callable[[Strength | None], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._ui, self._menu = ui, QMenu(self)
        self.name, self.men, self.clock = ElidedLabel("heading"), plain_label(role="muted"), plain_label(role="figure")
        self.computer = plain_label(role="muted")
        self.resign = ui.button("board-resign", resign, "flag-outline", "flat")
        self.choose = ui.tool("robot-outline", "board-player", self._offer_players)
        self.players = {strength: self._menu.addAction("") for strength in (None, *STYLES)}
        for strength, action in self.players.items():
            action.setCheckable(True)
            action.triggered.connect(partial(lambda chosen, *_: hand_to(chosen), strength))
        heading, foot = row((self.name, 1), self.choose), row(self.clock, None, self.resign)
        self.setLayout(column(heading, self.men, self.computer, foot, spacing=0, margins=10))

    def show_player(self, chosen: Strength | None) -> None:
        for strength, action in self.players.items():
            action.setText(self._ui.words("board-player-is", strength=strength or "person"))
            action.setChecked(strength == chosen)
        show_text(self.computer, self.players[chosen].text() if chosen else "")
        self.choose.setIcon(self._ui.icon("robot", "accent") if chosen else self._ui.icon("robot-outline"))

    def _offer_players(self) -> None:
        self._menu.popup(self.choose.mapToGlobal(self.choose.rect().bottomLeft()))
