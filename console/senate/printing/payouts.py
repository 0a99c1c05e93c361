"""The pay-out list, to tick off at the cash box. Players stand beside it, so it gives no private reason."""

from collections.abc import Iterator, Sequence

from senate.handouts.handout import Handout, nothing
from senate.kernel.ledger import BANK
from senate.kernel.phrases import phrase
from senate.printing.edition import Edition
from senate.reports.rome.debts import Debt, debts, totals
from senate.reports.rome.questions import under_its_law
from senate.rome.state import STATE
from senate.views.discretion import Discretion
from senate_printables.blocks import Block, Cell, Column, Heading, Strong, Table, Tick
from senate_printables.documents import Part, Sheet


def payout_list(edition: Edition) -> Handout:
    words, title = edition.words, edition.words("handout-payouts")
    owed = debts(edition.session)
    if not owed:
        return nothing(title, phrase("papers-payouts-none"))
    subtitle = words("handout-carry-subtitle", when=edition.when, entry=str(len(edition.session.history.entries)))
    sheet = Sheet(edition.masthead(title, subtitle, secret=True), tuple(payout_tables(edition, owed)))
    return Handout(title, (Part(sheet),), remarks=(phrase("papers-payouts-tick"),), secret=True)


def payout_tables(edition: Edition, owed: Sequence[Debt]) -> Iterator[Block]:
    """The cash box's and the treasury's, each under its totals."""
    for purse in (BANK, STATE):
        if some := [debt for debt in owed if debt.purse == purse]:
            yield from (Heading(edition.words.say(line)) for line in totals(some))
            yield _table(edition, some)


def _table(edition: Edition, owed: Sequence[Debt]) -> Table:
    """A row for each account, so that nobody queues twice."""
    by_account: dict[str, list[Debt]] = {}
    for debt in owed:
        by_account.setdefault(debt.account, []).append(debt)
    ways = {sign: key for sign, key in ((1, "papers-hand-out"), (-1, "papers-collect")) if _sum(owed, sign)}

    def sums(some: Sequence[Debt]) -> list[Cell]:
        return [Strong(str(_sum(some, sign) or "")) for sign in ways]

    rows = tuple(
        (Tick(), edition.name("account", key), _purposes(edition, by_account[key]), *sums(by_account[key]))
        for key in edition.in_order("account", by_account)
    )
    amounts = (edition.column(key, 1.2, "right") for key in ways.values())
    columns = (Column("", 0.5), edition.column("field-account", 5), edition.column("papers-what-for", 4), *amounts)
    return Table(columns, rows, total=("", Strong(edition.words("handout-total")), "", *sums(owed)))


def _sum(owed: Sequence[Debt], sign: int) -> int:
    return sum(max(sign * debt.amount, 0) for debt in owed)


def _purposes(edition: Edition, owed: Sequence[Debt]) -> str:
    history, purpose = edition.session.history, Discretion().purpose
    said = [edition.words.say(under_its_law(history, debt.entry, purpose(edition.game, debt))) for debt in owed]
    if len(owed) == 1:
        return said[0]
    return "\n".join(f"{what}: {abs(debt.amount)}" for what, debt in zip(said, owed, strict=True))
