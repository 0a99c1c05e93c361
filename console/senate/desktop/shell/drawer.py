"""The panel in which order forms open. Each form keeps what was typed until it is carried out."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QStackedWidget

from senate.desktop.console import Console
from senate.desktop.forms import OrderForm
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.kernel.records import Order, tag_of
from senate.reports.narration import order_title

WIDTH = 350


class Drawer(QFrame):
    def __init__(self, console: Console[Any]) -> None:
        super().__init__()
        self._console, ui = console, console.ui
        self.forms: dict[type[Order], OrderForm] = {}
        self._given: dict[type[Order], dict[str, Any]] = {}
        self.orders, self._stack = Picker(), QStackedWidget()
        self.orders.activated.connect(lambda: self.open(self.orders.value(), {}))
        heading = row((self.orders, 1), ui.tool("close", "notice-close", self.hide))
        self.setLayout(column(heading, (self._stack, 1), margins=12))
        self.setProperty("role", "side")
        self.setFixedWidth(WIDTH)
        shortcut(self, "Escape", self.hide, local=True)
        ui.live(self, self._word)

    def open(self, kind: type[Order], values: dict[str, Any]) -> None:
        if kind not in self.forms:
            form = self.forms[kind] = OrderForm(self._console, kind)
            form.done.connect(partial(self._finish, kind))
            self._stack.addWidget(form)
            notepad, name = self._console.notepad, f"order/{tag_of(kind)}"
            if not kind.by_hand:
                form.fields.fill(notepad.recall(name, dict[str, Any]) or {})
                form.fields.changed.connect(lambda: notepad.keep(name, form.fields.entered()))
        fields = self.forms[kind].fields
        if values and values != self._given.get(kind):
            self._given[kind] = values
            fields.fill(values)
        self.orders.set_value(kind)
        self._stack.setCurrentWidget(self.forms[kind])
        self.show()
        self.raise_()
        empty = (editor for name, editor in fields.editors.items() if name not in values)
        next(empty, self.forms[kind].button).setFocus()

    def _finish(self, kind: type[Order], _entry: object) -> None:
        self._given.pop(kind, None)
        self.forms[kind].fields.fill({})
        if self.orders.value() is kind:
            self.hide()

    def _word(self) -> None:
        rulebook, ui = self._console.session.rulebook, self._console.ui
        self.orders.set_options({kind: ui.say(order_title(rulebook, kind)) for kind in rulebook.orders})
