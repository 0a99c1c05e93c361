"""Shows each list as it was read, with the cells at fault marked, and the map that would come of it."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QHeaderView, QTabWidget, QWidget

from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import Ui, Wording, caption
from senate.desktop.kit.wheel import ignore_wheel
from senate.desktop.rome.map.picture import RomeMap
from senate.kernel.names import Name
from senate.kernel.phrases import phrase
from senate.scenario.sheets.grids import Grid, column_letters
from senate.scenario.sheets.listings import Listing, cell_of
from senate.scenario.sheets.plan import Plan
from senate.scenario.sheets.remarks import Spot
from senate.scenario.sheets.vocabulary import Kind, named

_MOST_TABS = 12
_UNREAD_ROWS = 200
MOST_DRAWN = 2500
"""A larger map would hold the window for seconds, only to show specks."""


class SheetPreview(QTabWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self._titles: list[Wording] = []
        self.tables: list[tuple[Grid, RowTable]] = []
        ignore_wheel(self.tabBar())
        ui.live(self, self._entitle)

    def show_plan(self, plan: Plan, grids: Sequence[Grid]) -> None:
        current = max(self.currentIndex(), 0)
        while page := self.widget(0):
            self.removeTab(0)
            page.deleteLater()
        self._titles, self.tables = [], []
        faults = {(id(p.spot.grid), p.spot.row, p.spot.column) for p in plan.problems if p.spot}
        for listing in plan.listings[:_MOST_TABS]:
            title = phrase("setup-sheet-tab", list=named(listing.kind), count=len(listing.rows))
            self._add(title, self._table(listing, faults), listing.grid)
        if not plan.listings:
            for grid in [grid for grid in grids if grid.rows and not grid.hidden][:_MOST_TABS]:
                name = Name(grid.sheet or grid.file) if grid.file else "sheets-where-paste"
                self._add(name, self._unread(grid), grid)
        has_provinces = any(listing.kind is Kind.PROVINCES for listing in plan.listings)
        if plan.state and has_provinces and len(plan.state.provinces) <= MOST_DRAWN:
            chart = RomeMap(self._ui)
            chart.show_game(plan.state)
            self._add("setup-sheet-map", chart)
        self.setCurrentIndex(min(current, self.count() - 1))
        self._entitle()

    def reveal(self, spot: Spot) -> None:
        for grid, table in self.tables:
            if grid is spot.grid and spot.row in table.keys():  # noqa: SIM118 (a table is no dict)
                self.setCurrentWidget(table)
                table.select([spot.row])

    def _add(self, title: Wording, page: QWidget, grid: Grid | None = None) -> None:
        self._titles.append(title)
        self.addTab(page, "")
        if grid and isinstance(page, RowTable):
            self.tables.append((grid, page))

    def _entitle(self) -> None:
        for position, title in enumerate(self._titles):
            self.setTabText(position, caption(self._ui.say(title)))

    def _table(self, listing: Listing, faults: set[tuple[int, int, int | None]]) -> RowTable:
        columns = sorted((index, column) for column, indices in listing.columns.items() for index in indices)

        def cell(number: int, cells: list[str], index: int) -> Cell | str:
            text = cell_of(cells, index)[:300].replace("\n", ", ")
            return Cell(text, icon="alert-octagon", tone="bad") if (id(listing.grid), number, index) in faults else text

        rows = {n: [n, *(cell(n, cells, index) for index, _ in columns)] for n, cells in listing.rows}
        return self._filled([named(column) for _, column in columns], rows)

    def _unread(self, grid: Grid) -> RowTable:
        rows = grid.rows[:_UNREAD_ROWS]
        indices = range(min(max(len(cells) for _, cells in rows), 26))
        shown: dict[int, Row] = {n: [n, *(cell_of(cells, index)[:300] for index in indices)] for n, cells in rows}
        return self._filled([Name(column_letters(index)) for index in indices], shown)

    def _filled(self, titles: list[Name], rows: Mapping[int, Row]) -> RowTable:
        table = RowTable(self._ui, ["setup-sheet-row", *titles])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        table.horizontalHeader().setStretchLastSection(True)
        table.set_rows(rows)
        return table
