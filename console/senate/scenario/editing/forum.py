"""Edits to a forum board's regions, countries, seas and features."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal

from msgspec.structs import replace

from senate.forum.board import Area, Board, City, Region, Sea
from senate.forum.world import World
from senate.kernel.names import Name, fresh_id
from senate.kernel.phrases import bad_input
from senate.scenario.geometry.outlines import shores

Grouping = Literal["regions", "areas", "seas"]
"""The named sets of cells, by their field of the board."""

Feature = Literal["town", "city", "factory", "port"]


def following(world: World, parents: Mapping[str, str], heirs: Mapping[str, str]) -> World:
    cells = world.board.atlas.places
    return replace(
        world,
        board=_board_following(world.board, parents, heirs),
        owners={cell: owner for cell, owner in world.owners.items() if cell in cells},
        buildings={cell: buildings for cell, buildings in world.buildings.items() if cell in cells},
        wasteland=world.wasteland.intersection(cells),
    )


def _board_following(board: Board, parents: Mapping[str, str], heirs: Mapping[str, str]) -> Board:
    places = board.atlas.places

    def kept(cells: Iterable[str]) -> tuple[str, ...]:
        return tuple(cell for cell in cells if cell in places)

    def inherited(cells: Iterable[str]) -> tuple[str, ...]:
        return kept(dict.fromkeys(heirs.get(cell, cell) for cell in cells))

    def extended(cells: tuple[str, ...]) -> tuple[str, ...]:
        return (*cells, *(child for child, parent in parents.items() if parent in cells))

    cities = {heirs[cell]: city for cell, city in board.cities.items() if cell in heirs} | board.cities
    return replace(
        board,
        regions={key: replace(region, cells=kept(extended(region.cells))) for key, region in board.regions.items()},
        areas={key: replace(area, cells=inherited(extended(area.cells))) for key, area in board.areas.items()},
        seas={key: replace(sea, coast=inherited(extended(sea.coast))) for key, sea in board.seas.items()},
        cities={cell: cities[cell] for cell in kept(cities)},
        factories=inherited(board.factories),
        ports=inherited(board.ports),
    )


def groups(board: Board, grouping: Grouping) -> dict[str, Any]:
    found: dict[str, Any] = getattr(board, grouping)
    return found


def members(group: Region | Area | Sea) -> tuple[str, ...]:
    return group.coast if isinstance(group, Sea) else group.cells


def add_group(board: Board, grouping: Grouping, name: str) -> tuple[Board, str]:
    key = fresh_id(name, groups(board, grouping))
    group = {"regions": Region, "areas": Area, "seas": Sea}[grouping](Name(name), ())
    return replace(board, **{grouping: groups(board, grouping) | {key: group}}), key


def with_group(board: Board, grouping: Grouping, key: str, **changes: Any) -> Board:
    present = groups(board, grouping)
    return replace(board, **{grouping: present | {key: replace(present[key], **changes)}})


def remove_group(board: Board, grouping: Grouping, key: str) -> Board:
    left = {other: group for other, group in groups(board, grouping).items() if other != key}
    return _without_inland_ports(replace(board, **{grouping: left}))


def painted(board: Board, grouping: Grouping, key: str, cells: Collection[str], inside: bool) -> Board:
    """Adds cells to a group or takes them out. A cell is in one region only, so it leaves its old one."""
    if grouping == "regions" and inside:
        for other in {board.region_of[cell] for cell in cells if cell in board.region_of} - {key}:
            board = painted(board, grouping, other, cells, inside=False)
    after = _toggled(members(groups(board, grouping)[key]), cells, inside)
    return _without_inland_ports(
        with_group(board, grouping, key, **{"coast" if grouping == "seas" else "cells": after})
    )


def has_feature(board: Board, feature: Feature, cell: str) -> bool:
    if feature in ("town", "city"):
        return cell in board.cities and board.cities[cell].large == (feature == "city")
    return cell in (board.ports if feature == "port" else board.factories)


def with_feature(board: Board, feature: Feature, cells: Collection[str], present: bool) -> Board:
    if feature == "factory":
        return replace(board, factories=_toggled(board.factories, cells, present))
    if feature == "port":
        if present and (inland := [cell for cell in cells if cell not in board.shores]):
            raise bad_input("editor-port-inland", name=board.atlas.names[inland[0]])
        return replace(board, ports=_toggled(board.ports, cells, present))
    if not present:
        return replace(board, cities={cell: city for cell, city in board.cities.items() if cell not in cells})
    names = {cell: board.cities[cell].name if cell in board.cities else board.atlas.names[cell] for cell in cells}
    return replace(board, cities=board.cities | {cell: City(name, feature == "city") for cell, name in names.items()})


def with_city_name(board: Board, cell: str, name: Name) -> Board:
    return replace(board, cities=board.cities | {cell: replace(board.cities[cell], name=name)})


def with_coast(board: Board, name: str) -> Board:
    """Puts every cell by the water that is on no sea yet on a new one."""
    atlas = board.atlas
    sides = shores({key: place.shape for key, place in atlas.places.items()}, atlas.backdrop)
    right, bottom = atlas.picture.size if atlas.picture else (None, None)

    def is_frame(start: tuple[float, float], end: tuple[float, float]) -> bool:
        return right is not None and (start[0] == end[0] in (0, right) or start[1] == end[1] in (0, bottom))

    coast = [key for key in sides if key not in board.shores and not all(is_frame(*side) for side in sides[key])]
    if not coast:
        return board
    board, key = add_group(board, "seas", name)
    return painted(board, "seas", key, coast, inside=True)


def _toggled(present: tuple[str, ...], cells: Collection[str], inside: bool) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*present, *cells))) if inside else tuple(cell for cell in present if cell not in cells)


def _without_inland_ports(board: Board) -> Board:
    return replace(board, ports=tuple(cell for cell in board.ports if cell in board.shores))
