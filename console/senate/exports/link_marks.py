"""Closed borders and ways by land, as marks of a scene. `size` is that of a place's name."""

from collections.abc import Iterator

from senate.exports.scene import Fill, Mark, Stroke
from senate.kernel.atlas import Line
from senate.reports.maps.links import BARRIER, BRIDGE, HALO
from senate_printables.plane import circle

_CORNERS = 20


def barrier_marks(lines: tuple[Line, ...], crosses: Line, size: float) -> Iterator[Mark]:
    yield from _cased(lines, BARRIER, size / 4.5)
    arm = size / 5
    for x, y in crosses:
        yield Fill((circle((x, y), size / 2, _CORNERS),), BARRIER)
        yield Stroke(tuple(((x - arm, y - up), (x + arm, y + up)) for up in (arm, -arm)), HALO, size / 8)


def bridge_marks(lines: tuple[Line, ...], size: float) -> Iterator[Mark]:
    yield from _cased(lines, BRIDGE, size / 7)
    yield from (Fill((circle(end, size / 4, _CORNERS),), BRIDGE) for line in lines for end in line)


def _cased(lines: tuple[Line, ...], colour: str, width: float) -> tuple[Mark, ...]:
    return (Stroke(lines, HALO, width * 1.7), Stroke(lines, colour, width)) if lines else ()
