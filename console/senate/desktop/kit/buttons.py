"""A button for what must not happen twice, one that gives way, and buttons of which one stays down."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QPushButton, QSizePolicy, QWidget


class OnceButton(QPushButton):
    """Ignores the second half of a double click, even if the first fell on a button that has since made way for it."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class YieldingButton(QPushButton):
    """Shows only its icon where there is no room for its words."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.iconSize().width() + 16, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        # Naming `QStyle` builds its many enums, which launch must not wait for.
        from PySide6.QtWidgets import QStyle, QStyleOptionButton

        look = QStyleOptionButton()
        self.initStyleOption(look)
        if self.width() < self.sizeHint().width():
            look.text = ""
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, look, painter, self)


def one_of(owner: QWidget, buttons: Iterable[QAbstractButton]) -> None:
    group = QButtonGroup(owner)
    for button in buttons:
        button.setCheckable(True)
        group.addButton(button)
