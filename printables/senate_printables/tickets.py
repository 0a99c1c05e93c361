"""Many copies of one small form, such as a ballot paper, to cut apart."""

from functools import partial
from itertools import chain, count

from senate_printables.documents import UNPRINTABLE, Tickets
from senate_printables.flow import flow
from senate_printables.fonts import Face
from senate_printables.ornaments import meander, seal
from senate_printables.pen import Box, Page, Pen
from senate_printables.strips import Strip, draw_strips, height_of
from senate_printables.text import Style

_GRIDS = ((2, 5), (2, 4), (2, 3), (2, 2), (2, 1), (1, 1))
"""Across and down, from the most to a page."""
_MARGIN_X, _PADDING, _HEAD = 6, 4.5, 15.5


def ticket_pages(tickets: Tickets, width: float, height: float) -> list[Page]:
    area = Box(_MARGIN_X, UNPRINTABLE - _PADDING, width - 2 * _MARGIN_X, height - 2 * UNPRINTABLE + _PADDING - 0.5)
    across, down, scale, strips = _setting(tickets, area)
    cell = Box(0, 0, area.width / across, area.height / down)
    ticket = partial(_draw_ticket, tickets=tickets, cell=cell, strips=strips, scale=scale)

    def draw(pen: Pen, number: int) -> None:
        for index in range(number):
            with pen.at(area.x + index % across * cell.width, area.y + index // across * cell.height):
                pen.stamp((tickets.title, tickets.subtitle, tickets.blocks), ticket)
        cuts = [((area.centre[0], area.y), (area.centre[0], area.bottom))] if across > 1 else []
        cuts += [((0, y), (width, y)) for y in (area.y + row * cell.height for row in range(down + 1))]
        pen.lines(cuts, grey=0.5, dash=(1.5, 1.5))

    whole, rest = divmod(tickets.count, across * down)
    pages = [Page(width, height, partial(draw, number=across * down))] * whole
    return [*pages, Page(width, height, partial(draw, number=rest))] if rest else pages


def _setting(tickets: Tickets, area: Box) -> tuple[int, int, float, list[Strip]]:
    """The grid, the scale and the content. A form never runs on: at worst it shrinks to fill a page."""
    legible = ((across, down, scale) for across, down in _GRIDS for scale in (1, 0.9))
    for across, down, scale in chain(legible, ((1, 1, 0.9**step) for step in count(2))):
        strips = flow(tickets.blocks, (area.width / across - 2 * _PADDING) / scale)
        if height_of(strips) * scale <= area.height / down - 2 * _PADDING - _HEAD:
            break
    return across, down, scale, strips


def _draw_ticket(pen: Pen, tickets: Tickets, cell: Box, strips: list[Strip], scale: float) -> None:
    x, y, width, _ = cell.inset(_PADDING)
    seal(pen, (x + 5, y + 5), 5)
    pen.fill(tickets.title, Style(Face.BOLD, 13, 0.02), Box(x + 12.5, y, width - 12.5, 6), "left")
    pen.fill(tickets.subtitle, Style(Face.ITALIC, 8.5), Box(x + 12.5, y + 6, width - 12.5, 4), "left")
    meander(pen, Box(x, y + 11.2, width, 2.2))
    draw_strips(pen, strips, x, y + _HEAD, scale)
