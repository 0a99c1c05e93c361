"""A chart's level lines."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from senate.desktop.kit.theme import Theme

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def paint_gridline(painter: QPainter, theme: Theme, area: QRectF, y: float, label: str, *, is_zero: bool) -> None:
    """Across the area, with its label in the left margin."""
    y = round(y) + 0.5
    painter.setPen(theme.colour("faint" if is_zero else "line"))
    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
    painter.setPen(theme.colour("muted"))
    painter.drawText(QRectF(0, y - 9, area.left() - 5, 18), _RIGHT, label)
