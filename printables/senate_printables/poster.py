"""Puts a chart on one page, or tiles it over several that overlap for gluing."""

from functools import partial
from itertools import product

from senate_printables.documents import UNPRINTABLE, Chart
from senate_printables.fonts import Face
from senate_printables.maps import draw_chart, natural_height
from senate_printables.pen import Box, Page, Pen
from senate_printables.text import Style

_JOIN = 4
MARGIN = UNPRINTABLE + _JOIN
"""Round a poster's tile, with room for its marks and its note. A turned page may have its blank end on any side."""
OVERLAP = 10
_NOTE = Style(Face.SANS, 7)


def chart_pages(chart: Chart, width: float, height: float) -> list[Page]:
    left, top, right, bottom = chart.bounds
    if right - left >= bottom - top:
        width, height = height, width
    tile = Box(0, 0, width, height).inset(UNPRINTABLE + 0.5 if chart.across == 1 else MARGIN)
    if chart.across == 1:
        return [Page(width, height, partial(_draw_whole, chart=chart, tile=tile))]
    step_x, step_y = tile.width - OVERLAP, tile.height - OVERLAP
    poster_width = chart.across * step_x + OVERLAP
    # Lettering grows more slowly than the land, which leaves room for pieces in the crowded parts.
    scale = chart.across**0.5
    wanted = natural_height(chart, poster_width / scale) * scale
    down = min(max(round((wanted - OVERLAP) / step_y), 1), chart.across + 1)
    whole = partial(draw_chart, chart=chart, width=poster_width / scale, height=(down * step_y + OVERLAP) / scale)

    def draw(pen: Pen, column: int, row: int) -> None:
        with pen.within([tile.inset(-0.3).corners]), pen.at(tile.x - column * step_x, tile.y - row * step_y, scale):
            pen.stamp(whole, whole)
        _draw_joins(pen, tile, column > 0, row > 0, column < chart.across - 1, row < down - 1)
        below = Box(tile.x + 4, tile.bottom + 0.5, step_x - 8, 3.4)
        pen.fill(f"{_tile_name(column, row)} · {chart.poster_note}", _NOTE, below)

    tiles = product(range(down), range(chart.across))
    return [Page(width, height, partial(draw, column=column, row=row)) for row, column in tiles]


def _draw_whole(pen: Pen, chart: Chart, tile: Box) -> None:
    with pen.at(tile.x, tile.y):
        draw_chart(pen, chart, tile.width, tile.height)


def _tile_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + row)}{column + 1}"


def _draw_joins(pen: Pen, tile: Box, left: bool, above: bool, right: bool, below: bool) -> None:
    """A page is cut along its solid marks, and that edge is laid between the dashed marks of its neighbour."""
    for wanted, x, dash in ((left, tile.x, ()), (right, tile.right - OVERLAP, (0.8, 0.6))):
        if wanted:
            marks = [((x, tile.y - _JOIN), (x, tile.y)), ((x, tile.bottom), (x, tile.bottom + _JOIN))]
            pen.lines(marks, 0.25, dash=dash)
    for wanted, y, dash in ((above, tile.y, ()), (below, tile.bottom - OVERLAP, (0.8, 0.6))):
        if wanted:
            pen.lines([((tile.x - _JOIN, y), (tile.x, y)), ((tile.right, y), (tile.right + _JOIN, y))], 0.25, dash=dash)
