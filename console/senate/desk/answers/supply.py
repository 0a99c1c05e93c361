"""Who is paid, what the army costs, and why supply is dearer abroad."""

from heapq import heappop, heappush

from msgspec.structs import replace

from senate.desk.answers.answer import (
    AEDILE_RULE,
    Answer,
    both_prices,
    listed,
    names,
    no_legions,
    own_legions,
    priced,
    refusals,
    sale_of,
    sums,
)
from senate.desk.answers.books import PublicBooks
from senate.desk.basket import Line
from senate.desk.questions import Question
from senate.desk.wares import supply_lines
from senate.kernel.phrases import Phrase, by_ruling, phrase
from senate.rome.building import held_by_rome, obstacles
from senate.rome.cycle import phases
from senate.rome.facts.money import Bought
from senate.rome.prices import aedile_price, charge
from senate.rome.references import name_of
from senate.rome.settings import Item
from senate.rome.state import Game, Phase
from senate.rome.supply import is_roman_land, near_provinces, payable, supply_items


def supply_rules(game: Game) -> tuple[Phrase, ...]:
    return (
        phrase("desk-rule-supply", near=game.prices[Item.SUPPLY], far=game.prices[Item.SUPPLY_FAR]),
        by_ruling("desk-rule-link", land=game.rulings.roman_land),
    )


def supply_bill(game: Game, question: Question, legions: tuple[str, ...]) -> Answer:
    """Legions that are already paid for are left out, as the till leaves them out, unless all are."""
    unpaid = tuple(key for key in legions if not game.units[key].supplied)
    charged = unpaid or legions
    charges = _charges(game, question, charged)
    figure, headline = priced(game, question, charges)
    settled = listed(payment_of(game, key) for key in legions if key not in charged)
    return Answer(
        headline if unpaid else phrase("desk-already-paid", price=headline),
        figure,
        arithmetic=(*sums(game, question, charges), *settled),
        obstacles=refusals(game, question, (Line("supply", units=charged),)),
        rules=(*supply_rules(game), AEDILE_RULE),
        sale=sale_of(question, supply_lines(unpaid)),
    )


def paid(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if not (legions := own_legions(game, question)):
        return no_legions(question)
    unpaid = tuple(key for key in legions if not game.units[key].supplied)
    lines = tuple(payment_of(game, key) for key in legions)
    headline = phrase("desk-paid-count", paid=len(legions) - len(unpaid), legions=len(legions))
    owed = sums(game, question, _charges(game, question, unpaid))
    return Answer(
        headline if legions[1:] else lines[0],
        f"{len(legions) - len(unpaid)}/{len(legions)}" if legions[1:] else None,
        verdict=not unpaid,
        arithmetic=(*listed(lines), *owed) if legions[1:] else owed,
        rules=(phrase("desk-rule-each-cycle"), phrase("desk-rule-unpaid")),
        sale=sale_of(question, supply_lines(unpaid)),
    )


def payment_of(game: Game, legion: str) -> Phrase:
    unit = game.units[legion]
    if unit.supplied and unit.paid_by:
        return phrase("desk-paid-by", unit=legion, senator=name_of(game, "senator", unit.paid_by))
    return phrase("desk-paid" if unit.supplied else "desk-unpaid", unit=legion)


def army(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if not (legions := own_legions(game, question)):
        return no_legions(question)
    charges, due = _charges(game, question, legions), payable(game)
    figure, whole = priced(game, question, charges)
    rest, _ = priced(game, question, [bought for bought in charges if bought.unit in due])
    working = [
        phrase("desk-army-line", what=phrase(f"item-{item}"), count=len(alike), each=each, total=each * len(alike))
        for item in (Item.SUPPLY, Item.SUPPLY_FAR)
        if (alike := [bought for bought in charges if bought.item is item])
        for each in [priced(game, question, alike[:1])[0]]
    ]
    headline = phrase("desk-army", legions=len(legions), whole=whole)
    if question.about == "due":
        owed = phrase("desk-army-due", count=len(due), units=due, amount=rest)
        return Answer(owed, rest, rules=supply_rules(game), sale=sale_of(question, supply_lines(due)))
    return Answer(
        headline if rest == figure else phrase("desk-army-rest", army=headline, amount=rest),
        figure,
        arithmetic=(*working, phrase("desk-army-due", count=len(due), units=due, amount=rest)),
        rules=(*supply_rules(game), AEDILE_RULE),
        sale=sale_of(question, supply_lines(due)),
    )


def still_pay(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if not (legions := own_legions(game, question)):
        return no_legions(question)
    due = tuple(key for key in legions if not game.units[key].supplied and game.units[key].province not in game.battles)
    barred = tuple(key for key in legions if key not in due and (question.units or not game.units[key].supplied))
    charges = _charges(game, question, due)
    figure, price = priced(game, question, charges)
    working = list(sums(game, question, charges))
    if due and phases(game).index(game.phase) > phases(game).index(Phase.ROMANS):
        working.append(phrase("desk-turn-is-over"))
    if books.for_staff and question.senator and charges:
        account = charges[0].source
        working.append(balance_of(game, account))
    settled = all(game.units[key].supplied for key in legions)
    objections = refusals(game, question, (Line("supply", units=(*due, *barred)),)) if not settled else ()
    return Answer(
        phrase("desk-still-pay", units=due, price=price) if due else phrase("desk-nothing-to-pay", settled=settled),
        figure if due else None,
        verdict=None if settled else bool(due),
        arithmetic=tuple(working) or listed(payment_of(game, key) for key in legions),
        obstacles=objections,
        rules=(phrase("desk-rule-each-cycle"), by_ruling("desk-rule-pay-any-time")),
        sale=sale_of(question, supply_lines(due)),
    )


def balance_of(game: Game, account: str) -> Phrase:
    return phrase("desk-balance", account=name_of(game, "account", account), amount=game.balances.get(account, 0))


def why_far(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    legions = () if question.province and not question.units else own_legions(game, question)
    if question.units and not legions:
        return no_legions(question)
    places = dict.fromkeys((game.units[key].province, game.units[key].faction) for key in legions)
    if question.province and not legions:
        places = {(question.province, game.rome): None}
    near = {faction: near_provinces(game, faction) for faction in {faction for _, faction in places}}
    far = [(province, faction) for province, faction in places if province not in near[faction]]
    prices = both_prices(game, Item.SUPPLY), both_prices(game, Item.SUPPLY_FAR)
    lower, higher = game.prices[Item.SUPPLY], game.prices[Item.SUPPLY_FAR]
    if not far and (question.units or question.province):
        headline = phrase("desk-near", provinces=names(game, (province for province, _ in places)), amount=lower)
        return Answer(headline, lower, arithmetic=prices, rules=supply_rules(game))
    if not far:
        return Answer(
            phrase("desk-none-far", near=lower, far=higher), lower, arithmetic=prices, rules=supply_rules(game)
        )
    remedies = [_remedy(game, province, faction) for province, faction in far[:3]]
    roads = dict.fromkeys(road for _, missing in remedies for road in missing)
    return Answer(
        phrase("desk-far", provinces=names(game, (province for province, _ in far)), near=lower, far=higher),
        higher,
        arithmetic=(*(line for lines, _ in remedies for line in lines), *prices),
        obstacles=listed(refusal.why for road in roads for refusal in obstacles(game, road, "road")),
        rules=supply_rules(game),
        sale=sale_of(question, tuple(Line("road", road) for road in roads if not any(held_by_rome(game, road)))),
    )


def missing_roads(game: Game, province: str, faction: str) -> tuple[str, ...] | None:
    """The fewest roads that would link a province to Roman land, on land that Rome holds if that can be done."""
    queue: list[tuple[int, int, str, tuple[str, ...]]] = []
    reached = set()

    def enter(there: str, foreign: int, roads: tuple[str, ...]) -> None:
        if there not in reached and not game.enemies_in(there, faction):
            if not game.provinces[there].road:
                foreign, roads = foreign + any(held_by_rome(game, there)), (*roads, there)
            heappush(queue, (foreign, len(roads), there, roads))

    enter(province, 0, ())
    while queue:
        foreign, _, here, roads = heappop(queue)
        if is_roman_land(game, here):
            return roads
        if here not in reached:
            reached.add(here)
            for there in game.atlas.neighbours[here]:
                enter(there, foreign, roads)
    return None


def _remedy(game: Game, province: str, faction: str) -> tuple[tuple[Phrase, ...], tuple[str, ...]]:
    name, roads = game.province_name(province), missing_roads(game, province, faction)
    if roads is None:
        by_land = missing_roads(replace(game, units={}), province, faction) is not None
        return (phrase("desk-link-cut" if by_land else "desk-link-impossible", province=name),), ()
    each, count = game.prices[Item.ROAD], len(roads)
    line = phrase(
        "desk-link-roads",
        province=name,
        roads=names(game, roads),
        count=count,
        each=each,
        total=each * count,
        aedile=aedile_price(game, Item.ROAD) * count,
    )
    return (line,), roads


def _charges(game: Game, question: Question, legions: tuple[str, ...]) -> list[Bought]:
    return [
        charge(game, item, question.senator, question.account, province=game.units[key].province, unit=key)
        for key, item in supply_items(game, legions).items()
    ]
