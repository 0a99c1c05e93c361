"""What every tool shares: the stroke that the mouse is making, in the map's own units."""

from typing import ClassVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from senate.desktop.editor.document import Document, Edit
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import pen
from senate.kernel.atlas import Line, Point


class Tool:
    """Its words are `editor-tool-NAME` and `editor-hint-NAME`. A press that it doesn't take pans the map."""

    name: ClassVar[str]
    icon: ClassVar[str]
    key: ClassVar[str]
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    follows_pointer: ClassVar[bool] = False
    drags: ClassVar[bool] = True
    stands_alone: ClassVar[bool] = False
    """What it paints takes the place of the map's names and pieces."""

    def __init__(self, document: Document, canvas: MapCanvas) -> None:
        self.document, self.canvas, self.ui = document, canvas, document.ui
        self.pointer = QPointF(-1000, -1000)
        self.stroke: list[Point] = []
        self.origin = ""
        """The place in which the stroke began."""
        self.options = self.make_options()

    def make_options(self) -> QWidget | None:
        return None

    @property
    def has_options(self) -> bool:
        """Whether they bear on the draft as it is."""
        return True

    def takes(self, position: QPointF) -> bool:
        return self.drags

    def click(self, position: QPointF) -> None:
        self.document.select(self.canvas.place_at(position))

    def finish(self, stroke: Line, position: QPointF) -> None:
        """The end of a drag."""

    def paint(self, painter: QPainter) -> None:
        self.draw_line(painter, self.stroke)

    def begin(self, position: QPointF) -> bool:
        self.origin = self.canvas.place_at(position)
        self.stroke = [self.point(position)] if self.takes(position) else []
        return bool(self.stroke)

    def extend(self, position: QPointF) -> None:
        if self.stroke and (self.canvas.to_screen(self.stroke[-1]) - position).manhattanLength() > 3:
            self.stroke.append(self.point(position))

    def end(self, position: QPointF, dragged: bool) -> None:
        stroke, self.stroke = self.stroke, []
        if self.origin and self.origin not in self.document.draft.atlas.places:
            return
        if stroke and dragged:
            self.finish((*stroke, self.point(position)), position)
        elif stroke:
            self.click(position)

    def abandon(self) -> None:
        self.stroke = []
        self.canvas.update()

    def apply(self, edit: Edit, run: object = None) -> str | None:
        return self.document.apply(f"editor-tool-{self.name}", edit, run)

    def create(self, edit: Edit) -> None:
        """For an edit that makes a place, which is then selected to be named."""
        if key := self.apply(edit):
            self.document.select(key)
            self.document.naming.emit()

    def point(self, position: QPointF) -> Point:
        mapped = self.canvas.to_map(position)
        return mapped.x(), mapped.y()

    def draw_drag(self, painter: QPainter) -> None:
        if self.stroke:
            self.draw_line(painter, (self.stroke[0], self.stroke[-1]))

    def draw_line(self, painter: QPainter, line: Line | list[Point], role: str = "focus") -> None:
        on_screen = QPolygonF([self.canvas.to_screen(point) for point in line])
        for colour, width in (("panel", 4.5), (role, 2)):
            painter.setPen(pen(self.ui.theme.colour(colour), width))
            painter.drawPolyline(on_screen)


class Joining(Tool):
    """A drag from one place to another. So are two clicks, for a touchpad or ends that are far apart."""

    follows_pointer = True
    first = ""

    def join(self, one: str, other: str, stroke: Line = ()) -> None:
        raise NotImplementedError

    def takes(self, position: QPointF) -> bool:
        return bool(self.origin)

    def click(self, position: QPointF) -> None:
        place, first = self.canvas.place_at(position), self.first
        joins = first == self.document.selected and place and first and place != first
        self.first = "" if joins or place == first else place
        self.join(first, place) if joins else self.document.select(place)

    def finish(self, stroke: Line, position: QPointF) -> None:
        self.first = ""
        if (target := self.canvas.place_at(position)) and target != self.origin:
            self.join(self.origin, target, stroke)

    def abandon(self) -> None:
        self.first = ""
        super().abandon()

    def paint(self, painter: QPainter) -> None:
        self.draw_drag(painter)
        if not self.stroke and self.first and self.first == self.document.selected:
            self.draw_line(painter, (self.document.draft.atlas.places[self.first].position, self.point(self.pointer)))
