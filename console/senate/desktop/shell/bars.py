"""What stands round every page: the rail, the top bar, the banner and the footer."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import framed, row
from senate.desktop.kit.personal import OperatorBox, StyleSwitches
from senate.desktop.kit.ui import Handler
from senate.desktop.shell.footer import Footer
from senate.desktop.shell.rail import Rail
from senate.desktop.shell.room import BANNER_HEIGHT, FOOTER_HEIGHT, TOP_BAR_HEIGHT
from senate.desktop.shell.search import SearchBox
from senate.desktop.workspaces.parts import Workspace

ROOMY_WIDTH, SNUG_WIDTH = 1340, 1270


class Bars:
    def __init__(
        self, console: Console[Any], workspace: Workspace, turn_to: Callable[[str], object], leave: Handler
    ) -> None:
        ui = console.ui
        self.rail = Rail(ui, workspace, turn_to, leave, partial(console.jump, "posts"))
        self.header: View[Any] = workspace.page("header")(console)
        self.search, self.operator = SearchBox(console, workspace), OperatorBox(ui)
        line = row((self.header, 1), self.search, self.operator, StyleSwitches(ui), spacing=6, margins=(12, 5, 6, 5))
        top = framed(line, "bar")
        top.setMinimumHeight(TOP_BAR_HEIGHT)
        self.above: list[QWidget] = [top]
        self.banner: View[Any] | None = None
        if workspace.has_banner:
            self.banner = workspace.page("banner")(console)
            self.banner.setFixedHeight(BANNER_HEIGHT)
            self.above.append(self.banner)
        self.footer = Footer(console)
        self.footer.setMinimumHeight(FOOTER_HEIGHT)

    def fit(self, window: QSize) -> None:
        width = window.width()
        search, operator = (170, 130) if width >= ROOMY_WIDTH else (150, 110) if width >= SNUG_WIDTH else (90, 100)
        self.rail.fit(window)
        self.search.setFixedWidth(search)
        self.operator.setFixedWidth(operator)
