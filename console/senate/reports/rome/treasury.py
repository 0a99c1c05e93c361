"""The books: statements, the aediles' spending, the cash box and production."""

from msgspec import Struct

from senate.kernel.history import History
from senate.kernel.ledger import BANK, Payment
from senate.kernel.topics import Topic
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.facts.money import Bought, PaidOut
from senate.rome.state import AEDILE, STATE, Game
from senate.session import Session

HANDED_OUT_TOPIC = Topic("handed_out", bool)


class StatementLine(Struct, frozen=True):
    entry: int
    cycle: int
    payment: Payment
    change: int
    balance: int


class AedileSpending(Struct, frozen=True):
    senator: str
    purchases: tuple[Dated[Bought], ...]

    @property
    def for_state(self) -> int:
        return sum(dated.fact.amount for dated in self.purchases if dated.fact.source == STATE)

    @property
    def for_himself(self) -> int:
        return sum(dated.fact.amount for dated in self.purchases if dated.fact.source == self.senator)

    @property
    def for_others(self) -> int:
        return self.spent - self.for_state - self.for_himself

    @property
    def spent(self) -> int:
        return sum(dated.fact.amount for dated in self.purchases)

    @property
    def saved(self) -> int:
        return sum(dated.fact.saving for dated in self.purchases)


class CashBox(Struct, frozen=True):
    cycle: int
    taken: int
    paid_out: int
    contents: int
    """At the cycle's end, over what the box held when play began, once every debt is settled."""


def statement(history: History[Game], account: str) -> list[StatementLine]:
    lines, balance = [], history.opening.balances.get(account, 0)
    for dated in facts_in_force(history, Payment):
        payment = dated.fact
        if account in (payment.source, payment.target):
            change = payment.amount if payment.target == account else -payment.amount
            balance += change
            lines.append(StatementLine(dated.entry, dated.cycle, payment, change, balance))
    return lines


def aedile_spending(history: History[Game], cycle: int | None = None) -> list[AedileSpending]:
    """For today's aediles, and for anyone who bought as one."""
    purchases: dict[str, list[Dated[Bought]]] = {senator: [] for senator in history.state.holders(AEDILE)}
    for dated in facts_in_force(history, Bought):
        if dated.fact.by_aedile and dated.fact.by and cycle in (None, dated.cycle):
            purchases.setdefault(dated.fact.by, []).append(dated)
    return [AedileSpending(senator, tuple(bought)) for senator, bought in purchases.items()]


def cash_box(history: History[Game]) -> list[CashBox]:
    flows = {history.state.cycle: [0, 0]}
    for dated in facts_in_force(history, Payment):
        if BANK in (dated.fact.source, dated.fact.target):
            flows.setdefault(dated.cycle, [0, 0])[dated.fact.source == BANK] += dated.fact.amount
    boxes, contents = [], 0
    for cycle, (taken, paid_out) in sorted(flows.items()):
        contents += taken - paid_out
        boxes.append(CashBox(cycle, taken, paid_out, contents))
    return boxes


def coins_owed(session: Session[Game]) -> list[Dated[PaidOut]]:
    """Payouts that nobody has ticked off as handed over. `debts.py` lists refunds and surcharges too."""
    handed = session.records(HANDED_OUT_TOPIC)
    return [
        dated for dated in facts_in_force(session.history, PaidOut) if payout_key(dated.entry, dated.fact) not in handed
    ]


def payout_key(entry: int, payout: PaidOut) -> str:
    """An amendment that changes who gets how much makes it a new debt."""
    return f"{entry}/{payout.province}/{payout.target}/{payout.amount}"
