"""A key that is held down repeats, and a repeat is nobody's decision."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_SELLING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F9)


class HeldKeys(QObject):
    """Swallows the repeats of the keys that sell, in whatever it watches, while its owner is visible."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._released = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in _SELLING:
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = event.timestamp()
            return False
        # X11 repeats by a release and a press at one instant, which Qt now and then takes for a new press.
        repeats = event.isAutoRepeat() or 0 < self._released == event.timestamp()
        if not repeats or not isinstance(owner := self.parent(), QWidget) or not owner.isVisible():
            return False
        # Accepting it keeps the key from firing a shortcut.
        event.accept()
        return True
