"""Material Design icons by name, from the font that QtAwesome ships.

Importing QtAwesome itself would add a quarter of a second to every launch, for eleven fonts that we don't use.
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPainter, QPixmap

SIDES = (18, 24)
DISABLED = "#948b7d"


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    package = find_spec("qtawesome")
    assert package and package.origin
    fonts = Path(package.origin).parent / "fonts"
    number = QFontDatabase.addApplicationFont(str(next(fonts.glob("materialdesignicons6*.ttf"))))
    codes = msgspec.json.decode(next(fonts.glob("materialdesignicons6*.json")).read_bytes(), type=dict[str, str])
    return QFontDatabase.applicationFontFamilies(number)[0], codes


def draw_icon(painter: QPainter, name: str, box: QRectF, colour: QColor) -> None:
    family, codes = _icon_font()
    face = QFont(family)
    face.setPixelSize(max(round(box.height()), 1))
    painter.save()
    painter.setFont(face)
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16)))
    painter.restore()


@lru_cache(maxsize=512)
def icon(name: str, colour: str) -> QIcon:
    made, density = QIcon(), max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)
    for side in SIDES:
        made.addPixmap(_glyph(name, round(side * density), colour))
    made.addPixmap(_glyph(name, round(SIDES[-1] * density), DISABLED), QIcon.Mode.Disabled)
    return made


def _glyph(name: str, side: int, colour: str) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw_icon(painter, name, QRectF(0, 0, side, side), QColor(colour))
    return picture
