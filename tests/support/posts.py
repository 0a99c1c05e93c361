"""Hands the window to a post, and reads all that it holds."""

from PySide6.QtCore import QAbstractItemModel, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.support.desktop import button, click, settle

_TEXTS = ("text", "plainText", "toolTip", "statusTip", "whatsThis", "placeholderText", "windowTitle", "title")
_TEXTS += ("accessibleName", "accessibleDescription", "currentText")
_ROLES = [Qt.ItemDataRole[f"{name}Role"] for name in ("Display", "Edit", "ToolTip", "AccessibleText", "User")]


def hand_over(window, post):
    click(button(window, "posts-hand-over"))
    click(button(window, f"post-{post}"))
    window.activateWindow()
    settle()
    return window.shift.screen


def said(screen):
    return " ".join(notice.text.text() for notice in screen.notices.notices)


def everything_in(*roots):
    """Every text of every widget, hidden or not, and of every menu and model."""
    texts = []
    for one in (each for root in roots for each in (root, *root.findChildren(QObject))):
        if isinstance(one, QWidget | QAction):
            texts += [one.property(name) for name in _TEXTS]
        model = one.model() if isinstance(one, QWidget) and hasattr(one, "model") else one
        if isinstance(model, QAbstractItemModel):
            for row in range(model.rowCount()):
                cells = (model.index(row, column) for column in range(12))
                texts += [cell.data(role) for cell in cells if cell.isValid() for role in _ROLES]
    return {str(text) for text in texts if text}


def open_windows():
    return [window for window in QApplication.topLevelWidgets() if window.isVisible()]


def within_reach(root):
    """The names of the buttons that can be seen."""
    return {one.objectName() for one in root.findChildren(QAbstractButton) if one.isVisible()}
