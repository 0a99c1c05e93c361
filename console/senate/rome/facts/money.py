"""Payments and prices."""

from typing import Literal

from msgspec.structs import replace

from senate.kernel.audience import Secret
from senate.kernel.ledger import Payment
from senate.kernel.records import Publicity
from senate.rome.facts.base import NewsFact
from senate.rome.settings import Item
from senate.rome.state import Game


class Bought(Payment, frozen=True, tag="rome.bought"):
    """One line of a receipt, with all that its arithmetic needs."""

    publicity = Publicity.OPEN

    item: Item
    price: int
    """The list price of the day."""
    quantity: int = 1
    discounted: bool = False
    by: str | None = None
    """Who handed the coins over."""
    by_aedile: bool = False
    province: str | None = None
    unit: str | None = None

    @property
    def saving(self) -> int:
        return self.price * self.quantity - self.amount


class PaidOut(Payment, frozen=True, tag="rome.paid_out"):
    """Coins that the organisers owe a player or the state."""

    publicity = Publicity.OPEN

    reason: Literal["bounty", "plunder", "income"]
    province: str | None = None
    basis: int = 0
    """What the plundered structures cost, or how many levels earned the income."""


class Transferred(Payment, frozen=True, tag="rome.transferred"):
    publicity = Publicity.OPEN

    reason: Secret[str | None] = None


class PriceSet(NewsFact, frozen=True, tag="rome.price_set"):
    on_the_map = False

    item: Item
    amount: int
    before: int

    def applied_to(self, game: Game) -> Game:
        return replace(game, prices={**game.prices, self.item: self.amount})
