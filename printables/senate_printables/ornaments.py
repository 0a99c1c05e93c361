"""The few ornaments that every document shares: a Greek key, laurel, a shield and a lozenge."""

import cmath
import math

from senate_printables.documents import Line, Point
from senate_printables.fonts import Face
from senate_printables.pen import BLACK, WHITE, Box, Pen
from senate_printables.text import Style

_KEY = ((0, 4), (0, 0), (4, 0), (4, 3), (2, 3), (2, 2), (3, 2), (3, 1), (1, 1), (1, 4), (5, 4))


def meander(pen: Pen, box: Box) -> None:
    """A running Greek key between two rules."""
    step = box.height / 6
    count = max(round(box.width / (5 * step)), 1)
    across = box.width / (5 * count - 1)
    key = [((5 * turn + x) * across, (y + 1) * step) for turn in range(count) for x, y in _KEY]
    key[-1] = (box.width, key[-1][1])
    rules = [((0, y), (box.width, y)) for y in (0, box.height)]
    with pen.at(box.x, box.y):
        pen.stamp(("meander", box.width, box.height), lambda pen: pen.lines([key, *rules], step * 0.36))


def zigzag(pen: Pen, box: Box) -> None:
    """A band of wolf's teeth, the barbarians' answer to the Greek key."""
    count = round(box.width / box.height)
    step = box.width / count
    lefts = (box.x + tooth * step for tooth in range(count))
    pen.shape([((x, box.bottom), (x + step / 2, box.y), (x + step, box.bottom)) for x in lefts], BLACK)
    pen.box(box)


def wreath(pen: Pen, centre: Point, radius: float) -> None:
    """Two laurel branches, crossed below. They leave clear a circle of 0.68 of the radius."""
    with pen.at(*centre, scale=radius / 10):
        pen.stamp("wreath", _wreath)


def shield(pen: Pen, centre: Point, radius: float) -> None:
    with pen.at(*centre, scale=radius / 10):
        pen.stamp("shield", _shield)


def lozenge(pen: Pen, centre: Point, radius: float) -> None:
    x, y = centre
    pen.shape([((x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius))], BLACK)


def divider(pen: Pen, x: float, y: float, width: float) -> None:
    """A rule broken by a lozenge."""
    middle = x + width / 2
    pen.lines([((x, y), (middle - 2, y)), ((middle + 2, y), (x + width, y))])
    lozenge(pen, (middle, y), 0.8)


def seal(pen: Pen, centre: Point, radius: float) -> None:
    """The Republic's letters in a wreath."""
    wreath(pen, centre, radius)
    x, y = centre
    inside = Box(x - radius * 0.66, y - radius / 2, radius * 1.32, radius)
    pen.fill("SPQR", Style(Face.BOLD, radius * 1.12, 0.04), inside)


def frame(pen: Pen, box: Box) -> None:
    """A thick line with a thin one inside."""
    pen.box(box, weight=0.45)
    pen.box(box.inset(0.8), weight=0.12)


def tick_box(pen: Pen, box: Box, ticked: bool = False) -> None:
    pen.box(box, weight=0.2)
    if ticked:
        stroke = [(box.x + x * box.width, box.y + y * box.height) for x, y in ((0.22, 0.55), (0.43, 0.8), (0.84, 0.2))]
        pen.lines([stroke], box.width / 9)


def _leaf(foot: complex, heading: float, length: float) -> list[complex]:
    edge = [complex(t / 10, 0.17 * math.sin(math.pi * (t / 10) ** 0.85)) for t in range(11)]
    outline = edge + [point.conjugate() for point in reversed(edge[1:-1])]
    return [foot + point * cmath.rect(length, heading) for point in outline]


def _mirrored(points: list[complex]) -> list[Line]:
    return [tuple((side * point.real, -point.imag) for point in points) for side in (1, -1)]


def _wreath(pen: Pen) -> None:
    first, last, radius = math.radians(-76), math.radians(52), 8.5
    stem = [complex(-1.9, -9.8), *(cmath.rect(radius, first + (last - first) * t / 30) for t in range(31))]
    pen.lines(_mirrored(stem), 0.2)
    for pair in range(9):
        angle, length = first + (last - first) * pair / 8.4, 3.5 - pair * 0.09
        for splay in (-0.42, 0.8):
            pen.shape(_mirrored(_leaf(cmath.rect(radius, angle), angle + math.pi / 2 + splay, length)), BLACK)
    pen.shape(_mirrored(_leaf(cmath.rect(radius, last), last + math.pi / 2 + 0.18, 3.4)), BLACK)


def _shield(pen: Pen) -> None:
    pen.circle((0, 0), 9.7, BLACK)
    pen.circle((0, 0), 7.9, WHITE, None)
    pen.circle((0, 0), 7.3)
    for rivet in range(16):
        point = cmath.rect(8.8, rivet * math.tau / 16)
        pen.circle((point.real, point.imag), 0.38, WHITE, None)


def number_disc(pen: Pen, centre: Point, radius: float, number: str) -> None:
    pen.circle(centre, radius, BLACK, None)
    box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
    pen.fill(number, Style(Face.SANS_BOLD, radius * 3.7, grey=WHITE), box)
