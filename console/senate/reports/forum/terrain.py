"""Paints the land and its borders. Pillow doesn't smooth edges, so this paints at twice the size and shrinks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np
import shapely
from PIL import Image, ImageDraw

from senate.forum import colours
from senate.forum.board import Board
from senate.kernel.atlas import Line, Point
from senate.reports.maps.links import BARRIER, BRIDGE, borders_between, links_of

OVERSAMPLING = 2
BACKDROP = "#dfe3e0"
COAST = "#5d86a5"
LANE = "#27567e"
REGION_BORDER = "#33373d"
CELL_EDGE = (105, 105, 105)
_MARGIN = 0.015


@dataclass(frozen=True)
class Frame:
    """Where the board lies in a picture."""

    left: float
    top: float
    scale: float
    size: tuple[int, int]

    @classmethod
    def around(cls, board: Board, longest: float) -> "Frame":
        left, top, right, bottom = board.atlas.bounds
        margin = max(right - left, bottom - top) * _MARGIN
        width, height = right - left + 2 * margin, bottom - top + 2 * margin
        scale = longest / max(width, height)
        return cls(left - margin, top - margin, scale, (max(1, round(width * scale)), max(1, round(height * scale))))

    def at(self, point: Point) -> Point:
        return (point[0] - self.left) * self.scale, (point[1] - self.top) * self.scale


class Terrain:
    def __init__(self, board: Board, frame: Frame) -> None:
        self._board, self._frame = board, frame
        self._image = Image.new("RGB", (frame.size[0] * OVERSAMPLING, frame.size[1] * OVERSAMPLING), colours.SEA)
        self._pen = ImageDraw.Draw(self._image)
        atlas = board.atlas
        numbered = enumerate(atlas.places.values(), 1)
        rings = [(number, ring, is_hole) for number, place in numbered for ring, is_hole in _nested(place.shape)]
        # A cell with a hole goes first, so that an enclave is painted over it.
        holed = {number for number, _, is_hole in rings if is_hole}
        self._rings = sorted(rings, key=lambda ring: ring[0] not in holed)
        values = chain.from_iterable(chain.from_iterable(ring for _, ring, _ in self._rings))
        self._points = (np.fromiter(values, float).reshape(-1, 2) - (frame.left, frame.top)) * frame.scale

    def land(self) -> None:
        """Every cell neutral, with its edges."""
        board = self._board
        for shore, is_hole in _nested(board.atlas.backdrop):
            self._pen.polygon(self._placed(shore), colours.SEA if is_hole else BACKDROP)
        coastal = {number for number, cell in enumerate(board.atlas.places, 1) if cell in board.shores}
        outlines = list(self._outlines(OVERSAMPLING))
        for number, ring, _ in outlines:
            if number in coastal:
                self._pen.line([*ring, *ring[:2]], COAST, 5)
        sea, land = colours.channels(colours.SEA), colours.channels(colours.NEUTRAL)
        for _, ring, is_hole in outlines:
            self._pen.polygon(ring, sea if is_hole else land, CELL_EDGE)

    def cell_numbers(self) -> Image.Image:
        """At the picture's own size, each pixel holds its cell's place in the atlas, from 1. Elsewhere it is 0."""
        numbers = Image.new("I", self._frame.size)
        pen = ImageDraw.Draw(numbers)
        for number, ring, is_hole in self._outlines(1):
            pen.polygon(ring, 0 if is_hole else number)
        return numbers

    def borders(self, side_of: Mapping[str, str], colour: str, width: int) -> None:
        self._lines(borders_between(self._board.atlas, side_of), colour, width)

    def lanes(self) -> None:
        links = links_of(self._board.atlas)
        courses = [route.course for route in links.routes]
        self._lines(courses, LANE, 4)
        for course in courses:
            for end in self._placed((course[0], course[-1])):
                self._pen.circle(end, 5, LANE)
        self._lines(links.bridges.values(), BRIDGE, 5)
        self._lines((*links.closed, *links.ridges), BARRIER, 9)

    def picture(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)

    def _outlines(self, zoom: int) -> Iterator[tuple[int, list[float], bool]]:
        """Each cell's rings as x, y, x, y… A large map has so many points that they are placed all at once."""
        values = iter((self._points * zoom).ravel().tolist())
        return ((number, list(islice(values, 2 * len(ring))), is_hole) for number, ring, is_hole in self._rings)

    def _lines(self, lines: Iterable[Line], colour: str, width: int) -> None:
        for line in lines:
            self._pen.line(self._placed(line), colour, width)

    def _placed(self, line: Line) -> list[Point]:
        left, top, scale = self._frame.left, self._frame.top, self._frame.scale * OVERSAMPLING
        return [((x - left) * scale, (y - top) * scale) for x, y in line]


def _nested(rings: Sequence[Line]) -> list[tuple[Line, bool]]:
    """The rings from the outside in, each with whether it is a hole."""
    if len(rings) < 2:
        return [(ring, False) for ring in rings]
    areas = {ring: shapely.Polygon(ring) for ring in rings if len(ring) > 2}
    inward = sorted(areas, key=lambda ring: -areas[ring].area)
    larger = np.array([areas[ring] for ring in inward])
    return [(ring, shapely.contains_xy(larger[:place], *ring[0]).sum() % 2 == 1) for place, ring in enumerate(inward)]
