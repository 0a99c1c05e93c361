"""The History page: the log with its filters on the left, and the chosen entry and any amendments on the right."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget

from senate.desktop.console import Console, View
from senate.desktop.history.amend import AmendPanel
from senate.desktop.history.details import EntryDetails
from senate.desktop.history.table import LogTable
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import plain_label
from senate.reports import narration
from senate.reports.logbook import TRAITS, Logbook, Query


class HistoryPage(View[Any]):
    def __init__(self, console: Console[Any]) -> None:
        super().__init__(console)
        ui = self.ui
        self.logbook = Logbook(console.session.history)
        self.amendments: dict[int, AmendPanel] = {}
        """Those under way, by entry. Each has a tab, and waits there while other work goes on."""
        self._chosen: int | None = None
        """`None` follows the latest entry."""
        self.search = ui.line_edit("history-search")
        self.search.setClearButtonEnabled(True)
        self.trait, self.order, self.round, self.operator = filters = Picker(), Picker(), Picker(), Picker()
        self.undo = ui.button("history-undo", console.undo, "undo")
        self.redo = ui.button("history-redo", console.redo, "redo")
        self.table, self.count = LogTable(ui, self.logbook), plain_label(role="muted")
        self.details, self.tabs = EntryDetails(console, self.logbook), QTabWidget()
        self.tabs.addTab(self.details, "")
        self.tabs.setTabBarAutoHide(True)
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(False)
        self.search.textChanged.connect(self._filter)
        for picker in filters:
            picker.changed.connect(self._filter)
        self.order.view().setMinimumWidth(320)
        self.table.picked.connect(self._pick)
        self.table.progressed.connect(self._show_count)
        self.details.amend_wanted.connect(self.amend)
        pickers = row(*((picker, 1) for picker in filters), spacing=6)
        log = column(row((self.search, 1), self.undo, self.redo, spacing=6), pickers, (self.table, 1), self.count)
        log.setSpacing(6)
        halves = QSplitter(Qt.Orientation.Horizontal)
        halves.setChildrenCollapsible(False)
        halves.setHandleWidth(10)
        halves.addWidget(framed(log))
        halves.addWidget(self.tabs)
        halves.setSizes([5800, 4200])
        self.setLayout(column(halves, margins=(10, 10, 10, 6)))
        shortcut(self, "Ctrl+F", self.search.setFocus)

    @property
    def query(self) -> Query:
        chosen = (picker.value() for picker in (self.trait, self.order, self.operator, self.round))
        return Query(self.search.text().strip(), *(None if value is _ANY else value for value in chosen))

    def refresh(self) -> None:
        history, words = self.console.session.history, self.ui.words
        self.logbook.follow()
        titles = {kind: words.say(narration.order_title(history.rulebook, kind)) for kind in history.rulebook.orders}
        dates = {date.round: date for date in self.logbook.dates}
        operators = {name: name or words("operator-nobody") for name in sorted(self.logbook.operators)}
        self._offer(self.trait, "history-any-entry", {trait: words(f"history-only-{trait}") for trait in TRAITS})
        self._offer(self.order, "history-any-order", dict(sorted(titles.items(), key=lambda item: item[1])))
        self._offer(self.round, "history-any-time", {n: words.say(dates[n].round_title) for n in sorted(dates)})
        self._offer(self.operator, "history-any-operator", operators)
        self.undo.setEnabled(history.to_undo is not None)
        self.redo.setEnabled(history.to_redo is not None)
        self._entitle_tabs()
        self.table.list_entries(self.query, keep_place=True)
        self._show_chosen()

    def jump(self, kind: str, key: str) -> None:
        self.refresh()
        if not str(key).isdecimal() or not 1 <= int(key) <= len(self.logbook):
            return
        self._chosen = int(key)
        if self._chosen not in self.table.log.numbers:
            self.search.clear()
            for picker in (self.trait, self.order, self.round, self.operator):
                picker.set_value(_ANY)
        self.table.choose(self._chosen, reveal=True)
        self._pick(self._chosen)
        self.table.setFocus()

    def amend(self, number: int, strike: bool = False) -> None:
        entry = self.console.session.history.entry(number)
        act = self.logbook.act(entry)
        if number not in self.amendments and act and (order := act.order or entry.acts[0].order):
            panel = self.amendments[number] = AmendPanel(self.console, number, order)
            panel.finished.connect(partial(self._end_amendment, number))
            self.tabs.addTab(panel, "")
            self._entitle_tabs()
        if number in self.amendments:
            self.amendments[number].set_striking(strike)
            self.tabs.setCurrentWidget(self.amendments[number])

    def _end_amendment(self, number: int) -> None:
        panel = self.amendments.pop(number)
        self.tabs.removeTab(self.tabs.indexOf(panel))
        self.tabs.setCurrentIndex(0)
        panel.deleteLater()

    def _entitle_tabs(self) -> None:
        self.tabs.setTabText(0, self.ui.words("history-tab-entry"))
        for number, panel in self.amendments.items():
            self.tabs.setTabText(self.tabs.indexOf(panel), self.ui.words("history-tab-amend", entry=str(number)))

    def _offer(self, picker: Picker, anything: str, options: dict[Any, str]) -> None:
        picker.set_options({_ANY: self.ui.words(anything), **options})
        if picker.currentIndex() < 0:
            picker.blockSignals(True)
            picker.set_value(_ANY)
            picker.blockSignals(False)

    def _filter(self) -> None:
        self.table.list_entries(self.query, keep_place=False)

    def _pick(self, number: int) -> None:
        self._chosen = number
        self.tabs.setCurrentIndex(0)
        self.details.show_entry(number)

    def _show_chosen(self) -> None:
        number = self._chosen or len(self.logbook)
        self.table.choose(number)
        self.details.show_entry(number)

    def _show_count(self) -> None:
        found, total = len(self.table.log.numbers), len(self.logbook)
        key = "history-searching" if self.table.searching else "history-total" if found == total else "history-found"
        self.count.setText(self.ui.words(key, found=found, total=total))


class _Anything:
    """A filter's first option, which is no filter."""


_ANY = _Anything()
