"""Each figure is read from the page and compared with the log, as played and after it has been corrected."""

import math
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from senate.kernel.ledger import BANK, Payment
from senate.kernel.names import Name
from senate.language import words_for
from senate.printing.output import to_pdf
from senate.reports.rome.debts import debts
from senate.rome.battle.checkers import pieces
from senate.rome.facts.land import Built
from senate.rome.facts.money import Bought, PriceSet
from senate.rome.settings import Item
from senate.rome.supply import supply_items
from senate.staff.cash_box import settle
from tests.support.pdfs import text_of
from tests.support.printed_games import A_CYCLE, amend, handout, play, sample

ENGLISH = words_for("en")
OPENING = "price item=fort amount=25\nprice item=supply amount=14\nprice item=bounty amount=11"
LATER = """
price item=supply amount=19
price item=sea amount=7
price item=level amount=40
ruling name=disband_percent value=35
set_province province=roma level=7
"""


@pytest.fixture(params=["as played", "amended", "repriced", "undone"])
def session(session, request):
    play(session, OPENING + A_CYCLE)
    if request.param != "as played":
        amend(session, 1, "price item=fort amount=32")
        amend(session, 3, "price item=bounty amount=17")
        amend(session, 8, "build what=fort province=sicilia by=cato")
        amend(session, 9, None)
    if request.param in ("repriced", "undone"):
        play(session, LATER)
    if request.param == "undone":
        for _ in range(6):
            session.undo()
    return session


def read(session, kind, language="en", **request):
    return text_of(to_pdf(handout(session, kind, language, **request))).replace("−", "-")


def logged(session, kind):
    return [fact for act in session.history.now.acts() for fact in act.facts if isinstance(fact, kind)]


def prices(session):
    return session.history.opening.prices | {fact.item: fact.amount for fact in logged(session, PriceSet)}


def discounted(amount):
    return math.ceil(amount * 2 / 3)


def name(session, province):
    return ENGLISH.say(session.state.province_name(province))


def test_the_price_sheet(session):
    page, price = read(session, "prices"), prices(session)
    for item in set(Item) - {Item.BOUNTY}:
        assert f"{ENGLISH(f'item-{item}')} {price[item]} {discounted(price[item])} " in page
    for route in session.state.atlas.sea_routes:
        ends, fare = " — ".join(name(session, end) for end in route.between), price[Item.SEA] * route.length
        assert f"{ends} {route.length} {fare} {discounted(fare)} " in page
    assert f"commander {price[Item.BOUNTY]} denarii" in page
    assert f"÷ 3 = {(price[Item.LEVEL] + price[Item.ROAD] + price[Item.FORT]) // 3} " in page
    assert f"Fort: {price[Item.FORT]} (was {sample().prices[Item.FORT]})" in page


def test_the_cards(session):
    game = session.state
    for unit, item in supply_items(game, tuple(game.legions)).items():
        card, price = read(session, "cards", units=(unit,)), prices(session)[item]
        assert f"PROVINCE {name(session, game.units[unit].province)} " in card
        assert f"COMMANDER {ENGLISH.say(game.senators[game.units[unit].commander].name)} " in card
        assert f"SUPPLY {price} · aedile {discounted(price)} " in card


def test_the_battle_sheet(session):
    page, game = read(session, "battles"), session.state
    white, black = pieces(game, game.battles["cisalpina"])
    assert f"White, attacking: {white} checkers" in page
    assert f"Black, defending: {black} checkers" in page
    assert re.findall(r"in all, (\d+)", page) == [str(black), str(white)]
    assert f"{game.rulings.disband_percent}% chance" in page


def test_the_acta(session):
    page, game = read(session, "acta"), session.state
    for item, before in session.history.opening.prices.items():
        now = prices(session)[item]
        assert (f"{ENGLISH(f'item-{item}')}: {now} instead of {before}." in page) == (now != before)
    assert ("Umbria" in page) == any(fact.province == "umbria" for fact in logged(session, Built))
    provinces = sum(land.owner == "rome" for land in game.provinces.values())
    assert f"Rome has {provinces} provinces and {len(game.legions)} legions" in page


def test_the_aediles_report(session):
    page = read(session, "aediles")
    bought = [fact for fact in logged(session, Bought) if fact.by_aedile and fact.source == "state"]
    rows = re.findall(r"(?<!Total) (\d+) (\d+) (\d+)(?= )", page)
    assert sorted(tuple(map(int, row)) for row in rows) == sorted(
        (fact.price, fact.amount, fact.price - fact.amount) for fact in bought
    )
    assert f"spent {sum(fact.amount for fact in bought)} denarii" in page


def test_the_production_list(session):
    page = read(session, "production")
    for key, land in session.state.provinces.items():
        row = f"{name(session, key)} {ENGLISH.say(land.goods or '—')} {land.level} {'yes' if land.producing else 'no'}"
        assert (row in page) == (land.owner == "rome"), key


def test_the_checklist(session):
    page, opening = read(session, "checklist"), session.history.opening
    lands = [(opening.provinces[key], land, key) for key, land in session.state.provinces.items()]
    levels = [(name(session, key), str(new.level), str(old.level)) for old, new, key in lands if old.level != new.level]
    assert re.findall(r"(\w+) Level (\d+) \(was (\d+)\)", page) == sorted(levels)
    forts = [name(session, key) for old, new, key in lands if new.fort and not old.fort]
    assert re.findall(r"(\w+) Add a fort", page) == sorted(forts)


def test_the_receipts(session):
    page, expected = re.sub(r"(?<=\d)[, ](?=\d{3} denari)", "", read(session, "receipts")), []
    for act in session.history.now.acts():
        payments = [fact for fact in act.facts if isinstance(fact, Payment)]
        for word, side in (("Received", "target"), ("Paid out", "source")):
            if amount := sum(fact.amount for fact in payments if getattr(fact, side) == BANK):
                expected.append((str(act.entry), word, str(amount)))
    assert re.findall(r"Receipt (\d+) .*?(Received|Paid out): (\d+)", page) == expected


def test_the_rules(session):
    page, price = read(session, "rules"), prices(session)
    assert re.search(rf"\b{price[Item.SUPPLY]}\D+{price[Item.SUPPLY_FAR]}\b", page)
    assert f"pays the commander {price[Item.BOUNTY]}." in page
    assert f"disbanded is {session.state.rulings.disband_percent}%" in page


def test_the_carry_on_sheet(session):
    page, game = read(session, "carry-on"), session.state
    balances = dict(session.history.opening.balances)
    for fact in logged(session, Payment):
        balances[fact.source] = balances.get(fact.source, 0) - fact.amount
        balances[fact.target] = balances.get(fact.target, 0) + fact.amount
    accounts = page[page.index("BALANCE") :]
    for key in ("state", *game.senators):
        found = re.search(rf"{ENGLISH.say(game.account_names[key])} \D*?(-?\d+)", accounts)
        assert int(found[1]) == balances.get(key, 0), key
    for item, price in prices(session).items():
        assert f"{ENGLISH(f'item-{item}')} {price} " in page
    for unit, item in supply_items(game, tuple(game.legions)).items():
        found = re.search(rf" {unit} Rome \D+?([-+]?\d+) (\d+)", page)
        assert (int(found[1]), int(found[2])) == (game.units[unit].loyalty, prices(session)[item])
    for key, land in game.provinces.items():
        owner = ENGLISH.say(game.factions[land.owner].name) if land.owner else "—"
        assert f"{name(session, key)} {owner} {land.level} " in page
    assert f"as of entry {len(session.history.entries)} " in page


def test_the_carry_on_sheet_shows_what_is_owed_either_way_until_it_is_settled(start):
    session = start(sample())
    play(session, "next\nbuild what=fort province=umbria by=scipio\nsupply units=I by=brutus")
    amend(session, 2, None)
    amend(session, 3, "supply units=I,II by=brutus")
    page = read(session, "carry-on")
    assert "Not yet handed out: 21 to Scipio" in page
    assert "Not yet collected: 12 from Brutus" in page
    settle(session, *debts(session))
    assert "Not yet" not in read(session, "carry-on")


@pytest.mark.parametrize("kind", ["prices", "production", "checklist", "carry-on"])
def test_lists_are_in_the_order_of_a_russian_dictionary(start, kind):
    game, names = sample(), {"sicilia": "Апулия-2", "sardinia": "Ёлкино", "roma": "жуково"}
    places = {key: replace(game.atlas.places[key], name=Name(text)) for key, text in names.items()}
    routes = tuple(replace(game.atlas.sea_routes[0], between=(key, "africa")) for key in reversed(names))
    session = start(replace(game, atlas=replace(game.atlas, places=game.atlas.places | places, sea_routes=routes)))
    play(session, "\n".join(f"set_province province={key} level=9" for key in names))
    page = read(session, kind, "ru")
    rows = [re.search(rf"{text} (— Африка|Уровень 9|\S+ 9 )", page).start() for text in names.values()]
    assert all(one < other for one, other in pairwise(rows))


@pytest.mark.parametrize("kind", ["cards", "acta", "aediles", "receipts", "battles", "carry-on"])
def test_namesakes_are_told_apart(start, kind):
    game = sample()
    twins = {key: replace(game.senators[key], name=Name("Gaius")) for key in ("cato", "scipio")}
    session = start(replace(game, senators=game.senators | twins))
    play(session, A_CYCLE)
    assert set(re.findall(r"Gaius ?(\S*?\)|\S*)", read(session, kind))) in (
        {"(cato)"},
        {"(scipio)"},
        {"(cato)", "(scipio)"},
    )
