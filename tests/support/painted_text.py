"""What a widget really paints, as text: a figure that its model has right may still be drawn wrong."""

from unicodedata import category

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPaintDevice, QPaintEngine, QPainter


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.runs = []

    def drawTextItem(self, point, item):
        self.runs.append((self.painter().transform().map(point), item.text()))

    def begin(self, device):
        return True

    def end(self):
        return True

    def type(self):
        return QPaintEngine.Type.User

    def ignore(self, *_):
        pass

    updateState = drawPixmap = drawImage = drawPath = drawPolygon = drawRects = drawLines = drawEllipse = ignore
    drawTiledPixmap = drawPoints = ignore


class _Recorder(QPaintDevice):
    def __init__(self, size):
        super().__init__()
        self.engine, self._like = _Engine(), QImage(size, QImage.Format.Format_ARGB32)

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        return self._like.metric(metric)


def painted_runs(widget):
    """Each run of text, with the point where its baseline starts. Icons are a font's private letters, and left out."""
    assert widget.isVisible(), widget
    recorder = _Recorder(widget.size())
    with QPainter(recorder) as painter:
        widget.render(painter, QPoint())
    return [(point, text) for point, text in recorder.engine.runs if text.strip() and category(text[0]) != "Co"]


def painted(widget, within=None):
    """All of it in one line, or only what starts within a rectangle."""
    runs = (text for point, text in painted_runs(widget) if within is None or within.contains(point.toPoint()))
    return " ".join(" ".join(runs).split())
