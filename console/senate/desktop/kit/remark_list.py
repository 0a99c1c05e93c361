"""Problems and notes, each in full and with a sign of its weight."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from senate.desktop.kit.ui import Tone, Ui
from senate.kernel.phrases import Phrase

_BESIDE_TEXT = 62


class _Roomy(QStyledItemDelegate):
    """Qt measures wrapped text without the style sheet's padding, and would cut its last line."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        view = self.parent()
        assert isinstance(view, QListWidget)
        width = view.viewport().width()
        room = QRect(0, 0, max(width - _BESIDE_TEXT, 50), 0)
        text = view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, max(text.height(), 22) + 12)


class RemarkList(QListWidget):
    chosen = Signal(int)

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._remarks: Sequence[tuple[Tone, Phrase]] = ()
        self.setWordWrap(True)
        self.setItemDelegate(_Roomy(self))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._choose)
        ui.live(self, self._word)

    def set_remarks(self, remarks: Sequence[tuple[Tone, Phrase]]) -> None:
        self._remarks = remarks
        self._word()

    def lines(self) -> list[str]:
        return [self.item(position).text() for position in range(self.count())]

    def _choose(self, position: int) -> None:
        if position >= 0:
            self.chosen.emit(position)

    def _word(self) -> None:
        self.clear()
        for tone, what in self._remarks:
            self.addItem(QListWidgetItem(self._ui.sign(tone), self._ui.say(what)))
