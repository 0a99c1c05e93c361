"""Ticks debts off the pay-out list, takes ticks back, and lists what a payer was short of."""

from senate.kernel import ledger
from senate.kernel.log import Entry
from senate.reports.rome.debts import SETTLED_TOPIC, SHORT_TOPIC, Debt, debts
from senate.reports.rome.journal import Dated
from senate.reports.rome.treasury import HANDED_OUT_TOPIC, payout_key
from senate.rome.facts.money import PaidOut
from senate.rome.state import Game
from senate.session import Session


def settle(session: Session[Game], *paid: Debt) -> None:
    """Ticks debts off, unless another desk has just done so."""

    def ticked() -> dict[str, tuple[int, ...]]:
        owed, ticks = {debt.key: debt.amount for debt in debts(session)}, session.records(SETTLED_TOPIC)
        fresh = (debt for debt in paid if debt.kind != "payout" and owed.get(debt.key) == debt.amount)
        return {debt.key: (*ticks.get(debt.key, ()), debt.amount) for debt in fresh}

    if payouts := {debt.key: True for debt in paid if debt.kind == "payout"}:
        session.store(HANDED_OUT_TOPIC, payouts)
    session.revise(SETTLED_TOPIC, ticked)


def reopen(session: Session[Game], *unpaid: Debt) -> None:
    """Takes ticks back."""

    def unticked() -> dict[str, tuple[int, ...] | None]:
        ticks = session.records(SETTLED_TOPIC)
        left = {debt.key: list(ticks[debt.key]) for debt in unpaid if debt.key in ticks}
        for debt in unpaid:
            if debt.amount in left.get(debt.key, ()):
                left[debt.key].remove(debt.amount)
        return {key: tuple(amounts) or None for key, amounts in left.items()}

    session.store(HANDED_OUT_TOPIC, {debt.key: None for debt in unpaid if debt.kind == "payout"})
    session.revise(SETTLED_TOPIC, unticked)


def note_shortfall(session: Session[Game], sale: Entry, tendered: int) -> None:
    """Puts on the list, to collect, what the coins put down for a sale lack of its price. Safe to repeat."""
    if (short := ledger.cost(sale.acts[0].facts) - max(tendered, 0)) > 0:
        session.store(SHORT_TOPIC, {str(sale.number): short})


def hand_out(session: Session[Game], *payouts: Dated[PaidOut], handed: bool = True) -> None:
    session.store(HANDED_OUT_TOPIC, {payout_key(dated.entry, dated.fact): handed or None for dated in payouts})
