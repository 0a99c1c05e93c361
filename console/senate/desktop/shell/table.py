"""An open game: the rail of pages, the top bar, the page, the order drawer and the footer."""

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QStackedWidget, QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import UndoKeys, shortcut
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.kit.personal import OperatorBox, StyleSwitches
from senate.desktop.shell.footer import Footer
from senate.desktop.shell.rail import Rail
from senate.desktop.shell.search import SearchBox
from senate.desktop.shell.side_panel import SidePanel
from senate.desktop.workspaces.parts import Workspace
from senate.kernel.records import Order, tag_of
from senate.views.discretion import Discretion, discretion_of

if TYPE_CHECKING:
    from senate.desktop.drawer import Drawer

ROOMY_WIDTH, SNUG_WIDTH = 1340, 1270


class GameTable(QWidget):
    leaving = Signal()

    def __init__(self, console: Console[Any], notices: NoticeBar) -> None:
        super().__init__()
        self.console, self._notices, ui = console, notices, console.ui
        console.setParent(self)
        self.workspace = _workspace_for(console.session.rulebook.name)
        self._pages: dict[str, QScrollArea] = {}
        self._shown = self._came_from = self.workspace.pages[0].key
        self._stack = QStackedWidget()
        self._drawer: Drawer | None = None
        self._panels: dict[str, SidePanel] = {}
        hand_over = partial(console.jump, "posts") if "posts" in self.workspace.panels else None
        self._rail = Rail(ui, self.workspace.pages, self._turn_to, self.leaving.emit, hand_over)
        self.tabs = self._rail.tabs

        self.header: View[Any] = self.workspace.header(console)
        self.search, self.operator = SearchBox(console, self.workspace), OperatorBox(ui)
        top = row((self.header, 1), self.search, self.operator, StyleSwitches(ui), spacing=6, margins=(12, 5, 6, 5))
        self.banner: View[Any] | None = self.workspace.banner(console) if self.workspace.banner else None
        self.footer = Footer(console)
        self._middle = QGridLayout()
        self._middle.addWidget(self._stack, 0, 0)
        bars = [framed(top, "bar"), *([self.banner] if self.banner else [])]
        self.body = column(*bars, (self._middle, 1), self.footer, spacing=0)
        self.setLayout(row(self._rail, (self.body, 1), spacing=0))
        notices.float_over(self, room=self._room_for_notices)
        notices.discretion = lambda: discretion_of(console.session)
        console.closing.connect(self._release_notices)

        console.jumped.connect(self._jump)
        console.form_wanted.connect(self._open_form)
        console.acted.connect(UndoKeys(self).forget_typing)
        shortcut(self, "Ctrl+K", self.search.begin)
        shortcut(self, "F12", notices.focus_latest)
        for spec in self.workspace.pages:
            for key in spec.keys:
                shortcut(self, key, partial(self._press, spec.key, key))
        shortcut(self, "Ctrl+Z", console.undo)
        shortcut(self, "Ctrl+Y", console.redo)
        shortcut(self, "Ctrl+Shift+Z", console.redo)
        self.show_page(self._shown)

    @property
    def drawer(self) -> "Drawer":
        """It lies over the page's right edge, since a page squeezed beside it would not fit a laptop."""
        if self._drawer is None:
            from senate.desktop.drawer import Drawer

            self._drawer = Drawer(self.console)
            self._drawer.hide()
            self._middle.addWidget(self._drawer, 0, 0, Qt.AlignmentFlag.AlignRight)
        return self._drawer

    def show_panel(self, key: str) -> View[Any]:
        if key not in self._panels:
            self._panels[key] = SidePanel(f"{key}-title", self.workspace.page(key)(self.console))
            self._middle.addWidget(self._panels[key], 0, 0, Qt.AlignmentFlag.AlignRight)
        self._panels[key].show()
        self._panels[key].raise_()
        self._panels[key].content.setFocus()
        return self._panels[key].content

    def focus_page(self) -> None:
        self.page(self._shown).setFocus()

    def has_built(self, key: str) -> bool:
        return key in self._pages

    def page(self, key: str) -> View[Any]:
        """A page is built when first wanted and then kept, with whatever is half typed in it."""
        if key not in self._pages:
            self._pages[key] = scrolling(self.workspace.page(key)(self.console))
            self._stack.addWidget(self._pages[key])
        page = self._pages[key].widget()
        assert isinstance(page, View)
        return page

    def show_page(self, key: str) -> View[Any]:
        page, self._shown = self.page(key), key
        self._rail.mark(key)
        if self._stack.currentWidget() is not self._pages[key]:
            self._stack.setCurrentWidget(self._pages[key])
            self.console.ui.page_turned.emit(key)
        return page

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width()
        search, operator = (170, 130) if width >= ROOMY_WIDTH else (150, 110) if width >= SNUG_WIDTH else (90, 100)
        self._rail.fit(self.size())
        self.search.setFixedWidth(search)
        self.operator.setFixedWidth(operator)

    def _room_for_notices(self) -> QRect:
        """Over the footer's story, where they hide least. Any strip between the page and the footer stays in view."""
        page, footer = self._stack.geometry(), self.footer.geometry()
        if footer.top() > page.bottom() + 1:
            return page
        crowded = any(notice.message.asks_reason for notice in self._notices.notices)
        return page.united(footer).adjusted(0 if crowded else self.footer.width_to_keep_clear(), 0, 0, 0)

    def _release_notices(self) -> None:
        """They belong to the window, which outlives the table."""
        self._notices.discretion = Discretion
        self._notices.float_over(self.window())

    def _turn_to(self, key: str) -> None:
        """What was said about the page that is left goes with it."""
        self._notices.withdraw_remarks()
        self._jump("page", key)

    def _press(self, page: str, key: str) -> None:
        covered = any(side.isVisible() for side in filter(None, (self._drawer, *self._panels.values())))
        in_sight = self._shown == page and not covered
        if not in_sight:
            self._turn_to(page)
        self.show_page(page).jump("key" if in_sight else "key-afar", key)

    def _jump(self, kind: str, key: str) -> None:
        for side in filter(None, (self._drawer, *self._panels.values())):
            side.hide()
        if kind == "page":
            self.show_page(key)
        elif kind == "back":
            self.show_page(self._came_from)
        elif kind == "job" and key in self.workspace.homes:
            self._jump(*self.workspace.homes[key])
        elif kind == "job":
            self._open_form(next(one for one in self.console.session.rulebook.orders if tag_of(one) == key), {})
        elif kind in self.workspace.panels:
            self.show_panel(kind)
        elif kind == "order":
            if order := self.console.attempt(lambda: self.console.session.parse(key)):
                self._open_form(
                    type(order), {name: value for name, value in asdict(order).items() if value is not None}
                )
        elif spec := next((spec for spec in self.workspace.pages if kind in spec.shows), None):
            self._came_from = self._shown
            self.show_page(spec.key).jump(kind, key)

    def _open_form(self, kind: type[Order], values: dict[str, Any]) -> None:
        for panel in self._panels.values():
            panel.hide()
        self.drawer.open(kind, values)


def _workspace_for(game: str) -> Workspace:
    """Neither kind of game waits at launch for the other's screens to load."""
    if game == "rome":
        from senate.desktop.workspaces.rome import WORKSPACE
    else:
        from senate.desktop.workspaces.forum import WORKSPACE
    return WORKSPACE
