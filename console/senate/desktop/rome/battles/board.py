"""The boards on which squares are picked, to play or to set up a position: by mouse or by the arrows and Enter."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from senate.checkers_engine.bitboards import BITS, CROWNING_ROW
from senate.desktop.kit.icons import draw_icon
from senate.desktop.rome.battles.diagram import Checkerboard, paint_man
from senate.outside_undo.checkers.position import Move, Path, Position
from senate.outside_undo.checkers.setup import SIZE, Piece, Square
from senate.rome.state import Side

GOLD, TRACE, TAKEN, CURSOR = QColor("#ffd24a"), QColor(255, 220, 110, 95), QColor("#e5483c"), QColor("#1d66a8")
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


class PickedBoard(Checkerboard):
    def __init__(self) -> None:
        super().__init__()
        self._cursor: Square | None = None
        self.setMinimumSize(360, 360)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def pick(self, square: Square) -> None:
        raise NotImplementedError

    def turn_round(self) -> None:
        self.turned = not self.turned
        self.update()

    def paint_cursor(self, painter: QPainter) -> None:
        if self._cursor and self.hasFocus():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(CURSOR, 3))
            painter.drawRect(QRectF(self.box_of(self._cursor)).adjusted(1.5, 1.5, -1.5, -1.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor = None
        if square := self._square_at(event.position()):
            self.pick(square)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            (file, rank), (right, up), way = self._cursor or (0, 0), _ARROWS[key], -1 if self.turned else 1
            self._cursor = ((file + right * way) % SIZE, (rank + up * way) % SIZE)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._cursor = self._cursor or (0, 0)
            self.pick(self._cursor)
        else:
            super().keyPressEvent(event)
        self.update()

    def _square_at(self, point: QPointF) -> Square | None:
        squares = ((file, rank) for file in range(SIZE) for rank in range(SIZE))
        return next((square for square in squares if self.box_of(square).contains(point)), None)


class SetUpBoard(PickedBoard):
    """Picking a square puts a man of one `side` on it, then crowns him, then takes him off."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pieces: dict[Square, Piece] = {}
        self.side: Side = "attacker"

    def pick(self, square: Square) -> None:
        if square not in BITS:
            return
        there = self.pieces.pop(square, None)
        if there != Piece(self.side, king=True):
            far_row = BITS[square] & CROWNING_ROW[self.side == "attacker"]
            self.pieces[square] = Piece(self.side, king=there == Piece(self.side) or bool(far_row))
        self.update()
        self.changed.emit()

    def clear(self) -> None:
        self.pieces = {}
        self.update()
        self.changed.emit()

    def paint_pieces(self, painter: QPainter) -> None:
        for square, piece in self.pieces.items():
            paint_man(painter, self.box_of(square), piece.side, king=piece.king)
        self.paint_cursor(painter)


class LiveBoard(PickedBoard):
    """A piece is picked, then each square on which it lands. The last alone will do if only one way leads there."""

    moved = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.position = Position({}, "attacker", (), None, ())
        self.picked: Path = ()
        self._playable = False

    def show_position(self, position: Position, *, playable: bool) -> None:
        if (position, playable) != (self.position, self._playable):
            self.position, self._playable, self.picked = position, playable, ()
            self.update()

    def pick(self, square: Square) -> None:
        onward = self._moves_along((*self.picked, square)) if self.picked else []
        ending_here = [move for move in self._moves_along(self.picked) if self.picked and move.path[-1] == square]
        finished = [move for move in onward if len(move.path) == len(self.picked) + 1]
        if finished or (not onward and len(ending_here) == 1):
            self.picked = ()
            self.moved.emit((finished or ending_here)[0].path)
        elif onward:
            self.picked = (*self.picked, square)
        else:
            self.picked = (square,) if self._moves_along((square,)) else ()
        self.update()

    def paint_pieces(self, painter: QPainter) -> None:
        position, ways = self.position, self._moves_along(self.picked)
        for square in position.played[-1].path if position.played else ():
            painter.fillRect(self.box_of(square), TRACE)
        shown = dict(position.pieces)
        if self.picked:
            shown[self.picked[-1]] = shown.pop(self.picked[0])
        for square, piece in shown.items():
            paint_man(painter, self.box_of(square), piece.side, king=piece.king)
        for square in ways[0].captures[: len(self.picked) - 1] if self.picked else ():
            draw_icon(painter, "close-thick", self.box_of(square), TAKEN)
        reach = self.box_of((0, 0)).width()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(GOLD, reach / (14 if self.picked else 28)))
        for square in self.picked[-1:] or {move.path[0] for move in ways}:
            painter.drawEllipse(self.box_of(square).center(), reach * 0.44, reach * 0.44)
        painter.setBrush(GOLD)
        for square in {move.path[len(self.picked)] for move in ways if self.picked}:
            painter.drawEllipse(self.box_of(square).center(), reach * 0.11, reach * 0.11)
        self.paint_cursor(painter)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Letting go over another square is a drag to it."""
        square = self._square_at(event.position())
        if square and self.picked and square != self.picked[-1]:
            self.pick(square)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.picked = ()
            self.update()
        else:
            super().keyPressEvent(event)

    def _moves_along(self, path: Path) -> list[Move]:
        return [move for move in self.position.moves if self._playable and move.path[: len(path)] == path]
