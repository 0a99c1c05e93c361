"""Whole-page sheets and quarter-page slips: a masthead, flowing content and a footer."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from senate_printables.documents import UNPRINTABLE, Masthead, Sheet, Slips
from senate_printables.flow import flow
from senate_printables.fonts import Face
from senate_printables.ornaments import divider, meander, seal
from senate_printables.pen import BLACK, WHITE, Box, Page, Pen
from senate_printables.strips import Strip, draw_strips, height_of, paginate
from senate_printables.text import Style

_MARGIN_X, _MARGIN_Y = 18, UNPRINTABLE
_HEAD, _RUNNING_HEAD, _WARNING, _FOOT = 47, 12, 9, 11
_SLIP_MARGIN, _SLIP_HEAD, _SLIP_FOOT = 9, 21, 6
_SHORT_DOCUMENT = 6
_SHRINKING = (0.94, 0.88, 0.82, 0.76, 0.7, 0.62, 0.55)
_FOOTER = Style(Face.SANS, 7.5, grey=0.2)


class _Leaf(NamedTuple):
    """One page's share of a sheet."""

    masthead: Masthead
    strips: list[Strip]
    number: int
    total: int
    scale: float

    @property
    def folio(self) -> str:
        return f"{self.number} / {self.total}" if self.total > 1 else ""


def sheet_pages(sheet: Sheet, width: float, height: float) -> list[Page]:
    area = Box(_MARGIN_X, _MARGIN_Y, width - 2 * _MARGIN_X, height - 2 * _MARGIN_Y)
    room = area.height - _FOOT - (_WARNING if sheet.masthead.warning else 0)
    set_at = partial(_leaves, sheet, area.width, room - _HEAD, room - _RUNNING_HEAD)
    leaves = set_at(1)
    # A few lines left over are not worth a sheet of paper.
    stray = 1 < len(leaves) <= _SHORT_DOCUMENT and height_of(leaves[-1].strips) < room / 6
    wanted = sheet.most_pages or len(leaves) - stray
    if len(leaves) > wanted:
        attempts = map(set_at, _SHRINKING if sheet.most_pages else _SHRINKING[:1])
        leaves = next((attempt for attempt in attempts if len(attempt) <= wanted), leaves)
    return [Page(width, height, partial(_draw_leaf, leaf=leaf, area=area)) for leaf in leaves]


def slip_pages(slips: Slips, width: float, height: float) -> list[Page]:
    area = Box(0, 0, width / 2, height / 2).inset(_SLIP_MARGIN)
    area = area._replace(height=height / 2 - _SLIP_MARGIN - UNPRINTABLE)
    room = area.height - _SLIP_HEAD - _SLIP_FOOT
    leaves = [leaf for slip in slips.slips for leaf in _leaves(slip, area.width, room, room, 1)]

    def draw(pen: Pen, four: Sequence[_Leaf]) -> None:
        cuts = [((width / 2, 0), (width / 2, height - UNPRINTABLE - 0.5)), ((0, height / 2), (width, height / 2))]
        pen.lines(cuts, grey=0.5, dash=(1.5, 1.5))
        for index, leaf in enumerate(four):
            with pen.at(index % 2 * width / 2, index // 2 * height / 2):
                _draw_slip(pen, leaf, area)

    return [Page(width, height, partial(draw, four=leaves[start : start + 4])) for start in range(0, len(leaves), 4)]


def _leaves(sheet: Sheet, width: float, first_height: float, later_height: float, scale: float) -> list[_Leaf]:
    pages = paginate(flow(sheet.blocks, width / scale), first_height / scale, later_height / scale)
    return [_Leaf(sheet.masthead, strips, number, len(pages), scale) for number, strips in enumerate(pages, 1)]


def _draw_leaf(pen: Pen, leaf: _Leaf, area: Box) -> None:
    masthead, (x, y, width, _) = leaf.masthead, area
    if masthead.warning:
        pen.box(Box(x, y, width, 6.5), BLACK)
        pen.fill(masthead.warning.upper(), Style(Face.SANS_BOLD, 9, 0.1, WHITE), Box(x + 3, y, width - 6, 6.5))
        y += _WARNING
    if leaf.number == 1:
        for left in (x, x + width / 2 + 13):
            meander(pen, Box(left, y + 7.7, width / 2 - 13, 3.6))
        seal(pen, (x + width / 2, y + 9.5), 9.5)
        pen.fill(masthead.title, Style(Face.BOLD, 25, 0.03), Box(x, y + 21, width, 12))
        pen.fill(masthead.subtitle, Style(Face.ITALIC, 12), Box(x, y + 33, width, 8))
        y += _HEAD
    else:
        pen.fill(masthead.title, Style(Face.BOLD, 11, 0.03), Box(x, y, width / 2 - 2, 6), "left")
        pen.fill(masthead.subtitle, Style(Face.ITALIC, 10), Box(x + width / 2, y, width / 2, 6), "right")
        pen.rule(x, y + 7, width)
        y += _RUNNING_HEAD
    draw_strips(pen, leaf.strips, x, y, leaf.scale)
    divider(pen, x, area.bottom - 7, width)
    pen.fill(masthead.footer, _FOOTER, Box(x + 14, area.bottom - 5.5, width - 28, 5.5))
    pen.fill(leaf.folio, _FOOTER, Box(area.right - 13, area.bottom - 5.5, 13, 5.5), "right")


def _draw_slip(pen: Pen, leaf: _Leaf, area: Box) -> None:
    masthead, (x, y, width, _) = leaf.masthead, area
    seal(pen, (x + 6.5, y + 6.5), 6.5)
    pen.fill(masthead.title, Style(Face.BOLD, 15, 0.02), Box(x + 16, y, width - 16, 7.5), "left")
    pen.fill(masthead.subtitle, Style(Face.ITALIC, 9), Box(x + 16, y + 7.5, width - 16, 5.5), "left")
    meander(pen, Box(x, y + 15, width, 2.6))
    draw_strips(pen, leaf.strips, x, y + _SLIP_HEAD, leaf.scale)
    pen.fill(masthead.footer, _FOOTER.scaled(0.85), Box(x, area.bottom - 4, width - 10, 4), "left")
    pen.fill(leaf.folio, _FOOTER, Box(area.right - 10, area.bottom - 4, 10, 4), "right")
