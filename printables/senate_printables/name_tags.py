"""Name tags for 90×60 mm holders, eight to a page."""

from collections.abc import Sequence
from functools import partial

from senate_printables.documents import NameTag, NameTags
from senate_printables.figures import draw_code_within
from senate_printables.fonts import Face
from senate_printables.ornaments import frame, meander, seal
from senate_printables.pen import Box, Page, Pen
from senate_printables.text import Style

_ACROSS, _DOWN = 2, 4
_TAG = Box(0, 0, 90, 60)
_MARGIN, _CODE_ROOM = 6, 24
_WIDTH = _TAG.width - 2 * _MARGIN
_BESIDE_CODE = _WIDTH - _CODE_ROOM


def name_tag_pages(document: NameTags, width: float, height: float) -> list[Page]:
    left, top, count = (width - _ACROSS * _TAG.width) / 2, (height - _DOWN * _TAG.height) / 2, _ACROSS * _DOWN

    def draw(pen: Pen, tags: Sequence[NameTag]) -> None:
        for index, tag in enumerate(tags):
            with pen.at(left + index % _ACROSS * _TAG.width, top + index // _ACROSS * _TAG.height):
                pen.stamp("name tag", _draw_border)
                _draw_tag(pen, tag)

    tags = document.tags
    return [Page(width, height, partial(draw, tags=tags[at : at + count])) for at in range(0, len(tags), count)]


def _draw_border(pen: Pen) -> None:
    pen.box(_TAG, stroke=0.5)
    frame(pen, _TAG.inset(2.5))
    meander(pen, Box(_MARGIN, 29, _WIDTH, 2.4))
    seal(pen, (_MARGIN + 7, 43.9), 7)


def _draw_tag(pen: Pen, tag: NameTag) -> None:
    pen.fill(tag.name, Style(Face.BOLD, 26, spacing=1.08), Box(_MARGIN, 5, _WIDTH, 23))
    draw_code_within(pen, tag.code, Box(_MARGIN + _BESIDE_CODE + 2, 31.9, _CODE_ROOM, _CODE_ROOM))
    styles = {Style(Face.BOLD, 12, spacing=1.08): tag.title, Style(Face.ITALIC, 11, spacing=1.08): tag.subtitle}
    lines = [(text, style) for style, text in styles.items() if text]
    for index, (text, style) in enumerate(lines):
        height = 21 / len(lines)
        pen.fill(text, style, Box(_MARGIN + 15.5, 33.4 + index * height, _BESIDE_CODE - 14, height))
