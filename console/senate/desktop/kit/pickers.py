"""Choosing among things whose list may change under the user's hands."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QSpinBox, QWidget

from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import Flow, clear, column
from senate.desktop.kit.ui import Ui, caption, describe
from senate.kernel.names import fold

LONGEST_CHIP = 150


class Picker(QComboBox):
    """One of some options, by key. If `typed`, a few letters of it are enough."""

    changed = Signal()
    left = Signal()
    """The focus has moved on, with an option chosen."""

    def __init__(self, *, typed: bool = False) -> None:
        super().__init__()
        self.options: Mapping[Any, str] = {}
        self._keys: list[Any] = []
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setEditable(typed)
        if typed and (completer := self.completer()):
            self.setInsertPolicy(self.InsertPolicy.NoInsert)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            self.editTextChanged.connect(self.changed)
        self.currentIndexChanged.connect(self.changed)

    def set_options(self, options: Mapping[Any, str]) -> None:
        """Keeps the choice, or what is half typed."""
        if list(options.items()) == list(self.options.items()):
            return
        chosen, typed = self.value(), self.currentText()
        half_typed = self.isEditable() and typed != self.options.get(chosen)
        self.options, self._keys = dict(options), list(options)
        blocked = self.blockSignals(True)
        self.clear()
        self.addItems(list(options.values()))
        self.set_value(chosen)
        if half_typed:
            self.setEditText(typed)
            if chosen is not None and self.value() != chosen:
                self.set_value(chosen)
        self.blockSignals(blocked)

    def value(self) -> Any:
        """`None` until the text means exactly one option."""
        position, typed = self.currentIndex(), fold(self.currentText())
        if position >= 0 and typed == fold(self.itemText(position)):
            return self._keys[position]
        exact = [key for key, text in self.options.items() if typed in (fold(text), fold(str(key)))]
        found = exact or [key for key, text in self.options.items() if typed in fold(text)]
        return found[0] if typed and len(found) == 1 else None

    def set_value(self, key: Any) -> None:
        self.setCurrentIndex(self._keys.index(key) if key in self.options else -1)
        if edit := self.lineEdit():
            edit.setText(self.options.get(key, ""))
            edit.setCursorPosition(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason and (key := self.value()) is not None:
            self.set_value(key)
            self.left.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change a choice that happens to pass under the pointer."""
        event.ignore()


class NumberBox(QSpinBox):
    def __init__(self, low: int = 0, high: int = 999_999) -> None:
        super().__init__()
        self.setRange(low, high)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class ManyPicker(QWidget):
    """Several options, in the order in which they were added."""

    changed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._chosen: list[Any] = []
        self._chips = Flow(4)
        self.picker = Picker(typed=True)
        self.picker.activated.connect(self._add)
        self.picker.left.connect(self._add)
        if edit := self.picker.lineEdit():
            edit.returnPressed.connect(self._add)
            ui.live(self, lambda: edit.setPlaceholderText(ui.words("form-add")))
        self.setLayout(column(self._chips, self.picker, spacing=4))
        self.setFocusProxy(self.picker)

    def set_options(self, options: Mapping[Any, str]) -> None:
        if options != self.picker.options:
            self.picker.set_options(options)
            self._show_chips()

    def value(self) -> tuple[Any, ...]:
        return tuple(self._chosen)

    def set_value(self, keys: Sequence[Any] | None) -> None:
        self._chosen = list(keys or ())
        self._show_chips()
        self.changed.emit()

    def _add(self) -> None:
        if (key := self.picker.value()) is not None:
            keys = [key]
        else:
            # Several ids typed at once, such as "I, II".
            ids = {fold(str(key)): key for key in self.picker.options}
            keys = [ids.get(word) for word in fold(self.picker.currentText()).replace(",", " ").split()]
        if keys and None not in keys:
            self.picker.set_value(None)
            self.set_value([*self._chosen, *keys])

    def _drop(self, position: int) -> None:
        self.picker.setFocus()
        self.set_value(self._chosen[:position] + self._chosen[position + 1 :])

    def _show_chips(self) -> None:
        clear(self._chips)
        for position, key in enumerate(self._chosen):
            text = self.picker.options.get(key, str(key))
            short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, LONGEST_CHIP)
            chip = OnceButton(self._ui.icon("close", "muted"), caption(short))
            describe(chip, text)
            chip.setProperty("role", "chip")
            chip.clicked.connect(partial(self._drop, position))
            self._chips.addWidget(chip)
