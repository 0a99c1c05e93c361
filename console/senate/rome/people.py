"""The people in the hall: who is present, their parties and provinces, and what is proclaimed to them."""

from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec.structs import replace

from senate.kernel.names import fold
from senate.kernel.phrases import bad_input, phrase
from senate.kernel.records import Order, ShortText, Speech, Within
from senate.kernel.rulebook import Outcome
from senate.rome.facts.people import (
    Attended,
    Detail,
    DetailSet,
    GovernorLeft,
    GovernorNamed,
    PartyJoined,
    PartyLeft,
    Proclaimed,
)
from senate.rome.objections import by_our_ruling
from senate.rome.open_words import tell_openly
from senate.rome.orders import Group, Post, rule
from senate.rome.references import NOBODY, GovernorId, ProvinceId, SenatorId, require_distinct_senators
from senate.rome.state import Game

LONGEST_BRIEF = 5000
NO_PARTY = (NOBODY, "нет")

tell_openly("rome-remark", "retired-absent")


class Attend(Order, frozen=True, tag="attend"):
    senators: tuple[SenatorId, ...]
    present: bool


class Party(Order, frozen=True, tag="party"):
    senators: tuple[SenatorId, ...]
    name: ShortText


class Govern(Order, frozen=True, tag="govern"):
    province: ProvinceId
    senator: GovernorId


class Describe(Order, frozen=True, tag="describe"):
    """An empty text clears what was there."""

    private = True

    senators: tuple[SenatorId, ...]
    player: Annotated[str, Within(0, 200)] | None = None
    notes: Annotated[str, Within(0, LONGEST_BRIEF)] | None = None
    brief: Annotated[str, Within(0, LONGEST_BRIEF)] | None = None


class Proclaim(Order, frozen=True, tag="proclaim"):
    text: Speech


@rule(Group.PEOPLE, batches=True, post=Post.CHAIR)
def attend(game: Game, order: Attend) -> Iterator[Outcome]:
    require_distinct_senators(game, order.senators)
    if order.present and (retired := [key for key in order.senators if game.senators[key].retired]):
        yield phrase("rome-remark-retired-absent", senators=tuple(game.account_names[key] for key in retired))
    yield Attended(order.senators, order.present)


@rule(Group.PEOPLE, batches=True)
def join_party(game: Game, order: Party) -> Iterator[Outcome]:
    require_distinct_senators(game, order.senators)
    if fold(order.name) in NO_PARTY:
        yield PartyLeft(order.senators)
        return
    others = (senator.party for key, senator in game.senators.items() if key not in order.senators)
    party = next((party for party in others if party and fold(party) == fold(order.name)), order.name)
    yield replace(order, name=party)
    yield PartyJoined(order.senators, party)


@rule(Group.PEOPLE, batches=True)
def govern(game: Game, order: Govern) -> Iterator[Outcome]:
    land = game.provinces[order.province]
    if order.senator in game.senators:
        if land.owner != game.rome:
            yield by_our_ruling("not_owner", province=game.province_name(order.province))
        yield GovernorNamed(order.province, order.senator)
    elif land.governor:
        yield GovernorLeft(order.province, land.governor)


@rule(Group.PEOPLE, batches=True)
def describe(game: Game, order: Describe) -> Iterator[Outcome]:
    require_distinct_senators(game, order.senators)
    given = {detail: text for detail in get_args(Detail) if (text := getattr(order, detail)) is not None}
    if not given:
        raise bad_input("rome-input-nothing-to-set", keys=get_args(Detail))
    yield from (DetailSet(order.senators, detail, text) for detail, text in given.items())


@rule(Group.SENATE, batches=True, post=Post.CHAIR)
def proclaim(game: Game, order: Proclaim) -> Iterator[Outcome]:
    yield Proclaimed(order.text)


def governors_ousted(before: Game, after: Game) -> Iterator[GovernorLeft]:
    """The post falls vacant when Rome loses the province."""
    for key, land in after.provinces.items() if after.provinces is not before.provinces else ():
        if land.governor and land.owner not in (after.rome, before.provinces[key].owner):
            yield GovernorLeft(key, land.governor)


def provinces_of(game: Game, governor: str) -> list[str]:
    return [key for key, land in game.provinces.items() if land.governor == governor]


def parties(game: Game) -> list[str]:
    return list(dict.fromkeys(senator.party for senator in game.senators.values() if senator.party))
