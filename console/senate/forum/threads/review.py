"""Plays a turn's readings through the rules: as a rehearsal for the host to review, or for good."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from msgspec.structs import replace

from senate.forum.assembly import ForumRulebook
from senate.forum.facts import CellsTaken, CellsWasted, Rolled
from senate.forum.orders import Expand, Found, Move, Next, Posted, Roll
from senate.forum.threads.memory import Memory
from senate.forum.threads.reading import Reading
from senate.forum.world import World
from senate.kernel.log import Act
from senate.kernel.phrases import BadInput, Phrase, Refusal, phrase
from senate.kernel.records import Fact, Order, tag_of
from senate.kernel.rulebook import Decision

Judge = Callable[[World, Order], Decision]
Status = Literal["unclear", "refused", "waiting", "warned", "ready", "done", "talk", "host", "skipped"]


@dataclass
class Step:
    """One order of a post, and what came of it."""

    asked: Order
    decision: Decision | None = None
    """`None` while it waits for dice."""
    done: bool = False
    """Already in the log."""
    notes: tuple[Phrase, ...] = ()
    before: World | None = None

    @property
    def refusals(self) -> tuple[Refusal, ...]:
        return self.decision.refusals if self.decision else ()

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.decision.facts if self.decision and self.decision.ok else ()

    @property
    def sealed(self) -> bool:
        """A roll that the console has yet to throw."""
        accepted = isinstance(self.asked, Found | Roll) and not self.done and not self.refusals
        return accepted and not any(isinstance(fact, Rolled) for fact in self.facts)


@dataclass
class Item:
    reading: Reading
    roll: Step | None = None
    steps: list[Step] = field(default_factory=list)
    """One for each of the reading's orders."""
    unspent: int = 0
    """What is left of its roll, if the player has not said what is to become of that."""

    @property
    def all_steps(self) -> list[Step]:
        return [self.roll, *self.steps] if self.roll else self.steps

    @property
    def rolled(self) -> Rolled | None:
        return next((fact for step in self.all_steps for fact in step.facts if isinstance(fact, Rolled)), None)

    @property
    def warnings(self) -> list[Phrase]:
        remarks = (
            remark for step in self.all_steps if step.decision and not step.sealed for remark in step.decision.remarks
        )
        unspent = [phrase("forum-warning-unspent", count=self.unspent)] if self.unspent else []
        return [*self.reading.warnings, *(note for step in self.steps for note in step.notes), *remarks, *unspent]

    @property
    def status(self) -> Status:
        steps = self.all_steps
        if self.reading.doubts:
            return "unclear"
        if self.reading.kind != "play":
            return self.reading.kind
        if any(step.refusals for step in steps):
            return "refused"
        if any(step.sealed or step.decision is None for step in steps):
            return "waiting"
        if steps and all(step.done for step in steps):
            return "done"
        return "warned" if self.warnings else "ready"

    @property
    def needs_host(self) -> bool:
        return self.status in ("unclear", "refused")


@dataclass
class Review:
    items: list[Item]
    world: World
    """After every order, before the wars."""
    closing: Decision
    """What ending the turn would then do."""

    @property
    def open_items(self) -> list[Item]:
        return [item for item in self.items if item.needs_host]

    @property
    def needs_dice(self) -> bool:
        return any(step.sealed for item in self.items for step in item.all_steps)


def lay_out(readings: Sequence[Reading], logged: Sequence[Act], *, dice: bool) -> list[Item]:
    """The steps of each post. Those already among this turn's `logged` acts are marked done."""
    acts: dict[tuple[int | None, str], list[Act]] = {}
    for act in logged:
        if isinstance(act.order, Posted):
            acts.setdefault((act.order.post, tag_of(act.order)), []).append(act)
    items = []
    for reading in readings:
        steps = [Step(order) for order in _orders_of(reading, dice)]
        for step in steps:
            if unmatched := acts.get((reading.post.number, tag_of(step.asked))):
                act = unmatched.pop(0)
                step.decision, step.done = Decision(act.order or step.asked, act.facts), True
        own_roll = len(steps) > len(reading.orders)
        if reading.guessed and reading.orders and not reading.founds and all(step.done for step in steps):
            # It has been decided, whatever is now made of its words.
            reading.doubts = []
        items.append(Item(reading, steps[0] if own_roll else None, steps[own_roll:]))
    return items


def _orders_of(reading: Reading, dice: bool) -> list[Order]:
    """The roll first. Dice that the board threw go to the roll, and then to a salvo."""
    throws = list(reading.dice) if dice else []
    orders = list(reading.orders)
    if reading.rolls and reading.state and not reading.founds:
        orders.insert(0, Roll(reading.state, post=reading.post.number, override=reading.verdict.override))
    for place, order in enumerate(orders):
        wanted = 2 if isinstance(order, Found | Roll) else len(getattr(order, "targets", ()))
        thrown = throws.pop(0) if throws and len(throws[0]) == wanted else ()
        thrown = reading.verdict.dice if reading.verdict.dice and isinstance(order, Found | Roll) else thrown
        if thrown and not getattr(order, "dice", ()):
            orders[place] = replace(order, dice=thrown)
    return orders


def in_order(items: Sequence[Item]) -> Iterator[tuple[Item, Step]]:
    """Rolls, with the tribute that they bring; then foundings and orders as they were posted."""
    yield from ((item, item.roll) for item in items if item.roll)
    yield from ((item, step) for item in items for step in item.steps)


def rehearse(
    rulebook: ForumRulebook, world: World, items: list[Item], judge: Judge, lost: set[str], memory: Memory | None = None
) -> Review:
    """`lost` holds the neutral cells that this turn's logged orders have already taken."""
    recall = (memory or Memory()).recall

    def judged(world: World, order: Order) -> Decision:
        return recall(("judged", id(world), order), partial(judge, world, order), world)

    waiting: set[str | None] = set()
    for item, step in in_order(items):
        if step.done or (item.reading.state in waiting and not isinstance(step.asked, Found)):
            continue
        if isinstance(step.asked, Move) and step.asked.state == item.reading.state not in world.realms:
            step.notes, step.decision = (phrase("forum-warning-unfounded"),), Decision(step.asked, ())
            continue
        attempt(step, world, judged, lost)
        if step.facts:
            world = recall(
                (id(world), id(step.decision)), partial(rulebook.fold, world, step.facts), world, step.decision
            )
        if step.sealed:
            waiting.add(item.reading.state)
    accounted_for = waiting | {item.reading.state for item in items if item.reading.saves or item.needs_host}
    for item in items:
        if item.rolled and item.reading.state not in accounted_for:
            item.unspent = world.fresh(item.rolled.state)
    return Review(items, world, judged(world, Next()))


def attempt(step: Step, world: World, judge: Judge, lost: set[str]) -> None:
    """The earlier post wins contested land, and the later one keeps the points for it."""
    order, step.before, step.notes = step.asked, world, ()
    if isinstance(order, Expand) and not order.override:
        gone = [cell for cell in order.cells if cell in lost and world.owners.get(cell) != order.state]
        if gone:
            step.notes = (phrase("forum-warning-taken-earlier", cells=world.cell_names(gone)),)
            if len(gone) == len(order.cells):
                step.decision = Decision(order, ())
                return
            order = replace(order, cells=tuple(cell for cell in order.cells if cell not in gone))
    try:
        step.decision = judge(world, order)
    except BadInput as problem:
        step.decision = Decision(order, (), tuple(Refusal("bad_order", why, firm=True) for why in problem.phrases))
    if step.decision.codes in (("penniless",), ("none_left",)):
        # "The rest to the north", when nothing is left, is no fault of the player's.
        step.notes, step.decision = (step.decision.refusals[0].why,), Decision(order, ())
    lost.update(cells_lost(step.facts))


def cells_lost(facts: Sequence[Fact]) -> Iterator[str]:
    return (cell for fact in facts if isinstance(fact, CellsTaken | CellsWasted) for cell in fact.cells)
