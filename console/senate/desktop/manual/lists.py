"""The two ways to a section: the contents, and what a search has found."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from senate.desktop.kit.layouts import column, framed
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import plain_label
from senate.desktop.manual.book import Book, Place
from senate.desktop.manual.search import Hit

SIDE = 300
MOST_HITS = 30
INDENT = "\u2003"


class _Places(QListWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.places: list[Place] = []
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setStyleSheet("QListWidget { border: none; background: transparent; }")
        self.currentRowChanged.connect(self._choose)
        # A second click leads back to the heading.
        self.itemClicked.connect(lambda: self._choose(self.currentRow()))

    def _empty(self, places: Sequence[Place]) -> None:
        self.places = []
        self.clear()
        self.places = list(places)

    def _choose(self, row: int) -> None:
        if 0 <= row < len(self.places):
            self.chosen.emit(self.places[row])


class Contents(_Places):
    """Every page, and the sections of the one that is open."""

    def fill(self, book: Book) -> None:
        self._empty([Place(name, n) for name, page in book.pages.items() for n in range(len(page.sections))])
        for place in self.places:
            section = book.pages[place.page].sections[place.section]
            item = QListWidgetItem(INDENT * (section.level - 1) + section.title, self)
            item.setFont(font(bold=not place.section))
            item.setToolTip(section.title)

    def mark(self, current: Place) -> None:
        for row, place in enumerate(self.places):
            self.setRowHidden(row, bool(place.section) and place.page != current.page)
        blocked = self.blockSignals(True)
        self.setCurrentRow(self.places.index(current))
        self.blockSignals(blocked)
        self.scrollToItem(self.currentItem())


class Results(_Places):
    def fill(self, book: Book, hits: Sequence[Hit]) -> None:
        self._empty([hit.place for hit in hits[:MOST_HITS]])
        width = SIDE - 28
        for place, excerpt in hits[:MOST_HITS]:
            page = book.pages[place.page]
            title = " › ".join(dict.fromkeys((page.title, page.sections[place.section].title)))
            lines = column(plain_label(title, "strong", wrap=True), plain_label(excerpt, "muted", wrap=True), spacing=0)
            item, card = QListWidgetItem(self), framed(lines)
            self.setItemWidget(item, card)
            card.ensurePolished()
            item.setData(Qt.ItemDataRole.AccessibleTextRole, title)
            item.setSizeHint(QSize(width, card.heightForWidth(width - 12) + 10))

    def step(self, rows: int) -> None:
        if self.count():
            self.setCurrentRow((self.currentRow() + rows) % self.count())
