"""The lettering round the projector's map. Each panel is painted to its own size, so any resolution looks alike."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import DARK, font

# A projector can't show a true black, so light letters on a dark ground carry best across a lit hall.
LOOK = DARK
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
MARGIN, LINE_SPACING = 16, 1.42


class Line(Struct, frozen=True):
    text: str
    figures: tuple[str, ...] = ()
    """In columns, on the right."""
    heading: bool = False
    colour: str = "ink"
    icon: str = ""


class Panel(QWidget):
    """`unit` is 1 on a screen of 1024×768."""

    unit = 1.0
    ground = "rail"

    def paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), LOOK.colour(self.ground))
            painter.scale(self.unit, self.unit)
            self.paint(painter, QRectF(MARGIN, 0, self.width() / self.unit - 2 * MARGIN, self.height() / self.unit))


class Masthead(Panel):
    """The cycle, the phase among its fellows, and the clock. In a break, the break and its clock."""

    def __init__(self) -> None:
        super().__init__()
        self.cycle = self.phase = self.dial = self.break_name = self.waiting = ""
        self.steps = (0, 1)
        self.paused = self.overdue = False

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.break_name:
            painter.fillRect(area.adjusted(-MARGIN, 0, MARGIN, 0), LOOK.colour("shallows"))
        face = font(76, bold=True)
        clock = QRectF(area)
        clock.setLeft(area.right() - QFontMetricsF(face).horizontalAdvance("0" * len(self.dial)) + 18)
        write(painter, area, self.dial, face, "bad" if self.overdue else "ink", RIGHT)
        if self.paused:
            draw_icon(painter, "pause", QRectF(clock.left() - 50, area.center().y() - 22, 44, 44), LOOK.colour("muted"))
        title = QRectF(area.left(), 4, clock.left() - 60 - area.left(), area.height() - 22)
        if self.break_name:
            write(painter, title.adjusted(0, -4, 0, -10), self.break_name, font(48, bold=True, serif=True), "gold")
            write(painter, title.translated(0, 36), f"{self.cycle} · {self.waiting}", font(22), "ink")
            return
        used = write(painter, title, self.cycle, font(44, serif=True), "gold")
        write(painter, title.adjusted(used + 24, 0, 0, 0), self.phase, font(44, bold=True, serif=True), "ink")
        painter.setPen(Qt.PenStyle.NoPen)
        for step in range(self.steps[1]):
            painter.setBrush(LOOK.colour("gold" if step <= self.steps[0] else "line"))
            painter.drawRoundedRect(QRectF(area.left() + step * 126, area.bottom() - 16, 120, 6), 3, 3)


class Lines(Panel):
    """As large as fits, up to `pixels`."""

    def __init__(self, pixels: int) -> None:
        super().__init__()
        self._pixels = pixels
        self.lines: Sequence[Line] = ()

    def show_lines(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.update()

    def set_rows(self, count: int) -> None:
        self.setFixedHeight(round((count * self._pixels * LINE_SPACING + 16) * self.unit))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        rows = len(self.lines) + 0.45 * sum(line.heading for line in self.lines[1:])
        step = min(self._pixels * LINE_SPACING, (area.height() - 16) / max(rows, 1))
        pixels, y = step / LINE_SPACING, 8.0
        for place, line in enumerate(self.lines):
            y += 0.45 * step * (line.heading and place > 0)
            box, y = QRectF(area.left(), y, area.width(), step), y + step
            for figure in reversed(line.figures):
                face = font(pixels * 0.72) if line.heading else font(pixels, bold=True)
                write(painter, box, figure, face, "muted" if line.heading else line.colour, RIGHT)
                box.setRight(box.right() - max(pixels * 2.3, QFontMetricsF(face).horizontalAdvance(figure) + 8))
            if line.icon:
                mark = QRectF(box.left(), box.center().y() - pixels / 2, pixels, pixels)
                draw_icon(painter, line.icon, mark, LOOK.colour("gold"))
                box.setLeft(box.left() + pixels * 1.3)
            face = font(pixels, bold=line.heading, serif=line.heading)
            write(painter, box, line.text, face, "gold" if line.heading else line.colour)


def write(painter: QPainter, box: QRectF, text: str, face: QFont, colour: str, align: Qt.AlignmentFlag = LEFT) -> float:
    """Long text shrinks a little, and is then cut. Returns the width that it took."""
    text, needed = " ".join(text.split()), QFontMetricsF(face).horizontalAdvance(text)
    if needed > box.width():
        face = QFont(face)
        face.setPixelSize(max(int(face.pixelSize() * max(box.width() / needed, 0.8)), 1))
    metrics = QFontMetricsF(face)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setFont(face)
    painter.setPen(LOOK.colour(colour))
    painter.drawText(box, align, text)
    return metrics.horizontalAdvance(text)
