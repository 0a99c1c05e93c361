"""What each senator starts with: the list for filling the purses, and his private sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence

from senate.handouts.handout import Handout, nothing, number_text
from senate.kernel.history import History
from senate.kernel.ledger import Payment, net
from senate.kernel.phrases import phrase
from senate.kernel.records import Order
from senate.printing.edition import Edition
from senate.reports.rome.journal import facts_in_force
from senate.rome.edits import SetBalance
from senate.rome.facts.money import Transferred
from senate.rome.rulebook import Batch
from senate.rome.state import STATE, Game
from senate_printables.blocks import Block, Column, Heading, Paragraph, Strong, Table, Tick
from senate_printables.documents import Letter, Letters, Part, Sheet


def starting_purses(history: History[Game]) -> Counter[str]:
    """The opening balances, as set by hand in the opening phase or, for a latecomer, before his first dealing.

    A grant is no part of them: it is on the pay-out list, and would be handed out twice.
    """
    opening = history.opening
    purses, dealt = Counter(opening.balances), set[str]()
    by_hand = {act.entry for act in history.now.acts() if _sets_balance(act.order)}
    for dated in facts_in_force(history, Payment):
        early = (dated.cycle, dated.phase) == (opening.cycle, opening.phase)
        for account, change in net([dated.fact]).items():
            if not (dated.entry in by_hand and isinstance(dated.fact, Transferred)):
                dealt.add(account)
            elif early or account not in dealt:
                purses[account] += change
    return purses


def purse_list(edition: Edition, senators: Sequence[str]) -> Handout:
    words, title = edition.words, edition.words("handout-purses")
    if not senators:
        return nothing(title, phrase("papers-no-senators"))
    purses, ordered = starting_purses(edition.session.history), edition.in_order("senator", senators)
    rows = tuple((Tick(), edition.name("senator", key), Strong(number_text(purses[key]))) for key in ordered)
    coins = sum(max(purses[key], 0) for key in senators)
    columns = (Column("", 0.5), edition.column("field-senator", 9), edition.column("papers-coins", 1.5, "right"))
    total = ("", Strong(words("papers-purses-total", count=len(rows))), Strong(str(coins)))
    content: list[Block] = [Table(columns, rows, total=total)]
    if any(purses[key] < 0 for key in senators):
        content.append(Paragraph(words("papers-purses-debts"), "note"))
    if (treasury := purses[STATE]) > 0:
        content.append(Paragraph(words("papers-purses-treasury", amount=treasury, total=coins + treasury)))
    masthead = edition.masthead(title, words("papers-purses-subtitle"), secret=True)
    return Handout(title, (Part(Sheet(masthead, tuple(content))),), secret=True)


def briefs(edition: Edition, senators: Sequence[str]) -> Handout:
    words, title = edition.words, edition.words("handout-briefs")
    if not senators:
        return nothing(title, phrase("papers-no-senators"))
    purses = starting_purses(edition.session.history)
    letters = tuple(
        Letter(edition.name("senator", key), tuple(_inside(edition, key, purses[key])))
        for key in edition.in_order("senator", senators)
    )
    footer = edition.masthead(title, "").footer
    document = Letters(letters, words("papers-brief-warning"), words("papers-brief-fold"), footer)
    return Handout(title, (Part(document),), remarks=(phrase("papers-briefs-one-side"),), secret=True)


def _inside(edition: Edition, senator: str, purse: int) -> Iterator[Block]:
    yield Heading(edition.words("papers-brief-debt" if purse < 0 else "papers-brief-purse", amount=abs(purse)))
    # One block a paragraph: the gap between blocks takes less room than a blank line.
    yield from (Paragraph(line) for line in edition.game.senators[senator].brief.splitlines() if line.strip())


def _sets_balance(order: Order | None) -> bool:
    return any(map(_sets_balance, order.items)) if isinstance(order, Batch) else isinstance(order, SetBalance)
