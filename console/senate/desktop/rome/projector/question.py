"""The question before the Senate, or how it ended, and the speaker's timer."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import font
from senate.desktop.rome.projector.panels import LEFT, LOOK, RIGHT, Panel, write
from senate.desktop.rome.projector.paragraphs import height_of, write_paragraph
from senate.language import Words
from senate.views.senate_board import Board

HEADING_HEIGHT, NOTE_HEIGHT, RESULT_HEIGHT = 50, 48, 84
LARGEST_MOTION, LARGEST_CANDIDATE, LARGEST_EFFECTS = 64, 48, 30
LINE_SPACING, GUTTER, MOST_COLUMNS = 1.25, 36, 4


class QuestionPanel(Panel):
    ground = "panel"

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Board, Words] | None = None

    def show_board(self, board: Board, words: Words) -> None:
        self._shown = board, words
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._shown is None:
            return
        board, words = self._shown
        heading, foot = QRectF(area), QRectF(area)
        heading.setHeight(HEADING_HEIGHT)
        foot.setTop(area.bottom() - (RESULT_HEIGHT if board.verdict else NOTE_HEIGHT))
        body = QRectF(heading.bottomLeft(), foot.topRight()).adjusted(0, 0, 0, -4)
        write(painter, heading, words.say(board.heading), font(32, bold=True, serif=True), "gold")
        if board.candidates:
            _paint_candidates(painter, body, board, words)
        else:
            _paint_motion(painter, body, board, words)
        if board.verdict:
            _paint_result(painter, foot, board, words)
        elif board.note:
            write(painter, foot, words.say(board.note), font(30, bold=True), "warn")


class Rostrum(Panel):
    ground = "selection"

    def __init__(self) -> None:
        super().__init__()
        self.speaker = self.dial = ""
        self.overdue = False

    def paint(self, painter: QPainter, area: QRectF) -> None:
        draw_icon(painter, "account-voice", QRectF(area.left(), area.center().y() - 18, 36, 36), LOOK.colour("gold"))
        used = write(painter, area, self.dial, font(58, bold=True), "bad" if self.overdue else "ink", RIGHT)
        write(painter, area.adjusted(50, 0, -used - 24, 0), self.speaker, font(34, bold=True), "ink")


def _paint_motion(painter: QPainter, body: QRectF, board: Board, words: Words) -> None:
    """What it does goes under its words, in half the room at most."""
    if effects := " ".join(map(words.say, board.effects)):
        below = QRectF(body)
        below.setTop(
            body.bottom() - min(height_of(font(LARGEST_EFFECTS), effects, body.width()) + 1, body.height() / 2)
        )
        write_paragraph(painter, below, effects, LARGEST_EFFECTS, "gold", LEFT)
        body = body.adjusted(0, 0, 0, -below.height() - 4)
    write_paragraph(painter, body, board.text, LARGEST_MOTION, "ink", LEFT)


def _paint_result(painter: QPainter, foot: QRectF, board: Board, words: Words) -> None:
    painter.fillRect(foot.adjusted(-16, 0, 16, 0), LOOK.colour("#24522e" if board.carried else "#7d231e"))
    for label, count in reversed(board.counts):
        used = write(painter, foot, str(count), font(64, bold=True), "#ffffff", RIGHT)
        used += write(painter, foot.adjusted(0, 0, -used - 10, 0), words.say(label), font(26), "ink", RIGHT)
        foot.setRight(foot.right() - used - 40)
    used = write(painter, foot, words.say(board.verdict or ""), font(52, bold=True, serif=True), "#ffffff")
    write_paragraph(painter, foot.adjusted(used + 24, 0, 0, 0), words.say(board.note or ""), 30, "ink", RIGHT)


def _paint_candidates(painter: QPainter, body: QRectF, board: Board, words: Words) -> None:
    """In as many columns as give the largest letters."""
    names = [words.say(candidate.name) for candidate in board.candidates]
    counted = board.candidates[0].votes is not None
    # In multiples of the letters' size.
    tick, figure = 1.1 * bool(board.verdict), 1.7 * counted
    widest = max(map(QFontMetricsF(font(100, bold=True)).horizontalAdvance, names)) / 100

    def pixels_in(columns: int) -> float:
        across = (body.width() - GUTTER * (columns - 1)) / columns / (tick + widest * 0.9 + figure)
        return min(across, body.height() / math.ceil(len(names) / columns) / LINE_SPACING, LARGEST_CANDIDATE)

    columns = max(range(1, MOST_COLUMNS + 1), key=pixels_in)
    pixels, rows = pixels_in(columns), math.ceil(len(names) / columns)
    width, step = (body.width() + GUTTER) / columns, min(body.height() / rows, pixels * 1.5)
    top = body.center().y() - rows * step / 2
    for place, (name, candidate) in enumerate(zip(names, board.candidates, strict=True)):
        box = QRectF(body.left() + place // rows * width, top + place % rows * step, width - GUTTER, step)
        colour = "good" if candidate.elected else "ink"
        if candidate.elected:
            mark = QRectF(box.left(), box.center().y() - pixels / 2, pixels, pixels)
            draw_icon(painter, "check-bold", mark, LOOK.colour(colour))
        room = box.adjusted(tick * pixels, 0, -figure * pixels, 0)
        write(painter, room, name, font(pixels, bold=candidate.elected), colour)
        if counted:
            write(painter, box, str(candidate.votes), font(pixels, bold=True), colour, RIGHT)
