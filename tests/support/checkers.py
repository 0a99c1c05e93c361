"""Checkers in the usual notation."""

import re

from senate.outside_undo.checkers.setup import Piece

FALSE_DRAW = """
    g1-f2 f8-e7 c1-b2 e7-d6 e1-d2 d6-e5 d2-e3 h8-g7 b2-a3 g7-h6 f2-g3 h6-g5 g3-h4 e5-f4 h4:f6 f4:d2 f6-g7 d2-e1 a3-b4
    e1:a5 g7-h8 a5-d8 h8-d4 d8-e7 d4-e5 e7-d8 a1-b2 d8-g5 e5-c3 g5-f6
"""
"""Four against two. Five moves have passed since the last capture but not since White's crowning, and c3:g7 wins."""


def square(name):
    return ord(name[0]) - ord("a"), int(name[1]) - 1


def pieces(white, black):
    """Such as "Kc1 a3" for a king and a man."""
    armies = (("attacker", white), ("defender", black))
    return {square(man[-2:]): Piece(side, man.startswith("K")) for side, men in armies for man in men.split()}


def paths(moves):
    return tuple(tuple(map(square, re.split("[-:]", move))) for move in moves.split())
