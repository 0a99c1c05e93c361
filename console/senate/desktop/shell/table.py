"""An open game: the rail of pages, the top bar, the page, the order drawer and the footer."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QScrollArea, QSizePolicy, QStackedWidget, QToolButton, QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.shell.drawer import Drawer
from senate.desktop.shell.footer import Footer
from senate.desktop.shell.personal import OperatorBox, StyleSwitches
from senate.desktop.shell.search import SearchBox
from senate.desktop.workspace import PageSpec, load, workspace_for
from senate.kernel.records import Order

RAIL_WIDTH = 84


class GameTable(QWidget):
    leaving = Signal()

    def __init__(self, console: Console[Any], notices: NoticeBar) -> None:
        super().__init__()
        self.console, ui = console, console.ui
        self.workspace = workspace_for(console.session.rulebook.name)
        self._pages: dict[str, QScrollArea] = {}
        self._stack = QStackedWidget()
        self._drawer: Drawer | None = None
        self.tabs = {spec.key: self._tab(spec, number) for number, spec in enumerate(self.workspace.pages, 1)}
        group = QButtonGroup(self)
        for tab in self.tabs.values():
            group.addButton(tab)
        leave = ui.tool("exit-to-app", "shell-close-game", self.leaving.emit, "rail")
        leave.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        rail = framed(column(*self.tabs.values(), None, leave, spacing=2, margins=5), "rail")
        rail.setFixedWidth(RAIL_WIDTH)

        self.header: View[Any] = load(self.workspace.header)(console)
        self.search, self.operator = SearchBox(console, self.workspace), OperatorBox(ui)
        self.search.setFixedWidth(170)
        top = row((self.header, 1), self.search, self.operator, StyleSwitches(ui), spacing=6, margins=(12, 5, 6, 5))
        self.banner: View[Any] | None = load(self.workspace.banner)(console) if self.workspace.banner else None
        self.footer = Footer(console)
        self._middle = row((self._stack, 1), spacing=0)
        bars = [framed(top, "bar"), *([self.banner] if self.banner else [])]
        self.body = column(*bars, (self._middle, 1), notices, self.footer, spacing=0)
        self.setLayout(row(rail, (self.body, 1), spacing=0))

        console.jumped.connect(self._jump)
        console.form_wanted.connect(self._open_form)
        shortcut(self, "Ctrl+K", self.search.begin)
        shortcut(self, "F12", notices.focus_latest)
        shortcut(self, "Ctrl+Z", console.undo)
        shortcut(self, "Ctrl+Y", console.redo)
        shortcut(self, "Ctrl+Shift+Z", console.redo)
        self.show_page(self.workspace.pages[0].key)

    @property
    def drawer(self) -> Drawer:
        if self._drawer is None:
            self._drawer = Drawer(self.console)
            self._drawer.hide()
            self._middle.addWidget(self._drawer)
        return self._drawer

    def show_page(self, key: str) -> View[Any]:
        """A page is built when first shown and then kept, with whatever is half typed in it."""
        if key not in self._pages:
            spec = next(spec for spec in self.workspace.pages if spec.key == key)
            self._pages[key] = scrolling(load(spec.view)(self.console))
            self._stack.addWidget(self._pages[key])
        self.tabs[key].setChecked(True)
        self._stack.setCurrentWidget(self._pages[key])
        page = self._pages[key].widget()
        assert isinstance(page, View)
        return page

    def _tab(self, spec: PageSpec, number: int) -> QToolButton:
        ui = self.console.ui
        tab = ui.tool(spec.icon, f"page-{spec.key}", partial(self.show_page, spec.key), "rail")
        tab.setCheckable(True)
        tab.setIconSize(QSize(22, 22))
        tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tab.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        ui.live(tab, lambda: tab.setText(ui.words(f"page-{spec.key}")))
        if number <= 10:
            shortcut(self, f"Ctrl+{number % 10}", tab.click)
            ui.live(tab, lambda: tab.setToolTip(f"Ctrl+{number % 10}"))
        return tab

    def _jump(self, kind: str, key: str) -> None:
        if kind == "page":
            self.show_page(key)
        elif spec := next((spec for spec in self.workspace.pages if kind in spec.shows), None):
            self.show_page(spec.key).jump(kind, key)

    def _open_form(self, kind: type[Order], values: dict[str, Any]) -> None:
        self.drawer.open(kind, values)
