"""Draws on a reportlab canvas in millimetres, with the y axis pointing down. Shades run from 0, black, to 1, white."""

import io
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from senate_printables.blocks import Align
from senate_printables.documents import Point
from senate_printables.fonts import shape
from senate_printables.text import POINT, Style, fit

Lines = Iterable[Sequence[Point]]
Shade = float | None
"""`None` leaves a fill or an outline out."""

BLACK, WHITE = 0.0, 1.0
HAIRLINE = 0.15
_ANCHORS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_FAR = 10_000
_ARC = 0.5523
"""The length of the Bézier handles that make a quarter circle."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Page(NamedTuple):
    width: float
    height: float
    draw: Callable[["Pen"], None]


class Pen:
    """Writes paths as PDF operators: reportlab's own number formatting would be most of a map's drawing time."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._stamps: dict[Hashable, str] = {}
        self.missing: dict[str, str] = {}
        """Each character that no font has, with the first line in which it was met."""

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin, and turns anticlockwise by so many degrees."""
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, x, -y)
        if turn:
            self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    @contextmanager
    def within(self, rings: Lines) -> Iterator[None]:
        self._canvas.addLiteral(f"q {_path(rings, ' h')} W* n")
        yield
        self._canvas.addLiteral("Q")

    def stamp(self, key: Hashable, draw: Callable[["Pen"], None]) -> None:
        """Draws something that recurs. It is worked out, and stored in the file, once for each key."""
        if key not in self._stamps:
            self._stamps[key] = f"S{len(self._stamps)}"
            self._canvas.beginForm(self._stamps[key], -_FAR, -_FAR, _FAR, _FAR)
            draw(self)
            self._canvas.endForm()
        self._canvas.doForm(self._stamps[key])

    def lines(self, lines: Lines, weight: float = HAIRLINE, grey: float = BLACK, dash: Sequence[float] = ()) -> None:
        self._paint(_path(lines, ""), None, grey, weight, dash)

    def rule(self, x: float, y: float, width: float, weight: float = HAIRLINE, grey: float = BLACK) -> None:
        self.lines([((x, y), (x + width, y))], weight, grey)

    def shape(self, rings: Lines, fill: Shade = None, stroke: Shade = None, weight: float = HAIRLINE) -> None:
        self._paint(_path(rings, " h"), fill, stroke, weight)

    def box(self, box: Box, fill: Shade = None, stroke: Shade = BLACK, weight: float = HAIRLINE) -> None:
        self.shape([box.corners], fill, stroke, weight)

    def circle(
        self, centre: Point, radius: float, fill: Shade = None, stroke: Shade = BLACK, weight: float = HAIRLINE
    ) -> None:
        middle, arm = complex(centre[0], -centre[1]), complex(radius)
        path = f"{middle.real + radius:.3f} {middle.imag:.3f} m"
        for _ in range(4):
            points = (middle + arm * (1 + _ARC * 1j), middle + arm * (_ARC + 1j), middle + arm * 1j)
            path += "".join(f" {point.real:.3f} {point.imag:.3f}" for point in points) + " c"
            arm *= 1j
        self._paint(path + " h", fill, stroke, weight)

    def picture(self, data: bytes, box: Box) -> None:
        self._canvas.drawImage(ImageReader(io.BytesIO(data)), box.x, -box.bottom, box.width, box.height, mask="auto")

    def write(
        self, lines: Iterable[str], style: Style, x: float, y: float, width: float, align: Align = "left"
    ) -> None:
        """Writes lines that are known to fit, downwards from `y`."""
        size = style.size * POINT
        text = self._canvas.beginText()
        text.setFillGray(style.grey)
        text.setCharSpace(style.tracking * size)
        for number, line in enumerate(lines):
            start = x + (width - style.width(line)) * _ANCHORS[align]
            text.setTextOrigin(start, -(y + number * style.leading + style.baseline))
            for run in shape(line, style.face):
                text.setFont(run.font, size)
                text.textOut(run.text)
                for character in run.missing:
                    self.missing.setdefault(character, line)
        self._canvas.drawText(text)

    def fill(self, text: str, style: Style, box: Box, align: Align = "centre") -> None:
        """Writes text of any length in the middle of a box's height, wrapped and shrunk as need be."""
        if text:
            lines, style = fit(text, style, box.width, box.height)
            self.write(lines, style, box.x, box.y + (box.height - len(lines) * style.leading) / 2, box.width, align)

    def _paint(self, path: str, fill: Shade, stroke: Shade, weight: float, dash: Sequence[float] = ()) -> None:
        if path:
            operator = "S" if fill is None else "f*" if stroke is None else "B*"
            pattern = " ".join(f"{length:.3f}" for length in dash)
            ink = f"{fill or 0:.2f} g {stroke or 0:.2f} G {weight:.3f} w 1 j [{pattern}] 0 d"
            self._canvas.addLiteral(f"q {ink} {path} {operator} Q")


def _path(lines: Lines, ending: str) -> str:
    return "\n".join(
        " ".join(f"{x:.3f} {-y:.3f} {'l' if index else 'm'}" for index, (x, y) in enumerate(line)) + ending
        for line in lines
        if len(line) > 1
    )
