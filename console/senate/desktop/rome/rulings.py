"""The rulings, each in plain words beside its value."""

from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from senate.desktop.kit.editors import FieldEditor
from senate.desktop.kit.layouts import card, column, row
from senate.desktop.kit.ui import Ui
from senate.kernel.fields import fields_of
from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.kernel.resolution import checked
from senate.rome.settings import Rulings

SURPRISING = ("fort_checkers", "outnumbered")
"""These come first: the rulebook's fort does nothing, and its fourth legion can weaken an army."""


Kind = TypeVar("Kind", bound=Struct)


class RulingsEditor(QWidget, Generic[Kind]):
    """For any game. A forum game's rulings are followed by its table of rolls."""

    changed = Signal()

    def __init__(self, ui: Ui, rulings: Kind) -> None:
        super().__init__()
        self._kind = type(rulings)
        fields = sorted(fields_of(self._kind), key=lambda field: field.key not in SURPRISING)
        self.editors = {field.attribute: FieldEditor(ui, field) for field in fields}
        lines, rolls = [], QGridLayout()
        for editor in self.editors.values():
            editor.changed.connect(self.changed)
            key = f"ruling-{editor.field.key}"
            if ui.words.has(f"{key}-book"):
                editor.setFixedWidth(230)
                book, ours = (phrase(f"rulings-{part}", text=phrase(f"{key}-{part}")) for part in ("book", "ours"))
                said = (key, "strong"), (book, "warn" if editor.field.key in SURPRISING else "muted"), (ours, "muted")
                text = column(*(ui.label(line, role, wrap=True) for line, role in said), spacing=1)
                lines.append(row(column(editor, None), (text, 1), spacing=18))
            else:
                editor.setFixedWidth(80)
                rolls.addLayout(row(editor, (ui.label(key), 1)), *divmod(rolls.count(), 3))
        table = [card(ui.label("setup-rolls", "strong"), rolls)] if rolls.count() else []
        self.setLayout(column(*lines, *table, spacing=14, margins=(0, 0, 8, 0)))
        self.set_value(rulings)

    def value(self) -> Kind:
        """Raises `BadInput`, naming the ruling. In a forum game, a box left empty means the usual figure."""
        values: dict[str, Any] = {}
        for name, editor in self.editors.items():
            try:
                if (value := editor.value()) is not None:
                    values[name] = checked(editor.field, value, lambda _: {})
                elif editor.field.default is not None and self._kind is Rulings:
                    raise bad_input("input-empty-text", key=name)
            except BadInput as error:
                title = {"key": phrase(f"ruling-{name}")}
                raise BadInput(*(replace(p, parameters=p.parameters | title) for p in error.phrases)) from None
        return self._kind(**values)

    def set_value(self, rulings: Kind) -> None:
        for name, editor in self.editors.items():
            editor.set_value(getattr(rulings, name))
