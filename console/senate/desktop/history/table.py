"""The log as a table, latest first. Only the rows in sight are worded, and a search runs between frames."""

import time
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from senate.desktop.kit.table import ROOT, Index, PlainTable, Role
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, tooltip
from senate.kernel.log import EntryKind
from senate.reports.logbook import Logbook, Query, Trait
from senate.reports.rome.payers import paid_in
from senate.rome.state import Game

SLICE_SECONDS = 0.015
COLUMNS = {"field-entry": 56, "field-time": 54, "history-what": 0, "history-marks": 116, "field-operator": 84}
COLUMNS |= {"history-paid-by": 140, "field-amount": 62}
TIME, TOLD, MARKS, OPERATOR, PAYER, AMOUNT = range(1, 7)
ROOM_FOR_ALL = 660
"""In less, the time and the payer leave their room to the story. The entry's card has both."""
LOOKS: dict[Trait, tuple[str, str]] = {
    "undone": ("undo", "muted"),
    "struck": ("format-strikethrough-variant", "muted"),
    "amended": ("file-edit-outline", "focus"),
    "override": ("gavel", "bad"),
    "by_hand": ("hand-back-right-outline", "warn"),
}


class _Line(Struct, frozen=True):
    cells: tuple[str, ...]
    tip: str
    look: tuple[str, str] | None
    void: bool
    """Undone or struck."""
    aside: bool
    """An undo or a redo."""
    opens_stretch: bool


class LogModel(QAbstractTableModel):
    def __init__(self, ui: Ui, logbook: Logbook, parent: QTableView) -> None:
        super().__init__(parent)
        self._ui, self._logbook = ui, logbook
        self.numbers: list[int] = []
        self._lines: dict[int, _Line] = {}

    def restart(self, numbers: list[int]) -> None:
        self.beginResetModel()
        self.numbers, self._lines = numbers, {}
        self.endResetModel()

    def extend(self, numbers: list[int]) -> None:
        if numbers:
            self.beginInsertRows(ROOT, len(self.numbers), len(self.numbers) + len(numbers) - 1)
            self.numbers += numbers
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == _TEXT and orientation == Qt.Orientation.Horizontal:
            return self._ui.words(list(COLUMNS)[section])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (_TEXT, _TIP, _ICON, _INK, _FONT):
            return None
        line, column = self._line(self.numbers[index.row()]), index.column()
        look = line.look if column == MARKS else None
        if role == _TEXT:
            return line.cells[column]
        if role == _TIP:
            return tooltip(line.cells[PAYER] if column == PAYER else line.tip)
        if role == _ICON:
            return look and self._ui.icon(*look)
        if role == _INK:
            quiet = line.void or line.aside or column not in (TOLD, PAYER, AMOUNT)
            return self._ui.theme.colour(look[1] if look else "muted" if quiet else "ink")
        if column not in (TOLD, AMOUNT) or not (line.void or line.aside or line.opens_stretch):
            return None
        face = font(bold=line.opens_stretch, italic=line.aside)
        face.setStrikeOut(line.void)
        return face

    def _line(self, number: int) -> _Line:
        if number not in self._lines:
            book, words = self._logbook, self._ui.words
            entry = book.history.entry(number)
            marks, told = dict(book.marks(entry)), " ".join(book.account(entry).headline(words).split())
            brief = ", ".join(words(f"history-mark-{trait}") for trait in marks)
            aside = entry.kind in (EntryKind.UNDO, EntryKind.REDO)
            game = book.history.state
            paid = paid_in(game, book.act(entry)) if isinstance(game, Game) else None
            money = (words.say(paid[0]), str(paid[1])) if paid else ("", "")
            self._lines[number] = _Line(
                (str(number), f"{datetime.fromtimestamp(entry.time):%H:%M}", told[:400], brief, entry.operator, *money),
                "\n".join((told[:1000], *map(words.say, marks.values()))),
                next((LOOKS[trait] for trait in marks), None),
                void="undone" in marks or "struck" in marks,
                aside=aside,
                opens_stretch=not aside and book.dates[number] != book.dates[number - 1],
            )
        return self._lines[number]


# Comparing a plain number with one of Qt's enums is slow, and a table asks for each cell a dozen times.
_TEXT, _TIP, _ICON, _INK, _FONT = map(
    int, (Role.DisplayRole, Role.ToolTipRole, Role.DecorationRole, Role.ForegroundRole, Role.FontRole)
)


class LogTable(PlainTable):
    picked = Signal(int)
    """The user chose an entry."""
    progressed = Signal()

    def __init__(self, ui: Ui, logbook: Logbook) -> None:
        super().__init__()
        self._ui, self._logbook = ui, logbook
        self.log = LogModel(ui, logbook, self)
        self._unsearched: Iterator[int] = iter(())
        self._matches: Callable[[int], bool] = bool
        self._chosen = self._anchor = 0
        self._arranging = False
        self._searcher = QTimer(self, interval=0)
        self._searcher.timeout.connect(self._search_on)
        self.setModel(self.log)
        header = self.horizontalHeader()
        for column, width in enumerate(COLUMNS.values()):
            self.setColumnWidth(column, width)
        for place, column in enumerate((PAYER, AMOUNT), TOLD + 1):
            header.moveSection(column, place)
            self.setColumnHidden(column, not isinstance(logbook.history.state, Game))
        header.setSectionResizeMode(TOLD, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self._selection_changed)

    @property
    def searching(self) -> bool:
        return self._searcher.isActive()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_narrow = self.width() < ROOM_FOR_ALL
        self.setColumnHidden(TIME, is_narrow)
        self.setColumnHidden(PAYER, is_narrow or self.isColumnHidden(AMOUNT))

    def list_entries(self, query: Query, *, keep_place: bool) -> None:
        """With `keep_place`, rows that the user has scrolled to stay where they are as new entries come in above."""
        scrolled, numbers = self.verticalScrollBar().value(), self.log.numbers
        self._anchor = numbers[scrolled] if keep_place and 0 < scrolled < len(numbers) else 0
        latest_first = range(len(self._logbook), 0, -1)
        self._searcher.stop()
        self.setColumnHidden(OPERATOR, not any(self._logbook.operators))
        self.log.restart(list(latest_first) if query == Query() else [])
        if query == Query():
            self._matches = bool
            self._restore(self.log.numbers)
            self.progressed.emit()
            return
        self._unsearched, self._matches = iter(latest_first), self._logbook.matcher(query, self._ui.words)
        self._searcher.start()
        self._search_on()

    def lists(self, number: int) -> bool:
        """Whether an entry has a row, or will once the search has reached it."""
        return 1 <= number <= len(self._logbook) and self._matches(number)

    def choose(self, number: int, *, reveal: bool = False) -> None:
        self._chosen = number
        self._restore(self.log.numbers)
        if reveal and number in self.log.numbers:
            self.scrollTo(self.log.index(self.log.numbers.index(number), 0), self.ScrollHint.PositionAtCenter)

    def _search_on(self) -> None:
        found: list[int] = []
        deadline = time.perf_counter() + SLICE_SECONDS
        while self.searching and time.perf_counter() < deadline:
            batch = list(islice(self._unsearched, 20))
            found += filter(self._matches, batch)
            if not batch:
                self._searcher.stop()
        self.log.extend(found)
        self._restore(found)
        self.progressed.emit()

    def _restore(self, arrived: list[int]) -> None:
        self._arranging = True
        if self._chosen in arrived:
            self.setAutoScroll(False)
            self.selectRow(self.log.numbers.index(self._chosen))
            self.setAutoScroll(True)
        if self._anchor in arrived:
            self.updateGeometries()
            self.verticalScrollBar().setValue(self.log.numbers.index(self._anchor))
            self._anchor = 0
        self._arranging = False

    def _selection_changed(self) -> None:
        rows = self.selectionModel().selection().indexes()
        if rows and not self._arranging:
            self._chosen = self.log.numbers[rows[0].row()]
            self.picked.emit(self._chosen)
