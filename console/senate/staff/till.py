"""Selling a basket: at the quoted price, to the account shown, once. The window and the phones both come here."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.basket import (
    Basket,
    new_basket,
    order_of,
    require_on_sale,
)
from senate.desk.bill import PRICE_MOVED, Bill, Caution, bill_for, purchases, quoted
from senate.kernel import ledger
from senate.kernel.log import Entry
from senate.kernel.phrases import Phrase, Problem, bad_input, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.rome.posts import NOT_YOUR_POST
from senate.rome.references import name_of
from senate.rome.rulebook import Batch
from senate.rome.state import Game
from senate.session import Declined, Receipt, Session
from senate.staff.cash_box import note_shortfall
from senate.staff.shelf import fate_of, unpark

TOO_FEW = "short/"
_UNDONE = phrase("desk-till-undone")


class Checkout(Struct, frozen=True):
    """One press of the button that sells, with all that the clerk had before him."""

    basket: Basket
    operator: str
    total: int
    accepted: tuple[str, ...] = ()
    """The cautions that he was asked about."""
    tendered: int | None = None
    override: str | None = None
    grounds: tuple[str, ...] = ()
    post: str = ""


class Result(Struct, frozen=True):
    outcome: Literal["sold", "moved", "refused", "withdrawn", "gone", "referred"]
    """Only `sold` charges. `moved` asks for a second press, and `gone` is a basket that is in other hands."""
    basket: Basket
    """What the till holds afterwards."""
    told: tuple[Phrase, ...]
    tone: Literal["good", "warn", "bad"] = "warn"
    entry: Entry | None = None
    asked: tuple[str, ...] = ()
    """The cautions that a second press accepts."""


class _Unconfirmed(Exception):
    pass


def check_out(session: Session[Game], checkout: Checkout) -> Result:
    """Raises `BadInput` for a basket, or an amount of coins, that makes no sense."""
    basket = checkout.basket

    def confirm(decision: Decision) -> None:
        bill = bill_for(session.state, basket)
        if not bill.could_be_paid_with(checkout.tendered):
            raise bad_input("desk-till-not-coins")
        unasked = {caution.code for caution in _cautions(bill, checkout.tendered)} - set(checkout.accepted)
        if unasked or not set(bill.grounds) <= set(checkout.grounds) or fate_of(session, basket) != "open":
            raise _Unconfirmed

    try:
        receipt = sell(
            session,
            basket,
            checkout.operator,
            checkout.total,
            checkout.override,
            checkout.grounds,
            confirm,
            post=checkout.post,
        )
    except (Declined, _Unconfirmed):
        return overtaken(session, basket) or _asked_again(session.state, checkout)
    if receipt.entry is None:
        not_his = (refusal.why for refusal in receipt.decision.refusals if refusal.code == NOT_YOUR_POST)
        return overtaken(session, basket) or Result("refused", basket, (phrase("desk-till-refused"), *not_his), "bad")
    if receipt.repeated and not _is_the_sale(receipt.entry, checkout):
        return _sold_elsewhere(session, receipt.entry)
    told, cost = confirmation(session, receipt), receipt.decision.cost
    if (tendered := checkout.tendered) is not None:
        change, owes = Bill((), cost).change(tendered), tendered < cost and _UNDONE not in told
        told.append(_list_the_rest(session, receipt.entry, tendered, change) if owes else change)
    amiss = (tendered is not None and tendered < cost) or _UNDONE in told
    return Result("sold", new_basket(), tuple(told), "warn" if amiss else "good", receipt.entry)


def overtaken(session: Session[Game], basket: Basket) -> Result | None:
    """What to tell a till whose copy of a basket has been sold, parked, resumed or withdrawn."""
    if entry := session.committed(basket.retry_key):
        return _sold_elsewhere(session, entry)
    fate = fate_of(session, basket)
    if fate == "withdrawn":
        return Result("withdrawn", replace(basket, version=basket.version + 1), (phrase("desk-till-withdrawn"),))
    return None if fate == "open" else Result("gone", new_basket(), (phrase(f"desk-till-gone-{fate}"),))


def sell(
    session: Session[Game],
    basket: Basket,
    operator: str,
    quoted: int,
    override: str | None = None,
    grounds: Collection[str] = (),
    guard: Callable[[Decision], None] | None = None,
    *,
    post: str = "",
) -> Receipt:
    """Charges once however often it is tried, and raises `Declined` if the total is no longer the quoted one.

    An override needs a reason, and lifts only the `grounds` that the clerk saw, not what has been added since.
    """
    reason = (override or "").strip()
    if reason and not post and not set(bill_for(session.state, basket).grounds) <= set(grounds):
        reason = ""
    if not session.committed(basket.retry_key):
        require_on_sale(session.state, *basket.lines)
    order = order_of(basket, reason or None)
    receipt = session.commit(order, operator, retry_key=basket.retry_key, expected_cost=quoted, guard=guard, post=post)
    if receipt.entry:
        # It may have been sold straight from the shelf. The sale stands even if this fails.
        with suppress(Problem):
            unpark(session, basket.key)
    return receipt


def confirmation(session: Session[Game], receipt: Receipt) -> list[Phrase]:
    """What to tell the clerk of a sale that went through, now or at an earlier try."""
    assert receipt.entry
    number, decision = receipt.entry.number, receipt.decision
    told = [phrase("desk-till-sold", amount=decision.cost, entry=str(number))]
    for account in dict.fromkeys(bought.source for bought in purchases(decision.facts)):
        key = "desk-till-charged-overdrawn" if session.state.balances.get(account, 0) < 0 else "desk-till-charged"
        told.append(phrase(key, account=name_of(session.state, "account", account)))
    if decision.payout:
        told.append(phrase("desk-till-payout", amount=decision.payout))
    if receipt.repeated:
        told.append(phrase("desk-till-repeated"))
        if not session.history.is_in_force(number):
            told.append(_UNDONE)
    return told


def _list_the_rest(session: Session[Game], sale: Entry, tendered: int, short: Phrase) -> Phrase:
    """The sale stands even if this fails."""
    try:
        note_shortfall(session, sale, tendered)
    except Problem:
        return phrase("till-short-unlisted", short=short)
    return phrase("till-short-listed", short=short)


def _cautions(bill: Bill, tendered: int | None) -> tuple[Caution, ...]:
    if tendered is None or tendered >= bill.total:
        return bill.cautions
    short = phrase("desk-till-too-few", tendered=tendered, amount=bill.total)
    return *bill.cautions, Caution(f"{TOO_FEW}{tendered}/{bill.total}", short)


def _asked_again(game: Game, checkout: Checkout) -> Result:
    """The question itself tells the new prices, so they become the quotes."""
    bill, basket = bill_for(game, checkout.basket), quoted(game, checkout.basket, afresh=True)
    before = checkout.total if bill.quoted == bill.total else bill.quoted
    cautions = _cautions(bill, checkout.tendered)
    if before == bill.total:
        told = *(caution.why for caution in cautions), phrase("desk-till-confirm")
    else:
        others = (caution.why for caution in cautions if caution.code != PRICE_MOVED)
        told = *others, phrase("desk-till-ask-again", amount=bill.total, before=before)
    asked = tuple(caution.code for caution in _cautions(bill_for(game, basket), checkout.tendered))
    return Result("moved", basket, told, asked=asked)


def _sold_elsewhere(session: Session[Game], entry: Entry) -> Result:
    operator, cost = entry.operator or phrase("operator-nobody"), ledger.cost(entry.acts[0].facts)
    told = phrase("desk-till-gone-sold", amount=cost, entry=str(entry.number), operator=operator)
    undone = () if session.history.is_in_force(entry.number) else (_UNDONE,)
    return Result("gone", new_basket(), (told, *undone), entry=entry)


def _is_the_sale(entry: Entry, checkout: Checkout) -> bool:
    """Rather than the sale of another copy of the basket, which may have held other things."""

    def wares(order: Order | None) -> list[Order]:
        items = order.items if isinstance(order, Batch) else (order,)
        return [replace(item, account=None, override=None) for item in items if item]

    act, basket = entry.acts[0], checkout.basket
    accounts = {basket.account} if basket.account else {quote.charged for quote in basket.quotes}
    as_shown = not accounts or all(bought.source in accounts for bought in purchases(act.facts))
    return not basket.version or (as_shown and wares(act.order) == wares(order_of(basket)))
