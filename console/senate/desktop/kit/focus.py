"""Where the keys go."""

from PySide6.QtWidgets import QWidget


def holds_focus(widget: QWidget) -> bool:
    focus = widget.window().focusWidget()
    return focus is not None and widget.isAncestorOf(focus)


def send_keys_to(widget: QWidget) -> None:
    """Unless it has put the focus on a part of its own, and that part is shown."""
    focus = widget.window().focusWidget()
    if not (focus and holds_focus(widget) and focus.isVisibleTo(widget)):
        widget.setFocus()
