"""Receipts for entries of the log, and blank numbered order slips."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from senate.handouts.handout import Handout, time_text
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.ledger import Payment, cost, payout
from senate.kernel.topics import Topic
from senate.reports.rome.hall_telling import grant_terms, receipt_of_grants
from senate.reports.rome.telling import arithmetic, purpose
from senate.rome.facts.money import Bought, Granted, PaidOut
from senate.rome.references import unit_title
from senate_printables.blocks import Blanks, Block, Choices, Column, Paragraph, Strong, Table
from senate_printables.documents import Part, Sheet, Slips

SLIPS = Topic("print-slips", int)
SLIPS_A_PAGE = 4
_MOST_TURNS = 4
_ORDERS = ("level", "road", "fort", "legion", "supply", "move", "plunder", "transfer")


class Turn(Struct, frozen=True):
    """An entry that changed another's receipt."""

    what: str
    """The end of its wording's key."""
    entry: int
    target: int | None
    time: float


class Receipt(Struct, frozen=True):
    entry: int
    cycle: int
    time: float
    operator: str
    payments: tuple[Payment, ...]
    """As the entry stands. There are none if it is struck or undone."""
    replaced: tuple[Payment, ...]
    """The latest payments that it had before these."""
    amended: bool
    turns: tuple[Turn, ...]
    owed: tuple[tuple[str, int], ...]
    """Accounts, and what those turns have left to give them, or below zero to take."""


def order_slips(edition: PublicSnapshot, pages: int = 1) -> Handout:
    """Numbered on from the last slip printed, so that no two in a game share a number."""
    words, last = edition.words, edition.past.last_printed(SLIPS) or 0
    wares = bool(edition.public.wares_on_sale)
    orders = (*_ORDERS, "ware") if wares else _ORDERS
    form = (
        Blanks((words("field-senator"), words("field-cycle"))),
        Choices(tuple(words(f"handout-slip-{order}") for order in orders), 3 if wares else 2),
        Blanks((words("handout-slip-where"),)),
        Blanks((words("handout-slip-units-or-ware" if wares else "handout-slip-units"),)),
        Blanks((words("field-for"), words("field-amount"))),
        Blanks((words("handout-slip-signature"), words("handout-slip-entry"))),
    )
    numbers = range(last + 1, last + pages * SLIPS_A_PAGE + 1)
    titles = (words("handout-slip-title", number=str(number)) for number in numbers)
    slips = tuple(Sheet(edition.masthead(title, words("handout-slip-subtitle")), form) for title in titles)
    return Handout(words("handout-slips"), (Part(Slips(slips)),), {SLIPS: {"": numbers[-1]}})


def receipt_slip(edition: PublicSnapshot, receipt: Receipt) -> Sheet:
    words, payments = edition.words, receipt.payments
    content: list[Block] = [*_turns(edition, receipt), *_lines(edition, payments or receipt.replaced)]
    sums = (("handout-receipt-taken", cost(payments)), ("handout-receipt-given", payout(payments)))
    content += (Paragraph(words(key, amount=amount), "display") for key, amount in sums if amount)
    if not payments:
        content.append(Paragraph(words("handout-receipt-void"), "display"))
    elif receipt.amended:
        earlier = (("taken", cost(receipt.replaced)), ("given", payout(receipt.replaced)))
        content += (Paragraph(words(f"handout-receipt-was-{way}", amount=was), "note") for way, was in earlier if was)
    for account, amount in receipt.owed:
        key = "handout-receipt-to-give" if amount > 0 else "handout-receipt-to-take"
        content.append(Paragraph(words(key, amount=abs(amount), account=edition.name("account", account))))
    standing = "-void" if not payments else "-amended" if receipt.amended else ""
    when = words("handout-receipt-when", cycle=receipt.cycle, time=time_text(words, receipt.time))
    title = words(f"handout-receipt-title{standing}", entry=str(receipt.entry))
    return Sheet(edition.masthead(title, " · ".join(filter(None, (when, receipt.operator)))), tuple(content))


def _turns(edition: PublicSnapshot, receipt: Receipt) -> Iterator[Block]:
    words = edition.words
    for turn in receipt.turns[-_MOST_TURNS:]:
        key, time = f"handout-receipt-{turn.what}", time_text(words, turn.time)
        yield Paragraph(words(key, entry=str(turn.entry), target=str(turn.target), time=time))


def _lines(edition: PublicSnapshot, payments: Sequence[Payment]) -> Iterator[Block]:
    words, game = edition.words, edition.public
    for (key, account), some in groupby(payments, _party):
        group = list(some)
        if grants := [each for each in group if isinstance(each, Granted)]:
            alike = groupby(grants, grant_terms)
            yield from (Paragraph(words.say(receipt_of_grants(game, list(run)))) for _, run in alike)
            continue
        if key:
            yield Paragraph(words(key, account=edition.name("account", account)))
        rows = tuple((_purpose(edition, each), str(each.amount)) for each in group)
        total = (Strong(words("handout-total")), Strong(str(sum(each.amount for each in group))))
        yield Table((Column("", 5), Column("", 1, "right")), rows, total=total if len(rows) > 1 else None)
        if key:
            yield Paragraph("\n".join(dict.fromkeys(words.say(arithmetic(game, each)) for each in group)), "note")


def _purpose(edition: PublicSnapshot, payment: Payment) -> str:
    if isinstance(payment, Bought) and payment.unit:
        payment = replace(payment, unit=edition.words.say(unit_title(edition.public, payment.unit)))
    return edition.words.say(purpose(edition.public, payment))


def _party(payment: Payment) -> tuple[str, str]:
    """The key that introduces a run of payments, and the account concerned."""
    if isinstance(payment, Granted):
        return "", "grants"
    if isinstance(payment, Bought):
        return "handout-receipt-charged", payment.source
    return ("handout-receipt-paid-to", payment.target) if isinstance(payment, PaidOut) else ("", "")
