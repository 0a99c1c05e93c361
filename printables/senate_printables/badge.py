"""Two badges for a 90×60 mm holder, and a sign that folds to stand on a table."""

from senate_printables.documents import UNPRINTABLE, Badge
from senate_printables.fonts import Face
from senate_printables.ornaments import frame, meander, seal
from senate_printables.pen import Box, Page, Pen
from senate_printables.text import Style

_WIDTH, _HEIGHT = 90, 60


def badge_pages(badge: Badge, width: float, height: float) -> list[Page]:
    def draw(pen: Pen) -> None:
        left, top = width / 2 - _WIDTH, 12
        for x in (left, left + _WIDTH):
            with pen.at(x, top):
                _draw_face(pen, badge, _WIDTH)
            pen.box(Box(x, top, _WIDTH, _HEIGHT), stroke=0.5)
        pen.fill(badge.instructions, Style(Face.ITALIC, 9), Box(left, top + _HEIGHT + 2, 2 * _WIDTH, 8))
        sign_top = top + _HEIGHT + 12
        sign = Box(left, sign_top, 2 * _WIDTH, height - UNPRINTABLE - 1 - sign_top)
        scale, fold = sign.height / 2 / _HEIGHT, sign.centre[1]
        pen.box(sign, stroke=0.5)
        pen.lines([((sign.x, fold), (sign.right, fold))], grey=0.5, dash=(1.5, 1.5))
        for x, turn in ((sign.x, 0), (sign.right, 180)):
            with pen.at(x, fold, scale, turn):
                _draw_face(pen, badge, sign.width / scale)

    return [Page(width, height, draw)]


def _draw_face(pen: Pen, badge: Badge, width: float) -> None:
    frame(pen, Box(0, 0, width, _HEIGHT).inset(3))
    for x in (7, width / 2 + 13):
        meander(pen, Box(x, 15, width / 2 - 20, 3))
    seal(pen, (width / 2, 16.5), 10)
    pen.fill(badge.title, Style(Face.BOLD, 27, 0.03, spacing=1.05), Box(7, 29, width - 14, 14))
    pen.fill(badge.subtitle, Style(Face.ITALIC, 12), Box(7, 43, width - 14, 10))
