"""The ways between places, as lines to draw: wherever the outlines alone would tell something untrue, or nothing."""

from collections.abc import Mapping
from itertools import repeat, starmap
from operator import add
from typing import Literal

from msgspec import Struct

from senate.kernel.atlas import Atlas, Line, Pair, Point
from senate_printables.plane import midpoint

Kind = Literal["barrier", "link", "ridge", "route"]
"""Each is worded by `map-key-KIND`."""
BARRIER, BRIDGE, HALO = "#b00020", "#1c6b38", "#fffaf0"
"""Wherever a map is in colour."""

_surveyed: list[tuple[Mapping[str, tuple[Line, ...]], frozenset[Pair]]] = []
_latest: list[tuple[Atlas, "Links"]] = []


class Route(Struct, frozen=True):
    course: Line
    middle: Point
    length: int


class Links(Struct, frozen=True):
    barriers: dict[Pair, tuple[Line, ...]]
    """Where two places touch and have no border."""
    bridges: dict[Pair, Line]
    """From centre to centre, for a border between places that don't touch."""
    ridges: tuple[Line, ...]
    routes: tuple[Route, ...]

    @property
    def closed(self) -> tuple[Line, ...]:
        return tuple(line for lines in self.barriers.values() for line in lines)

    @property
    def crosses(self) -> tuple[Point, ...]:
        """Where each closed border gets its sign."""
        return tuple(midpoint(max(lines, key=len)) for lines in self.barriers.values())

    @property
    def in_sight(self) -> tuple[Point, ...]:
        """What labels must not cover: each cross, and the middle of each bridge."""
        return (*self.crosses, *map(midpoint, self.bridges.values()))

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """What the legend has to explain."""
        drawn: dict[Kind, object] = {
            "ridge": self.ridges,
            "route": self.routes,
            "barrier": self.barriers,
            "link": self.bridges,
        }
        return tuple(kind for kind, lines in drawn.items() if lines)


def links_of(atlas: Atlas) -> Links:
    links = next((links for known, links in _latest if known is atlas), None) or _worked_out(atlas)
    _latest[:] = [(atlas, links)]
    return links


def borders_between(atlas: Atlas, side_of: Mapping[str, str]) -> list[Line]:
    """Wherever two neighbours are on different sides."""
    parted = (pair for pair in atlas.borders if side_of.get(pair[0]) != side_of.get(pair[1]))
    return [line for pair in parted for line in atlas.frontier(*pair)]


def _worked_out(atlas: Atlas) -> Links:
    places = atlas.places
    shapes = {key: place.shape for key, place in places.items()}
    # Play changes links and never shapes, and so do most edits.
    contacts = next((pairs for known, pairs in _surveyed if known == shapes), None) or _contacts(shapes)
    _surveyed[:] = [(shapes, contacts)]
    borders, ranges = ({(min(pair), max(pair)) for pair in pairs} for pairs in (atlas.borders, atlas.mountains))
    return Links(
        {pair: atlas.frontier(*pair) for pair in sorted(contacts - borders - ranges)},
        {pair: tuple(places[end].position for end in pair) for pair in sorted(borders - ranges - contacts)},
        tuple(line for pair in atlas.mountains for line in atlas.frontier(*pair)),
        tuple(Route(course := atlas.course(route), midpoint(course), route.length) for route in atlas.sea_routes),
    )


def _contacts(shapes: Mapping[str, tuple[Line, ...]]) -> frozenset[Pair]:
    """The pairs whose outlines share a side. Large maps come here at launch, so no loop is written per side."""
    owners: dict[complex, str] = {}
    found: set[Pair] = set()
    for key, rings in shapes.items():
        for ring in rings:
            corners = list(starmap(complex, ring))
            # Twice its middle tells a side from any other, from whichever end it is drawn.
            sides = map(add, corners, corners[1:] + corners[:1])
            beyond = set(map(owners.setdefault, sides, repeat(key))) - {key}
            found.update((min(key, other), max(key, other)) for other in beyond)
    return frozenset(found)
