"""A chart by cycle. Each series has its own marker or hatch, and its figure in the key, so colour is only a help."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.gridlines import paint_gridline
from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import font, mixed
from senate.desktop.kit.ui import Ui
from senate.reports.stories.debrief import Chart, Series
from senate_printables.plots import ticks

COLOURS = ("#3d7ca6", "#b5382f", "#4f8a4b", "#c79a2e", "#7a3f9d", "#2f9189", "#b06f8c")
MARKERS = ("circle", "square", "triangle", "rhombus", "star", "close-thick", "plus-thick", "hexagon", "heart")
HATCHES = (Qt.BrushStyle.NoBrush, Qt.BrushStyle.BDiagPattern, Qt.BrushStyle.HorPattern, Qt.BrushStyle.DiagCrossPattern)
KEY_WIDTH, KEY_LINE = 176, 21
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ChartView(QWidget):
    """Lines, or stacked bars. The key gives the figures of the last cycle, or of the one pointed at or arrowed to."""

    def __init__(self, ui: Ui, *, bars: bool = False, limits: Sequence[tuple[int, str]] = ()) -> None:
        """`limits` are levels to rule across, each with the key of its caption."""
        super().__init__()
        self._ui, self._bars, self._limits = ui, bars, limits
        self.chart = Chart((None,), ())
        self._pointed: int | None = None
        self._ticks = [0, 1]
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(360, 150)

    @property
    def column(self) -> int:
        last = len(self.chart.cycles) - 1
        return last if self._pointed is None else min(self._pointed, last)

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        columns = [[value or 0 for value in column] for column in zip(*(s.values for s in chart.series), strict=True)]
        values = [sum(column) for column in columns] if self._bars else [v for column in columns for v in column]
        self._ticks = ticks([0, *values, *(level + math.copysign(1, level) for level, _ in self._limits)])
        self.update()

    def readings(self) -> list[tuple[str, str]]:
        """Each series' name and figure, as the key shows them."""
        return [(self._ui.say(series.name), self._figure(series.values[self.column])) for series in self.chart.series]

    def x_of(self, column: int) -> float:
        plot = self._plot()
        return plot.left() + plot.width() * (column + 0.5) / len(self.chart.cycles)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter)
            if self._bars:
                self._paint_bars(painter)
            else:
                for index, series in reversed(list(enumerate(self.chart.series))):
                    self._paint_line(painter, index, series)
            self._paint_key(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(min(range(len(self.chart.cycles)), key=lambda n: abs(self.x_of(n) - event.position().x())))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._point(max(self.column + (1 if event.key() == Qt.Key.Key_Right else -1), 0))
        else:
            super().keyPressEvent(event)

    def _point(self, column: int | None) -> None:
        self._pointed = column
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(40, 10, -KEY_WIDTH - 10, -22)

    def _y_of(self, value: float) -> float:
        plot, low, high = self._plot(), self._ticks[0], self._ticks[-1]
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    def _figure(self, value: float | None) -> str:
        if value is None:
            return "—"
        text = f"{value:.1f}".removesuffix(".0").replace("-", "−")
        return text.replace(".", QLocale(self._ui.words.language).decimalPoint())

    def _colour(self, index: int) -> QColor:
        theme = self._ui.theme
        colour = theme.colour(self.chart.series[index].colour or COLOURS[index % len(COLOURS)])
        return mixed(colour, theme.colour("ink"), 0.25) if theme.name == "dark" else colour

    def _paint_axes(self, painter: QPainter) -> None:
        theme, plot, cycles = self._ui.theme, self._plot(), self.chart.cycles
        width = plot.width() / len(cycles)
        band = QRectF(self.x_of(self.column) - width / 2, plot.top(), width, plot.height())
        painter.fillRect(band, theme.colour("selection" if self.hasFocus() else "hover", 150))
        painter.setFont(font(12))
        for tick in self._ticks:
            paint_gridline(painter, theme, plot, self._y_of(tick), self._figure(tick), is_zero=not tick)
        every = math.ceil(30 / width)
        for column, cycle in list(enumerate(cycles))[::every]:
            box = QRectF(self.x_of(column) - 40, plot.bottom() + 3, 80, 18)
            label = self._ui.words("debrief-start") if cycle is None else str(cycle)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)
        for level, key in self._limits:
            y = round(self._y_of(level)) + 0.5
            painter.setPen(QPen(theme.colour("warn"), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.drawText(QRectF(plot.left() + 3, y - 16 * (level > 0), plot.width(), 16), LEFT, self._ui.words(key))

    def _paint_line(self, painter: QPainter, index: int, series: Series) -> None:
        colour = self._colour(index)
        points = [None if v is None else QPointF(self.x_of(n), self._y_of(v)) for n, v in enumerate(series.values)]
        painter.setPen(QPen(colour, 2))
        for one, other in pairwise(points):
            if one is not None and other is not None:
                painter.drawLine(one, other)
        for point in (point for point in points if point is not None):
            draw_icon(painter, MARKERS[index % len(MARKERS)], QRectF(point.x() - 6, point.y() - 6, 12, 12), colour)

    def _paint_bars(self, painter: QPainter) -> None:
        width = min(self._plot().width() / len(self.chart.cycles) * 0.62, 56)
        for column in range(len(self.chart.cycles)):
            left, total = self.x_of(column) - width / 2, 0.0
            for index, series in enumerate(self.chart.series):
                bottom, total = self._y_of(total), total + (series.values[column] or 0)
                self._swatch(painter, QRectF(left, self._y_of(total), width, bottom - self._y_of(total)), index)

    def _swatch(self, painter: QPainter, box: QRectF, index: int) -> None:
        painter.fillRect(box, self._colour(index))
        painter.fillRect(box, QBrush(self._ui.theme.colour("panel"), HATCHES[index % len(HATCHES)]))

    def _paint_key(self, painter: QPainter) -> None:
        theme, words, cycle = self._ui.theme, self._ui.words, self.chart.cycles[self.column]
        readings = self.readings()
        step = min(KEY_LINE, self.height() / (len(readings) + 1))
        box, face = QRectF(self.width() - KEY_WIDTH, 0, KEY_WIDTH, step), font(min(14, step * 0.85))
        painter.setFont(face)
        painter.setPen(theme.colour("muted"))
        painter.drawText(box, LEFT, words("debrief-opening") if cycle is None else words("header-cycle", cycle=cycle))
        if self._bars:
            total = sum(series.values[self.column] or 0 for series in self.chart.series)
            painter.drawText(box, RIGHT, words("debrief-total", total=self._figure(total)))
        painter.setPen(theme.colour("ink"))
        for index, (name, figure) in enumerate(readings):
            box.translate(0, step)
            mark = QRectF(box.left(), box.center().y() - 7, 14, 14)
            if self._bars:
                self._swatch(painter, mark, index)
            else:
                draw_icon(painter, MARKERS[index % len(MARKERS)], mark, self._colour(index))
            room = KEY_WIDTH - 26 - QFontMetricsF(face).horizontalAdvance(figure)
            short = QFontMetricsF(face).elidedText(name, Qt.TextElideMode.ElideRight, room)
            painter.drawText(box.adjusted(20, 0, 0, 0), LEFT, short)
            painter.drawText(box, RIGHT, figure)
