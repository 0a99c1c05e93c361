"""The roster's keys, clicks and clipboard. Each edit, of one cell or of many, is one entry."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent

from senate.desktop.console import REFUSAL, Console
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.table import Cell
from senate.desktop.rome.roster.blocks import read_block, write_block
from senate.desktop.rome.roster.cell_editor import ENTER, CellEditor
from senate.desktop.rome.roster.columns import LONG, Column, Spot, completions, text_of
from senate.desktop.rome.roster.edits import as_one, orders_for, values_typed
from senate.desktop.rome.roster.ticking import TickingGrid
from senate.kernel.phrases import phrase
from senate.rome.state import Game

Key, Modifier = Qt.Key, Qt.KeyboardModifier
SIDEWAYS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Backtab: -1, Key.Key_Right: 1, Key.Key_Tab: 1}


class Sheet(TickingGrid):
    unsaved_changed = Signal()
    list_pasted = Signal(object)
    """With a block that begins with names, to be matched by name and not by position."""

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.editor: CellEditor | None = None
        self._edited: list[Spot] = []
        self._tried: str | None = None
        recalled = console.notepad.recall("roster", list[tuple[str, Column, str]]) or ()
        self.unsaved = {(key, column): text for key, column, text in recalled}
        """What was typed but refused, or cut short by a crash. It comes back when its cell is opened."""
        self.typed.connect(self.begin)
        self.doubleClicked.connect(self._open_by_click)
        self.moved.connect(self._place_editor)
        console.closing.connect(self.leave)
        for keys, action in (("Ctrl+C", self.copy), ("Ctrl+V", self.paste)):
            shortcut(self, keys, action).setContext(Qt.ShortcutContext.WidgetShortcut)

    def row_of(self, key: str) -> tuple[Cell, ...]:
        tip = self.ui.words("roster-unsaved")
        return tuple(
            Cell(" ".join(self.unsaved[key, column].split()), cell.rank, "alert-outline", "bad", tip)
            if (key, column) in self.unsaved
            else cell
            for column, cell in zip(self.columns, super().row_of(key), strict=True)
        )

    def begin(self, letters: str = "") -> None:
        """Opens the current cell. What is typed goes to all the selected rows, unless it is a name."""
        if self.editor or not (spot := self.current()):
            return
        game, words, (key, column) = self.console.state, self.ui.words, spot
        chosen = self.selected()
        keys = chosen if key in chosen and column is not Column.NAME else [key]
        if column is Column.PRESENT and not letters:
            self.mark(keys)
            return
        note = words("roster-for-many", count=len(keys)) if len(keys) > 1 else ""
        if column in LONG:
            note = f"{words(column.heading)}: {note or self.console.name('senator', key)}"
        text = self.unsaved.get(spot, text_of(game, words, *spot))
        self.scrollTo(self.currentIndex())
        editor = self.editor = CellEditor(self.ui, self, spot, text, completions(game, words, column), note)
        self._edited, self._tried, editor.touched = [(key, column) for key in keys], None, spot in self.unsaved
        editor.finished.connect(self._finish)
        editor.cancelled.connect(lambda: self._settle(spot))
        editor.left.connect(lambda: self.leave() if self.editor is editor else None)
        editor.edited.connect(self._keep_typing)
        if letters:
            editor.begin_with(letters)
        self._place_editor()
        editor.show()
        editor.setFocus()

    def leave(self) -> None:
        """Saves what is being typed. If it can't be saved, it stays in its cell, marked."""
        if self.editor and self.editor.text() != self._tried:
            self._save(self.editor)
        self._close_editor()

    def set_cells(self, typed: Mapping[Spot, str]) -> None:
        game = self.console.state
        typed = {spot: text for spot, text in typed.items() if spot[0] in game.senators}
        orders = self.console.attempt(lambda: orders_for(game, values_typed(game, self.ui.words, typed)))
        if orders:
            self.console.run(as_one(orders), lambda _: self._settle(*typed))
        elif orders is not None:
            self._settle(*typed)

    def copy(self) -> None:
        game, chosen = self.console.state, {column for _, column in self.spots()}
        columns = [column for column in self.columns if column in chosen]
        if rows := [[text_of(game, self.ui.words, key, column) for column in columns] for key in self.selected()]:
            QGuiApplication.clipboard().setText(write_block(rows))

    def paste(self) -> None:
        """One value fills the selection; a block is laid out from the selection's corner."""
        block, spots = read_block(QGuiApplication.clipboard().text()), self.spots()
        if not block:
            return
        is_one = len(block) == len(block[0]) == 1
        if not spots or (spots[0][1] is Column.NAME and not is_one):
            self.list_pasted.emit(block)
        elif is_one:
            self.set_cells(
                dict.fromkeys([spot for spot in spots if spot[1] is not Column.NAME] or spots[:1], block[0][0])
            )
        else:
            self._lay_out(block, self.index_of(spots[0]).row(), self.index_of(spots[0]).column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.current()
        step = SIDEWAYS.get(key, 0) if key == Key.Key_Backtab or not event.modifiers() & ~Modifier.KeypadModifier else 0
        if key in ENTER:
            if not event.isAutoRepeat():
                self.begin()
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            spots = self.spots()
            self.set_cells(dict.fromkeys([spot for spot in spots if spot[1] is not Column.NAME] or spots, ""))
        elif key == Key.Key_Escape:
            self.clearSelection()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif step and current and len(chosen := self.selected()) > 1:
            # Rows picked by name stay picked on the way to the column to be set.
            place = min(max(self.columns.index(current[1]) + step, 0), len(self.columns) - 1)
            self.select(chosen, self.columns[place])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.leave()
        super().mousePressEvent(event)

    def _open_by_click(self) -> None:
        if (spot := self.current()) and spot[1] is not Column.PRESENT:
            self.begin()

    def _lay_out(self, block: list[list[str]], top: int, left: int) -> None:
        keys, columns, width = self.keys()[top:], self.columns[left:], max(map(len, block))
        if len(block) > len(keys) or width > len(columns):
            sizes = {"rows": len(block), "columns": width, "rows_left": len(keys), "columns_left": len(columns)}
            self.ui.notify(phrase("roster-no-room", **sizes), tone="bad", key="problem")
            return
        rows = zip(keys, block, strict=False)
        self.set_cells({(key, column): text for key, row in rows for column, text in zip(columns, row, strict=False)})

    def _finish(self, move: Qt.Key | None) -> None:
        if not self.editor:
            return
        is_lone = len(self._edited) == 1
        self._save(self.editor)
        if not self.editor and move and (is_lone or move in SIDEWAYS):
            self.keyPressEvent(QKeyEvent(QEvent.Type.KeyPress, move, Modifier.NoModifier))

    def _save(self, editor: CellEditor) -> None:
        """A cell that was only looked at sets nothing, or it would put back a purse that a sale has changed since."""
        self._tried = editor.text()
        if editor.touched:
            self.set_cells(dict.fromkeys(self._edited, editor.text()))
        else:
            self._close_editor()

    def _keep_typing(self) -> None:
        if self.editor:
            self.unsaved[self.editor.spot] = self.editor.text()
            self._note_unsaved()
            self._place_editor()
            # An offer to override would be for the value as it was.
            self.ui.withdrawn.emit(REFUSAL)

    def _settle(self, *spots: Spot) -> None:
        """Nothing typed in these cells is left to keep."""
        had_any = [spot for spot in spots if self.unsaved.pop(spot, None) is not None]
        self._note_unsaved()
        if self.editor and self.editor.spot in spots:
            self.ui.withdrawn.emit(REFUSAL)
            self.ui.withdrawn.emit("problem")
            self._close_editor()
        elif had_any:
            self.unsaved_changed.emit()

    def _note_unsaved(self) -> None:
        self.console.notepad.keep("roster", [(*spot, text) for spot, text in self.unsaved.items()])

    def _close_editor(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            if editor.hasFocus():
                self.setFocus()
            editor.hide()
            editor.deleteLater()
            self.unsaved_changed.emit()

    def _place_editor(self) -> None:
        if self.editor and (index := self.index_of(self.editor.spot)).isValid():
            room = self.viewport().geometry()
            self.editor.lie_over(self.visualRect(index).translated(room.topLeft()), room)
