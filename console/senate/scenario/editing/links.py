"""Borders, mountains and sea routes."""

import math
from collections.abc import Collection

import shapely
from msgspec.structs import replace

from senate.kernel.atlas import Line, Link
from senate.scenario.editing.draft import Draft
from senate.scenario.geometry.outlines import crossing, line_of
from senate.scenario.geometry.reshaping import area_at

_DETOUR = 1.12
_NEXT = {Link.LAND: Link.MOUNTAINS, Link.MOUNTAINS: Link.NONE, Link.NONE: Link.LAND}


def land_link(draft: Draft, one: str, other: str) -> Link:
    """How the two are joined by land, whatever sails between them."""
    if other in draft.atlas.beyond_mountains[one]:
        return Link.MOUNTAINS
    return Link.LAND if other in draft.atlas.neighbours[one] else Link.NONE


def with_land_link(draft: Draft, one: str, other: str, link: Link) -> Draft:
    return draft.with_atlas(replace(draft.atlas.relinked(one, other, link), sea_routes=draft.atlas.sea_routes))


def next_land_link(draft: Draft, one: str, other: str) -> Link:
    """What a click on the border makes of it: open, then mountains, then none."""
    return _NEXT[land_link(draft, one, other)]


def with_sea_route(draft: Draft, one: str, other: str, length: int, stroke: Line = ()) -> Draft:
    """The route takes the shortest way, unless it was drawn with a stroke that plainly goes round something."""
    atlas = draft.atlas.relinked(one, other, Link.SEA, length)
    *others, route = atlas.sea_routes
    ends = [area_at(atlas, end) for end in route.between]
    course = route.course or crossing(*ends)
    if len(stroke) > 2 and (drawn := shapely.LineString(stroke)).length > _DETOUR * math.dist(stroke[0], stroke[-1]):
        afloat = shapely.get_parts(drawn.simplify(drawn.length / 150) - ends[0] - ends[1])
        course = line_of(max(afloat, key=lambda part: part.length))[:: 1 if route.between[0] == one else -1] or course
    return draft.with_atlas(replace(atlas, sea_routes=(*others, replace(route, course=course))))


def without_sea_route(draft: Draft, one: str, other: str) -> Draft:
    routes = tuple(route for route in draft.atlas.sea_routes if set(route.between) != {one, other})
    return draft.with_atlas(replace(draft.atlas, sea_routes=routes))


def linked(draft: Draft, key: str, link: Link) -> tuple[str, ...]:
    atlas = draft.atlas
    return tuple(
        {Link.LAND: atlas.neighbours[key], Link.MOUNTAINS: atlas.beyond_mountains[key]}.get(link, atlas.overseas[key])
    )


def with_links(draft: Draft, key: str, link: Link, others: Collection[str]) -> Draft:
    """Makes `others` the places that are joined to `key` in this way."""
    before = linked(draft, key, link)
    for other in dict.fromkeys((*before, *others)):
        if other == key or (other in before and other in others):
            continue
        if link is not Link.SEA:
            draft = with_land_link(draft, key, other, link if other in others else Link.NONE)
        else:
            draft = with_sea_route(draft, key, other, 1) if other in others else without_sea_route(draft, key, other)
    return draft
