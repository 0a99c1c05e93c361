"""How the screen draws closed borders, ways by land, mountains and sea routes, and the key to them."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPolygonF

from senate.desktop.kit.theme import Theme, font, mixed
from senate.reports.maps import links
from senate.reports.maps.links import Kind

BARRIER, BRIDGE, HALO = map(QColor, (links.BARRIER, links.BRIDGE, links.HALO))
CROSS_RADIUS = 6
_KEY_HEIGHT, _SAMPLE_WIDTH, _KEY_GAP = 18, 26, 5


def pen(colour: QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """`width` is in screen pixels at any zoom."""
    made = QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    made.setCosmetic(True)
    return made


def draw_barriers(painter: QPainter, lines: list[QPolygonF], crosses: Iterable[QPointF], scale: float) -> None:
    _draw_cased(painter, lines, BARRIER, 2.8 * scale)
    arm = CROSS_RADIUS * scale * 0.42
    for at in crosses:
        painter.setPen(pen(HALO, scale))
        painter.setBrush(BARRIER)
        painter.drawEllipse(at, CROSS_RADIUS * scale, CROSS_RADIUS * scale)
        painter.setPen(pen(HALO, 1.6 * scale))
        for slant in (QPointF(arm, arm), QPointF(arm, -arm)):
            painter.drawLine(at - slant, at + slant)


def draw_bridges(painter: QPainter, lines: list[QPolygonF], scale: float) -> None:
    _draw_cased(painter, lines, BRIDGE, 2 * scale)
    painter.setPen(pen(HALO, scale))
    painter.setBrush(BRIDGE)
    for end in (end for line in lines for end in (line.first(), line.last())):
        painter.drawEllipse(end, 3.4 * scale, 3.4 * scale)


def draw_routes(painter: QPainter, lines: Iterable[QPolygonF], theme: Theme) -> None:
    dashes = pen(theme.colour("sea_ink"), 1.3)
    dashes.setDashPattern([3, 3.5])
    painter.setPen(dashes)
    for line in lines:
        painter.drawPolyline(line)


def draw_peaks(painter: QPainter, feet: Iterable[QPointF], size: float, theme: Theme) -> None:
    lit, shaded = mixed(theme.colour("land"), QColor("white"), 0.45), QColor("#7d6b52")
    for number, foot in enumerate(sorted(feet, key=QPointF.y)):
        half = size * (0.85, 1.1, 0.95)[number % 3]
        top, left, right = (foot + QPointF(x, y) for x, y in ((0, -half), (-half, half / 2), (half, half / 2)))
        painter.setPen(pen(theme.colour("coast")))
        painter.setBrush(lit)
        painter.drawPolygon(QPolygonF([left, top, right]))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shaded)
        painter.drawPolygon(QPolygonF([foot + QPointF(-half / 6, half / 2), top, right]))


@lru_cache(maxsize=16)
def key_picture(entries: tuple[tuple[Kind, str], ...], theme: Theme, scale: float, density: float) -> QPixmap:
    """One line of samples, each with its meaning."""
    face, height, sample, gap = font(11 * scale), _KEY_HEIGHT * scale, _SAMPLE_WIDTH * scale, _KEY_GAP * scale
    widths = [sample + QFontMetricsF(face).horizontalAdvance(text) + 3 * gap for _, text in entries]
    picture = QPixmap((QSizeF(sum(widths), height) * density).toSize())
    picture.setDevicePixelRatio(density)
    picture.fill(theme.colour("panel", 215))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(face)
        for (kind, text), width in zip(entries, widths, strict=True):
            _draw_sample(painter, kind, QPointF(gap, height / 2), QPointF(gap + sample, height / 2), theme, scale)
            painter.setPen(theme.colour("ink"))
            painter.drawText(QRectF(sample + 2 * gap, 0, width, height), Qt.AlignmentFlag.AlignVCenter, text)
            painter.translate(width, 0)
    return picture


def _draw_sample(painter: QPainter, kind: Kind, left: QPointF, right: QPointF, theme: Theme, scale: float) -> None:
    line, middle = [QPolygonF([left, right])], (left + right) / 2
    match kind:
        case "barrier":
            draw_barriers(painter, line, [middle], scale)
        case "link":
            draw_bridges(painter, line, scale)
        case "route":
            draw_routes(painter, line, theme)
        case "ridge":
            draw_peaks(painter, [middle + QPointF(x, 2) * scale for x in (-5, 5)], 6.5 * scale, theme)


def _draw_cased(painter: QPainter, lines: list[QPolygonF], colour: QColor, width: float) -> None:
    """With a pale edge, to show on any land and in either theme."""
    for ink, weight in ((HALO, width + 2), (colour, width)):
        painter.setPen(pen(ink, weight))
        for line in lines:
            painter.drawPolyline(line)
