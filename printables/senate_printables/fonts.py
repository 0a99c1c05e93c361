"""Finds a font for each character. reportlab has no fallback, and prints a missing glyph as a box without a word."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

STAND_IN = "?"
_FALLBACK = ("Noto Sans", 400, "normal")


class Face(Enum):
    SERIF = ("PT Serif", 400, "normal")
    BOLD = ("PT Serif", 700, "normal")
    ITALIC = ("PT Serif", 400, "italic")
    SANS = ("PT Sans", 400, "normal")
    SANS_BOLD = ("PT Sans", 700, "normal")


class Glyphs(NamedTuple):
    font: str
    text: str
    width: float
    """In ems."""
    missing: str = ""
    """The characters that no font has, for which `text` holds a stand-in."""


@cache
def _font(family: str, weight: int, style: str) -> TTFont:
    font = TTFont(f"{family}-{weight}-{style}", str(fontpkg.path(family, weight, style)), asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font


@cache
def _glyphs(character: str, face: Face) -> Glyphs:
    if character.isspace() or unicodedata.category(character) == "Cc":
        character = " "
    elif unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return _glyphs(" ", face)._replace(text="", width=0)
    # The compatibility form spells out what the fonts lack as one glyph, such as the numeral Ⅳ.
    for spelling in (character, unicodedata.normalize("NFKC", character)):
        for description in (face.value, _FALLBACK):
            font = _font(*description)
            if all(font.face.charToGlyph.get(ord(letter)) for letter in spelling):
                return Glyphs(font.fontName, spelling, font.stringWidth(spelling, 1))
    return _glyphs(STAND_IN, face)._replace(missing=character)


@lru_cache(maxsize=20_000)
def shape(text: str, face: Face) -> tuple[Glyphs, ...]:
    """One line of text as runs, each in a font that can print it."""
    letters = (_glyphs(character, face) for character in unicodedata.normalize("NFC", text))
    runs = []
    for font, group in groupby(letters, lambda glyphs: glyphs.font):
        _, texts, widths, missing = zip(*group, strict=True)
        runs.append(Glyphs(font, "".join(texts), sum(widths), "".join(missing)))
    return tuple(runs)
