"""The pay-out list: every coin owed either way between the organisers and an account, until it is ticked off.

Coins for an order change hands as it is entered, and a payout, a grant or a tax when it is ticked off. Whatever the log
later says otherwise is a debt. Debts are worked out from the log and the ticks, so an undo and its redo cancel out.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter, is_
from typing import Literal
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.ledger import BANK, Payment
from senate.kernel.log import Act, Entry, EntryKind
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.topics import Topic
from senate.reports.rome import telling
from senate.reports.rome.coins import account_of, on_the_spot, taken_on_the_spot
from senate.reports.rome.journal import Dated, facts_in_force
from senate.reports.rome.revisions import Revised, revised_entries, subject_of
from senate.reports.rome.treasury import HANDED_OUT_TOPIC, payout_key
from senate.rome.facts.money import Granted, PaidOut
from senate.rome.references import name_of
from senate.rome.state import STATE, Game
from senate.session import Session

SETTLED_TOPIC = Topic("settled", tuple[int, ...])
"""By a debt's key, the amounts that were ticked off for it."""
SHORT_TOPIC = Topic("short", int)
"""By the number of a sale's entry, how many coins too few were put down for it."""
TOPICS = (HANDED_OUT_TOPIC, SETTLED_TOPIC, SHORT_TOPIC)
MOST_PURPOSES = 3

Kind = Literal["payout", "grant", "short", "change", "cancelled-payout"]


class Debt(Struct, frozen=True):
    key: str
    kind: Kind
    entry: int
    account: str
    amount: int
    """Above zero to hand out, below zero to collect."""
    payments: tuple[Payment, ...]
    """What it is for."""
    purse: str = BANK
    """Whose coins: the cash box's, or the state's, which are kept apart from it."""

    @property
    def way(self) -> str:
        return "collect" if self.amount < 0 else "refund" if self.kind == "change" else "payout"


class _Corrections(Struct, frozen=True):
    revised: Revised
    changes: tuple[Debt, ...]
    cancelled: dict[str, Debt]
    """By the key of each payout, what is owed back if it was handed over."""
    lapsed: tuple[Debt, ...]
    """The grants that are no longer in force, at nothing."""


# By entry, because the reminders ask after every action.
_corrected: WeakKeyDictionary[History[Game], dict[int, _Corrections]] = WeakKeyDictionary()
_granted: WeakKeyDictionary[History[Game], dict[int, tuple[Dated[Granted], list[Debt]]]] = WeakKeyDictionary()
# With what they were worked out from, because several views ask after the same action.
_latest: WeakKeyDictionary[History[Game], tuple[tuple[object, ...], list[Debt]]] = WeakKeyDictionary()


def debts(session: Session[Game]) -> list[Debt]:
    """Those not yet ticked off, in the order of their entries."""
    history, handed = session.history, session.records(HANDED_OUT_TOPIC)
    last = history.entries[-1] if history.entries else None
    sources = (last, history.now, handed, session.records(SETTLED_TOPIC), session.records(SHORT_TOPIC))
    known = _latest.get(history)
    if not known or not all(map(is_, known[0], sources)):
        owed = (*_payouts(session, handed, ticked=False), *_unticked(session, _dues(session, handed)))
        known = _latest[history] = sources, sorted(owed, key=attrgetter("entry"))
    return list(known[1])


def once_amended(session: Session[Game], acts: Sequence[Act]) -> list[Debt]:
    """What `left_by` will say of an amendment with these acts, before it is made."""
    history, handed = session.history, session.records(HANDED_OUT_TOPIC)
    revised, amendment = revised_entries(history), replace(history.entries[-1], kind=EntryKind.AMEND)
    payouts, grants, corrections = [], [], []
    for act in acts:
        first = history.entry(act.entry).acts[0]
        so_far = revised.get(act.entry) or Revised(first, (first,))
        corrections.append(_correct(act.entry, Revised(first, (act,), (*so_far.turns, (amendment, act)))))
        grants += _grants(act.entry, (fact for fact in act.facts if isinstance(fact, Granted)))
        payouts += [_payout(act.entry, fact) for fact in act.facts if isinstance(fact, PaidOut)]
    touched, dues = {act.entry for act in acts}, (*grants, *_corrected_dues(session, handed, corrections))
    owed = (*(debt for debt in payouts if debt.key not in handed), *_unticked(session, dues))
    return sorted((debt for debt in owed if debt.entry in touched), key=attrgetter("entry"))


def by_way(owed: Iterable[Debt]) -> tuple[Phrase, ...]:
    """The sum for each way that coins are to go."""
    sums: Counter[str] = Counter()
    for debt in owed:
        sums[debt.way] += abs(debt.amount)
    return tuple(phrase(f"coins-{way}", amount=amount) for way, amount in sums.items())


def settled(session: Session[Game]) -> list[Debt]:
    """Those ticked off, latest entry first."""
    handed, ticks = session.records(HANDED_OUT_TOPIC), session.records(SETTLED_TOPIC)
    done = list(_payouts(session, handed, ticked=True))
    for debt in _dues(session, handed):
        for earlier, amount in enumerate(ticks.get(debt.key, ())):
            done.append(_remainder(debt, amount) if earlier else replace(debt, amount=amount))
    return sorted(done, key=attrgetter("entry"))[::-1]


def handed_in_vain(session: Session[Game]) -> Iterator[Debt]:
    """Payouts that were ticked off and are no longer in force."""
    handed = session.records(HANDED_OUT_TOPIC)
    for corrections in _corrections(session.history):
        cancelled = corrections.cancelled.items()
        yield from (replace(debt, amount=-debt.amount) for key, debt in cancelled if key in handed and debt.amount)


def left_by(session: Session[Game], entry: Entry) -> list[Debt]:
    """What is owed for the entries that an undo, a redo or an amendment touched."""
    touched = {act.entry for act in subject_of(session.history, entry).acts}
    return [debt for debt in debts(session) if debt.entry in touched]


def totals(owed: Sequence[Debt]) -> list[Phrase]:
    """A line for each purse that has anything to hand out or to collect."""
    lines = []
    for purse in (BANK, STATE):
        if amounts := [debt.amount for debt in owed if debt.purse == purse]:
            out, back = sum(max(amount, 0) for amount in amounts), sum(max(-amount, 0) for amount in amounts)
            ways = "both" if out and back else "out" if out else "back"
            lines.append(phrase("payouts-total", purse=purse, ways=ways, out=out, back=back))
    return lines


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


def _unticked(session: Session[Game], dues: Iterable[Debt]) -> Iterator[Debt]:
    ticks = session.records(SETTLED_TOPIC)
    for debt in dues:
        if amount := debt.amount - sum(ticks.get(debt.key, ())):
            yield _remainder(debt, amount) if debt.key in ticks else debt


def _remainder(debt: Debt, amount: int) -> Debt:
    """What is left after a tick. For a grant or a tax there is some only if its entry has changed since."""
    if debt.kind != "grant":
        return replace(debt, amount=amount)
    is_tax = debt.payments[0].source == debt.account
    return replace(debt, amount=amount, kind="change" if is_tax else "cancelled-payout")


def _payouts(session: Session[Game], handed: Container[str], *, ticked: bool) -> Iterator[Debt]:
    for dated in facts_in_force(session.history, PaidOut):
        if (payout_key(dated.entry, dated.fact) in handed) == ticked:
            yield _payout(dated.entry, dated.fact)


def _payout(number: int, paid: PaidOut) -> Debt:
    return Debt(payout_key(number, paid), "payout", number, paid.target, paid.amount, (paid,))


def _dues(session: Session[Game], handed: Container[str]) -> Iterator[Debt]:
    """All but payouts, before any tick. Those that come to nothing are included, as a tick may stand against them."""
    yield from _grants_in_force(session.history)
    yield from _corrected_dues(session, handed, _corrections(session.history))


def _corrected_dues(session: Session[Game], handed: Container[str], entries: Iterable[_Corrections]) -> Iterator[Debt]:
    short = {debt.key: debt for debt in _shortfalls(session)}
    for corrections in entries:
        for change in corrections.changes:
            if unpaid := short.pop(change.key, None):
                yield replace(change, amount=change.amount + unpaid.amount) if change.amount else unpaid
            else:
                yield change
        for key, debt in corrections.cancelled.items():
            yield debt if key in handed else replace(debt, amount=0)
        yield from corrections.lapsed
    yield from short.values()


def _shortfalls(session: Session[Game]) -> Iterator[Debt]:
    """Each has the key of its sale's change, so that undoing the sale gives back only what was paid."""
    for key, short in session.records(SHORT_TOPIC).items():
        payments = tuple(on_the_spot(session.history.entry(int(key)).acts[0]))
        account = account_of(payments[0])
        yield Debt(f"{key}/change/{account}", "short", int(key), account, -short, payments)


def _grants_in_force(history: History[Game]) -> Iterator[Debt]:
    known = _granted.setdefault(history, {})
    for number, group in groupby(facts_in_force(history, Granted), attrgetter("entry")):
        first = next(group)
        if number not in known or known[number][0] is not first:
            known[number] = first, _grants(number, (dated.fact for dated in (first, *group)))
        yield from known[number][1]


def _grants(number: int, grants: Iterable[Granted]) -> list[Debt]:
    """One for each senator and purse. The amount is not in its key, so an amendment leaves only the difference."""
    found: dict[str, Debt] = {}
    for paid in grants:
        purse, amount = (paid.source, paid.amount) if paid.target == paid.senator else (paid.target, -paid.amount)
        key = f"{number}/grant/{purse}/{paid.senator}"
        debt = found.get(key) or Debt(key, "grant", number, paid.senator, 0, (), purse)
        found[key] = replace(debt, amount=debt.amount + amount, payments=(*debt.payments, paid))
    return list(found.values())


def _corrections(history: History[Game]) -> Iterator[_Corrections]:
    known = _corrected.setdefault(history, {})
    for number, revised in revised_entries(history).items():
        if number not in known or known[number].revised is not revised:
            known[number] = _correct(number, revised)
        yield known[number]


def _correct(number: int, revised: Revised) -> _Corrections:
    changes = tuple(_changes(number, revised))
    return _Corrections(revised, changes, _cancelled(number, revised), _lapsed(number, revised))


def _changes(number: int, revised: Revised) -> Iterator[Debt]:
    payments = [one for act in revised.versions for one in on_the_spot(act)]
    taken, due = taken_on_the_spot(revised.first), taken_on_the_spot(revised.in_force)
    for account in dict.fromkeys(map(account_of, payments)):
        own = tuple(payment for payment in payments if account_of(payment) == account)
        yield Debt(f"{number}/change/{account}", "change", number, account, taken[account] - due[account], own)


def _cancelled(number: int, revised: Revised) -> dict[str, Debt]:
    def by_key(*acts: Act | None) -> dict[str, PaidOut]:
        return {payout_key(number, one): one for act in acts if act for one in act.facts if isinstance(one, PaidOut)}

    in_force = by_key(revised.in_force)
    return {
        key: Debt(
            f"cancelled/{key}", "cancelled-payout", number, one.target, 0 if key in in_force else -one.amount, (one,)
        )
        for key, one in by_key(*revised.versions).items()
    }


def _lapsed(number: int, revised: Revised) -> tuple[Debt, ...]:
    def of(*acts: Act | None) -> list[Debt]:
        return _grants(number, (one for act in acts if act for one in act.facts if isinstance(one, Granted)))

    in_force = {debt.key for debt in of(revised.in_force)}
    return tuple(replace(debt, amount=0) for debt in of(*revised.versions) if debt.key not in in_force)
