import random

import pytest
from msgspec.structs import replace

from senate.desk.answers.books import public_books
from senate.desk.answers.supply import missing_roads
from senate.desk.asking import ask, in_lines, reply_to
from senate.desk.bill import bill_for
from senate.desk.questions import SLOTS, Question, Topic, options
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.outside_undo.publicity import publish_loyalty
from senate.rome.facts.base import with_province
from senate.rome.reach import reachable
from senate.rome.settings import Item
from senate.rome.supply import near_provinces
from senate.staff.books import Books, staff_books
from senate.views.public import public_view
from tests.support.desk_game import play

EN = words_for("en")
PLAIN_FACTS = (Topic.LEGIONS, Topic.LANDS, Topic.BOUGHT, Topic.PEOPLE, Topic.NEWS)
AT_WAR = ("supply units=II,III,VI by=cato", "next", "move units=I,II path=etruria,cisalpina")


def asked(session, text):
    return ask(staff_books(session), text, EN)


def told(session, text):
    return "\n".join(in_lines(asked(session, text), EN))


def test_an_answer_gives_the_figure_the_arithmetic_and_the_rule_with_rulings_marked(session):
    reply = asked(session, "supply III cato")
    assert reply.figure == 10
    assert "15 ÷ 1.5: Cato is an aedile" in reply.arithmetic[0]
    assert ["(our ruling)" in rule for rule in reply.rules] == [False, True, False]


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("cost of two levels", 42),
        ("cost of 3 levels", 63),
        ("сколько стоят два уровня", 42),
        ("сколько стоит 2 уровень", 21),
        ("cost of level 2", 21),
    ],
)
def test_a_number_of_levels_is_told_from_the_number_of_a_level(session, text, figure):
    assert asked(session, text).figure == figure


def test_two_roads_in_one_province_are_said_to_be_priced_as_one(session):
    reply = asked(session, "cost of 2 roads in Apulia")
    assert reply.figure == 9 and reply.headline.startswith("A province takes only one in a turn.")


def test_the_figure_for_partly_paid_legions_is_what_the_till_would_take(session):
    reply = asked(session, "supply I II III crassus")
    assert reply.figure == bill_for(session.state, reply.sale).total == 27
    assert asked(session, "supply I").headline.startswith("Already paid")
    assert asked(session, "whole army").headline.endswith("Of that, 63 is left to pay now.")


def test_a_legion_that_takes_no_orders_reaches_nothing_for_staff_alone(session):
    questions = ("where can II go", "who can reach Liguria", "can II and IV reach Samnium")

    def for_players():
        return [ask(public_books(public_view(session)), text, EN) for text in questions]

    before = for_players()
    play(session, "loyalty unit=II change=-5 reason=x")
    alone, anyone, both = (asked(session, text) for text in questions)
    assert alone.headline == "II can't march now."
    assert anyone.headline.startswith("Within one turn's march of Liguria: I, III")
    assert both.verdict is False
    assert for_players() == before


def test_a_plan_owns_up_to_a_quicker_way_through_the_enemy(session):
    assert "fighting through is quicker" in asked(session, "plan I II to Aegyptus").headline
    assert "fighting" not in asked(session, "plan I II to Apulia").headline


def test_answers_follow_the_live_game_and_change_nothing(session):
    play(session, "price item=road amount=10")
    entries = len(session.history.entries)
    assert asked(session, "road gallia cato").figure == 7
    assert "rounded up (our ruling)" in told(session, "road")
    assert len(session.history.entries) == entries


def test_a_price_comes_with_what_stands_in_its_way(session):
    assert asked(session, "fort umbria").obstacles == ("Umbria has had its one structure this turn.",)
    assert "Only an aedile" in asked(session, "legion roma sulla").obstacles[0]
    assert asked(session, "legion roma").obstacles == ()


def test_the_roads_that_would_fix_supply_are_offered_for_sale(session):
    sale = asked(session, "why is III 15, cato").sale
    assert [(line.ware, line.province) for line in sale.lines] == [("road", "narbonensis"), ("road", "liguria")]
    play(session, "build what=road province=narbonensis by=cato", "build what=road province=liguria by=cato")
    assert asked(session, "why is III 15").figure == 12


def test_missing_roads_do_link_a_province_and_none_is_spare(books):
    game, linked = books.game, 0
    for province in set(game.provinces) - near_provinces(game, "rome"):
        roads = missing_roads(game, province, "rome")
        for spared in (None, *(roads or ())):
            paved = game
            for key in set(game.provinces if roads is None else roads) - {spared}:
                paved = with_province(paved, key, road=True)
            assert (province in near_provinces(paved, "rome")) == (roads is not None and spared is None)
        linked += roads is not None
    assert linked == 7


def test_it_says_when_no_road_would_help(session):
    assert "no way by land" in told(session, "why is supply dear in Corsica")
    assert "enemy units" in told(session, "why is supply dear in Venetia")


def test_a_fort_and_a_level_are_honest_about_the_rulebooks_silence(session):
    assert "the rulebook gives a fort no effect" in asked(session, "what does a fort do").headline
    play(session, "ruling name=fort_checkers value=2", "ruling name=income_per_level value=3")
    assert asked(session, "what does a fort do").headline.endswith("2 more checkers (our ruling).")
    assert asked(session, "what does a level earn").headline.endswith("3 a cycle (our ruling).")


def test_reach_agrees_with_the_rules_for_every_legion_and_province(session):
    play(session, "supply units=II,III,IV,V,VI by=cato", "next", "move units=II path=umbria")
    books = staff_books(session)
    for key, legion in books.game.legions.items():
        verdicts = {
            goal: reply_to(books, Question(Topic.REACH, units=(key,), province=goal), EN).verdict
            for goal in books.game.provinces
        }
        assert {goal for goal, yes in verdicts.items() if yes} == {legion.province, *reachable(books.game, (key,))}


def test_it_is_too_late_to_pay_in_a_battle(session):
    play(session, "muster faction=gauls province=campania")
    assert asked(session, "can I still pay for IV").verdict is False
    assert asked(session, "can I still pay for VI").verdict is True


def test_checkers_foretell_the_battle(session):
    foretold = asked(session, "checkers I II cisalpina").figure
    play(session, *AT_WAR)
    assert foretold == asked(session, "checkers").figure == "8 : 8"
    assert asked(session, "checkers IV cisalpina").figure == "12 : 8"


def test_unpaid_defenders_retreat_or_fight_as_two(session):
    assert "no battle" in asked(session, "checkers g1 attack campania").headline
    assert asked(session, "checkers c1 c2 attack sicilia").figure == "8 : 2"


def test_plunder_says_when(session):
    play(session, "set_province province=narbonensis captured_in=2")
    assert asked(session, "plunder gallia").headline == "Gallia can be plundered in cycle 3, for 7."
    assert "in the cycle after it is taken" in asked(session, "plunder africa").headline
    assert asked(session, "plunder africa").figure == (3 * 21 + 9 + 21) // 3


def test_players_get_no_accounts_and_no_loyalty_unless_it_is_published(session):
    play(session, "loyalty unit=III change=5 reason=gift", "ruling name=enforce_funds value=yes")
    books = public_books(public_view(session))
    for text in ("loyalty III", "what did Cato spend", "money in the treasury"):
        assert ask(books, text, EN).headline == EN("desk-not-public")
    reply = ask(books, "road gallia sulla", EN)
    assert (reply.figure, reply.obstacles, reply.sale) == (9, (), None)
    publish_loyalty(session, True)
    assert ask(public_books(public_view(session)), "loyalty III", EN).figure == "+5"


def test_a_question_about_what_is_gone_is_bad_input(books):
    with pytest.raises(BadInput):
        reply_to(books, Question(Topic.PAID, units=("XX",)), EN)


@pytest.mark.parametrize("topic", Topic)
def test_a_game_with_no_units_and_no_senators_still_answers(books, topic):
    bare = Books(replace(books.game, units={}, senators={}))
    province = "roma" if "province" in SLOTS[topic] else None
    assert reply_to(bare, Question(topic, Item.ROAD, province=province), EN).headline


@pytest.mark.parametrize("orders", [(), AT_WAR])
def test_any_picked_question_is_answered_in_both_languages_and_a_quoted_sale_costs_its_figure(session, orders):
    play(session, *orders)
    books, chance, sold = staff_books(session), random.Random(7), 0
    for _ in range(900):
        topic = chance.choice(list(Topic))
        values = {
            slot: chance.choice(list(options(books.game, slot))) for slot in SLOTS[topic] if chance.random() < 0.7
        }
        if "units" in values:
            values["units"] = tuple(chance.sample(list(books.game.units)[:9], chance.randint(1, 3)))
        if "item" in values:
            values["item"] = chance.choice(list(Item))
        reply = reply_to(books, Question(topic, **values), words_for(chance.choice(["en", "ru"])))
        assert reply.headline and (reply.rules or topic in PLAIN_FACTS)
        if topic is Topic.COST and reply.sale and reply.sale.payer and not reply.obstacles:
            assert bill_for(books.game, reply.sale).total == reply.figure
            sold += 1
    assert sold or orders
