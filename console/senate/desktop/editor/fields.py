"""Forms whose every keystroke is an edit of the draft, so that there is nothing to confirm or to lose."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from senate.desktop.editor.document import Document, Edited
from senate.desktop.kit.layouts import form_layout, row
from senate.desktop.kit.pickers import ManyPicker, NumberBox, Picker
from senate.kernel.fields import LONGEST_TEXT
from senate.kernel.names import Name
from senate.scenario import limits
from senate.scenario.editing.draft import renamed, spellings

Get = Callable[[Any, str], Any]
"""Takes the subject, which is the game or the board, and the id of a thing in it. `Put` also takes the value."""
Put = Callable[[Any, str, Any], Edited]
Options = Callable[[], Mapping[Any, str]]
Widget = TypeVar("Widget", bound=QWidget)


def attribute(table: str, edit: Callable[..., Edited], name: str) -> tuple[Get, Put]:
    """Of the things in one of the subject's tables, which `edit` changes by keyword."""
    return (
        lambda subject, key: getattr(getattr(subject, table)[key], name),
        lambda subject, key, value: edit(subject, key, **{name: value}),
    )


class UndoPassesThrough(QObject):
    """Keeps a text box from taking Ctrl+Z and Ctrl+Y, which belong to the whole draft."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        is_undo = event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y, ord("Я"), ord("Н"))
        return is_undo and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


class Form(QWidget):
    """Shows the thing whose id `target` returns, and hides while that is empty. Field titles are catalogue keys."""

    def __init__(self, document: Document, target: Callable[[], str]) -> None:
        super().__init__()
        self.document, self.ui, self._target = document, document.ui, target
        self._rows = form_layout(self)
        self._rows.setVerticalSpacing(6)
        self._updates: list[Get] = []
        self._updating = False
        self._shown = ""

    def refresh(self) -> None:
        key = self._target()
        self.setVisible(bool(key))
        self._updating = True
        for update in self._updates if key else ():
            update(self.document.subject, key)
        self._updating, self._shown = False, key

    def name(self, title: str, get: Get, put: Put, *, translated: bool = True) -> QLineEdit:
        own = self._added(title, QLineEdit(maxLength=limits.NAME_LENGTH))
        other = self._added("editor-other-language", QLineEdit(maxLength=limits.NAME_LENGTH))
        self._rows.setRowVisible(other, translated)
        shown_in = [""]

        def typed(name: Name | None) -> Name:
            return renamed(name or Name(""), self.ui.words.language, own.text(), other.text())

        def store(subject: Any, key: str, _: None) -> Edited:
            # A translation that can't be seen would go stale, so it goes.
            return put(subject, key, typed(get(subject, key)) if translated else Name(own.text().strip()))

        def update(subject: Any, key: str) -> None:
            name, language = get(subject, key) or Name(""), self.ui.words.language
            # Text that already means this name stays as typed, trailing space and all.
            if key != self._shown or language != shown_in[0] or typed(name) != name:
                shown_in[0] = language
                own.setText(spellings(name, language)[0])
                other.setText(spellings(name, language)[1] if translated else "")

        for edit in (own, other):
            edit.textEdited.connect(lambda: self._put(title, store, None))
        self._updates.append(update)
        return own

    def optional_name(self, title: str, get: Get, put: Put) -> None:
        """In the window's language alone. With no text, the value is `None`."""
        self.name(title, get, lambda game, key, name: put(game, key, name if name.text else None), translated=False)

    def prose(self, title: str, get: Get, put: Put) -> None:
        """Several lines, in the window's language alone. With no text, the value is `None`."""
        edit = self._added(title, QPlainTextEdit(tabChangesFocus=True))
        self._rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)

        def typed() -> str:
            return edit.toPlainText()[:LONGEST_TEXT].strip()

        def update(subject: Any, key: str) -> None:
            if (text := self.ui.say(get(subject, key) or Name(""))) != typed():
                edit.setPlainText(text)

        edit.textChanged.connect(lambda: self._put(title, put, Name(typed()) if typed() else None))
        self._updates.append(update)

    def words(self, title: str, get: Get, put: Put) -> None:
        """A list with commas."""
        edit = self._added(title, QLineEdit())

        def typed() -> tuple[str, ...]:
            return tuple(filter(None, map(str.strip, edit.text().split(","))))

        def update(subject: Any, key: str) -> None:
            if key != self._shown or put(subject, key, typed()) != subject:
                edit.setText(", ".join(get(subject, key)))

        edit.textEdited.connect(lambda: self._put(title, put, typed()))
        self._updates.append(update)

    def number(self, title: str, get: Get, put: Put, low: int = 0) -> NumberBox:
        box = self._added(title, NumberBox(low))
        box.valueChanged.connect(lambda value: self._put(title, put, value))
        self._updates.append(lambda subject, key: box.show_value(get(subject, key)))
        return box

    def flags(self, *flags: tuple[str, Get, Put]) -> None:
        self._rows.addRow(row(*(self._flag(*flag) for flag in flags), None, spacing=12))

    def choice(self, title: str, options: Options, get: Get, put: Put) -> Picker:
        """The option "" stands for none."""
        picker = self._added(title, Picker())
        picker.changed.connect(lambda: self._put(title, put, picker.value() or None, merges=False))
        self._updates.append(lambda *_: picker.set_options(options()))
        self._updates.append(lambda subject, key: picker.set_value(get(subject, key) or ""))
        return picker

    def choices(self, title: str, options: Options, get: Get, put: Put) -> None:
        picker = self._added(title, ManyPicker(self.ui))
        picker.changed.connect(lambda: self._put(title, put, tuple(dict.fromkeys(picker.value())), merges=False))

        def update(subject: Any, key: str) -> None:
            picker.set_options(options())
            if (chosen := get(subject, key)) != picker.value():
                picker.set_value(chosen)

        self._updates.append(update)

    def add(self, title: str, widget: QWidget, update: Get) -> None:
        self._added(title, widget)
        self._updates.append(update)

    def only_if(self, widget: QWidget, applies: Get) -> None:
        self._updates.append(lambda subject, key: self._rows.setRowVisible(widget, bool(applies(subject, key))))

    def _flag(self, title: str, get: Get, put: Put) -> QCheckBox:
        box = self.ui.checkbox(title)
        box.setObjectName(title)
        box.toggled.connect(lambda value: self._put(title, put, value, merges=False))
        self._updates.append(lambda subject, key: box.setChecked(bool(get(subject, key))))
        return box

    def _added(self, title: str, widget: Widget) -> Widget:
        widget.setObjectName(title)
        widget.installEventFilter(UndoPassesThrough(widget))
        label = self.ui.label(title)
        label.setBuddy(widget)
        self._rows.addRow(label, widget)
        return widget

    def _put(self, title: str, put: Put, value: Any, *, merges: bool = True) -> None:
        document, key = self.document, self._shown
        run = (title, key, self) if merges else None
        if key and not self._updating and document.apply(title, lambda: put(document.subject, key, value), run) is None:
            self.refresh()
