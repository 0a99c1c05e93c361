"""The desk answers only when it has a use for every word, and tells each reader no more than he may know."""

import pytest
from msgspec.structs import replace

from senate.desk.answers.books import public_books
from senate.desk.answers.rules import PARAGRAPHS
from senate.desk.asking import ask, in_lines, may_hold_secrets, reply_to
from senate.desk.questions import Question, Topic
from senate.desk.wares import offers, why_no_offers
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.outside_undo.publicity import publish_treasury
from senate.rome.state import Senator
from senate.staff.books import Books, books_at, discreet_books, staff_books
from senate.views.public import public_view
from tests.desk.scoring import FILES, demo_session, marked, rows
from tests.support.desk_game import WARES, play

EN, RU = words_for("en"), words_for("ru")


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with demo_session(tmp_path_factory.mktemp("demo")) as opened:
        yield staff_books(opened)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_questions_about_the_demo_are_answered_rightly_or_not_at_all(demo, path):
    marks = {text: marked(demo, text, expected)[0] for text, expected in rows(path)}
    assert [text for text, mark in marks.items() if mark == "wrong"] == []
    assert sum(mark == "right" for mark in marks.values()) >= 0.95 * len(marks)


@pytest.mark.parametrize(
    ("text", "figure", "told"),
    [
        ("how much will it cost to supply VI in Africa", 15, "Africa"),
        ("сколько легионов у Мария", 3, "IV, V, VI"),
        ("how many legions are there", 6, "I, II, III, IV, V, VI"),
        ("кто сейчас эдил", 2, "Cato, Paullus"),
        ("кто консул", 2, "Scipio, Marius"),
        ("who moves first", None, "The Romans move first"),
        ("сколько шагов может пройти легион", 3, "5 with roads"),
        ("сколько стоит дорога если я не эдил", 9, "It costs 9"),
        ("что будет если не заплатить легиону", None, "An unpaid legion takes no orders"),
        ("is the 4th legion payed", None, "IV is not paid"),
        ("can I sell a fort", None, "no selling"),
        ("can I destroy a fort", None, "no demolition"),
        ("repair a legion", None, "no repairs"),
        ("что производит Сицилия", None, "Grain"),
        ("will the third follow me against the Senate", "0", "It obeys"),
        ("сколько стоит снабдить два легиона", 24, "It costs 24"),
        ("Апулия наша?", None, "Yes."),
        ("поднять Этрурию до 4 уровня", 42, "in 2 cycles"),
        ("где Марий", None, "Campania, Sicilia"),
        ("how much time is left", "10:00", "Economy"),
        ("which provinces have no fort", 11, "Etruria, Umbria"),
        ("что купил Катон", 30, "Cato"),
        ("кто построил уровень", None, "Cato"),
    ],
)
def test_a_question_is_not_taken_for_a_price(books, text, figure, told):
    reply = ask(books, text, EN)
    assert (reply.figure, told in reply.headline) == (figure, True), reply.headline


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("сколько Сципиону платить за свои легионы", "cost 58"),
        ("сколько Катону платить за свои легионы", "?"),
        ("сколько Сципиону платить за все легионы", "army 110"),
        ("сколько легионов мы потеряли", "?"),
        ("how many legions were disbanded", "?"),
        ("сколько отрядов погибло", "legions 4 всех"),
        ("может ли не эдил собрать легион", "rule собирает эдил"),
        ("может ли консул собрать легион в Кампании", "rule собирает эдил"),
        ("can a non-aedile raise a legion", "rule aedile"),
        ("может ли не эдил построить дорогу", "rule любой"),
        ("сколько стоит такси", "?"),
        ("сколько стоит обходчик", "?"),
        ("сколько стоит кассир", "?"),
        ("храм на троих", "?"),
        ("Катон и Сулла строят дорогу, сколько с каждого", "?"),
        ("сколько с каждого за снабжение всех легионов", "?"),
        ("скидываемся на легион, сколько выйдет", "?"),
        ("how much each for a temple", "?"),
        ("сколько с каждого легиона за переправу из Рима в Африку", "crossing 18"),
    ],
)
def test_whose_who_may_and_a_share_are_not_passed_over(demo, text, expected):
    mark, reply = marked(demo, text, expected)
    assert mark == "right", reply.headline


def test_a_list_asked_for_on_one_legions_card_is_still_a_list(books):
    assert "II, III, IV, V, VI" in ask(books, "какие легионы не оплачены", EN, own_unit="III").headline


@pytest.mark.parametrize("text", ["сколько денег у гая суллы", "баланс Гаю Сулле", "сколько у суллы"])
def test_a_name_of_two_words_is_found_in_any_case(books, text):
    people = {"sulla": Senator(Name("Гай Сулла")), "marius": Senator(Name("Гай Марий"))}
    assert ask(Books(replace(books.game, senators=people), books.history), text, RU).question.account == "sulla"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("сколько стоит золотая дорога", "золотая"),
        ("cato does not pay for a road in Apulia", "not"),
        ("сколько у меня денег", "меня"),
    ],
)
def test_a_word_with_no_use_is_named_and_questions_are_offered(books, text, word):
    reply = ask(books, text, EN)
    assert (reply.question, reply.figure, reply.sale) == (None, None, None)
    assert word in reply.note and reply.suggestions


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("снабдить два легиона", "24"),
        ("sell fort roma", "sell"),
        ("не дорога апулия", "не"),
        ("кто дорога апулия", "кто"),
        ("3 дороги апулия", "3"),
    ],
)
def test_the_till_offers_nothing_for_a_line_that_it_cannot_wholly_use(books, text, why):
    assert offers(books.game, text) == [] and why in EN.say(why_no_offers(books.game, text))


def test_players_and_posts_hear_who_built_but_no_sums_and_no_wares(session):
    play(session, *WARES[:3], "buy ware=bribe by=sulla", "build what=road province=apulia by=cato for=crassus")
    assert ask(staff_books(session), "что купил Сулла", EN).figure == 10
    for books in (public_books(public_view(session)), discreet_books(session), books_at(session, "till")):
        builder = ask(books, "who built the road", EN)
        assert builder.headline == "Cato: Road, Apulia (cycle 2)"
        assert may_hold_secrets(books, builder.question, session.state.rulings)
        for text in ("что купил Сулла", "кто купил взятку", "что купил Красс"):
            reply = ask(books, text, EN)
            assert reply.headline in (EN("desk-no-purchases", public=True), EN.say(books.no_answer.headline))


def test_a_published_treasury_opens_no_other_account(session):
    publish_treasury(session, True)
    for books in (public_books(public_view(session)), discreet_books(session), books_at(session, "map")):
        assert ask(books, "сколько в казне", EN).figure == session.state.balances["state"]
        for text in ("сколько денег у Красса", "кто самый богатый", "хватит ли Крассу на форт"):
            assert ask(books, text, EN).headline == EN.say(books.no_answer.headline)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_paragraph_of_the_rules_is_worded(books, language):
    words = words_for(language)
    replies = [reply_to(books, Question(Topic.RULE, about=about), words) for about in PARAGRAPHS]
    assert len({in_lines(reply, words)[0] for reply in replies}) == len(PARAGRAPHS)


@pytest.mark.parametrize("text", ["is my legion pa", "is my legion pai", "is my legion paid", "мой легион оплаче"])
def test_the_word_being_typed_is_completed(books, text):
    reply = ask(books, text, EN, typing=True, own_unit="III")
    assert Question(Topic.PAID, units=("III",)) in (reply.question, *(each.question for each in reply.suggestions))
    assert reply.question or text.endswith(" pa")
