"""A page of instructions: a marked picture over two columns. Its type shrinks until all is on the one page."""

from itertools import count

from senate_printables.documents import UNPRINTABLE, Guide, Screenshot
from senate_printables.flow import flow
from senate_printables.fonts import Face
from senate_printables.ornaments import number_disc
from senate_printables.pen import BLACK, WHITE, Box, Page, Pen
from senate_printables.strips import draw_strips, height_of, paginate
from senate_printables.text import Style

_MARGIN, _HEAD, _FOOT, _GAP, _GUTTER = 12, 11, 5, 3.5, 6
_DISC = 2.5
_SHRINK_STEP = 0.98
_SMALL_TYPE, _SMALLEST_PICTURE = 0.82, 0.8
"""Below this share of the usual type, the picture gives way too, down to this share of the page's width."""


def guide_pages(guide: Guide, width: float, height: float) -> list[Page]:
    area = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, height - _MARGIN - UNPRINTABLE)
    half = (area.width - _GUTTER) / 2
    for scale in (_SHRINK_STEP**step for step in count()):
        span = area.width * max(min((scale / _SMALL_TYPE) ** 3, 1), _SMALLEST_PICTURE)
        tall = span * guide.picture.height / guide.picture.width
        frame = Box(area.x + (area.width - span) / 2, area.y + _HEAD, span, tall)
        below = flow(guide.below, area.width / scale)
        floor = area.bottom - _FOOT - height_of(below) * scale
        room = (floor - frame.bottom - _GAP * (2 if below else 1)) / scale
        columns = paginate(flow(guide.blocks, half / scale), room, room)
        if len(columns) <= 2:
            break

    def draw(pen: Pen) -> None:
        _draw_words_round(pen, guide, area)
        _draw_picture(pen, guide.picture, frame)
        for index, strips in enumerate(columns):
            draw_strips(pen, strips, area.x + index * (half + _GUTTER), frame.bottom + _GAP, scale)
        draw_strips(pen, below, area.x, floor, scale)

    return [Page(width, height, draw)]


def _draw_words_round(pen: Pen, guide: Guide, area: Box) -> None:
    masthead, half = guide.masthead, area.width / 2
    pen.fill(masthead.title, Style(Face.BOLD, 20, 0.02), Box(area.x, area.y, half, 9), "left")
    pen.fill(masthead.subtitle, Style(Face.ITALIC, 9), Box(area.x + half, area.y, half, 9), "right")
    pen.fill(masthead.footer, Style(Face.SANS, 7.5, grey=0.2), Box(area.x, area.bottom - 4, area.width, 4))


def _draw_picture(pen: Pen, picture: Screenshot, frame: Box) -> None:
    pen.picture(picture.png, frame)
    pen.box(frame, weight=0.3)
    pixel = frame.width / picture.width
    boxes = [
        Box(frame.x + mark.x * pixel, frame.y + mark.y * pixel, mark.width * pixel, mark.height * pixel).inset(-0.4)
        for mark in picture.marks
    ]
    for box in boxes:
        pen.box(box, None, WHITE, 0.9)
        pen.box(box, None, BLACK, 0.45)
    for mark, box in zip(picture.marks, boxes, strict=True):
        centre = (box.right + _DISC if mark.on_the_right else box.x - _DISC, box.centre[1])
        pen.circle(centre, _DISC + 0.35, WHITE, None)
        number_disc(pen, centre, _DISC, mark.label)
