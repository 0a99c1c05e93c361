"""Borders, mountains and sea routes."""

from collections.abc import Collection

from msgspec.structs import replace

from senate.kernel.atlas import Link
from senate.scenario.editing.draft import Draft
from senate.scenario.geometry.outlines import crossing
from senate.scenario.geometry.reshaping import area_at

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


def with_sea_route(draft: Draft, one: str, other: str, length: int) -> Draft:
    atlas = draft.atlas.relinked(one, other, Link.SEA, length)
    *others, route = atlas.sea_routes
    course = route.course or crossing(*(area_at(atlas, end) for end in route.between))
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
