"""A panel that lies over the page's right edge until it is closed."""

from typing import Any

from PySide6.QtWidgets import QFrame

from senate.desktop.console import View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row, scrolling

WIDTH = 440


class SidePanel(QFrame):
    def __init__(self, title: str, content: View[Any]) -> None:
        super().__init__()
        self.content, ui = content, content.ui
        heading = row((ui.label(title, "title", wrap=True), 1), ui.tool("close", "notice-close", self.hide))
        self.setLayout(column(heading, (scrolling(content, sideways=False), 1), margins=12))
        self.setProperty("role", "side")
        self.setFixedWidth(WIDTH)
        shortcut(self, "Escape", self.hide, local=True)
