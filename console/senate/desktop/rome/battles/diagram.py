"""Draws a checkers board and its men: the small diagram of a starting position, and the ground of the live board."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import font
from senate.outside_undo.checkers.setup import SIZE, Square, square_name, starting_squares
from senate.rome.state import SIDES, Side

# A wooden board looks the same in either theme.
FRAME, LIGHT_SQUARE, DARK_SQUARE = QColor("#4a3324"), QColor("#ecd9b4"), QColor("#a3774f")
MEN = {"attacker": (QColor("#fffaf0"), QColor("#7d6a4f")), "defender": (QColor("#26201d"), QColor("#a3958a"))}
FRAME_SHARE = 0.055


class Checkerboard(QWidget):
    """White, the attacker, is at the bottom unless the board is `turned`."""

    turned = False

    @property
    def area(self) -> QRectF:
        side = min(self.width(), self.height())
        return QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)

    def box_of(self, square: Square) -> QRectF:
        area = self.area
        rim = area.width() * FRAME_SHARE
        side = (area.width() - 2 * rim) / SIZE
        across, down = (SIZE - 1 - square[0], square[1]) if self.turned else (square[0], SIZE - 1 - square[1])
        return QRectF(area.left() + rim + across * side, area.top() + rim + down * side, side, side)

    def paint_pieces(self, painter: QPainter) -> None:
        pass

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.area
        rim = area.width() * FRAME_SHARE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(FRAME)
            painter.drawRoundedRect(area, rim / 2, rim / 2)
            painter.fillRect(area.adjusted(rim, rim, -rim, -rim), LIGHT_SQUARE)
            painter.setPen(LIGHT_SQUARE)
            painter.setFont(font(min(rim, 16)))
            for file in range(SIZE):
                for rank in range(file % 2, SIZE, 2):
                    painter.fillRect(self.box_of((file, rank)), DARK_SQUARE)
                box, name = self.box_of((file, file)), square_name((file, file))
                centre = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(QRectF(box.left(), area.bottom() - rim, box.width(), rim - 3), centre, name[0])
                painter.drawText(QRectF(area.left(), box.top(), rim, box.height()), centre, name[1])
            self.paint_pieces(painter)


class Diagram(Checkerboard):
    def __init__(self) -> None:
        super().__init__()
        self.counts = (0, 0)
        self.setFixedSize(156, 156)

    def set_counts(self, counts: tuple[int, int]) -> None:
        self.counts = counts
        self.update()

    def paint_pieces(self, painter: QPainter) -> None:
        for side, count in zip(SIDES, self.counts, strict=True):
            for square in starting_squares(side, count):
                paint_man(painter, self.box_of(square), side)


def paint_man(painter: QPainter, box: QRectF, side: Side, *, king: bool = False) -> None:
    body, line = MEN[side]
    centre, radius = box.center(), box.width() * 0.4
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawEllipse(centre + QPointF(radius / 16, radius / 8), radius, radius)
    painter.setBrush(body)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(line, max(radius / 18, 0.6)))
    painter.drawEllipse(centre, radius * 0.72, radius * 0.72)
    if king:
        crown = QRectF(centre.x() - radius * 0.58, centre.y() - radius * 0.58, radius * 1.16, radius * 1.16)
        draw_icon(painter, "crown", crown, QColor("#d9a514"))
    elif radius > 12:
        painter.drawEllipse(centre, radius * 0.42, radius * 0.42)
