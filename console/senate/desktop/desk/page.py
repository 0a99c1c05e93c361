"""The economics desk: questions and the planner on the left, the till on the right."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from senate.desk.basket import Basket
from senate.desktop.console import Console, View
from senate.desktop.desk.ask import AskPanel
from senate.desktop.desk.planner import PlannerPanel
from senate.desktop.desk.till import TillPanel
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import row
from senate.rome.state import Game


class DeskPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.ask, self.planner, self.till = AskPanel(console), PlannerPanel(console), TillPanel(console)
        self.tabs = self.ui.tabs(("desk-tab-ask", self.ask), ("desk-tab-planner", self.planner))
        self.ask.to_till.connect(self.till.add)
        self.ask.sell_now.connect(self.till.sell_now)
        self.till.sold.connect(self._next_player)
        console.jumped.connect(self.jump)
        shortcut(self, "F2", lambda: self._turn_to(self.ask))
        shortcut(self, "F3", lambda: self._turn_to(self.planner))
        shortcut(self, "F4", lambda: (self.till if self.till.basket.payer else self.till.payer).setFocus())
        shortcut(self, "F7", self.till.parked_button.showMenu)
        shortcut(self, "F8", self.till.park_button.click)
        shortcut(self, "F9", self.till.take)
        self.setLayout(row((self.tabs, 1), self.till, spacing=14, margins=(14, 6, 14, 10)))
        self.setFocusProxy(self.ask)

    def jump(self, kind: str, key: str) -> None:
        if kind == "payer":
            self.till.add(Basket(key))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.tabs.currentWidget().setFocus()

    def _turn_to(self, panel: QWidget) -> None:
        self.tabs.setCurrentWidget(panel)
        panel.setFocus()
        self.ask.prompt.selectAll()

    def _next_player(self) -> None:
        self._turn_to(self.tabs.currentWidget())
