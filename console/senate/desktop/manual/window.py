"""The manual's window: contents or search results at the left, and the page."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.ui import Ui
from senate.desktop.manual.book import Book, Place, book_in
from senate.desktop.manual.lists import SIDE, Contents, Results
from senate.desktop.manual.reader import Reader
from senate.desktop.manual.search import search

Visit = tuple[Place, str, int]
"""With the language, and how far it was read in that language."""


class ManualWindow(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(640, 360)
        self.ui, self.place = ui, Place()
        self._language = ""
        self._earlier: list[Visit] = []
        self._later: list[Visit] = []
        self._sought: re.Pattern[str] | None = None
        self.reader, self.contents, self.results = Reader(), Contents(), Results()
        self.query, self._nothing = ui.line_edit("manual-search"), ui.label("manual-nothing", "muted", wrap=True)
        self.query.setClearButtonEnabled(True)
        self.back = ui.tool("arrow-left", "manual-back", lambda: self._retrace(self._earlier, self._later))
        self.forward = ui.tool("arrow-right", "manual-forward", lambda: self._retrace(self._later, self._earlier))
        top = row(self.back, self.forward, (self.query, 1), spacing=2)
        side = framed(column(top, self._nothing, (self.contents, 1), (self.results, 1), margins=8), width=SIDE)
        self.setLayout(row(side, (self.reader, 1), spacing=0))

        self.reader.link_chosen.connect(self._follow)
        self.contents.chosen.connect(self.go)
        self.results.chosen.connect(self._show_hit)
        self.query.textChanged.connect(self._search)
        self.query.returnPressed.connect(lambda: self.results.step(1))
        shortcut(self.query, "Down", lambda: self.results.step(1), local=True)
        shortcut(self.query, "Up", lambda: self.results.step(-1), local=True)
        shortcut(self, "Escape", self.close)
        shortcut(self, "Ctrl+F", self._begin_search)
        shortcut(self, "Alt+Left", self.back.click)
        shortcut(self, "Alt+Right", self.forward.click)
        ui.live(self, self._restyle)

    @property
    def book(self) -> Book:
        return book_in(self.ui.words.language)

    def open_at(self, place: Place) -> None:
        self.query.clear()
        if self.isVisible():
            self.go(place)
        else:
            self._earlier, self._later = [], []
            self.show()
            self._show(place)
        self.reader.setFocus()

    def go(self, place: Place) -> None:
        if place != self.place:
            self._earlier.append(self._visit())
            self._later.clear()
        self._show(place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if button := {Qt.MouseButton.BackButton: self.back, Qt.MouseButton.ForwardButton: self.forward}.get(
            event.button()
        ):
            button.click()

    def _show(self, place: Place) -> None:
        self.place, self._language = self.book.nearest(place), self.ui.words.language
        page = self.book.pages[self.place.page]
        self.setWindowTitle(f"{page.title} — {self.ui.words('manual-title')}")
        self.reader.show_page(self.book, page, self.ui.theme)
        self.reader.scroll_to(self.reader.start_of(self.place.section))
        self.contents.mark(self.place)
        self.ui.enable(self.back, bool(self._earlier), "manual-no-earlier")
        self.ui.enable(self.forward, bool(self._later), "manual-no-later")
        self.reader.mark(self._sought, self.ui.theme)

    def _show_hit(self, place: Place) -> None:
        self.go(place)
        start = self.reader.start_of(self.place.section)
        first = next((found for found in self.reader.mark(self._sought, self.ui.theme) if found >= start), start)
        if not self.reader.is_in_view(first):
            self.reader.scroll_to(first)

    def _follow(self, link: str) -> None:
        if place := self.book.follow(link, self.place.page):
            self.go(place)

    def _visit(self) -> Visit:
        return self.place, self._language, self.reader.position

    def _retrace(self, source: list[Visit], other: list[Visit]) -> None:
        other.append(self._visit())
        self._revisit(*source.pop())

    def _revisit(self, place: Place, language: str, position: int) -> None:
        self._show(place)
        if language == self._language:
            self.reader.scroll_to(position)

    def _begin_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _search(self) -> None:
        typed = self.query.text().strip()
        hits, self._sought = search(self.book, typed)
        self.results.fill(self.book, hits)
        self.contents.setVisible(not hits)
        self.results.setVisible(bool(hits))
        self._nothing.setVisible(bool(typed) and not hits)
        self.reader.mark(self._sought, self.ui.theme)

    def _restyle(self) -> None:
        self.contents.fill(self.book)
        self._search()
        self._revisit(*self._visit())
