"""Who paid for an entry, and how much."""

from senate.kernel.ledger import Payment
from senate.kernel.log import Act
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.reports.rome.coins import real_payments
from senate.rome.facts.money import Bought
from senate.rome.references import name_of
from senate.rome.state import Game

MOST_NAMED = 2


def payer_of(game: Game, payment: Payment) -> Name | Phrase:
    """The account charged, with whoever handed the coins over if that was someone else."""
    account = name_of(game, "account", payment.source)
    if isinstance(payment, Bought) and payment.by not in (None, payment.source):
        return phrase("payer-through", account=account, by=name_of(game, "senator", payment.by or ""))
    return account


def paid_in(game: Game, act: Act | None) -> tuple[Phrase, int] | None:
    """Everyone who paid, and the sum of all their payments. For the organisers: it tells of a bribe too."""
    payments = real_payments(act)
    if not payments:
        return None
    payers = tuple(payer_of(game, one) for one in {one.source: one for one in payments}.values())
    told = phrase("payers-named", payers=payers) if len(payers) <= MOST_NAMED else phrase("payers", count=len(payers))
    return told, sum(one.amount for one in payments)
