"""Reads a map on the screen from what its painters are told to draw, and a hall's panels likewise."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from senate.desktop.maps import canvas
from senate.desktop.rome.map import pieces, signs
from senate.desktop.rome.map.overlays import ICONS
from senate.desktop.rome.projector import lettering, panels

_MARKS = {icon: what for what, icon in ICONS.items()} | {"sword-cross": "battle"}


class Stamp(NamedTuple):
    box: QRectF
    reads: tuple[str, ...]


class Eye:
    """Must be made before the window is."""

    def __init__(self, monkeypatch):
        self.lines, self._stamps, self._written = [], [], {}
        eye = self

        class Watched(QPainter):
            def __init__(self, device):
                super().__init__(device)
                self.surface, self.reads = device, []

            def __exit__(self, *details):
                super().__exit__(*details)
                if hasattr(self.surface, "cacheKey"):
                    eye._written[self.surface.cacheKey()] = tuple(self.reads)
                else:
                    eye.lines += self.reads

            def drawText(self, *arguments):
                is_halo = isinstance(arguments[0], QPointF) and self.reads[-1:] == [arguments[-1]]
                if arguments[-1] and not is_halo:
                    self.reads.append(arguments[-1])
                super().drawText(*arguments)

            def drawPixmap(self, *arguments):
                if len(arguments) == 2 and (picture := arguments[1]).cacheKey() in eye._written:
                    box = QRectF(QPointF(arguments[0]), picture.deviceIndependentSize())
                    eye._stamps.append(Stamp(box, eye._written[picture.cacheKey()]))
                super().drawPixmap(*arguments)

        for module in (canvas, pieces, panels):
            monkeypatch.setattr(module, "QPainter", Watched)
        for module in (pieces, lettering):
            monkeypatch.setattr(module, "draw_icon", lambda painter, icon, *_: painter.reads.append(_MARKS[icon]))
        self.forget()

    def forget(self):
        for cached in (pieces.plate, pieces.counter, pieces.token, lettering.name_plate, signs._sign):
            cached.cache_clear()

    def look(self, widget):
        self.lines, self._stamps = [], []
        widget.grab()
        return self._stamps


def marks_of(game, key):
    land = game.provinces[key]
    return (*(("level", str(land.level)) if land.level else ()), *["road"] * land.road, *["fort"] * land.fort)


def unit_count(texts):
    return sum(int(text[1:]) if text.startswith("×") else len(text.split()) for text in texts)


def gap(one, other):
    across = max(one.left() - other.right(), other.left() - one.right(), 0)
    down = max(one.top() - other.bottom(), other.top() - one.bottom(), 0)
    return (across**2 + down**2) ** 0.5
