"""Money: whole-number postings that sum to zero."""

from collections.abc import Iterable, Mapping

from senate.kernel.records import Fact

BANK = "bank"
"""The organisers' side of every purchase and payout."""


class Payment(Fact, frozen=True):
    """Two postings: `amount` leaves `source` and reaches `target`. A game's subclass adds what it was for."""

    source: str
    target: str
    amount: int


def posted(balances: Mapping[str, int], payment: Payment) -> dict[str, int]:
    after = dict(balances)
    after[payment.source] = after.get(payment.source, 0) - payment.amount
    after[payment.target] = after.get(payment.target, 0) + payment.amount
    return after


def cost(facts: Iterable[Fact]) -> int:
    """What the bank takes."""
    return sum(fact.amount for fact in facts if isinstance(fact, Payment) and fact.target == BANK)


def payout(facts: Iterable[Fact]) -> int:
    """What the bank hands out."""
    return sum(fact.amount for fact in facts if isinstance(fact, Payment) and fact.source == BANK)


def net(facts: Iterable[Fact]) -> dict[str, int]:
    """What each account gains or loses."""
    totals: dict[str, int] = {}
    for fact in facts:
        if isinstance(fact, Payment):
            totals = posted(totals, fact)
    return totals
