"""Writes names on the posted map where they hide no cell's id, no sign and no other name."""

import numpy as np
from numpy.typing import NDArray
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
        halo = _HALO * bold
        _, _, widest, tallest = font(size, bold=bold).getbbox(text, stroke_width=halo)
        across, down = round(widest / 2 + reach), round(tallest / 2 + reach)
        x, y = map(round, at)
        west, north = max(x - across, 0), max(y - down, 0)
        near = self.taken[north : max(y + down, 0), west : max(x + across, 0)]
        sums = np.pad(near.cumsum(1, dtype=np.int32).cumsum(0, dtype=np.int32), ((1, 0), (1, 0)))
        for tried in range(size, SMALLEST - 1, -2):
            face = font(tried, bold=bold)
            left, top, right, bottom = map(round, face.getbbox(text, stroke_width=halo))
            if corner := _room(sums, (x - west, y - north), right - left, bottom - top):
                spot = (west + corner[0] - left, north + corner[1] - top)
                self._pen.text(spot, text, INK if bold else LANE, face, stroke_width=halo, stroke_fill=PAPER)
                self.reserve(west + corner[0], north + corner[1], right - left, bottom - top)
                return


def _room(sums: NDArray[np.int32], at: tuple[int, int], width: int, height: int) -> tuple[int, int] | None:
    """The corner of the free box whose middle is nearest. `sums` counts what is taken above and left of each pixel."""
    if not (0 < height < sums.shape[0] and 0 < width < sums.shape[1]):
        return None
    # Every other pixel is near enough, and four times as quick.
    high, low = sums[:-height:2], sums[height::2]
    free = low[:, width::2] - high[:, width::2] == low[:, :-width:2] - high[:, :-width:2]
    rows, columns = (2 * found for found in np.nonzero(free))
    if not len(rows):
        return None
    best = np.argmin((columns + width / 2 - at[0]) ** 2 + (rows + height / 2 - at[1]) ** 2)
    return int(columns[best]), int(rows[best])
