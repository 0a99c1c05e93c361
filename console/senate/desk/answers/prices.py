"""What a thing costs, and what an aedile can do about it."""

from msgspec.structs import replace

from senate.desk.answers.answer import (
    AEDILE_RULE,
    Answer,
    Section,
    both_prices,
    no_legions,
    no_right_to_raise,
    own_legions,
    priced,
    refusals,
    sale_of,
    sums,
)
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.own_wares import cost_of_ware, ware_for_another, ware_prices
from senate.desk.answers.supply import supply_bill, supply_rules
from senate.desk.basket import Line, Ware
from senate.desk.questions import DEARER, Question, item_name
from senate.desk.wares import ON_LAND
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.reports.rome.telling import arithmetic
from senate.rome.capture import pays_bounty
from senate.rome.levy import levy_item
from senate.rome.prices import aedile_price, charge
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import AEDILE, Game
from senate.rome.supply import near_provinces

_WARES: dict[Item, Ware] = {**ON_LAND, Item.LEGION_LOWEST: "legion"}
_SUPPLIES = (Item.SUPPLY, Item.SUPPLY_FAR)


def cost(books: PublicBooks, question: Question) -> Answer:
    game, item, province = books.game, question.item, question.province
    if question.ware:
        return cost_of_ware(game, question, question.ware)
    if question.also:
        return _together(books, question)
    if item is None and not question.units:
        prices = tuple(both_prices(game, item) for item in Item)
        wares = tuple(map(ware_prices, game.wares_on_sale.values()))
        own = (Section(phrase("till-wares-heading"), wares),) if wares else ()
        rules = (phrase("desk-rule-prices"), AEDILE_RULE)
        return Answer(phrase("desk-price-list"), arithmetic=prices, sections=own, rules=rules)
    if item is None or (item in _SUPPLIES and question.units):
        legions = own_legions(game, question)
        elsewhere = province and any(game.units[key].province != province for key in legions)
        if legions and (elsewhere or question.about):
            return _supposed_supply(game, question, legions)
        return supply_bill(game, question, legions) if legions else no_legions(question)
    if item is Item.BOUNTY:
        return _bounty(game, province)
    if province and item is Item.LEVEL and (question.level is not None or question.counts):
        return _levels(game, question, province)
    if province and item in _WARES:
        return _on_land(game, question, item, province)
    if province and item in _SUPPLIES:
        near = province in near_provinces(game, game.rome)
        return _anywhere(game, question, Item.SUPPLY if near or question.about == "linked" else Item.SUPPLY_FAR)
    return _anywhere(game, question, item)


def aedile(books: PublicBooks, question: Question) -> Answer:
    game, item = books.game, question.item
    if question.ware:
        return ware_for_another(game, question.ware)
    aediles = tuple(name_of(game, "senator", key) for key in game.holders(AEDILE))
    who = phrase("desk-aediles", names=aediles, count=len(aediles))
    rules = (AEDILE_RULE, by_ruling("desk-rule-account"))
    if item is None or item is Item.BOUNTY:
        return Answer(
            phrase("desk-aedile-for-another"), verdict=True, arithmetic=(_contrast(game, Item.ROAD), who), rules=rules
        )
    headline = phrase("desk-aedile-for-another-item", amount=game.prices[item], aedile=aedile_price(game, item))
    contrasts = [_contrast(game, each) for each in (item, DEARER.get(item)) if each]
    return Answer(headline, game.prices[item], True, (*contrasts, who), rules=rules)


def _together(books: PublicBooks, question: Question) -> Answer:
    game, wanted = books.game, ((question.item, question.province), *question.also)
    parts = [cost(books, replace(question, item=item, province=where, also=())) for item, where in wanted]
    figures = [part.figure for part in parts if isinstance(part.figure, int)]
    lines = tuple(line for part in parts if part.sale for line in part.sale.lines)
    return Answer(
        phrase("desk-together", sum=" + ".join(map(str, figures)), total=sum(figures)),
        sum(figures),
        arithmetic=tuple(line for part in parts for line in part.arithmetic),
        obstacles=refusals(game, question, lines) if lines else (),
        rules=parts[0].rules,
        sale=sale_of(question, lines) if all(part.sale for part in parts) else None,
    )


def _supposed_supply(game: Game, question: Question, legions: tuple[str, ...]) -> Answer:
    """Where they are supposed to stand, and not where they do. There is nothing to sell."""
    province = question.province
    linked = (
        question.about == "linked" or (not question.about and province in near_provinces(game, game.units[key].faction))
        for key in legions
    )
    items = [Item.SUPPLY if near else Item.SUPPLY_FAR for near in linked]
    figure, price = priced(game, question, [charge(game, item, question.senator, question.account) for item in items])
    headline = phrase("desk-supposing", province=game.province_name(province), price=price) if province else price
    working = tuple(both_prices(game, item) for item in dict.fromkeys(items))
    return Answer(headline, figure, arithmetic=working, rules=_rules(game, Item.SUPPLY))


def _levels(game: Game, question: Question, province: str) -> Answer:
    """A province takes one a cycle, so only the first can be sold."""
    name, now = game.province_name(province), game.provinces[province].level
    count = question.counts[0] if question.level is None else question.level - now
    one = _on_land(game, replace(question, counts=()), Item.LEVEL, province)
    if count < 1:
        return Answer(phrase("desk-level-reached", province=name, level=now), 0, rules=one.rules)
    figure, price = priced(game, question, [charge(game, Item.LEVEL, question.senator, question.account)], count)
    cap = game.rulings.max_level
    capped = (by_ruling("handout-rule-max-level", level=cap),) if cap is not None and now + count > cap else ()
    return replace(
        one,
        headline=phrase("desk-levels", province=name, now=now, level=now + count, cycles=count, price=price),
        figure=figure,
        arithmetic=(*one.arithmetic, phrase("desk-plain", text=f"{figure // count} × {count} = {figure}")),
        obstacles=(*one.obstacles, *capped),
        sale=one.sale if count == 1 else None,
    )


def _contrast(game: Game, item: Item) -> Phrase:
    what = phrase(f"item-{item}")
    return phrase("desk-aedile-contrast", what=what, amount=game.prices[item], aedile=aedile_price(game, item))


def _on_land(game: Game, question: Question, item: Item, province: str) -> Answer:
    lines = (Line(_WARES[item], province),)
    charged = levy_item(game, province) if _WARES[item] == "legion" else item
    bought = charge(game, charged, question.senator, question.account, province=province, unit="")
    figure, headline = priced(game, question, [bought])
    if _WARES[item] != "legion":
        working = sums(game, question, [bought])
    elif question.senator:
        working = (phrase("desk-sum", what=item_name(charged), amount=figure, why=arithmetic(game, bought)),)
    else:
        working = (both_prices(game, charged),)
    if question.counts:
        headline = phrase("desk-one-a-turn", price=headline)
    return Answer(
        headline,
        figure,
        arithmetic=working,
        obstacles=refusals(game, question, lines),
        rules=_rules(game, item),
        sale=sale_of(question, lines),
    )


def _anywhere(game: Game, question: Question, item: Item) -> Answer:
    bought, times = charge(game, item, question.senator, question.account), next(iter(question.counts), 1)
    figure, headline = priced(game, question, [bought], times)
    working = [both_prices(game, item)]
    # The payer's arithmetic for far supply names the province, and here there may be none.
    if question.senator and item is not Item.SUPPLY_FAR:
        working = [phrase("desk-sum", what=item_name(item), amount=bought.amount, why=arithmetic(game, bought))]
    if times > 1:
        working.append(phrase("desk-plain", text=f"{figure // times} × {times} = {figure}"))
    if item in DEARER and not question.province:
        working.append(both_prices(game, DEARER[item]))
    barred = no_right_to_raise(game, question, item)
    return Answer(headline, figure, arithmetic=tuple(working), obstacles=barred, rules=_rules(game, item))


def _rules(game: Game, item: Item) -> tuple[Phrase, ...]:
    if item in _SUPPLIES:
        return (*supply_rules(game), AEDILE_RULE)
    if item in (Item.LEGION, Item.LEGION_LOWEST):
        return phrase("desk-rule-levy"), by_ruling("desk-rule-lowest", level=game.rulings.lowest_level), AEDILE_RULE
    return phrase("desk-rule-fare" if item is Item.SEA else "desk-rule-build"), AEDILE_RULE


def _bounty(game: Game, province: str | None) -> Answer:
    rules = (phrase("desk-rule-bounty"), by_ruling("desk-rule-bounty-once", once=game.rulings.bounty_once))
    if province and not pays_bounty(game, province):
        return Answer(phrase("desk-no-bounty", province=game.province_name(province)), 0, rules=rules)
    amount = game.prices[Item.BOUNTY]
    return Answer(
        phrase("desk-bounty", amount=amount), amount, arithmetic=(both_prices(game, Item.BOUNTY),), rules=rules
    )
