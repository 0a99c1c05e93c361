"""A line to type in, with a list that its arrow keys move through."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from senate.desk.parsing.terms import LONGEST_QUESTION
from senate.desktop.kit.ui import Ui, describe

ROW_PADDING = QSize(24, 10)


class _WrappedRow(QStyledItemDelegate):
    """Qt wraps a row to the list's width without its padding, and then cuts short the text that just fitted."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        rows = self.parent()
        assert isinstance(rows, QListWidget)
        width = rows.viewport().width() - ROW_PADDING.width()
        text = rows.fontMetrics().boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, index.data())
        return text.size() + ROW_PADDING


class Prompt(QLineEdit):
    chosen = Signal(int)
    """A row, by the arrow keys or a click."""
    entered = Signal()
    erased = Signal()
    """Backspace, with nothing typed."""

    def __init__(self, ui: Ui, placeholder: str) -> None:
        super().__init__(maxLength=LONGEST_QUESTION)
        self.rows = QListWidget()
        self.rows.setWordWrap(True)
        self.rows.setItemDelegate(_WrappedRow(self.rows))
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.itemClicked.connect(lambda item: self.chosen.emit(self.rows.row(item)))
        self._titles: list[str] = []
        ui.live(self, lambda: self.setPlaceholderText(ui.words(placeholder)))
        ui.live(self.rows, lambda: describe(self, ui.words(placeholder)))

    def set_rows(self, titles: Sequence[str], current: int) -> None:
        if list(titles) != self._titles:
            self._titles = list(titles)
            self.rows.clear()
            self.rows.addItems(self._titles)
        self.rows.setCurrentRow(current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self._titles:
            step = 1 if key == Qt.Key.Key_Down else -1
            self.rows.setCurrentRow(min(max(self.rows.currentRow() + step, 0), len(self._titles) - 1))
            self.chosen.emit(self.rows.currentRow())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.entered.emit()
        elif key == Qt.Key.Key_Backspace and not self.text():
            # A held key erases the text, and must stop there.
            if not event.isAutoRepeat():
                self.erased.emit()
        elif key == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)
