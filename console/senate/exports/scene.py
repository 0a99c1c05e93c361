"""A drawing as plain marks, which `svg` and `png` render alike. The y axis points down."""

from functools import cache
from typing import Literal

import fontpkg
from msgspec import Struct
from PIL import ImageFont

from senate.kernel.atlas import Line, Picture, Point

Style = Literal["bold", "italic"]
FAMILY = "PT Serif"
_MEASURING_SIZE = 100


class Fill(Struct, frozen=True):
    rings: tuple[Line, ...]
    colour: str
    opacity: float = 1


class Stroke(Struct, frozen=True):
    lines: tuple[Line, ...]
    colour: str
    width: float
    dash: float = 0


class Lettering(Struct, frozen=True):
    text: str
    centre: Point
    size: float
    colour: str
    style: Style = "bold"
    halo: str | None = None


class Backing(Struct, frozen=True):
    picture: Picture
    corner: Point
    size: Point


Mark = Fill | Stroke | Lettering | Backing


class Scene(Struct, frozen=True):
    title: str
    size: Point
    marks: list[Mark]


@cache
def font(style: Style, pixels: int) -> ImageFont.FreeTypeFont:
    path = fontpkg.path(FAMILY, 700, "normal") if style == "bold" else fontpkg.path(FAMILY, 400, "italic")
    return ImageFont.truetype(str(path), max(1, pixels))


def text_width(text: str, size: float, style: Style = "bold") -> float:
    return font(style, _MEASURING_SIZE).getlength(" ".join(text.split())) * size / _MEASURING_SIZE


def baseline(lettering: Lettering) -> Point:
    return lettering.centre[0], lettering.centre[1] + lettering.size * 0.35


def rectangle(left: float, top: float, width: float, height: float) -> Line:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def closed(rings: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple((*ring, *ring[:1]) for ring in rings)
