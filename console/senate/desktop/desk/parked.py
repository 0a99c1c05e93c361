"""The button that lists the parked baskets."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QMenu

from senate.desk.basket import Basket, basket_title
from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import caption
from senate.rome.state import Game
from senate.staff.shelf import PARKED_TOPIC, parked


class ParkedBaskets(View[Game]):
    topics = (PARKED_TOPIC,)
    chosen = Signal(object)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.button, self.menu = self.ui.button("desk-till-parked", icon="tray-full"), QMenu(self)
        self.button.setMenu(self.menu)
        self.setLayout(row(self.button))

    def refresh(self) -> None:
        waiting = parked(self.console.session)
        self.menu.clear()
        for each in waiting:
            action = self.menu.addAction(caption(self.ui.say(basket_title(self.state, each.basket))))
            action.triggered.connect(partial(self._choose, each.basket))
        self.button.setText(self.ui.words("desk-till-parked-count", count=len(waiting)))
        self.ui.enable(self.button, bool(waiting), "why-none-parked")

    def _choose(self, basket: Basket) -> None:
        """Once the menu is done with its action, which resuming deletes."""
        QTimer.singleShot(0, self, partial(self.chosen.emit, basket))
