"""Squares, moves and positions in writing. A FEN such as `W:Wc3,Ke1:Bd6` is the player to move, then both armies."""

import re

from senate.checkers_engine.bitboards import BITS, CROWNING_ROW, RANKS, SQUARES, Board, armies, board_of, each
from senate.checkers_engine.rules import Move, Rules, routes
from senate.kernel.phrases import bad_input

MOST_PIECES = 12
LONGEST_QUOTE = 40
OPENING = board_of(sum(RANKS[:3]), sum(RANKS[-3:]), 0, True)


def square_name(square: tuple[int, int]) -> str:
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


_NAMED = {square_name(square): bit for square, bit in BITS.items()}


def write_move(rules: Rules, board: Board, move: Move) -> str:
    path = next(path for path, same in routes(rules, board) if same == move)
    return (":" if move[2] else "-").join(square_name(SQUARES[bit]) for bit in path)


def write_fen(board: Board) -> str:
    _, _, kings, white_to_move = board
    white, black = (
        ",".join("K" * bool(bit & kings) + square_name(SQUARES[bit]) for bit in each(army)) for army in armies(board)
    )
    return f"{'W' if white_to_move else 'B'}:W{white}:B{black}"


def read_fen(fen: str) -> Board:
    """Letter case, spaces and the order of the armies don't matter."""
    parts = re.fullmatch(r"([wb]):([wb])([^:]*):(?!\2)([wb])([^:]*)", "".join(fen.lower().split()).removesuffix("."))
    if not parts:
        raise bad_input("checkers-fen-shape", fen=fen[:LONGEST_QUOTE])
    held, kings = {"w": 0, "b": 0}, 0
    for colour, army in (parts.group(2, 3), parts.group(4, 5)):
        for word in army.split(",") if army else ():
            name, king = word.removeprefix("k"), word.startswith("k")
            bit = _bit_named(name)
            if bit & (held["w"] | held["b"]):
                raise bad_input("checkers-fen-twice", square=name)
            if bit & CROWNING_ROW[colour == "w"] and not king:
                raise bad_input("checkers-fen-uncrowned", square=name)
            held[colour] |= bit
            kings |= bit * king
        if held[colour].bit_count() > MOST_PIECES:
            raise bad_input("checkers-fen-too-many", colour=colour, most=MOST_PIECES)
    if not any(held.values()):
        raise bad_input("checkers-fen-empty")
    return board_of(held["w"], held["b"], kings, parts[1] == "w")


def _bit_named(name: str) -> int:
    if name in _NAMED:
        return _NAMED[name]
    light = re.fullmatch("[a-h][1-8]", name)
    raise bad_input("checkers-fen-light" if light else "checkers-fen-no-square", square=name[:LONGEST_QUOTE])
