"""A forum game's map: the cells of an atlas, and the features that the rules read. Any game plays on any board."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from senate.forum.known_places import known_places
from senate.kernel.atlas import Atlas, Point
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase


class Area(Struct, frozen=True):
    """Cells that players call by one name, such as a country. Areas may overlap."""

    name: Name
    cells: tuple[str, ...]


class Region(Struct, frozen=True):
    """Pays its bonus each turn to a state that holds the whole of it. Regions don't overlap."""

    name: Name
    cells: tuple[str, ...]
    bonus: int = 0


class Sea(Struct, frozen=True):
    name: Name
    coast: tuple[str, ...]
    """The cells on its shores. A cell may lie on several seas."""


class City(Struct, frozen=True):
    name: Name
    large: bool = False


class Board(Struct, frozen=True, dict=True):
    atlas: Atlas
    """Its places are the cells, and its sea routes the lanes."""
    name: Name = Name("")
    regions: dict[str, Region] = {}
    areas: dict[str, Area] = {}
    seas: dict[str, Sea] = {}
    cities: dict[str, City] = {}
    """By cell."""
    factories: tuple[str, ...] = ()
    ports: tuple[str, ...] = ()
    """Each opens every sea whose coast it is on."""

    @cached_property
    def adjacent(self) -> dict[str, tuple[str, ...]]:
        """One step away, over land or along a lane."""
        atlas = self.atlas
        return {cell: tuple(dict.fromkeys((*near, *atlas.overseas[cell]))) for cell, near in atlas.neighbours.items()}

    @cached_property
    def shores(self) -> dict[str, tuple[str, ...]]:
        """Each coastal cell's seas."""
        shores: dict[str, tuple[str, ...]] = {}
        for key, sea in self.seas.items():
            for cell in sea.coast:
                shores[cell] = (*shores.get(cell, ()), key)
        return shores

    @cached_property
    def region_of(self) -> dict[str, str]:
        return {cell: key for key, region in self.regions.items() for cell in region.cells}

    @cached_property
    def positions(self) -> dict[str, Point]:
        return {cell: place.position for cell, place in self.atlas.places.items()}

    @cached_property
    def stride(self) -> float:
        """The usual distance between neighbours."""
        gaps = sorted(math.dist(self.positions[one], self.positions[other]) for one, other in self.atlas.borders)
        return (gaps[len(gaps) // 2] if gaps else 0) or 1.0

    @cached_property
    def landmarks(self) -> dict[str, Area]:
        """Everything that an order can aim at. A cell keeps its id; another thing gets a prefix if its id is taken."""
        found = {cell: Area(name, (cell,)) for cell, name in self.atlas.names.items()}
        named = (
            *(("area", key, area) for key, area in self.areas.items()),
            *(("region", key, Area(region.name, region.cells)) for key, region in self.regions.items()),
            *(("sea", key, Area(sea.name, sea.coast)) for key, sea in self.seas.items()),
            *(("city", cell, Area(city.name, (cell,))) for cell, city in self.cities.items()),
        )
        for kind, key, area in named:
            if area.cells:
                found[f"{kind}:{key}" if key in found else key] = area
        for key, name, parts in known_places({key: area.name for key, area in found.items()}):
            found[key] = Area(name, tuple(dict.fromkeys(cell for part in parts for cell in found[part].cells)))
        return found

    @cached_property
    def landmark_names(self) -> dict[str, Name]:
        return {key: area.name for key, area in self.landmarks.items()}

    def centre(self, cells: Iterable[str]) -> Point:
        xs, ys = zip(*(self.positions[cell] for cell in cells), strict=True)
        # fsum gives the same answer in any order, so a set of cells always has the same centre.
        return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)

    def nearest(self, cells: Iterable[str], point: Point) -> str:
        return min(cells, key=lambda cell: (math.dist(self.positions[cell], point), cell))

    def faults(self) -> Iterator[Phrase]:
        """What makes the board unplayable."""
        if not self.atlas.places:
            yield phrase("forum-board-empty")
        in_areas = (cell for area in self.areas.values() for cell in area.cells)
        mentioned = (*in_areas, *self.region_of, *self.shores, *self.cities, *self.factories, *self.ports)
        if unknown := sorted(set(mentioned) - self.atlas.places.keys()):
            yield phrase("forum-board-unknown-cells", cells=tuple(unknown[:10]))
        shared = [cell for key, region in self.regions.items() for cell in region.cells if self.region_of[cell] != key]
        if shared:
            yield phrase("forum-board-regions-overlap", cells=tuple(shared[:10]))
        if inland := [cell for cell in self.ports if cell not in self.shores]:
            yield phrase("forum-board-inland-ports", cells=tuple(inland[:10]))
        if negative := [region.name for region in self.regions.values() if region.bonus < 0]:
            yield phrase("forum-board-negative-bonus", regions=tuple(negative))
