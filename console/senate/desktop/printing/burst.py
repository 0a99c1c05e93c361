"""A run of keys that came close together, and whether a scanner or a person typed it."""

import re
import sys
from typing import NamedTuple

from senate.printing.tokens import PREFIX, TOKEN

LETTER_GAP, DIGIT_GAP, OPENING_GAP, SCAN_GAP, CARD_GAP, TAIL_GAP = 45, 75, 100, 150, 300, 60
"""Milliseconds to wait for the next key. The less it looks like typing, the longer."""

_PACES = ((4, 15), (6, 35))
"""So many characters at so many milliseconds a key are beyond anyone's fingers."""
_DIGIT_PACE = (8, 60)
_FEWEST_COMPOSED = 4
_LONGEST_DOUBT = 8
_OPENINGS = (PREFIX, "http", "реез")
_SHORTEST_PART = 14
_PART_OF_A_CARD = re.compile(rf"{PREFIX}[0-9]{{{_SHORTEST_PART - len(PREFIX)}}}")
_CODE = re.compile(r"[]ъЪ]\w\d|[A-ZА-Я]{3,}[:Ж]\S|(?=\S{6})\S*\d")
"""An AIM prefix, a QR code's scheme such as `WIFI:`, or a long first word with a digit in it."""
_DIGITS = "1234567890"
_FIRST_DIGIT_KEY = {"win32": 2, "linux": 10}.get(sys.platform)
"""The scan code of the key marked 1. macOS reports none."""
_ROWS_WITHOUT_DIGITS = ("&é\"'(-è_çà", "&é\"'(§è!çà", "+ěščřžýáíé", "+ľščťžýáíé", "ąčęėįšųū90", "123456789ö")
"""What the digit keys type in French, Belgian, Czech, Slovak, Lithuanian and Hungarian."""


class Stroke(NamedTuple):
    text: str
    scan_code: int = 0
    repeated: bool = False

    @property
    def by_position(self) -> str:
        """The digit that is marked on the key, whatever the layout makes of it."""
        place = self.scan_code - _FIRST_DIGIT_KEY if _FIRST_DIGIT_KEY else -1
        if 0 <= place < len(_DIGITS):
            return _DIGITS[place]
        return str(int(self.text)) if self.text.isdecimal() else self.text


class Burst:
    def __init__(self, time: float, *, follows_scan: bool = False) -> None:
        self.follows_scan = follows_scan
        """It came hard on the heels of a scan's Enter: a line feed, or the next line of the same code."""
        self.last = self._first_press = self._last_press = time
        self.text = self._marked = ""
        self.keypad = ""
        """The digits so far of a character that is being spelled with Alt held down."""
        self._presses = self._composed = self._repeats = 0

    def add(self, stroke: Stroke, time: float) -> None:
        self._pressed(time)
        self._repeats += stroke.repeated
        self.text += stroke.text
        self._marked += stroke.by_position

    def spell(self, digit: int, time: float) -> None:
        self._pressed(time)
        self.keypad += str(digit)

    def compose(self) -> str:
        """Ends the character being spelled. Only Windows does this itself."""
        code, self.keypad = int(self.keypad[-5:]), ""
        character = chr(code) if code < 0xD800 else "?"
        self._composed += 1
        if character.isprintable():
            self.text += character
            self._marked += character
        return character

    @property
    def is_scan(self) -> bool:
        if self.follows_scan or self._composed >= _FEWEST_COMPOSED or holds_card(self.reading):
            return True
        if self._repeats >= len(self.text) - 1 or not self._reads_as_code:
            return False
        pace = (self._last_press - self._first_press) / max(self._presses - 1, 1)
        paces = (*_PACES, _DIGIT_PACE) if self._marked.isdecimal() else _PACES
        return any(len(self.text) >= length and pace <= slowest for length, slowest in paces)

    @property
    def is_typing(self) -> bool:
        """Long enough to tell, so a fast typist needn't pause to see the letters."""
        return len(self.text) >= _LONGEST_DOUBT and not self.is_scan and not self._opens_card

    @property
    def patience(self) -> int:
        if self.follows_scan and not (self.text or self.keypad):
            return TAIL_GAP
        if self._opens_card and len(self.text) >= 6 and not TOKEN.search(self._marked):
            return CARD_GAP
        if self.is_scan:
            return SCAN_GAP
        if self._opens_card or self.keypad or self._composed:
            return OPENING_GAP
        return DIGIT_GAP if self._marked.isdecimal() else LETTER_GAP

    @property
    def reading(self) -> str:
        """The text, with its digits put right if that makes a card of it."""
        if len(self.text) < _SHORTEST_PART:
            return self.text
        rows = (self.text.lower().translate(str.maketrans(row, _DIGITS)) for row in _ROWS_WITHOUT_DIGITS)
        readings = (self.text, self._marked, *rows)
        whole = next(filter(TOKEN.search, readings), None)
        return whole or next(filter(holds_card, readings), self.text)

    @property
    def _reads_as_code(self) -> bool:
        """Words are typing at any speed: a layout switcher or a text expander types them as fast as a scanner."""
        rows = (self.text.lower().translate(str.maketrans(row, _DIGITS)) for row in _ROWS_WITHOUT_DIGITS)
        return self._opens_card or bool(_CODE.match(self._marked)) or any(re.search(r"\d{6}", row) for row in rows)

    @property
    def _opens_card(self) -> bool:
        text = self._marked.lower()
        return bool(text) and any(opening.startswith(text) or text.startswith(opening) for opening in _OPENINGS)

    def _pressed(self, time: float) -> None:
        if not self._presses:
            self._first_press = time
        self._presses += 1
        self.last = self._last_press = time


def holds_card(text: str) -> bool:
    """Even part of one's code."""
    return bool(_PART_OF_A_CARD.search(text))
