"""Two cards side by side or, in a narrow window, one under the other."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from senate.desktop.kit.layouts import row

NARROW = 1100


class CardPair(QWidget):
    def __init__(self, first: tuple[QWidget, int], second: tuple[QWidget, int]) -> None:
        super().__init__()
        self._box = row(first, second, spacing=12)
        self.setLayout(self._box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """By the window's width, which the scroll bar that stacking brings does not change."""
        stacked = self.window().width() < NARROW
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
