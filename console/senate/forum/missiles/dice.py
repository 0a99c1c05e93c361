"""Dice, typed in by the host or drawn by the console."""

from collections.abc import Generator

from senate.forum.chances import as_before, roll_parties, spelled
from senate.forum.facts import Rolled
from senate.forum.orders import Found, Roll
from senate.forum.policies import Outcomes, Table
from senate.kernel.phrases import bad_input, phrase
from senate.kernel.rulebook import Outcome

SIDES = 6


def cast(
    table: Table,
    purpose: str,
    count: int,
    typed: tuple[int, ...],
    parties: tuple[str, ...] = (),
    targets: tuple[str, ...] = (),
) -> Generator[Outcome, None, tuple[int, ...]]:
    """Returns the dice, or none while they are sealed. A die depends on turn and purpose, so undo can't change it."""
    if typed and len(typed) != count:
        raise bad_input("forum-input-dice-count", count=count)
    earlier = yield from as_before(table, parties, spelled(typed) or None, targets)
    if typed:
        return typed
    subjects = [lot.subject for lot in earlier[:count]]
    subjects += (f"turn {table.world.turn}, {purpose}, die {die + 1}" for die in range(len(subjects), count))
    lots = [table.lots.draw(subject, SIDES) for subject in subjects]
    drawn = [lot for lot in lots if lot]
    yield from drawn
    if not drawn:
        yield phrase("forum-remark-dice-sealed", count=count)
    return tuple(lot.value for lot in drawn)


def roll_two_dice(table: Table, state: str, order: Found | Roll) -> Outcomes:
    # A founding goes by its post: the realm's id comes from a name that the host may still correct.
    purpose = f"founding in post {order.post}" if isinstance(order, Found) and order.post else f"roll of {state}"
    dice = yield from cast(table, purpose, 2, order.dice, roll_parties(state, order.post))
    if dice:
        yield Rolled(state, "dice", sum(dice), spelled(dice), order.post)
