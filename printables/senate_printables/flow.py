"""Sets blocks in a column of a given width."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import assert_never

from senate_printables import figures
from senate_printables.bands import PLOT_HEIGHT, draw_plot
from senate_printables.blocks import (
    Align,
    Beside,
    Blanks,
    Block,
    Board,
    Choices,
    Code,
    Heading,
    Item,
    Items,
    Numbered,
    Paragraph,
    Ruler,
    Table,
)
from senate_printables.fonts import Face
from senate_printables.ornaments import lozenge, number_disc, tick_box
from senate_printables.pen import BLACK, Box, Pen
from senate_printables.plots import Plot
from senate_printables.strips import MOST_LINES, Strip, draw_strips, height_of
from senate_printables.tables import table_strips
from senate_printables.text import Style, wrap

_BODY = Style(Face.SERIF, 10.5, spacing=1.3)
_HEADING = Style(Face.BOLD, 12.5, 0.02)
_LABEL = Style(Face.SANS, 8, grey=0.2)
_PARAGRAPHS: dict[str, tuple[Style, Align]] = {
    "body": (_BODY, "left"),
    "lead": (_BODY._replace(face=Face.BOLD), "left"),
    "note": (Style(Face.ITALIC, 9, spacing=1.3), "left"),
    "display": (Style(Face.SERIF, 15, spacing=1.35), "centre"),
}
_GUTTER = 8
_INDENT = 5.5
_TALLEST_PAIR = 170


def flow(blocks: Iterable[Block], width: float) -> list[Strip]:
    strips: list[Strip] = []
    before: Block | None = None
    for block in blocks:
        if strips:
            strips.append(Strip(_gap_between(before, block), clings=strips[-1].clings))
        strips += _strips(block, width)
        before = block
    return strips


def _is_lead(block: Block | None) -> bool:
    return isinstance(block, Paragraph) and block.look == "lead"


def _gap_between(before: Block | None, block: Block) -> float:
    if _is_lead(block) and not isinstance(before, Heading):
        return 4.5
    if _is_lead(before) and isinstance(block, Paragraph):
        return 0.8
    if isinstance(block, Numbered):
        return 1.3
    first = block.left[0] if isinstance(block, Beside) and block.left else block
    return (3 if isinstance(before, Numbered) else 6) if isinstance(first, Heading) else 2.4


def _strips(block: Block, width: float) -> Iterable[Strip]:
    match block:
        case Heading():
            return [strip._replace(clings=True) for strip in _text(block.text, _HEADING, width)]
        case Paragraph():
            style, align = _PARAGRAPHS[block.look]
            return [strip._replace(clings=block.look == "lead") for strip in _text(block.text, style, width, align)]
        case Items():
            return [strip for item in block.items for strip in _item(item, width)]
        case Numbered():
            return _numbered(block, width)
        case Table():
            return table_strips(block, width)
        case Blanks():
            return [Strip(10.5, partial(_draw_blanks, labels=block.labels, width=width))]
        case Choices():
            rows = (block.labels[start : start + block.per_row] for start in range(0, len(block.labels), block.per_row))
            return [Strip(6.5, partial(_draw_choices, labels=row, span=width / block.per_row)) for row in rows]
        case Code(data, side):
            clear = Box(0, 0, width, side * 1.3)
            return [Strip(clear.height, partial(figures.draw_code_within, data=data, clear=clear))]
        case Board():
            return [Strip(figures.BOARD_HEIGHT, partial(figures.draw_board, board=block, width=width))]
        case Ruler():
            return [Strip(figures.RULER_HEIGHT, partial(figures.draw_ruler, ruler=block, width=width))]
        case Plot():
            return [Strip(PLOT_HEIGHT, partial(draw_plot, plot=block, width=width))]
        case Beside():
            return _beside(block, width)
    assert_never(block)


def _text(text: str, style: Style, width: float, align: Align = "left", x: float = 0) -> Iterator[Strip]:
    lines = wrap(text, style, width - x)
    for start in range(0, len(lines), MOST_LINES):
        some = lines[start : start + MOST_LINES]
        draw = partial(Pen.write, lines=some, style=style, x=x, y=0, width=width - x, align=align)
        yield Strip(len(some) * style.leading, draw)


def _item(item: Item, width: float) -> Iterator[Strip]:
    def mark(pen: Pen) -> None:
        if item.flagged:
            lozenge(pen, (1.8, _BODY.leading / 2 + 0.2), 1.3)
        else:
            pen.circle((1.8, _BODY.leading / 2 + 0.3), 0.45, BLACK, None)

    yield Strip(0, mark, clings=True)
    yield from _text(item.text, _BODY, width, x=_INDENT)
    yield Strip(1)


def _numbered(step: Numbered, width: float) -> Iterator[Strip]:
    def mark(pen: Pen) -> None:
        centre = (2.6, _BODY.leading / 2 + 0.1)
        number_disc(pen, centre, 2.6, step.number) if step.number else pen.circle(centre, 1.2, None, BLACK, 0.4)

    yield Strip(0, mark, clings=True)
    yield from _text(step.text, _BODY, width, x=7)


def _draw_blanks(pen: Pen, labels: tuple[str, ...], width: float) -> None:
    span = (width + 4) / len(labels)
    for index, label in enumerate(labels):
        pen.rule(index * span, 6.6, span - 4)
        pen.fill(label, _LABEL, Box(index * span, 6.8, span - 4, 3.7), "left")


def _draw_choices(pen: Pen, labels: tuple[str, ...], span: float) -> None:
    for index, label in enumerate(labels):
        tick_box(pen, Box(index * span + 0.1, 1.3, 3.8, 3.8))
        pen.fill(label, _BODY.scaled(0.88), Box(index * span + 5.5, 0, span - 6.5, 6.5), "left")


def _beside(block: Beside, width: float) -> list[Strip]:
    half = (width - _GUTTER) / 2
    left, right = flow(block.left, half), flow(block.right, half)
    height = max(height_of(left), height_of(right))
    if height > _TALLEST_PAIR:
        return flow((*block.left, *block.right), width)

    def draw(pen: Pen) -> None:
        draw_strips(pen, left, 0, 0)
        draw_strips(pen, right, half + _GUTTER, 0)

    return [Strip(height, draw)]
