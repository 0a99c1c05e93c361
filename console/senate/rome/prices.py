"""Who pays how much, and the orders that move coins or change prices."""

from collections.abc import Iterable, Iterator

from msgspec import field

from senate.kernel.ledger import BANK, Payment, posted
from senate.kernel.phrases import Phrase, Refusal, bad_input, phrase
from senate.kernel.records import Count, Fact, Order, Positive, ShortText
from senate.kernel.rulebook import Outcome
from senate.rome.facts.money import Bought, PriceSet, Transferred
from senate.rome.objections import by_our_ruling
from senate.rome.orders import Group, Post, rule
from senate.rome.references import AccountId, name_of
from senate.rome.settings import Item
from senate.rome.state import AEDILE, STATE, Game


class SetPrice(Order, frozen=True, tag="price"):
    item: Item
    amount: Count


class Transfer(Order, frozen=True, tag="transfer"):
    source: AccountId = field(name="from")
    target: AccountId = field(name="to")
    amount: Positive
    reason: ShortText | None = None


@rule(Group.ECONOMY, batches=True)
def set_price(game: Game, order: SetPrice) -> Iterator[Outcome]:
    yield PriceSet(order.item, order.amount, game.prices[order.item])


@rule(Group.ECONOMY, batches=True, post=Post.TILL)
def transfer(game: Game, order: Transfer) -> Iterator[Outcome]:
    if order.source == order.target:
        raise bad_input("rome-input-same-account")
    yield Transferred(order.source, order.target, order.amount, order.reason)


def has_discount(game: Game, item: Item) -> bool:
    return item is not Item.BOUNTY and (item is not Item.SEA or game.rulings.aedile_sea_discount)


def aedile_price(game: Game, item: Item, quantity: int = 1) -> int:
    listed = game.prices[item] * quantity
    return discounted(listed) if has_discount(game, item) else listed


def discounted(listed: int) -> int:
    """The list price ÷ 1.5, rounded up."""
    return -(-listed * 2 // 3)


def gets_discount(game: Game, by: str | None, account: str) -> bool:
    """An aedile's discount covers his own and the state's expenses, but not another player's."""
    return game.holds_office(by, AEDILE) and account in (STATE, by)


def usual_account(game: Game, by: str | None) -> str:
    """An aedile buys for the state, and anyone else for himself."""
    return STATE if by is None or game.holds_office(by, AEDILE) else by


def buyers(game: Game) -> list[str]:
    """In whose names purchases are listed: the aediles', or with no aedile the first senator's."""
    return game.holders(AEDILE) or list(game.senators)[:1]


def charge(
    game: Game,
    item: Item,
    by: str | None,
    account: str | None = None,
    *,
    quantity: int = 1,
    province: str | None = None,
    unit: str | None = None,
) -> Bought:
    account = account or usual_account(game, by)
    aedile = game.holds_office(by, AEDILE)
    cheaper = gets_discount(game, by, account) and has_discount(game, item)
    amount = aedile_price(game, item, quantity) if cheaper else game.prices[item] * quantity
    return Bought(account, BANK, amount, item, game.prices[item], quantity, cheaper, by, aedile, province, unit)


def gifts_to_enemies(game: Game, facts: Iterable[Fact]) -> Iterator[Phrase]:
    """Anyone may pay for a legion, but the clerk should know when the treasury pays for one at war with Rome."""
    paid_for = (fact.unit for fact in facts if isinstance(fact, Bought) and fact.source == STATE)
    if rebels := [key for key in paid_for if key in game.units and game.is_rebel(game.units[key].faction)]:
        yield phrase("rome-remark-pays-enemy", units=tuple(dict.fromkeys(rebels)))


def overdrafts(game: Game, facts: Iterable[Fact]) -> Iterator[Refusal]:
    """Where funds are enforced, no payment may take an account below zero."""
    if not game.rulings.enforce_funds:
        return
    balances = game.balances
    shortfalls: dict[str, int] = {}
    for fact in facts:
        if isinstance(fact, Payment) and fact.amount:
            balances = posted(balances, fact)
            if fact.source != BANK and balances[fact.source] < 0:
                shortfalls[fact.source] = max(shortfalls.get(fact.source, 0), -balances[fact.source])
    for account, short in shortfalls.items():
        yield by_our_ruling("no_funds", account=name_of(game, "account", account), short=short)
