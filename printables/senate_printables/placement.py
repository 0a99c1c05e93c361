"""Finds each label room of its own, as near as may be to what it names. Every map uses it, on screen or paper."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Offset = tuple[float, float]

_CELL = 80
_DIRECTIONS = [
    (math.cos(turn * math.pi / 6), math.sin(turn * math.pi / 6)) for turn in (6, 0, 5, 11, 7, 1, 4, 10, 8, 2, 3, 9)
]
_NEAR = [(0.0, 0.0)] + [(x * far * 1.3, y * far) for far in (7, 14, 23, 34, 47, 62, 80) for x, y in _DIRECTIONS]
_FAR = [
    (math.cos(turn * math.pi / 18) * far * 1.3, math.sin(turn * math.pi / 18) * far)
    for far in range(92, 400, 12)
    for turn in range(36)
]
_EVERYWHERE = (-math.inf, -math.inf, math.inf, math.inf)


class Placement:
    def __init__(self, within: Box = _EVERYWHERE, offsets: Sequence[Offset] = _NEAR + _FAR) -> None:
        """Lengths are about a screen's pixels. `offsets` are tried in order; the usual ones are few, for speed."""
        self._within, self._offsets = within, offsets
        self._taken: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, box: Box) -> None:
        for cell in _cells(box):
            self._taken[cell].append(box)

    def find(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        reach: float,
        over: Box | None = None,
        suits: Callable[[Offset], bool] | None = None,
    ) -> Offset | None:
        """Takes the nearest free box within `reach` of being centred on a point, and returns its centre's offset.

        It may lie `over` one box that is taken, and only at an offset that `suits`.
        """
        last: Box | None = None
        for dx, dy in self._offsets:
            if abs(dx) > reach * 1.3 or abs(dy) > reach:
                break
            box = (x + dx - width / 2, y + dy - height / 2, x + dx + width / 2, y + dy + height / 2)
            # What was in the way of one offset is usually in the way of the next.
            if last and box[0] < last[2] and last[0] < box[2] and box[1] < last[3] and last[1] < box[3]:
                continue
            if not self._is_within(box) or (last := self._in_the_way(box, over)):
                continue
            if suits is None or suits((dx, dy)):
                self.take(box)
                return dx, dy
        return None

    def _is_within(self, box: Box) -> bool:
        left, top, right, bottom = self._within
        return box[0] >= left and box[1] >= top and box[2] <= right and box[3] <= bottom

    def _in_the_way(self, box: Box, over: Box | None) -> Box | None:
        left, top, right, bottom = box
        for cell in _cells(box):
            for other in self._taken.get(cell, ()):
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom and other is not over:
                    return other
        return None


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = box
    columns = range(math.floor(left / _CELL), math.floor(right / _CELL) + 1)
    return product(columns, range(math.floor(top / _CELL), math.floor(bottom / _CELL) + 1))
