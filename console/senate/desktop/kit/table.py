"""A sortable table of plain rows that keeps its selection and order when they change."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, QItemSelection, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtCore import QItemSelectionModel as Selection
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from senate.desktop.kit.ui import Ui, Wording, tooltip
from senate.kernel.names import alphabetical

Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
ROW_HEIGHT = 29
CUTS = range(300, 80, -10)
"""The widths at which a long column may be cut, by the room that there is."""
WIDEST_COLUMN = 200
"""In a table that has to scroll sideways anyway."""
FEWEST_ROWS = 3


class Cell(Struct, frozen=True):
    text: str
    rank: float | None = None
    """What to sort by, where the text won't do."""
    icon: str = ""
    tone: str = ""
    """A theme colour."""
    tip: str = ""
    tint: str = ""
    """The icon's own colour."""


Row = Sequence[Cell | str | int]


class _Model(QAbstractTableModel):
    def __init__(self, ui: Ui, columns: Sequence[Wording], parent: QTableView) -> None:
        super().__init__(parent)
        self.ui, self.columns = ui, columns
        self.rows: list[tuple[Any, Row]] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.ui.say(self.columns[section])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        value = self.rows[index.row()][1][index.column()]
        if type(value) is int:
            value = str(value).replace("-", "−")
        cell = value if isinstance(value, Cell) else Cell(str(value))
        if role == Role.DisplayRole:
            return cell.text
        if role == Role.ToolTipRole:
            return tooltip(cell.tip or (cell.text if len(cell.text) > 20 else "")) or None
        if role == Role.DecorationRole:
            return self.ui.icon(cell.icon, cell.tint or cell.tone or "muted") if cell.icon else None
        return self.ui.theme.colour(cell.tone) if cell.tone else None


_ROLES = frozenset(map(int, (Role.DisplayRole, Role.ToolTipRole, Role.DecorationRole, Role.ForegroundRole)))


class PlainTable(QTableView):
    """The look of every table: whole rows to select, stripes, and no grid."""

    def __init__(self, *, many: bool = False) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection if many else self.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)


class RowTable(PlainTable):
    picked = Signal()
    """The user changed the selection."""
    opened = Signal(object)
    """With the key of the row that was double-clicked, or entered."""

    def __init__(self, ui: Ui, columns: Sequence[Wording], *, stretch: int = -1, many: bool = False) -> None:
        super().__init__(many=many)
        self._model = _Model(ui, columns, self)
        self._given: Mapping[Any, Row] = {}
        self._widths: list[tuple[int, int]] = []
        """For each column, its heading's and its longest text's."""
        self._updating = False
        self.setModel(self._model)
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSectionResizeMode(stretch % len(columns), QHeaderView.ResizeMode.Stretch)
        header.sortIndicatorChanged.connect(self._arrange)
        self.selectionModel().selectionChanged.connect(self._selection_changed)
        self.activated.connect(lambda index: self.opened.emit(self._model.rows[index.row()][0]))
        ui.live(self, self._arrange)

    def set_rows(self, rows: Mapping[Any, Row]) -> None:
        """By any key that stays with a row, such as its id."""
        if list(rows.items()) != list(self._given.items()):
            self._given = rows
            self._arrange()

    def keys(self) -> list[Any]:
        return [key for key, _ in self._model.rows]

    def selected(self) -> list[Any]:
        return [self._model.rows[n][0] for n in sorted(index.row() for index in self.selectionModel().selectedRows())]

    def select(self, keys: Collection[Hashable], *, reveal: bool = True) -> None:
        selection = QItemSelection()
        for position in (position for position, key in enumerate(self.keys()) if key in keys):
            selection.select(self._model.index(position, 0), self._model.index(position, 0))
        self.selectionModel().select(selection, Selection.SelectionFlag.ClearAndSelect | Selection.SelectionFlag.Rows)
        if reveal and (indexes := selection.indexes()):
            self.selectionModel().setCurrentIndex(indexes[0], Selection.SelectionFlag.NoUpdate)

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), ROW_HEIGHT * (FEWEST_ROWS + 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._share_width()

    def _arrange(self) -> None:
        header, selected, scrolled = self.horizontalHeader(), self.selected(), self.verticalScrollBar().value()
        rows, by = list(self._given.items()), header.sortIndicatorSection()
        if 0 <= by < len(self._model.columns):
            descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows.sort(key=lambda row: _rank(row[1][by]), reverse=descending)
        self._updating = True
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.select(selected, reveal=False)
        self._updating = False
        self.verticalScrollBar().setValue(scrolled)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """By each column's longest text: asking Qt to measure every cell costs more than the rest of a click."""
        metrics, self._widths = self.fontMetrics(), []
        for position, title in enumerate(self._model.columns):
            cells = [row[position] for _, row in self._model.rows[:300]]
            longest = max((cell.text if isinstance(cell, Cell) else str(cell) for cell in cells), key=len, default="")
            icon = 26 * any(isinstance(cell, Cell) and cell.icon for cell in cells)
            heading = metrics.horizontalAdvance(self._model.ui.say(title)) + 6
            self._widths.append((min(heading + 22, WIDEST_COLUMN), metrics.horizontalAdvance(longest) + icon + 22))
        self._share_width()

    def _share_width(self) -> None:
        """In a narrow table the longest columns are cut first, so that the stretching one isn't squeezed away."""
        shown = [pair for position, pair in enumerate(self._widths) if not self.isColumnHidden(position)]
        room = self.viewport().width()
        fitting = (cut for cut in CUTS if sum(max(heading, min(text, cut)) for heading, text in shown) <= room)
        cut = next(fitting, WIDEST_COLUMN)
        for position, (heading, text) in enumerate(self._widths):
            self.setColumnWidth(position, max(heading, min(text, cut)))

    def _selection_changed(self) -> None:
        if not self._updating:
            self.picked.emit()


def _rank(value: Cell | str | int) -> tuple[float, Any]:
    if isinstance(value, Cell):
        return value.rank or 0, alphabetical(value.text)
    return (value, alphabetical("")) if isinstance(value, int) else (0, alphabetical(value))


def by_name(rows: Mapping[Any, Row]) -> dict[Any, Row]:
    """In the order of their first column."""
    return dict(sorted(rows.items(), key=lambda row: _rank(row[1][0])))
