"""A forum game's position, as JSON or as tables."""

from typing import Any

import msgspec

from senate.forum.world import World
from senate.kernel.names import alphabetical
from senate.language import Words
from senate.reports.forum import standings
from senate.reports.tables import Table


def snapshot(world: World, words: Words) -> dict[str, Any]:
    return {
        "game": world.game,
        "turn": world.turn,
        "winners": None if world.winners is None else list(world.winners),
        "neutral": world.neutral_count,
        "states": {state: _realm(world, state) for state in world.realms},
        "wasteland": sorted(world.wasteland),
        "buildings": _plain(world.buildings),
        "stakes": _plain(world.stakes),
        "missiles_unlocked": world.missiles_unlocked,
        "rulings": _plain(world.rulings),
        "endings": world.endings,
    }


def _realm(world: World, state: str) -> dict[str, Any]:
    realm, throw = world.realms[state], world.throws.get(state)
    return {
        "name": realm.name,
        "colour": realm.colour,
        "flag": realm.flag,
        "alive": realm.alive,
        "cells": sorted(world.holdings[state]),
        "roll": throw.points if throw else None,
        "bonus": realm.bonus,
        "income": realm.income,
        "points": world.fresh(state),
        "savings": world.saved(state),
        "arsenal": realm.arsenal,
        "allies": world.allies(state),
        "enemies": world.enemies(state),
        "passage_for": [guest for host, guest in world.passages if host == state],
        "lord": realm.lord,
    }


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def tables(world: World, words: Words) -> list[Table]:
    found = [states_table(world, words), buildings_table(world, words), _stakes_table(world, words)]
    return found[:1] + [table for table in found[1:] if table.rows]


def states_table(world: World, words: Words) -> Table:
    keys = ("field-state", "field-cells", "forum-column-bonus", "forum-column-roll", "field-points", "field-savings")
    rows = tuple(
        (
            world.name(state),
            len(world.holdings[state]),
            world.realms[state].bonus,
            world.throws[state].points if state in world.throws else "",
            world.fresh(state),
            world.saved(state),
            standings.arsenal(world, state, words),
            "; ".join(standings.relations(world, state, words)),
        )
        for state in standings.ranked(world)
    )
    stage = words("forum-turn", turn=world.turn) if world.winners is None else words("forum-text-over")
    title = f"{words(f'forum-game-{world.game}')} · {stage}"
    return Table(title, tuple(map(words, (*keys, "forum-column-arsenal", "forum-column-relations"))), rows)


def buildings_table(world: World, words: Words) -> Table:
    rows = []
    for cell, standing in world.buildings.items():
        owner, place = world.name(world.owners[cell]) if cell in world.owners else "", world.atlas.names[cell]
        for building in standing:
            status = words("forum-legend-idle") if building.mothballed else ""
            rows.append((owner, words.say(place), words(f"choice-{building.kind}"), building.upgrades or "", status))
    keys = ("field-state", "field-at", "field-what", "forum-column-upgrades", "forum-column-status")
    by_owner = sorted(rows, key=lambda row: alphabetical(row[0]))
    return Table(words("forum-table-buildings"), tuple(map(words, keys)), tuple(by_owner))


def _stakes_table(world: World, words: Words) -> Table:
    rows = tuple((world.name(stake.state), world.name(stake.against), stake.points) for stake in world.stakes)
    return Table(words("forum-table-stakes"), tuple(map(words, ("field-state", "field-against", "field-points"))), rows)
