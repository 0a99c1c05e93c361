"""The latest sales as the log has them, so that a clerk can see what went through."""

from itertools import islice, takewhile
from typing import Literal

from msgspec import Struct

from senate.desk.bill import purchases
from senate.kernel import ledger
from senate.kernel.history import History
from senate.kernel.log import EntryKind
from senate.kernel.phrases import Phrase, phrase
from senate.reports.rome.telling import purpose
from senate.rome.references import name_of
from senate.rome.state import Game

MOST_LISTED = 6
ENTRIES_SEARCHED = 200

Since = Literal["amended", "cancelled"] | None


class PastSale(Struct, frozen=True):
    entry: int
    operator: str
    what: Phrase
    amount: int
    since: Since


def recent_sales(history: History[Game], post: str = "") -> list[PastSale]:
    """The latest first, each as it now stands. A post is told only of its own."""
    entries, game = history.entries[-ENTRIES_SEARCHED:], history.state
    lately = takewhile(lambda act: act.entry >= entries[0].number, history.now.backwards())
    in_force = {act.entry: purchases(act.facts) for act in lately}
    listed = (entry for entry in reversed(entries) if entry.kind is EntryKind.ORDER and post in ("", entry.post))
    orders = ((entry, purchases(entry.acts[0].facts)) for entry in listed)
    sales = []
    for entry, as_sold in islice(((entry, bought) for entry, bought in orders if bought), MOST_LISTED):
        standing = in_force.get(entry.number)
        bought = standing or as_sold
        payer = name_of(game, "account", bought[0].by or bought[0].source)
        what = phrase("desk-till-basket", payer=payer, first=purpose(game, bought[0]), more=len(bought) - 1)
        since: Since = "cancelled" if not standing else "amended" if standing != as_sold else None
        sales.append(PastSale(entry.number, entry.operator, what, ledger.cost(bought), since))
    return sales
