"""The key to a map's colours and hatches."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from senate.desktop.kit.theme import font, mixed
from senate.desktop.kit.ui import Ui, Wording
from senate.desktop.maps.ground import Fill


class Legend(QWidget):
    """One line, wrapping if it must."""

    def __init__(self, ui: Ui, pixels: int = 13) -> None:
        super().__init__()
        self._ui, self._font = ui, font(pixels)
        self._entries: list[tuple[Fill, str]] = []
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_entries(self, entries: Sequence[tuple[Fill, Wording]]) -> None:
        worded = [(fill, self._ui.say(wording)[:40]) for fill, wording in entries]
        if worded != self._entries:
            self._entries = worded
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(10_000))

    def heightForWidth(self, width: int) -> int:
        return round(max((box.bottom() for box in self._boxes(width)), default=0))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._ui.theme
        with QPainter(self) as painter:
            painter.setFont(self._font)
            for (fill, text), box in zip(self._entries, self._boxes(self.width()), strict=True):
                swatch = QRectF(box.left(), box.top() + 2, box.height(), box.height() - 5)
                painter.fillRect(swatch, QColor(fill.colour))
                if fill.hatch:
                    painter.fillRect(swatch, QBrush(mixed(QColor(fill.colour), theme.colour("ink"), 0.4), fill.hatch))
                painter.setPen(theme.colour("muted"))
                painter.drawRect(swatch)
                painter.setPen(theme.colour("ink"))
                painter.drawText(box.adjusted(box.height() + 5, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)

    def _boxes(self, width: int) -> list[QRectF]:
        metrics, boxes, x, y = QFontMetrics(self._font), [], 0, 0
        height = metrics.height() + 3
        for _, text in self._entries:
            needed = metrics.horizontalAdvance(text) + height + 16
            if x and x + needed > width:
                x, y = 0, y + height
            boxes.append(QRectF(x, y, needed, height))
            x += needed
        return boxes
