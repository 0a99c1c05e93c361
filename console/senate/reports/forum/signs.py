"""Draws the map's signs and finds its fonts."""

import unicodedata
from functools import cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from senate.reports.forum.marks import Mark

INK = "#20242b"
PAPER = "#ffffff"
_UNDRAWN = ("So", "Cf", "Mn")
_GRID = 96
_SHAPES: dict[str, list[tuple[int, int]]] = {
    "factory": [(12, 84), (12, 40), (36, 54), (36, 40), (60, 54), (60, 12), (82, 12), (82, 84)],
    "base": [(48, 6), (86, 20), (82, 60), (48, 90), (14, 60), (10, 20)],
    "lab": [(34, 8), (62, 8), (58, 38), (88, 86), (8, 86), (38, 38)],
}


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    path = fontpkg.path("PT Sans", weight=700 if bold else 400)
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def sprite(mark: Mark, size: int) -> Image.Image:
    """Dark with a light rim, so that it shows on any realm's colour. A mothballed building is struck through."""
    image = Image.new("RGBA", (_GRID, _GRID))
    pen = ImageDraw.Draw(image)
    if mark.sign in _SHAPES:
        outline = _SHAPES[mark.sign]
        pen.line([*outline, *outline[:2]], PAPER, 14, joint="curve")
        pen.polygon(outline, INK)
    elif mark.sign == "city":
        pen.ellipse((22, 22, 74, 74), INK, PAPER, 8)
    elif mark.sign == "large_city":
        pen.ellipse((6, 6, 90, 90), INK, PAPER, 7)
        pen.ellipse((24, 24, 72, 72), INK, PAPER, 10)
    elif mark.sign == "port":
        pen.ellipse((2, 2, 94, 94), "#17456e", PAPER, 6)
        pen.line((48, 20, 48, 76), PAPER, 9)
        pen.line((34, 35, 62, 35), PAPER, 8)
        pen.arc((22, 28, 74, 80), 0, 180, PAPER, 9)
    else:
        for start in (0, 120, 240):
            pen.pieslice((14, 14, 82, 82), start, start + 60, "#f2d13c")
    if mark.upgrades:
        pen.text((46, 66), f"+{mark.upgrades}", "#ffe27a", font(50, bold=True), "mm", stroke_width=3, stroke_fill=INK)
    if mark.idle:
        pen.line((8, 88, 88, 8), PAPER, 20)
        pen.line((8, 88, 88, 8), "#d62828", 11)
    return image.resize((size, size), Image.Resampling.LANCZOS)


def fitted(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    """Cut to a width, and without the emoji that the font would draw as boxes."""
    text = " ".join("".join(c for c in text if c == "№" or unicodedata.category(c) not in _UNDRAWN).split())
    if face.getlength(text) <= width:
        return text
    text = text[: int(len(text) * width / face.getlength(text)) + 1]
    while text and face.getlength(text + "…") > width:
        text = text[:-1]
    return text.rstrip() + "…"
