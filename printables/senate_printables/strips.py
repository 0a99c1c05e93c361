"""Content cut into strips that no page break may cross, and their division into pages."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from senate_printables.pen import Pen

MOST_LINES = 8
"""A longer text is cut into several strips, so that it can run over a page."""


class Strip(NamedTuple):
    height: float
    draw: Callable[[Pen], None] | None = None
    """`None` for a gap, which is dropped at the head of a page."""
    clings: bool = False
    """Stays on the same page as the next strip."""
    header: "Strip | None" = None
    """Repeated above this strip if it starts a page."""


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def draw_strips(pen: Pen, strips: Iterable[Strip], x: float, y: float, scale: float = 1) -> None:
    for strip in strips:
        if strip.draw:
            with pen.at(x, y, scale):
                strip.draw(pen)
        y += strip.height * scale


def paginate(strips: Sequence[Strip], first_height: float, later_height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    room = first_height
    for index, strip in enumerate(strips):
        last = index
        while strips[last].clings and last + 1 < len(strips):
            last += 1
        if strip.draw and pages[-1] and height_of(strips[index : last + 1]) > room:
            pages.append([strip.header] if strip.header else [])
            room = later_height - height_of(pages[-1])
        if strip.draw or pages[-1]:
            pages[-1].append(strip)
            room -= strip.height
    return pages
