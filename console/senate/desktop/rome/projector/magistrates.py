"""The band under a sitting: the quota, the treasury, how many are present, and who holds each office."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from senate.desktop.kit.theme import font
from senate.desktop.rome.projector.panels import MARGIN, Panel, write
from senate.desktop.rome.projector.paragraphs import height_of, write_paragraph
from senate.language import Words
from senate.views.hall import PublicView
from senate.views.senate_board import magistrates, standing_figures

FIGURES_HEIGHT, TALLEST_ROLL, FOOT = 50, 200, 8
LARGEST, LEGIBLE, SMALLEST = 28, 18, 10
GUTTER, GAP = 20, 10
LABEL_SHARE = 0.42
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

Office = tuple[str, str]
"""Its title and its holders."""


class Roll(Struct, frozen=True):
    """The offices laid out in two columns."""

    pixels: int
    height: float
    cells: tuple[tuple[Office, QRectF, QRectF], ...]


class Magistrates(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._figures: Sequence[tuple[str, int]] = ()
        self.roll = Roll(LARGEST, 0, ())

    def show_view(self, view: PublicView, words: Words, screen_width: int) -> None:
        self._figures = [(words.say(label), figure) for label, figure in standing_figures(view)]
        offices = [(words.say(office), [*map(words.say, names)]) for office, names in magistrates(view.game)]
        self.roll = _best_roll(offices, screen_width / self.unit - 2 * MARGIN, words)
        self.setFixedHeight(round((FIGURES_HEIGHT + self.roll.height + FOOT) * self.unit))
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        line = QRectF(area.left(), 2, area.width(), FIGURES_HEIGHT - 2)
        for label, figure in self._figures:
            line.setLeft(line.left() + write(painter, line, label, font(28), "muted") + 12)
            shown = str(figure).replace("-", "−")
            line.setLeft(line.left() + write(painter, line, shown, font(40, bold=True), "ink") + 44)
        painter.translate(area.left(), FIGURES_HEIGHT)
        for (title, holders), title_box, holders_box in self.roll.cells:
            write(painter, title_box, title, font(self.roll.pixels, bold=True), "gold")
            write_paragraph(painter, holders_box, holders, self.roll.pixels, "ink", TOP_LEFT)


def _best_roll(offices: Sequence[tuple[str, list[str]]], width: float, words: Words) -> Roll:
    """Rather than shrink past reading, a crowded office names its first holders and counts the rest."""

    def named(holders: list[str], most: int) -> str:
        more = [words("notice-more", count=len(holders) - most)] if len(holders) > most else []
        return " ".join((", ".join(holders[:most]), *more))

    everyone = max((len(holders) for _, holders in offices), default=1)
    for most in sorted({everyone, min(everyone, 4), min(everyone, 2), 1}, reverse=True):
        worded = tuple((title[:1].upper() + title[1:], named(holders, most)) for title, holders in offices)
        roll = _largest_roll(worded, width)
        if roll.pixels >= LEGIBLE:
            break
    return roll


@lru_cache(maxsize=16)
def _largest_roll(offices: tuple[Office, ...], width: float) -> Roll:
    rolls = (_roll(offices, width, pixels) for pixels in range(LARGEST, SMALLEST, -1))
    return next((roll for roll in rolls if roll.height <= TALLEST_ROLL), None) or _roll(offices, width, SMALLEST)


def _roll(offices: tuple[Office, ...], width: float, pixels: int) -> Roll:
    column, metrics = (width - GUTTER) / 2, QFontMetricsF(font(pixels, bold=True))

    def stacked(part: Sequence[Office], left: float) -> Roll:
        indent = min(max((metrics.horizontalAdvance(title) for title, _ in part), default=0), column * LABEL_SHARE)
        room = column - indent - GAP
        part = [(title, _broken_between_names(holders, pixels, room)) for title, holders in part]
        heights = [height_of(font(pixels), holders, room) for _, holders in part]
        cells = tuple(
            (office, QRectF(left, top, indent + 1, metrics.height()), QRectF(left + indent + GAP, top, room, height))
            for office, top, height in zip(part, accumulate(heights, initial=0.0), heights, strict=False)
        )
        return Roll(pixels, sum(heights), cells)

    half = (len(offices) + 1) // 2
    cuts = range(half, max(half - 3, -1), -1)
    splits = ((stacked(offices[:cut], 0), stacked(offices[cut:], column + GUTTER)) for cut in cuts)
    left, right = min(splits, key=lambda split: max(side.height for side in split))
    return Roll(pixels, max(left.height, right.height), left.cells + right.cells)


def _broken_between_names(holders: str, pixels: int, room: float) -> str:
    """A name to a line, wherever that takes no more lines."""
    apart = holders.replace(", ", ",\n")
    return apart if height_of(font(pixels), apart, room) <= height_of(font(pixels), holders, room) else holders
