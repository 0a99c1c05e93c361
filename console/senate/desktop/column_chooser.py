"""The first rows of a table of people, over which the organiser says which column is which."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QWidget

from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.table import ROW_HEIGHT
from senate.desktop.kit.ui import Ui, tooltip
from senate.scenario.sheets.choosing import MEANINGS, SPREAD, choosable, with_layout
from senate.scenario.sheets.contents import Sort, sort_of
from senate.scenario.sheets.grids import Grid, Layout, Row, cell_of, column_letters
from senate.scenario.sheets.listings import guess_for
from senate.scenario.sheets.remarks import Guess
from senate.scenario.sheets.vocabulary import named

_ROWS_SHOWN = 10
_COLUMN_WIDTH = 176
_SECRET = ("coins", "notes", "brief")


class ColumnChooser(QWidget):
    chosen = Signal(list)
    """With all the sheets, one of them now laid out."""

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self._covered = ui, False
        self._grids: Sequence[Grid] = ()
        self._sheets: list[Grid] = []
        self._rows: list[Row] = []
        self.pickers: dict[int, Picker] = {}
        self.sheet, self.heading = Picker(), Picker()
        self.table = QTableWidget()
        self.table.setWordWrap(False)
        self.table.setShowGrid(False)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.table.horizontalHeader().setDefaultSectionSize(_COLUMN_WIDTH)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.confirm = ui.button("setup-columns-confirm", self._confirm, "arrow-right", "primary")
        self.heading.setMinimumWidth(320)
        self.sheet.setMinimumWidth(240)
        about = ui.label("setup-columns-title", "heading"), ui.label("setup-columns-about", "muted", wrap=True)
        choices = row(self.sheet, ui.label("setup-columns-heading"), self.heading, None, self.confirm)
        self.setLayout(column(*about, choices, (self.table, 1)))
        self.sheet.activated.connect(lambda: self._show(guess_for(self._sheets[self.sheet.value()])))
        self.heading.changed.connect(self._refresh)
        ui.live(self, self._word)

    def ask(self, grids: Sequence[Grid], guess: Guess) -> None:
        self._grids, self._sheets = grids, choosable(grids)
        self._show(guess)

    def cover(self, covered: bool) -> None:
        """Hides purses, briefs and any long text, for a screen that a player may stand beside."""
        self._covered = covered
        self._refresh()

    def _show(self, guess: Guess) -> None:
        grid, layout = guess.grid, guess.layout
        top = next((index for index, (number, _) in enumerate(grid.rows) if number == layout.heading), 0)
        self._rows = grid.rows[max(top - 3, 0) :][:_ROWS_SHOWN]
        filled = sorted({index for _, cells in grid.rows[:400] for index, cell in enumerate(cells) if cell})
        self.pickers = {index: Picker() for index in filled}
        self.table.setRowCount(0)
        self.table.setRowCount(len(self._rows) + 1)
        self.table.setColumnCount(len(filled))
        self.table.setHorizontalHeaderLabels(list(map(column_letters, filled)))
        self.table.setVerticalHeaderLabels(["", *(str(number) for number, _ in self._rows)])
        self.table.setRowHeight(0, self.heading.sizeHint().height() + 8)
        self._word()
        meanings = {index: meaning for meaning, indices in layout.columns.items() for index in indices}
        for position, (index, picker) in enumerate(self.pickers.items()):
            picker.set_value(meanings.get(index, ""))
            picker.changed.connect(partial(self._take_from_others, picker))
            self.table.setCellWidget(0, position, picker)
        self.sheet.set_value(next(index for index, one in enumerate(self._sheets) if one is grid))
        self.sheet.setVisible(len(self._sheets) > 1)
        self.heading.set_value(layout.heading)
        self._refresh()
        # Among a form's many columns, the names may be off the screen.
        names = next((position for position, index in enumerate(filled) if meanings.get(index) == "senator"), 0)
        QTimer.singleShot(0, self, lambda: self.table.scrollTo(self.table.model().index(0, names)))

    def _word(self) -> None:
        ui = self._ui
        meanings = {"": ui.words("setup-columns-unused"), **{one: ui.say(named(one)).capitalize() for one in MEANINGS}}
        for picker in self.pickers.values():
            picker.set_options(meanings)
        self.sheet.set_options({index: grid.sheet or grid.file for index, grid in enumerate(self._sheets)})
        rows = {number: ui.words("setup-columns-in-row", row=str(number)) for number, _ in self._rows}
        self.heading.set_options({0: ui.words("setup-columns-no-heading"), **rows})

    def _take_from_others(self, picker: Picker) -> None:
        for other in self.pickers.values():
            if other is not picker and other.value() == picker.value() and picker.value() not in SPREAD:
                with QSignalBlocker(other):
                    other.set_value("")
        self._refresh()

    def _refresh(self) -> None:
        heading = self.heading.value() or 0
        for position, (index, picker) in enumerate(self.pickers.items()):
            for line, (number, cells) in enumerate(self._rows, 1):
                text = cell_of(cells, index)[:300].replace("\n", " ")
                if self._covered and text and number > heading and _is_secret(text, picker.value()):
                    text = "•••"
                item = QTableWidgetItem(text)
                item.setToolTip(tooltip(text))
                font = item.font()
                font.setBold(number == heading)
                item.setFont(font)
                if number < heading or not picker.value():
                    item.setForeground(self._ui.theme.colour("muted"))
                self.table.setItem(line, position, item)
        self._ui.enable(self.confirm, "senator" in self._columns(), "setup-columns-need-names")

    def _columns(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for index, picker in self.pickers.items():
            if meaning := picker.value():
                columns.setdefault(meaning, []).append(index)
        return columns

    def _confirm(self) -> None:
        layout = Layout(self._columns(), self.heading.value())
        self.chosen.emit(with_layout(self._grids, self._sheets[self.sheet.value()], layout))


def _is_secret(text: str, meaning: str) -> bool:
    return meaning in _SECRET or (not meaning and sort_of(text) is Sort.PROSE)
