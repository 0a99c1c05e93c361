"""Delivers keys that were held back, as the system would have."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget


def deliver(window: QObject, event: QKeyEvent) -> None:
    """Qt tries shortcuts only for keys that come straight from the system."""
    if event.type() is QEvent.Type.KeyPress and (shortcut := _shortcut_for(event)):
        if shortcut.autoRepeat() or not event.isAutoRepeat():
            shortcut.activated.emit()
    else:
        QCoreApplication.sendEvent(window, event)


def type_into(field: QWidget, text: str) -> None:
    for character in text:
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character)
        QCoreApplication.sendEvent(field, event)


def _shortcut_for(event: QKeyEvent) -> QShortcut | None:
    window, focus = QApplication.activeWindow(), QApplication.focusWidget()
    if window is None or QApplication.activePopupWidget() or (focus and _claims(focus, event)):
        return None
    keys = QKeySequence(event.key() | (event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier).value)
    bound = (each for each in window.findChildren(QShortcut) if keys in list(each.keys()))
    return next((each for each in bound if _in_reach(each, window, focus)), None)


def _claims(focus: QWidget, event: QKeyEvent) -> bool:
    question = QKeyEvent(QEvent.Type.ShortcutOverride, event.key(), event.modifiers(), event.text())
    question.ignore()
    QCoreApplication.sendEvent(focus, question)
    return question.isAccepted()


def _in_reach(shortcut: QShortcut, window: QWidget, focus: QWidget | None) -> bool:
    owner = shortcut.parent()
    if not (isinstance(owner, QWidget) and shortcut.isEnabled() and owner.isVisible() and owner.isEnabled()):
        return False
    if shortcut.context() is Qt.ShortcutContext.WindowShortcut:
        return owner.window() is window
    return focus is not None and (owner is focus or owner.isAncestorOf(focus))
