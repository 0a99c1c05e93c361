"""Narrows a long list of senators as a name or an office is typed."""

import re
from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import Ui
from senate.desktop.rome.roster.grid import Grid
from senate.kernel.names import fold


class SenatorFinder(QLineEdit):
    """The table gets its rows through this."""

    def __init__(self, ui: Ui, table: RowTable | Grid, placeholder: str = "members-find") -> None:
        super().__init__()
        self._ui, self._table, self._placeholder = ui, table, placeholder
        self._rows: Mapping[str, Row] = {}
        self._icon = self.addAction(ui.icon("magnify", "muted"), self.ActionPosition.LeadingPosition)
        self.setClearButtonEnabled(True)
        self.textChanged.connect(self._narrow)
        ui.live(self, self._dress)

    def set_rows(self, rows: Mapping[str, Row]) -> None:
        """A selected senator stays in the list even if an edit has made him no match."""
        self._rows = rows
        self._show(self._table.selected())

    def select(self, senator: str) -> None:
        if senator not in self._table.keys():  # noqa: SIM118
            self.clear()
        self._table.select([senator])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self._table.select(self._table.keys()[:1])
            self._table.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def _narrow(self) -> None:
        before = self._table.selected()
        self._show(())
        if self._table.selected() != before:
            self._table.picked.emit()
        self._table.select(self._table.selected())

    def _show(self, kept: Collection[str]) -> None:
        wanted = fold(self.text()).split()
        self._table.set_rows(
            {key: row for key, row in self._rows.items() if not wanted or key in kept or _holds(row, wanted)}
        )

    def _dress(self) -> None:
        self.setPlaceholderText(self._ui.words(self._placeholder))
        self.setAccessibleName(self.placeholderText())
        self._icon.setIcon(self._ui.icon("magnify", "muted"))


def _holds(row: Row, words: list[str]) -> bool:
    """By the beginnings of words, so that "sul" finds Sulla and not the consuls."""
    text = fold(" ".join(cell.text if isinstance(cell, Cell) else cell for cell in row if not isinstance(cell, int)))
    return all(re.search(rf"(?<!\w){re.escape(word)}", text) for word in words)
