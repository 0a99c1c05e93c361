"""Draws a plot: bands over columns."""

import math
from collections.abc import Sequence

from senate_printables.fonts import Face
from senate_printables.pen import BLACK, Box, Pen
from senate_printables.plane import Point
from senate_printables.plots import Plot
from senate_printables.text import Style

PLOT_HEIGHT = 56
_TITLE, _SCALE = Style(Face.BOLD, 10.5), Style(Face.SANS, 7.5, grey=0.2)
_LABEL_WIDTH = 6


def draw_plot(pen: Pen, plot: Plot, width: float) -> None:
    area, levels = Box(11, 9, width - 12, PLOT_HEIGHT - 16), plot.levels
    step = area.width / len(plot.columns)

    def y_of(value: float) -> float:
        return area.bottom - area.height * (value - levels[0]) / (levels[-1] - levels[0])

    def line(values: Sequence[float]) -> list[Point]:
        points = [(area.x + step * (column + 0.5), y_of(value)) for column, value in enumerate(values)]
        return points if len(points) > 1 else [(x + side * step / 4, y) for x, y in points for side in (-1, 1)]

    pen.fill(plot.title, _TITLE, Box(0, 0, width, 6), "left")
    first, *others = plot.bands
    pen.shape([line(first.low) + line(first.high)[::-1]], 0.82)
    for level in levels:
        pen.rule(area.x, y_of(level), area.width, 0.1 if level else 0.2, 0.65 if level else BLACK)
        pen.fill(str(level).replace("-", "−"), _SCALE, Box(0, y_of(level) - 2, area.x - 1.5, 4), "right")
    for column, label in list(enumerate(plot.columns))[:: math.ceil(_LABEL_WIDTH / step)]:
        pen.fill(label, _SCALE, Box(area.x + step * (column + 0.5) - 6, area.bottom + 1, 12, 4))
    pen.lines([line(first.middle)], 0.6)
    for band in others:
        pen.lines([line(band.low), line(band.high)], 0.2, dash=(0.5, 0.7))
        pen.lines([line(band.middle)], 0.6, dash=(1.8, 1.2))
