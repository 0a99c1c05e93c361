"""A button for what must not happen twice."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPushButton


class OnceButton(QPushButton):
    """Ignores the second half of a double click, even if the first fell on a button that has since made way for it."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()
