"""Paints what seldom changes: sea, land, borders, mountains and sea routes."""

import math
from collections.abc import Iterable, Mapping

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF, QTransform

from senate.desktop.kit.theme import DARK, Theme, font, mixed
from senate.desktop.maps import link_signs
from senate.desktop.maps.link_signs import pen as pen
from senate.desktop.maps.shapes import Shapes, polygon
from senate.kernel.atlas import Line
from senate.language import Words
from senate_printables.plane import along

SHALLOWS_BLUR = 7
PEAK_SPACING = 9.0
OPACITY_OVER_PICTURE = 0.5
VEIL_ALPHA = 150
"""Most pictures are of white paper, on which the dark theme's pale names would be lost."""


class Fill(Struct, frozen=True):
    colour: str
    hatch: Qt.BrushStyle | None = None
    realm: str | None = None
    """A heavier line runs between different realms."""


class Ground(Struct, frozen=True):
    shapes: Shapes
    fills: Mapping[str, Fill]
    theme: Theme
    words: Words
    scale: float = 1
    """Enlarges the signs, as for a projector."""

    def paint(self, painter: QPainter, area: QRectF, view: QTransform) -> None:
        """`area` is on the screen, and `view` takes the map there."""
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipRect(area)
        painter.fillRect(area, self.theme.colour("window" if self.shapes.picture else "sea"))
        places = list(self.shapes.near(view.inverted()[0].mapRect(area.adjusted(-30, -30, 30, 30))))
        if not self.shapes.picture:
            self._shallows(painter, area, view, places)
        painter.save()
        painter.setTransform(view, combine=True)
        self._land(painter, view, places)
        self._borders(painter, places)
        painter.restore()
        self._links(painter, view)
        self._captions(painter, view)

    def _shallows(self, painter: QPainter, area: QRectF, view: QTransform, places: list[str]) -> None:
        """The land drawn tiny and blown up again, which blurs it far faster than stroking the coast would."""
        left, top = (math.floor(edge / SHALLOWS_BLUR - 2) * SHALLOWS_BLUR for edge in (area.left(), area.top()))
        width, height = (int(side / SHALLOWS_BLUR) + 6 for side in (area.width(), area.height()))
        mask = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        mask.fill(Qt.GlobalColor.transparent)
        with QPainter(mask) as small:
            small.setRenderHint(QPainter.RenderHint.Antialiasing)
            small.setTransform(view * QTransform().scale(1 / SHALLOWS_BLUR, 1 / SHALLOWS_BLUR).translate(-left, -top))
            small.setPen(pen(self.theme.colour("shallows", 110)))
            small.setBrush(self.theme.colour("shallows"))
            for path in (self.shapes.backdrop, *(self.shapes.paths[key] for key in places)):
                small.drawPath(path)
        painter.drawImage(QRectF(left, top, width * SHALLOWS_BLUR, height * SHALLOWS_BLUR), mask)

    def _land(self, painter: QPainter, view: QTransform, places: list[str]) -> None:
        shapes, theme = self.shapes, self.theme
        if shapes.picture and shapes.atlas.picture:
            sheet = QRectF(0, 0, *shapes.atlas.picture.size)
            painter.drawImage(sheet, shapes.picture)
            if theme == DARK:
                painter.fillRect(sheet, theme.colour("window", VEIL_ALPHA))
            painter.setOpacity(OPACITY_OVER_PICTURE)
        painter.setPen(pen(theme.colour("coast", 70)))
        painter.setBrush(theme.colour("land"))
        painter.drawPath(shapes.backdrop)
        unscaled = view.inverted()[0]
        for key in places:
            fill = self.fills.get(key)
            colour = QColor(fill.colour) if fill else theme.colour("land")
            painter.fillPath(shapes.paths[key], colour)
            if fill and fill.hatch:
                hatch = QBrush(mixed(colour, theme.colour("ink"), 0.13), fill.hatch)
                hatch.setTransform(unscaled)
                painter.fillPath(shapes.paths[key], hatch)
        painter.setOpacity(1)

    def _borders(self, painter: QPainter, places: list[str]) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(self.theme.colour("coast", 120)))
        for key in places:
            painter.drawPath(self.shapes.paths[key])
        realms = {key: fill.realm for key in places if (fill := self.fills.get(key)) and fill.realm}
        painter.setPen(pen(self.theme.colour("coast", 200), 1.7))
        for one, realm in realms.items():
            for other in self.shapes.atlas.neighbours[one]:
                if one < other and realms.get(other, realm) != realm and (one, other) not in self.shapes.links.bridges:
                    for line in self.shapes.frontier(one, other):
                        painter.drawPolyline(line)

    def _links(self, painter: QPainter, view: QTransform) -> None:
        def seen(lines: Iterable[Line]) -> list[QPolygonF]:
            return [view.map(polygon(line)) for line in lines]

        links, size = self.shapes.links, min(max(view.m11() * self.shapes.extent.width() / 170, 5.5), 11)
        link_signs.draw_routes(painter, seen(route.course for route in links.routes), self.theme)
        link_signs.draw_bridges(painter, seen(links.bridges.values()), self.scale)
        spacing = size * PEAK_SPACING / 7 / view.m11()
        peaks = [view.map(QPointF(*peak)) for ridge in links.ridges for peak in along(ridge, spacing)]
        link_signs.draw_peaks(painter, peaks, size, self.theme)
        crosses = (view.map(QPointF(*point)) for point in links.crosses)
        link_signs.draw_barriers(painter, seen(links.closed), crosses, self.scale)

    def _captions(self, painter: QPainter, view: QTransform) -> None:
        size = min(view.m11() * self.shapes.extent.width() / 85, 20)
        if size < 8:
            return
        painter.setFont(font(size, serif=True, italic=True))
        painter.setPen(self.theme.colour("sea_ink", 170))
        for caption in self.shapes.atlas.captions:
            box = QRectF(-200, -40, 400, 80).translated(view.map(QPointF(*caption.position)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.words.say(caption.name))
