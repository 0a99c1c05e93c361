"""A chart of uncertain figures, as data, and its scale, for any medium."""

import math
from collections.abc import Sequence

from msgspec import Struct


class Band(Struct, frozen=True):
    """A low, a middle and a high figure for each column."""

    low: tuple[float, ...]
    middle: tuple[float, ...]
    high: tuple[float, ...]


class Plot(Struct, frozen=True):
    """The first band is shaded, and a second one is outlined in dashes."""

    title: str
    columns: tuple[str, ...]
    bands: tuple[Band, ...]

    @property
    def levels(self) -> list[int]:
        return ticks([0, *(value for band in self.bands for value in (*band.low, *band.high))])


def ticks(values: Sequence[float]) -> list[int]:
    """A few round whole numbers that take in all the values."""
    low, high = min(values), max(*values, min(values) + 1)
    size = 10 ** max(math.floor(math.log10((high - low) / 5)), 0)
    step = next(size * factor for factor in (1, 2, 5, 10) if (high - low) / (size * factor) <= 5)
    return list(range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step))
