"""A table of senators in which attendance is marked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from senate.desktop.console import Console
from senate.desktop.kit.table import Cell
from senate.desktop.rome.roster.columns import Column, cell_of
from senate.desktop.rome.roster.grid import Grid
from senate.rome.people import Attend
from senate.rome.state import Game

Key, Modifier = Qt.Key, Qt.KeyboardModifier
TICK_WIDTH = 30


def typed_by(event: QKeyEvent) -> str:
    """Nothing for a command. Ctrl with Alt is how Windows reports AltGr."""
    held = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
    return (
        event.text()
        if event.text().isprintable() and held not in (Modifier.ControlModifier, Modifier.AltModifier)
        else ""
    )


class TickingGrid(Grid):
    """Changes nothing but who is present: Space for the selected rows, or a click on a tick."""

    typed = Signal(str)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console.ui)
        self.console = console

    def row_of(self, key: str) -> tuple[Cell, ...]:
        return tuple(cell_of(self.console.state, self.ui.words, key, column) for column in self.columns)

    def mark(self, keys: list[str], present: bool | None = None) -> None:
        """Unless told, marks them present, or absent if all of them are present."""
        game = self.console.state
        keys = [key for key in keys if not game.senators[key].retired]
        if present is None:
            present = not all(key in game.present for key in keys)
        if changed := tuple(key for key in keys if (key in game.present) != present):
            self.console.run(Attend(changed, present))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space:
            if not event.isAutoRepeat():
                self.mark(self.selected())
        elif letters := typed_by(event):
            self.typed.emit(letters)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(point := event.position().toPoint())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        on_tick = point.x() - self.visualRect(index).left() < TICK_WIDTH
        if (spot := self.spot_at(index)) and spot[1] is Column.PRESENT and is_plain and on_tick:
            self.mark([spot[0]])
