"""The provinces list: who holds what, and what joins it."""

import re
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from senate.kernel.atlas import Atlas, Pair, Place, SeaRoute
from senate.kernel.names import Name
from senate.rome.state import Province
from senate.scenario.directory import Directory
from senate.scenario.sheets.cells import Cells, is_blank, look_up
from senate.scenario.sheets.contents import Sort, sort_of
from senate.scenario.sheets.draft import Draft, identified, renamed
from senate.scenario.table import shown

_WITH_LENGTH = re.compile(r"(.{1,300}?) ?(?:[(\[] ?([^()\[\]]*?) ?[)\]]|[-–—:= ] ?(\d[\d.,]*))\.?")

Listed = dict[str, Cells]


def apply_provinces(draft: Draft, rows: list[Cells], keep_unlisted: bool) -> None:
    named = {key: (name, row) for key, name, row in identified(_without_captions(rows), draft.atlas.names)}
    places = dict(draft.atlas.places) if keep_unlisted else {}
    for key, (name, row) in named.items():
        places[key] = replace(draft.atlas.places.get(key, Place(name)), name=name)
        draft.provinces[key] = _province(draft, row, draft.provinces.get(key, Province()))
    draft.provinces = {key: draft.provinces[key] for key in places}
    listed = {key: row for key, (_, row) in named.items()}
    draft.atlas = _linked(replace(draft.atlas, places=places), listed)


def _without_captions(rows: list[Cells]) -> list[Cells]:
    """Drops a subheading or a footnote: a lone cell in a full list, which no other row mentions."""
    lone = [
        row for row in rows if row.filled().keys() == {"province"} and sort_of(row.raw("province")) is not Sort.EMPTY
    ]
    if not lone or len(lone) * 2 >= len(rows) or not all("neighbours" in row for row in lone):
        return rows
    names = Directory({str(n): Name(row.raw("province")) for n, row in enumerate(lone)})
    mentioned = {
        lone[int(found)]
        for row in rows
        for column in ("neighbours", "mountains", "sea_routes")
        for part in row.parts(column, names.named)
        for found in names.named(part) or names.named(_destination(part)[0])
    }
    captions = {row for row in lone if row not in mentioned}
    for row in filter(captions.__contains__, lone):
        row.note("province", "sheets-caption-skipped", text=shown(row.raw("province")))
    return [row for row in rows if row not in captions]


def _province(draft: Draft, row: Cells, old: Province) -> Province:
    owner = draft.faction(row, "owner") if "owner" in row else old.owner
    goods, level = row.text("goods"), row.whole("level", 0) if "level" in row else old.level
    return replace(
        old,
        owner=owner,
        governor=old.governor if owner == old.owner else None,
        home=row.flag("home", old.home if owner == old.owner else draft.is_roman(owner)),
        level=old.level if "level" in row.unedited else max(level, draft.base.rulings.lowest_level),
        road=row.flag("road") if "road" in row else old.road,
        fort=row.flag("fort") if "fort" in row else old.fort,
        goods=(None if is_blank(goods) else renamed(old.goods, goods)) if "goods" in row else old.goods,
    )


def _linked(atlas: Atlas, listed: Listed) -> Atlas:
    """A column has the last word on links between listed provinces. Links to the others stand."""
    known = Directory(atlas.names)

    def stands(pair: Pair, column: str) -> bool:
        restated = all(end in listed and column in listed[end] for end in pair)
        return (
            not restated and not any(edited(end, column) for end in pair) and all(end in atlas.places for end in pair)
        )

    def edited(end: str, column: str) -> bool:
        """An export lists a link on both sides, so striking it from either row removes it."""
        return end in listed and listed[end].exported_as is not None and column in listed[end]

    def merged(old: Collection[Pair], column: str) -> dict[frozenset[str], Pair]:
        said = dict.fromkeys(_pairs(listed, column, known))
        new = {frozenset(pair): pair for pair in reversed(said)}
        for here, there in (ends for pair in old for ends in (pair, pair[::-1])):
            if edited(here, column) and (there, here) in said and (here, there) not in said:
                listed[here].note(column, "sheets-still-listed", name=atlas.names[there], row=str(listed[there].number))
        kept = {frozenset(pair): pair for pair in old if frozenset(pair) in new or stands(pair, column)}
        return kept | {ends: pair for ends, pair in reversed(new.items()) if ends not in kept}

    borders, mountains = merged(atlas.borders, "neighbours"), merged(atlas.mountains, "mountains")
    old = {frozenset(route.between): route for route in atlas.sea_routes}
    new = _sea_routes(listed, known, old)
    routes = {ends: route for ends, route in old.items() if ends in new or stands(route.between, "sea_routes")} | new
    return replace(
        atlas,
        borders=tuple(pair for ends, pair in borders.items() if ends not in mountains),
        mountains=tuple(mountains.values()),
        sea_routes=tuple(routes.values()),
    )


def _pairs(listed: Listed, column: str, known: Directory) -> Iterator[Pair]:
    for key, row in listed.items():
        for typed in row.parts(column, known.find):
            if other := _other_end(key, row, column, typed, known):
                yield key, other


def _other_end(key: str, row: Cells, column: str, typed: str, known: Directory) -> str | None:
    other = row.resolve(column, typed, known, "province")
    if other == key:
        row.problem(column, "sheets-own-neighbour", word=typed)
        return None
    return other


def _destination(text: str) -> tuple[str, str]:
    found = _WITH_LENGTH.fullmatch(text)
    return (found[1], found[2] or found[3] or "") if found else (text, "")


def _sea_routes(
    listed: Listed, known: Directory, old: dict[frozenset[str], SeaRoute]
) -> dict[frozenset[str], SeaRoute]:
    routes: dict[frozenset[str], SeaRoute] = {}
    rows: dict[frozenset[str], Cells] = {}
    unmeasured: dict[frozenset[str], tuple[Cells, str]] = {}
    for key, row in listed.items():
        for text in row.parts("sea_routes", lambda text: known.find(text) or known.find(_destination(text)[0])):
            typed, measure = (text, "") if look_up(text, known) else _destination(text)
            if not (other := _other_end(key, row, "sea_routes", typed, known)):
                continue
            ends = frozenset((key, other))
            if not measure:
                unmeasured.setdefault(ends, (row, typed))
                continue
            length = row.as_whole("sea_routes", measure, 1, low=1)
            route = routes.setdefault(ends, replace(old.get(ends, SeaRoute((key, other))), length=length))
            earlier = rows.setdefault(ends, row)
            if route.length != length:
                row.problem(
                    "sea_routes",
                    "sheets-two-lengths",
                    word=typed,
                    here=length,
                    there=route.length,
                    row=str(earlier.number),
                )
    for ends, (row, typed) in unmeasured.items():
        if ends in old:
            routes.setdefault(ends, old[ends])
        elif ends not in routes:
            row.problem("sea_routes", "sheets-no-length", word=typed)
    return routes
