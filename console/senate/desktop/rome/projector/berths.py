"""Where a name may stand: in its own province, or at the end of a line from it that nothing covers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from senate_printables.placement import Box, Offset, Placement

# In pixels, before the style's scale.
AT_HOME, DOT, LINE_STEP = 34, 4, 4
"""How far a name may move within its province; the room round a line's dot; and how finely a line is kept clear."""
SAMPLES = (0.15, 0.325, 0.5, 0.675, 0.85)


class Leeway(Enum):
    NONE = auto()
    """The name lies on no other province, and its line keeps off other cards and lines."""
    OVER_LAND = auto()
    ACROSS_CARDS = auto()
    """The last resort for troops that would otherwise not be seen."""


def leader(spot: QPointF, plate: QRectF) -> QLineF:
    """From a province's spot to the nearest point of its name."""
    inner = plate.adjusted(2, 0, -2, 0)
    x, y = min(max(spot.x(), inner.left()), inner.right()), min(max(spot.y(), inner.top()), inner.bottom())
    return QLineF(spot, QPointF(x, y))


class Berths:
    """Each search takes the room that it finds. A `card` and its `plate` are measured from the province's spot."""

    def __init__(
        self, screen: QSizeF, scale: float, spots: Mapping[str, QPointF], province_at: Callable[[QPointF], str]
    ) -> None:
        self._scale, self._spots, self._province_at = scale, spots, province_at
        self._placement = Placement((0, 0, screen.width() / scale, screen.height() / scale))
        self._dots: dict[str, Box] = {}
        self._cards: list[QRectF] = []
        self._lanes: list[QRectF] = []

    def keep_clear(self, areas: Iterable[QRectF]) -> None:
        for area in areas:
            self._placement.take(self._box(area))

    def reserve_dots(self, provinces: Iterable[str]) -> None:
        """So that each can still be pointed at, whatever its neighbours' names take."""
        for key in provinces:
            self._dots[key] = self._box(self._dot(key))
            self._placement.take(self._dots[key])

    def at_home(self, key: str, card: QRectF, plate: QRectF) -> QPointF | None:
        def lies_in_it(at: QPointF) -> bool:
            under = self._under(plate.translated(at))
            if not self._province_at(self._spots[key]):
                # It has no outline, so its spot is all there is of it.
                return plate.translated(at).contains(self._spots[key]) and not under
            own = under.pop(key, 0)
            return self._province_at(plate.center() + at) == key and own > under.total()

        return self._find(key, card, AT_HOME, lies_in_it, self._dots.get(key))

    def tied(self, key: str, card: QRectF, plate: QRectF, reach: float, leeway: Leeway = Leeway.NONE) -> QPointF | None:
        spot, dot = self._spots[key], self._dot(key)

        def is_plain(at: QPointF) -> bool:
            if card.translated(at).intersects(dot):
                return False
            if leeway is Leeway.ACROSS_CARDS:
                return True
            points = self._along(leader(spot, plate.translated(at)))
            if leeway is Leeway.NONE and not self._under(plate.translated(at)).keys() <= {key}:
                return False
            return not any(other.contains(point) for point in points for other in (*self._cards, *self._lanes))

        if any(other.contains(spot) for other in self._cards):
            return None
        if (found := self._find(key, card, reach, is_plain)) is not None:
            hair = QPointF(1, 1) * self._scale
            line = self._along(leader(spot, plate.translated(spot + found)))
            self._lanes += (dot.translated(point - spot) for point in line)
            self.keep_clear([dot, *(QRectF(point - hair, point + hair) for point in line)])
        return found

    def _find(
        self, key: str, card: QRectF, reach: float, suits: Callable[[QPointF], bool], over: Box | None = None
    ) -> QPointF | None:
        spot, scale = self._spots[key], self._scale
        centre = (spot + card.center()) / scale

        def fits(offset: Offset) -> bool:
            return suits(QPointF((spot + QPointF(*offset) * scale).toPoint()))

        size = card.width() / scale, card.height() / scale
        found = self._placement.find(centre.x(), centre.y(), *size, reach, over, fits)
        if found is None:
            return None
        self._cards.append(card.translated(spot + QPointF(*found) * scale))
        return QPointF(*found) * scale

    def _under(self, plate: QRectF) -> Counter[str]:
        points = (QPointF(plate.left() + plate.width() * share, plate.center().y()) for share in SAMPLES)
        return Counter(filter(None, map(self._province_at, points)))

    def _along(self, line: QLineF) -> list[QPointF]:
        steps = int(line.length() / LINE_STEP / self._scale) + 1
        return [line.pointAt(step / steps) for step in range(steps)]

    def _dot(self, key: str) -> QRectF:
        reach = QPointF(DOT, DOT) * self._scale
        return QRectF(self._spots[key] - reach, self._spots[key] + reach)

    def _box(self, area: QRectF) -> Box:
        scale = self._scale
        return area.left() / scale, area.top() / scale, area.right() / scale, area.bottom() / scale
