"""Corrects one of a post's orders, or adds one. It changes the queue, not the log."""

from itertools import pairwise
from typing import Any

from msgspec.structs import asdict, replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from senate.desktop.forum.host import Host
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import clear, column, row, scrolling
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import plain_label, set_role
from senate.desktop.order_fields import Incomplete, OrderFields
from senate.forum.orders import Expand, Found, Posted, Roll
from senate.forum.threads.review import Item
from senate.kernel.phrases import BadInput
from senate.kernel.records import Order
from senate.reports import narration
from senate.reports.options import options

MOST_LINES = 6


class OrderEditor(QFrame):
    closed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, ui = host, host.ui
        self._item: Item | None = None
        self._place = 0
        self.fields: OrderFields | None = None
        self._text, self.kind, self._form = QPlainTextEdit(readOnly=True, tabChangesFocus=True), Picker(), column()
        self._text.setFixedHeight(84)
        self.outcome = plain_label(wrap=True)
        self.save = ui.button("forum-save-order", self._save, "check", "primary")
        self._remove = ui.button("form-remove", lambda: self._store([]), "delete-outline")
        buttons = row(self.save, self._remove, None, ui.button("forum-cancel", self.closed.emit, role="flat"))
        body = scrolling(column(self._form, self.outcome, None))
        self.setLayout(column(self._text, self.kind, (body, 1), buttons, margins=10))
        self.setProperty("role", "card")
        self.kind.activated.connect(lambda: self._build(self.kind.value(), {}))
        shortcut(self, "Escape", self.closed.emit, local=True)
        shortcut(self, "Ctrl+Return", self.save.click, local=True)
        ui.live(self, self._word)

    def open(self, item: Item, place: int) -> None:
        self._item, self._place = item, place
        reading = item.reading
        self._text.setPlainText(reading.post.text)
        self._remove.setVisible(place < len(reading.orders))
        if place < len(reading.orders):
            self._build(type(reading.orders[place]), asdict(reading.orders[place]))
        else:
            self._build(*((Expand, {}) if reading.state else (Found, reading.draft)))
        self.kind.setFocus()

    def _word(self) -> None:
        rulebook, ui = self._host.inbox.rulebook, self._host.ui
        kinds = (kind for kind in rulebook.orders if issubclass(kind, Posted) and kind is not Roll)
        self.kind.set_options({kind: ui.say(narration.order_title(rulebook, kind)) for kind in kinds})
        self._quote()

    def _build(self, kind: type[Order], values: dict[str, Any]) -> None:
        assert self._item
        host, state = self._host, self._item.reading.state
        known = {"state": state} if state and "state" in kind.__struct_fields__ else {}
        clear(self._form)
        self.kind.set_value(kind)
        self.fields = OrderFields(
            host.console,
            kind,
            hidden=("post", *known, *(["dice"] if host.inbox.rulebook.policies.scorer else [])),
            options=lambda thing: options(host.inbox.rulebook, host.review.world, thing, host.ui.words),
        )
        self.fields.fill(values | known)
        self.fields.changed.connect(self._quote)
        self._form.addWidget(self.fields)
        # A form made later would come after the buttons in the Tab order.
        inputs = map(_focus_target, self.fields.editors.values())
        for before, after in pairwise((self.kind, *inputs, self.save)):
            self.setTabOrder(before, after)
        self._quote()

    def _quote(self) -> None:
        """Judged where it stands in the turn: after the orders before it."""
        if self.fields is None or self._item is None:
            return
        host, words = self._host, self._host.ui.words
        steps = self._item.steps[self._place :]
        world = (steps[0].before if steps else None) or host.review.world
        try:
            decision = host.inbox.quote(world, replace(self.fields.order(), post=self._item.reading.post.number))
        except BadInput as problem:
            lines = [host.ui.explain(problem)]
            role, usable = "muted" if isinstance(problem, Incomplete) else "bad", False
        else:
            lines = narration.answer(host.inbox.rulebook, host.review.world, decision, words)
            role, usable = "muted" if decision.ok else "bad", True
        self.outcome.setText("\n".join(lines[:MOST_LINES]))
        set_role(self.outcome, role)
        self.save.setEnabled(usable)

    def _save(self) -> None:
        if self.fields and (order := self._host.console.attempt(self.fields.order)):
            self._store([order])

    def _store(self, instead: list[Order]) -> None:
        assert self._item
        orders = self._item.reading.orders
        self._host.set_orders(self._item, [*orders[: self._place], *instead, *orders[self._place + 1 :]])
        self.closed.emit()


def _focus_target(widget: QWidget) -> QWidget:
    proxy = widget.focusProxy()
    return _focus_target(proxy) if proxy else widget
