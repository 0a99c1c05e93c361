"""The map, shaded by how often each province changes hands."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPixmap

from senate.desktop.kit.theme import font, mixed
from senate.desktop.kit.ui import Ui, tooltip
from senate.desktop.maps.canvas import MapCanvas
from senate.desktop.maps.ground import Fill
from senate.rehearsal.report import Forecast
from senate.rehearsal.telling import STEPS, Telling, step_of

KEY_LINE = 19


class ChangesMap(MapCanvas):
    def __init__(self, ui: Ui, telling: Telling, forecast: Forecast) -> None:
        super().__init__(ui)
        self._key, game = telling.map_key, forecast.opening
        busiest_first = sorted(forecast.changes, key=lambda key: -forecast.changes[key])
        self.labels = {
            key: f"{ui.say(game.province_name(key))} {telling.number(forecast.changes[key])}" for key in busiest_first
        }
        self._named = [key for key in busiest_first if step_of(forecast.changes[key])]
        self.set_atlas(game.atlas)
        self.set_fills({key: Fill(self._shade(step_of(times)).name()) for key, times in forecast.changes.items()})
        # Two maps side by side show the same land.
        busy = [key for key in busiest_first if any(step_of(one.changes.get(key, 0)) for _, one in telling.sides)]
        self.show_places(busy or busiest_first, margin=0.05)
        self.hovered.connect(lambda key: self.setToolTip(tooltip(self.labels.get(key, ""))))

    def key(self) -> tuple[QPixmap, QRectF] | None:
        return None

    def paint_marks(self, painter: QPainter) -> None:
        """A label that would cover a busier province's is left to the tooltip, or to a closer look."""
        painter.setFont(font(12))
        theme, metrics = self.ui.theme, QFontMetricsF(painter.font())
        painter.setPen(theme.colour("ink"))
        width, height = max(map(metrics.horizontalAdvance, self._key)) + 36, KEY_LINE * len(self._key) + 8
        taken = [QRectF(6, self.height() - height - 6, width, height)]
        painter.fillRect(taken[0], theme.colour("panel", 235))
        for step, meaning in enumerate(self._key):
            corner = taken[0].topLeft() + QPointF(6, 6 + step * KEY_LINE)
            painter.fillRect(QRectF(corner.x(), corner.y(), 18, 14), self._shade(step))
            painter.drawText(corner + QPointF(24, 12), meaning)
        for key in self._named:
            box = QRectF(0, 0, metrics.horizontalAdvance(self.labels[key]) + 6, 16)
            box.moveCenter(self.position_of(key))
            if not any(map(box.intersects, taken)):
                taken.append(box)
                painter.fillRect(box, theme.colour("panel", 205))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.labels[key])

    def _shade(self, step: int) -> QColor:
        return mixed(self.ui.theme.colour("land"), self.ui.theme.colour("accent"), step / len(STEPS))
