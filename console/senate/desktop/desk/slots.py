"""Pickers that narrow a question: which legions, where, who pays."""

from collections.abc import Sequence
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from senate.desk.questions import Question, Slot, worded_options
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.pickers import ManyPicker, Picker
from senate.desktop.kit.ui import Ui
from senate.kernel.phrases import bad_input, phrase
from senate.rome.settings import Item
from senate.rome.state import Game

NARROWEST = 70


class SlotPickers(QWidget):
    changed = Signal()
    """By the user, not by `show_question`."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._shown: Sequence[Slot] = ()
        self.pickers: dict[Slot, Picker | ManyPicker] = {
            slot: ManyPicker(ui) if slot == "units" else Picker(typed=True) for slot in get_args(Slot)
        }
        self._cells = {
            slot: framed(column(None, ui.label(f"desk-slot-{slot}", "muted"), picker, spacing=1))
            for slot, picker in self.pickers.items()
        }
        for picker in self.pickers.values():
            picker.changed.connect(self.changed)
            picker.setMinimumWidth(NARROWEST)
        self.setLayout(row(*((cell, 1) for cell in self._cells.values()), spacing=6))

    def offer(self, game: Game, slots: Sequence[Slot]) -> None:
        self._shown = slots
        for slot, cell in self._cells.items():
            cell.setVisible(slot in slots)
        for slot in slots:
            self.pickers[slot].set_options(worded_options(game, slot, self._ui.words))

    def show_question(self, question: Question) -> None:
        with QSignalBlocker(self):
            for slot in self._shown:
                self.pickers[slot].set_value(getattr(question, slot))

    def take_typed(self) -> None:
        """Raises `BadInput` for typed text that means nothing, which a sale must not go without."""
        for slot in self._shown:
            picker = self.pickers[slot]
            if isinstance(picker, ManyPicker):
                picker.take_typed()
            if word := picker.unrecognised():
                raise bad_input("form-unrecognised", field=phrase(f"desk-slot-{slot}"), word=word)

    def narrowed(self, question: Question) -> Question:
        values: dict[str, Any] = {slot: self.pickers[slot].value() for slot in self._shown}
        if values.get("item"):
            values["item"] = Item(values["item"])
        return replace(question, **values)
