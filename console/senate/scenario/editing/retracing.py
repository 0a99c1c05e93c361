"""A picture's regions as they are offered to the organiser, and the map that they make of the one he has."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from senate.forum.board import Board
from senate.kernel.atlas import Atlas, Place
from senate.kernel.phrases import bad_input
from senate.scenario.editing import forum
from senate.scenario.editing.draft import Draft
from senate.scenario.editing.places import fresh_places, unnamed, without
from senate.scenario.geometry.doubts import Doubt, doubts
from senate.scenario.geometry.outlines import Area, area_of, pole, polygons, rings_of, solid
from senate.scenario.geometry.raster import Mask
from senate.scenario.geometry.reshaping import area_at, bisected, reanchored, redrawn, touching
from senate.scenario.geometry.survey import Progress, Survey


class Reading(NamedTuple):
    survey: Survey
    water: Mask
    given: Mask
    """The fields that are sea or land on the organiser's word."""

    @classmethod
    def of(cls, draft: Draft, survey: Survey, stem: str) -> "Reading":
        """The guess, corrected by what was marked and named before."""
        water, given, sea = survey.seas.water.copy(), np.zeros_like(survey.seas.water), area_of(draft.water)
        dry = [survey.field_at(point) for point in draft.land]
        for key in draft.atlas.places.keys() - nameless(draft, stem):
            field = survey.field_at(draft.atlas.places[key].position)
            if field and water[field] and _share(survey.areas[field], area_at(draft.atlas, key)) > 0.5:
                dry.append(field)
        wet = [field for field, area in survey.areas.items() if draft.water and _share(area, sea) > 0.8]
        water[dry], water[wet], given[dry + wet] = False, True, True
        return cls(survey, water, given)

    @property
    def land(self) -> list[int]:
        return [field for field in self.survey.areas if not self.water[field]]

    def turned(self, field: int, whole_colour: bool) -> "Reading":
        """Sea becomes land, and land sea."""
        fields, water, given = (
            self.survey.alike(field) if whole_colour else [field],
            self.water.copy(),
            self.given.copy(),
        )
        water[fields], given[fields] = not self.water[field], True
        return Reading(self.survey, water, given)

    def doubts(self) -> list[Doubt]:
        return doubts(self.survey, self.water, self.given)


def nameless(draft: Draft, stem: str) -> set[str]:
    """The places that only have the number they were made with, in whichever language."""
    names = draft.atlas.names
    if not draft.is_rome:
        return {key for key, name in names.items() if name.text == key and key.isdigit()}
    numbered = {key for key, name in names.items() if re.fullmatch(r"p\d+", key) and name.text.endswith(f" {key[1:]}")}
    return numbered | unnamed(draft, stem)


def marked(draft: Draft, survey: Survey, wet: list[int], dry: list[int]) -> Draft:
    """Remembers what the organiser called sea and land, for the next tracing."""
    water = solid((area_of(draft.water) | survey.area_of(wet)) - survey.area_of(dry))
    land = [point for point in draft.land if survey.field_at(point) not in (*wet, *dry)]
    return replace(draft, water=rings_of(water), land=(*land, *(pole(survey.areas[field]) for field in dry)))


def kept(draft: Draft, reading: Reading, stem: str, sea_name: str, progress: Progress = lambda _: None) -> Draft:
    """A place that stands in a region takes its shape and keeps all else. A named one is never lost."""
    survey, before = reading.survey, draft.atlas
    if not reading.land or len(survey.areas) < 2 or before.picture is None:
        raise bad_input("geometry-no-regions")
    given = [field for field in survey.areas if reading.given[field]]
    draft = marked(draft, survey, [f for f in given if reading.water[f]], [f for f in given if not reading.water[f]])
    named = before.places.keys() - nameless(draft, stem)
    regions = _regions(draft, reading, named)
    tenants = _tenants(draft, survey, regions, named)
    heirs = {key: keys[0] for keys in tenants.values() for key in keys[1:] if key not in named}
    staying = named | {keys[0] for keys in tenants.values()}
    atlas = before
    for key, heir in heirs.items():
        atlas = without(atlas, key, heir)
    places = {key: place for key, place in before.places.items() if key in staying}
    fresh, shared = fresh_places(draft.with_atlas(Atlas(places)), stem, 1), dict[str, Area]()
    for done, (field, area) in enumerate(regions.items()):
        keys = [key for key in tenants.get(field, ()) if key in staying]
        if len(keys) > 1:
            shared |= _divided(draft, area, keys)
        if keys:
            places[keys[0]] = replace(places[keys[0]], shape=rings_of(area))
        else:
            key, name = next(fresh)
            places[key] = Place(name, pole(area), rings_of(area))
        if done % 200 == 199:
            progress(0.9 + 0.1 * done / len(regions))
    adrift = named.difference(*tenants.values())
    shared |= {key: area for key in sorted(adrift) if not (area := area_at(before, key)).is_empty}
    if shared:
        drawn = redrawn(Atlas(places), shared, relink=False).places
        places = {key: place for key, place in drawn.items() if place.shape or key in staying}
    after = _linked(replace(atlas, places=places, backdrop=()), before, staying, draft.relink)
    # Those that go are taken out first, or a new place would inherit the things of a lost one with its number.
    draft = draft.with_atlas(Atlas({key: places[key] for key in before.places if key in staying}), heirs=heirs)
    draft = draft.with_atlas(replace(after, picture=replace(before.picture, hidden=True)))
    draft = replace(draft, loose=frozenset(), filled=frozenset())
    return draft if draft.is_rome else draft.with_subject(_with_coast(draft, sea_name))


def _share(area: Area, cover: Area) -> float:
    return area.intersection(cover).area / area.area if area.area else 0


def _regions(draft: Draft, reading: Reading, named: set[str]) -> dict[int, Area]:
    """The land's fields, less any water that was drawn over them. Those that were merged under a name stay merged."""
    survey, sea = reading.survey, area_of(draft.water)
    regions = {field: survey.areas[field] for field in reading.land}
    if draft.water:
        regions = {field: solid(area - sea) if _share(area, sea) > 0.001 else area for field, area in regions.items()}
        regions = {field: area for field, area in regions.items() if not area.is_empty}
    fields, tree = list(regions), shapely.STRtree(list(regions.values()))
    held = Counter(survey.field_at(draft.atlas.places[key].position) for key in named)
    for key in sorted(named - draft.loose):
        own, home = area_at(draft.atlas, key), survey.field_at(draft.atlas.places[key].position)
        near = [fields[n] for n in tree.query(own).tolist() if not held[fields[n]] and fields[n] in regions]
        parts = [field for field in near if _share(regions[field], own) > 0.9]
        if (
            parts
            and home in regions
            and _share(own, whole := shapely.union_all([regions[f] for f in (home, *parts)])) > 0.9
        ):
            regions = {field: area for field, area in regions.items() if field not in parts} | {home: whole}
    return regions


def _tenants(draft: Draft, survey: Survey, regions: dict[int, Area], named: set[str]) -> dict[int, list[str]]:
    """The places that stand in each region, named ones first."""
    tenants: dict[int, list[str]] = {}
    for key, place in sorted(draft.atlas.places.items(), key=lambda entry: entry[0] not in named):
        if (field := survey.field_at(place.position)) in regions:
            tenants.setdefault(field, []).append(key)
    return tenants


def _divided(draft: Draft, region: Area, keys: list[str]) -> dict[str, Area]:
    """As the organiser divided it, if he did, and else by nearness."""
    own = {key: area_at(draft.atlas, key) for key in keys if key not in draft.loose}
    if len(own) == len(keys) and _share(region, shapely.union_all(list(own.values()))) > 0.999:
        return {key: solid(area & region) for key, area in own.items()}
    parts = bisected(region, {key: draft.atlas.places[key].position for key in keys})
    return {key: area for key, area in parts.items() if polygons(area)}


def _linked(atlas: Atlas, before: Atlas, staying: set[str], relink: bool) -> Atlas:
    """Borders follow the new shapes, but one that the organiser made, closed or removed stays as he left it."""
    old = [key for key in before.places if key in staying]
    touched, now = set(map(frozenset, touching(before, old))), touching(atlas, atlas.places)
    parted = touched.difference(map(frozenset, now)) if relink else set()
    borders, mountains = (
        tuple(pair for pair in pairs if staying.issuperset(pair) and frozenset(pair) not in parted)
        for pairs in (atlas.borders, atlas.mountains)
    )
    known = touched.union(map(frozenset, (*borders, *mountains)))
    new = (pair for pair in now if frozenset(pair) not in known and (relink or not staying.issuperset(pair)))
    routes = tuple(route for route in atlas.sea_routes if staying.issuperset(route.between))
    return reanchored(replace(atlas, borders=(*borders, *new), mountains=mountains, sea_routes=routes), staying)


def _with_coast(draft: Draft, sea_name: str) -> Board:
    """New shores join the map's only sea, or else make one."""
    board = forum.with_coast(draft.subject, sea_name)
    if len(draft.subject.seas) != 1 or len(board.seas) != 2:
        return board
    old, new = board.seas
    return forum.remove_group(forum.painted(board, "seas", old, board.seas[new].coast, inside=True), "seas", new)
