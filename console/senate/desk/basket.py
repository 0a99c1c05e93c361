"""A basket at the till: what is in it, who pays, and what each line was quoted at."""

import hashlib
import secrets
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from senate.kernel.phrases import BadInput, Phrase, bad_input, phrase
from senate.kernel.records import Order
from senate.rome.building import Build
from senate.rome.levy import Raise
from senate.rome.movement import Move
from senate.rome.references import name_of
from senate.rome.rulebook import Batch, Batchable
from senate.rome.state import Game, Phase
from senate.rome.supply import Supply
from senate.rome.wares import MOST_AT_ONCE, Buy

MOST_LINES = 100

Ware = Literal["level", "road", "fort", "legion", "supply", "voyage", "ware"]
Id = Annotated[str, Meta(max_length=200)]
Key = Annotated[str, Meta(pattern=r"^[0-9A-Za-z]{1,64}\Z")]
Pieces = Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)]
Version = Annotated[int, Meta(ge=0, le=10**9)]


class Line(Struct, frozen=True, omit_defaults=True):
    ware: Ware
    province: Id = ""
    units: tuple[Id, ...] = ()
    path: tuple[Id, ...] = ()
    """A voyage is the move itself, since a fare is paid by sailing."""
    own: Id = ""
    """Which of the organisers' own wares."""
    count: Pieces = 1


class Quote(Struct, frozen=True, array_like=True):
    """What a player was told of one line, and when."""

    line: Line
    amount: int
    charged: Id
    cycle: int
    phase: Phase


class Basket(Struct, frozen=True):
    payer: Id | None = None
    account: Id | None = None
    lines: Annotated[tuple[Line, ...], Meta(max_length=MOST_LINES)] = ()
    key: Key = field(default_factory=lambda: secrets.token_hex(8))
    """Tells a second try at this sale from another sale of the same things."""
    version: Version = 0
    """Goes up when it is resumed or withdrawn, which voids every earlier copy. At 0, no till has had it in hand."""
    quotes: Annotated[tuple[Quote, ...], Meta(max_length=MOST_LINES)] = ()

    def adding(self, other: "Basket") -> "Basket":
        """What is here already isn't added twice, but a ware's count grows. An empty basket takes the other's payer."""
        lines = _merged((*self.lines, *other.lines))
        if len(lines) > MOST_LINES:
            raise bad_input("desk-till-too-many", limit=MOST_LINES)
        if other.payer and self.payer not in (None, other.payer) and not self.lines:
            basket = self.paid_by(other.payer, other.account)
        else:
            basket = self.paid_by(self.payer or other.payer, other.account or self.account)
        brought = other.paid_by(basket.payer, basket.account).quotes
        quotes = (*basket.quotes, *(quote for quote in brought if quote.line not in self.lines))
        return replace(basket, lines=lines, quotes=_recounted(quotes, lines))

    def is_another_sale(self, other: "Basket") -> bool:
        """Whether adding the other would charge it to somebody whom its price wasn't quoted for."""
        named = bool(self.lines and self.payer and other.payer)
        return named and (self.payer != other.payer or other.account not in (None, self.account))

    def paid_by(self, payer: str | None, account: str | None) -> "Basket":
        """Another payer or account has other prices, so the quotes lapse."""
        same = (payer, account) == (self.payer, self.account)
        return self if same else replace(self, payer=payer, account=account, quotes=())

    def as_quoted_in(self, earlier: "Basket") -> "Basket":
        """With the earlier basket's quotes, for the lines that both hold."""
        quotes = {quote.line: quote for quote in (*self.quotes, *earlier.paid_by(self.payer, self.account).quotes)}
        return replace(self, quotes=tuple(quotes[line] for line in self.lines if line in quotes))

    def without(self, position: int) -> "Basket":
        lines = self.lines[:position] + self.lines[position + 1 :]
        return replace(self, lines=lines, quotes=tuple(quote for quote in self.quotes if quote.line in lines))

    @property
    def retry_key(self) -> str:
        """A till's basket is sold once, whatever a copy of it holds. Any other is known by its contents too."""
        if self.version:
            return f"basket/{self.key}"
        contents = {"payer": self.payer, "account": self.account, "lines": self.lines, "key": self.key}
        return f"till/{hashlib.sha256(msgspec.json.encode(contents)).hexdigest()[:32]}"


def _one(line: Line) -> Line:
    return replace(line, count=1)


def _merged(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    counts: dict[Line, int] = {}
    for line in lines:
        counts[_one(line)] = line.count + (counts.get(_one(line), 0) if line.own else 0)
    if max(counts.values(), default=0) > MOST_AT_ONCE:
        raise bad_input("till-ware-count", limit=MOST_AT_ONCE)
    return tuple(replace(line, count=count) for line, count in counts.items())


def _recounted(quotes: tuple[Quote, ...], lines: tuple[Line, ...]) -> tuple[Quote, ...]:
    """A piece stays quoted at the price first told, so that adding another hides no change of price."""
    first = {_one(quote.line): quote for quote in reversed(quotes)}
    told = ((line, quote) for line in lines if (quote := first.get(_one(line))))
    return tuple(
        replace(quote, line=line, amount=quote.amount // quote.line.count * line.count) for line, quote in told
    )


def ware_line(ware: str, count: int = 1, province: str | None = None) -> Line:
    return Line("ware", province or "", own=ware, count=count)


def not_on_sale(game: Game, ware: str) -> Phrase | None:
    if ware in game.wares_on_sale:
        return None
    return phrase("till-ware-unlisted" if ware in game.wares else "till-ware-unknown", ware=name_of(game, "ware", ware))


def require_on_sale(game: Game, *lines: Line) -> None:
    for line in lines:
        if line.ware == "ware" and (why := not_on_sale(game, line.own)):
            raise BadInput(why)


def new_basket() -> Basket:
    """An empty one, for a till to hold."""
    return Basket(version=1)


def line_title(game: Game, line: Line) -> Phrase:
    province = name_of(game, "province", line.path[-1] if line.path else line.province)
    if line.ware == "ware":
        ware = name_of(game, "ware", line.own)
        return phrase("rome-purpose-ware", ware=ware, count=line.count, province=province, placed=bool(line.province))
    return phrase(f"desk-ware-{line.ware}", province=province, units=line.units)


def basket_title(game: Game, basket: Basket) -> Phrase:
    lines = tuple(line_title(game, line) for line in basket.lines)
    payer = name_of(game, "account", basket.payer) if basket.payer else phrase("desk-till-nobody")
    return phrase("desk-till-basket", payer=payer, first=lines[:1], more=max(len(lines) - 1, 0))


def order_of(basket: Basket, override: str | None = None) -> Order:
    if basket.payer is None or not basket.lines:
        raise bad_input("desk-till-no-payer" if basket.lines else "desk-till-empty")
    items = tuple(line_order(line, basket.payer, basket.account) for line in basket.lines)
    return Batch(items, override=override) if items[1:] else replace(items[0], override=override)


def line_order(line: Line, payer: str, account: str | None) -> Batchable:
    if line.ware == "legion":
        return Raise(line.province, payer, account)
    if line.ware == "supply":
        return Supply(line.units, payer, account)
    if line.ware == "voyage":
        return Move(line.units, line.path, payer, account)
    if line.ware == "ware":
        return Buy(line.own, payer, account, line.province or None, line.count)
    return Build(line.ware, line.province, payer, account)
