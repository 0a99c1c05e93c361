"""Labels for a map's regions, each moved just far enough not to cover another."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from senate_printables.documents import Point, Region, Tag
from senate_printables.fonts import Face
from senate_printables.map_signs import SIGN, TAG, draw_number, draw_sign, draw_tag
from senate_printables.pen import BLACK, WHITE, Box, Pen
from senate_printables.placement import Placement
from senate_printables.plane import circle
from senate_printables.text import Style, keep_words_whole, wrap

_NAME = Style(Face.BOLD, 6, spacing=1.05)
_NAME_WIDTH, _TAG_WIDTH = 17, 22
_GAP = 0.35
_PIXELS = 10
"""To a millimetre, for placing."""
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
        if strayed(box, region.position):
            pen.lines([(region.position, box.centre)], 0.18 * scale)
            pen.circle(region.position, 0.45 * scale, BLACK, WHITE, 0.15 * scale)
    for label, box in zip(labels, boxes, strict=True):
        with pen.at(box.x, box.y, scale):
            _draw(pen, label)


def place(
    anchors: Sequence[Point], sizes: Sequence[Point], area: Box, taken: Sequence[Box] = (), scale: float = 1
) -> list[Box]:
    """A box of each size near its anchor, covering neither another box nor another anchor."""
    zoom, gap = _PIXELS / scale, _GAP * scale

    def edges(box: Box) -> tuple[float, float, float, float]:
        padded = box.inset(-gap / 2)
        return padded.x * zoom, padded.y * zoom, padded.right * zoom, padded.bottom * zoom

    pins = [edges(Box(x, y, 0, 0).inset(-0.5 * scale)) for x, y in anchors]
    placement, boxes = Placement(edges(area), _SPIRAL), []
    for obstacle in (*map(edges, taken), *pins):
        placement.take(obstacle)
    for (x, y), (width, height), pin in zip(anchors, sizes, pins, strict=True):
        found = placement.find(x * zoom, y * zoom, (width + gap) * zoom, (height + gap) * zoom, math.inf, over=pin)
        dx, dy = found or (0, 0)
        boxes.append(Box(x + dx / zoom - width / 2, y + dy / zoom - height / 2, width, height))
        if not found:
            placement.take(edges(boxes[-1]))
    return boxes


def strayed(box: Box, anchor: Point) -> bool:
    """Whether a label needs a line back to what it names."""
    return not (box.x < anchor[0] < box.right and box.y < anchor[1] < box.bottom)


def _hidden_by(region: Region, width: float, height: float) -> Box | None:
    """The heart of a region so small that its own label would hide it."""
    land = _land_area(region)
    return Box(*region.position, 0, 0).inset(-math.sqrt(land) / 2.5) if 0 < land < 0.8 * width * height else None


def _land_area(region: Region) -> float:
    twice = (sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise((*ring, *ring[:1]))) for ring in region.shape)
    return sum(map(abs, twice)) / 2


def _spiral(reach: float) -> Iterator[Point]:
    """Paper can wait for a finer search than a screen can."""
    radius = 0.0
    while radius < reach:
        yield from circle((0, 0), radius * _PIXELS, min(8 + int(radius * 3), 32) if radius else 1)
        radius += max(0.7, radius / 12)


_SPIRAL = tuple(_spiral(150))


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
