"""The organisers' own wares in the desk's answers and at the till."""

import pytest

from senate.desk.answers.books import public_books
from senate.desk.asking import ask, in_lines
from senate.desk.basket import new_basket
from senate.desk.bill import bill_for, purchases, quoted
from senate.desk.parsing.understanding import understand
from senate.desk.parsing.ware_requests import understand_with_wares
from senate.desk.wares import as_typed, offers
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.reports.rome.debts import debts
from senate.staff.till import Checkout, check_out
from senate.views.public import public_view
from tests.support.desk_game import WARES, desk_session, play
from tests.support.phrasings import PHRASINGS, QUEUE

EN, RU = words_for("en"), words_for("ru")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with desk_session(tmp_path_factory.mktemp("shop") / "game.senate", *WARES, "unlist ware=lion") as opened:
        yield public_books(public_view(opened))


@pytest.fixture
def session(session):
    play(session, *WARES[:3])
    return session


def typed(session, *texts, basket=None):
    basket = basket or new_basket()
    for text in texts:
        basket = quoted(session.state, basket.adding(as_typed(session.state, text)))
    return basket


def press(session, basket, **more):
    return check_out(session, Checkout(basket, "Anna", bill_for(session.state, basket).total, **more))


@pytest.mark.parametrize(
    ("text", "ware", "figure"),
    [
        ("сколько стоит храм", "temple", 30),
        ("цена храма для эдила", "temple", 20),
        ("почём два храма в Апулии", "temple", 60),
        ("катон храм 3 за суллу", "temple", 90),
        ("[hfv", "temple", 30),
        ("харм", "temple", 30),
        ("почему храм стоит 30", "temple", 30),
        ("can the aedile buy a temple for me", "temple", 30),
        ("what do games cost for the aedile", "games", 14),
        ("цена игр", "games", 20),
        ("игры x3 катон", "games", 42),
        ("5 взяток катон", "bribe", 50),
        ("взятку эдилу", "bribe", 10),
        ("цена рынка", "market", 12),
        ("сколько с меня за кредиты", "loan", 5),
        ("сколько стоит статуя Катона", "cato_statue", 15),
        ("катон статую катона", "cato_statue", 10),
        ("купить легион наёмников", "hirelings", 45),
        ("дорога славы", "glory", 33),
        ("хлеб и зрелища 10", "bread", 70),
    ],
)
def test_a_ware_is_priced_however_it_is_named(shop, text, ware, figure):
    reply = ask(shop, text, RU)
    assert (reply.question and reply.question.ware, reply.figure, reply.note) == (ware, figure, "")


def test_no_ware_takes_over_another_question_or_sale(shop, books):
    for text in (*(row[1] for row in PHRASINGS), *(row[0] for row in QUEUE), "сколько у катона", "who wins the game"):
        assert understand_with_wares(shop.game, text).question == understand(books.game, text).question, text
    for text in ("дорога апулия", "легион рим катон", "supply II", "дор", "кат", "д", ""):
        first, usual = offers(shop.game, text)[0], offers(books.game, text)[0]
        assert first.title == usual.title, text


@pytest.mark.parametrize(
    ("text", "wares"),
    [
        ("сколько стоит статуя", ["cato_statue", "mars"]),
        ("цена статуи Венеры", ["cato_statue", "mars"]),
        ("сколько стоит корабль", ["ship", None]),
    ],
)
def test_the_desk_does_not_guess(shop, text, wares):
    reply = ask(shop, text, RU)
    assert reply.question is None and [each.question.ware for each in reply.suggestions[:2]] == wares


def test_the_price_list_has_every_ware_on_sale(shop):
    lines = "\n".join(in_lines(ask(shop, "цены", RU), RU))
    assert "Храм: 30; эдилу 30 ÷ 1,5 = 20" in lines and "Взятка: 10, эдилу столько же" in lines
    assert "Лев" not in lines and ask(shop, "цена льва", RU).headline == "Товар «Лев» снят с продажи."
    assert ask(shop, "сколько стоит акведук", RU).note == "В списке цен этого нет: акведук."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("лев", "taken off sale"),
        ("акведук", "акведук"),
        ("храм 0", "from 1 to 1"),
        ("храм 5000", "from 1 to 1"),
        ("храм в атлантиде", "атлантиде"),
        ("храм дорога апулия", "by itself"),
        ("храм взятка", "by itself"),
        ("статуя", "several wares"),
    ],
)
def test_the_till_says_why_it_adds_nothing(shop, text, cause):
    with pytest.raises(BadInput) as refused:
        as_typed(shop.game, text)
    assert cause in EN.explain(refused.value)


def test_wares_are_sold_with_the_rest_and_a_second_piece_raises_the_count(session):
    basket = typed(session, "games 2 cato", "games", "bribe", "temple umbria", "road apulia")
    bought = purchases(press(session, basket).entry.acts[0].facts)
    assert [(each.quantity, each.province, each.amount) for each in bought] == [
        *((3, None, 42), (1, None, 10), (1, "umbria", 20), (1, "apulia", 6))
    ]


def test_a_new_price_is_asked_about_even_if_a_piece_is_added_since(session):
    basket = typed(session, "temple sulla")
    play(session, "ware id=temple amount=40")
    first = press(session, typed(session, "temple", basket=basket))
    assert first.outcome == "moved" and first.told[-1].parameters == {"amount": 80, "before": 60}
    assert press(session, first.basket, accepted=first.asked).outcome == "sold"


def test_a_ware_taken_off_sale_is_named_and_a_sale_of_it_is_still_told_again(session):
    sold, held = typed(session, "temple sulla"), typed(session, "temple sulla")
    entry = press(session, sold).entry
    play(session, "unlist ware=temple")
    (objection,) = bill_for(session.state, held).objections
    assert objection.firm and EN.say(objection.why) == "Храм: taken off sale."
    with pytest.raises(BadInput) as refused:
        press(session, held)
    assert refused.value.phrases == (objection.why,)
    assert check_out(session, Checkout(sold, "Anna", 30)).entry == entry


def test_coins_too_few_go_on_the_pay_out_list_once(session):
    before, first = len(debts(session)), press(session, typed(session, "temple 2 sulla"), tendered=5)
    assert len(debts(session)) == before
    for _ in range(2):
        assert "pay-out list" in EN.say(press(session, first.basket, tendered=5, accepted=first.asked).told[-1])
    assert [debt.amount for debt in debts(session) if debt.amount < 0] == [-55]
