"""What players write, and the orders or doubts that come of it."""

import random
import re

import pytest

from senate.forum.board import Board
from senate.forum.threads.filing import Filed
from senate.forum.threads.gazetteer import Gazetteer
from senate.forum.threads.posts import Post
from senate.forum.threads.reading import Reader
from senate.forum.threads.review import lay_out, rehearse
from senate.kernel.atlas import Atlas
from senate.kernel.syntax import write_order
from senate.language import words_for
from senate.reports.forum.queue import queue_table
from tests.support.forum_boards import GAMES, Play, chessboard, square

GAZETTEER = Gazetteer(chessboard())
UNDERSTOOD = """
hegemony | беру 10+0 клеток в Греции | expand count=10 toward=greece
hegemony | 10 + 0 в Египте | expand count=10 toward=egypt
hegemony | направляю 30+0 клеток на атаку Карфагена | attack against=карфаген points=30
hegemony | против Карфагена | attack against=карфаген
hegemony | против карфагена в греции | attack against=карфаген toward=greece
hegemony | расширение | expand
hegemony | Ролл, в Греции | expand toward=greece
hegemony | ролл на юг | expand heading=south
hegemony | 5 к Афинам | expand count=5 toward=city:C3
hegemony | иду в сторону Северного Союза | expand toward=state:северный_союз
hegemony | плыву на Дальний остров | expand toward=isle by_sea=yes
hegemony | С5, в6 и A5 | expand cells=C5,B6,A5
hegemony | беру C5 D5; 3 против Карфагена | expand cells=C5,D5 + attack against=карфаген points=3
hegemony | остальное в Грецию, 4 против Карфагена | attack against=карфаген points=4 + expand toward=greece
hegemony | 7 to Greece and 3 against Карфаген | expand count=7 toward=greece + attack against=карфаген points=3
hegemony | всё с накоплениями в Грецию | expand toward=greece savings=yes
hegemony | ЯО по Карфагену | strike against=карфаген
hegemony | передаю ПРО Северному Союзу | hand_over partner=северный_союз weapon=shield
hegemony | передаю АЯО Карфагену | hand_over partner=карфаген weapon=shield
hegemony | дарю Карфагену 3 клетки | gift partner=карфаген count=3
hegemony | передаю ролл Карфагену | send partner=карфаген roll_only=yes
hegemony | выхожу из союза с Карфагеном | leave partner=карфаген
hegemony | объявляю войну Карфагену | declare partner=карфаген
hegemony | вхожу в состав Карфагена | merge partner=карфаген
gdp | Союз с Северным Союзом! | ally partner=северный_союз offer=yes
gdp | строю завод в B5, порт на A5 | build what=factory at=B5 + build what=port at=A5
gdp | строю два завода | build what=factory + build what=factory
gdp | строю завод за 5 | build what=factory
gdp | build a research centre in Athens | build what=lab at=city:C3
gdp | 5 в Греции, остальное в копилку | expand count=5 toward=greece
gdp | продаю базу | sell what=base
gdp | расконсервирую завод | reopen what=factory
gdp | покупаю ТО и ПВО | buy weapon=thermonuke + buy weapon=air_defence
gdp | опытный десант на H5, H6 | strike weapon=veterans cells=H5,H6
gdp | airstrike on Карфаген | strike weapon=airstrike against=карфаген
gdp | закрываю проход Карфагену | passage partner=карфаген granted=no
gdp | становлюсь вассалом Карфагена | submit partner=карфаген
gdp | 10 репараций Карфагену | reparations partner=карфаген points=10
gdp | против Карфогена | attack against=карфаген
gdp | Карфаген первым начал эту войну |
gdp | Ролл. Слава Риму! |
gdp | >красивая карта\\nролл |
missiles | 2 ракеты по H5, одну по Афинам | launch targets=H5,H5,C3
missiles | 2 ракеты по H5 1 по E10 | launch targets=H5,H5,E10
missiles | fill Greece, spill Egypt | expand toward=greece only=yes + expand toward=egypt
gdp | докрашиваю Грецию остальное коплю | expand toward=greece only=yes
gdp | 10 в грецию остальное коплю | expand count=10 toward=greece
gdp | 5 против карфагена 5 в грецию | attack against=карфаген points=5 + expand count=5 toward=greece
gdp | строю завод расширяюсь на юг | build what=factory + expand heading=south
gdp | передаю остальное Карфагену | send partner=карфаген
gdp | С5-C7, A1-2 | expand cells=C5,C6,C7,A1,A2
gdp | в Грецию, строю базу, остальное коплю | build what=base + expand toward=greece only=yes
gdp | покупаю про | buy weapon=shield
gdp | прошу мира у Карфагена | peace partner=карфаген offer=yes
hegemony | беру 10т+0т в Греции | expand count=10 toward=greece
missiles | Take Egypt, bank the rest | expand toward=egypt only=yes
missiles | dice+2d6 expand north | expand heading=north
missiles | nuke H5, E10 | launch targets=H5,E10
"""
UNCLEAR = """
gdp | беру 10 в Нарнии | unknown-name
gdp | беру нарнию | unknown-name
gdp | беру C5, Q77 | unknown-name
gdp | против Корфогена | unknown-name
gdp | >против Карфагена\\nролл | greentext
gdp | атакую | no-state
gdp | беру 5 у Карфагена | attack-or-approach
gdp | беру Грецию и Египет | several-places
gdp | в Грецию, а ещё против Карфагена | split
gdp | не атакую Карфаген | hedged
gdp | если дабл, то против Карфагена | hedged + unplaced
gdp | напасть на Карфаген? | hedged
gdp | беру 5 10 в Греции | numbers
gdp | строю | no-building
gdp | беру в вассалы Карфаген | consent
gdp | ролл Карфаген | unplaced
gdp | на север и на юг | split
gdp | C5 коплю | unread
gdp | коплю 5, остальное в Грецию | numbers
gdp | половину против Карфагена | numbers
gdp | 50% на расширение | numbers
gdp | в Грецию, коплю 5 | numbers
gdp | половину коплю | numbers
gdp | прошу прохода у Карфагена | hedged
gdp | передай мне 10 очков, Карфаген | unplaced
gdp | требую 10 репараций от Карфагена | hedged
gdp | разрушаю завод Карфагена | foreign-building
gdp | строю завод базу | no-building
hegemony | строю завод | not-in-game
hegemony | десант на Карфаген | not-in-game
missiles | союз с Карфагеном | not-in-game
missiles | ракета по Греции | no-target
"""
FOUNDINGS = """
Название: Парфия\\nЦвет: #ff8000\\nСтарт: Афины | found name=Парфия colour=#ff8000 start=city:C3
Парфия, оранжевый, E3 | found name=Парфия colour=#f77f00 start=E3
Греция\\nRGB 255, 128, 0\\nГреция | found name=Греция colour=#ff8000 start=greece
Создаю «Дом Ра». Цвет жёлтый. Столица — Порту | found name="Дом Ра" colour=#f7d917 start=city:D3
Name: Ur; colour: dark red; start: Egypt; flag: a lion | found name=Ur colour=#801818 start=egypt flag="a lion"
Парфия, розовый, C5, землю даровал Рим | found name=Парфия colour=#ff8fb8 start=C5 granted_by=рим
Парфия, розовый, E3. Ролл на расширение | found name=Парфия colour=#ff8fb8 start=E3 + expand
Парфия ярко розовый E3 | found name=Парфия colour=#ff8fb8 start=E3
Парфия - розовый - Греция | found name=Парфия colour=#ff8fb8 start=greece
1) Парфия\\n2) Греция\\n3) розового цвета | found name=Парфия colour=#ff8fb8 start=greece
>Parthia\\n>pink\\n>Greece | found name=Parthia colour=#ff8fb8 start=greece
Название: Парфия Цвет: розовый Старт: E3 | found name=Парфия colour=#ff8fb8 start=E3
ОП, красный плохо видно в Греции | founding-start
Красный флаг лучше всех |
Парфия, розовый | founding-start
Название: Парфия\\nЦвет: серо-буро-малиновый\\nСтарт: E3 | founding-colour
Создаю Парфию, старт в Греции | founding-colour
"""


def rows(table):
    return [[part.strip().replace("\\n", "\n") for part in line.split("|")] for line in table.strip().splitlines()]


def started(game):
    names = {"Рим": "red B5", "Карфаген": "blue H5", '"Северный Союз"': "green E10"}
    lines = (f"found name={name} colour={at.replace(' ', ' start=')}" for name, at in names.items())
    return Play(game).do(*lines, "next")


def read(play, text):
    reader = Reader(play.rulebook, play.world, GAZETTEER, {}, {5: "рим"})
    return reader.read([Filed(Post(900157, text), 2)], {})[0]


def written(reading):
    doubts = [doubt.key.removeprefix("forum-doubt-") for doubt in reading.doubts]
    return " + ".join(doubts or (re.sub(r" (state|post)=\S+", "", write_order(order)) for order in reading.orders))


@pytest.mark.parametrize(("game", "text", "meaning"), rows(UNDERSTOOD) + rows(UNCLEAR))
def test_a_players_words(game, text, meaning):
    assert written(read(started(game), f">>5\n{text}")) == meaning


@pytest.mark.parametrize(("text", "meaning"), rows(FOUNDINGS))
def test_a_founding(text, meaning):
    assert written(read(started("gdp"), text)) == meaning


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("беру 12", "count=12"),
        ("12, 13 и 14", "cells=12,13,14"),
        ("5 клеток к 40", "count=5 toward=40"),
        ("№7", "cells=7"),
    ],
)
def test_on_a_map_of_numbered_cells_a_number_may_be_either(text, meaning):
    board = Board(Atlas({str(number): square(str(number), number * 10, 0) for number in range(1, 50)}))
    play = Play("gdp", board).do("found name=Рим colour=red start=11", "next")
    reader = Reader(play.rulebook, play.world, Gazetteer(board), {}, {5: "рим"})
    assert written(reader.read([Filed(Post(900157, f">>5\n{text}"), 2)], {})[0]) == f"expand {meaning}"


@pytest.mark.parametrize(
    ("name", "called"),
    [("Византийская Империя", "Византии"), ("Королевство Сицилия", "Сицилии"), ("Kingdom of Emus", "Emus")],
)
def test_a_realm_is_known_without_its_title(name, called):
    play = started("gdp").do(f'restyle state=Карфаген name="{name}"')
    assert written(read(play, f">>5\nпротив {called}")) == "attack against=карфаген"
    assert read(play, f"{called}: ролл").state == "карфаген"


@pytest.mark.parametrize("game", GAMES)
def test_any_jumble_of_words_is_reviewed_and_worded(game):
    dice, play = random.Random(game), started(game)
    words = [word for row in rows(UNDERSTOOD + UNCLEAR.lstrip() + FOUNDINGS.lstrip()) for word in row[-2].split(" ")]
    words += [
        "0",
        "99999999999",
        "1+2+3",
        "²",
        "٣",
        "x0",
        "+",
        ":",
        "{",
        "\n",
        "\u202e",
        "İ",
        "Rolled 6, 1 = 7 (2d6)",
        "я" * 3000,
    ]
    statuses = set()
    for _ in range(400):
        text = dice.choice([">>5\n", ">>5\nролл ", ""]) + " ".join(dice.choices(words, k=dice.randint(0, 9)))
        items = lay_out([read(play, text)], [], dice=game == "missiles")
        review = rehearse(play.rulebook, play.world, items, play.rulebook.decide, set())
        assert not list(play.rulebook.faults(review.world)), text
        assert queue_table(review, words_for("ru")).rows
        statuses.add(items[0].status)
    assert {"unclear", "talk"} < statuses


def test_giving_the_roll_away_is_no_second_roll():
    play = started("hegemony")
    posts = [Filed(Post(900157, ">>5\nролл +0"), 2), Filed(Post(900160, ">>5\nпередаю ролл Карфагену"), 2)]
    roll, gift = Reader(play.rulebook, play.world, GAZETTEER, {}, {5: "рим"}).read(posts, {})
    assert (roll.rolls, gift.rolls, written(gift)) == (True, False, "send partner=карфаген roll_only=yes")
    assert "forum-warning-second-roll" not in [warning.key for warning in gift.warnings]


@pytest.mark.parametrize(
    ("texts", "asked"),
    [
        (("Ну давай, трипл", "на восток всё"), ["maybe-roll", "expand heading=east"]),
        (("Ну давай, трипл", "ролл на восток"), ["", "expand heading=east"]),
        (("на восток", "Ну давай, трипл"), ["expand heading=east", ""]),
    ],
)
def test_a_wish_before_an_order_may_be_the_roll(texts, asked):
    play = started("gdp")
    posts = [Filed(Post(number, f">>5\n{text}"), 2) for number, text in enumerate(texts, 900157)]
    readings = Reader(play.rulebook, play.world, GAZETTEER, {}, {5: "рим"}).read(posts, {})
    assert [written(reading).removesuffix(" savings=yes") for reading in readings] == asked
