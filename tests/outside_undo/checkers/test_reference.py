"""Our legal moves against those of pydraughts."""

import random

import draughts
import pytest

from senate.outside_undo.checkers.position import Piece, Referee
from senate.outside_undo.checkers.setup import dark_square
from senate.rome.state import SIDES


def numbered(variant):
    """The library counts from the first player's back row: from his left, but in English from his right."""
    return {index + 1: dark_square(index ^ 3 if variant == "english" else index) for index in range(32)}


def library_board(variant, pieces):
    """In English it calls the first player Black."""
    colours = dict(zip("BW" if variant == "english" else "WB", SIDES, strict=True))
    held = [(number, pieces[square]) for number, square in numbered(variant).items() if square in pieces]
    armies = (c + ",".join(f"{'K' * one.king}{n}" for n, one in held if one.side == colours[c]) for c in "WB")
    return draughts.Board(variant, ":".join([next(iter(colours)), *armies]))


def scattered(chance):
    pieces = {}
    for place, square in enumerate(map(dark_square, chance.sample(range(32), chance.randint(4, 18)))):
        pieces[square] = Piece(SIDES[place % 2], chance.random() < 0.35 or square[1] == (7, 0)[place % 2])
    return pieces


@pytest.mark.parametrize("variant", ["russian", "english", "brazilian"])
def test_both_sides_have_the_librarys_moves_in_random_positions_with_kings(variant):
    chance, squares, long_captures = random.Random(16), numbered(variant), 0
    for _ in range(30):
        pieces, paths = scattered(chance), []
        referee, board = Referee(variant, pieces), library_board(variant, pieces)
        for _ in range(3):
            theirs = {
                tuple(tuple(map(squares.get, numbers)) for numbers in (move.steps_move, move.captures)): move
                for move in board.legal_moves()
            }
            ours = [(move.path, move.captures) for move in referee.position_after(paths).moves]
            assert sorted(ours) == sorted(theirs), (pieces, paths)
            if not ours:
                break
            path, captures = chance.choice(ours)
            long_captures += len(captures) > 1
            board.push(theirs[path, captures])
            paths.append(path)
    assert long_captures > 5
