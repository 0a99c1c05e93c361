"""The roster's table: cells to select, in rows that stay where they are while they are edited."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, Qt, Signal
from PySide6.QtCore import QItemSelectionModel as Selection
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent

from senate.desktop.kit.table import ROOT, Cell, Index, PlainTable, Role
from senate.desktop.kit.ui import Ui, tooltip
from senate.desktop.rome.roster.columns import Column, Spot
from senate.kernel.names import alphabetical

WIDTHS = {Column.NAME: 225, Column.PRESENT: 130, Column.PURSE: 85, Column.PARTY: 120, Column.PROVINCE: 120}
USUAL_WIDTH = 135
MOST_STRETCH = 1.8
_ROLES = frozenset(map(int, (Role.DisplayRole, Role.ToolTipRole, Role.DecorationRole, Role.ForegroundRole)))


class _Model(QAbstractTableModel):
    def __init__(self, ui: Ui, parent: PlainTable) -> None:
        super().__init__(parent)
        self.ui = ui
        self.columns: Sequence[Column] = ()
        self.keys: list[str] = []
        self.rows: Mapping[str, Sequence[Cell]] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.ui.words(self.columns[section].heading)
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        cell = self.rows[self.keys[index.row()]][index.column()]
        if role == Role.DisplayRole:
            return cell.text
        if role == Role.ToolTipRole:
            return tooltip(cell.tip) or None
        if role == Role.DecorationRole:
            return self.ui.icon(cell.icon, cell.tint or cell.tone) if cell.icon else None
        return self.ui.theme.colour(cell.tone) if cell.tone else None


class Grid(PlainTable):
    picked = Signal()
    moved = Signal()
    """Cells are no longer where they were on the screen."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(many=True)
        self.ui, self._model = ui, _Model(ui, self)
        self.columns: Sequence[Column] = ()
        """Those of the next `set_rows`."""
        self._sorted_by: Column | None = None
        self._language = ui.words.language
        self.setModel(self._model)
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.setShowGrid(True)
        self.setTabKeyNavigation(True)
        header = self.horizontalHeader()
        # A click on a heading sorts, and must not also select the column.
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setStretchLastSection(True)
        header.sortIndicatorChanged.connect(self._sort)
        header.sectionResized.connect(self.moved)
        self.selectionModel().selectionChanged.connect(self.picked)

    def set_rows(self, rows: Mapping[str, Any]) -> None:
        """They are sorted anew only when rows or columns come or go, or the language changes."""
        model = self._model
        language, self._language = self._language, self.ui.words.language
        if rows.keys() != model.rows.keys() or self.columns != model.columns or language != self._language:
            self._arrange(rows)
        elif rows != model.rows:
            model.rows = rows
            self.viewport().update()

    def keys(self) -> list[str]:
        return list(self._model.keys)

    def current(self) -> Spot | None:
        return self.spot_at(self.currentIndex())

    def spot_at(self, index: Index) -> Spot | None:
        return (self._model.keys[index.row()], self._model.columns[index.column()]) if index.isValid() else None

    def index_of(self, spot: Spot) -> Index:
        model, (key, column) = self._model, spot
        is_shown = key in model.rows and column in model.columns
        return model.index(model.keys.index(key), model.columns.index(column)) if is_shown else ROOT

    def spots(self) -> list[Spot]:
        """The selected cells, in reading order."""
        model, ranges = self._model, self.selectionModel().selection().toList()
        places = {
            (line, place)
            for one in ranges
            for line in range(one.top(), one.bottom() + 1)
            for place in range(one.left(), one.right() + 1)
        }
        return [(model.keys[line], model.columns[place]) for line, place in sorted(places)]

    def selected(self) -> list[str]:
        """The senators with a selected cell."""
        return list(dict.fromkeys(key for key, _ in self.spots()))

    def select(self, keys: Collection[str], column: Column | None = None) -> None:
        """In the current column, unless another is given."""
        current = self.current()
        column = column or (current[1] if current else Column.NAME)
        spots = [(key, column) for key in self._model.keys if key in keys]
        if spots:
            self.setCurrentIndex(self.index_of((current[0], column) if current and current[0] in keys else spots[0]))
            self.scrollTo(self.currentIndex())
        self._select_spots(spots)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self.current():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(self.ui.theme.colour("focus"), 2))
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(1, 1, -1, -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()
        self.moved.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.moved.emit()

    def _sort(self, section: int) -> None:
        self._sorted_by = self._model.columns[section] if section >= 0 else None
        self._arrange(self._model.rows)

    def _arrange(self, rows: Mapping[str, Sequence[Cell]]) -> None:
        model, header, bar = self._model, self.horizontalHeader(), self.verticalScrollBar()
        spots, current, scrolled = self.spots(), self.current(), bar.value()
        keys = sorted(rows, key=lambda key: alphabetical(rows[key][0].text))
        # An order by a covered column would give it away.
        by = self.columns.index(self._sorted_by) if self._sorted_by in self.columns else -1
        if by >= 0:
            descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            keys.sort(key=lambda key: (rows[key][by].rank or 0, alphabetical(rows[key][by].text)), reverse=descending)
            keys.sort(key=lambda key: not rows[key][by].text)
        refit = model.columns != self.columns
        model.beginResetModel()
        model.columns, model.keys, model.rows = self.columns, keys, rows
        model.endResetModel()
        header.blockSignals(True)
        header.setSortIndicator(by, header.sortIndicatorOrder())
        header.blockSignals(False)
        if current:
            self.selectionModel().setCurrentIndex(self.index_of(self._shown(current)), Selection.SelectionFlag.NoUpdate)
        self._select_spots(map(self._shown, spots))
        bar.setValue(scrolled)
        if refit:
            self._fit_columns()
        self.moved.emit()

    def _shown(self, spot: Spot) -> Spot:
        return spot if spot[1] in self.columns else (spot[0], Column.NAME)

    def _select_spots(self, spots: Iterable[Spot]) -> None:
        selection = QItemSelection()
        for index in map(self.index_of, set(spots)):
            if index.isValid():
                selection.select(index, index)
        flags = Selection.SelectionFlag.ClearAndSelect
        whole_rows = self.selectionBehavior() == self.SelectionBehavior.SelectRows
        self.selectionModel().select(selection, flags | Selection.SelectionFlag.Rows if whole_rows else flags)

    def _fit_columns(self) -> None:
        widths = [WIDTHS.get(column, USUAL_WIDTH) for column in self._model.columns]
        stretch = min(max(self.viewport().width() / (sum(widths) or 1), 0.9), MOST_STRETCH)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, int(width * stretch))
