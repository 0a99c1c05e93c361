"""A forum game's map on the screen, with a brush."""

import math
from collections.abc import Collection
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform

from senate.desktop.kit.theme import font, mixed
from senate.desktop.kit.ui import Ui
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import Fill, pen
from senate.desktop.maps.shapes import polygon
from senate.forum import colours
from senate.forum.world import World
from senate.reports.forum.marks import Mark, cell_colours, marks_by_cell, realm_names
from senate.reports.forum.signs import sprite
from senate.reports.maps.links import borders_between

LABELS_FROM = 30
SIGNS_FROM = 11
"""How many pixels wide a cell must be for its id, and for its signs, to be drawn."""
NOBODY = "-"


class WorldMap(MapCanvas):
    brushed = Signal(list, bool)
    """The cells of a stroke, and whether it began on a chosen cell, and so rubs out."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.world: World | None = None
        self.chosen: frozenset[str] = frozenset()
        self._new: Collection[str] = ()
        self._brush = False
        self._stroke: dict[str, None] = {}
        self._last = QPointF()
        self._marks: dict[str, list[Mark]] = {}
        self._names: list[tuple[str, str, int]] = []
        self._region_borders: list[QPolygonF] = []
        self._layer: tuple[QPixmap, QTransform] | None = None
        ui.restyled.connect(self._restyle)

    def show_game(self, world: World, new: Collection[str] = ()) -> None:
        """`new` cells are hatched: they are not in the log yet."""
        if world is self.world and new == self._new:
            return
        other_board = self.world is None or self.world.board is not world.board
        self.world, self._new = world, new
        self.set_atlas(world.atlas)
        if other_board:
            self._region_borders = list(map(polygon, borders_between(world.atlas, world.board.region_of)))
        self._marks, self._names = marks_by_cell(world), realm_names(world)
        self._restyle()

    def choose(self, cells: Collection[str]) -> None:
        self.chosen, self._layer = frozenset(cells), None
        self.update()

    def set_brush(self, on: bool) -> None:
        self._brush = on
        self.setCursor(Qt.CursorShape.CrossCursor if on else Qt.CursorShape.ArrowCursor)

    def describe(self, cell: str) -> str:
        """A cell's id, country, region, owner and signs."""
        if self.world is None or not cell:
            return ""
        world, board, words = self.world, self.world.board, self.ui.words
        region = board.regions.get(board.region_of.get(cell, ""))
        places = [board.atlas.names[cell], *(area.name for area in board.areas.values() if cell in area.cells)]
        places += [board.cities[cell].name] if cell in board.cities else []
        parts = [*map(words.say, places), *([f"{words.say(region.name)} +{region.bonus}"] if region else [])]
        parts += [world.name(world.owners[cell])] if cell in world.owners else []
        return " · ".join([*parts, *(words(mark.key) for mark in self._marks.get(cell, ()))])

    def grab_at(self, event: QMouseEvent) -> bool:
        if self._brush:
            self._stroke, self._last = {}, event.position()
            self.drag_to(event)
        return self._brush

    def drag_to(self, event: QMouseEvent) -> None:
        # A quick hand skips pixels, and must not skip cells.
        sweep = QLineF(self._last, event.position())
        steps = int(sweep.length() / 3) + 1
        crossed = (self.place_at(sweep.pointAt(step / steps)) for step in range(steps + 1))
        self._stroke.update(dict.fromkeys(filter(None, crossed)))
        self._last = event.position()
        self.update()

    def drop_at(self, event: QMouseEvent, dragged: bool) -> None:
        cells, self._stroke = list(self._stroke), {}
        self.update()
        if cells:
            self.brushed.emit(cells, cells[0] in self.chosen)

    def paint_marks(self, painter: QPainter) -> None:
        if self.world is None:
            return
        stale = self._layer is None or self._layer[0].deviceIndependentSize().toSize() != self.size()
        if self._layer is None or stale or (self._layer[1] != self.view and not self.moving):
            self._layer = self._draw_layer(self.world), QTransform(self.view)
        self.blit(painter, *self._layer)
        for cell in self._stroke:
            self.highlight(painter, cell, None, self.ui.theme.colour("focus", 150))
        if self.under_pointer:
            self.highlight(painter, self.under_pointer, self.ui.theme.colour("focus"))

    def _restyle(self) -> None:
        if (world := self.world) is None:
            return
        theme = self.ui.theme
        neutral = mixed(theme.colour("land"), QColor("white"), 0.75 if theme.name == "light" else 0.13)
        fills = dict.fromkeys(world.atlas.places, Fill(neutral.name(), None, NOBODY))
        for cell, colour in cell_colours(world).items():
            fills[cell] = Fill(colour, None, world.owners.get(cell, NOBODY))
        for cell in self._new:
            pale = colours.mixed(fills[cell].colour, colours.NEUTRAL, 0.38)
            fills[cell] = Fill(pale, Qt.BrushStyle.BDiagPattern, fills[cell].realm)
        self._layer = None
        self.set_fills(fills)
        self.update()

    def _draw_layer(self, world: World) -> QPixmap:
        """All that lies over the ground and seldom changes, so that hovering and panning only move a picture."""
        layer = QPixmap((QSizeF(self.size()) * self.devicePixelRatioF()).toSize())
        layer.setDevicePixelRatio(self.devicePixelRatioF())
        layer.fill(Qt.GlobalColor.transparent)
        room = world.board.stride * self.view.m11()
        with QPainter(layer) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(pen(self.ui.theme.colour("coast", 170 if room > SIGNS_FROM else 90), 1))
            for line in self._region_borders:
                painter.drawPolyline(self.view.map(line))
            self._outline_chosen(painter)
            if room >= SIGNS_FROM:
                self._draw_cells(painter, world, room)
            self._draw_names(painter, room)
        return layer

    def _outline_chosen(self, painter: QPainter) -> None:
        """Dark on light, so that it shows on any colour."""
        for ink, width in (("#ffffff", 4.0), ("#14161a", 1.8)):
            for cell in self.chosen:
                self.highlight(painter, cell, QColor(ink), None, width)

    def _draw_cells(self, painter: QPainter, world: World, room: float) -> None:
        size, labelled = min(max(room * 0.45, 9), 22), room >= LABELS_FROM
        seen = self.shapes.near(self.view.inverted()[0].mapRect(QRectF(self.rect()))) if labelled else self._marks
        painter.setFont(font(min(room * 0.3, 14)))
        for cell in seen:
            at, signs = self.position_of(cell), self._marks.get(cell, [])
            for place, mark in enumerate(signs):
                corner = at + QPointF((place - len(signs) / 2) * size, -size if labelled else -size / 2)
                painter.drawImage(QRectF(corner, QSizeF(size, size)), _sign(mark))
            if labelled and self.rect().contains(at.toPoint()):
                painter.setPen(QColor("#eeeeee" if colours.is_dark(self._fills[cell].colour) else "#33373d"))
                box = QRectF(-60, 0 if signs else -8, 120, 16).translated(at)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.ui.say(world.atlas.names[cell]))

    def _draw_names(self, painter: QPainter, room: float) -> None:
        for text, cell, stretch in self._names:
            name = QPainterPath()
            name.addText(0, 0, font(min(max(room * math.sqrt(stretch) / 6, 12), 18), bold=True), text)
            name.translate(self.position_of(cell) - name.boundingRect().center() + QPointF(0, room / 2))
            painter.strokePath(name, pen(QColor(255, 255, 255, 215), 3))
            painter.fillPath(name, QColor("#14161a"))


@cache
def _sign(mark: Mark) -> QImage:
    picture = sprite(mark, 40)
    return QImage(picture.tobytes(), picture.width, picture.height, QImage.Format.Format_RGBA8888).copy()
