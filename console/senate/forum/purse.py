"""Earning, spending and saving points."""

from senate.forum.facts import Points, Reason
from senate.forum.policies import Outcomes, Table, refuse
from senate.forum.world import savings_of
from senate.kernel.ledger import BANK


def earn(state: str, amount: int, reason: Reason, *, saved: bool = False) -> Outcomes:
    if amount:
        yield Points(BANK, savings_of(state) if saved else state, amount, state, reason)


def debit(state: str, amount: int, reason: Reason, *, saved: bool = False) -> Outcomes:
    if amount:
        yield Points(savings_of(state) if saved else state, BANK, amount, state, reason)


def land_budget(table: Table, state: str, *, savings: bool = True) -> int:
    """How many points a realm can bring to bear on land."""
    return table.world.fresh(state) + (table.world.saved(state) // table.policies.saving.land_rate if savings else 0)


def pay_for_land(table: Table, state: str, amount: int, reason: Reason) -> Outcomes:
    """Fresh points go first. An override forgives what the realm lacks, so no balance falls below zero."""
    budget = land_budget(table, state)
    if amount > budget:
        yield refuse("no_points", state=table.world.name(state), price=amount, held=budget)
    fresh = min(amount, table.world.fresh(state))
    yield from debit(state, fresh, reason)
    yield from debit(state, (min(amount, budget) - fresh) * table.policies.saving.land_rate, reason, saved=True)


def pay(table: Table, state: str, amount: int, reason: Reason) -> Outcomes:
    """A purchase or a transfer, for which savings count at face value."""
    pots = {False: table.world.fresh(state), True: table.world.saved(state)}
    if amount > sum(pots.values()):
        yield refuse("no_points", state=table.world.name(state), price=amount, held=sum(pots.values()))
    for saved in (True, False) if table.policies.saving.buys_first else (False, True):
        part = min(amount, pots[saved])
        yield from debit(state, part, reason, saved=saved)
        amount -= part


def deposit(table: Table, state: str) -> Outcomes:
    """At a turn's end, what is left is saved as far as the game allows, and the rest is lost."""
    fresh, saved = table.world.fresh(state), table.world.saved(state)
    kept = table.policies.saving.deposit(saved, fresh) - saved
    if kept > 0:
        yield Points(state, savings_of(state), kept, state, Reason.DEPOSIT)
    yield from debit(state, fresh - max(kept, 0), Reason.LOST)
    yield from debit(state, max(-kept, 0), Reason.LOST, saved=True)


def forfeit(table: Table, state: str, reason: Reason = Reason.LOST) -> Outcomes:
    yield from debit(state, table.world.fresh(state), reason)
    yield from debit(state, table.world.saved(state), reason, saved=True)
