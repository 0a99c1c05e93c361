"""Writes names on the posted map where they hide no cell's id, no sign and no other name."""

import numpy as np
from PIL import Image, ImageDraw

from senate.reports.forum.signs import INK, PAPER, font
from senate.reports.forum.terrain import LANE

SMALLEST = 12
_HALO = 2


class Captions:
    def __init__(self, land: Image.Image, ids: Image.Image | None) -> None:
        self._pen = ImageDraw.Draw(land)
        self.taken = np.asarray(ids) > 0 if ids else np.zeros(land.size[::-1], bool)

    def reserve(self, left: int, top: int, width: int, height: int) -> None:
        self.taken[max(top, 0) : top + height, max(left, 0) : left + width] = True

    def write(self, text: str, at: tuple[float, float], size: int, reach: float, *, bold: bool) -> None:
        """As large as there is room for within `reach` of the spot. With none, only the legend has the name."""
        for tried in range(size, SMALLEST - 1, -2):
            face = font(tried, bold=bold)
            left, top, right, bottom = map(round, face.getbbox(text, stroke_width=_HALO * bold))
            if corner := self._room(at, right - left, bottom - top, round(reach)):
                x, y = corner
                ink = INK if bold else LANE
                self._pen.text((x - left, y - top), text, ink, face, stroke_width=_HALO * bold, stroke_fill=PAPER)
                self.reserve(x, y, right - left, bottom - top)
                return

    def _room(self, at: tuple[float, float], width: int, height: int, reach: int) -> tuple[int, int] | None:
        """The corner of the nearest free box."""
        x, y = round(at[0] - width / 2), round(at[1] - height / 2)
        left, top = max(x - reach, 0), max(y - reach, 0)
        window = self.taken[top : max(y + height + reach, 0), left : max(x + width + reach, 0)]
        if not (0 < height <= window.shape[0] and 0 < width <= window.shape[1]):
            return None
        sums = np.pad(window.cumsum(0, dtype=np.int32).cumsum(1), ((1, 0), (1, 0)))
        inside = sums[height:, width:] - sums[:-height, width:] - sums[height:, :-width] + sums[:-height, :-width]
        rows, columns = np.nonzero(inside == 0)
        if not len(rows):
            return None
        best = np.argmin((columns + left - x) ** 2 + (rows + top - y) ** 2)
        return int(columns[best]) + left, int(rows[best]) + top
