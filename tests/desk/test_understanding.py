import random
from collections import Counter

import pytest
from msgspec.structs import replace

from senate.desk.asking import ask
from senate.desk.parsing.understanding import understand
from senate.desk.questions import Topic
from senate.desk.wares import offers
from senate.kernel.atlas import Atlas
from senate.kernel.keyboard import retyped
from senate.kernel.names import Name
from senate.language import words_for
from senate.rome.state import Senator
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.staff.books import Books
from tests.support.phrasings import PHRASINGS, QUEUE, spelled


def test_the_table_has_fifty_phrasings_in_each_language():
    assert Counter(language for language, *_ in set(PHRASINGS)) == {"en": 50, "ru": 50}


@pytest.mark.parametrize(("language", "text", "meant", "expected"), PHRASINGS)
def test_a_phrasing_gets_the_right_answer(books, language, text, meant, expected):
    reply = ask(books, text, words_for(language))
    assert reply.question, [spelled(suggestion.question) for suggestion in reply.suggestions]
    assert spelled(reply.question) == meant
    assert expected == ({True: "yes", False: "no"}[reply.verdict] if expected in ("yes", "no") else str(reply.figure))
    assert reply.rules


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("topic", Topic)
def test_each_question_of_the_pick_list_is_understood_when_typed(books, topic, language):
    understood = understand(books.game, words_for(language)(f"desk-topic-{topic}"))
    assert understood.question and understood.question.topic is topic


def test_every_province_and_senator_is_known_in_an_oblique_case(books):
    def oblique(name):
        irregular = {"Египет": "Египте", "Павел": "Павле", "Балеары": "Балеарах"}
        endings = {"я": name[:-1] + "и", "й": name[:-1] + "и", "а": name[:-1] + "е"}
        return irregular.get(name) or endings.get(name[-1], name + "е")

    game = books.game
    for key, name in game.atlas.names.items():
        assert understand(game, f"дорога в {oblique(name.in_language('ru'))}").question.province == key
    for key, senator in game.senators.items():
        assert understand(game, f"дорога {oblique(senator.name.in_language('ru'))}").question.senator == key


@pytest.mark.parametrize(
    "text", ["supply IX", "снабжение девятого легиона", "road in Atlantis", "дорога в Атлантиде катон", "weather", "?"]
)
def test_what_the_game_does_not_have_is_not_guessed(books, text):
    reply = ask(books, text, words_for("en"))
    assert reply.question is None
    assert reply.suggestions


def test_a_peoples_name_offers_its_provinces():
    game = load_scenario(DEFAULT_SCENARIO).state
    understood = understand(game, "дорога в галлии катон")
    assert understood.question is None
    assert {game.provinces[question.province].owner for question in understood.likely} == {"gauls"}


def test_a_price_common_to_every_likely_province_is_told_before_one_is_picked():
    books = Books(load_scenario(DEFAULT_SCENARIO).state)
    reply = ask(books, "дорога в галлии катон", words_for("ru"))
    assert (reply.figure, reply.question, reply.sale) == (6, None, None)
    assert ask(books, "legion in Roma Samnium", words_for("en")).figure is None


def test_a_beginning_suggests_each_name_it_may_become(books):
    understood = understand(books.game, "road in sa", typing=True)
    assert understood.question is None
    assert [spelled(question) for question in understood.likely[:2]] == ["cost road samnium", "cost road sardinia"]


def test_a_long_name_is_found_by_any_word_that_is_its_own(books):
    people = {"elder": Senator(Name("Marcus Porcius Cato")), "younger": Senator(Name("Marcus Tullius"))}
    game = replace(books.game, senators=people)
    assert understand(game, "road Porcius").question.senator == "elder"
    assert spelled(understand(game, "road Marcus Tullius").question) == "cost road younger"
    assert understand(game, "road Marcus").question is None


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "дорога в галлии катон", "cost road narbonensis cato"),
        ("en", "форт в Риме для Сципиона", "cost fort roma scipio"),
        ("en", "уровень на Сицилии, Марий", "cost level sicilia marius"),
        ("ru", "road in Etruria, Cicero", "cost road etruria cicero"),
    ],
)
def test_a_name_is_found_in_the_other_alphabet(books, language, text, meant):
    def renamed(things):
        named = [replace(thing, name=Name(thing.name.in_language(language))) for thing in things.values()]
        return {f"n{number}": thing for number, thing in enumerate(named)}

    game = books.game
    game = replace(game, atlas=Atlas(renamed(game.atlas.places)), senators=renamed(game.senators), factions={})
    question = understand(game, text).question
    province = list(books.game.atlas.places)[int(question.province[1:])]
    senator = list(books.game.senators)[int(question.senator[1:])]
    assert spelled(replace(question, province=province, senator=senator)) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("я эдил, сколько мне стоит дорога", "cost road aedile"),
        ("I'm an aedile, what do I pay for a fort", "cost fort aedile"),
        ("how much for a legion in a level 0 province", "cost legion_lowest"),
        ("хватит ли мне денег на легион", "cost legion"),
    ],
)
def test_a_word_mentioned_in_passing_does_not_change_the_subject(books, text, meant):
    assert spelled(understand(books.game, text).question) == meant


@pytest.mark.parametrize(("text", "meant", "expected"), QUEUE)
def test_a_question_from_the_queue_is_not_mistaken_for_another(books, text, meant, expected):
    reply = ask(books, text, words_for("en"))
    assert reply.question, [spelled(suggestion.question) for suggestion in reply.suggestions]
    assert (spelled(reply.question), str(reply.figure)) == (meant, expected)


def test_the_speaker_is_not_the_first_legion(books):
    assert spelled(understand(books.game, "can I get to Liguria").question) == "reach liguria"
    assert spelled(understand(books.game, "is my legion paid", own_unit="V").question) == "paid V"


def test_no_text_breaks_the_desk(books):
    chance = random.Random(5)
    known = [word for _, text, *_ in PHRASINGS for word in text.split()]
    odd = ["", "\0", "\ud800", "{ $x }", "<b>", "9" * 400, "0", "٣", "²", "İ", "ﷺ", "🏛", "-", "g1", "галлы", "я" * 300]

    def word():
        picked = chance.choice(odd if chance.random() < 0.12 else known)
        cut = chance.randrange(len(picked) + 1)
        return chance.choice([picked, picked, picked, retyped(picked), picked[:cut], picked[:cut] + picked[cut + 1 :]])

    answered = 0
    for turn in range(1200):
        text = " ".join(word() for _ in range(chance.choice([1, 2, 3, 4, 6, 40])))
        audience = books if turn % 3 else Books(books.game)
        reply = ask(audience, text, words_for(chance.choice(["en", "ru"])), typing=bool(turn % 2))
        assert reply.headline and (reply.question or reply.suggestions), text
        assert all(offer.basket.lines or offer.basket.payer for offer in offers(books.game, text))
        answered += reply.question is not None
    assert answered > 100
