"""What the console needs to know of a game, and the one way in which an order is judged."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial, reduce
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from senate.kernel import ledger
from senate.kernel.chances import ChanceRules
from senate.kernel.lots import Lots
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, Refusal, bad_input
from senate.kernel.records import Fact, Order, tag_of
from senate.kernel.resolution import resolve

State = TypeVar("State")

Outcome: TypeAlias = Fact | Refusal | Phrase | Order
"""What a rule yields: facts, every objection, remarks for the organiser, and the order with its defaults filled in."""


class Decision(Struct, frozen=True):
    """A judged order. The facts are worked out even when it is refused, since an override keeps them."""

    order: Order
    facts: tuple[Fact, ...]
    objections: tuple[Refusal, ...] = ()
    remarks: tuple[Phrase, ...] = ()

    @property
    def refusals(self) -> tuple[Refusal, ...]:
        """The objections that the order's override, if it has one, leaves standing."""
        return tuple(objection for objection in self.objections if objection.firm or not self.order.override)

    @property
    def ok(self) -> bool:
        return not self.refusals

    @property
    def overridable(self) -> bool:
        return not any(objection.firm for objection in self.objections)

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(objection.code for objection in self.objections))

    @property
    def cost(self) -> int:
        return ledger.cost(self.facts)

    @property
    def payout(self) -> int:
        return ledger.payout(self.facts)


@dataclass(frozen=True)
class Rulebook(Generic[State]):
    """A game, as data plus functions. Its state is an immutable struct; the opening one is stored in the game file."""

    name: str
    state_type: type[State]
    orders: tuple[type[Order], ...]
    facts: tuple[type[Fact], ...]
    rules: Callable[[State, Order, Lots], Iterable[Outcome]]
    """Gets an order whose names are already ids. Raises `BadInput` for one that makes no sense."""
    apply: Callable[[State, Fact], State]
    directory: Callable[[State, str], Mapping[str, Name]]
    """The things of one kind that an order may name."""
    faults: Callable[[State], Iterable[Phrase]]
    """The invariants that a state breaks; none, in a sound game."""
    precedence: tuple[str, ...] = ()
    """Refusal codes in the order in which they are reported. Others follow as they were yielded."""
    milestones: tuple[type[Fact], ...] = ()
    """Facts that end a stretch of play, after which a backup is due."""
    chances: ChanceRules[State] = field(default_factory=ChanceRules, kw_only=True)
    posts: Mapping[str, Callable[[State, Order], Iterable[Refusal]]] = field(default_factory=dict, kw_only=True)
    """For each job that a volunteer may be given, what in an order is beyond it."""

    @cached_property
    def verbs(self) -> dict[str, type[Order]]:
        return {tag_of(order): order for order in self.orders}

    def decide(self, state: State, order: Order, lots: Lots | None = None, *, post: str = "") -> Decision:
        """An order beyond the `post` is not judged at all, so its answer tells nothing of the position."""
        if self.verbs.get(tag_of(order)) is not type(order):
            raise bad_input("input-unknown-verb", word=tag_of(order))
        order = resolve(order, partial(self.directory, state))
        if post and (beyond := tuple(self.posts[self.post_named(post)](state, order))):
            return Decision(order, (), beyond)
        facts: list[Fact] = []
        objections: list[Refusal] = []
        remarks: list[Phrase] = []
        for outcome in self.rules(state, order, lots or Lots()):
            if isinstance(outcome, Fact):
                facts.append(outcome)
            elif isinstance(outcome, Order):
                order = outcome
            elif isinstance(outcome, Refusal):
                if outcome not in objections:
                    objections.append(outcome)
            elif outcome not in remarks:
                remarks.append(outcome)
        objections.sort(key=self._rank)
        return Decision(order, tuple(facts), tuple(objections), tuple(remarks))

    def post_named(self, word: str) -> str:
        if word not in self.posts:
            raise bad_input("input-unknown-post" if self.posts else "input-no-posts", word=word, posts=(*self.posts,))
        return word

    def fold(self, state: State, facts: Iterable[Fact]) -> State:
        return reduce(self.apply, facts, state)

    def _rank(self, refusal: Refusal) -> int:
        return self.precedence.index(refusal.code) if refusal.code in self.precedence else len(self.precedence)
