"""An atlas as Qt paths, with an index for finding what is under the pointer."""

import math
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF
from PySide6.QtGui import QImage, QPainterPath, QPolygonF

from senate.kernel.atlas import Atlas, Line
from senate.kernel.phrases import Phrase
from senate.reports.backgrounds import background
from senate.reports.maps.links import Links, links_of

_ENDINGS = (b"IEND\xaeB`\x82", b"\xff\xd9")


def polygon(line: Line) -> QPolygonF:
    """Read from bytes, since a Python object for each of a map's ten thousand points would slow the launch."""
    made, packed = QPolygonF(), struct.pack(f">I{2 * len(line)}d", len(line), *chain.from_iterable(line))
    QDataStream(QByteArray(packed)) >> made
    return made


def outline(rings: Iterable[Line]) -> QPainterPath:
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(polygon(ring))
        path.closeSubpath()
    return path


class Shapes:
    """Given the shapes of an earlier atlas, it reuses whatever has not changed."""

    def __init__(self, atlas: Atlas, earlier: "Shapes | None" = None, *, with_hidden: bool = False) -> None:
        self.atlas, picture = atlas, atlas.picture
        self._picture = replace(picture, hidden=False) if picture and (with_hidden or not picture.hidden) else None
        old, paths = (earlier.atlas.places, earlier.paths) if earlier else ({}, {})
        self.paths: dict[str, QPainterPath] = {
            key: paths[key] if key in old and old[key].shape is place.shape else outline(place.shape)
            for key, place in atlas.places.items()
        }
        self.boxes = {key: path.controlPointRect() for key, path in self.paths.items()}
        left, top, right, bottom = atlas.bounds
        self.extent = QRectF(left, top, right - left, bottom - top)
        self._cell = max(right - left, bottom - top) / max(math.sqrt(len(atlas.places)), 1)
        self._frontiers: dict[tuple[str, str], list[QPolygonF]] = {}
        if earlier and earlier._picture == self._picture:
            self.picture = earlier.picture

    @cached_property
    def backdrop(self) -> QPainterPath:
        return outline(self.atlas.backdrop)

    @cached_property
    def picture(self) -> QImage | None:
        """A whole PNG or JPEG is Qt's to read, which spares launch a second decoding."""
        if (picture := self._picture) is None:
            return None
        is_whole = picture.format != "svg" and picture.data.endswith(_ENDINGS)
        if is_whole and not (image := QImage.fromData(picture.data)).isNull():
            return image
        pixels = background(picture).pixels
        image = QImage.fromData(pixels.data if pixels else b"")
        return None if image.isNull() else image

    @cached_property
    def picture_fault(self) -> Phrase | None:
        return background(self._picture).fault if self.picture is None else None

    @cached_property
    def links(self) -> Links:
        return links_of(self.atlas)

    def frontier(self, one: str, other: str) -> list[QPolygonF]:
        if (one, other) not in self._frontiers:
            self._frontiers[one, other] = [polygon(line) for line in self.atlas.frontier(one, other)]
        return self._frontiers[one, other]

    def place_at(self, point: QPointF) -> str | None:
        return next((key for key in self.near(QRectF(point, point)) if self.paths[key].contains(point)), None)

    def near(self, area: QRectF) -> Iterable[str]:
        """At least the places that touch an area."""
        if area.width() * area.height() > self.extent.width() * self.extent.height() / 3:
            return self.paths
        return dict.fromkeys(key for cell in self._cells(area) for key in self._index.get(cell, ()))

    def around(self, places: Iterable[str]) -> QRectF:
        area = QRectF()
        for key in places:
            x, y = self.atlas.places[key].position
            area = area.united(self.boxes[key] if self.atlas.places[key].shape else QRectF(x, y, 1, 1))
        return area

    @cached_property
    def _index(self) -> dict[tuple[int, int], list[str]]:
        index = defaultdict(list)
        for key, box in self.boxes.items():
            for cell in self._cells(box):
                index[cell].append(key)
        return index

    def _cells(self, area: QRectF) -> Iterator[tuple[int, int]]:
        edges = area.left(), area.top(), area.right(), area.bottom()
        left, top, right, bottom = (int(edge // self._cell) for edge in edges)
        return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
