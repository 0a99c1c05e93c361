"""Marches drawn as arrows."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from senate.desktop.maps.ground import pen

HEAD_LENGTH = 13
SHORT_OF_THE_SIGN = 20
"""In pixels. A province's name and counters lie on the very point that an arrow makes for."""


def paint_arrow(
    painter: QPainter, points: list[QPointF], colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    back = QLineF(points[-1], points[-2])
    barbs = [QLineF.fromPolar(HEAD_LENGTH, back.angle() + turn).translated(back.p1()).p2() for turn in (-28, 28)]
    for stroke in (pen(QColor("#ffffff"), 6.5), pen(colour, 3.5, style)):
        painter.setPen(stroke)
        painter.drawPolyline(QPolygonF(points))
        painter.drawPolyline(QPolygonF([barbs[0], back.p1(), barbs[1]]))


def stopping_short(points: list[QPointF]) -> list[QPointF]:
    *way, end = points
    while len(way) > 1 and QLineF(end, way[-1]).length() <= SHORT_OF_THE_SIGN + HEAD_LENGTH / 2:
        way.pop()
    back = QLineF(end, way[-1])
    back.setLength(min(SHORT_OF_THE_SIGN, back.length() / 3))
    return [*way, back.p2()]
