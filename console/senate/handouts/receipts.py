"""Receipts for entries of the log, and blank numbered order slips."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from senate.handouts.handout import Edition, Handout, nothing, single, time_text
from senate.handouts.receipt_trail import Trail, order_behind, trails
from senate.kernel.ledger import Payment, cost, payout
from senate.kernel.phrases import phrase
from senate.kernel.topics import Topic
from senate.language import Words
from senate.reports.rome.debts import Debt, debts
from senate.reports.rome.journal import facts_in_force
from senate.reports.rome.telling import arithmetic, purpose
from senate.rome.facts.money import Bought, PaidOut, Transferred
from senate.rome.state import Game
from senate.session import Session
from senate_printables.blocks import Blanks, Block, Choices, Column, Paragraph, Strong, Table
from senate_printables.documents import Part, Sheet, Slips

SLIPS = Topic("print-slips", int)
SLIPS_A_PAGE = 4
_MOST_TURNS = 4
_ORDERS = ("level", "road", "fort", "legion", "supply", "move", "plunder", "transfer")


def receipt(session: Session[Game], entry_number: int, words: Words) -> Handout:
    return receipts(Edition.of(session, words), entry_number)


def receipts(edition: Edition, entry_number: int | None = None) -> Handout:
    """For one entry, void if it was taken back; or else for each of the reported cycle's that moved coins."""
    history, title = edition.session.history, edition.words("handout-receipts")
    cycles = {dated.entry: dated.cycle for dated in facts_in_force(history, Payment)}
    if entry_number is None:
        wanted = [number for number, cycle in cycles.items() if cycle == edition.reported_cycle]
        why_none = phrase("handout-receipts-none", cycle=edition.reported_cycle)
    else:
        wanted = [order_behind(history, entry_number)]
        why_none = phrase("handout-receipt-none", entry=str(entry_number))
    found = trails(history, wanted)
    owed = debts(edition.session) if any(trail.turns for trail in found.values()) else []
    slips = tuple(
        _receipt(edition, trail, cycles.get(number) or history.state_at(number).cycle, owed)
        for number, trail in found.items()
        if trail.payments or trail.replaced
    )
    return single(title, Slips(slips)) if slips else nothing(title, why_none)


def order_slips(edition: Edition, pages: int = 1) -> Handout:
    """Numbered on from the last slip printed, so that no two in a game share a number."""
    words, last = edition.words, edition.session.records(SLIPS).get("", 0)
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


def _receipt(edition: Edition, trail: Trail, cycle: int, owed: Sequence[Debt]) -> Sheet:
    words, entry, payments = edition.words, trail.entry, trail.payments
    content: list[Block] = [*_turns(edition, trail), *_lines(edition, payments or trail.replaced)]
    sums = (("handout-receipt-taken", cost(payments)), ("handout-receipt-given", payout(payments)))
    content += (Paragraph(words(key, amount=amount), "display") for key, amount in sums if amount)
    if not payments:
        content.append(Paragraph(words("handout-receipt-void"), "display"))
    elif trail.amended:
        earlier = (("taken", cost(trail.replaced)), ("given", payout(trail.replaced)))
        content += (Paragraph(words(f"handout-receipt-was-{way}", amount=was), "note") for way, was in earlier if was)
    for debt in (debt for debt in owed if debt.entry == entry.number and trail.turns):
        key = "handout-receipt-to-give" if debt.amount > 0 else "handout-receipt-to-take"
        content.append(Paragraph(words(key, amount=abs(debt.amount), account=edition.name("account", debt.account))))
    standing = "-void" if not payments else "-amended" if trail.amended else ""
    when = words("handout-receipt-when", cycle=cycle, time=time_text(words, entry.time))
    title = words(f"handout-receipt-title{standing}", entry=str(entry.number))
    return Sheet(edition.masthead(title, " · ".join(filter(None, (when, entry.operator)))), tuple(content))


def _turns(edition: Edition, trail: Trail) -> Iterator[Block]:
    words = edition.words
    for turn in trail.turns[-_MOST_TURNS:]:
        by, time = turn.entry, time_text(words, turn.entry.time)
        yield Paragraph(words(f"handout-receipt-{turn.what}", entry=str(by.number), target=str(by.target), time=time))


def _lines(edition: Edition, payments: Sequence[Payment]) -> Iterator[Block]:
    words, game = edition.words, edition.public
    # A transfer's reason is the organisers' own note.
    unexplained = (replace(each, reason=None) if isinstance(each, Transferred) else each for each in payments)
    for (key, account), some in groupby(unexplained, _party):
        group = list(some)
        if key:
            yield Paragraph(words(key, account=edition.name("account", account)))
        rows = tuple((words.say(purpose(game, each)), str(each.amount)) for each in group)
        total = (Strong(words("handout-total")), Strong(str(sum(each.amount for each in group))))
        yield Table((Column("", 5), Column("", 1, "right")), rows, total=total if len(rows) > 1 else None)
        if key:
            yield Paragraph("\n".join(dict.fromkeys(words.say(arithmetic(game, each)) for each in group)), "note")


def _party(payment: Payment) -> tuple[str, str]:
    """The key that introduces a run of payments, and the account concerned."""
    if isinstance(payment, Bought):
        return "handout-receipt-charged", payment.source
    return ("handout-receipt-paid-to", payment.target) if isinstance(payment, PaidOut) else ("", "")
