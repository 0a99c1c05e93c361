"""An input for each kind of field that an order or a set of rulings may have."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QColorDialog, QLineEdit, QMenu, QWidget

from senate.desktop.kit.layouts import column
from senate.desktop.kit.pickers import ManyPicker, Picker
from senate.desktop.kit.ui import Ui, caption
from senate.kernel.fields import Field
from senate.kernel.syntax import parse_value

Options = Callable[[str], Mapping[str, str]]
"""The things of one kind that may be chosen, worded, by id."""
OPEN_KINDS = ("office", "party")
"""Fields of free text, since a new one may be invented, which also offer those in use."""


class _Draft(Struct, frozen=True):
    chosen: tuple[bool | int | str | None, ...] = ()
    typed: str = ""


class FieldEditor(QWidget):
    """`value` is `None` for a field left empty, and raises `BadInput` for text that is not the field's kind."""

    changed = Signal()

    def __init__(self, ui: Ui, field: Field, options: Options | None = None) -> None:
        super().__init__()
        self.field, self._ui, self._options = field, ui, options
        self.input: Picker | ManyPicker | QLineEdit
        if field.shape in ("reference", "choice", "flag"):
            self.input = ManyPicker(ui) if field.many else Picker(typed=field.shape == "reference")
            self.input.changed.connect(self.changed)
            if isinstance(self.input, ManyPicker):
                self.input.typed.connect(self.changed)
        else:
            self.input = QLineEdit()
            self.input.textChanged.connect(self.changed)
            if field.key == "colour":
                palette = self.input.addAction(ui.icon("palette", "muted"), QLineEdit.ActionPosition.TrailingPosition)
                palette.triggered.connect(self._choose_colour)
            elif options and field.key in OPEN_KINDS:
                arrow = self.input.addAction(
                    ui.icon("chevron-down", "muted"), QLineEdit.ActionPosition.TrailingPosition
                )
                arrow.triggered.connect(partial(self._offer_known, options))
        self.setObjectName(field.key)
        self.setLayout(column(self.input))
        self.setFocusProxy(self.input)
        ui.live(self, self.refresh)
        self.set_value(field.default)

    def refresh(self) -> None:
        if not isinstance(self.input, QLineEdit):
            self.input.set_options(self._choices())

    def value(self) -> Any:
        if isinstance(self.input, ManyPicker):
            return (*self.input.value(), *self.input.pending()) or None
        if isinstance(self.input, Picker):
            return self.input.value()
        text = self.input.text().strip()
        if not text:
            return None
        if self.field.many:
            return tuple(parse_value(self.field, part) for part in text.split(",") if part.strip())
        return parse_value(self.field, text)

    def entered(self) -> Any:
        """What `set_value` would restore, valid or not."""
        return self.input.text() if isinstance(self.input, QLineEdit) else self.input.value()

    def unrecognised(self) -> str:
        """What is typed in a picker, if it names nothing."""
        return "" if isinstance(self.input, QLineEdit) else self.input.unrecognised()

    def draft(self) -> dict[str, Any]:
        """All that is typed or chosen, valid or not, as plain data."""
        if isinstance(self.input, QLineEdit):
            return {"typed": self.input.text()}
        if isinstance(self.input, ManyPicker):
            return {"chosen": to_builtins(list(self.input.value())), "typed": self.input.picker.currentText()}
        return {"chosen": to_builtins([self.input.value()]), "typed": self.unrecognised()}

    def restore(self, draft: Any) -> None:
        """Passes over whatever `draft` can't have given."""
        try:
            kept = convert(draft, _Draft)
        except ValidationError:
            return
        if isinstance(self.input, QLineEdit):
            self.input.setText(kept.typed)
            return
        picker = self.input.picker if isinstance(self.input, ManyPicker) else self.input
        chosen = [next((key for key in picker.options if key == plain), plain) for plain in kept.chosen]
        self.set_value(chosen if isinstance(self.input, ManyPicker) else next(iter(chosen), None))
        if kept.typed:
            picker.setEditText(kept.typed)

    def set_value(self, value: Any) -> None:
        if isinstance(self.input, ManyPicker):
            self.input.picker.set_value(None)
        if isinstance(self.input, QLineEdit):
            values = value if isinstance(value, tuple) else () if value is None else (value,)
            self.input.setText(", ".join(map(str, values)))
        else:
            self.input.set_value(value)

    def _choose_colour(self) -> None:
        dialog = QColorDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self.set_value(colour.name()))
        dialog.show()

    def _offer_known(self, options: Options) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name in options(self.field.key).values():
            menu.addAction(caption(name), partial(self.set_value, name))
        menu.addAction(self._ui.words("form-leave-empty"), partial(self.set_value, None))
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choices(self) -> Mapping[Any, str]:
        field, words = self.field, self._ui.words
        if field.shape == "reference":
            return self._options(field.kind) if self._options else {}
        blank = {None: "—"} if not field.required and field.default is None else {}
        if field.shape == "flag":
            return {**blank, True: words("word-yes"), False: words("word-no")}
        return {**blank, **{value: self._choice_wording(spelling) for spelling, value in field.choices.items()}}

    def _choice_wording(self, spelling: str) -> str:
        words = self._ui.words
        keys = (f"ruling-{self.field.key}-is-{spelling}", f"choice-{spelling}")
        return next((words(key) for key in keys if words.has(key)), spelling)
