"""A figure's band over the cycles."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from senate.desktop.kit.gridlines import paint_gridline
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, tooltip
from senate_printables.plots import Plot

LABEL_WIDTH = 24
MIDDLE = Qt.AlignmentFlag.AlignVCenter


class PlotView(QWidget):
    def __init__(self, ui: Ui, plot: Plot) -> None:
        super().__init__()
        self._ui, self.plot, self._levels = ui, plot, plot.levels
        self.setAccessibleName(plot.title)
        self.setMouseTracking(True)
        self.setMinimumSize(220, 120)

    def reading(self, column: int) -> str:
        lines = (f"{one.middle[column]} ({one.low[column]} … {one.high[column]})" for one in self.plot.bands)
        return "\n".join((f"{self._ui.words('rehearsal-cycle')} {self.plot.columns[column]}", *lines))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        column = min(range(len(self.plot.columns)), key=lambda one: abs(self._x_of(one) - event.position().x()))
        QToolTip.showText(event.globalPosition().toPoint(), tooltip(self.reading(column)), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (first, *others) = self._ui.theme, self.plot.bands
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_scales(painter)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour("accent", 55))
            painter.drawPolygon(QPolygonF(self._line(first.low) + self._line(first.high)[::-1]))
            painter.setPen(QPen(theme.colour("accent"), 2.5))
            painter.drawPolyline(self._line(first.middle))
            for band in others:
                painter.setPen(QPen(theme.colour("focus"), 1.2, Qt.PenStyle.DotLine))
                painter.drawPolyline(self._line(band.low))
                painter.drawPolyline(self._line(band.high))
                painter.setPen(QPen(theme.colour("focus"), 2.5, Qt.PenStyle.DashLine))
                painter.drawPolyline(self._line(band.middle))

    def _paint_scales(self, painter: QPainter) -> None:
        theme, area = self._ui.theme, self._area()
        painter.setFont(font(bold=True))
        painter.setPen(theme.colour("ink"))
        painter.drawText(QRectF(0, 0, self.width(), 22), MIDDLE, self.plot.title)
        painter.setFont(font(12))
        for level in self._levels:
            paint_gridline(painter, theme, area, self._y_of(level), str(level).replace("-", "−"), is_zero=not level)
        columns = list(enumerate(self.plot.columns))
        for column, label in columns[:: math.ceil(LABEL_WIDTH * len(columns) / area.width())]:
            box = QRectF(self._x_of(column) - 20, area.bottom() + 3, 40, 18)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(44, 32, -4, -22)

    def _x_of(self, column: float) -> float:
        return self._area().left() + self._area().width() * (column + 0.5) / len(self.plot.columns)

    def _y_of(self, value: float) -> float:
        area, low, high = self._area(), self._levels[0], self._levels[-1]
        return area.bottom() - area.height() * (value - low) / (high - low)

    def _line(self, values: Sequence[float]) -> list[QPointF]:
        """A single cycle is drawn as a bar."""
        points = enumerate(values) if len(values) > 1 else ((-0.25, values[0]), (0.25, values[0]))
        return [QPointF(self._x_of(column), self._y_of(value)) for column, value in points]
