"""A button for what must not happen twice, and buttons of which one stays down."""

from collections.abc import Iterable

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QPushButton, QWidget


class OnceButton(QPushButton):
    """Ignores the second half of a double click, even if the first fell on a button that has since made way for it."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


def one_of(owner: QWidget, buttons: Iterable[QAbstractButton]) -> None:
    group = QButtonGroup(owner)
    for button in buttons:
        button.setCheckable(True)
        group.addButton(button)
