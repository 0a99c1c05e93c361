"""The inputs for any order of any game, made from its fields."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.editors import FieldEditor, Options
from senate.desktop.kit.field_titles import field_title
from senate.desktop.kit.layouts import Flow, card, clear, column, form_layout, row, scroll_to
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Wording
from senate.kernel.fields import Field, fields_of
from senate.kernel.phrases import BadInput, Phrase, bad_input, phrase
from senate.kernel.records import Order, tag_of
from senate.kernel.rulebook import Decision
from senate.reports import narration


class Incomplete(BadInput):
    """A form still lacks a value. Not a mistake, so it isn't shown as one."""


class OrderFields(View[Any]):
    """The inputs alone. `order` raises `BadInput` until they make one."""

    changed = Signal()

    def __init__(
        self, console: Console[Any], kind: type[Order], hidden: Collection[str] = (), options: Options | None = None
    ) -> None:
        """`options` offers other things to choose from than today's, as for an old entry."""
        super().__init__(console)
        self.kind, options = kind, options or console.options
        self.editors: dict[str, FieldEditor | NestedOrders] = {}
        self._kept: dict[str, Any] = {}
        self._initial: dict[str, Any] = {}
        form = form_layout(self)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for field in fields_of(kind):
            if field.attribute in (*hidden, "override") or field.shape == "other":
                continue
            editor: FieldEditor | NestedOrders
            if field.shape == "order":
                editor = NestedOrders(console, field, options)
                form.addRow(editor)
            else:
                editor = FieldEditor(self.ui, field, options)
                form.addRow(self.ui.label(self._title(field), "" if field.required else "muted"), editor)
            editor.changed.connect(self.changed)
            self.editors[field.attribute] = editor

    def refresh(self) -> None:
        for editor in self.editors.values():
            editor.refresh()

    def fill(self, values: Mapping[str, Any]) -> None:
        """For an edit by hand, optional values show what stands now, and only those that the user changes are sent."""
        self.refresh()
        self._initial = dict(values) if self.kind.by_hand else {}
        self._kept = {attribute: value for attribute, value in values.items() if attribute not in self.editors}
        for field in fields_of(self.kind):
            if field.attribute in self.editors:
                self.editors[field.attribute].set_value(values.get(field.attribute, field.default))

    def entered(self) -> dict[str, Any]:
        """What has been filled in so far, as `fill` takes it."""
        editors = (editor for editor in self.editors.values() if isinstance(editor, FieldEditor))
        values = {editor.field.attribute: editor.entered() for editor in editors}
        return {name: value for name, value in values.items() if value not in (None, "", ())}

    def draft(self) -> dict[str, Any]:
        """Everything typed or chosen, valid or not, as plain data."""
        return {attribute: editor.draft() for attribute, editor in self.editors.items()}

    def restore(self, draft: Mapping[str, Any]) -> None:
        """Puts a draft back over what `fill` or `load` gave."""
        for attribute, editor in self.editors.items():
            if attribute in draft:
                editor.restore(draft[attribute])

    def load(self, order: Order) -> None:
        self.fill({field.attribute: getattr(order, field.attribute) for field in fields_of(self.kind)})
        self._initial = {}

    def order(self) -> Order:
        values = dict(self._kept)
        for attribute, editor in self.editors.items():
            field, value = editor.field, editor.value()
            if isinstance(editor, FieldEditor) and (stray := editor.unrecognised().strip()):
                raise bad_input("form-unrecognised", field=self._title(field), word=stray)
            if value is None and field.required:
                raise Incomplete(phrase("form-incomplete", field=self._title(field)))
            if value is not None and (field.required or value != self._initial.get(attribute)):
                values[attribute] = value
        if self.kind.by_hand and values and not self._kept and self._is_untouched():
            raise Incomplete(phrase("form-unchanged"))
        return self.kind(**values)

    def quote(self) -> Decision | BadInput:
        try:
            return self.console.quote(self.order())
        except BadInput as error:
            return error

    def _is_untouched(self) -> bool:
        shown = [editor.value() for editor in self.editors.values()]
        return len(self._initial) == len(shown) and shown == [self._initial.get(name) for name in self.editors]

    def _title(self, field: Field) -> Phrase:
        return field_title(tag_of(self.kind), field.key, self.ui.words)


class _ItemDraft(msgspec.Struct, frozen=True):
    kind: str
    fields: dict[str, Any]


class NestedOrders(QWidget):
    """The items of a batch."""

    changed = Signal()

    def __init__(self, console: Console[Any], field: Field, options: Options) -> None:
        super().__init__()
        self.field, self._console, self._options = field, console, options
        self._items: list[OrderFields] = []
        self._cards, self._adder = column(), Picker()
        self._adder.activated.connect(self._add_chosen)
        self._heading, self._usual = column(), Flow(4)
        self.setLayout(column(self._heading, self._cards, self._usual, self._adder))
        console.ui.live(self, self.refresh)

    def refresh(self) -> None:
        self._adder.setPlaceholderText(self._console.ui.words("form-add"))
        self._adder.set_options({kind: self._console.ui.say(self._title(kind)) for kind in self.field.choices.values()})

    def offer(self, title: Wording, usual: Mapping[str, type[Order]]) -> None:
        """Adds a title, and a button for each of the usual orders, by the key of its caption."""
        ui = self._console.ui
        self._heading.addWidget(ui.label(title, "muted"))
        for wording, kind in usual.items():
            self._usual.addWidget(ui.button(wording, partial(self._begin, kind), "plus"))

    def value(self) -> tuple[Order, ...] | None:
        return tuple(item.order() for item in self._items) or None

    def set_value(self, orders: tuple[Order, ...] | None) -> None:
        clear(self._cards)
        self._items = []
        for order in orders or ():
            self._add(type(order)).load(order)

    def draft(self) -> list[dict[str, Any]]:
        return [{"kind": tag_of(item.kind), "fields": item.draft()} for item in self._items]

    def restore(self, draft: Any) -> None:
        try:
            items = msgspec.convert(draft, list[_ItemDraft])
        except msgspec.ValidationError:
            return
        self.set_value(None)
        for item in items:
            if kind := self.field.choices.get(item.kind):
                self._add(kind).restore(item.fields)
        self.changed.emit()

    def _title(self, kind: type[Order]) -> Phrase:
        return narration.order_title(self._console.session.rulebook, kind)

    def _add_chosen(self) -> None:
        self._begin(self._adder.value())
        self._adder.set_value(None)

    def _begin(self, kind: type[Order]) -> None:
        item = self._add(kind)
        if first := next(iter(item.editors.values()), None):
            first.setFocus()
        self.changed.emit()
        scroll_to(item.parentWidget() or item)

    def _add(self, kind: type[Order]) -> OrderFields:
        ui, item = self._console.ui, OrderFields(self._console, kind, options=self._options)
        item.changed.connect(self.changed)
        remove = ui.tool("close", "form-remove")
        frame = card(row(ui.label(self._title(kind), "strong"), None, remove), item)
        remove.clicked.connect(partial(self._remove, item, frame))
        self._cards.addWidget(frame)
        self._items.append(item)
        return item

    def _remove(self, item: OrderFields, frame: QWidget) -> None:
        self._items.remove(item)
        frame.hide()
        frame.deleteLater()
        self.changed.emit()
