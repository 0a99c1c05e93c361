"""Short ways to lay widgets out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A pair gives a stretch factor, a number is a gap in pixels, and `None` is a spring."""
Margins = int | tuple[int, int, int, int]
Box = TypeVar("Box", bound=QBoxLayout)
WINDOW_FRAME = QSize(16, 40)


def row(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


class Form(QFormLayout):
    def setGeometry(self, area: QRect) -> None:
        # Makes Qt measure the rows again. It may hold heights for another width, and wrapped rows would overlap.
        self.heightForWidth(area.width() + 1)
        super().setGeometry(area)


def form_layout(owner: QWidget) -> QFormLayout:
    form = Form(owner)
    form.setContentsMargins(0, 0, 0, 0)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def framed(layout: QLayout, role: str = "", *, width: int = 0) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    if width:
        frame.setFixedWidth(width)
    return frame


def card(*parts: Part, spacing: int = 8, width: int = 0) -> QFrame:
    return framed(column(*parts, spacing=spacing, margins=12), "card", width=width)


def scrolling(content: QWidget | QLayout, *, sideways: bool = True) -> QScrollArea:
    inner = content if isinstance(content, QWidget) else framed(content)
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inner)
    if not sideways:
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    inner.setAutoFillBackground(False)
    return area


def fit_to_screen(window: QWidget, width: int, height: int) -> None:
    """That size or, on a small screen, as much as leaves room for the window's frame."""
    window.resize(QSize(width, height).boundedTo(window.screen().availableSize() - WINDOW_FRAME))


def scroll_to(widget: QWidget) -> None:
    """Brings a widget that has just been added into view. Each layout around it has to make room first."""
    widget.show()
    around = widget.parentWidget()
    while around and not isinstance(around, QScrollArea):
        QCoreApplication.sendEvent(around, QEvent(QEvent.Type.LayoutRequest))
        around = around.parentWidget()
    if isinstance(around, QScrollArea):
        around.ensureWidgetVisible(widget, 0, 0)


def bring_into_view(widget: QWidget) -> None:
    around = widget.parentWidget()
    while around:
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(widget, 0, widget.fontMetrics().height())
        around = around.parentWidget()


@contextmanager
def at_one_stroke(layout: QLayout) -> Iterator[None]:
    """Lays out once, at the end, rather than after each widget that is shown."""
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.activate()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class ElidedLabel(QLabel):
    """One line that gives way to its neighbours, ending in … when cut."""

    def __init__(self, role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(" ".join(self.text().split()), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Tabs(QTabWidget):
    """Asks only for the room that the tab in front needs. Qt would scroll every tab as far as the largest."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        front = self.currentWidget()
        return front.minimumSizeHint() + self._trim() if front else super().minimumSizeHint()

    def heightForWidth(self, width: int) -> int:
        front = self.currentWidget()
        return max(front.heightForWidth(width), 0) + self._trim().height() if front else -1

    def _trim(self) -> QSize:
        return QSize(0, self.tabBar().sizeHint().height() + 1)


class Flow(QLayout):
    """Left to right, wrapping like words."""

    def __init__(self, spacing: int = 6, *widgets: QWidget) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for _, box in self._arranged(QRect(0, 0, width, 0))), default=0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, box in self._arranged(area):
            item.setGeometry(box)

    def sizeHint(self) -> QSize:
        return QSize(60, max((item.sizeHint().height() for item in self._items), default=0))

    def _arranged(self, area: QRect) -> list[tuple[QLayoutItem, QRect]]:
        boxes, x, y, bottom = [], area.x(), area.y(), area.y()
        for item in (item for item in self._items if not item.isEmpty()):
            size = item.sizeHint().boundedTo(QSize(max(area.width(), 1), 10_000))
            if x > area.x() and x + size.width() > area.right() + 1:
                x, y = area.x(), bottom + self.spacing()
            boxes.append((item, QRect(QPoint(x, y), size)))
            x, bottom = x + size.width() + self.spacing(), max(bottom, y + size.height())
        return boxes


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margins: Margins) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        thing, stretch = part if isinstance(part, tuple) else (part, 0)
        if thing is None:
            box.addStretch(1)
        elif isinstance(thing, int):
            box.addSpacing(thing)
        elif isinstance(thing, QWidget):
            box.addWidget(thing, stretch)
        else:
            box.addLayout(thing, stretch)
    return box
