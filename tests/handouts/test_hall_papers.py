"""The papers of a full hall, read back from their pages and compared with the log."""

import re

import pytest
from msgspec.structs import replace

from senate.kernel.ledger import BANK, net
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.outside_undo.floor import pick_question
from senate.outside_undo.print_settings import Kind
from senate.printing.badge_codes import read_badge
from senate.printing.edition import Edition
from senate.printing.output import to_pdf
from senate.printing.pack import Request, cycle_pack, make
from senate.rome.facts.money import Granted, PaidOut
from senate.session import Session
from senate_printables.letters import FLAP_EDGE
from tests.support.pdfs import codes_of, collisions, letter_boxes, page_texts, pages_of, picture, squeezed, text_of
from tests.support.printed_games import A_CYCLE, SECRET_KINDS, handout, play, printed, sample, set_up
from tests.support.printed_hall import BUSINESS, KEYS, LONG_BRIEF, full_hall

ENGLISH = words_for("en")


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """Only for reading."""
    with Session.create(tmp_path_factory.mktemp("hall") / "game.senate", "rome", full_hall(), 1) as session:
        play(session, BUSINESS)
        yield session


def pdf_of(session, kind, language="en", paper="a4", **request):
    return to_pdf(handout(session, kind, language, **request), paper)


def text(session, kind, **request):
    return text_of(pdf_of(session, kind, **request))


def name(session, key):
    return ENGLISH.say(session.state.senators[key].name)


def test_every_senator_in_the_game_has_one_badge_that_scans_as_him(hall):
    pdf = pdf_of(hall, "badges", "ru")
    scanned = [read_badge(hall, code) for code in codes_of(pdf)]
    assert sorted(scanned) == sorted(KEYS)
    assert not [page for page in pages_of(pdf) if collisions(page)]
    one = pdf_of(hall, "badges", "ru", senators=("s0",))
    assert [read_badge(hall, code) for code in codes_of(one)] == ["s0"]
    assert f"{name(hall, 's0')} Эдил, великий понтифик, принцепс сената Оптиматы старого закала" in text_of(one)


def test_each_sheet_holds_its_own_senators_brief_and_starting_purse(hall):
    pages = page_texts(pdf_of(hall, "briefs"))
    assert len(pages) == 60 and len(LONG_BRIEF) > 4990
    for page in pages:
        (number,) = set(re.findall(r"HUSH-\w+-(\d+)", page))
        key = KEYS[int(number)]
        assert name(hall, key) in page and f"purse: {hall.history.opening.balances[key]:,} denarii" in page
        assert squeezed(hall.state.senators[key].brief) in squeezed(page)
        assert "NOTES" not in page and "PLAYER" not in page


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_what_the_fold_leaves_in_sight_is_the_same_whatever_the_brief_and_purse(start, paper):
    def outside(session):
        (page,) = pages_of(pdf_of(session, "briefs", paper=paper, senators=("s0",)))
        image = picture(page, 50.8)
        return image.crop((0, 0, image.width, 2 * (FLAP_EDGE + 8))).tobytes()

    session = start(full_hall())
    before = outside(session)
    play(session, 'describe senators=s0 brief="Another"\nset_balance account=s0 amount=3')
    assert outside(session) == before


def test_a_brief_too_long_for_a_sheet_goes_on_to_more_of_his_own_and_never_to_a_back(start):
    game, lines = full_hall(), [f"line-{number}-" for number in range(90)]
    senators = {"s1": replace(game.senators["s1"], brief="\n".join(lines)), "s2": game.senators["s2"]}
    session = start(replace(game, senators=game.senators | senators))
    pdf = pdf_of(session, "briefs", senators=("s1", "s2"))
    his = [page for page in page_texts(pdf) if "line-" in page]
    assert len(his) > 1 and re.findall(r"line-\d+-", " ".join(his)) == lines
    for number, page in enumerate(his, 1):
        assert f"{name(session, 's1')} {number} / {len(his)}" in page and "HUSH" not in page
    tops = (top for page in pages_of(pdf) for letter, _, top, *_ in letter_boxes(page) if letter == "-")
    assert min(tops) > FLAP_EDGE + 8
    assert b"/Simplex" in pdf.data
    set_up(session, backs=True, mark_loyalty=True, pack={Kind.CARDS: 1, Kind.BRIEFS: 1})
    two_sided = to_pdf(cycle_pack(Edition.of(session, ENGLISH)).apart)
    assert two_sided.duplex and not [back for back in page_texts(two_sided)[1::2] if "line-" in back or "HUSH" in back]


def test_the_purses_are_the_starting_ones_with_their_total(hall):
    found, opening = text(hall, "purses"), hall.history.opening.balances
    assert all(f"{name(hall, key)} {opening[key]}" in found for key in KEYS)
    assert f"Total for 60 purses {sum(opening[key] for key in KEYS)}" in found


def test_a_purse_typed_before_play_or_for_a_latecomer_is_a_starting_one_and_a_grant_is_not(session):
    play(session, "set_balance account=cato amount=77\ngrant amount=5\nnext\nset_balance account=cato amount=1")
    play(session, "enrol name=Varro senator=late\nset_balance account=late amount=-12")
    assert "Cato 77" in text(session, "purses") and "Varro −12" in text(session, "purses")
    assert "a debt of 12 denarii" in text(session, "briefs", senators=("late",))


def test_the_pay_out_list_has_each_senators_sum_and_keeps_the_treasurys_coins_apart(hall):
    facts = [fact for act in hall.history.now.acts() for fact in act.facts if isinstance(fact, Granted | PaidOut)]
    owed, found = net(fact for fact in facts if fact.source == BANK), text(hall, "payouts")
    for key in KEYS:
        row = re.search(rf"{name(hall, key)} ((?:Grant|Governor)[^А-Я]*?\d+)(?= [А-Я]| Total| The Medit)", found)
        assert int(row[1].split()[-1]) == owed[key], key
    assert re.findall(r"Total (\d+)", found) == [str(-owed[BANK]), "8"]
    assert "HUSH" not in found


@pytest.mark.parametrize(
    ("question", "line"), [(None, "Объявить войну Карфагену"), ("censors", "Mark no more than 2 names.")]
)
def test_there_is_a_ballot_paper_for_each_senator_present(hall, question, line):
    assert text(hall, "ballots", question=question).count(line) == len(hall.state.present) == 57


def test_ballots_follow_the_chair_and_hold_any_number_of_candidates_whole(start):
    session = start(full_hall())
    assert text(session, "ballots").count("Question") == 60
    play(session, f"election id=all office=consul seats=1 candidates={','.join(KEYS)}\nmotion id=m text=Peace")
    pick_question(session, "all")
    pdf = pdf_of(session, "ballots", paper="letter")
    page = page_texts(pdf)[0]
    assert pdf.pages == 60 and "Mark one name." in page and all(name(session, key) in page for key in KEYS)
    assert max(bottom for *_, bottom in letter_boxes(pages_of(pdf)[0])) < 279.4 - 13
    play(session, "withdraw question=m")
    (why,) = handout(session, "ballots", question="m").remarks
    assert ENGLISH.say(why).startswith("“Peace” is no longer open: withdrawn")


def test_the_roll_call_lists_those_present_and_the_votes_needed(hall):
    listed, absent = text(hall, "roll-call").split("Absent:")
    assert "57 present" in listed and "at least 29 for" in listed
    assert [key for key in KEYS if re.search(rf"\d {name(hall, key)}", listed)] == list(hall.state.present)
    assert all(name(hall, key) in absent for key in KEYS[57:])


def test_the_minutes_give_each_question_as_the_log_has_it(hall):
    first, second, laws = re.split("Cycle 2 5\\.|Laws in force", text(hall, "minutes"))
    tally, who = hall.state.questions["fleet"].tally, lambda key: name(hall, key)
    for line in (
        f"Moved by {who('s1')}. Passed ({tally.in_favour} for, {tally.against} against, 1 abstaining). Present: 57.",
        f"Abstaining, by name (1): {who('s33')}.",
        "Failed to get two thirds (30 for, 20 against, 7 abstaining)",
        f"Vetoed by {who('s3')}.",
        f"Elected: {who('s6')}, {who('s8')}.",
        f"{who('s6')} 41 {who('s8')} 37 {who('s7')} 12",
    ):
        assert line in first
    assert all(who(key) in first.split("Against, by name")[0] for key in tally.ayes)
    assert "Since repealed." in second and second.count("Still open.") == 2
    assert "Построить флот" in laws and "пиры" not in laws
    of_one = text_of(to_pdf(make(Edition.of(hall, ENGLISH, cycle=2), Request(Kind.MINUTES))))
    assert "5. Запретить" in of_one and "ветеранам" not in of_one


def test_the_minutes_say_which_election_fills_the_seat_left_over(session):
    play(session, "election id=e office=censor seats=2 candidates=cato,brutus,sulla")
    play(session, "close question=e votes=cato:3,brutus:2,sulla:2 tie=run_off")
    assert "2. Election for censor: 1 seat, run-off" in text(session, "minutes")


def test_the_minutes_tell_of_a_run_off_and_of_a_lot(session):
    play(session, "election id=e office=censor seats=1 candidates=cato,brutus")
    play(session, "close question=e votes=cato:2,brutus:2 tie=run_off")
    play(session, f"close question={list(session.state.questions)[-1]} votes=cato:2,brutus:2 tie=lot")
    first, second = text(session, "minutes").split("2. Election")
    assert "Nobody is elected." in first and "settled by lot" not in first
    assert f"Elected: {name(session, session.state.holders('censor')[0])}. The tie was settled by lot." in second


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_paper_holds_a_secret_that_is_not_its_own(hall, language):
    own = {Kind.BRIEFS: {"BRIEF"}, Kind.CARRY_ON: {"PAY", "ITEM"}}
    for kind in set(Kind) - {Kind.POSTER}:
        made = handout(hall, kind, language)
        assert made.secret == (kind in SECRET_KINDS), kind
        found = squeezed(text_of(to_pdf(made))) if made.parts else ""
        assert set(re.findall("HUSH-(BRIEF|PAY|ITEM|GIFT|PLAYER|NOTES)", found)) == own.get(kind, set()), kind
        assert made.secret or not re.search(r"7,?1[0-7]\d", found), kind


def test_wares_stand_on_the_price_sheet_with_what_changed(session):
    play(session, "ware id=t name=Temple amount=40\nware id=g name=Games amount=25 discount=no")
    (page,) = page_texts(printed(session, "prices"))
    assert all(line in page for line in ("Temple 40 27", "Games 25 25", "New on sale: Temple, Games", "Version 2"))
    play(session, "ware id=t name=Shrine amount=30\nunlist ware=g")
    (page,) = page_texts(printed(session, "prices"))
    assert all(line in page for line in ("Shrine 30 20", "Shrine: 30 (was 40)", "“Temple”", "No longer on sale: Games"))
    play(session, "\n".join(f"ware id=w{number} amount={number}" for number in range(1, 70)))
    assert all(f"w{number} {number} " in text(session, "prices") for number in (1, 69))


def test_receipts_and_slips_read_rightly_for_wares_and_grants(hall, session):
    found = text(hall, "receipts")
    assert all(line in found for line in ("Капитолийского × 2, Roma 54", "2 at 27", "60 senators: 60 × 10 = 600"))
    slips = pdf_of(hall, "slips", "ru", "letter")
    assert slips.pages == 1 and text_of(slips).count("Купить товар") == 4
    assert "ware" not in text(session, "slips")


def test_the_rules_and_the_carry_on_sheet_tell_of_the_hall_only_where_it_is_used(hall, session):
    rules = ("at least 20 present", "a governor receives 2", "office of tribune", "one sea route", "other wares")
    carried = ("Гладиаторские игры 25 25", "HUSH-PAY: 3 each", f"Sicilia: {name(hall, 's4')}", "grant amount=7")
    for kind, lines in (("rules", rules), ("carry-on", (*carried, "Open questions", "Laws in force Построить флот"))):
        used, unused = (text(each, kind).replace("• ", "") for each in (hall, session))
        assert [line for line in lines if line not in used or line in unused] == []


def test_a_unit_with_a_name_goes_by_it(start):
    game = sample()
    session = start(replace(game, units=game.units | {"I": replace(game.units["I"], name=Name("Larks"))}))
    play(session, A_CYCLE)
    for kind in ("battles", "checklist", "receipts", "map"):
        assert "Larks" in text(session, kind), kind


def test_the_carry_on_sheets_latest_entries_give_no_real_name_or_note(session):
    play(session, "describe senators=cato player=HUSH-PLAYER notes=HUSH-NOTES")
    session.undo()
    found = text(session, "carry-on")
    assert "The latest entries" in found and "HUSH" not in found


def test_the_minutes_say_what_each_motion_did_as_it_ended_and_the_list_names_the_law(session):
    price = session.state.prices["road"]
    play(
        session,
        'motion id=a text=Roads item="price item=road amount=77" item="grant amount=9 senators=cato reason=HUSH"',
    )
    play(session, 'motion id=b text=Words item="price item=fort amount=88"')
    play(session, 'motion id=c text=Lost item="price item=road amount=99" item="note text=HUSH"')
    play(session, "close question=a outcome=passed\nclose question=b outcome=passed effects=no")
    play(session, "close question=c outcome=failed\nprice item=road amount=5")
    passed, words_alone, lost = re.split("2. Words|3. Lost", minutes := text(session, "minutes"))
    assert re.search(rf"Enacted: .*77.*{price}.*Cato: 9\.", passed) and re.search("Proposed: .*99.*77", lost)
    assert "88" not in words_alone and "HUSH" not in minutes
    assert "by the law “Roads”" in text(session, "payouts")
