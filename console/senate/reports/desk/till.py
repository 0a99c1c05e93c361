"""The till's basket: checked as a whole, sold as one entry, or parked while the next player is served."""

import hashlib
import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from senate.kernel.phrases import BadInput, Phrase, Problem, Refusal, bad_input, phrase
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Decision
from senate.reports.rome.telling import arithmetic
from senate.rome.building import Build
from senate.rome.facts.money import Bought
from senate.rome.levy import Raise
from senate.rome.movement import Move
from senate.rome.references import name_of
from senate.rome.rulebook import RULEBOOK, Batch, Batchable
from senate.rome.state import Game
from senate.rome.supply import Supply
from senate.session import Receipt, Session

PARKED_TOPIC = "parked-baskets"
MOST_LINES = 100
MOST_PARKED = 50

Ware = Literal["level", "road", "fort", "legion", "supply", "voyage"]
Id = Annotated[str, Meta(max_length=200)]


class Line(Struct, frozen=True, omit_defaults=True):
    ware: Ware
    province: Id = ""
    units: tuple[Id, ...] = ()
    path: tuple[Id, ...] = ()
    """A voyage is the move itself, since a fare is paid by sailing."""


class Basket(Struct, frozen=True):
    payer: Id | None = None
    account: Id | None = None
    lines: Annotated[tuple[Line, ...], Meta(max_length=MOST_LINES)] = ()
    key: Annotated[str, Meta(pattern=r"^[0-9A-Za-z]{1,64}\Z")] = field(default_factory=lambda: secrets.token_hex(8))
    """Tells a second try at this sale from another sale of the same things."""

    def adding(self, other: "Basket") -> "Basket":
        """What is here already isn't added twice. An empty basket takes the other's payer."""
        lines = tuple(dict.fromkeys((*self.lines, *other.lines)))
        if len(lines) > MOST_LINES:
            raise bad_input("desk-till-too-many", limit=MOST_LINES)
        if other.payer and self.payer not in (None, other.payer) and not self.lines:
            return replace(other, lines=lines, key=self.key)
        return replace(self, payer=self.payer or other.payer, account=other.account or self.account, lines=lines)

    def is_another_sale(self, other: "Basket") -> bool:
        """Whether adding the other would charge it to somebody whom its price wasn't quoted for."""
        named = bool(self.lines and self.payer and other.payer)
        return named and (self.payer != other.payer or other.account not in (None, self.account))

    def without(self, position: int) -> "Basket":
        return replace(self, lines=self.lines[:position] + self.lines[position + 1 :])


class BillLine(Struct, frozen=True):
    what: Phrase
    amount: int | None = None
    arithmetic: tuple[Phrase, ...] = ()
    objections: tuple[Refusal, ...] = ()


class Bill(Struct, frozen=True):
    lines: tuple[BillLine, ...]
    total: int = 0
    saving: int = 0
    payout: int = 0
    complete: bool = False
    """Has a payer and something to pay for."""

    @property
    def objections(self) -> tuple[Refusal, ...]:
        return tuple(objection for line in self.lines for objection in line.objections)

    @property
    def overridable(self) -> bool:
        return not any(objection.firm for objection in self.objections)

    @property
    def grounds(self) -> tuple[str, ...]:
        """Each objection's line and code: what a clerk has seen, and so what his override may lift."""
        return tuple(f"{n}/{objection.code}" for n, line in enumerate(self.lines) for objection in line.objections)

    def change(self, tendered: int) -> Phrase:
        due = tendered - self.total
        return phrase("desk-till-change", amount=due) if due >= 0 else phrase("desk-till-short", amount=-due)


class Parked(Struct, frozen=True):
    basket: Basket
    operator: str
    time: float


def line_title(game: Game, line: Line) -> Phrase:
    province = name_of(game, "province", line.path[-1] if line.path else line.province)
    return phrase(f"desk-ware-{line.ware}", province=province, units=line.units)


def basket_title(game: Game, basket: Basket) -> Phrase:
    lines = tuple(line_title(game, line) for line in basket.lines)
    payer = name_of(game, "senator", basket.payer) if basket.payer else phrase("desk-till-nobody")
    return phrase("desk-till-basket", payer=payer, first=lines[:1], more=max(len(lines) - 1, 0))


def order_of(basket: Basket, override: str | None = None) -> Order:
    if basket.payer is None or not basket.lines:
        raise bad_input("desk-till-no-payer" if basket.lines else "desk-till-empty")
    items = tuple(_order(line, basket.payer, basket.account) for line in basket.lines)
    return Batch(items, override=override) if items[1:] else replace(items[0], override=override)


def bill_for(game: Game, basket: Basket) -> Bill:
    """Each line is judged after those before it, as the sale will be. Changes nothing."""
    if basket.payer is None:
        return Bill(tuple(BillLine(line_title(game, line)) for line in basket.lines))
    lines, decisions = [], []
    for line, judged in zip(basket.lines, _decisions(game, basket, basket.payer), strict=True):
        if isinstance(judged, BadInput):
            faults = tuple(Refusal("bad_order", why, firm=True) for why in judged.phrases)
            lines.append(BillLine(line_title(game, line), objections=faults))
        else:
            sums = tuple(arithmetic(game, bought) for bought in purchases(judged.facts))
            lines.append(BillLine(line_title(game, line), judged.cost, sums, judged.objections))
            decisions.append(judged)
    return Bill(
        tuple(lines),
        total=sum(decision.cost for decision in decisions),
        saving=sum(bought.saving for decision in decisions for bought in purchases(decision.facts)),
        payout=sum(decision.payout for decision in decisions),
        complete=bool(lines),
    )


def purchases(facts: tuple[Fact, ...]) -> list[Bought]:
    return [fact for fact in facts if isinstance(fact, Bought)]


def sell(
    session: Session[Game],
    basket: Basket,
    operator: str,
    quoted: int,
    override: str | None = None,
    grounds: Collection[str] = (),
) -> Receipt:
    """Charges once however often it is tried, and raises `Declined` if the total is no longer the quoted one.

    An override lifts only the `grounds` that the clerk saw, not what another clerk's sale has added since.
    """
    if override and not set(bill_for(session.state, basket).grounds) <= set(grounds):
        override = None
    retry_key = f"till/{hashlib.sha256(msgspec.json.encode(basket)).hexdigest()[:32]}"
    receipt = session.commit(order_of(basket, override or None), operator, retry_key=retry_key, expected_cost=quoted)
    if receipt.entry:
        # A phone that never heard its basket was parked may go on to sell it. The sale stands even if this fails.
        with suppress(Problem):
            unpark(session, basket.key)
    return receipt


def confirmation(session: Session[Game], receipt: Receipt) -> list[Phrase]:
    """What to tell the clerk of a sale that went through, now or at an earlier try."""
    assert receipt.entry
    number, decision = receipt.entry.number, receipt.decision
    told = [phrase("desk-till-sold", amount=decision.cost, entry=str(number))]
    if decision.payout:
        told.append(phrase("desk-till-payout", amount=decision.payout))
    if receipt.repeated:
        told.append(phrase("desk-till-repeated"))
        if number not in session.history.standing():
            told.append(phrase("desk-till-undone"))
    return told


def parked(session: Session[Game]) -> list[Parked]:
    """The longest waiting first."""
    return sorted(session.records(PARKED_TOPIC, Parked).values(), key=lambda waiting: waiting.time)


def park(session: Session[Game], basket: Basket, operator: str) -> None:
    def place() -> dict[str, Parked]:
        if not basket.lines:
            raise bad_input("desk-till-empty")
        if len(session.records(PARKED_TOPIC, Parked).keys() - {basket.key}) >= MOST_PARKED:
            raise bad_input("desk-till-too-many-parked", limit=MOST_PARKED)
        return {basket.key: Parked(basket, operator, time.time())}

    session.revise(PARKED_TOPIC, place)


def unpark(session: Session[Game], key: str) -> None:
    if key in session.records(PARKED_TOPIC, Parked):
        session.store(PARKED_TOPIC, {key: None})


def _decisions(game: Game, basket: Basket, payer: str) -> Iterator[Decision | BadInput]:
    for line in basket.lines:
        try:
            decision = RULEBOOK.decide(game, _order(line, payer, basket.account))
        except BadInput as fault:
            yield fault
        else:
            yield decision
            game = RULEBOOK.fold(game, decision.facts if decision.overridable else ())


def _order(line: Line, payer: str, account: str | None) -> Batchable:
    if line.ware == "legion":
        return Raise(line.province, payer, account)
    if line.ware == "supply":
        return Supply(line.units, payer, account)
    if line.ware == "voyage":
        return Move(line.units, line.path, payer, account)
    return Build(line.ware, line.province, payer, account)
