"""Diagrams: a QR code, a checkers board and a ruler."""

from itertools import groupby

import qrcode

from senate_printables.blocks import Board, Ruler
from senate_printables.documents import CARD_HEIGHT, CARD_WIDTH
from senate_printables.fonts import Face
from senate_printables.ornaments import frame, seal
from senate_printables.pen import BLACK, WHITE, Box, Pen
from senate_printables.text import Style

QUIET_MODULES = 4
BOARD_HEIGHT = 92
RULER_HEIGHT = CARD_HEIGHT + 22
_SQUARE = 8.5
_SMALL = Style(Face.SANS, 7.5)


def draw_code(pen: Pen, data: str, x: float, y: float, side: float) -> None:
    """The caller leaves blank paper around it."""
    _draw_modules(pen, data, x, y, side, border=0)


def draw_code_within(pen: Pen, data: str, clear: Box) -> None:
    """As large as fits in a patch of blank paper, together with the quiet zone that a scanner needs."""
    side, (x, y) = min(clear.width, clear.height), clear.centre
    _draw_modules(pen, data, x - side / 2, y - side / 2, side, border=QUIET_MODULES)


def _draw_modules(pen: Pen, data: str, x: float, y: float, side: float, border: int) -> None:
    # Any mask makes a valid code, and trying all eight takes five times as long.
    code = qrcode.QRCode(border=border, mask_pattern=2)
    code.add_data(data)
    rows = code.get_matrix()
    bars = []
    for top, row in enumerate(rows):
        left = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(Box(left, top, length, 1).corners)
            left += length
    with pen.at(x, y, scale=side / len(rows)):
        pen.shape(bars, BLACK)


def draw_board(pen: Pen, board: Board, width: float) -> None:
    area = Box((width - 8 * _SQUARE) / 2, 10, 8 * _SQUARE, 8 * _SQUARE)

    def square(file: int, rank: int) -> Box:
        return Box(area.x + file * _SQUARE, area.bottom - (rank + 1) * _SQUARE, _SQUARE, _SQUARE)

    pen.shape((square(file, rank).corners for file in range(8) for rank in range(8) if (file + rank) % 2 == 0), 0.78)
    frame(pen, area.inset(-0.8))
    for index, letter in enumerate("abcdefgh"):
        pen.fill(letter, _SMALL, square(index, -1)._replace(height=6))
        pen.fill(str(index + 1), _SMALL, square(-1, index)._replace(x=area.x - 6, width=5))
    for squares, shade in ((board.white, WHITE), (board.black, BLACK)):
        for place in squares:
            pen.circle(square(*place).centre, _SQUARE * 0.39, shade, BLACK, 0.3)
            pen.circle(square(*place).centre, _SQUARE * 0.25, None, WHITE - shade)
    label = Style(Face.ITALIC, 10)
    pen.fill(board.black_label, label, Box(0, 1, width, 7))
    pen.fill(board.white_label, label, Box(0, area.bottom + 5.5, width, 7))


def draw_ruler(pen: Pen, ruler: Ruler, width: float) -> None:
    left = (width - ruler.length) / 2
    heights = (5 if mark % 10 == 0 else 3.5 if mark % 5 == 0 else 2 for mark in range(ruler.length + 1))
    pen.lines(((left + mark, 12), (left + mark, 12 - height)) for mark, height in enumerate(heights))
    pen.rule(left, 12, ruler.length, 0.25)
    for mark in range(0, ruler.length + 1, 10):
        pen.fill(str(mark), _SMALL, Box(left + mark - 4, 2.5, 8, 4))
    card = Box((width - CARD_WIDTH) / 2, 18, CARD_WIDTH, CARD_HEIGHT)
    pen.box(card)
    seal(pen, (width / 2, card.y + 30), 16)
    pen.fill(ruler.card_label, Style(Face.ITALIC, 10), Box(card.x + 6, card.y + 52, card.width - 12, 26))
