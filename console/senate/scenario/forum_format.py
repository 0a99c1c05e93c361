"""A forum game's scenario file: a board that any of the three games can use, or one game's position on it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from senate.forum.board import Area, Board, City, Region, Sea
from senate.forum.invariants import faults
from senate.forum.world import STATE_PREFIX, World
from senate.games import rulebook_for
from senate.kernel.fields import fields_of
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput, phrase
from senate.language import words_for
from senate.scenario import limits
from senate.scenario.atlas_format import read_atlas, with_geometry, write_atlas, write_place
from senate.scenario.directory import Directory
from senate.scenario.findings import Finding, error, warning
from senate.scenario.table import Table, located, present, shown, spelled


def opening(game: str, board: Board, rulings: Mapping[str, Any] | None = None) -> World:
    """A new game on a board. `rulings` holds the settings that differ from the game's own."""
    settings = Table(rulings or {})
    world: World = rulebook_for(game).state_type(board)
    world = msgspec.structs.replace(world, rulings=settings.record(type(world.rulings)))
    settings.close()
    if settings.findings:
        raise BadInput(*map(located, settings.findings))
    return world


def read(root: Table, game: str) -> World:
    world = opening(game, _read_board(root))
    world = msgspec.structs.replace(world, rulings=root.table("rulings").record(type(world.rulings)))
    position = root.text("position", "", limits.FILE_BYTES)
    if not position:
        return world
    if sum(map(position.count, ",[{")) > limits.MARKS // 2:
        root.complain("position", "scenario-too-many", limit=limits.MARKS // 2)
        return world
    try:
        saved = msgspec.json.decode(position, type=dict[str, Any])
        played = msgspec.convert(saved | {"board": {"atlas": {"places": {}}}}, type(world), str_keys=True)
    except (msgspec.DecodeError, RecursionError) as problem:
        root.complain("position", "forum-board-bad-position", cause=str(problem))
        return world
    return msgspec.structs.replace(played, board=world.board, rulings=world.rulings)


def write(game: str, world: World) -> dict[str, Any]:
    """A game under way keeps its position as one JSON text, which is not meant to be edited by hand."""
    settings = {field.key: (getattr(world.rulings, field.attribute), field) for field in fields_of(type(world.rulings))}
    changed = {key: value for key, (value, field) in settings.items() if value != field.default}
    position = {key: value for key, value in msgspec.structs.asdict(world).items() if key not in ("board", "rulings")}
    played = world != type(world)(world.board, world.rulings)
    text = msgspec.json.encode(position).decode()
    return present(position=text if played else "", rulings=changed) | board_keys(world.board)


def findings(game: str, world: World) -> Iterator[Finding]:
    yield from map(error, faults(world))
    if unknown := tuple(map(shown, dict.fromkeys(_dangling(world)))):
        yield error(phrase("scenario-position-unknown", words=unknown[:10]), "position")
    for realm in world.realms.values():
        if not re.fullmatch("#[0-9a-f]{6}", realm.colour):
            yield error(phrase("forum-input-colour", word=realm.colour))
    if game == "missiles" and not world.board.regions:
        yield warning(phrase("forum-board-no-regions"))


def _dangling(world: World) -> Iterator[str]:
    """What a position that was edited by hand may name, and the screens would fail to find."""
    pairs = (*world.old_foes, *world.leaving, *(gift[:2] for gift in world.gifts))
    pairs += tuple((offer.state, offer.other) for offer in world.offers)
    states = (*(world.winners or ()), *world.throws, *world.salvos, *(state for pair in pairs for state in pair))
    yield from (state for state in states if state not in world.realms)
    realms = {STATE_PREFIX + state for state in world.realms}
    aims = {*world.atlas.places, *world.board.landmarks, *realms} if world.stakes else set()
    for stake in world.stakes:
        yield from (cell for cell in stake.cells if cell not in world.atlas.places)
        if stake.toward and stake.toward not in aims:
            yield stake.toward
    worded = [("tie-offer", offer.pact) for offer in world.offers]
    for realm in world.realms.values():
        worded += [*(("weapon", weapon) for weapon in realm.arsenal), *(("source", part) for part in realm.income)]
    yield from (word for kind, word in worded if not words_for("en").has(f"forum-{kind}-{word}"))


def _read_board(root: Table) -> Board:
    tables = root.tables("cells")
    atlas = with_geometry(read_atlas(root, tables), tables)
    known = Directory(atlas.names)

    def groups(key: str, cells_key: str) -> Iterator[tuple[str, Table, Name, tuple[str, ...]]]:
        for group, table in root.tables(key).items():
            yield group, table, table.name("name", Name(group)), table.references(cells_key, known, "province")

    cities = {cell: (table.name("city", None), table.flag("large")) for cell, table in tables.items()}
    return Board(
        atlas=atlas,
        name=root.name("name", Name("")),
        regions={
            key: Region(name, cells, row.number("bonus", 0)) for key, row, name, cells in groups("regions", "cells")
        },
        areas={key: Area(name, cells) for key, _, name, cells in groups("areas", "cells")},
        seas={key: Sea(name, coast) for key, _, name, coast in groups("seas", "coast")},
        cities={cell: City(name, large) for cell, (name, large) in cities.items() if name},
        factories=tuple(cell for cell, table in tables.items() if table.flag("factory")),
        ports=tuple(cell for cell, table in tables.items() if table.flag("port")),
    )


def board_keys(board: Board) -> dict[str, Any]:
    def features(cell: str) -> dict[str, Any]:
        city = board.cities.get(cell)
        marks = present(large=city and city.large, factory=cell in board.factories, port=cell in board.ports)
        return spelled("city", city.name if city else None) | marks

    groups = present(
        regions={
            key: spelled("name", region.name) | {"bonus": region.bonus, "cells": region.cells}
            for key, region in board.regions.items()
        },
        areas={key: spelled("name", area.name) | {"cells": area.cells} for key, area in board.areas.items()},
        seas={key: spelled("name", sea.name) | {"coast": sea.coast} for key, sea in board.seas.items()},
    )
    cells = {cell: write_place(place, **features(cell)) for cell, place in board.atlas.places.items()}
    return present(**spelled("name", board.name)) | write_atlas(board.atlas) | groups | {"cells": cells}
