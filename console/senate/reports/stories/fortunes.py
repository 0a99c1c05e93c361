"""Who grew rich, and who built."""

from collections import Counter

from msgspec import Struct, field

from senate.kernel.history import History
from senate.reports.rome.coins import real_payments
from senate.rome.facts.money import Bought, WareBought
from senate.rome.settings import Item
from senate.rome.state import Game

STRUCTURES = (Item.LEVEL, Item.ROAD, Item.FORT)


class Fortune(Struct):
    purse: int
    gain: int = 0
    """In play. A balance set by hand counts towards what he began with."""
    built: Counter[Item] = field(default_factory=Counter)
    """Whatever he handed over the coins for, on any account."""
    wares: int = 0
    spent: int = 0
    """On those structures and wares."""
    own: int = 0
    """The part of it that left his own purse."""


def fortunes(history: History[Game]) -> dict[str, Fortune]:
    game = history.state
    found = {key: Fortune(game.balances.get(key, 0)) for key in game.senators}
    for payment in (payment for act in history.now.backwards() for payment in real_payments(act)):
        for account, change in ((payment.source, -payment.amount), (payment.target, payment.amount)):
            if account in found:
                found[account].gain += change
        if isinstance(payment, Bought) and (buyer := found.get(payment.by or payment.source)):
            if isinstance(payment, WareBought):
                buyer.wares += payment.quantity
            elif payment.item in STRUCTURES:
                buyer.built[payment.item] += 1
            else:
                continue
            buyer.spent += payment.amount
            buyer.own += payment.amount if payment.by in (None, payment.source) else 0
    return found
