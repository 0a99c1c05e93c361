"""The panel in which order forms open. Each form keeps what was typed until it is carried out."""

from functools import partial
from typing import Any

import msgspec
from PySide6.QtWidgets import QFrame, QStackedWidget

from senate.desktop.console import Console
from senate.desktop.forms import OrderForm
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import plain_label
from senate.kernel.records import Order, tag_of
from senate.reports.logbook import order_titles

WIDTH = 350


class _Draft(msgspec.Struct, frozen=True):
    given: dict[str, Any]
    fields: dict[str, Any]


class Drawer(QFrame):
    def __init__(self, console: Console[Any]) -> None:
        super().__init__()
        self._console, ui = console, console.ui
        self.forms: dict[type[Order], OrderForm] = {}
        self._given: dict[type[Order], dict[str, Any]] = {}
        self.orders, self._stack = Picker(), QStackedWidget()
        self.orders.activated.connect(lambda: self.open(self.orders.value(), {}))
        self._title = plain_label(role="heading", wrap=True)
        heading = row((self._title if console.post else self.orders, 1), ui.tool("close", "notice-close", self.hide))
        self.setLayout(column(heading, (self._stack, 1), margins=12))
        self.setProperty("role", "side")
        self.setFixedWidth(WIDTH)
        shortcut(self, "Escape", self.hide, local=True)
        ui.live(self, self._word)
        console.passed_on.connect(self._clear_for)

    def open(self, kind: type[Order], values: dict[str, Any]) -> None:
        if kind not in self.forms:
            form = self.forms[kind] = OrderForm(self._console, kind)
            form.done.connect(partial(self._finish, kind))
            self._stack.addWidget(form)
            self._fill(kind, values)
            form.fields.changed.connect(partial(self._keep, kind))
        elif values and values != self._given.get(kind):
            self._fill(kind, values)
        form = self.forms[kind]
        self.orders.set_value(kind)
        self._title.setText(self.orders.currentText())
        self._stack.setCurrentWidget(form)
        self.show()
        self.raise_()
        # What was typed at another time is not what this click asked to see.
        if form.cover and (values or not form.fields.entered()):
            form.cover.reveal()
        empty = (editor for name, editor in form.fields.editors.items() if name not in values and editor.isVisible())
        next(empty, form.button).setFocus()

    def _fill(self, kind: type[Order], values: dict[str, Any]) -> None:
        """A draft comes back over the very values that it was typed over, or if none are asked for."""
        fields = self.forms[kind].fields
        kept = self._console.notepad.recall(_draft_name(kind), _Draft)
        self._given[kind] = values
        # Release 0.1 kept the bare values, under another name.
        bare = self._console.notepad.recall(f"order/{tag_of(kind)}", dict[str, Any])
        self._console.notepad.keep(f"order/{tag_of(kind)}", None)
        fields.fill(values or bare or {})
        if kept and (kept.given == _plain(values) or not (values or kind.by_hand)):
            fields.restore(kept.fields)
        self._keep(kind)

    def _keep(self, kind: type[Order]) -> None:
        draft = _Draft(_plain(self._given.get(kind, {})), self.forms[kind].fields.draft())
        self._console.notepad.keep(_draft_name(kind), draft)

    def _clear_for(self, order: Order) -> None:
        if type(order) in self.forms:
            self._finish(type(order))

    def _finish(self, kind: type[Order], _entry: object = None) -> None:
        self._given.pop(kind, None)
        self.forms[kind].fields.fill({})
        self._console.notepad.keep(_draft_name(kind), None)
        if self.orders.value() is kind:
            self.hide()

    def _word(self) -> None:
        self.orders.set_options(order_titles(self._console.session.rulebook, self._console.ui.words))
        self._title.setText(self.orders.currentText())


def _draft_name(kind: type[Order]) -> str:
    return f"draft/{tag_of(kind)}"


def _plain(values: dict[str, Any]) -> dict[str, Any]:
    """As they would come back from the notepad's file."""
    return msgspec.json.decode(msgspec.json.encode(values), type=dict[str, Any])
