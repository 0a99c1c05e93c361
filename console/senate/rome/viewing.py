"""A position and its facts as someone other than the organisers may see them."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.audience import public_part, without_secret_fields
from senate.kernel.ledger import BANK
from senate.kernel.records import Fact, Publicity
from senate.rome.facts.army import LoyaltyChanged
from senate.rome.facts.money import Transferred
from senate.rome.state import STATE, Game

AnyFact = TypeVar("AnyFact", bound=Fact)


class Viewer(Struct, frozen=True):
    """The hall, and the secrets that have been opened to this part of it."""

    loyalty: bool = False
    """Each legion's loyalty to its present commander."""
    accounts: frozenset[str] = frozenset()
    """Whose balances."""


HALL = Viewer()


def view_for(game: Game, viewer: Viewer = HALL) -> Game:
    """Still a `Game`, so the rules can quote on it. It starts from the public fields, and adds what is opened."""
    seen = public_part(game)
    units = seen.units
    if viewer.loyalty:
        led = {key: {unit.commander: unit.loyalty} for key, unit in game.units.items() if unit.commander}
        units = {key: replace(unit, loyalties=led.get(key, {})) for key, unit in units.items()}
    return replace(seen, units=units, balances={key: game.balances.get(key, 0) for key in viewer.accounts})


def facts_for(facts: Iterable[AnyFact], viewer: Viewer = HALL) -> tuple[AnyFact, ...]:
    """Those that may be told, without the words that an organiser typed for the log."""
    return tuple(without_secret_fields(fact) for fact in facts if _may_hear(viewer, fact))


def _may_hear(viewer: Viewer, fact: Fact) -> bool:
    if type(fact) is LoyaltyChanged:
        return viewer.loyalty
    if type(fact) is Transferred and {STATE, BANK}.isdisjoint((fact.source, fact.target)):
        # Coins that pass between two senators may be a bribe.
        return not viewer.accounts.isdisjoint((fact.source, fact.target))
    return fact.publicity is not Publicity.SECRET
