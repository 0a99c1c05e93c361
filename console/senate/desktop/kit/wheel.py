"""Scrolling a page must not change a choice that happens to pass under the pointer."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        # Stopped but not accepted, so that it goes on to whatever scrolls behind.
        event.ignore()
        return True


def ignore_wheel(widget: QWidget) -> None:
    """For a combo box, a spin box, a slider or a tab bar."""
    if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.installEventFilter(_WheelGuard(widget))
