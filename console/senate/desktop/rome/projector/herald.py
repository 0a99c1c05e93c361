"""Gives each headline the whole screen, once, and one after another."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.icons import draw_icon
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui
from senate.desktop.rome.projector.panels import LOOK, Panel, write
from senate.desktop.rome.projector.paragraphs import write_paragraph
from senate.views.hall import Headline

LEAST_MS, MS_PER_LETTER, LONGEST_MS = 6000, 55, 40_000
LARGEST_TEXT = 68
CENTRE = Qt.AlignmentFlag.AlignCenter
LOOKS = {
    "proclamation": ("bullhorn-variant", "#2b1535"),
    "rebellion": ("fire", "#5e1512"),
    "battle": ("sword-cross", "#14242e"),
}


class Herald(Panel):
    def __init__(self, ui: Ui, display: QWidget) -> None:
        super().__init__()
        self.setParent(display)
        self._ui = ui
        self.current: Headline | None = None
        self._waiting: list[Headline] = []
        self._told: set[tuple[int, int]] = set()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.move_on)
        self.hide()

    def offer(self, headlines: Sequence[Headline]) -> None:
        """All that it may not have finished telling. One that is no longer among them was undone, and is dropped."""
        self._waiting = [headline for headline in headlines if headline.origin not in self._told]
        origin = self.current.origin if self.current else None
        self.current = next((headline for headline in headlines if headline.origin == origin), None)
        self.update() if self.current else self.move_on()

    def move_on(self) -> None:
        self.current = self._waiting.pop(0) if self._waiting else None
        self.setVisible(self.current is not None)
        if self.current is None:
            self.timer.stop()
            return
        self._told.add(self.current.origin)
        self.ground = LOOKS[self.current.kind][1]
        self.timer.start(min(LEAST_MS + MS_PER_LETTER * len(self._text(self.current)), LONGEST_MS))
        self.raise_()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.move_on()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if (headline := self.current) is None:
            return
        painter.setPen(QPen(LOOK.colour("gold"), 3))
        painter.drawRect(area.adjusted(0, 16, 0, -16))
        draw_icon(painter, LOOKS[headline.kind][0], QRectF(area.center().x() - 40, 40, 80, 80), LOOK.colour("gold"))
        title = QRectF(area.left() + 24, 120, area.width() - 48, 96)
        write(painter, title, self._ui.say(headline.title), font(66, bold=True, serif=True), "gold", CENTRE)
        write_paragraph(painter, area.adjusted(32, 220, -32, -44), self._text(headline), LARGEST_TEXT, "ink", CENTRE)

    def _text(self, headline: Headline) -> str:
        return "\n\n".join(map(self._ui.words.say, headline.lines))
