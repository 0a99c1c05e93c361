"""The column of pages at the window's left. On a small screen it keeps only the icons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy, QToolButton, QWidget

from senate.desktop.kit.buttons import one_of
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import Handler, Ui, tooltip
from senate.desktop.shell.room import RAIL_WIDTH, TAB_HEIGHT, rail_buttons, rail_width
from senate.desktop.workspaces.parts import PageSpec, Workspace

SHORT = 36
FOOT_HEIGHT = 80


class Rail(QWidget):
    def __init__(
        self, ui: Ui, workspace: Workspace, turn_to: Callable[[str], object], leave: Handler, hand_over: Handler
    ) -> None:
        super().__init__()
        self._ui, self._workspace, pages = ui, workspace, workspace.pages
        self.tabs = {page.key: self._tab(page, n, partial(turn_to, page.key)) for n, page in enumerate(pages, 1)}
        door = ui.tool("exit-to-app", "shell-close-game", leave, "rail")
        posts = []
        if "posts" in workspace.panels:
            posts.append(ui.tool("account-switch-outline", "posts-hand-over", hand_over, "rail"))
            ui.live(self, lambda: posts[0].setText(ui.words("posts-rail")))
        self._rare = [self.tabs[page.key] for page in pages if page.rare]
        more = [self._more_button(pages)] if self._rare else []
        self._worded = [*self.tabs.values(), *more, *posts]
        for button in (*self._worded, door):
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        one_of(self, self.tabs.values())
        self._foot = row(door, spacing=2)
        self.setLayout(column(*self.tabs.values(), *more, None, *posts, self._foot, spacing=2, margins=5))

    def offer_manual(self, show: Handler) -> None:
        button = self._ui.tool("help-circle-outline", "manual-open", show, "rail")
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._foot.insertWidget(0, button)

    def mark(self, key: str) -> None:
        """A rare page has a tab only while it is open."""
        for tab in self._rare:
            tab.setVisible(tab is self.tabs[key])
        self.tabs[key].setChecked(True)

    def fit(self, window: QSize) -> None:
        at_once, worded = rail_buttons(self._workspace), rail_width(self._workspace, window) == RAIL_WIDTH
        style = Qt.ToolButtonStyle.ToolButtonTextUnderIcon if worded else Qt.ToolButtonStyle.ToolButtonIconOnly
        self._foot.setDirection(QBoxLayout.Direction.LeftToRight if worded else QBoxLayout.Direction.TopToBottom)
        for tab in self._worded:
            tab.setToolButtonStyle(style)
            tab.setFixedHeight(TAB_HEIGHT if worded else min(SHORT, (window.height() - FOOT_HEIGHT) // at_once - 2))

    def _more_button(self, pages: Sequence[PageSpec]) -> QToolButton:
        ui, menu = self._ui, QMenu(self)

        def offer() -> None:
            menu.clear()
            for page in (page for page in pages if page.rare):
                menu.addAction(ui.icon(page.icon), ui.words(f"page-{page.key}"), self.tabs[page.key].click)
            menu.popup(button.mapToGlobal(button.rect().topRight()))

        button = ui.tool("dots-horizontal", "shell-more", offer, "rail")
        ui.live(button, lambda: button.setText(ui.words("shell-more")))
        return button

    def _tab(self, page: PageSpec, number: int, go: Handler) -> QToolButton:
        ui, title = self._ui, f"page-{page.key}"
        tab = ui.tool(page.icon, title, go, "rail")
        tab.setIconSize(QSize(22, 22))
        ui.live(tab, lambda: tab.setText(ui.words(title)))
        if number <= 10:
            keys = f"Ctrl+{number % 10}"
            shortcut(self, keys, tab.click)
            ui.live(tab, lambda: tab.setToolTip(tooltip(f"{ui.words(title)} · {keys}")))
        return tab
