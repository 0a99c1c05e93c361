"""Payments and prices."""

from typing import Literal

from msgspec.structs import replace

from senate.kernel.audience import Secret
from senate.kernel.ledger import Payment
from senate.kernel.names import Name
from senate.kernel.records import Publicity
from senate.rome.facts.base import NewsFact, RomeFact, without
from senate.rome.references import WareId
from senate.rome.settings import Item
from senate.rome.state import Allowance, Game, Ware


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


class WareBought(Bought, frozen=True, tag="rome.ware_bought"):
    """A `Bought`, so that every receipt and account lists it. Each piece is rounded by itself."""

    item: Literal["ware"]  # type: ignore[assignment]
    ware: str = ""


class Granted(Payment, frozen=True, tag="rome.granted"):
    """To a senator or, as a tax or a fine, from him."""

    publicity = Publicity.OPEN

    senator: str
    stipend: Secret[str | None] = None
    reason: Secret[str | None] = None


class PaidOut(Payment, frozen=True, tag="rome.paid_out"):
    """Coins that the organisers owe a player or the state."""

    publicity = Publicity.OPEN

    reason: Literal["bounty", "plunder", "income", "governor"]
    province: str | None = None
    basis: int = 0
    """What the plundered structures cost, or how many levels earned the income."""


class Transferred(Payment, frozen=True, tag="rome.transferred"):
    publicity = Publicity.OPEN

    reason: Secret[str | None] = None
    mends: bool = False
    """A motion set a balance. The order that closes the motion doesn't show it, as `set_balance` itself would."""


class PriceSet(NewsFact, frozen=True, tag="rome.price_set"):
    on_the_map = False

    item: Item
    amount: int
    before: int

    def applied_to(self, game: Game) -> Game:
        return replace(game, prices={**game.prices, self.item: self.amount})


class WareSet(NewsFact, frozen=True, tag="rome.ware_set"):
    on_the_map = False

    ware: WareId
    name: Name
    price: int
    discount: bool

    def applied_to(self, game: Game) -> Game:
        return replace(game, wares={**game.wares, self.ware: Ware(self.name, self.price, self.discount)})


class WareUnlisted(NewsFact, frozen=True, tag="rome.ware_unlisted"):
    on_the_map = False

    ware: WareId

    def applied_to(self, game: Game) -> Game:
        return replace(game, wares={**game.wares, self.ware: replace(game.wares[self.ware], listed=False)})


class StipendSet(RomeFact, frozen=True, tag="rome.stipend_set"):
    stipend: str
    allowance: Allowance

    def applied_to(self, game: Game) -> Game:
        return replace(game, stipends={**game.stipends, self.stipend: self.allowance})


class StipendEnded(RomeFact, frozen=True, tag="rome.stipend_ended"):
    stipend: str

    def applied_to(self, game: Game) -> Game:
        return replace(game, stipends=without(game.stipends, self.stipend))
