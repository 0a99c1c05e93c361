"""What a USB scanner's keystrokes turn into under each keyboard layout."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

_SPECIAL_KEYS = {"\r": Qt.Key.Key_Return, "\n": Qt.Key.Key_Enter, "\t": Qt.Key.Key_Tab}
_RUSSIAN = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,./:", "йцукенгшщзхъфывапролджэячсмитьбю.Ж")

LAYOUTS = {
    "english": str,
    "caps lock": str.swapcase,
    "russian": lambda text: text.translate(_RUSSIAN),
    "russian with caps lock": lambda text: text.translate(_RUSSIAN).swapcase(),
}


def press(window, text):
    """Types as the system would: into the top-level window, which passes each key to the focused widget."""
    for character in text:
        key = _SPECIAL_KEYS.get(character) or Qt.Key(ord(character.upper()))
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character)
            QCoreApplication.sendEvent(window.windowHandle(), event)
