"""What to change on the paper map since the last checklist was printed."""

from collections.abc import Iterator

from msgspec import Struct

from senate.handouts.handout import NOTHING, Handout, nothing
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.atlas import Link
from senate.kernel.names import Name, alphabetical
from senate.kernel.phrases import phrase
from senate.kernel.topics import Topic
from senate.rome.references import unit_title
from senate.rome.state import Game
from senate_printables.blocks import Block, Cell, Column, Heading, Strong, Table, Tick
from senate_printables.documents import Part, Sheet


class Land(Struct, frozen=True, array_like=True):
    name: Name
    owner: str | None
    level: int
    road: bool
    fort: bool


class PaperMap(Struct, frozen=True):
    lands: dict[str, Land]
    units: dict[str, str]
    links: dict[str, tuple[Link, int]]
    """With a sea route's length, by the two provinces' ids with a comma between."""


class LastList(Struct, frozen=True):
    cycle: int
    before: PaperMap
    after: PaperMap


CHECKLIST = Topic("print-checklist", LastList)


def map_checklist(edition: PublicSnapshot) -> Handout:
    words, game, title = edition.words, edition.public, edition.words("handout-checklist")
    now, last = _paper_map(game), edition.past.last_printed(CHECKLIST)
    if last is None:
        before = _paper_map(edition.past.opening)
    else:
        # Asked for twice in a cycle with nothing new, it is the same list: the first may have jammed.
        before = last.before if (last.cycle, last.after) == (game.cycle, now) else last.after
    content: list[Block] = []
    for heading, first_column, changes in (
        ("table-provinces", "field-province", _land_changes),
        ("table-units", "field-unit", _unit_changes),
        ("handout-checklist-links", "table-provinces", _link_changes),
    ):
        rows: tuple[tuple[Cell, ...], ...] = tuple(
            (Tick(), Strong(what), change) for what, change in changes(edition, before, now)
        )
        if rows:
            columns = (Column("", 0.4), edition.column(first_column, 2), edition.column("handout-checklist-do", 5.5))
            content += [Heading(words(heading)), Table(columns, rows)]
    if not content:
        return nothing(title, phrase("handout-checklist-none"))
    sheet = Sheet(edition.masthead(title, edition.when), tuple(content))
    return Handout(title, (Part(sheet),), {CHECKLIST: {"": LastList(game.cycle, before, now)}})


def _paper_map(game: Game) -> PaperMap:
    atlas = game.atlas
    pairs = [sorted(ends) for ends in (*atlas.borders, *atlas.mountains, *(way.between for way in atlas.sea_routes))]
    return PaperMap(
        {
            key: Land(game.province_name(key), land.owner, land.level, land.road, land.fort)
            for key, land in game.provinces.items()
        },
        {key: unit.province for key, unit in game.units.items()},
        {
            f"{one},{other}": (link, atlas.overseas[one][other].length if link is Link.SEA else 0)
            for one, other in pairs
            if (link := atlas.link(one, other))
        },
    )


def _land_changes(edition: PublicSnapshot, before: PaperMap, now: PaperMap) -> Iterator[tuple[str, str]]:
    words = edition.words
    for key in edition.in_order("province", now.lands):
        land = now.lands[key]
        old = before.lands.get(key, land)
        if land == old:
            continue
        changes = {
            "name": words("handout-checklist-name", was=old.name),
            "owner": words("handout-checklist-owner", owner=edition.name("faction", land.owner)),
            "level": words("handout-checklist-level", now=land.level, was=old.level),
            "road": words("handout-checklist-road", built=land.road),
            "fort": words("handout-checklist-fort", built=land.fort),
        }
        made = (text for field, text in changes.items() if getattr(land, field) != getattr(old, field))
        yield edition.name("province", key), " ".join(made)


def _unit_changes(edition: PublicSnapshot, before: PaperMap, now: PaperMap) -> Iterator[tuple[str, str]]:
    for unit in {**now.units, **before.units}:
        origin, goal = before.units.get(unit), now.units.get(unit)
        if origin != goal:
            key = "handout-checklist-" + ("move" if origin and goal else "place" if goal else "remove")
            yield (
                edition.words.say(unit_title(edition.public, unit)),
                edition.words(key, origin=edition.name("province", origin), goal=edition.name("province", goal)),
            )


def _link_changes(edition: PublicSnapshot, before: PaperMap, now: PaperMap) -> Iterator[tuple[str, str]]:
    changed = (pair for pair in {**now.links, **before.links} if now.links.get(pair) != before.links.get(pair))
    ends = {pair: edition.names("province", pair.split(",")) for pair in changed}
    for pair in sorted(ends, key=lambda pair: [*map(alphabetical, ends[pair])]):
        link, length = now.links.get(pair, (Link.NONE, 0))
        yield f" {NOTHING} ".join(ends[pair]), edition.words("handout-checklist-link", link=str(link), length=length)
