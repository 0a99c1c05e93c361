"""The rulings, each in plain words beside its value."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from senate.desktop.kit.editors import FieldEditor
from senate.desktop.kit.layouts import column
from senate.desktop.kit.ui import Ui
from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.kernel.resolution import checked
from senate.reports.rome.rulings import rulings_in_words
from senate.rome.settings import Rulings

SURPRISING = ("fort_checkers", "outnumbered")
"""These come first: the rulebook's fort does nothing, and its fourth legion can weaken an army."""


class RulingsEditor(QWidget):
    changed = Signal()

    def __init__(self, ui: Ui, rulings: Rulings) -> None:
        super().__init__()
        self.editors: dict[str, FieldEditor] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 8, 0)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(14)
        grid.setColumnStretch(1, 1)
        ordered = sorted(rulings_in_words(rulings), key=lambda ruling: ruling.field.key not in SURPRISING)
        for line, ruling in enumerate(ordered):
            editor = self.editors[ruling.field.attribute] = FieldEditor(ui, ruling.field)
            editor.setFixedWidth(230)
            editor.changed.connect(self.changed)
            book = ui.label(
                phrase("rulings-book", text=ruling.book),
                "warn" if ruling.field.key in SURPRISING else "muted",
                wrap=True,
            )
            ours = ui.label(phrase("rulings-ours", text=ruling.ours), "muted", wrap=True)
            grid.addLayout(column(editor, None), line, 0)
            grid.addLayout(column(ui.label(ruling.title, "strong", wrap=True), book, ours, spacing=1), line, 1)
        self.set_value(rulings)

    def value(self) -> Rulings:
        """Raises `BadInput`, naming the ruling."""
        values: dict[str, Any] = {}
        for name, editor in self.editors.items():
            try:
                value = editor.value()
                if value is None and editor.field.default is not None:
                    raise bad_input("input-empty-text", key=name)
                values[name] = None if value is None else checked(editor.field, value, lambda _: {})
            except BadInput as error:
                titled = (
                    replace(p, parameters=p.parameters | {"key": phrase(f"ruling-{name}")}) for p in error.phrases
                )
                raise BadInput(*titled) from None
        return Rulings(**values)

    def set_value(self, rulings: Rulings) -> None:
        for name, editor in self.editors.items():
            editor.set_value(getattr(rulings, name))
