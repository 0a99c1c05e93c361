"""The tools that make and change places."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget

from senate.desktop.editor.picture_work import pixels_under, with_survey
from senate.desktop.editor.tool import Joining, Tool
from senate.desktop.kit.layouts import framed, row
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.maps.ground import pen
from senate.desktop.rome.map.picture import RomeMap
from senate.kernel.atlas import Line, Point
from senate.scenario.editing import background, consequences, rome, shapes
from senate.scenario.geometry.outlines import rings_of
from senate.scenario.geometry.reshaping import pulled
from senate.scenario.geometry.survey import Survey

HANDLE_PIXELS = 14


class Select(Tool):
    name, icon, key = "select", "cursor-default-outline", "V"
    cursor = Qt.CursorShape.ArrowCursor
    _units: tuple[str, ...] = ()

    def takes(self, position: QPointF) -> bool:
        canvas = self.canvas
        self._units = canvas.units_at(position) if isinstance(canvas, RomeMap) else ()
        if not self.origin:
            return False
        if isinstance(canvas, RomeMap):
            handles = [canvas.position_of(self.origin), canvas.sign_of(self.origin)]
        else:
            # Cells are so close that a handle on each would leave nowhere to pan from.
            handles = [canvas.position_of(self.origin)] if self.origin == self.document.selected else []
        return bool(self._units) or any((at - position).manhattanLength() < 2 * HANDLE_PIXELS for at in handles)

    def finish(self, stroke: Line, position: QPointF) -> None:
        document, target = self.document, self.canvas.place_at(position)
        if not self._units:
            document.apply("editor-step-move", lambda: shapes.move_place(document.draft, self.origin, stroke[-1]))
            document.select(self.origin)
        elif target:
            document.apply("editor-step-move", lambda: rome.with_units_in(document.subject, self._units, target))

    def paint(self, painter: QPainter) -> None:
        self.draw_drag(painter)


class Add(Tool):
    name, icon, key = "add", "map-marker-plus-outline", "A"
    drags = False

    def click(self, position: QPointF) -> None:
        document = self.document
        if self.origin and (self.canvas.position_of(self.origin) - position).manhattanLength() < HANDLE_PIXELS:
            document.select(self.origin)
            document.naming.emit()
        else:
            add = partial(self._add, self.point(position))
            with_survey(document, add) if self.filling.isChecked() else add(None)

    def make_options(self) -> QWidget:
        self.filling = self.ui.checkbox("editor-add-fills")
        self.filling.setChecked(True)
        return self.filling

    @property
    def has_options(self) -> bool:
        return self.document.draft.atlas.picture is not None

    def _add(self, point: Point, survey: Survey | None) -> None:
        stem = self.ui.words("editor-province")
        self.create(lambda: background.with_place_at(self.document.draft, survey, point, stem))


class Marking(Tool):
    """A click says of the picture's field, or of all that have its colour, whether it is sea or land."""

    def make_options(self) -> QWidget:
        self.whole_colour = self.ui.checkbox("editor-whole-colour")
        return self.whole_colour

    @property
    def has_options(self) -> bool:
        return self.document.draft.atlas.picture is not None

    def takes_colour(self) -> bool:
        return self.whole_colour.isChecked() or Qt.KeyboardModifier.ShiftModifier in QApplication.keyboardModifiers()


class Water(Marking):
    name, icon, key = "water", "waves", "W"

    def click(self, position: QPointF) -> None:
        with_survey(self.document, partial(self._mark, self.point(position), self.takes_colour()))

    def _mark(self, point: Point, whole_colour: bool, survey: Survey | None) -> None:
        draft, stem = self.document.draft, self.ui.words("editor-province")
        if survey and not survey.is_rough and len(survey.areas) > 1:
            self.apply(lambda: background.with_fields_turned(draft, survey, point, whole_colour, stem))
        else:
            self.apply(lambda: background.with_sea_at(draft, pixels_under(draft), point))

    def finish(self, stroke: Line, position: QPointF) -> None:
        self.apply(lambda: shapes.flood_loop(self.document.draft, stroke))


class Outline(Tool):
    name, icon, key = "outline", "lasso", "O"

    def make_options(self) -> QWidget:
        self.extending = self.ui.checkbox("editor-outline-extends")
        return self.extending

    def finish(self, stroke: Line, position: QPointF) -> None:
        document, stem = self.document, self.ui.words("editor-province")
        key = document.selected if self.extending.isChecked() else ""
        (self.apply if key else self.create)(lambda: shapes.outline(document.draft, key or None, stroke, stem))


class Reshape(Tool):
    name, icon, key = "reshape", "gesture-swipe-horizontal", "R"
    follows_pointer = True

    def make_options(self) -> QWidget:
        self.pixels = NumberBox(10, 200)
        self.pixels.setSingleStep(10)
        self.pixels.setValue(40)
        return framed(row(self.ui.label("editor-reshape-size"), self.pixels))

    def finish(self, stroke: Line, position: QPointF) -> None:
        self.apply(lambda: shapes.pull(self.document.draft, stroke[0], stroke[-1], self._radius()))

    def paint(self, painter: QPainter) -> None:
        painter.setPen(pen(self.ui.theme.colour("focus"), 1.3, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(self.pointer, self.pixels.value(), self.pixels.value())
        if len(self.stroke) > 1:
            for key, area in pulled(self.document.draft.atlas, self.stroke[0], self.stroke[-1], self._radius()).items():
                for ring in rings_of(area) if key else ():
                    self.draw_line(painter, (*ring, ring[0]))

    def _radius(self) -> float:
        return self.pixels.value() / self.canvas.view.m11()


class Split(Tool):
    name, icon, key = "split", "content-cut", "X"

    def finish(self, stroke: Line, position: QPointF) -> None:
        document, before = self.document, self.document.draft
        self.create(lambda: shapes.split(before, stroke, self.ui.words("editor-province")))
        if document.draft is not before:
            document.tell(consequences.of_split(before, document.draft, document.selected))


class Merge(Joining):
    name, icon, key = "merge", "vector-union", "M"

    def join(self, one: str, other: str, stroke: Line = ()) -> None:
        document, before = self.document, self.document.draft
        self.apply(lambda: shapes.merge(before, one, other))
        document.select(other)
        if document.draft is not before:
            document.tell(consequences.of_merge(before, document.draft, one, other))
