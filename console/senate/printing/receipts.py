"""Follows an entry's payments through undos and amendments, so that two receipts of one number can be told apart."""

from collections.abc import Iterable

from senate.handouts.handout import Handout, nothing, single
from senate.handouts.receipts import Receipt, Turn, receipt_slip
from senate.kernel.ledger import Payment
from senate.kernel.log import Act, Entry, EntryKind
from senate.kernel.phrases import phrase
from senate.language import Words
from senate.printing.edition import Edition
from senate.reports.rome.debts import Debt, debts
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.revisions import Revised, revised_entries, subject_of
from senate.rome.state import Game
from senate.session import Session
from senate.views.discretion import Discretion
from senate_printables.documents import Slips


def receipt(session: Session[Game], entry_number: int, words: Words) -> Handout:
    return receipts(Edition.of(session, words), entry_number)


def receipts(edition: Edition, entry_number: int | None = None) -> Handout:
    """For one entry, void if it was taken back; or else for each of the reported cycle's that moved coins."""
    history, title = edition.session.history, edition.words("handout-receipts")
    cycles = {dated.entry: dated.cycle for dated in facts_in_force(history, Payment)}
    discretion = Discretion()
    if entry_number is None:
        wanted = [number for number, cycle in cycles.items() if cycle == edition.reported_cycle]
        why_none = phrase("handout-receipts-none", cycle=edition.reported_cycle)
    else:
        wanted = [subject_of(history, history.entry(entry_number)).acts[0].entry]
        why_none = phrase("handout-receipt-none", entry=str(entry_number))
        # A receipt asked for by its number goes to those concerned, so it shows their dealings with each other.
        discretion = Discretion(accounts=frozenset(edition.game.senators))
    revised, public = revised_entries(history), edition.for_players
    owed = debts(edition.session) if revised.keys() & wanted else []
    dated = ((number, cycles.get(number) or history.state_at(number).cycle) for number in wanted)
    found = (_receipt(history.entry(number), cycle, revised.get(number), owed, discretion) for number, cycle in dated)
    slips = tuple(receipt_slip(public, each) for each in found if each.payments or each.replaced)
    return single(title, Slips(slips)) if slips else nothing(title, why_none)


def _receipt(
    entry: Entry, cycle: int, revised: Revised | None, owed: Iterable[Debt], discretion: Discretion
) -> Receipt:
    """An amendment of another entry counts only if it changed these payments."""
    versions, standing = {entry.number: _payments_of(entry.acts[0], discretion)}, [entry.number]
    turns: list[Turn] = []
    for by, act in revised.turns if revised else ():
        if by.kind is EntryKind.AMEND:
            if by.target != entry.number and _payments_of(act, discretion) == versions[standing[-1]]:
                continue
            versions[by.number] = _payments_of(act, discretion)
            standing.append(by.number)
            what = "struck" if act.order is None else "amended"
        elif by.target in versions:
            standing = standing[:-1] if by.kind is EntryKind.UNDO else [*standing, by.target]
            step = "undone" if by.kind is EntryKind.UNDO else "redone"
            what = step if by.target == entry.number else f"amendment-{step}"
        else:
            continue
        turns.append(Turn(what, by.number, by.target, by.time))
    earlier = (versions[number] for number in reversed(standing[:-1] or [entry.number]))
    return Receipt(
        entry.number,
        cycle,
        entry.time,
        entry.operator,
        payments=versions[standing[-1]] if standing else (),
        replaced=next(filter(None, earlier), ()),
        amended=len(standing) > 1,
        turns=tuple(turns),
        owed=tuple((debt.account, debt.amount) for debt in owed if turns and debt.entry == entry.number),
    )


def _payments_of(act: Act, discretion: Discretion) -> tuple[Payment, ...]:
    """A private order has none: the receipt for a balance set by hand would give the balance away."""
    return tuple(fact for fact in discretion.as_seen(act).facts if isinstance(fact, Payment))
