"""Building, raising and plunder, and what the structures are good for."""

from typing import cast

from msgspec.structs import replace

from senate.desk.answers.answer import (
    AEDILE_RULE,
    Answer,
    both_prices,
    listed,
    names,
    no_right_to_raise,
    priced,
    refusals,
    sale_of,
)
from senate.desk.answers.books import PublicBooks
from senate.desk.basket import Line
from senate.desk.questions import Question, item_name
from senate.desk.wares import ON_LAND
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.rome import building, levy, plunder
from senate.rome.cycle import only_in
from senate.rome.facts.land import Structure
from senate.rome.movement import STEPS, STEPS_ON_ROADS
from senate.rome.prices import charge
from senate.rome.references import name_of
from senate.rome.rulebook import RULEBOOK
from senate.rome.settings import Item
from senate.rome.state import Game, Phase

_BUILDING_RULES = (phrase("desk-rule-build"), by_ruling("desk-rule-build-where"))


def buildable(books: PublicBooks, question: Question) -> Answer:
    game, province = books.game, question.province
    not_now = tuple(refusal.why for refusal in only_in(game, Phase.ECONOMY))
    if province is None:
        held = (key for key, land in game.provinces.items() if land.owner == game.rome)
        still_open = {key: whats for key in held if (whats := building.buildable(game, key))}
        if question.item in (Item.ROAD, Item.FORT, Item.LEVEL):
            still_open = {key: whats for key, whats in still_open.items() if question.item.value in whats}
        lines = listed(
            phrase("desk-pair", name=game.province_name(key), text=tuple(item_name(Item(what)) for what in whats))
            for key, whats in still_open.items()
        )
        headline = phrase("desk-open-provinces", count=len(still_open))
        return Answer(headline, len(still_open), arithmetic=lines, obstacles=not_now, rules=_BUILDING_RULES)
    if question.item in (Item.ROAD, Item.FORT, Item.LEVEL, Item.LEGION):
        return _permitted(game, question, question.item, province)
    whats, name = building.buildable(game, province), game.province_name(province)
    against = {
        (refusal.code, what if refusal.code == "already_has" else ""): refusal.why
        for what in building.STRUCTURES
        for refusal in building.obstacles(game, province, what)
    }
    working = [describe(game, province), *(both_prices(game, Item(what)) for what in whats)]
    if not any(levy.obstacles(game, province)):
        working.append(phrase("desk-levy-open", price=game.prices[levy.levy_item(game, province)], quota=game.quota))
    choice = tuple(item_name(Item(what)) for what in whats)
    return Answer(
        phrase("desk-can-build", province=name, items=choice) if whats else phrase("desk-cannot-build", province=name),
        verdict=bool(whats),
        arithmetic=tuple(working),
        obstacles=not_now if whats else tuple(against.values()),
        rules=_BUILDING_RULES,
        sale=sale_of(question, (Line(whats[0], province),)) if len(whats) == 1 else None,
    )


def _permitted(game: Game, question: Question, item: Item, province: str) -> Answer:
    """The phase and the quota pass, so they qualify a yes rather than make it a no."""
    ware, name = ON_LAND[item], game.province_name(province)
    lines, levied = (Line(ware, province),), item is Item.LEGION
    lasting = levy.obstacles(game, province) if levied else building.obstacles(game, province, cast(Structure, ware))
    barred = [refusal.why for refusal in lasting if refusal.code != "no_quota"]
    barred += no_right_to_raise(game, question, item)
    charged = levy.levy_item(game, province) if levied else item
    _, price = priced(game, question, [charge(game, charged, question.senator)])
    obstacles = refusals(game, question, lines)
    allowed = phrase("desk-permitted", what=item_name(item), province=name, later=bool(obstacles), price=price)
    return Answer(
        phrase("desk-yes-or-no", verdict=False, facts=barred[0]) if barred else allowed,
        verdict=not barred,
        arithmetic=(describe(game, province),),
        obstacles=obstacles,
        rules=(phrase("desk-rule-levy"),) if levied else _BUILDING_RULES,
        sale=None if barred else sale_of(question, lines),
    )


def holding(books: PublicBooks, question: Question) -> Answer:
    game, province = books.game, question.province
    if province is None:
        held = [key for key, land in game.provinces.items() if land.owner == game.rome]
        lines = listed(describe(game, key) for key in held)
        return Answer(phrase("desk-held", count=len(held)), len(held), arithmetic=lines, rules=_BUILDING_RULES)
    units = tuple(game.garrisons.get(province, ()))
    lines = (phrase("desk-garrison", count=len(units), units=units), *_goods(game, province))
    return Answer(describe(game, province), arithmetic=lines, rules=_BUILDING_RULES)


def _goods(game: Game, province: str) -> list[Phrase]:
    land = game.provinces[province]
    return [phrase("desk-goods", goods=land.goods, producing=land.producing)] if land.goods else []


def describe(game: Game, province: str) -> Phrase:
    land = game.provinces[province]
    owner = name_of(game, "faction", land.owner) if land.owner else phrase("desk-no-owner")
    name = game.province_name(province)
    return phrase("desk-province", province=name, owner=owner, level=land.level, road=land.road, fort=land.fort)


def cheapest_levy(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    rules = (phrase("desk-rule-levy"), by_ruling("desk-rule-lowest", level=game.rulings.lowest_level), AEDILE_RULE)
    places: dict[Item, list[str]] = {}
    for key, land in sorted(game.provinces.items(), key=lambda pair: -pair[1].level):
        if land.home and not any(levy.obstacles(game, key)):
            places.setdefault(levy.levy_item(game, key), []).append(key)
    if not places:
        return Answer(phrase("desk-nowhere-to-raise"), verdict=False, rules=rules)
    items = sorted(places, key=game.prices.__getitem__)
    figure, price = priced(game, question, [charge(game, items[0], question.senator)])
    lines = (Line("legion", places[items[0]][0]),)
    return Answer(
        phrase("desk-cheapest-levy", provinces=names(game, places[items[0]]), price=price),
        figure,
        arithmetic=tuple(both_prices(game, item, names(game, places[item])) for item in items),
        obstacles=refusals(game, question, lines),
        rules=rules,
        sale=sale_of(question, lines),
    )


def quota(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    raised = [key for key, land in game.provinces.items() if land.raised]
    used = phrase("desk-quota-used", count=len(raised), provinces=names(game, raised))
    rules = phrase("desk-rule-levy"), by_ruling("desk-rule-quota")
    return Answer(phrase("desk-quota", quota=game.quota), game.quota, arithmetic=(used,), rules=rules)


def income(books: PublicBooks, question: Question) -> Answer:
    game, rate = books.game, books.game.rulings.income_per_level
    working = [both_prices(game, Item.LEVEL), _plunder_value(game, Item.LEVEL), phrase("desk-level-pays-for-legion")]
    rules = phrase("desk-rule-income"), by_ruling("desk-rule-income-ours", rate=rate)
    if question.province:
        working[:0] = [describe(game, question.province), *_goods(game, question.province)]
    if rate and (question.province or question.about == "state"):
        lands = [game.provinces[question.province]] if question.province else game.provinces.values()
        levels = sum(land.level for land in lands if land.producing and (question.province or land.owner == game.rome))
        earned = by_ruling("desk-income-of", levels=levels, rate=rate, total=levels * rate)
        return Answer(earned, levels * rate, arithmetic=tuple(working), rules=rules)
    headline = by_ruling("desk-income", rate=rate) if rate else phrase("desk-no-income")
    return Answer(headline, rate, arithmetic=tuple(working), rules=rules)


def fort(books: PublicBooks, question: Question) -> Answer:
    game, extra = books.game, books.game.rulings.fort_checkers
    headline = by_ruling("desk-fort", extra=extra) if extra else phrase("desk-fort-does-nothing")
    prices = both_prices(game, Item.FORT), _plunder_value(game, Item.FORT)
    rules = phrase("desk-rule-fort"), by_ruling("desk-rule-fort-ours", extra=extra)
    return Answer(headline, extra, arithmetic=prices, rules=rules)


def road(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    near, far = game.prices[Item.SUPPLY], game.prices[Item.SUPPLY_FAR]
    return Answer(
        phrase("desk-road", steps=STEPS, faster=STEPS_ON_ROADS, near=near, far=far),
        arithmetic=(both_prices(game, Item.ROAD), _plunder_value(game, Item.ROAD)),
        rules=(phrase("desk-rule-steps"), by_ruling("desk-rule-link", land=game.rulings.roman_land)),
    )


def loot(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    rules = (phrase("desk-rule-plunder"), by_ruling("desk-rule-plunder-ours", window=game.rulings.plunder_window))
    places = [question.province] if question.province else [game.units[key].province for key in question.units]
    if len(set(places)) != 1:
        taken = places or [key for key, land in game.provinces.items() if land.capture and land.owner == game.rome]
        ripe = [key for key in dict.fromkeys(taken) if not any(plunder.obstacles(game, key, game.rome))]
        lines = listed(_when(game, key, game.rome) for key in dict.fromkeys(taken))
        total = sum(plunder.loot(game, key) for key in ripe)
        return Answer(phrase("desk-plunder-count", count=len(ripe), amount=total), total, arithmetic=lines, rules=rules)
    province = places[0]
    present = [
        key for key in question.units or game.garrisons.get(province, ()) if game.units[key].province == province
    ]
    present = present if question.units else list(filter(game.is_legion, present))
    faction = game.units[present[0]].faction if present else game.rome
    attempts = (RULEBOOK.decide(game, plunder.Plunder(key)).objections for key in present[:6])
    objections = min(attempts, key=len, default=tuple(plunder.obstacles(game, province, faction)))
    obstacles = [refusal.why for refusal in objections]
    if not present:
        obstacles.append(by_ruling("desk-plunder-nobody", province=game.province_name(province)))
    if not game.is_roman(faction):
        return Answer(by_ruling("desk-plunder-barbarians"), 0, not obstacles, obstacles=tuple(obstacles), rules=rules)
    return Answer(
        _when(game, province, faction),
        plunder.loot(game, province),
        verdict=not obstacles,
        arithmetic=_loot_arithmetic(game, province),
        obstacles=tuple(obstacles),
        rules=rules,
    )


def _when(game: Game, province: str, faction: str) -> Phrase:
    land, name, amount = game.provinces[province], game.province_name(province), plunder.loot(game, province)

    def allowed(then: Game) -> bool:
        return not any(plunder.obstacles(then, province, faction))

    if not any(plunder.structures(game, province).values()):
        return phrase("rome-refusal-nothing_to_plunder", province=name)
    if allowed(game):
        return phrase("desk-plunder-now", province=name, amount=amount)
    if allowed(replace(game, cycle=game.cycle + 1)):
        return phrase("desk-plunder-next", province=name, amount=amount, cycle=game.cycle + 1)
    if land.owner != faction:
        return phrase("desk-plunder-once-taken", province=name, amount=amount)
    return phrase("desk-plunder-never", province=name, amount=amount)


def _loot_arithmetic(game: Game, province: str) -> tuple[Phrase, ...]:
    parts = []
    for item, count in plunder.structures(game, province).items():
        if count:
            each = game.prices[item]
            parts.append(phrase("desk-army-line", what=item_name(item), count=count, each=each, total=count * each))
    share = by_ruling("rome-why-plunder", worth=plunder.worth(game, province), divisor=plunder.PLUNDER_DIVISOR)
    return (*parts, share)


def _plunder_value(game: Game, item: Item) -> Phrase:
    return phrase("desk-plunder-value", price=game.prices[item], divisor=plunder.PLUNDER_DIVISOR)
