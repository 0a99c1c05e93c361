"""The report's pages: the findings with the figures, the charts, the map and the assumptions."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from senate.desktop.kit.layouts import card, clear, column, row, scrolling
from senate.desktop.kit.ui import Ui, plain_label
from senate.desktop.rome.rehearsal.changes_map import ChangesMap
from senate.desktop.rome.rehearsal.plot import PlotView
from senate.rehearsal.telling import Telling

PLOTS_ACROSS = 3


class ReportView(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui, self._holder = ui, column()
        self.setLayout(self._holder)

    def show_report(self, telling: Telling | None) -> None:
        clear(self._holder)
        if telling:
            self.tabs = self._ui.tabs(
                ("rehearsal-findings", self._summary(telling)),
                ("rehearsal-charts", self._charts(telling)),
                ("rehearsal-map", self._maps(telling)),
                ("rehearsal-assumptions", scrolling(column(_points("", telling.assumptions), None, margins=8))),
            )
            self._holder.addWidget(self.tabs)

    def _summary(self, telling: Telling) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(28)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(len(telling.columns), 1)
        for line, cells in enumerate((telling.columns, *telling.rows)):
            for position, text in enumerate(cells):
                grid.addWidget(plain_label(text, "" if line else "muted"), line, position)
        figures = card(grid, _note(self._ui.say("rehearsal-table-key")))
        sides = row(*((_points(name, telling.findings(forecast)), 1) for name, forecast in telling.sides))
        return scrolling(column(sides, figures, None, margins=8), sideways=False)

    def _charts(self, telling: Telling) -> QWidget:
        page, grid = QWidget(), QGridLayout()
        cells = (*(PlotView(self._ui, plot) for plot in telling.plots), _note(telling.plot_key))
        for number, cell in enumerate(cells):
            grid.addWidget(cell, *divmod(number, PLOTS_ACROSS))
            grid.setColumnStretch(number % PLOTS_ACROSS, 1)
        grid.setSpacing(16)
        page.setLayout(column(grid, margins=8))
        return page

    def _maps(self, telling: Telling) -> QWidget:
        page = QWidget()
        maps = (
            (column(*([plain_label(name, "heading")] if name else []), (ChangesMap(self._ui, telling, forecast), 1)), 1)
            for name, forecast in telling.sides
        )
        page.setLayout(column(_note(self._ui.say("rehearsal-map-about")), (row(*maps), 1), margins=8))
        return page


def _note(text: str) -> QLabel:
    return plain_label(text, "muted", wrap=True)


def _points(title: str, lines: Iterable[str]) -> QFrame:
    labels = [plain_label(line, wrap=True) for line in lines]
    for label in labels:
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return card(*([plain_label(title, "heading")] if title else []), *labels, None)
