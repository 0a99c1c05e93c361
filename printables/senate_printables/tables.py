"""Tables ruled as in a book: a heavy line above and below, hairlines between the rows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from senate_printables.blocks import Align, Cell, Strong, Table, Tick
from senate_printables.fonts import Face
from senate_printables.ornaments import tick_box
from senate_printables.pen import BLACK, HAIRLINE, Box, Pen
from senate_printables.strips import MOST_LINES, Strip
from senate_printables.text import Style, keep_words_whole, wrap

_LOOKS = {"plain": (10, 1.2), "large": (12.5, 1.5), "dense": (8.5, 0.8), "form": (9.5, 1.9)}
"""Type size, and the room above and below a row's text."""
_TITLE = Style(Face.SANS_BOLD, 7, 0.06)
_MARGIN = 1.4
_TICK = 3.4
_HEAVY = 0.35
_FAINT = 0.6
_Ink = tuple[float, float]
"""A rule's weight and grey."""


class _Lane(NamedTuple):
    x: float
    width: float
    align: Align


class _Text(NamedTuple):
    lines: list[str]
    style: Style


def table_strips(table: Table, width: float) -> Iterator[Strip]:
    total = sum(column.share for column in table.columns)
    widths = [width * column.share / total for column in table.columns]
    lanes = [
        _Lane(x + _MARGIN, span - 2 * _MARGIN, column.align)
        for x, span, column in zip(accumulate(widths, initial=0.0), widths, table.columns, strict=False)
    ]
    size, padding = _LOOKS[table.look]
    body = Style(Face.SERIF, size, spacing=1.2)
    header = _header(table, lanes, width)
    yield header

    def draw_row(pen: Pen, cells: list[_Text | Tick], start: int, height: float, ink: _Ink | None) -> None:
        for cell, lane in zip(cells, lanes, strict=True):
            if isinstance(cell, _Text):
                if any(lines := cell.lines[start : start + MOST_LINES]):
                    pen.write(lines, cell.style, lane.x, padding, lane.width, lane.align)
            elif start == 0:
                place = Box(lane.x + (lane.width - _TICK) / 2, padding + (body.leading - _TICK) / 2, _TICK, _TICK)
                tick_box(pen, place, cell.ticked)
        if table.look == "form":
            pen.lines((((lane.x - _MARGIN, 0), (lane.x - _MARGIN, height)) for lane in lanes[1:]), grey=_FAINT)
        if ink:
            pen.rule(0, height, width, *ink)

    rows = [*table.rows, *([table.total] if table.total else [])]
    for number, row in enumerate(rows, 1):
        cells = [_set(cell, body, lane) for cell, lane in zip(row, lanes, strict=True)]
        count = max((len(cell.lines) for cell in cells if isinstance(cell, _Text)), default=1)
        ink = (_HEAVY, BLACK) if number == len(rows) else (HAIRLINE, BLACK if number == len(table.rows) else _FAINT)
        for start in range(0, count, MOST_LINES):
            height = min(count - start, MOST_LINES) * body.leading + 2 * padding
            below = ink if start + MOST_LINES >= count else None
            yield Strip(height, partial(draw_row, cells=cells, start=start, height=height, ink=below), header=header)


def _set(cell: Cell, style: Style, lane: _Lane) -> _Text | Tick:
    if isinstance(cell, Tick):
        return cell
    if isinstance(cell, Strong):
        cell, style = cell.text, style._replace(face=Face.BOLD)
    style = keep_words_whole(cell, style, lane.width)
    return _Text(wrap(cell, style, lane.width), style)


def _header(table: Table, lanes: Sequence[_Lane], width: float) -> Strip:
    if not any(column.title for column in table.columns):
        return Strip(0, lambda pen: pen.rule(0, 0, width, _HEAVY), clings=True)
    titles = [column.title.upper() for column in table.columns]
    styles = [keep_words_whole(title, _TITLE, lane.width) for title, lane in zip(titles, lanes, strict=True)]
    texts = [wrap(title, style, lane.width) for title, style, lane in zip(titles, styles, lanes, strict=True)]
    height = max(map(len, texts)) * _TITLE.leading + 2.4

    def draw(pen: Pen) -> None:
        pen.rule(0, 0, width, _HEAVY)
        for lines, style, lane in zip(texts, styles, lanes, strict=True):
            pen.write(lines, style, lane.x, (height - len(lines) * style.leading) / 2, lane.width, lane.align)
        pen.rule(0, height, width)

    return Strip(height, draw, clings=True)
