"""When a payment's coins change hands: as its order is entered, or once it is ticked off the pay-out list."""

from collections import Counter

from senate.kernel.ledger import BANK, Payment
from senate.kernel.log import Act
from senate.rome.edits import SetBalance
from senate.rome.facts.money import Granted, PaidOut, Transferred
from senate.rome.rulebook import Batch


def real_payments(act: Act | None) -> list[Payment]:
    """A balance set by hand mends the books, and no coin moves for it."""
    if act is None:
        return []
    orders = act.order.items if isinstance(act.order, Batch) else (act.order,)
    mended = [{BANK, order.account} for order in orders if isinstance(order, SetBalance)]
    payments = (fact for fact in act.facts if isinstance(fact, Payment))
    return [
        one
        for one in payments
        if not (isinstance(one, Transferred) and (one.mends or {one.source, one.target} in mended))
    ]


def on_the_spot(act: Act | None) -> list[Payment]:
    """Those that go in or out of the cash box with no tick."""
    return [
        one for one in real_payments(act) if BANK in (one.source, one.target) and not isinstance(one, PaidOut | Granted)
    ]


def taken_on_the_spot(act: Act | None) -> Counter[str]:
    """By account; below zero where the box pays."""
    taken: Counter[str] = Counter()
    for payment in on_the_spot(act):
        taken[account_of(payment)] += payment.amount if payment.target == BANK else -payment.amount
    return taken


def account_of(payment: Payment) -> str:
    """The side that is not the bank."""
    return payment.source if payment.target == BANK else payment.target
