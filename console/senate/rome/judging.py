"""Judges any declared order, with all that follows from it."""

from collections.abc import Generator, Iterable, Iterator
from functools import partial, reduce

from senate.kernel.lots import Lots
from senate.kernel.phrases import Refusal, bad_input
from senate.kernel.records import Fact, Order
from senate.kernel.resolution import resolve
from senate.kernel.rulebook import Outcome
from senate.rome import prices
from senate.rome.battle.aftermath import aftermath, as_first_opened
from senate.rome.facts.base import apply
from senate.rome.orders import DECLARED
from senate.rome.people import governors_ousted
from senate.rome.references import directory
from senate.rome.state import Game


def rules(game: Game, order: Order, chance: Lots) -> Iterator[Outcome]:
    declared = DECLARED[type(order)]
    outcomes = list(declared.judge(game, order, chance) if declared.takes_lots else declared.judge(game, order))
    yield from (as_first_opened(outcome, chance) for outcome in outcomes)
    if declared.nests:
        return
    facts = [outcome for outcome in outcomes if isinstance(outcome, Fact)]
    if not order.by_hand:
        yield from prices.overdrafts(game, facts)
        yield from prices.gifts_to_enemies(game, facts)
    after = reduce(apply, facts, game)
    for outcome in aftermath(game, after):
        yield as_first_opened(outcome, chance)
        after = apply(after, outcome) if isinstance(outcome, Fact) else after
    yield from governors_ousted(game, after)


def accepts(game: Game, order: Order) -> bool:
    """For an order that names things by their ids."""
    return not any(isinstance(outcome, Refusal) for outcome in rules(game, order, Lots()))


def in_turn(game: Game, items: Iterable[Order], lots: Lots) -> Generator[Outcome, None, tuple[Order, ...] | None]:
    """Judges each on what those before it leave. Returns them with their defaults, unless one can't be carried out."""
    completed = []
    for item in items:
        if item.override:
            raise bad_input("rome-input-override-the-batch")
        resolved = resolve(item, partial(directory, game))
        outcomes = [resolved, *rules(game, resolved, lots)]
        yield from (outcome for outcome in outcomes if not isinstance(outcome, Order))
        if any(isinstance(outcome, Refusal) and outcome.firm for outcome in outcomes):
            return None
        completed.append(next(outcome for outcome in reversed(outcomes) if isinstance(outcome, Order)))
        game = reduce(apply, (outcome for outcome in outcomes if isinstance(outcome, Fact)), game)
    return tuple(completed)
