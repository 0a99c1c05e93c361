"""Key presses as a USB scanner or a person makes them, under each keyboard layout."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

_SPECIAL_KEYS = {"\r": Qt.Key.Key_Return, "\n": Qt.Key.Key_Enter, "\t": Qt.Key.Key_Tab}
_RUSSIAN = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,./:", "йцукенгшщзхъфывапролджэячсмитьбю.Ж")
_STROKE = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
_PLAIN, _ALT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.AltModifier

LAYOUTS = {
    "english": str,
    "caps lock": str.swapcase,
    "russian": lambda text: text.translate(_RUSSIAN),
    "russian with caps lock": lambda text: text.translate(_RUSSIAN).swapcase(),
}
LAYOUTS_WITHOUT_DIGITS = {
    "french": lambda text: text.translate(str.maketrans("1234567890]Q/:.", "&é\"'(-è_çà$A!M:")),
    "czech": lambda text: text.translate(str.maketrans("1234567890]/:", '+ěščřžýáíé)-"')),
    "persian": lambda text: text.translate(str.maketrans("1234567890", "۱۲۳۴۵۶۷۸۹۰")),
}


class Keyboard:
    """Types as the system would: into the top-level window, with a time stamp on each key. It never really waits."""

    now = 0

    def __init__(self, window):
        self._window = window.windowHandle()
        Keyboard.now += 1000

    def send(self, key, text="", modifiers=_PLAIN, kinds=_STROKE, gap=4, repeated=False, scan_code=0):
        Keyboard.now += gap
        for kind in kinds:
            event = QKeyEvent(kind, key, modifiers, scan_code, 0, 0, text, repeated)
            event.setTimestamp(Keyboard.now)
            QCoreApplication.sendEvent(self._window, event)

    def type(self, text, gap=4, repeated=False):
        for character in text:
            self.send(_SPECIAL_KEYS.get(character) or ord(character.upper()), character, gap=gap, repeated=repeated)

    def spell(self, text, echo):
        """Alt-keypad mode. With `echo`, each character is then typed as well, as on Windows."""
        for character in text:
            self.send(Qt.Key.Key_Alt, "", _ALT, _STROKE[:2])
            for digit in f"{ord(character):03}":
                self.send(ord(digit), "" if echo else digit, _ALT | Qt.KeyboardModifier.KeypadModifier)
            self.send(Qt.Key.Key_Alt, kinds=_STROKE[2:])
            if echo:
                self.send(0, character, gap=0)


def press(window, text, gap=4):
    """After a pause, at a scanner's speed unless `gap` gives more milliseconds a key."""
    Keyboard(window).type(text, gap)
