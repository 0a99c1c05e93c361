"""Choosing among things whose list may change under the user's hands."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QSpinBox, QWidget

from senate.desktop.kit.buttons import OnceButton
from senate.desktop.kit.layouts import Flow, clear, column
from senate.desktop.kit.matching import meant, offered
from senate.desktop.kit.ui import Ui, caption, describe, set_role
from senate.desktop.kit.wheel import ignore_wheel

LONGEST_CHIP = 150


class _Suggestions(QCompleter):
    """Offers all that it is given, since Qt's own filter knows neither words in another order nor that ё is е."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.texts = QStringListModel(self)
        self.setModel(self.texts)

    def splitPath(self, path: str) -> list[str]:
        return [""]


class Picker(QComboBox):
    """One of some options, by key. If `typed`, a few letters of it are enough."""

    changed = Signal()
    confirmed = Signal()
    """By Enter, or by a choice from the list or among the suggestions."""
    left = Signal()
    """The focus has moved on, with an option chosen."""

    def __init__(self, *, typed: bool = False) -> None:
        super().__init__(minimumContentsLength=8, maxVisibleItems=16)
        self.options: Mapping[Any, str] = {}
        self._keys: list[Any] = []
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        ignore_wheel(self)
        self.setEditable(typed)
        if edit := self.lineEdit():
            self.setInsertPolicy(self.InsertPolicy.NoInsert)
            self._suggestions = _Suggestions(self)
            self.setCompleter(self._suggestions)
            edit.textEdited.connect(self._suggest)
            edit.returnPressed.connect(self._entered)
            self.editTextChanged.connect(self.changed)
        self.currentIndexChanged.connect(self.changed)
        self.activated.connect(self.confirmed)

    def set_options(self, options: Mapping[Any, str]) -> None:
        """Keeps the choice, or what is half typed."""
        if list(options.items()) == list(self.options.items()):
            return
        chosen, typed = self.value(), self.currentText()
        half_typed = self.isEditable() and typed != self.options.get(chosen)
        self.options, self._keys = dict(options), list(options)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(options.values()))
            self.set_value(chosen)
            if half_typed:
                self.setEditText(typed)
                if chosen is not None and self.value() != chosen:
                    self.set_value(chosen)

    def value(self) -> Any:
        """`None` until the text means exactly one option."""
        position, typed = self.currentIndex(), self.currentText()
        if position >= 0 and typed == self.itemText(position):
            return self._keys[position]
        return meant(typed, self.options)

    def unrecognised(self) -> str:
        """What is typed, if it means no one option. A form must say so rather than go on without it."""
        return self.currentText().strip() if self.isEditable() and self.value() is None else ""

    def set_value(self, key: Any) -> None:
        self.setCurrentIndex(self._keys.index(key) if key in self.options else -1)
        if edit := self.lineEdit():
            edit.setText(self.options.get(key, ""))
            edit.setCursorPosition(0)
            set_role(self, "")

    def set_hint(self, text: str) -> None:
        """What a `typed` one shows while it is empty."""
        if edit := self.lineEdit():
            edit.setPlaceholderText(text)

    def use_up(self) -> None:
        """Empties it for the next choice. Twice, as Qt writes a suggestion into the line after announcing it."""
        used = self.currentText()
        self.set_value(None)
        QTimer.singleShot(0, self, lambda: self.set_value(None) if self.currentText() == used else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.PopupFocusReason:
            return
        if (key := self.value()) is not None:
            self.set_value(key)
            self.left.emit()
        elif self.unrecognised():
            set_role(self, "bad")

    def _entered(self) -> None:
        """Enter on a highlighted suggestion goes on to activate it, which must not count twice."""
        popup = self._suggestions.popup()
        if not (popup and popup.isVisible() and popup.currentIndex().isValid()):
            self.confirmed.emit()

    def _suggest(self, typed: str) -> None:
        texts = [self.options[key] for key in offered(typed, self.options)]
        self._suggestions.texts.setStringList(texts)
        set_role(self, "" if texts or self.value() is not None else "bad")


class NumberBox(QSpinBox):
    def __init__(self, low: int = 0, high: int = 999_999) -> None:
        super().__init__(minimum=low, maximum=high)
        ignore_wheel(self)

    def show_value(self, number: int) -> None:
        """Without a signal, and leaving alone text that already means it."""
        if self.value() != number:
            with QSignalBlocker(self):
                self.setValue(max(self.minimum(), min(number, self.maximum())))


class ManyPicker(QWidget):
    """Several options, in the order in which they were added."""

    changed = Signal()
    typed = Signal()
    """The text that is not yet among the chosen has changed."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._chosen: list[Any] = []
        self._chips = Flow(4)
        self.picker = Picker(typed=True)
        self.picker.confirmed.connect(self.take_typed)
        self.picker.left.connect(self.take_typed)
        self.picker.editTextChanged.connect(self.typed)
        ui.live(self, lambda: self.picker.set_hint(ui.words("form-add")))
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

    def pending(self) -> tuple[Any, ...]:
        """What the typed text would add: one option, or several, as in "I, II" or "I II"."""
        one = self.picker.value()
        several = () if self.picker.currentText() in self.picker.options.values() else self._several()
        return several or (() if one is None else (one,))

    def _several(self) -> tuple[Any, ...]:
        typed, options = self.picker.currentText(), self.picker.options
        if "," in typed:
            keys = [meant(part, options) for part in typed.split(",") if part.strip()]
        else:
            ids = {str(key).casefold(): key for key in options}
            keys = [ids.get(word) for word in typed.casefold().split()]
        return tuple(keys) if len(set(keys)) > 1 and None not in keys else ()

    def unrecognised(self) -> str:
        return "" if self.pending() else self.picker.unrecognised()

    def take_typed(self) -> None:
        if keys := self.pending():
            self.picker.use_up()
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
