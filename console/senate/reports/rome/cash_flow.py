"""The coins that have really gone in and out of the cash box. What is still on the pay-out list has not."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

from senate.kernel.ledger import BANK, Payment
from senate.reports.rome import debts
from senate.reports.rome.coins import on_the_spot
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.revisions import revised_entries
from senate.reports.rome.treasury import CashBox
from senate.rome.facts.cycle import CycleBegan, CycleSet
from senate.rome.state import Game
from senate.session import Session


def cash_boxes(session: Session[Game]) -> list[CashBox]:
    """By cycle, each adding to the one before. Coins count in the cycle of their entry, whenever they were ticked."""
    history = session.history
    turns = facts_in_force(history, CycleBegan, CycleSet)
    starts, cycles = [dated.entry for dated in turns], [history.opening.cycle, *(dated.cycle for dated in turns)]
    taken, handed = Counter({history.state.cycle: 0}), Counter[int]()
    for entry, came_in, went_out in _flows(session):
        cycle = cycles[bisect_right(starts, entry)]
        taken[cycle] += came_in
        handed[cycle] += went_out
    boxes, contents = [], 0
    for cycle in sorted(taken):
        contents += taken[cycle] - handed[cycle]
        boxes.append(CashBox(cycle, taken[cycle], handed[cycle], contents))
    return boxes


def _flows(session: Session[Game]) -> Iterator[tuple[int, int, int]]:
    """An entry, coins in and coins out. Those for an order moved as it was first written, whatever became of it."""
    history = session.history
    for number in {dated.entry for dated in facts_in_force(history, Payment)} | revised_entries(history).keys():
        for payment in on_the_spot(history.entry(number).acts[0]):
            yield (number, payment.amount, 0) if payment.target == BANK else (number, 0, payment.amount)
    for key, short in session.records(debts.SHORT_TOPIC).items():
        yield int(key), -short, 0
    for debt in (*debts.settled(session), *debts.handed_in_vain(session)):
        if debt.purse == BANK:
            yield debt.entry, max(-debt.amount, 0), max(debt.amount, 0)
