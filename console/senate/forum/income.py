"""A turn's income: one roll, and the bonus from what a realm held when the turn began."""

from collections.abc import Iterable, Iterator

from senate.forum.board import Region
from senate.forum.chances import as_before, outcome_of, roll_parties
from senate.forum.facts import BonusSet, Reason, Rolled
from senate.forum.orders import Found, Roll
from senate.forum.policies import Outcomes, Policies, Table, refuse
from senate.forum.purse import earn
from senate.forum.world import World
from senate.kernel.rulebook import Outcome


def roll(table: Table, order: Roll) -> Outcomes:
    """Only a realm's first roll of a turn counts."""
    if order.state in table.world.throws:
        yield refuse("rolled_already", state=table.world.name(order.state))
    yield from throw(table, order.state, order)


def throw(table: Table, state: str, order: Found | Roll) -> Outcomes:
    earlier = table.world.throws.get(state)
    if isinstance(order, Roll) and order.points is not None:
        rolling: Iterable[Outcome] = [Rolled(state, "host", order.points, str(order.post or order.points), order.post)]
    else:
        rolling = table.policies.roll(table, state, order)
    for outcome in rolling:
        # Dice are checked before they are thrown, so that a quote refuses them too.
        if isinstance(outcome, Rolled) and outcome.pattern != "dice":
            yield from as_before(table, roll_parties(state, order.post), outcome_of(outcome))
        yield outcome
    made = table.world.throws.get(state)
    if made is None or made is earlier:
        return
    bonus = table.world.realms[state].bonus
    due = 0 if state in table.world.paid else bonus
    yield from earn(state, made.points, Reason.ROLL)
    yield from earn(state, due, Reason.BONUS)
    yield from table.policies.levy(table, state, bonus - due, bonus + made.points)


def open_accounts(table: Table, state: str) -> Outcomes:
    """Fixes the turn's bonus. It is paid with the roll, or at once if the host asks for no roll."""
    income = income_of(table.policies, table.world, state)
    if income != table.world.realms[state].income:
        yield BonusSet(state, income)
    if not table.world.rulings.income_needs_roll:
        yield from earn(state, sum(income.values()), Reason.BONUS)
        yield from table.policies.levy(table, state, 0, sum(income.values()))


def income_of(policies: Policies, world: World, state: str) -> dict[str, int]:
    income: dict[str, int] = {}
    for name, source in policies.income.items():
        if part := source(world, state, sum(income.values())):
            income[name] = part
    return income


def whole_regions(world: World, state: str, *, ignoring_wasteland: bool = True) -> Iterator[Region]:
    """The regions in which a realm holds every cell. One that is all wasteland is nobody's."""
    ignored = world.wasteland if ignoring_wasteland else frozenset()
    for region in world.board.regions.values():
        owners = (world.owners.get(cell) for cell in region.cells if cell not in ignored)
        if next(owners, None) == state and all(owner == state for owner in owners):
            yield region


def regions(world: World, state: str, _: int = 0, *, ignoring_wasteland: bool = True) -> int:
    return sum(region.bonus for region in whole_regions(world, state, ignoring_wasteland=ignoring_wasteland))


def cities(world: World, state: str, _: int) -> int:
    return sum(2 if city.large else 1 for cell, city in world.board.cities.items() if world.owners.get(cell) == state)
