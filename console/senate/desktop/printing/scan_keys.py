"""Tells a USB scanner from a person. Both arrive as key presses.

Each character is held back for a moment. If more follow at a machine's speed, the whole burst and its Enter are a scan;
otherwise they are delivered after all, in order. So a scan never reaches a form and typing is never lost. Speed is
judged by the system's time stamps, since keys typed while the window was busy all arrive at once.
"""

import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from shiboken6 import isValid

from senate.desktop.printing.burst import Burst, Stroke
from senate.desktop.printing.replay import deliver

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_ENDINGS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Tab)
_SHIFTS = (_Key.Key_Shift, _Key.Key_CapsLock, _Key.Key_NumLock, _Key.Key_Alt, _Key.Key_AltGr)
_COMMANDS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_ALT_GR = _Modifier.ControlModifier | _Modifier.AltModifier
_KEYPAD_WITHOUT_NUM_LOCK = (
    *(_Key.Key_Insert, _Key.Key_End, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Left),
    *(_Key.Key_Clear, _Key.Key_Right, _Key.Key_Home, _Key.Key_Up, _Key.Key_PageUp),
)
_KEYS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride)
_INTERRUPTIONS = (QEvent.Type.MouseButtonPress, QEvent.Type.FocusAboutToChange, QEvent.Type.Close)


class ScanKeys(QObject):
    """An event filter for top-level windows, which see a key before any widget does."""

    scanned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._held: list[tuple[QObject, QKeyEvent]] = []
        self._burst: Burst | None = None
        self._echo = ""
        """A character just spelled on the keypad, which Windows is about to type as well."""
        self._replaying = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        # After a busy spell Qt fires timers before it delivers the keys that came meanwhile, so give those a turn.
        self._grace = QTimer(self, singleShot=True, interval=5)
        self._timer.timeout.connect(self._grace.start)
        self._grace.timeout.connect(self._time_out)

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def watch_all(self) -> None:
        """A menu or a list of suggestions gets the keys without ever being the focused window."""
        for window in QGuiApplication.topLevelWindows():
            self.watch(window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if self._replaying:
            return False
        if kind in _INTERRUPTIONS and self._burst and not self._burst.is_scan:
            self._settle()
        if kind not in _KEYS or not isinstance(event, QKeyEvent):
            return False
        now = event.timestamp() or time.monotonic() * 1000
        if self._burst and abs(now - self._burst.last) > self._burst.patience:
            self._settle()
        if kind is QEvent.Type.KeyRelease:
            return self._released(watched, event, now)
        if not self._wants(event):
            self._settle()
            return False
        if kind is QEvent.Type.ShortcutOverride:
            # Accepting this keeps the key from firing a shortcut.
            event.accept()
        else:
            self._pressed(watched, event, now)
        return True

    def _wants(self, event: QKeyEvent) -> bool:
        if self._burst is None:
            return not event.isAutoRepeat() and (_spelled_digit(event) is not None or _is_text(event))
        return self._burst.is_scan or event.key() in _SHIFTS or _spelled_digit(event) is not None or _is_text(event)

    def _pressed(self, window: QObject, event: QKeyEvent, now: float) -> None:
        burst = self._burst = self._burst or Burst(now)
        self._held.append((window, event.clone()))
        echo, self._echo = self._echo, ""
        if (digit := _spelled_digit(event)) is not None:
            burst.spell(digit, now)
        elif burst.keypad and event.text():
            self._compose(burst, now)
        elif event.key() in _ENDINGS or event.text() in ("\r", "\n"):
            self._finish(now)
        elif _is_text(event) and event.text() != echo:
            burst.add(Stroke(event.text(), event.nativeScanCode(), event.isAutoRepeat()), now)
        self._wait(now)

    def _released(self, window: QObject, event: QKeyEvent, now: float) -> bool:
        if (burst := self._burst) is None:
            return False
        self._held.append((window, event.clone()))
        if event.key() == _Key.Key_Alt and burst.keypad:
            self._echo = self._compose(burst, now)
            self._wait(now)
        return True

    def _compose(self, burst: Burst, now: float) -> str:
        character = burst.compose()
        if character in "\r\n\t" and burst.is_scan:
            self._finish(now)
        return character

    def _wait(self, now: float) -> None:
        if self._burst is None:
            return
        self._burst.last = now
        if self._burst.is_typing:
            self._settle()
        else:
            self._timer.start(self._burst.patience)

    def _finish(self, now: float) -> None:
        burst, self._burst, self._held = self._burst, Burst(now, follows_scan=True), []
        if burst and burst.text:
            self.scanned.emit(burst.reading)

    def _time_out(self) -> None:
        if not self._timer.isActive():
            self._settle()

    def _settle(self) -> None:
        """No more keys belong to what is held: it was a scanner that sends no Enter, or else a person."""
        burst, held, self._burst, self._held, self._echo = self._burst, self._held, None, [], ""
        if burst is None:
            return
        self._timer.stop()
        if not burst.is_scan:
            self._replay(held)
        elif burst.text:
            self.scanned.emit(burst.reading)

    def _replay(self, held: list[tuple[QObject, QKeyEvent]]) -> None:
        self._replaying = True
        try:
            for window, event in held:
                if isValid(window):
                    deliver(window, event)
        finally:
            self._replaying = False
        self.watch_all()


def _is_text(event: QKeyEvent) -> bool:
    plain = event.modifiers() & _COMMANDS in (_Modifier.NoModifier, _ALT_GR)
    return plain and bool(event.text()) and event.text().isprintable()


def _spelled_digit(event: QKeyEvent) -> int | None:
    """A scanner in Alt-keypad mode types each character's number on the keypad, with Alt held down."""
    modifiers, key = event.modifiers(), event.key()
    if modifiers & _COMMANDS != _Modifier.AltModifier:
        return None
    if _Key.Key_0 <= key <= _Key.Key_9:
        return key - _Key.Key_0
    on_keypad = modifiers & _Modifier.KeypadModifier and key in _KEYPAD_WITHOUT_NUM_LOCK
    return _KEYPAD_WITHOUT_NUM_LOCK.index(_Key(key)) if on_keypad else None
