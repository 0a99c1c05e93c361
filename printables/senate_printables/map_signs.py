"""A map's conventional signs, all of which survive a black-and-white printer."""

import cmath
import math
from collections.abc import Sequence

from senate_printables.documents import Line, Point, Sign, Tag
from senate_printables.fonts import Face
from senate_printables.pen import BLACK, WHITE, Box, Pen
from senate_printables.plane import along, midpoint
from senate_printables.text import Style

SIGN = 2.3
"""The side of a sign, and the height of a tag."""
ROUTE_DASH = (1.1, 0.7)
TAG = Style(Face.SANS_BOLD, 5, spacing=1.2)

_HATCHINGS: tuple[tuple[tuple[int, ...], tuple[float, ...]], ...] = (
    ((45,), ()),
    ((0,), (0.25, 1.05)),
    ((135,), ()),
    ((90,), ()),
    ((45, 135), ()),
    ((0,), ()),
    ((45,), (1.2, 0.9)),
    ((0, 90), ()),
    ((90,), (1.2, 0.9)),
    ((135,), (1.2, 0.9)),
)
"""The angles of the lines, and their dashes."""
_TOWER = ((1, 10), (2, 4), (0.5, 4), (0.5, 0), (2.7, 0), (2.7, 2), (4, 2), (4, 0))


def fill_pattern(pen: Pen, rings: Sequence[Sequence[Point]], pattern: int | None, sheer: bool = False) -> None:
    """When the hatchings run out they come round again, on a darker ground. A sheer fill lets a picture through."""
    if not sheer:
        lap = max((pattern or 0) - 1, 0) // len(_HATCHINGS)
        pen.shape(rings, 0.76 if pattern == 0 else max(1 - 0.12 * lap, 0.55))
    if pattern:
        angles, dash = _HATCHINGS[(pattern - 1) % len(_HATCHINGS)]
        _hatch(pen, rings, angles, dash, 1.2 if len(angles) == 1 else 1.7)
    elif pattern == 0 and sheer:
        _hatch(pen, rings, (0,), (), 0.4)


def _hatch(
    pen: Pen, rings: Sequence[Sequence[Point]], angles: Sequence[int], dash: Sequence[float], spacing: float
) -> None:
    xs, ys = zip(*(point for ring in rings for point in ring), strict=True)
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    reach = abs(middle - complex(min(xs), min(ys)))
    count = math.ceil(reach / spacing)
    with pen.within(rings):
        for angle in angles:
            turn = cmath.rect(1, -math.radians(angle))
            strokes = (
                [_point(middle + complex(end, step * spacing) * turn) for end in (-reach, reach)]
                for step in range(-count, count + 1)
            )
            pen.lines(strokes, 0.25 if dash and dash[0] < 1 else 0.11, 0.4, dash)


def draw_ridge(pen: Pen, line: Line) -> list[Box]:
    """Returns where its peaks stand."""
    pen.lines([line], 0.45)
    peaks = sorted(along(line, 1.9), key=lambda point: point[1])
    for x, y in peaks:
        pen.shape([((x - 1.1, y + 0.7), (x, y - 1.3), (x + 1.1, y + 0.7))], BLACK, WHITE, 0.14)
    return [Box(x, y, 0, 0) for x, y in peaks]


def draw_barriers(pen: Pen, lines: Sequence[Line], scale: float = 1) -> list[Box]:
    """A heavy line with a cross on it. Returns where the crosses stand."""
    for weight, grey in ((1.3, WHITE), (0.8, BLACK)):
        pen.lines(lines, weight * scale, grey)
    crosses, arm = [midpoint(line) for line in lines], 0.55 * scale
    for x, y in crosses:
        pen.circle((x, y), 1.25 * scale, BLACK, WHITE, 0.2 * scale)
        pen.lines([((x - arm, y - up), (x + arm, y + up)) for up in (arm, -arm)], 0.3 * scale, WHITE)
    return [Box(x, y, 0, 0).inset(-scale) for x, y in crosses]


def draw_links(pen: Pen, lines: Sequence[Line], scale: float = 1) -> None:
    for weight, grey in ((0.9, WHITE), (0.45, BLACK)):
        pen.lines(lines, weight * scale, grey)
    for end in (end for line in lines for end in line):
        pen.circle(end, 0.6 * scale, BLACK, WHITE, 0.15 * scale)


def draw_sign(pen: Pen, sign: Sign, x: float, y: float) -> None:
    """In a square of side `SIGN` with its corner at the given point."""
    with pen.at(x, y, SIGN / 10):
        if sign == "tower":
            pen.shape([(*_TOWER, *((10 - x, y) for x, y in reversed(_TOWER)))], BLACK)
        elif sign == "road":
            pen.shape([((0, 10), (3.2, 0), (6.8, 0), (10, 10))], BLACK)
            pen.lines([((5, 0.8), (5, 10))], 1, WHITE, (2.1, 1.3))
        elif sign == "ridge":
            pen.shape([((x - 4.5, 9), (x, 1), (x + 4.5, 9)) for x in (0.5, 9.5)], BLACK)
        elif sign == "barrier":
            draw_barriers(pen, [((-8, 5), (18, 5))], 10 / SIGN)
        elif sign == "link":
            draw_links(pen, [((-7, 5), (17, 5))], 10 / SIGN)
        else:
            pen.lines([((-5, 5), (15, 5))], 1.1, dash=(4.5, 3))


def draw_number(pen: Pen, number: str, centre: Point) -> None:
    pen.circle(centre, SIGN / 2 + 0.05, WHITE, BLACK, 0.12)
    pen.fill(number, TAG._replace(spacing=1), Box(*centre, 0, 0).inset(-0.95))


def draw_tag(pen: Pen, tag: Tag, lines: Sequence[str], box: Box) -> None:
    pen.box(box, BLACK if tag.solid else WHITE, BLACK, 0.18)
    pen.write(lines, TAG._replace(grey=WHITE if tag.solid else BLACK), box.x, box.y + 0.1, box.width, "centre")


def _point(number: complex) -> Point:
    return number.real, number.imag
