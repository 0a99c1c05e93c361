"""The pay-out list: every coin owed either way between the cash box and an account, until it is ticked off.

Coins for an order change hands as it is entered, and a payout when it is ticked off. Whatever the log later says
otherwise is a debt. Debts are worked out from the log and the ticks, so an undo and its redo cancel out.
"""

from collections import Counter
from collections.abc import Container, Iterator
from typing import Literal
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.ledger import BANK, Payment
from senate.kernel.log import Act, Entry
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.topics import Topic
from senate.reports.rome import telling
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.revisions import Revised, revised_entries, subject_of
from senate.reports.rome.treasury import HANDED_OUT_TOPIC, CashBox, cash_box, payout_key
from senate.rome.edits import SetBalance
from senate.rome.facts.money import PaidOut
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.session import Session

SETTLED_TOPIC = Topic("settled", tuple[int, ...])
"""By a debt's key, the amounts that were ticked off for it."""
TOPICS = (HANDED_OUT_TOPIC, SETTLED_TOPIC)
MOST_PURPOSES = 3

Kind = Literal["payout", "change", "cancelled-payout"]


class Debt(Struct, frozen=True):
    key: str
    kind: Kind
    entry: int
    account: str
    amount: int
    """Above zero to hand out, below zero to collect."""
    payments: tuple[Payment, ...]
    """What it is for."""

    @property
    def way(self) -> str:
        return "collect" if self.amount < 0 else "refund" if self.kind == "change" else "payout"


class _Corrections(Struct, frozen=True):
    """One entry's, remembered because the reminders ask after every action."""

    revised: Revised
    changes: tuple[Debt, ...]
    cancelled: dict[str, Debt]
    """By the key of each payout, what is owed back if it was handed over."""


_worked_out: WeakKeyDictionary[History[Game], dict[int, _Corrections]] = WeakKeyDictionary()


def debts(session: Session[Game]) -> list[Debt]:
    """Those not yet ticked off, in the order of their entries."""
    handed, ticks = session.records(HANDED_OUT_TOPIC), session.records(SETTLED_TOPIC)
    owed = list(_payouts(session, handed, ticked=False))
    for debt in _corrections(session, handed):
        if amount := debt.amount - sum(ticks.get(debt.key, ())):
            owed.append(debt if amount == debt.amount else replace(debt, amount=amount))
    return sorted(owed, key=lambda debt: debt.entry)


def settled(session: Session[Game]) -> list[Debt]:
    """Those ticked off, latest entry first."""
    handed, ticks = session.records(HANDED_OUT_TOPIC), session.records(SETTLED_TOPIC)
    done = list(_payouts(session, handed, ticked=True))
    done += [
        replace(debt, amount=amount) for debt in _corrections(session, handed) for amount in ticks.get(debt.key, ())
    ]
    return sorted(done, key=lambda debt: debt.entry)[::-1]


def left_by(session: Session[Game], entry: Entry) -> list[Debt]:
    """What is owed for the entries that an undo, a redo or an amendment touched."""
    touched = {act.entry for act in subject_of(session.history, entry).acts}
    return [debt for debt in debts(session) if debt.entry in touched]


def cash_boxes(session: Session[Game]) -> list[CashBox]:
    """By cycle. The latest still holds what is yet to be handed out, and lacks what is yet to be collected."""
    *earlier, latest = cash_box(session.history)
    return [*earlier, replace(latest, contents=latest.contents + sum(debt.amount for debt in debts(session)))]


def demand(game: Game, debt: Debt) -> Phrase:
    """What to do at the cash box: "Give back 21: Cato"."""
    return phrase(f"debt-{debt.way}", amount=abs(debt.amount), account=name_of(game, "account", debt.account))


def purpose(game: Game, debt: Debt) -> Phrase:
    purposes = [telling.purpose(game, payment) for payment in debt.payments]
    if debt.kind == "payout":
        return purposes[0]
    distinct = [one for position, one in enumerate(purposes) if one not in purposes[:position]]
    what = (*distinct[:MOST_PURPOSES], *(("…",) if len(distinct) > MOST_PURPOSES else ()))
    return phrase(f"debt-for-{debt.kind}", entry=str(debt.entry), what=what)


def _payouts(session: Session[Game], handed: Container[str], *, ticked: bool) -> Iterator[Debt]:
    for dated in facts_in_force(session.history, PaidOut):
        key = payout_key(dated.entry, dated.fact)
        if (key in handed) == ticked:
            yield Debt(key, "payout", dated.entry, dated.fact.target, dated.fact.amount, (dated.fact,))


def _corrections(session: Session[Game], handed: Container[str]) -> Iterator[Debt]:
    """Before any tick. Those that come to nothing are included, since a tick may stand against them."""
    known = _worked_out.setdefault(session.history, {})
    for number, revised in revised_entries(session.history).items():
        if number not in known or known[number].revised is not revised:
            known[number] = _Corrections(revised, tuple(_changes(number, revised)), _cancelled(number, revised))
        yield from known[number].changes
        for key, debt in known[number].cancelled.items():
            yield debt if key in handed else replace(debt, amount=0)


def _changes(number: int, revised: Revised) -> Iterator[Debt]:
    payments = [one for act in revised.versions for one in _cash_payments(act) if not isinstance(one, PaidOut)]
    taken, due = _taken(revised.first), _taken(revised.in_force)
    for account in dict.fromkeys(map(_account, payments)):
        own = tuple(payment for payment in payments if _account(payment) == account)
        yield Debt(f"{number}/change/{account}", "change", number, account, taken[account] - due[account], own)


def _cancelled(number: int, revised: Revised) -> dict[str, Debt]:
    def by_key(*acts: Act | None) -> dict[str, PaidOut]:
        return {payout_key(number, one): one for act in acts for one in _cash_payments(act) if isinstance(one, PaidOut)}

    in_force = by_key(revised.in_force)
    return {
        key: Debt(
            f"cancelled/{key}", "cancelled-payout", number, one.target, 0 if key in in_force else -one.amount, (one,)
        )
        for key, one in by_key(*revised.versions).items()
    }


def _taken(act: Act | None) -> Counter[str]:
    """What the box takes from each account on the spot."""
    taken: Counter[str] = Counter()
    for payment in _cash_payments(act):
        if not isinstance(payment, PaidOut):
            taken[_account(payment)] += payment.amount if payment.target == BANK else -payment.amount
    return taken


def _cash_payments(act: Act | None) -> list[Payment]:
    """A balance set by hand mends the books, and no coin moves for it."""
    if act is None or isinstance(act.order, SetBalance):
        return []
    return [fact for fact in act.facts if isinstance(fact, Payment) and BANK in (fact.source, fact.target)]


def _account(payment: Payment) -> str:
    return payment.source if payment.target == BANK else payment.target
