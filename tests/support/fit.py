"""Finds what does not fit in a window: controls that overlap, are cut short, or lie beyond its side."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)

from senate.desktop.kit.buttons import YieldingButton
from senate.desktop.kit.layouts import ElidedLabel

_CONTROLS = (QAbstractButton, QLabel, QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView, QTabBar)
SLACK = 2
FULL_HD_AT_150 = QSize(1280, 640)
SMALLEST_DESKTOP = QSize(910, 464)


def misfits(window):
    controls = list(_controls(window))
    found = [f"{_name(one)} is cut short" for one in controls if _is_squeezed(one) or _sticks_out(one)]
    for one, other in combinations(controls, 2):
        if one.parentWidget() is other.parentWidget() and one.geometry().intersects(other.geometry()):
            found.append(f"{_name(one)} overlaps {_name(other)}")
    return found


def sideways_scrolls(window):
    areas = (area for area in window.findChildren(QScrollArea) if area.isVisible())
    return [f"{_name(area.widget())} is {excess} too wide" for area in areas if (excess := _excess(area)) > 0]


def _excess(area):
    return area.widget().width() - area.viewport().width()


def _controls(parent):
    for child in parent.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            yield from [child] if isinstance(child, _CONTROLS) else _controls(child)


def _is_squeezed(control):
    if isinstance(control, ElidedLabel | YieldingButton) or not isinstance(control, QLabel | QAbstractButton):
        return False
    if isinstance(control, QLabel) and control.wordWrap():
        return bool(control.text()) and control.heightForWidth(control.width()) > control.height() + SLACK
    return bool(control.text()) and control.sizeHint().width() > control.width() + SLACK


def _sticks_out(control):
    """Of any widget around it, up to one that scrolls."""
    around = control
    while not around.isWindow() and not isinstance(around.parentWidget().parentWidget(), QScrollArea):
        around = around.parentWidget()
        box = QRect(control.mapTo(around, QPoint()), control.size())
        if not box.isEmpty() and not around.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(box):
            return True
    return False


def _name(widget):
    return f"{type(widget).__name__} {widget.objectName() or widget.property('text') or ''}".strip()
