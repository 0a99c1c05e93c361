"""A roll or a salvo that was taken back comes out the same again in that turn, or takes an override."""

from collections.abc import Generator, Iterator, Sequence

from senate.forum.facts import MissileFell, Rolled
from senate.forum.policies import Table, refuse
from senate.forum.world import World
from senate.kernel.chances import Chance, ChanceRules, LotDrawn
from senate.kernel.phrases import Refusal
from senate.kernel.records import Fact


def roll_parties(state: str, post: int | None) -> tuple[str, ...]:
    """A roll is also known by its post, since the host may correct whose it is."""
    return (f"{state}/roll", f"{post}/post") if post else (f"{state}/roll",)


def salvo_parties(state: str) -> tuple[str, ...]:
    return (f"{state}/salvo",)


def spelled(dice: Sequence[int]) -> str:
    return "+".join(map(str, dice))


def outcome_of(roll: Rolled) -> str:
    return f"={roll.points}" if roll.pattern == "host" else roll.shown


def as_before(
    table: Table, parties: tuple[str, ...], outcome: str | None, targets: tuple[str, ...] = ()
) -> Generator[Refusal, None, tuple[LotDrawn, ...]]:
    """Returns the dice that the console threw before. `outcome` is `None` where it is to throw now."""
    earlier = table.lots.taken_back(parties, table.world.turn, targets)
    if earlier is None:
        return ()
    if earlier.is_changed_by(outcome) or earlier.latest.chance.stakes != targets:
        yield refuse("dice_seen", shown=earlier.latest.chance.outcome.lstrip("="), entry=str(earlier.latest.entry))
    return earlier.drawn.lots if earlier.drawn else ()


def _read(facts: Sequence[Fact]) -> Iterator[Chance]:
    lots = tuple(fact for fact in facts if isinstance(fact, LotDrawn))
    for fact in facts:
        if isinstance(fact, Rolled):
            yield Chance(roll_parties(fact.state, fact.post), outcome_of(fact), lots)
    if falls := [fact for fact in facts if isinstance(fact, MissileFell)]:
        targets = tuple(fall.cell for fall in falls)
        yield Chance(salvo_parties(falls[0].state), spelled([fall.die for fall in falls]), lots, targets)


CHANCES: ChanceRules[World] = ChanceRules(frozenset({Rolled, MissileFell}), _read, lambda world: world.turn)
