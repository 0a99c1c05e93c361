"""An open game: its pages, the bars round them, and the order drawer."""

from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QStackedWidget, QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.focus import send_keys_to
from senate.desktop.kit.keys import UndoKeys, shortcut
from senate.desktop.kit.layouts import at_one_stroke, column, framed, row, scrolling
from senate.desktop.kit.notices import NoticeBar
from senate.desktop.shell import room
from senate.desktop.shell.side_panel import SidePanel
from senate.desktop.workspaces.parts import Workspace
from senate.kernel.records import Order, tag_of
from senate.views.discretion import Discretion, discretion_of

if TYPE_CHECKING:
    from senate.desktop.drawer import Drawer
    from senate.desktop.shell.bars import Bars


class GameTable(QWidget):
    leaving = Signal()

    def __init__(self, console: Console[Any], notices: NoticeBar) -> None:
        super().__init__()
        self.console, self._notices = console, notices
        console.setParent(self)
        self.workspace = _workspace_for(console.session.rulebook.name)
        self._pages: dict[str, QScrollArea] = {}
        self._shown = self._came_from = self.workspace.pages[0].key
        self._stack = QStackedWidget()
        self._drawer: Drawer | None = None
        self._panels: dict[str, SidePanel] = {}
        self._bars: Bars | None = None
        self._middle = QGridLayout()
        self._middle.addWidget(self._stack, 0, 0)
        self.body = column((self._middle, 1), spacing=0)
        self.body.setContentsMargins(room.above_and_below(self.workspace))
        self._left = column()
        self._rail_frame = framed(self._left, "rail", width=room.NARROW_RAIL_WIDTH)
        self._whole = row(self._rail_frame, (self.body, 1), spacing=0)
        self.setLayout(self._whole)
        notices.float_over(self, room=self._room_for_notices)
        notices.discretion = lambda: discretion_of(console.session)
        console.closing.connect(self._release_notices)
        console.jumped.connect(self._jump)
        console.form_wanted.connect(self._open_form)
        self.show_page(self._shown)

    @property
    def bars(self) -> "Bars":
        """Built when first wanted, which at launch is just after the first page is painted."""
        if self._bars is None:
            from senate.desktop.shell.bars import Bars

            bars = self._bars = Bars(self.console, self.workspace, self._turn_to, self.leaving.emit)
            bars.rail.mark(self._shown)
            self._put_in_place(bars)
            self._bind_keys()
        return self._bars

    tabs = property(attrgetter("bars.rail.tabs"))
    header = property(attrgetter("bars.header"))
    search = property(attrgetter("bars.search"))
    operator = property(attrgetter("bars.operator"))
    banner = property(attrgetter("bars.banner"))
    footer = property(attrgetter("bars.footer"))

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
        send_keys_to(self.page(self._shown))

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
        if self._bars:
            self._bars.rail.mark(key)
        if self._stack.currentWidget() is not self._pages[key]:
            self._stack.setCurrentWidget(self._pages[key])
            self.console.ui.page_turned.emit(key)
        return page

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rail_frame.setFixedWidth(room.rail_width(self.workspace, self.size()))
        if self._bars:
            self._bars.fit(self.size())

    def _put_in_place(self, bars: "Bars") -> None:
        """Sizes in between, though never seen, would cost the map its picture."""
        with at_one_stroke(self._whole):
            self.body.setContentsMargins(0, 0, 0, 0)
            self._left.addWidget(bars.rail)
            for position, bar in enumerate(bars.above):
                self.body.insertWidget(position, bar)
            self.body.addWidget(bars.footer)
            bars.fit(self.size())
            for bar in (bars.rail, *bars.above, bars.footer):
                bar.show()

    def _bind_keys(self) -> None:
        console = self.console
        console.acted.connect(UndoKeys(self).forget_typing)
        shortcut(self, "Ctrl+K", self.bars.search.begin)
        shortcut(self, "F12", self._notices.focus_latest)
        for spec in self.workspace.pages:
            for key in spec.keys:
                shortcut(self, key, partial(self._press, spec.key, key))
        shortcut(self, "Ctrl+Z", console.undo)
        shortcut(self, "Ctrl+Y", console.redo)
        shortcut(self, "Ctrl+Shift+Z", console.redo)

    def _room_for_notices(self) -> QRect:
        """Over the footer's story, where they hide least. Any strip between the page and the footer stays in view."""
        page = self._stack.geometry()
        if self._bars is None:
            return page
        footer = self._bars.footer.geometry()
        if footer.top() > page.bottom() + 1:
            return page
        crowded = any(notice.message.asks_reason for notice in self._notices.notices)
        return page.united(footer).adjusted(0 if crowded else self._bars.footer.width_to_keep_clear(), 0, 0, 0)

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
        if kind in ("page", "back"):
            self.show_page(key if kind == "page" else self._came_from)
            self.focus_page()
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
