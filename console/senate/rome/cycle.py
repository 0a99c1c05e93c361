"""The cycle: Senate, economy, and the two military turns."""

from collections.abc import Iterator

from senate.kernel.ledger import BANK
from senate.kernel.phrases import Refusal, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.facts.cycle import CycleBegan, InitiativeSet, Noted, PhaseBegan
from senate.rome.facts.money import PaidOut
from senate.rome.grants import governors_income, stipends_due
from senate.rome.loyalty import sway
from senate.rome.objections import by_our_ruling
from senate.rome.orders import Group, rule
from senate.rome.state import STATE, Game, Phase, Turn

MILITARY = (Phase.ROMANS, Phase.BARBARIANS)


class Next(Order, frozen=True, tag="next"):
    pass


class Initiative(Order, frozen=True, tag="initiative"):
    first: Turn


class Note(Order, frozen=True, tag="note"):
    private = True

    text: str


def phases(game: Game) -> tuple[Phase, ...]:
    """This cycle's phases, in order."""
    return (Phase.SENATE, Phase.ECONOMY, *(MILITARY if game.first == "romans" else MILITARY[::-1]))


def following_phase(game: Game) -> Phase:
    order = phases(game)
    return order[(order.index(game.phase) + 1) % len(order)]


@rule(Group.GAME)
def next_phase(game: Game, order: Next) -> Iterator[Outcome]:
    if game.battles:
        yield by_our_ruling("battle_open", provinces=tuple(map(game.province_name, game.battles)))
    if game.phase is Phase.ECONOMY:
        yield from _income(game)
        yield from governors_income(game)
    if following_phase(game) is Phase.SENATE:
        unpaid = [key for key, legion in game.legions.items() if not legion.supplied]
        yield from sway(game, unpaid, game.rulings.loyalty_unpaid, "unpaid")
        yield CycleBegan(game.cycle + 1, game.first_next_cycle or game.first)
        yield from stipends_due(game)
    yield PhaseBegan(following_phase(game))


@rule(Group.SENATE, batches=True)
def choose_initiative(game: Game, order: Initiative) -> Iterator[Outcome]:
    yield InitiativeSet(order.first, from_next_cycle=game.phase in MILITARY)


@rule(Group.GAME)
def take_note(game: Game, order: Note) -> Iterator[Outcome]:
    yield Noted(order.text)


def only_in(game: Game, phase: Phase) -> Iterator[Refusal]:
    if game.phase is not phase:
        yield by_our_ruling("wrong_phase", needed=phrase(f"phase-{phase}"), now=phrase(f"phase-{game.phase}"))


def _income(game: Game) -> Iterator[PaidOut]:
    levels = sum(land.level for land in game.provinces.values() if land.owner == game.rome and land.producing)
    if amount := levels * game.rulings.income_per_level:
        yield PaidOut(BANK, STATE, amount, "income", basis=levels)
