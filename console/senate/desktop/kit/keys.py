"""Keyboard shortcuts that work under a Russian layout, and in a text field."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QWidget

from senate.desktop.kit.ui import Handler
from senate.kernel.keyboard import retyped


def shortcut(owner: QWidget, keys: str, action: Handler, *, local: bool = False) -> QShortcut:
    """Works anywhere in the window while `owner` is visible or, if `local`, only while the focus is inside it."""
    modifiers, plus, letter = keys.rpartition("+")
    spellings = [keys]
    if len(letter) == 1 and letter.isupper():
        spellings.append(f"{modifiers}{plus}{retyped(letter).upper()}")
    made = QShortcut(owner)
    made.setKeys([QKeySequence(spelling) for spelling in spellings])
    made.setAutoRepeat(False)
    if local:
        made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.activated.connect(lambda: action())
    # Some systems report both spellings of one key press.
    made.activatedAmbiguously.connect(lambda: action())
    return made


class UndoKeys(QObject):
    """A text field takes Ctrl+Z and Ctrl+Y only while it has typing to take back; otherwise they are the game's."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def forget_typing(self) -> None:
        """Once an order is given, it is the latest thing to undo."""
        if line := _line_of(QApplication.focusWidget()):
            blocked, position = line.blockSignals(True), line.cursorPosition()
            line.setText(line.text())
            line.setCursorPosition(position)
            line.blockSignals(blocked)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        line = _line_of(watched)
        return line is not None and (
            (event.matches(QKeySequence.StandardKey.Undo) and not line.isUndoAvailable())
            or (event.matches(QKeySequence.StandardKey.Redo) and not line.isRedoAvailable())
        )

    def _follow(self, left: QWidget | None, entered: QWidget | None) -> None:
        if left:
            left.removeEventFilter(self)
        if entered and _line_of(entered):
            entered.installEventFilter(self)


def _line_of(widget: QObject | None) -> QLineEdit | None:
    """A combo box or a spin box holds the focus for the line inside it."""
    if isinstance(widget, QComboBox | QAbstractSpinBox):
        return widget.findChild(QLineEdit)
    return widget if isinstance(widget, QLineEdit) else None
