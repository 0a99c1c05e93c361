"""Turns an SVG background into pixels, for whatever can't draw vectors. It needs no display."""

from functools import cache, lru_cache
from typing import Any

from senate.kernel.atlas import Picture

_LONGEST_SIDE = 3200


def as_pixels(picture: Picture) -> Picture:
    """A PNG or a JPEG is returned as it is."""
    return _rendered(picture) if picture.format == "svg" else picture


@lru_cache(maxsize=1)
def _rendered(picture: Picture) -> Picture:
    from PySide6.QtCore import QBuffer, QByteArray
    from PySide6.QtGui import QImage, QImageWriter, QPainter
    from PySide6.QtSvg import QSvgRenderer

    _application()
    width, height = (max(1, round(side * _LONGEST_SIDE / max(picture.size))) for side in picture.size)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(picture.data)).render(painter)
    saved = QBuffer()
    QImageWriter(saved, b"png").write(image)
    return Picture(bytes(saved.data().data()), "png", picture.size)


@cache
def _application() -> Any:
    """Qt aborts on a drawing's lettering unless an application exists."""
    from PySide6.QtWidgets import QApplication

    return QApplication.instance() or QApplication(["senate", "-platform", "offscreen"])
