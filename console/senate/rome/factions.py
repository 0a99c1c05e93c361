"""Factions: founding them, alliances, rebellion and its end."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from senate.kernel.names import Name, fold, fresh_id
from senate.kernel.phrases import bad_input
from senate.kernel.records import NewId, Order, ShortText
from senate.kernel.rulebook import Outcome
from senate.rome.battle.aftermath import clashes
from senate.rome.facts.army import Relieved
from senate.rome.facts.base import apply
from senate.rome.facts.politics import (
    AllianceBroken,
    Allied,
    FactionFounded,
    FactionMerged,
    FactionRestyled,
    Rebelled,
)
from senate.rome.facts.war import BattleClosed
from senate.rome.objections import by_the_book
from senate.rome.orders import Group, rule
from senate.rome.references import FactionId, SenatorId, require_unused
from senate.rome.senators import legions_of
from senate.rome.state import Game


class Found(Order, frozen=True, tag="found"):
    by_hand = True

    name: ShortText
    kind: Literal["barbarian", "roman"] = "barbarian"
    colour: ShortText | None = None
    faction: NewId | None = None


class SetFaction(Order, frozen=True, tag="set_faction"):
    by_hand = True

    faction: FactionId
    name: ShortText | None = None
    colour: ShortText | None = None


class Ally(Order, frozen=True, tag="ally"):
    faction: FactionId
    other: FactionId = field(name="with")


class BreakAlliance(Order, frozen=True, tag="break_alliance"):
    faction: FactionId
    other: FactionId = field(name="with")


class Rebel(Order, frozen=True, tag="rebel"):
    private = True

    commander: SenatorId
    faction: NewId | None = None
    name: ShortText | None = None


class Reunite(Order, frozen=True, tag="reunite"):
    faction: FactionId
    outcome: Literal["amnesty", "victory"] = "amnesty"


@rule(Group.FACTIONS)
def found(game: Game, order: Found) -> Iterator[Outcome]:
    faction = _new_faction_id(game, order.faction, order.name)
    yield replace(order, faction=faction)
    yield FactionFounded(faction, Name(order.name), order.kind, _colour(order.colour))


@rule(Group.EDITS)
def set_faction(game: Game, order: SetFaction) -> Iterator[Outcome]:
    faction = game.factions[order.faction]
    name = Name(order.name) if order.name else faction.name
    yield FactionRestyled(order.faction, name, _colour(order.colour) or faction.colour)


@rule(Group.FACTIONS)
def ally(game: Game, order: Ally) -> Iterator[Outcome]:
    if not game.are_enemies(order.faction, order.other):
        raise bad_input("rome-input-already-allied", **_pair(game, order))
    yield Allied(order.faction, order.other)


@rule(Group.FACTIONS)
def break_alliance(game: Game, order: BreakAlliance) -> Iterator[Outcome]:
    """Wherever the two stand together, the side that broke away attacks."""
    if order.faction == order.other or game.are_enemies(order.faction, order.other):
        raise bad_input("rome-input-not-allied", **_pair(game, order))
    broken = AllianceBroken(order.faction, order.other)
    yield broken
    yield from clashes(apply(game, broken), lambda unit: game.units[unit].faction == order.faction)


def followers(game: Game, commander: str) -> tuple[str, ...]:
    """The legions that would follow a commander against the Senate."""
    return tuple(key for key in legions_of(game, commander) if game.units[key].defies_senate)


@rule(Group.FACTIONS)
def rebel(game: Game, order: Rebel) -> Iterator[Outcome]:
    leader = game.senators[order.commander].name
    faction = _new_faction_id(game, order.faction, order.commander)
    yield replace(order, faction=faction)
    loyal = followers(game, order.commander)
    if not loyal:
        yield by_the_book("nobody_follows", senator=leader)
    yield FactionFounded(faction, Name(order.name) if order.name else leader, "roman")
    yield Rebelled(order.commander, faction, loyal)
    if others := tuple(key for key in legions_of(game, order.commander) if key not in loyal):
        yield Relieved(others)


@rule(Group.FACTIONS)
def reunite(game: Game, order: Reunite) -> Iterator[Outcome]:
    """An amnesty, or the rebels' victory, makes the two factions one and ends their battles with each other."""
    if order.faction == game.rome or not game.is_roman(order.faction):
        raise bad_input("rome-input-not-rebels", faction=game.factions[order.faction].name)
    for battle in game.battles.values():
        both = {game.rome, order.faction}
        if both & set(battle.attacking) and both & set(battle.defending):
            yield BattleClosed(battle.province)
    yield FactionMerged(order.faction, game.rome, order.outcome)


def _new_faction_id(game: Game, given: str | None, name: str) -> str:
    faction = given or fresh_id(name, {fold(key) for key in game.factions})
    require_unused(game, "faction", faction)
    return faction


def _colour(typed: str | None) -> str | None:
    if typed is not None and not re.fullmatch(r"#[0-9a-fA-F]{6}", typed):
        raise bad_input("rome-input-bad-colour", word=typed)
    return typed and typed.lower()


def _pair(game: Game, order: Ally | BreakAlliance) -> dict[str, Name]:
    return {"faction": game.factions[order.faction].name, "other": game.factions[order.other].name}
