"""A page of tabs, each built when first wanted: a game leaves many unopened, and each costs time and megabytes."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.focus import send_keys_to
from senate.desktop.kit.layouts import Margins, column
from senate.kernel.rulebook import State

Content = TypeVar("Content", bound=QWidget)


class Tab(Generic[Content]):
    """Declared in the body of a `TabbedPage`. On the page itself it reads as its widget."""

    def __init__(self, title: str, build: Callable[[Console[Any]], Content]) -> None:
        self.title, self.build = title, build

    def __get__(self, page: "TabbedPage[Any]", kind: type) -> Content:
        return page.content(self.title)  # type: ignore[return-value]


class TabbedPage(View[State]):
    margins: Margins = (12, 4, 12, 12)

    def __init__(self, console: Console[State]) -> None:
        super().__init__(console)
        self._unbuilt = {tab.title: tab.build for tab in vars(type(self)).values() if isinstance(tab, Tab)}
        self._widgets = {title: QWidget() for title in self._unbuilt}
        self._titles = list(self._widgets)
        self.tabs = self.ui.tabs(*self._widgets.items())
        self.tabs.currentChanged.connect(self._build_front)
        self.setLayout(column(self.tabs, margins=self.margins))
        self.setFocusProxy(self.tabs)

    def content(self, title: str) -> QWidget:
        if title in self._unbuilt:
            self._replace_stand_in(title, self._unbuilt[title](self.console))
            del self._unbuilt[title]
        return self._widgets[title]

    def turn_to(self, title: str) -> None:
        self.tabs.setCurrentWidget(content := self.content(title))
        send_keys_to(content)

    def offer(self, title: str, is_offered: bool) -> None:
        if is_offered != self.tabs.isTabVisible(place := self._titles.index(title)):
            self.tabs.setTabVisible(place, is_offered)

    def showEvent(self, event: QShowEvent) -> None:
        self._build_front()
        super().showEvent(event)

    def _build_front(self) -> None:
        self.content(self._titles[self.tabs.currentIndex()])

    def _replace_stand_in(self, title: str, built: QWidget) -> None:
        tabs, place = self.tabs, self._titles.index(title)
        front, is_offered = tabs.currentIndex(), tabs.isTabVisible(place)
        with QSignalBlocker(tabs):
            tabs.insertTab(place, built, tabs.tabText(place))
            tabs.setCurrentIndex(front + (front > place))
            tabs.removeTab(place + 1)
        self.offer(title, is_offered)
        self._widgets[title].deleteLater()
        self._widgets[title] = built
