"""The map on which units are picked up and moved."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui
from senate.desktop.maps.ground import pen
from senate.desktop.rome.map.arrows import paint_arrow, stopping_short
from senate.desktop.rome.map.picture import RomeMap
from senate.kernel.atlas import Link

CALLOUT_WIDTH = 300
AROUND_THE_GOAL = QSizeF(50, 34)
"""Left clear each way, for its name and counters."""

Preview = tuple[tuple[str, ...], str, bool]
"""The provinces from start to goal, what to say of the march, and whether the rules allow it."""


class MarchingMap(RomeMap):
    picked = Signal(object, bool)
    """The units on the counter that was pressed, and whether their whole stack is meant."""
    tapped = Signal(object)
    """A counter was pressed and let go where it was."""
    dropped = Signal(str)

    def __init__(self, ui: Ui, preview: Callable[[str], Preview | None], is_target: Callable[[str], bool]) -> None:
        """`is_target` says whether a press on a unit is meant as an attack on it."""
        super().__init__(ui)
        self._preview, self._is_target = preview, is_target
        self._held: tuple[str, ...] = ()
        self._whole_stack = False
        self.arrows: list[tuple[tuple[str, ...], str]] = []
        """Proposed marches, each with its colour."""

    def grab_at(self, event: QMouseEvent) -> bool:
        self._held = self.units_at(event.position())
        if not self._held or self._is_target(self._held[0]):
            return False
        double = event.type() == QMouseEvent.Type.MouseButtonDblClick
        self._whole_stack = double or bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self.picked.emit(self._held, self._whole_stack)
        return True

    def drop_at(self, event: QMouseEvent, dragged: bool) -> None:
        if dragged:
            self.dropped.emit(self.place_at(event.position()))
        elif not self._whole_stack:
            self.tapped.emit(self._held)

    def paint_under_signs(self, painter: QPainter) -> None:
        for way, tint in self.arrows:
            paint_arrow(painter, stopping_short(self._course(way)), QColor(tint).darker(135))
        if preview := self._previewed():
            route, _, allowed = preview
            if len(route) > 1:
                colour = self.ui.theme.colour("#1d66a8" if allowed else "#b02a22")
                paint_arrow(
                    painter, self._course(route), colour, Qt.PenStyle.SolidLine if allowed else Qt.PenStyle.DotLine
                )

    def paint_marks(self, painter: QPainter) -> None:
        super().paint_marks(painter)
        if preview := self._previewed():
            self._paint_callout(painter, *preview)

    def _previewed(self) -> Preview | None:
        return self._preview(self.under_pointer) if self.under_pointer and not self.moving else None

    def _course(self, route: tuple[str, ...]) -> list[QPointF]:
        atlas, points = self.shapes.atlas, [self.position_of(route[0])]
        for here, there in pairwise(route):
            if atlas.link(here, there) is Link.SEA:
                lane = atlas.overseas[here][there]
                points += map(self.to_screen, lane.course if lane.between[0] == here else lane.course[::-1])
            points.append(self.position_of(there))
        return points

    def _paint_callout(self, painter: QPainter, route: tuple[str, ...], text: str, allowed: bool) -> None:
        theme, flags = self.ui.theme, Qt.TextFlag.TextWordWrap
        painter.setFont(font(14))
        box = painter.boundingRect(QRectF(0, 0, CALLOUT_WIDTH, 400), flags, text).adjusted(-10, -7, 10, 7)
        room = QRectF(self.rect()).adjusted(6, 6, -6, -6)
        box = callout_box(box.size(), self.position_of(route[0]), self.position_of(route[-1]), room)
        painter.setPen(pen(theme.colour("focus" if allowed else "bad"), 1.5))
        painter.setBrush(theme.colour("panel" if allowed else "bad_wash", 240))
        painter.drawRoundedRect(box, 7, 7)
        painter.setPen(theme.colour("ink"))
        painter.drawText(box.adjusted(10, 7, -9, -7), flags, text)


def callout_box(size: QSizeF, start: QPointF, goal: QPointF, room: QRectF) -> QRectF:
    """Beyond the goal, where it hides none of the way there. Where the room ends too soon, beside it."""
    reach = size / 2 + AROUND_THE_GOAL
    across = reach.width() if goal.x() >= start.x() else -reach.width()
    along = reach.height() if goal.y() >= start.y() else -reach.height()
    boxes = []
    for offset in (QPointF(0, along), QPointF(across, 0), QPointF(-across, 0)):
        box = QRectF(QPointF(), size)
        box.moveCenter(goal + offset)
        box.moveLeft(min(max(box.left(), room.left()), room.right() - size.width()))
        box.moveTop(min(max(box.top(), room.top()), room.bottom() - size.height()))
        boxes.append(box)
    sign = QRectF(QPointF(), AROUND_THE_GOAL * 1.5)
    sign.moveCenter(goal)
    return next((box for box in boxes if not box.intersects(sign)), boxes[0])
