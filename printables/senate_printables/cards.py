"""Cards of 63×88 mm, nine to a page, with crop marks and backs that line up when flipped on the long edge."""

from collections.abc import Sequence
from functools import partial

from senate_printables import ornaments
from senate_printables.documents import CARD_HEIGHT, CARD_WIDTH, UNPRINTABLE, Card, Deck, Field, Track
from senate_printables.figures import draw_code_within
from senate_printables.fonts import Face
from senate_printables.pen import BLACK, WHITE, Box, Page, Pen
from senate_printables.text import Style, wrap

ACROSS = DOWN = 3
_CARD = Box(0, 0, CARD_WIDTH, CARD_HEIGHT)
_LEFT, _WIDTH = 5.5, CARD_WIDTH - 11
_FRAME_INSET = 2.5
_CODE_ROOM = 24.2
_LABEL = Style(Face.SANS, 5.8, 0.05, spacing=1.1)
_VALUE = Style(Face.BOLD, 10, spacing=1.05)
_SMALL = Style(Face.SANS, 5.6, spacing=1.1)


def deck_pages(deck: Deck, width: float, height: float) -> list[Page]:
    spare = height - DOWN * CARD_HEIGHT
    # Letter is too short for centred cards: the last row's frames would be lost.
    x, y = (width - ACROSS * CARD_WIDTH) / 2, min(spare / 2, spare - UNPRINTABLE + _FRAME_INSET - 0.4)
    sides = (False, True) if has_backs(deck) else (False,)
    batches = [deck.cards[start : start + ACROSS * DOWN] for start in range(0, len(deck.cards), ACROSS * DOWN)]
    draw = partial(_draw_side, x=x, y=y, warning=deck.warning)
    return [Page(width, height, partial(draw, cards=cards, reverse=reverse)) for cards in batches for reverse in sides]


def has_backs(deck: Deck) -> bool:
    return any(card.back for card in deck.cards)


def _draw_side(pen: Pen, cards: Sequence[Card], x: float, y: float, reverse: bool, warning: str) -> None:
    if not reverse:
        _draw_crop_marks(pen, Box(x, y, ACROSS * CARD_WIDTH, DOWN * CARD_HEIGHT))
        if warning:
            _draw_warning(pen, warning, x, y)
    for index, card in enumerate(cards):
        row, column = divmod(index, ACROSS)
        with pen.at(x + (ACROSS - 1 - column if reverse else column) * CARD_WIDTH, y + row * CARD_HEIGHT):
            if not reverse:
                _draw_front(pen, card)
            elif card.back:
                pen.stamp((card.emblem, card.back, card.back_note), partial(_draw_back, card=card))


def _draw_warning(pen: Pen, warning: str, x: float, y: float) -> None:
    band = Box(3, 0, CARD_HEIGHT - 6, 4.4)
    with pen.at(x - band.height - 0.6, y + CARD_HEIGHT, turn=90):
        pen.box(band, BLACK)
        pen.fill(warning.upper(), Style(Face.SANS_BOLD, 7.5, 0.05, WHITE), band.inset(0.4))


def _draw_crop_marks(pen: Pen, grid: Box) -> None:
    xs = [grid.x + column * CARD_WIDTH for column in range(ACROSS + 1)]
    ys = [grid.y + row * CARD_HEIGHT for row in range(DOWN + 1)]
    pen.lines(((x, edge + way), (x, edge + 6 * way)) for x in xs for edge, way in ((grid.y, -1), (grid.bottom, 1)))
    pen.lines(((edge + way, y), (edge + 6 * way, y)) for y in ys for edge, way in ((grid.x, -1), (grid.right, 1)))
    # The first cut takes the outer marks away; the crosses guide the others.
    pen.lines((((x - dx, y - dy), (x + dx, y + dy)) for x in xs for y in ys for dx, dy in ((1, 0), (0, 1))), 0.1, 0.45)


def _draw_front(pen: Pen, card: Card) -> None:
    roman = card.emblem == "wreath"
    ornaments.frame(pen, _CARD.inset(_FRAME_INSET))
    pen.fill(card.heading, Style(Face.SERIF, 7.5, 0.08, spacing=1.05), Box(_LEFT, 4.2, _WIDTH, 4))
    for left in (_LEFT, CARD_WIDTH - _LEFT - 14):
        (ornaments.meander if roman else ornaments.zigzag)(pen, Box(left, 17.1, 14, 2.8))
    (ornaments.wreath if roman else ornaments.shield)(pen, (CARD_WIDTH / 2, 18.5), 10)
    pen.fill(card.numeral, Style(Face.BOLD, 19, spacing=1), Box(CARD_WIDTH / 2 - 5.4, 14.5, 10.8, 8))
    pen.fill(card.name, Style(Face.ITALIC, 11.5, spacing=1.05), Box(_LEFT, 29, _WIDTH, 6))
    row = 13.6 / max(len(card.fields), 1)
    for index, field in enumerate(card.fields):
        top = 35.4 + index * row
        pen.rule(_LEFT, top, _WIDTH, grey=0.55 if index else BLACK)
        pen.fill(field.label.upper(), _LABEL, Box(_LEFT, top, 15, row), "left")
        pen.fill(field.value, _VALUE, Box(_LEFT + 16.6, top + 0.3, _WIDTH - 16.6, row - 0.6), "left")
    pen.rule(_LEFT, 49, _WIDTH)
    if card.boxes or card.scale:
        beside = _WIDTH - _CODE_ROOM + 1.4
        draw_code_within(pen, card.code, Box(_LEFT + beside + 0.4, 49.2, _CODE_ROOM, _CODE_ROOM))
        pen.fill(card.figure.label.upper(), _LABEL, Box(_LEFT, 50.2, beside, 2.6), "left")
        pen.fill(card.figure.value, _VALUE.scaled(0.9), Box(_LEFT, 52.8, beside, 4.4), "left")
        if card.boxes:
            _draw_boxes(pen, card.boxes, Box(_LEFT, 57.6, beside, 13.4))
        if card.scale:
            _draw_scale(pen, card.scale, 73.6)
    else:
        draw_code_within(pen, card.code, Box(_LEFT, 49.2, _WIDTH, 27.2))
        pen.fill(f"{card.figure.label}: {card.figure.value}", Style(Face.SERIF, 8.5), Box(_LEFT, 76.4, _WIDTH, 4.4))
    pen.fill(card.footer, _SMALL, Box(_LEFT, 81.6, _WIDTH, 2.6))


def _draw_boxes(pen: Pen, track: Track, area: Box) -> None:
    pen.fill(track.label, _SMALL, area._replace(height=2.6), "left")
    across = (len(track.steps) + 1) // 2
    width, height = area.width / across, (area.height - 3) / 2
    for index, step in enumerate(track.steps):
        box = Box(area.x + index % across * width, area.y + 3 + index // across * height, width, height)
        ornaments.tick_box(pen, box, step.marked)
        corner = Box(box.x + 0.4, box.y + 0.2, width - 0.8, 2.2)
        pen.fill(step.label, _SMALL._replace(size=5, grey=0.25), corner, "left")


def _draw_scale(pen: Pen, track: Track, top: float) -> None:
    width = _WIDTH / len(track.steps)
    for index, step in enumerate(track.steps):
        box = Box(_LEFT + index * width, top, width, 4.3)
        pen.box(box, BLACK if step.marked else 0.84 if step.shaded else WHITE)
        style = Style(Face.SANS_BOLD, 7, grey=WHITE) if step.marked else Style(Face.SANS, 6.5)
        pen.fill(step.label, style, box.inset(0.3))
    third = Box(_LEFT, top + 4.6, _WIDTH / 3, 2.6)
    pen.fill(track.left_note, _SMALL, third, "left")
    pen.fill(track.label.upper(), _LABEL, third._replace(x=third.right))
    pen.fill(track.right_note, _SMALL, third._replace(x=third.right + third.width), "right")


def _draw_back(pen: Pen, card: Card) -> None:
    # No frame: a printer's two sides are seldom within a millimetre of each other, and a frame would show it.
    area = _CARD.inset(6)
    band = ornaments.meander if card.emblem == "wreath" else ornaments.zigzag
    band(pen, area._replace(height=2.8))
    band(pen, area._replace(y=area.bottom - 2.8, height=2.8))
    pen.fill(card.back_note, _SMALL, Box(area.x, area.bottom - 6.4, area.width, 2.8))
    _draw_paragraphs(pen, card.back, Box(area.x, area.y + 4.4, area.width, area.height - 11.4))


def _draw_paragraphs(pen: Pen, fields: Sequence[Field], area: Box) -> None:
    style = Style(Face.SERIF, 8.5, spacing=1.16)
    while True:
        texts = [wrap(field.value, style, area.width) for field in fields]
        spare = area.height - sum(len(lines) + 1 for lines in texts) * style.leading
        if spare >= len(fields):
            break
        style = style.scaled(0.96)
    gap = min(spare / len(fields), 3)
    y = area.y + (spare - gap * (len(fields) - 1)) / 2
    for field, lines in zip(fields, texts, strict=True):
        pen.fill(field.label, style._replace(face=Face.BOLD), Box(area.x, y, area.width, style.leading))
        pen.write(lines, style, area.x, y + style.leading, area.width, "centre")
        y += (len(lines) + 1) * style.leading + gap
