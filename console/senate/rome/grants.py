"""Paying or taxing many senators at once: now, at each new cycle, or for the provinces that they govern."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fold, matches
from senate.kernel.phrases import bad_input, phrase
from senate.kernel.records import NewId, Order, ShortText
from senate.kernel.rulebook import Outcome
from senate.rome.facts.money import Granted, PaidOut, StipendEnded, StipendSet
from senate.rome.offices import in_office
from senate.rome.open_words import tell_openly
from senate.rome.orders import Group, rule
from senate.rome.references import SenatorId, require_distinct_senators
from senate.rome.state import Allowance, Game, Purse

tell_openly("rome-remark", "nobody-chosen-yet")


class Grant(Order, frozen=True, tag="grant"):
    """A negative amount is a tax or a fine."""

    amount: int
    senators: tuple[SenatorId, ...] = ()
    office: ShortText | None = None
    party: ShortText | None = None
    source: Purse = field(default="bank", name="from")
    reason: ShortText | None = None


class Stipend(Order, frozen=True, tag="stipend"):
    id: NewId
    amount: int
    senators: tuple[SenatorId, ...] = ()
    office: ShortText | None = None
    party: ShortText | None = None
    source: Purse = field(default="bank", name="from")


@rule(Group.ECONOMY, batches=True)
def grant(game: Game, order: Grant) -> Iterator[Outcome]:
    allowance = _allowance(game, order)
    if not order.amount:
        raise bad_input("rome-input-grant-of-nothing")
    if not recipients(game, allowance):
        raise bad_input("rome-input-nobody-chosen")
    yield from _payments(game, allowance, reason=order.reason)


@rule(Group.ECONOMY, batches=True)
def set_stipend(game: Game, order: Stipend) -> Iterator[Outcome]:
    key = next(iter(matches(order.id, {key: Name(key) for key in game.stipends})), order.id)
    yield replace(order, id=key)
    if order.amount:
        allowance = _allowance(game, order)
        yield StipendSet(key, allowance)
        if not recipients(game, allowance):
            yield phrase("rome-remark-nobody-chosen-yet")
    elif key in game.stipends:
        yield StipendEnded(key)
    else:
        raise bad_input("rome-input-no-stipend", word=key)


def recipients(game: Game, allowance: Allowance) -> list[str]:
    """Every selector must hold. A retired senator is chosen only by name."""
    named = allowance.senators or [key for key, senator in game.senators.items() if not senator.retired]
    return [
        key
        for key in named
        if (allowance.office is None or in_office(game, key, allowance.office))
        and (allowance.party is None or fold(game.senators[key].party or "") == fold(allowance.party))
    ]


def stipends_due(game: Game) -> Iterator[Granted]:
    """Nobody draws a stipend once he has left the game, even one that names him."""
    for key, allowance in game.stipends.items():
        yield from (paid for paid in _payments(game, allowance, key) if not game.senators[paid.senator].retired)


def governors_income(game: Game) -> Iterator[PaidOut]:
    rate = game.rulings.governor_income_per_level
    for key, land in game.provinces.items() if rate else ():
        if land.governor and land.producing and land.level:
            yield PaidOut(BANK, land.governor, land.level * rate, "governor", key, land.level)


def _allowance(game: Game, order: Grant | Stipend) -> Allowance:
    require_distinct_senators(game, order.senators)
    return Allowance(order.amount, order.senators, order.office, order.party, order.source)


def _payments(
    game: Game, allowance: Allowance, stipend: str | None = None, reason: str | None = None
) -> Iterator[Granted]:
    for senator in recipients(game, allowance):
        source, target = (allowance.source, senator) if allowance.amount > 0 else (senator, allowance.source)
        yield Granted(source, target, abs(allowance.amount), senator, stipend, reason)
