"""Keyboard shortcuts that work under a Russian layout too."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.ui import Handler

_SAME_KEY = dict(zip("QWERTYUIOPASDFGHJKLZXCVBNM", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", strict=True))


def shortcut(owner: QWidget, keys: str, action: Handler, *, local: bool = False) -> QShortcut:
    """Works anywhere in the window while `owner` is visible or, if `local`, only while the focus is inside it."""
    modifiers, plus, letter = keys.rpartition("+")
    spellings = [keys, *([f"{modifiers}{plus}{_SAME_KEY[letter]}"] if letter in _SAME_KEY else [])]
    made = QShortcut(owner)
    made.setKeys([QKeySequence(spelling) for spelling in spellings])
    made.setAutoRepeat(False)
    if local:
        made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.activated.connect(lambda: action())
    # Some systems report both spellings of one key press.
    made.activatedAmbiguously.connect(lambda: action())
    return made
