"""Labels for a map's regions, each moved just far enough not to cover another."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from senate_printables.documents import Point, Region, Tag
from senate_printables.fonts import Face
from senate_printables.map_signs import SIGN, TAG, draw_number, draw_sign, draw_tag
from senate_printables.pen import BLACK, WHITE, Box, Pen
from senate_printables.text import Style, keep_words_whole, wrap

_NAME = Style(Face.BOLD, 6, spacing=1.05)
_NAME_WIDTH, _TAG_WIDTH = 17, 22
_GAP = 0.35
_LAND_COVERED, _LARGEST = 0.24, 1.35
"""On a roomy map, labels grow towards this share of the land, by no more than this factor."""
_MOST_COVERED = 0.3
"""Labels shrink together until they take no more than this share of the map."""


class Label(NamedTuple):
    region: Region
    name: list[str]
    style: Style
    tags: list[tuple[Tag, list[str], float]]
    width: float
    height: float


def draw_labels(pen: Pen, regions: Sequence[Region], area: Box, taken: Sequence[Box]) -> None:
    """The regions' positions are already in millimetres. No label covers what is `taken`."""
    labels = [_measure(region) for region in regions]
    covered = sum(label.width * label.height for label in labels) or 1
    roomy = math.sqrt(_LAND_COVERED * sum(map(_land_area, regions)) / covered)
    scale = min(max(roomy, 1), _LARGEST, math.sqrt(_MOST_COVERED * area.width * area.height / covered))
    sizes = [(label.width * scale, label.height * scale) for label in labels]
    hidden = [spot for region, size in zip(regions, sizes, strict=True) if (spot := _hidden_by(region, *size))]
    boxes = place([region.position for region in regions], sizes, area, [*taken, *hidden], scale)
    for region, box in zip(regions, boxes, strict=True):
        if not _overlap(box, Box(*region.position, 0, 0)):
            pen.lines([(region.position, box.centre)], 0.18 * scale)
            pen.circle(region.position, 0.45 * scale, BLACK, WHITE, 0.15 * scale)
    for label, box in zip(labels, boxes, strict=True):
        with pen.at(box.x, box.y, scale):
            _draw(pen, label)


def place(
    anchors: Sequence[Point], sizes: Sequence[Point], area: Box, taken: Sequence[Box] = (), scale: float = 1
) -> list[Box]:
    """A box of each size near its anchor, covering neither another box nor another anchor."""
    pins = [Box(x, y, 0, 0).inset(-0.5 * scale) for x, y in anchors]
    crowd, boxes = _Crowd(scale), []
    for box in (*taken, *pins):
        crowd.add(box)
    for (x, y), (width, height), pin in zip(anchors, sizes, pins, strict=True):
        candidates = (
            Box(x + shift.real * scale - width / 2, y + shift.imag * scale - height / 2, width, height)
            for shift in _SPIRAL
        )
        free = (box for box in candidates if _inside(box, area) and crowd.has_room(box, ignoring=pin))
        boxes.append(next(free, Box(x - width / 2, y - height / 2, width, height)))
        crowd.add(boxes[-1])
    return boxes


class _Crowd:
    """Boxes filed by the squares of a grid, so that a large map takes no longer per label than a small one."""

    def __init__(self, scale: float) -> None:
        self._gap, self._side = _GAP * scale, 8 * scale
        self._squares: dict[tuple[int, int], list[tuple[Box, Box]]] = {}

    def add(self, box: Box) -> None:
        padded = box.inset(-self._gap)
        for square in self._under(padded):
            self._squares.setdefault(square, []).append((box, padded))

    def has_room(self, box: Box, ignoring: Box) -> bool:
        nearby = (pair for square in self._under(box) for pair in self._squares.get(square, ()))
        return not any(other is not ignoring and _overlap(box, padded) for other, padded in nearby)

    def _under(self, box: Box) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (int(edge // self._side) for edge in (box.x, box.y, box.right, box.bottom))
        return product(range(left, right + 1), range(top, bottom + 1))


def _hidden_by(region: Region, width: float, height: float) -> Box | None:
    """The heart of a region so small that its own label would hide it."""
    land = _land_area(region)
    return Box(*region.position, 0, 0).inset(-math.sqrt(land) / 2.5) if 0 < land < 0.8 * width * height else None


def _land_area(region: Region) -> float:
    twice = (sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*ring, *ring[:1]))) for ring in region.shape)
    return sum(map(abs, twice)) / 2


def _spiral(reach: float) -> Iterator[complex]:
    radius = 0.0
    while radius < reach:
        count = min(8 + int(radius * 3), 32) if radius else 1
        yield from (cmath.rect(radius, turn * math.tau / count) for turn in range(count))
        radius += max(0.7, radius / 12)


_SPIRAL = tuple(_spiral(150))


def _inside(box: Box, area: Box) -> bool:
    return area.x <= box.x and area.y <= box.y and box.right <= area.right and box.bottom <= area.bottom


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _signs_width(region: Region) -> float:
    return max((len(region.signs) + bool(region.number)) * (SIGN + _GAP) - _GAP, 0)


def _measure(region: Region) -> Label:
    style = keep_words_whole(region.name, _NAME, _NAME_WIDTH)
    name = wrap(region.name, style, _NAME_WIDTH)
    tags = []
    for tag in region.tags:
        lines = wrap(tag.text, TAG, _TAG_WIDTH)
        tags.append((tag, lines, max(map(TAG.width, lines)) + 1.2))
    width = max(*map(style.width, name), _signs_width(region), *(width for _, _, width in tags))
    height = len(name) * style.leading + (SIGN + _GAP if _signs_width(region) else 0)
    height += sum(len(lines) * TAG.leading + 0.2 + _GAP for _, lines, _ in tags)
    return Label(region, name, style, tags, width + 3 * _GAP, height + 2 * _GAP)


def _draw(pen: Pen, label: Label) -> None:
    region = label.region
    pen.box(Box(0, 0, label.width, label.height), WHITE, 0.35, 0.08)
    pen.write(label.name, label.style, 0, _GAP, label.width, "centre")
    y = _GAP + len(label.name) * label.style.leading
    if _signs_width(region):
        x = (label.width - _signs_width(region)) / 2
        if region.number:
            draw_number(pen, region.number, (x + SIGN / 2, y + 0.2 + SIGN / 2))
            x += SIGN + _GAP
        for index, sign in enumerate(region.signs):
            draw_sign(pen, sign, x + index * (SIGN + _GAP), y + 0.2)
        y += SIGN + _GAP
    for tag, lines, width in label.tags:
        box = Box((label.width - width) / 2, y + 0.25, width, len(lines) * TAG.leading + 0.2)
        draw_tag(pen, tag, lines, box)
        y += box.height + _GAP
