import random

import pytest
from msgspec.structs import replace

from senate.cli.app import main
from senate.handouts.newspaper.items import WORDINGS, _stories, _worded, items_of
from senate.handouts.newspaper.story import force
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.outside_undo.acta_edits import EDITS, Edit, Wording
from senate.printing.edition import Edition
from senate.printing.output import to_pdf
from senate.rome.facts.land import Built
from senate.rome.facts.sitting import MotionDecided
from senate.rome.references import unit_title
from senate.scenario.files import load_scenario
from senate.views.events import Troop
from senate.views.public import public_news
from tests.rome.test_random_play import opening, play_one
from tests.support.busy_cycle import BUSY_CYCLE
from tests.support.pdfs import collisions, pages_of, squeezed, text_of
from tests.support.printed_games import MARKUP, amend, handout, play
from tests.support.printed_hall import full_hall

RUSSIAN = words_for("ru")


@pytest.fixture
def busy(start):
    hall, named = full_hall(), load_scenario().state.units
    session = start(replace(hall, units={key: replace(unit, name=named[key].name) for key, unit in hall.units.items()}))
    play(session, BUSY_CYCLE)
    return session


def gazette(session, language="ru"):
    return handout(session, "acta", language).parts[0].document


def read(session, language="ru"):
    return text_of(to_pdf(handout(session, "acta", language)))


def logged(session, kind):
    return [fact for act in session.history.now.acts() for fact in act.facts if isinstance(fact, kind)]


def reword(session, key, text):
    (item,) = (item for item in items_of(Edition.of(session, RUSSIAN)) if item.key == key)
    session.store(EDITS, {key: Edit(1, Wording("Заголовок", text), item.basis)})


def test_a_busy_cycle_leads_with_the_rebellion_and_has_the_logs_figures(busy):
    paper, page, game = gazette(busy), read(busy), busy.state
    assert "Клодия Пульхра" in paper.lead.headline
    assert all(RUSSIAN.say(game.units[key].name) in paper.lead.text for key in ("IV", "V", "VI"))
    for fact in logged(busy, MotionDecided):
        told = next(
            each.headline + each.text for each in paper.articles if game.questions[fact.question].text in str(each)
        )
        assert f"за {fact.tally.in_favour}, против {fact.tally.against}" in told
    works = " ".join(each.text for each in paper.articles if each.section == "Стройки")
    assert all(RUSSIAN.say(game.province_name(fact.province)) in works for fact in logged(busy, Built))
    assert "три дороги (Самний, Апулия и Сардиния)" in works
    assert all(
        part in page for part in ("легионы «Феррата» и", "«Бойи» и «Инсубры»", "два отряда", "— 41", "12 вместо 9")
    )
    assert f"У Рима {sum(land.owner == game.rome for land in game.provinces.values())} провинций" in page
    assert "g2" not in page and "x1" not in page
    headlines = [each.headline for each in paper.articles]
    assert "Приняты также" in headlines and len(set(headlines)) == len(headlines)
    assert gazette(busy).articles == paper.articles


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_secret_is_printed_and_nothing_overlaps(busy, language):
    pdf = to_pdf(handout(busy, "acta", language))
    assert not [secret for secret in ("HUSH", "777", "+38", "7100") if secret in squeezed(text_of(pdf))]
    assert "HUSH" not in str(Edition.of(busy, RUSSIAN).past.events)
    assert pdf.pages <= 2 and not any(map(collisions, pages_of(pdf)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wording_of_every_story_can_be_said(busy, language):
    play(
        busy,
        "repeal question=l0\ndisband units=III override=x\nbreak_alliance faction=carthage with=macedon override=x",
    )
    for story in _stories(Edition.of(busy, RUSSIAN))[1]:
        told = {_worded(words_for(language), story, variant) for variant in range(WORDINGS)}
        assert len(told) == WORDINGS or story.kind in ("republic", "enemies"), story.kind


@pytest.mark.parametrize("seed", range(2))
def test_any_play_makes_an_issue_in_both_languages(start, seed):
    dice, session = random.Random(seed), start(opening())
    for _ in range(8):
        for _ in range(20):
            play_one(dice, session)
        assert all(gazette(session, language).lead.headline for language in LANGUAGES)


def test_the_production_list_gives_quantities_and_governors(session):
    play(session, "ruling name=goods_per_level value=3\ngovern province=roma senator=cato")
    level = session.state.provinces["roma"].level
    assert f"Roma Salt {level} yes {3 * level} Cato" in text_of(to_pdf(handout(session, "production")))


def test_a_quiet_cycle_has_a_lead_and_the_state_of_the_republic(session):
    paper = gazette(session, "en")
    assert paper.lead.text and "Rome has" in paper.articles[0].text and "Scipio" in str(paper.articles)


def test_a_wording_is_printed_only_while_its_facts_stand(session):
    play(session, "next\nbuild what=road province=samnium by=cato")
    reword(session, "1/works/cato", "Дорога в Самний готова")
    assert "Дорога в Самний готова" in read(session)
    session.undo()
    assert "Самний" not in read(session) and handout(session, "acta").remarks
    session.redo()
    assert "Дорога в Самний готова" in read(session) and not handout(session, "acta").remarks
    amend(session, 2, "build what=road province=apulia by=cato")
    assert "Самний" not in read(session) and "Апулия" in read(session)


def test_the_command_line_prints_edits_as_text_of_any_length(session, tmp_path):
    session.store(EDITS, {"1/own/1": Edit(1, Wording(MARKUP, "Слух. " * 1500), leads=1, own=True)})
    assert main(["print", str(session.path), "acta", "-o", str(tmp_path / "acta.pdf")]) == 0
    page = text_of((tmp_path / "acta.pdf").read_bytes())
    assert MARKUP in page and page.count("Слух.") == 1500


def test_the_news_calls_a_unit_by_its_name_or_else_by_its_people(busy):
    news = " ".join(RUSSIAN.say(item.text) for item in public_news(busy))
    assert "Инсубры" in news and "отряд варваров (Галлы)" in news and "g2" not in news and "x1" not in news
    assert [RUSSIAN.say(unit_title(busy.state, key)) for key in ("I", "x1")] == ["Феррата (I)", "x1"]


def test_a_law_that_is_repealed_in_its_own_cycle_is_told_once(session):
    play(session, "motion id=m text=Пиры\nclose question=m for=7 against=2\nrepeal question=m")
    (item,) = (item for item in items_of(Edition.of(session, RUSSIAN)) if "Пиры" in str(item.wording))
    assert item.key == "1/repeal/m" and "в этом же цикле (за 7, против 2)" in item.wording.text


def test_the_magistrates_are_one_sentence_with_the_consuls_first(session):
    play(session, "appoint senator=cato office=Авгур\nappoint senator=sulla office=Цензор")
    (text,) = (item.wording.text for item in items_of(Edition.of(session, RUSSIAN)) if "/republic/" in item.key)
    assert "— консулы Сципион и Марий, эдилы " in text and "цензор Сулла" in text and text.endswith("авгур Катон.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rebel_whom_nobody_follows_leads_no_empty_list(start, language):
    session = start(load_scenario().state)
    play(session, "rebel commander=scipio override=so")
    assert {"en": "no legion follows", "ru": "ни один легион"}[language] in gazette(session, language).lead.text


def test_a_name_that_says_what_the_unit_is_takes_no_second_word_for_it():
    game = load_scenario().state

    def told(faction, *names, words=RUSSIAN):
        troops = [Troop("u", Name(name), faction, None, "roma") for name in names]
        return words.say(force(game, troops, say_whose=False))

    assert told("gauls", "Отряд Бренна", "Бойи") == "«Отряд Бренна» и отряд «Бойи»"
    assert told(game.rome, "Железный легион") == "«Железный легион»"
    assert told(game.rome, "Легионеры Суллы") == "легион «Легионеры Суллы»"
    assert told("carthage", "Sacred Band", words=words_for("en")) == "the Sacred Band"
