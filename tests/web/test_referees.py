"""A referee's calls count once, and only on the battle that he saw."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from senate.language import words_for
from senate.outside_undo import referrals
from senate.outside_undo.print_settings import set_base_address
from senate.printing.output import to_pdf
from senate.printing.pack import battle_sheet
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.session import Session
from senate.views.battle_links import battle_code
from senate.web.app import create_app
from senate.web.bulletin_cache import BulletinCache
from senate.web.staff_link import link_path
from tests.support.battles import CISALPINA, RAID
from tests.support.desk_game import play
from tests.support.pdfs import codes_of, text_of

ROUT = {"winner": "attacker", "attacker_left": 8, "defender_left": 0}
DEFEAT = {"winner": "defender", "attacker_left": 0, "defender_left": 8}


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "game.senate", "rome", load_scenario(DEFAULT_SCENARIO).state, seed=1) as opened:
        yield opened


@pytest.fixture
def send(app, session):
    path = link_path(session, "battles")
    return lambda call, route="call": app.test_client().post(f"{path}{route}", json=call).json


def seen(session, act, step="a", clerk="Anna", **more):
    (battle,) = session.state.battles.values()
    as_of = len(session.history.entries)
    return {"battle": battle_code(battle.key), "as_of": as_of, "step": step, "clerk": clerk, "act": act, **more}


def test_of_two_referees_one_enters_the_result_and_the_other_is_told_what_it_was(session, send):
    play(session, *CISALPINA)
    calls, start = (
        [seen(session, "result", "a", "Anna", result=ROUT), seen(session, "result", "b", "Boris", result=DEFEAT)],
        threading.Barrier(2),
    )
    with ThreadPoolExecutor(2) as referees:
        won, lost = sorted(
            referees.map(lambda call: (start.wait(), send(call))[1], calls), key=lambda reply: reply["outcome"]
        )
    entry = session.history.entries[-1]
    assert (won["entries"], lost["outcome"], lost["entries"]) == ([entry.number], "overtaken", [])
    assert (entry.number, entry.post) == (len(CISALPINA) + 1, "battles")
    assert f"{entry.operator} got there first, with entry {entry.number}: " in lost["message"]
    assert f"the {entry.acts[0].order.winner} wins. Checkers left" in lost["message"]
    session.undo()
    assert [send(call)["entries"] for call in calls if call["clerk"] != entry.operator] == [[]]
    assert session.state.battles["cisalpina"].winner is None


def test_a_retry_a_second_tap_and_a_restart_draw_one_lot_a_unit(session, send):
    play(session, *CISALPINA, "result province=cisalpina winner=attacker attacker_left=8 defender_left=0")
    call, path = seen(session, "lot", units=["g1", "g2"]), link_path(session, "battles")
    # The console died between the two lots, before it could answer.
    first = send({**call, "units": ["g1"]})["entries"]
    with Session.open(session.path) as restarted:
        client = create_app(restarted, BulletinCache(restarted), "en").test_client()
        entries = client.post(f"{path}call", json=call).json["entries"]
    assert send(call)["entries"] == entries == [*first, first[0] + 1]
    assert send({**call, "step": "b"})["outcome"] == "overtaken"
    assert [number for number, _ in session.history.every_lot()] == entries


@pytest.mark.parametrize("same_key", [True, False])
def test_a_call_from_a_stale_page_never_lands_on_a_later_battle_there(session, send, same_key):
    play(session, *CISALPINA)
    stale = seen(session, "result", result=ROUT)
    if same_key:
        session.undo()
        play(session, CISALPINA[-1])
    else:
        play(session, "set_unit unit=I province=roma", "set_unit unit=II province=roma")
        play(session, "set_unit unit=I province=cisalpina", "set_unit unit=II province=cisalpina")
    assert (seen(session, "begin")["battle"] == stale["battle"]) == same_key
    assert send(stale)["outcome"] == send(stale, "refer")["outcome"] == "overtaken"
    assert session.state.battles["cisalpina"].winner is None and not referrals.waiting(session)


def test_other_business_does_not_stop_a_call_but_a_late_ally_does(session, send):
    play(session, *CISALPINA)
    begin = seen(session, "begin")
    play(session, "price item=road amount=12")
    assert send(begin)["outcome"] == "entered"
    session.undo()
    begin = seen(session, "begin", "b")
    play(session, "move units=III path=cisalpina")
    assert send(begin)["outcome"] == "overtaken"


def test_a_withdrawal_that_the_rules_refuse_can_be_passed_to_the_organiser(session, send):
    play(session, *RAID)
    wrong = seen(session, "retreat", units=["III"], to="cisalpina")
    assert send(wrong)["referable"] and send(wrong, "refer")["outcome"] == "referred"
    assert [each.order for each in referrals.waiting(session).values()] == ["retreat unit=III to=cisalpina"]
    assert "outcome" not in send({**wrong, "override": "please"}) and "outcome" not in send({**wrong, "units": ["I"]})
    assert send(seen(session, "retreat", "b", units=["III"], to="roma"))["outcome"] == "entered"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sheets_code_holds_no_secret_and_opens_what_the_hall_may_see(session, client, language):
    play(session, *CISALPINA)
    assert not codes_of(to_pdf(battle_sheet(session, "cisalpina", words_for(language))))
    set_base_address(session, "http://10.0.0.2:8753")
    sheet = to_pdf(battle_sheet(session, "cisalpina", words_for(language)))
    path = f"/b/{seen(session, 'begin')['battle']}"
    assert codes_of(sheet) == [f"http://10.0.0.2:8753{path}"] and words_for(language)("referee-sheet-title") in text_of(
        sheet
    )
    page = client.get(path).text
    assert page.count('<circle class="attacker"') == 8 and "data-call" not in page


def test_players_phones_wait_for_a_lot_that_is_spinning_in_the_window(session):
    play(session, *CISALPINA, "result province=cisalpina winner=attacker attacker_left=8 defender_left=0")
    spinning = []
    bulletins = BulletinCache(session, lambda: bool(spinning))
    before = bulletins.current().version
    spinning.append(True)
    play(session, "lot unit=g1")
    assert bulletins.current().version == before
    spinning.clear()
    assert bulletins.current().version != before
