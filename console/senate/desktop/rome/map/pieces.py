"""Name plates and unit counters, each drawn once and kept as a picture."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import Theme, font
from senate.desktop.rome.map.overlays import Badge

CENTRE = Qt.AlignmentFlag.AlignCenter
LONGEST_NAME, LONGEST_COUNTER = 130, 56
COUNTER_HEIGHT = 19
_HALO = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Style(Struct, frozen=True):
    theme: Theme
    scale: float
    density: float


class Counter(Struct, frozen=True):
    text: str
    colour: str
    roman: bool
    unpaid: bool = False
    """Drawn hollow."""
    spent: bool = False
    selected: bool = False


class Piece:
    """Knows its size at once, and is drawn only if it gets a place on the screen."""

    def __init__(self, size: QSizeF, style: Style, draw: Callable[[QPainter], None]) -> None:
        self.size = QSizeF((size * style.scale + QSizeF(1, 1)).toSize())
        self._style, self._draw = style, draw

    @cached_property
    def picture(self) -> QPixmap:
        picture = QPixmap((self.size * self._style.density).toSize())
        picture.setDevicePixelRatio(self._style.density)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._style.scale, self._style.scale)
            self._draw(painter)
        return picture


@lru_cache(maxsize=2048)
def plate(name: str, badges: tuple[Badge, ...], home: bool, style: Style) -> Piece:
    """A province's name, in bold if it is a home province, over a row of badges."""
    theme, face, small = style.theme, font(12, bold=home, serif=True), font(11, bold=True)
    name, name_width = fitted(name, face, LONGEST_NAME)
    widths = [11 + QFontMetricsF(small).horizontalAdvance(figure) for _, figure in badges]
    width = max(name_width, sum(widths) + 4) + 4

    def draw(painter: QPainter) -> None:
        painter.setFont(face)
        painter.setPen(theme.colour("panel", 95))
        for dx, dy in _HALO:
            painter.drawText(QPointF((width - name_width) / 2 + dx, 12 + dy), name)
        painter.setPen(theme.colour("ink"))
        painter.drawText(QPointF((width - name_width) / 2, 12), name)
        x = (width - sum(widths)) / 2
        if badges:
            pill = QPainterPath()
            pill.addRoundedRect(QRectF(x - 2, 15, sum(widths) + 5, 13), 5, 5)
            painter.fillPath(pill, theme.colour("panel", 190))
        painter.setFont(small)
        for (icon, figure), badge_width in zip(badges, widths, strict=True):
            draw_icon(painter, icon, QRectF(x, 16, 11, 11), theme.colour("ink", 220))
            painter.drawText(QPointF(x + 11, 25.5), figure)
            x += badge_width

    return Piece(QSizeF(width, 28 if badges else 15), style, draw)


@lru_cache(maxsize=2048)
def counter(piece: Counter, style: Style) -> Piece:
    """A legion is a square-shouldered shield and a barbarian band a round one."""
    face, colour = font(12, bold=True, serif=piece.roman), QColor(piece.colour).darker(115)
    text, text_width = fitted(piece.text, face, LONGEST_COUNTER)
    width = max(text_width + 9, COUNTER_HEIGHT)
    box, radius = QRectF(1.5, 1.5, width - 1, COUNTER_HEIGHT - 1), 3.5 if piece.roman else COUNTER_HEIGHT / 2

    def draw(painter: QPainter) -> None:
        paper = QColor("#fffaf0")
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 90))
        painter.drawRoundedRect(box.translated(0.8, 1.4), radius, radius)
        edge = QPen(colour, 1.3, Qt.PenStyle.DashLine) if piece.unpaid else QPen(paper, 1.3)
        painter.setPen(QPen(style.theme.colour("gold"), 3) if piece.selected else edge)
        painter.setBrush(paper if piece.unpaid else colour)
        painter.drawRoundedRect(box, radius, radius)
        painter.setFont(face)
        painter.setPen(colour if piece.unpaid else QColor("black") if colour.lightness() > 165 else paper)
        painter.drawText(box, CENTRE, text)
        if piece.spent:
            painter.drawLine(box.bottomLeft() + QPointF(3, -2.5), box.bottomRight() + QPointF(-3, -2.5))

    return Piece(QSizeF(width + 2, COUNTER_HEIGHT + 3), style, draw)


@lru_cache(maxsize=256)
def token(icon: str, text: str, ink: str, paper: str, style: Style) -> Piece:
    """A small disc with an icon or a figure: a battle, a route's length, a number of steps."""
    side = 21 if icon else 14

    def draw(painter: QPainter) -> None:
        box = QRectF(0.5, 0.5, side - 1, side - 1)
        painter.setPen(QPen(style.theme.colour(ink), 1))
        painter.setBrush(style.theme.colour(paper))
        painter.drawEllipse(box)
        painter.setFont(font(10, bold=True))
        painter.drawText(box, CENTRE, text)
        if icon:
            draw_icon(painter, icon, box.adjusted(3, 3, -3, -3), style.theme.colour(ink))

    return Piece(QSizeF(side, side), style, draw)


def fitted(text: str, face: QFont, most: int) -> tuple[str, float]:
    """Cut short if it is wider than `most`, with the width that it then has."""
    metrics = QFontMetricsF(face)
    if (width := metrics.horizontalAdvance(text)) <= most:
        return text, width
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, most)
    return text, metrics.horizontalAdvance(text)
