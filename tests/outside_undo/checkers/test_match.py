import pytest

from senate.outside_undo.checkers.drafts import ResultDraft, draft_of
from senate.outside_undo.checkers.match import Ending, Match, keep_match, match_of
from senate.session import Session
from tests.support.battles import CISALPINA
from tests.support.desktop import sample_game

OPENING = ((1, 1), (2, 2))


@pytest.fixture
def session(tmp_path):
    with Session.open(sample_game(tmp_path / "game.senate", *CISALPINA, "begin province=cisalpina")) as opened:
        yield opened


def current(session):
    return match_of(session, session.state.battles["cisalpina"])


def test_time_is_charged_to_the_player_to_move_until_his_flag_falls():
    match = Match("key", "russian", (8, 8)).with_limit(1).after_thinking(20).after_move(OPENING).after_thinking(59)
    assert (match.dial("attacker"), match.dial("defender"), match.ending) == (40, 1, None)
    lost = match.after_thinking(2)
    assert lost.ending == Ending("attacker", "time")
    assert lost.taken_back().after_thinking(500).ending is None


def test_a_take_back_withdraws_a_resignation_before_any_move():
    match = Match("key", "russian", (8, 8)).after_move(OPENING)
    assert match.resigned("attacker").ending == Ending("defender", "resignation")
    assert match.resigned("attacker").taken_back() == match == match.drawn().taken_back()
    assert match.taken_back().moves == ()


def test_an_ending_fills_in_the_result_and_its_take_back_clears_it(session):
    match = current(session)
    keep_match(session, match, match.drawn())
    assert draft_of(session, match.battle_key) == ResultDraft("draw", 8, 8)
    keep_match(session, match.drawn(), match)
    assert draft_of(session, match.battle_key) == ResultDraft()


def test_the_ruling_picks_the_variant_until_a_move_is_made(session):
    session.commit(session.parse("ruling name=checkers value=english"))
    keep_match(session, current(session), current(session).after_move(OPENING))
    session.commit(session.parse("ruling name=checkers value=brazilian"))
    assert (current(session).variant, current(session).moves) == ("english", (OPENING,))


def test_other_counts_make_another_game_and_undo_brings_the_first_back(session):
    keep_match(session, current(session), current(session).after_move(OPENING))
    session.commit(session.parse("set_checkers province=cisalpina attacker_pieces=3 defender_pieces=2"))
    assert (current(session).counts, current(session).moves) == ((3, 2), ())
    session.undo()
    assert current(session).moves == (OPENING,)
