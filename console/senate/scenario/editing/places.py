"""Places as entries of the atlas: what a new one is called, and what becomes of the links of one that goes."""

import re
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from senate.kernel.atlas import Atlas, Pair, SeaRoute
from senate.kernel.names import Name, fold
from senate.scenario.editing.draft import Draft


def unnamed(draft: Draft, stem: str) -> set[str]:
    """The provinces that still go by the stem and a number."""
    return {key for key, name in draft.atlas.names.items() if re.fullmatch(rf"{re.escape(stem)} \d+", name.text)}


def fresh_places(draft: Draft, stem: str, first: int) -> Iterator[tuple[str, Name]]:
    """A Rome province is `p7`, called by the stem and 7. A forum cell is just `7`, since players type it."""
    taken = {fold(text) for key, name in draft.atlas.names.items() for text in (key, *name.spellings())}
    options = ((f"p{n}", f"{stem} {n}") if draft.is_rome else (str(n), str(n)) for n in count(first))
    return ((key, Name(text)) for key, text in options if taken.isdisjoint((fold(key), fold(text))))


def without(atlas: Atlas, gone: str, heir: str | None) -> Atlas:
    def ends(pair: Pair) -> Pair | None:
        one, other = (heir if end == gone else end for end in pair)
        return (one, other) if one is not None and other is not None and one != other else None

    def links(pairs: tuple[Pair, ...]) -> dict[frozenset[str], Pair]:
        return {frozenset(pair): pair for pair in filter(None, map(ends, pairs))}

    ranges = links(atlas.mountains)
    closed = set(map(frozenset, atlas.mountains))
    open_ways = links(tuple(pair for pair in atlas.borders if frozenset(pair) not in closed))
    routes: dict[frozenset[str], SeaRoute] = {}
    for route in atlas.sea_routes:
        if pair := ends(route.between):
            rival = routes.get(frozenset(pair))
            # Of two to one shore the shorter stays, and of equals the heir's own.
            if not rival or (route.length, gone in route.between) < (rival.length, True):
                routes[frozenset(pair)] = replace(route, between=pair)
    return replace(
        atlas,
        places={key: place for key, place in atlas.places.items() if key != gone},
        borders=tuple(open_ways.values()),
        mountains=tuple(pair for both, pair in ranges.items() if both not in open_ways),
        sea_routes=tuple(routes.values()),
    )
