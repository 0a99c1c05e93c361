"""Text that wraps, in the largest letters that let all of it into its box."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from senate.desktop.kit.theme import font
from senate.desktop.rome.projector.panels import LOOK

SMALLEST = 12
MOST_LINE_BREAKS = 6
BY_WORDS, ANYWHERE = Qt.TextFlag.TextWordWrap.value, Qt.TextFlag.TextWrapAnywhere.value


def write_paragraph(
    painter: QPainter, box: QRectF, text: str, largest: int, colour: str, align: Qt.AlignmentFlag, bold: bool = False
) -> None:
    if text.count("\n") > MOST_LINE_BREAKS:
        text = " ".join(text.split())
    pixels = fitting_pixels(text, box.width(), box.height(), largest, bold)
    painter.setFont(face := font(pixels, bold=bold))
    painter.setPen(LOOK.colour(colour))
    painter.drawText(box, align.value | _wrapping(face, text, box.width()), text)


@lru_cache(maxsize=256)
def fitting_pixels(text: str, width: float, height: float, largest: int, bold: bool = False) -> int:
    sizes = range(largest, SMALLEST, -1)
    return next((size for size in sizes if height_of(font(size, bold=bold), text, width) <= height), SMALLEST)


def height_of(face: QFont, text: str, width: float) -> float:
    return _bounds(face, text, width, _wrapping(face, text, width)).height()


def _wrapping(face: QFont, text: str, width: float) -> int:
    """A word longer than the line has to be broken."""
    return BY_WORDS if _bounds(face, text, width, BY_WORDS).width() <= width else ANYWHERE


def _bounds(face: QFont, text: str, width: float, wrapping: int) -> QRectF:
    return QFontMetricsF(face).boundingRect(QRectF(0, 0, width, 0), wrapping, text)
