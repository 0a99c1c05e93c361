import random

import pytest

from senate.outside_undo.checkers.draws import drawn_by
from senate.outside_undo.checkers.match import Ending, Match
from senate.outside_undo.checkers.position import Referee
from senate.outside_undo.checkers.setup import Piece, dark_square
from senate.rome.state import SIDES
from tests.support.checkers import FALSE_DRAW, paths, pieces, square

FMJD = ("russian", "brazilian")
LONG_DIAGONAL = [(n, n) for n in range(8)]
ELSEWHERE = [place for place in map(dark_square, range(32)) if place not in LONG_DIAGONAL]


class Boards:
    """Draws are judged from boards alone, so a king is simply put on some free square, never repeating a board."""

    def __init__(self, variant, white, black):
        self.variant, self.boards, self.chance = variant, [pieces(white, black)], random.Random(1)

    @property
    def rule(self):
        return drawn_by(self.variant, self.boards, lambda: False)

    def play(self, start, end, *, crowns=False, takes=None):
        board = dict(self.boards[-1])
        piece = board.pop(square(start))
        assert piece.side == SIDES[(len(self.boards) - 1) % 2] and not self.rule
        board[square(end)] = Piece(piece.side, piece.king or crowns)
        if takes:
            del board[square(takes)]
        self.boards.append(board)
        return self

    def wander(self, plies, black_on=ELSEWHERE):
        for _ in range(plies):
            assert not self.rule, len(self.boards)
            board, side = self.boards[-1], SIDES[(len(self.boards) - 1) % 2]
            places = black_on if side == "defender" else ELSEWHERE
            # The first two files are left to the men.
            free = [place for place in places if place not in board and place[0] > 1]
            kings = [place for place, piece in board.items() if piece == Piece(side, king=True)]
            ways = [{(end if at == king else at): one for at, one in board.items()} for king in kings for end in free]
            self.boards.append(self.chance.choice([way for way in ways if way not in self.boards]))
        return self


def test_a_crowning_starts_the_five_moves_afresh():
    match = Match("false draw", "russian", (4, 2), paths(FALSE_DRAW))
    assert match.ending is None
    assert match.after_move(*paths("c3:g7")).ending == Ending("attacker", "play")
    assert match.after_move(*paths("c3:g7")).result.left("attacker") == 2


@pytest.mark.parametrize("variant", [*FMJD, "english"])
def test_the_third_time_with_the_same_player_to_move(variant):
    referee, there_and_back = Referee(variant, pieces("Kc1 a1 g1", "Kf8 h8 b8")), paths("c1-d2 f8-e7 d2-c1 e7-f8")
    assert referee.position_after((there_and_back * 2)[:-1]).winner is None
    drawn = referee.position_after(there_and_back * 2)
    assert (drawn.winner, drawn.drawn_by, drawn.moves) == ("draw", "repetition", ())


def test_the_same_board_with_the_other_player_to_move_is_another_position():
    referee = Referee("russian", pieces("Kc1 a1 g1", "Kf8 h8 b8"))
    triangle = paths("c1-d2 f8-e7 d2-e3 e7-f8 e3-c1 f8-e7 c1-d2 e7-f8 d2-c1")
    assert referee.position_after(triangle).pieces == referee.position_after(()).pieces
    assert referee.position_after(triangle).winner is None


@pytest.mark.parametrize(("variant", "moves"), [("russian", 15), ("brazilian", 15), ("english", 40)])
def test_only_kings_have_moved(variant, moves):
    def start():
        return Boards(variant, "Kc1 Ke1 a1 a3", "Kd8 Kf8 b8 a7")

    assert start().wander(2 * moves).rule == "only_kings"
    assert start().wander(20).play("a3", "b4").wander(2 * moves).rule == "only_kings"
    assert start().play("c1", "e3").play("d8", "g5").play("e3", "h6", takes="g5").wander(2 * moves).rule == "only_kings"


@pytest.mark.parametrize("variant", FMJD)
@pytest.mark.parametrize("white", ["Kc1 Ke1 Kg1", "Kc1 Ke1 Kg1 Kh2"])
def test_three_kings_or_more_have_fifteen_moves(variant, white):
    assert Boards(variant, white, "Kd8").wander(29).rule == "three_kings"


def test_the_fifteen_moves_run_from_the_third_crowning_whatever_the_men_do():
    game = Boards("russian", "Kc1 Ke1 a7 a1", "Kd8").wander(10).play("a7", "b8", crowns=True)
    assert game.wander(11).play("a1", "b2").wander(18).rule == "three_kings"


@pytest.mark.parametrize("variant", FMJD)
@pytest.mark.parametrize(
    ("white", "black", "plies"),
    [("Kc1 Ke1", "Kd8", 9), ("Kc1 a1", "Kd8", 9), ("Kc1", "Kd8 Kf8", 10), ("Kc1", "Kd8 b8", 10), ("Kc1", "Kd8", 10)],
)
def test_two_pieces_or_one_have_five_moves_against_a_king(variant, white, black, plies):
    assert Boards(variant, white, black).wander(plies).rule == "small_ending"


def test_a_capture_starts_the_five_moves_afresh_and_a_mans_move_does_not():
    game = Boards("russian", "Kc1 a1", "Kd8 a7").wander(6).play("a1", "b2").play("a7", "b6")
    assert game.play("b2", "a3", takes="b6").wander(3).play("a3", "b4").wander(6).rule == "small_ending"


@pytest.mark.parametrize("variant", FMJD)
@pytest.mark.parametrize("white", ["Kc1 Ke1 Kg1", "Kc1 Ke1 a3", "Kc1 a3 a5"])
def test_three_pieces_have_five_moves_against_a_king_on_the_long_diagonal(variant, white):
    assert Boards(variant, white, "Kh8").wander(9, LONG_DIAGONAL).rule == "long_diagonal"
    assert Boards(variant, white, "Kd8").wander(13).wander(10, LONG_DIAGONAL).rule == "long_diagonal"
    left = Boards(variant, white, "Kh8").wander(7, LONG_DIAGONAL).wander(2)
    assert left.wander(10, LONG_DIAGONAL).rule == "long_diagonal"


@pytest.mark.parametrize("white", ["Kc1 Ke1 a3 a5", "Kc1 a1 a3 a5"])
def test_the_long_diagonal_does_not_save_a_king_from_four_pieces(white):
    assert Boards("russian", white, "Kh8").wander(30, LONG_DIAGONAL).rule == "only_kings"


@pytest.mark.parametrize("variant", FMJD)
@pytest.mark.parametrize(
    ("black", "moves"), [("Kd8 b8", 30), ("Kd8 Kf8 b8", 30), ("Kd8 Kf8 Kh6 b8", 60), ("Kd8 Kf8 Kh6 Kh4 b8", 60)]
)
def test_the_same_forces_for_thirty_or_sixty_moves_by_the_pieces_of_both_sides(variant, black, moves):
    game, walk = Boards(variant, "Kc1 a1", black), ["a1", "b2", "a3", "b4", "a5", "b6", "a7"]
    for step in range(moves // 10):
        game.play(walk[step], walk[step + 1]).wander(19)
    assert game.rule == "same_forces"


def test_endings_are_counted_only_when_both_sides_have_a_king():
    game = Boards("russian", "Kc1 Ke1", "b8")
    for start, end in (("b8", "a7"), ("a7", "b6"), ("b6", "a5"), ("a5", "b4"), ("b4", "a3"), ("a3", "b2")):
        game.wander(1).play(start, end)
    assert game.wander(1).rule is None


@pytest.mark.parametrize(("white", "black"), [("Kc1", "Kd8"), ("Kc1 Ke1", "Kd8"), ("Kc1 Ke1 Kg1", "Kd8")])
def test_english_has_no_short_endings(white, black):
    assert Boards("english", white, black).wander(80).rule == "only_kings"


def test_a_winning_position_at_the_fifth_move_is_played_out():
    for game in (Boards("russian", "Kc1 Ke1", "Kd8"), Boards("russian", "Kc1 Ke1 a3", "Kh8")):
        assert drawn_by("russian", game.wander(9, LONG_DIAGONAL).boards, lambda: True) is None
    referee, four_moves = Referee("russian", pieces("Kc1", "Kb8")), "c1-d2 b8-a7 d2-e1 a7-g1 e1-a5 g1-h2 a5-d8 h2-b8"
    assert referee.position_after(paths(f"{four_moves} d8-h4 b8-a7")).drawn_by == "small_ending"
    assert referee.position_after(paths(f"{four_moves} d8-a5 b8-c7")).winner is None


@pytest.mark.parametrize(("black", "lost"), [("Kh8", True), ("Kh8 Kg7", True), ("Kh6", False)])
def test_a_king_that_is_taken_wherever_it_goes_is_in_a_lost_position(black, lost):
    referee = Referee("russian", pieces("Ka1", black))
    assert referee._is_decided(referee.position_after(())) is lost


def test_a_stored_game_that_went_on_past_a_draw_still_loads_and_keeps_its_winner():
    referee = Referee("russian", pieces("Kc1", "Kb8"))
    played = paths("c1-d2 b8-a7 d2-e1 a7-g1 e1-a5 g1-h2 a5-d8 h2-b8 d8-h4 b8-a7 h4-e1 a7-f2 e1:g3")
    assert referee.position_after(played).winner == "attacker"
    assert referee.position_after(played[:10]).drawn_by == "small_ending"
