"""The economics desk: questions and the planner on the left, the till on the right."""

from functools import partial

import msgspec
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from senate.desk.basket import Basket, Line
from senate.desktop.console import Console, View
from senate.desktop.desk.ask import AskPanel
from senate.desktop.desk.planner import PlannerPanel
from senate.desktop.desk.till import TillPanel
from senate.desktop.kit.layouts import row
from senate.desktop.kit.ui import Handler
from senate.desktop.tabbed import Tab, TabbedPage
from senate.kernel.names import Name
from senate.rome.state import Game
from senate.rome.supply import payable

NEED_THE_BASKET_IN_SIGHT = ("F8", "F9")
"""Pressed on another page, these only show the basket."""


class Enquiries(TabbedPage[Game]):
    margins = 0
    ask = Tab("desk-tab-ask", AskPanel)
    planner = Tab("desk-tab-planner", PlannerPanel)


class DeskPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self._enquiries = Enquiries(console)
        self.tabs, self.ask, self.till = self._enquiries.tabs, self._enquiries.ask, TillPanel(console)
        self.ask.to_till.connect(self.till.add)
        self.ask.sell_now.connect(self.till.sell_now)
        self.till.sold.connect(self._next_player)
        self._was_led_here = False
        """By a button on another page, to which the sale then returns."""
        self._keys: dict[str, Handler] = {
            "F2": partial(self._turn_to, self.ask),
            "F3": lambda: self._turn_to(self.planner),
            **self.till.keys(),
        }
        self.setLayout(row((self._enquiries, 3), (self.till, 2), spacing=14, margins=(14, 6, 14, 10)))
        self.setFocusProxy(self.ask)

    @property
    def planner(self) -> PlannerPanel:
        return self._enquiries.planner

    def jump(self, kind: str, key: str) -> None:
        if kind == "payer":
            self.till.add(Basket(key))
        elif kind == "unpaid":
            self._sell(Line("supply", units=payable(self.state)))
        elif kind == "sale" and key:
            self._sell(msgspec.json.decode(key, type=Line))
        elif kind == "sale" or (kind == "key-afar" and key in NEED_THE_BASKET_IN_SIGHT):
            self.till.begin()
        else:
            self._keys[key]()

    def hideEvent(self, event: QHideEvent) -> None:
        self._was_led_here = False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.tabs.currentWidget().setFocus()

    def _turn_to(self, panel: QWidget) -> None:
        self.tabs.setCurrentWidget(panel)
        panel.setFocus()
        self.ask.prompt.selectAll()

    def _sell(self, line: Line) -> None:
        """Somebody else's basket is parked first, or he would pay for this too."""
        if self.till.basket.payer is None or not self.till.basket.lines or self.till.set_aside():
            self._was_led_here = True
            self.till.add(Basket(lines=(line,)))

    def _next_player(self) -> None:
        self._turn_to(self.tabs.currentWidget())
        if self._was_led_here:
            self.ui.notify(Name(self.till.outcome.text()), tone="good", key="till")
            self.console.jump("back")
