"""The map: places, what joins them, and how they are drawn. The y axis points down; the unit is arbitrary."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.audience import wholly_public
from senate.kernel.names import Name, told_apart

Point = tuple[float, float]
Line = tuple[Point, ...]
Pair = tuple[str, str]


class Link(StrEnum):
    LAND = "land"
    MOUNTAINS = "mountains"
    SEA = "sea"
    NONE = "none"


class Place(Struct, frozen=True):
    name: Name
    position: Point = (0.0, 0.0)
    """Where the label and the pieces go."""
    shape: tuple[Line, ...] = ()
    """Open rings, filled even-odd. Neighbours repeat each other's points along the border they share."""


class SeaRoute(Struct, frozen=True):
    between: Pair
    length: int = 1
    course: Line = ()
    """The line to draw, shore to shore. Without one it runs straight between the two positions."""


class Caption(Struct, frozen=True):
    """Lettering that belongs to no place, such as a sea's name."""

    name: Name
    position: Point


class Picture(Struct, frozen=True, omit_defaults=True):
    """A background, stretched from the origin to `size`."""

    data: bytes
    format: Literal["png", "jpeg", "svg"]
    size: Point
    hidden: bool = False
    """Only for tracing in the editor. In play its own names and borders would lie doubled under ours."""


@wholly_public
class Atlas(Struct, frozen=True, dict=True):
    places: dict[str, Place]
    borders: tuple[Pair, ...] = ()
    mountains: tuple[Pair, ...] = ()
    sea_routes: tuple[SeaRoute, ...] = ()
    backdrop: tuple[Line, ...] = ()
    """Land that is drawn but not played on."""
    captions: tuple[Caption, ...] = ()
    picture: Picture | None = None
    credit: str = ""

    @cached_property
    def names(self) -> dict[str, Name]:
        return {key: place.name for key, place in self.places.items()}

    @cached_property
    def distinct_names(self) -> dict[str, Name]:
        return told_apart(self.names)

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        """Over a land border that mountains don't close."""
        joined = self._joined(self.borders)
        return {key: tuple(n for n in joined[key] if n not in self.beyond_mountains[key]) for key in self.places}

    @cached_property
    def beyond_mountains(self) -> dict[str, tuple[str, ...]]:
        return self._joined(self.mountains)

    @cached_property
    def overseas(self) -> dict[str, dict[str, SeaRoute]]:
        routes: dict[str, dict[str, SeaRoute]] = {key: {} for key in self.places}
        for route in self.sea_routes:
            one, other = route.between
            routes[one][other] = routes[other][one] = route
        return routes

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of all that is played on."""
        points = [point for place in self.places.values() for ring in place.shape for point in ring]
        points += [place.position for place in self.places.values()]
        if self.picture:
            points += [(0.0, 0.0), self.picture.size]
        xs, ys = [x for x, _ in points] or [0.0], [y for _, y in points] or [0.0]
        left, top = min(xs), min(ys)
        return left, top, max(max(xs), left + 1), max(max(ys), top + 1)

    def link(self, one: str, other: str) -> Link:
        """The way from one place to the other: by land if there is one, else by sea."""
        if other in self.neighbours[one]:
            return Link.LAND
        if other in self.overseas[one]:
            return Link.SEA
        return Link.MOUNTAINS if other in self.beyond_mountains[one] else Link.NONE

    def relinked(self, one: str, other: str, link: Link, length: int = 1) -> "Atlas":
        """`SEA` adds or changes a route and leaves the land alone; `NONE` removes every link."""
        pair = {one, other}
        routes = tuple(route for route in self.sea_routes if set(route.between) != pair)
        if link is Link.SEA:
            route = self.overseas[one].get(other, SeaRoute((one, other)))
            return replace(self, sea_routes=(*routes, replace(route, length=length)))
        borders = tuple(ends for ends in self.borders if set(ends) != pair)
        mountains = tuple(ends for ends in self.mountains if set(ends) != pair)
        return replace(
            self,
            borders=(*borders, (one, other)) if link is Link.LAND else borders,
            mountains=(*mountains, (one, other)) if link is Link.MOUNTAINS else mountains,
            sea_routes=routes if link is Link.NONE else self.sea_routes,
        )

    def spread(self, starts: Iterable[str], passable: Callable[[str], bool]) -> dict[str, str | None]:
        """Every place reached by land from `starts`, nearest first, each with the place it was entered from."""
        came_from: dict[str, str | None] = dict.fromkeys(starts)
        queue = deque(came_from)
        while queue:
            here = queue.popleft()
            for there in self.neighbours[here]:
                if there not in came_from and passable(there):
                    came_from[there] = here
                    queue.append(there)
        return came_from

    def course(self, route: SeaRoute) -> Line:
        return route.course or tuple(self.places[end].position for end in route.between)

    def frontier(self, one: str, other: str) -> tuple[Line, ...]:
        """The stretches of outline that two places share, or a short stroke midway if their shapes don't touch."""
        theirs = {point for ring in self.places[other].shape for point in ring}
        rings = ((*ring, *ring[:1]) for ring in self.places[one].shape)
        runs = (tuple(run) for ring in rings for shared, run in groupby(ring, theirs.__contains__) if shared)
        if stretches := tuple(run for run in runs if len(run) > 1):
            return stretches
        (x1, y1), (x2, y2) = self.places[one].position, self.places[other].position
        left, top, right, bottom = self.bounds
        reach = min(0.2, math.hypot(right - left, bottom - top) / 40 / (math.hypot(x2 - x1, y2 - y1) or 1))
        x, y, dx, dy = (x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) * reach, (x1 - x2) * reach
        return (((x - dx, y - dy), (x + dx, y + dy)),)

    def _joined(self, pairs: Iterable[Pair]) -> dict[str, tuple[str, ...]]:
        joined: dict[str, dict[str, None]] = {key: {} for key in self.places}
        for one, other in pairs:
            joined[one][other] = joined[other][one] = None
        return {key: tuple(others) for key, others in joined.items()}
