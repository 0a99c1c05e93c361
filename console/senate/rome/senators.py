"""The Senate: its members, their offices, and its decrees on legions."""

from collections.abc import Iterator

from msgspec.structs import replace

from senate.kernel.names import fold, fresh_id, nearest
from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.kernel.records import Count, NewId, Order, ShortText
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import Assigned, Disbanded, Relieved
from senate.rome.facts.people import GovernorLeft
from senate.rome.facts.politics import (
    Appointed,
    Dismissed,
    QuotaApproved,
    SenatorEnrolled,
    SenatorRenamed,
    SenatorRetired,
)
from senate.rome.objections import by_our_ruling
from senate.rome.offices import OFFICES as OFFICES
from senate.rome.offices import as_held
from senate.rome.offices import office_id as office_id
from senate.rome.offices import office_name as office_name
from senate.rome.orders import Group, Post, rule
from senate.rome.people import provinces_of
from senate.rome.references import SenatorId, UnitId, directory, require_distinct, require_legions, require_unused
from senate.rome.state import CONSUL, Game


class Appoint(Order, frozen=True, tag="appoint"):
    senator: SenatorId
    office: ShortText


class Dismiss(Order, frozen=True, tag="dismiss"):
    senator: SenatorId
    office: ShortText


class Approve(Order, frozen=True, tag="approve"):
    legions: Count


class Assign(Order, frozen=True, tag="assign"):
    units: tuple[UnitId, ...]
    commander: SenatorId


class Relieve(Order, frozen=True, tag="relieve"):
    units: tuple[UnitId, ...]


class Disband(Order, frozen=True, tag="disband"):
    units: tuple[UnitId, ...]


class Enrol(Order, frozen=True, tag="enrol"):
    name: ShortText
    senator: NewId | None = None


class Rename(Order, frozen=True, tag="rename"):
    senator: SenatorId
    name: ShortText


class Retire(Order, frozen=True, tag="retire"):
    senator: SenatorId


class Reinstate(Order, frozen=True, tag="reinstate"):
    senator: SenatorId


@rule(Group.SENATE, batches=True, post=Post.CHAIR)
def appoint(game: Game, order: Appoint) -> Iterator[Outcome]:
    office = as_held(game, order.office, order.senator)
    yield replace(order, office=office)
    yield from _misspelling(office)
    yield Appointed(order.senator, office)


@rule(Group.SENATE, batches=True, post=Post.CHAIR)
def dismiss(game: Game, order: Dismiss) -> Iterator[Outcome]:
    office = as_held(game, order.office, order.senator)
    if not game.holds_office(order.senator, office):
        raise bad_input(
            "rome-input-not-in-office", senator=game.senators[order.senator].name, office=office_name(office)
        )
    yield replace(order, office=office)
    yield Dismissed(order.senator, office)


@rule(Group.SENATE, batches=True, post=Post.CHAIR)
def approve(game: Game, order: Approve) -> Iterator[Outcome]:
    yield QuotaApproved(order.legions)


@rule(Group.SENATE, batches=True, post=Post.CHAIR)
def assign(game: Game, order: Assign) -> Iterator[Outcome]:
    require_legions(game, order.units)
    yield from give_command(game, order.units, order.commander)
    for unit in order.units:
        faction = game.units[unit].faction
        if game.is_rebel(faction) and not sides_with(game, order.commander, faction):
            yield by_our_ruling("rebel_legion", unit=unit, senator=game.senators[order.commander].name)


def sides_with(game: Game, senator: str, faction: str) -> bool:
    """A rebel began the rebellion, or commands one of its legions."""
    led = (game.units[unit].faction for unit in legions_of(game, senator))
    return game.factions[faction].leader == senator or faction in led


def give_command(game: Game, units: tuple[str, ...], commander: str) -> Iterator[Outcome]:
    if not may_command(game, commander):
        yield by_our_ruling("not_consul", senator=game.senators[commander].name)
    yield Assigned(units, commander)


def may_command(game: Game, senator: str) -> bool:
    return game.rulings.commanders == "anyone" or game.holds_office(senator, CONSUL)


@rule(Group.SENATE, batches=True)
def relieve(game: Game, order: Relieve) -> Iterator[Outcome]:
    require_legions(game, order.units)
    yield Relieved(order.units)


@rule(Group.SENATE)
def disband(game: Game, order: Disband) -> Iterator[Outcome]:
    require_distinct(order.units)
    for unit in order.units:
        if game.units[unit].province in game.battles:
            yield by_our_ruling("in_battle", unit=unit, province=game.province_name(game.units[unit].province))
        yield Disbanded(unit, "decree")


@rule(Group.PEOPLE, batches=True)
def enrol(game: Game, order: Enrol) -> Iterator[Outcome]:
    senator = order.senator or fresh_id(order.name, {fold(key) for key in directory(game, "account")})
    require_unused(game, "account", senator)
    yield replace(order, senator=senator)
    yield SenatorEnrolled(senator, order.name)


@rule(Group.PEOPLE, batches=True)
def rename(game: Game, order: Rename) -> Iterator[Outcome]:
    yield SenatorRenamed(order.senator, order.name, game.senators[order.senator].name)


@rule(Group.PEOPLE, batches=True)
def retire(game: Game, order: Retire) -> Iterator[Outcome]:
    """The player has left: his offices, provinces and commands fall vacant, and his account stays on the books."""
    for office in game.senators[order.senator].offices:
        yield Dismissed(order.senator, office)
    yield from (GovernorLeft(province, order.senator) for province in provinces_of(game, order.senator))
    if legions := legions_of(game, order.senator):
        yield Relieved(legions)
    yield SenatorRetired(order.senator, retired=True)


@rule(Group.PEOPLE, batches=True)
def reinstate(game: Game, order: Reinstate) -> Iterator[Outcome]:
    yield SenatorRetired(order.senator, retired=False)


def legions_of(game: Game, commander: str) -> tuple[str, ...]:
    return tuple(key for key, unit in game.units.items() if unit.commander == commander)


def _misspelling(office: str) -> Iterator[Phrase]:
    if office not in OFFICES and (guess := nearest(office, OFFICES)):
        yield phrase("rome-remark-unknown-office", office=office, guess=guess)
