"""What a merge, a split or a deletion changed besides the shapes, in words. It compares the two drafts."""

from collections.abc import Iterator

import shapely

from senate.forum.world import World
from senate.kernel.atlas import Atlas, Link
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.rome.state import Game
from senate.scenario.editing.draft import Draft
from senate.scenario.geometry.reshaping import BACKDROP, near


def of_merge(before: Draft, after: Draft, gone: str, heir: str) -> list[Phrase]:
    lost = _lost_in_rome if before.is_rome else _lost_on_board
    return [*_merged_links(before.atlas, after.atlas, gone, heir), *lost(before.state, after.state, gone, heir)]


def of_deletion(before: Draft, after: Draft, gone: str) -> list[Phrase]:
    old, new = before.atlas, after.atlas
    lost = _lost_in_rome if before.is_rome else _lost_on_board
    opened = [pair for pair in new.borders if pair[1] not in old.neighbours[pair[0]]]
    parted = [pair for pair in old.borders if gone not in pair and new.link(*pair) != old.link(*pair)]
    return [
        *_listing("editor-lost-routes", old, list(old.overseas[gone])),
        *(phrase("editor-border-opened", one=old.names[one], other=old.names[other]) for one, other in opened),
        *(phrase("editor-border-parted", one=old.names[one], other=old.names[other]) for one, other in parted),
        *lost(before.state, after.state, gone, None),
    ]


def of_split(before: Draft, after: Draft, child: str) -> list[Phrase]:
    old, new = before.atlas, after.atlas
    parent = next(key for key in near(old, shapely.Point(new.places[child].position)) if key != BACKDROP)
    names = {"name": new.names[parent], "child": new.names[child]}
    had, has = (_by_land(atlas, parent) for atlas in (old, new))
    notes = [
        *_listing("editor-split-parted", new, [key for key in had if key not in has], **names),
        *_listing("editor-split-mountains", new, list(new.beyond_mountains[child]), **names),
        *_listing("editor-split-routes", new, list(new.overseas[child]), **names),
    ]
    if not _by_land(new, child):
        notes.append(phrase("editor-split-unlinked", **names))
    if before.is_rome and (things := (*_built(before.state, parent), *before.state.garrisons.get(parent, ()))):
        notes.append(phrase("editor-split-stays", things=things, **names))
    if not before.is_rome and (things := _features(before.state, parent)):
        notes.append(phrase("editor-split-stays", things=things, **names))
    return notes


def _merged_links(old: Atlas, new: Atlas, gone: str, heir: str) -> Iterator[Phrase]:
    for other, route in old.overseas[gone].items():
        name, own = old.names[other], old.overseas[heir].get(other)
        if other == heir:
            yield phrase("editor-merge-route-within")
        elif own and own.length != route.length:
            kept, dropped = sorted((own.length, route.length))
            yield phrase("editor-merge-shorter-route", name=name, kept=kept, dropped=dropped)
        elif own:
            yield phrase("editor-merge-one-route", name=name)
    ranges = dict.fromkeys((*old.beyond_mountains[gone], *old.beyond_mountains[heir]))
    opened = [key for key in ranges if key not in (gone, heir) and new.link(heir, key) is Link.LAND]
    yield from _listing("editor-merge-opened", old, opened)
    if heir in ranges:
        yield phrase("editor-merge-mountains-within")


def _lost_in_rome(old: Game, new: Game, gone: str, heir: str | None) -> Iterator[Phrase]:
    land, name = old.provinces[gone], old.atlas.names[gone]
    kept = _built(new, heir) if heir else ()
    if things := tuple(thing for thing in _built(old, gone) if thing not in kept):
        yield phrase("editor-lost", name=name, things=things)
    if heir and land.owner and land.owner != new.provinces[heir].owner:
        yield phrase("editor-merge-owner", name=name, owner=old.factions[land.owner].name)
    if units := tuple(old.garrisons.get(gone, ())):
        yield phrase("editor-units-moved" if heir else "editor-units-lost", units=units)
    yield from _listing("editor-battles-lost", old.atlas, [key for key in old.battles if key not in new.battles])
    if len(new.attacks) < len(old.attacks):
        yield phrase("editor-attacks-lost")


def _lost_on_board(old: World, new: World, gone: str, heir: str | None) -> Iterator[Phrase]:
    name, region = old.atlas.names[gone], old.board.region_of.get(gone)
    kept = _features(new, heir) if heir else ()
    had = _features(old, heir) if heir else ()
    # A second factory or port is lost too, though the heir still has one.
    if things := tuple(thing for thing in _features(old, gone) if thing not in kept or thing in had):
        yield phrase("editor-lost", name=name, things=things)
    if region and (not heir or region != new.board.region_of.get(heir)):
        yield phrase("editor-left-region", name=name, region=old.board.regions[region].name)
    if (owner := old.owners.get(gone)) and (not heir or owner != new.owners.get(heir)):
        yield phrase("editor-merge-owner", name=name, owner=old.name(owner))


def _built(game: Game, key: str) -> tuple[Phrase | Name | str, ...]:
    land = game.provinces[key]
    present = {"level": land.level, "road": land.road, "fort": land.fort, "home": land.home}
    things = (phrase(f"editor-thing-{what}", level=land.level) for what, there in present.items() if there)
    return (*things, *((phrase("editor-thing-goods", goods=land.goods),) if land.goods else ()))


def _features(world: World, cell: str) -> tuple[Phrase | Name | str, ...]:
    board = world.board
    present = {"factory": cell in board.factories, "port": cell in board.ports, "buildings": world.buildings.get(cell)}
    city = (phrase("editor-thing-city", city=board.cities[cell].name),) if cell in board.cities else ()
    return (*city, *(phrase(f"editor-thing-{what}") for what, there in present.items() if there))


def _by_land(atlas: Atlas, key: str) -> tuple[str, ...]:
    return (*atlas.neighbours[key], *atlas.beyond_mountains[key])


def _listing(key: str, atlas: Atlas, places: list[str], **parameters: Name) -> list[Phrase]:
    return [phrase(key, names=tuple(atlas.names[place] for place in places), **parameters)] if places else []
