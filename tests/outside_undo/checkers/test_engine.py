from random import Random

import pytest

from senate.checkers_engine.judgement import judge
from senate.checkers_engine.notation import OPENING, read_fen, write_move
from senate.checkers_engine.outcomes import draw_outcome
from senate.checkers_engine.rules import RULES, moves, perft, routes
from senate.checkers_engine.search import FORCED, STYLES, think
from senate.outside_undo.checkers.match import Match
from senate.outside_undo.checkers.self_play import measure, play_out
from senate_data import BATTLE_OUTCOMES
from tests.support.checkers import paths, pieces

RUSSIAN = RULES["russian"]


def test_russian_perft():
    counts = [7, 49, 302, 1469, 7482, 37986, 190146, 929899]
    assert [perft(RUSSIAN, OPENING, depth) for depth in range(1, 9)] == counts


def test_a_ring_taken_either_way_round_is_one_move_with_two_routes():
    board = read_fen("W:Wc1:Bb2,b4,d4,d2")
    assert (len(moves(RUSSIAN, board)), len(routes(RUSSIAN, board))) == (1, 2)


def test_the_search_finds_a_forced_win_and_stops():
    board = read_fen("W:Wc3,Ke1:Bd6")
    thought = think(RUSSIAN, [board], lambda nodes: False)
    assert write_move(RUSSIAN, board, thought.move) == "c3-d4" and thought.score > FORCED


@pytest.mark.parametrize(("variant", "white"), [("english", "Kc1 Ke1"), ("russian", "Kc1 Ke1 Kg1 Ka3")])
def test_won_endings_are_won(variant, white):
    strong = STYLES["strong"]
    assert play_out(variant, pieces(white, "Kb8"), (strong, strong), Random(1), 5000).winner == "attacker"


@pytest.mark.parametrize(
    ("fen", "margin", "winner"),
    [
        ("W:Wc3,Ke1:Bd6", "forced", "attacker"),
        ("W:Wa1:Bb2,c3", "forced", "defender"),
        ("B:Wa1,c1,e1:Bb8,d8,f8,h8,a7,c7,e7", "clear", "defender"),
        ("W:Wa1,c1,e1,g1,b2,d2:Bb8,d8,f8,h8,g7", "slight", None),
        ("W:WKc1,Ke1,Kg1:BKh8", "level", "draw"),
    ],
)
def test_judgements(fen, margin, winner):
    judgement = judge(RUSSIAN, read_fen(fen), lambda nodes: nodes > 5000)
    assert (judgement.margin, judgement.winner) == (margin, winner)


def test_the_table_is_the_engines_own_play_and_fits_every_count():
    assert measure(3, 2) in BATTLE_OUTCOMES.read_text("utf-8").splitlines()
    for attackers in range(1, 13):
        for defenders in range(1, 13):
            for chance in (0, 0.5, 0.999999):
                outcome = draw_outcome(attackers, defenders, chance)
                assert outcome.attacker_left <= attackers and outcome.defender_left <= defenders
    assert [draw_outcome(*counts, 0.5).winner for counts in ((12, 4), (4, 12))] == ["attacker", "defender"]


def test_a_take_back_goes_to_the_persons_own_move():
    match = Match("key", "russian", (8, 8), paths("b2-c3 g7-f6 c3-d4"))
    assert match.with_computer("attacker", "easy").taken_back().moves == match.moves[:1]
    assert match.with_computer("defender", "easy").taken_back().moves == match.moves[:2]
