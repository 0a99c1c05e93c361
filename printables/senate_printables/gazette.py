"""A newspaper: a masthead, a lead story across the page, and the other articles in columns."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from senate_printables.blocks import Align
from senate_printables.documents import UNPRINTABLE, Article, Gazette
from senate_printables.fonts import Face
from senate_printables.ornaments import divider, meander, seal
from senate_printables.pen import Box, Page, Pen
from senate_printables.strips import Strip, draw_strips, height_of, paginate
from senate_printables.text import Style, keep_words_whole, wrap

_MARGIN, _HEAD, _RUNNING_HEAD, _FOOT, _GUTTER = 15, 43, 12, 10, 7
_SETTINGS = ((2, 1.4), (2, 1.25), (2, 1.12), (3, 1.05), (3, 1.0), (3, 0.95), (3, 0.9))
"""Columns and the size of the type. The first that takes the fewest pages is used, so a quiet day is set large."""
_LEAD_HEADLINE, _LEAD = Style(Face.BOLD, 25, spacing=1.15), Style(Face.SERIF, 12, spacing=1.35)
_HEADLINE, _BODY = Style(Face.BOLD, 11.5, spacing=1.15), Style(Face.SERIF, 9.5, spacing=1.27)
_SECTION, _SMALL = Style(Face.SANS_BOLD, 8.5, 0.14), Style(Face.SANS, 7.5, grey=0.2)
_LONG_HEADLINE = 70
_SHORTEST_COLUMN = 40

Columns = list[list[Strip]]
Leaf = tuple[list[Strip], Columns]
"""A page's share of the lead, and the columns below it."""


def gazette_pages(gazette: Gazette, width: float, height: float) -> list[Page]:
    area = Box(_MARGIN, UNPRINTABLE, width - 2 * _MARGIN, height - 2 * UNPRINTABLE)
    tries = ((count, _leaves(gazette, area, count, scale)) for count, scale in _SETTINGS)
    count, leaves = min(tries, key=lambda tried: len(tried[1]))
    draw = partial(_draw, gazette=gazette, area=area, count=count, total=len(leaves))
    return [Page(width, height, partial(draw, leaf=leaf, number=number)) for number, leaf in enumerate(leaves, 1)]


def _column_width(area: Box, count: int) -> float:
    return (area.width - (count - 1) * _GUTTER) / count


def _leaves(gazette: Gazette, area: Box, count: int, scale: float) -> list[Leaf]:
    first, later = (area.height - _FOOT - head for head in (_HEAD, _RUNNING_HEAD))
    *filled, top = paginate(list(_lead(gazette.lead, area.width, scale)), first, later)
    leaves: list[Leaf] = [(strips, []) for strips in filled]
    room = (later if filled else first) - height_of(top)
    rest = list(_articles(gazette.articles, _column_width(area, count), scale))
    while True:
        if room < _SHORTEST_COLUMN and rest:
            leaves.append((top, []))
        elif len(columns := paginate(rest, room, room)) <= count:
            return [*leaves, (top, _levelled(rest, count, room))]
        else:
            leaves.append((top, columns[:count]))
            rest = rest[next(index for index, strip in enumerate(rest) if strip is columns[count][0]) :]
        top, room = [], later


def _levelled(strips: list[Strip], count: int, room: float) -> Columns:
    height = min(max(height_of(strips) / count, _SHORTEST_COLUMN), room)
    while len(columns := paginate(strips, height, height)) > count:
        height = min(height + 1, room)
    return columns


def _lead(article: Article | None, width: float, scale: float) -> Iterator[Strip]:
    if article:
        size = min(scale, 1.15) * (0.75 if len(article.headline) > _LONG_HEADLINE else 1)
        yield from _lines(article.headline, _LEAD_HEADLINE.scaled(size), width, "centre")
        yield Strip(3)
        yield from _lines(article.text, _LEAD.scaled(scale), width, "centre" if len(article.text) < 200 else "left")
        yield Strip(5)


def _articles(articles: tuple[Article, ...], width: float, scale: float) -> Iterator[Strip]:
    for section, some in groupby(articles, lambda article: article.section):
        yield Strip(8.5 * scale, partial(_draw_section, title=section, width=width, scale=scale), clings=True)
        for article in some:
            headline = _lines(article.headline, _HEADLINE.scaled(scale), width)
            yield from (strip._replace(clings=bool(article.text)) for strip in headline)
            yield Strip(0.8, clings=bool(article.text))
            yield from _lines(article.text, _BODY.scaled(scale), width)
            yield Strip(3.6 * scale)


def _lines(text: str, style: Style, width: float, align: Align = "left") -> Iterator[Strip]:
    """Neither the first line nor the last is left alone in a column."""
    if style.face is Face.BOLD:
        whole = keep_words_whole(text, style, width)
        style = whole if whole.size > 0.7 * style.size else style
    lines = wrap(text, style, width) if text else []
    for number, line in enumerate(lines, 1):
        draw = partial(Pen.write, lines=(line,), style=style, x=0, y=0, width=width, align=align)
        yield Strip(style.leading, draw, clings=number < len(lines) and number in (1, len(lines) - 1))


def _draw_section(pen: Pen, title: str, width: float, scale: float) -> None:
    pen.rule(0, 0.3, width, 0.5)
    pen.fill(title.upper(), _SECTION.scaled(scale), Box(0, 0.5, width, 5.5 * scale))
    pen.rule(0, 0.5 + 5.5 * scale, width)


def _draw(pen: Pen, gazette: Gazette, area: Box, count: int, total: int, leaf: Leaf, number: int) -> None:
    masthead, (x, y, width, _), (top, columns) = gazette.masthead, area, leaf
    if number == 1:
        for middle in (x + 11, area.right - 11):
            seal(pen, (middle, y + 11), 10.5)
        pen.fill(masthead.title.upper(), Style(Face.BOLD, 46, 0.05), Box(x + 25, y, width - 50, 22))
        meander(pen, Box(x, y + 24, width, 3.6))
        pen.fill(masthead.subtitle, Style(Face.ITALIC, 11), Box(x, y + 28.5, width * 0.6, 7), "left")
        pen.fill(gazette.dateline, Style(Face.ITALIC, 11), Box(x + width * 0.6, y + 28.5, width * 0.4, 7), "right")
        pen.rule(x, y + 36.5, width, 0.5)
    else:
        pen.fill(masthead.title.upper(), Style(Face.BOLD, 12, 0.05), Box(x, y, width / 2 - 2, 6), "left")
        pen.fill(masthead.subtitle, Style(Face.ITALIC, 10), Box(x + width / 2, y, width / 2, 6), "right")
        pen.rule(x, y + 7, width)
    y += _HEAD if number == 1 else _RUNNING_HEAD
    draw_strips(pen, top, x, y)
    y, step = y + height_of(top), _column_width(area, count) + _GUTTER
    bottom = min(y + max(map(height_of, columns), default=0), area.bottom - _FOOT)
    for index, column in enumerate(columns):
        draw_strips(pen, column, x + index * step, y)
        if index:
            pen.lines([((x + index * step - _GUTTER / 2, y), (x + index * step - _GUTTER / 2, bottom))], grey=0.4)
    divider(pen, x, area.bottom - 7, width)
    pen.fill(masthead.footer, _SMALL, Box(x + 14, area.bottom - 5.5, width - 28, 5.5))
    pen.fill(
        f"{number} / {total}" if total > 1 else "", _SMALL, Box(area.right - 13, area.bottom - 5.5, 13, 5.5), "right"
    )
