import random

import pytest

from senate.outside_undo.checkers.position import Referee, starting_pieces
from senate.outside_undo.checkers.setup import square_name, starting_squares
from tests.support.checkers import pieces, square

VARIANTS = ("russian", "english", "brazilian")


def position(variant, white, black, *moves):
    return Referee(variant, pieces(white, black)).position_after([tuple(map(square, move.split())) for move in moves])


def options(*arguments):
    return {move.notation for move in position(*arguments).moves}


def test_back_rows_fill_first_from_each_players_left():
    assert " ".join(map(square_name, starting_squares("attacker", 6))) == "a1 c1 e1 g1 b2 d2"
    assert " ".join(map(square_name, starting_squares("defender", 6))) == "h8 f8 d8 b8 g7 e7"


def test_men_capture_backwards_except_in_english():
    assert options("russian", "d4", "c3") == options("brazilian", "d4", "c3") == {"d4:b2"}
    assert options("english", "d4", "c3") == {"d4-c5", "d4-e5"}


def test_kings_fly_except_in_english():
    assert len(options("russian", "Ka1", "b8")) == len(options("brazilian", "Ka1", "b8")) == 7
    assert options("english", "Ka1", "b8") == {"a1-b2"}


def test_only_brazilian_demands_the_longest_capture():
    assert options("russian", "a1 h2", "b2 d4 g3") == {"a1:c3:e5", "h2:f4"}
    assert options("brazilian", "a1 h2", "b2 d4 g3") == {"a1:c3:e5"}


def test_a_russian_man_is_crowned_in_mid_capture():
    assert options("russian", "b6", "c7 g5") == {"b6:d8:h4"}
    assert options("brazilian", "b6", "c7 g5") == {"b6:d8"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_either_side_wins_by_taking_the_last_man(variant):
    assert position(variant, "c3", "d4", "c3 e5").winner == "attacker"
    lost = position(variant, "c3", "e5", "c3 d4", "e5 c3")
    assert (lost.winner, lost.left("attacker"), lost.left("defender"), lost.moves) == ("defender", 0, 1, ())


def test_a_take_back_also_takes_back_the_road_to_a_draw():
    shuffle = [tuple(map(square, move.split())) for move in ("c1 d2", "h8 g7", "d2 c1", "g7 h8")] * 2
    referee = Referee("russian", pieces("Kc1", "Kh8"))
    assert referee.position_after(shuffle).winner == "draw"
    assert referee.position_after(shuffle[:-1]).winner is None
    assert referee.position_after([*shuffle[:-1], (square("g7"), square("f8"))]).winner is None


def test_an_illegal_move_is_an_error():
    with pytest.raises(ValueError):
        position("russian", "a1", "h8", "a1 c3")


@pytest.mark.parametrize("variant", VARIANTS)
def test_random_games_move_and_remove_the_pieces_that_they_say(variant):
    chance, referee, paths = random.Random(3), Referee(variant, starting_pieces((7, 5))), []
    before = referee.position_after(paths)
    while not before.winner:
        move = chance.choice(before.moves)
        paths.append(move.path)
        after = referee.position_after(paths)
        assert before.pieces[move.path[0]].side == before.turn != after.turn
        assert set(after.pieces) == set(before.pieces) - {move.path[0], *move.captures} | {move.path[-1]}
        before = after
    assert Referee(variant, starting_pieces((7, 5))).position_after(paths) == before
