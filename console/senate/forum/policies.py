"""The small choices that make one forum game differ from another, and the table at which its rules are played."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from senate.forum.effects import apply
from senate.forum.orders import Found, Roll
from senate.forum.world import Score, World
from senate.kernel.lots import Lots
from senate.kernel.phrases import Parameter, Phrase, Refusal
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Outcome

Outcomes: TypeAlias = Iterator[Outcome]
Rule: TypeAlias = Callable[["Table", Any], Iterable[Outcome]]
Step: TypeAlias = Callable[["Table"], Iterable[Outcome]]
PairRule: TypeAlias = Callable[["Table", str, str], Iterable[Outcome]]
Source: TypeAlias = Callable[[World, str, int], int]
"""One part of a realm's bonus, given the sum of the parts before it."""
Scorer: TypeAlias = Callable[[World, int, bool], Score]
"""What a post's number is worth, and whether it founds a realm."""

Feature = Literal["cities", "factories", "ports"]
Custom = Literal["bold_founding", "flag", "no_capitals", "state_bonus", "bold_orders", "no_roll_on_host"]


@dataclass(frozen=True)
class Saving:
    deposit: Callable[[int, int], int]
    """The savings after a turn, from the savings before and the fresh points left."""
    land_rate: int = 1
    """How many saved points do the work of one fresh point in taking land."""
    buys_first: bool = False
    """Purchases draw on savings before fresh points."""


@dataclass(frozen=True)
class Seafaring:
    """How a realm crosses the sea where there is no lane."""

    opens: Callable[[World, str], Iterable[str]]
    """The waters that holding a cell opens."""
    shores: Callable[[World, str], Iterable[str]]
    """The cells on which those waters allow a landing."""
    toll: int = 0


def nothing(*_: object) -> Iterable[Outcome]:
    return ()


def one_point(world: World, cell: str) -> int:
    return 1


@dataclass(frozen=True)
class Policies:
    roll: Callable[["Table", str, Found | Roll], Iterable[Outcome]]
    """Yields a `Rolled` fact, unless the roll is sealed or not yet made."""
    saving: Saving
    income: Mapping[str, Source]
    sea: Seafaring
    rules: Mapping[type[Order], Rule]
    """The game's orders, beyond those that all three share."""
    scorer: Scorer | None = None
    levy: Callable[["Table", str, int, int], Iterable[Outcome]] = nothing
    """What a realm owes when its income for the turn rises from one sum to another."""
    site: Callable[[World, str, str | None], Iterable[Outcome]] = nothing
    """Objections to founding on a cell, given who granted it."""
    hostility: PairRule = nothing
    """What it takes, and what follows, for one realm to attack another."""
    price: Callable[[World, str], int] = one_point
    corridor: int = 1
    aftermath: tuple[Step, ...] = ()
    """Follows every order, and the wars."""
    closing: tuple[Step, ...] = ()
    """Follows the wars and eliminations at a turn's end."""
    standing: Callable[[World, str], int] | None = None
    """The score that decides a game which the host ends."""
    features: frozenset[Feature] = frozenset()
    """The board's features that count in this game."""
    customs: frozenset[Custom] = frozenset()
    """Its rules on how a post is written."""


@dataclass
class Table:
    """One order being judged. `world` takes in each fact as it is yielded, so a rule always reads the present."""

    policies: Policies
    world: World
    lots: Lots

    def follow(self, outcomes: Iterable[Outcome]) -> Outcomes:
        for outcome in outcomes:
            if isinstance(outcome, Fact):
                self.world = apply(self.world, outcome)
            yield outcome

    def aftermath(self) -> Outcomes:
        for step in self.policies.aftermath:
            yield from step(self)


def refuse(code: str, /, **parameters: Parameter) -> Refusal:
    return Refusal(code, Phrase(f"forum-refusal-{code}", parameters))


def impossible(code: str, /, **parameters: Parameter) -> Refusal:
    """A refusal that no override lifts, since the order would have nothing to act on."""
    return Refusal(code, Phrase(f"forum-refusal-{code}", parameters), firm=True)
