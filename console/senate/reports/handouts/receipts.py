"""Receipts for entries of the log, and blank numbered order slips."""

from collections.abc import Sequence
from itertools import groupby

from senate.kernel.ledger import Payment, cost, payout
from senate.kernel.log import EntryKind
from senate.kernel.phrases import phrase
from senate.language import Words
from senate.reports.handouts.handout import Edition, Handout, nothing, single, time_text
from senate.reports.rome.journal import Dated, facts_in_force
from senate.reports.rome.telling import arithmetic, purpose
from senate.rome.facts.money import Bought, PaidOut
from senate.rome.state import Game
from senate.session import Session
from senate_printables.blocks import Blanks, Block, Choices, Column, Paragraph, Strong, Table
from senate_printables.documents import Part, Sheet, Slips

SLIPS = "print-slips"
SLIPS_A_PAGE = 4
_ORDERS = ("level", "road", "fort", "legion", "supply", "move", "plunder", "transfer")


def receipt(session: Session[Game], entry_number: int, words: Words) -> Handout:
    return receipts(Edition.of(session, words), entry_number)


def receipts(edition: Edition, entry_number: int | None = None) -> Handout:
    """For one entry as it now stands, or else for every entry of the reported cycle in which coins moved."""
    history, title = edition.session.history, edition.words("handout-receipts")
    payments = facts_in_force(history, Payment)
    if entry_number is None:
        payments = [dated for dated in payments if dated.cycle == edition.reported_cycle]
        why_none = phrase("handout-receipts-none", cycle=edition.reported_cycle)
    else:
        entry = history.entry(entry_number)
        wanted = entry.target if entry.kind is EntryKind.AMEND else entry.number
        payments = [dated for dated in payments if dated.entry == wanted]
        why_none = phrase("handout-receipt-none", entry=str(entry_number))
    slips = tuple(_receipt(edition, list(group)) for _, group in groupby(payments, lambda dated: dated.entry))
    return single(title, Slips(slips)) if slips else nothing(title, why_none)


def order_slips(edition: Edition, pages: int = 1) -> Handout:
    """Numbered on from the last slip printed, so that no two in a game share a number."""
    words, last = edition.words, edition.session.records(SLIPS, int).get("", 0)
    form = (
        Blanks((words("field-senator"), words("field-cycle"))),
        Choices(tuple(words(f"handout-slip-{order}") for order in _ORDERS), 2),
        Blanks((words("handout-slip-where"),)),
        Blanks((words("handout-slip-units"),)),
        Blanks((words("field-for"), words("field-amount"))),
        Blanks((words("handout-slip-signature"), words("handout-slip-entry"))),
    )
    numbers = range(last + 1, last + pages * SLIPS_A_PAGE + 1)
    titles = (words("handout-slip-title", number=str(number)) for number in numbers)
    slips = tuple(Sheet(edition.masthead(title, words("handout-slip-subtitle")), form) for title in titles)
    return Handout(words("handout-slips"), (Part(Slips(slips)),), {SLIPS: {"": numbers[-1]}})


def _receipt(edition: Edition, lines: Sequence[Dated[Payment]]) -> Sheet:
    words, game, payments = edition.words, edition.game, [line.fact for line in lines]
    entry = edition.session.history.entry(lines[0].entry)
    content: list[Block] = []
    for (key, account), some in groupby(payments, _party):
        group = list(some)
        if key:
            content.append(Paragraph(words(key, account=edition.name("account", account))))
        rows = tuple((words.say(purpose(game, each)), str(each.amount)) for each in group)
        total = (Strong(words("handout-total")), Strong(str(sum(each.amount for each in group))))
        content.append(Table((Column("", 5), Column("", 1, "right")), rows, total=total if len(rows) > 1 else None))
        if key:
            reasons = dict.fromkeys(words.say(arithmetic(game, each)) for each in group)
            content.append(Paragraph("\n".join(reasons), "note"))
    sums = (("handout-receipt-taken", cost(payments)), ("handout-receipt-given", payout(payments)))
    content += (Paragraph(words(key, amount=amount), "display") for key, amount in sums if amount)
    when = words("handout-receipt-when", cycle=lines[0].cycle, time=time_text(words, entry.time))
    subtitle = " · ".join(filter(None, (when, entry.operator)))
    return Sheet(edition.masthead(words("handout-receipt-title", entry=str(entry.number)), subtitle), tuple(content))


def _party(payment: Payment) -> tuple[str, str]:
    """The key that introduces a run of payments, and the account concerned."""
    if isinstance(payment, Bought):
        return "handout-receipt-charged", payment.source
    return ("handout-receipt-paid-to", payment.target) if isinstance(payment, PaidOut) else ("", "")
