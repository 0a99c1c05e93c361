"""Tells a USB scanner from a person. Both arrive as key presses.

A card's code starts with `753` or, when it holds an address, with `http`, which a Russian layout types as `реез`.
Keys that could begin one are held back for a moment. If the rest doesn't follow at a machine's speed they are
delivered after all, in order, so a scan never reaches a form and typing is never lost.
"""

import re

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QWindow
from shiboken6 import isValid

from senate.reports.handouts.tokens import PREFIX

FIRST_GAP = 100
"""Milliseconds to wait for the next key while it may still be a person."""
LATER_GAP = 300

_OPENINGS = (PREFIX, "http", "реез")
_BROKEN_TOKEN = re.compile(r"[0-9]{14}")
_SHORTEST_SCAN = 14
_ENDINGS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
_SHIFTS = (Qt.Key.Key_Shift, Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock)
_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_KEYS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride)
_INTERRUPTIONS = (QEvent.Type.MouseButtonPress, QEvent.Type.FocusAboutToChange, QEvent.Type.Close)


class ScanKeys(QObject):
    """An event filter for top-level windows, which see a key before any widget does."""

    scanned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._held: list[tuple[QObject, QKeyEvent]] = []
        self._text = ""
        self._trailing = False
        """A scan has just ended, and the scanner's Enter is still to come."""
        self._replaying = False
        self._timer = QTimer(self, singleShot=True)
        # After a busy spell Qt fires timers before it delivers the keys that came meanwhile, so give those a turn.
        self._grace = QTimer(self, singleShot=True, interval=10)
        self._timer.timeout.connect(self._grace.start)
        self._grace.timeout.connect(self._time_out)

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._replaying:
            return False
        if event.type() in _INTERRUPTIONS and self._held:
            self._settle()
        if event.type() not in _KEYS or not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyPress:
            return self._pressed(watched, event)
        if event.type() is QEvent.Type.KeyRelease:
            return bool(self._held) and self._hold(watched, event)
        if self._wants(event):
            # Accepting this keeps the key from firing a shortcut.
            event.accept()
            return True
        if self._held and event.key() not in _SHIFTS:
            self._settle()
        return False

    def _wants(self, event: QKeyEvent) -> bool:
        if event.key() in _ENDINGS or event.text() == "\n":
            return self._trailing or len(self._text) >= _SHORTEST_SCAN
        if event.isAutoRepeat() or event.modifiers() & _COMMANDS or not (event.text() and event.text().isprintable()):
            return False
        text = (self._text + event.text()).lower()
        return any(opening.startswith(text) or text.startswith(opening) for opening in _OPENINGS)

    def _pressed(self, window: QObject, event: QKeyEvent) -> bool:
        if event.key() in _SHIFTS:
            return bool(self._held) and self._hold(window, event)
        if not self._wants(event):
            self._settle()
            if not self._wants(event):
                return False
        if not (event.text() and event.text().isprintable()):
            self._finish()
            return True
        self._trailing = False
        self._text += event.text()
        self._hold(window, event)
        self._timer.start(FIRST_GAP if len(self._text) < 6 else LATER_GAP)
        return True

    def _hold(self, window: QObject, event: QKeyEvent) -> bool:
        self._held.append((window, event.clone()))
        return True

    def _finish(self) -> None:
        text, self._text, self._held, self._trailing = self._text, "", [], True
        self._timer.start(FIRST_GAP)
        if text:
            self.scanned.emit(text)

    def _time_out(self) -> None:
        if not self._timer.isActive():
            self._settle()

    def _settle(self) -> None:
        """No more keys belong to what is held: it was a scanner that sends no Enter, or else a person."""
        if _BROKEN_TOKEN.search(self._text):
            self._finish()
            return
        held, self._text, self._held, self._trailing = self._held, "", [], False
        self._timer.stop()
        self._replaying = True
        try:
            for window, event in held:
                if isValid(window):
                    QCoreApplication.sendEvent(window, event)
        finally:
            self._replaying = False
