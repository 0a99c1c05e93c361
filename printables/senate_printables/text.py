"""Measures, wraps and shrinks text. Nothing here reads markup, so a name is printed as typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from senate_printables.fonts import Face, shape

POINT = 25.4 / 72
_CAPITAL_HEIGHT = 0.7
_SHRINK_STEP = 0.94
_SMALLEST_WHOLE_WORD = 5
_SHRINK_WHEN_SPLIT = 0.8
# A no-break space binds its neighbours, so it is no place to wrap.
_WORD = re.compile(r"(?:\S|[\u00a0\u202f])+")


class Style(NamedTuple):
    face: Face
    size: float
    """In points."""
    tracking: float = 0
    """Extra room between letters, in ems."""
    grey: float = 0
    spacing: float = 1.25

    @property
    def leading(self) -> float:
        return self.size * POINT * self.spacing

    @property
    def baseline(self) -> float:
        """How far below the top of its line the text stands, with the capitals centred."""
        return (self.leading + self.size * POINT * _CAPITAL_HEIGHT) / 2

    def scaled(self, factor: float) -> "Style":
        return self._replace(size=self.size * factor)

    def width(self, text: str) -> float:
        runs = shape(text, self.face)
        gaps = max(sum(len(run.text) for run in runs) - 1, 0) if self.tracking else 0
        return (sum(run.width for run in runs) + gaps * self.tracking) * self.size * POINT


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Breaks at spaces, and within a word only if it is wider than a whole line."""
    space = style.width(" ") + 2 * style.tracking * style.size * POINT
    lines = []
    for paragraph in text.splitlines() or [""]:
        line: list[str] = []
        used = 0.0
        for word in _WORD.findall(paragraph):
            for piece in _pieces(word, style, width):
                length = style.width(piece)
                if line and used + length > width:
                    lines.append(" ".join(line))
                    line, used = [], 0.0
                line.append(piece)
                used += length + space
        lines.append(" ".join(line))
    return lines


def keep_words_whole(text: str, style: Style, width: float) -> Style:
    """The style, made smaller if that saves splitting a word: XXVIII on two lines would read as two numerals."""
    widest = max(map(style.width, _WORD.findall(text)), default=0)
    if widest <= width:
        return style
    whole = style.scaled(0.999 * width / widest)
    return whole if whole.size >= _SMALLEST_WHOLE_WORD else style.scaled(_SHRINK_WHEN_SPLIT)


def fit(text: str, style: Style, width: float, height: float) -> tuple[list[str], Style]:
    """The lines, in the largest size at which all of the text fits the box."""
    text = " ".join(_WORD.findall(text))
    style = keep_words_whole(text, style, width)
    while len(lines := wrap(text, style, width)) * style.leading > height:
        style = style.scaled(_SHRINK_STEP)
    return lines, style


def _pieces(word: str, style: Style, width: float) -> Iterator[str]:
    if style.width(word) <= width:
        yield word
        return
    piece = ""
    for character in word:
        if piece and style.width(piece + character) > width:
            cut = piece.rfind("-") + 1 or len(piece)
            yield piece[:cut]
            piece = piece[cut:]
        piece += character
    yield piece
