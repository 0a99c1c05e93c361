"""The History page: the log with its filters on the left, and the chosen entry and any amendments on the right."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSplitter, QTabWidget

from senate.desktop.console import Console, View
from senate.desktop.history.amend import AmendPanel
from senate.desktop.history.details import EntryDetails
from senate.desktop.history.drafts import FORM, AmendmentDraft
from senate.desktop.history.table import LogTable
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Ui, plain_label
from senate.desktop.kit.wheel import ignore_wheel
from senate.desktop.maps.canvas import MapCanvas
from senate.kernel.as_given import as_given
from senate.kernel.log import EntryKind
from senate.kernel.names import alphabetical
from senate.reports.logbook import TRAITS, Logbook, Query, order_titles
from senate.rome.state import Game


class HistoryPage(View[Any]):
    def __init__(self, console: Console[Any], map_kind: Callable[[Ui], MapCanvas]) -> None:
        super().__init__(console)
        ui = self.ui
        self.logbook = Logbook(console.session.history)
        self.amendments: dict[int, AmendPanel] = {}
        """Those under way, by entry. Each has a tab, and waits there while other work goes on."""
        self._chosen: int | None = None
        """While it is `None`, or the filters hide it, the latest entry listed is shown."""
        self.search = ui.line_edit("history-search")
        self.search.setClearButtonEnabled(True)
        self.trait, self.order, self.round, self.operator = filters = Picker(), Picker(), Picker(), Picker()
        self.table, self.count = LogTable(ui, self.logbook), plain_label(role="muted")
        self.details, self.tabs = EntryDetails(console, self.logbook, map_kind(ui)), QTabWidget()
        self.tabs.addTab(self.details, "")
        self.tabs.setTabBarAutoHide(True)
        self.tabs.setDocumentMode(True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(False)
        ignore_wheel(self.tabs.tabBar())
        self.search.textChanged.connect(self._filter)
        for picker in filters:
            picker.changed.connect(self._filter)
            picker.setMinimumWidth(110)
        self.order.view().setMinimumWidth(320)
        self.table.picked.connect(self._pick)
        self.table.progressed.connect(self._listed)
        self.details.amend_wanted.connect(self.amend)
        pickers = row(*((picker, 1) for picker in filters), spacing=6)
        log = column(self.search, pickers, (self.table, 1), self.count)
        log.setSpacing(6)
        halves = QSplitter(Qt.Orientation.Horizontal)
        halves.setChildrenCollapsible(False)
        halves.setHandleWidth(10)
        halves.addWidget(framed(log))
        halves.addWidget(self.tabs)
        halves.setSizes([6600, 3400] if isinstance(self.state, Game) else [5800, 4200])
        self.setLayout(column(halves, margins=(10, 10, 10, 6)))
        self.logbook.follow()
        self._resume_amendments()
        shortcut(self, "Ctrl+F", self.search.setFocus)

    @property
    def query(self) -> Query:
        chosen = (picker.value() for picker in (self.trait, self.order, self.operator, self.round))
        return Query(self.search.text().strip(), *(None if value is _ANY else value for value in chosen))

    def refresh(self) -> None:
        history, words = self.console.session.history, self.ui.words
        self.logbook.follow()
        dates = {date.round: date for date in self.logbook.dates}
        operators = {
            name: name or words("operator-nobody") for name in sorted(self.logbook.operators, key=alphabetical)
        }
        self._offer(self.trait, "history-any-entry", {trait: words(f"history-only-{trait}") for trait in TRAITS})
        self._offer(self.order, "history-any-order", order_titles(history.rulebook, words))
        self._offer(self.round, "history-any-time", {n: words.say(dates[n].round_title) for n in sorted(dates)})
        self._offer(self.operator, "history-any-operator", operators)
        self._entitle_tabs()
        self.table.list_entries(self.query, keep_place=True)
        self.details.show_entry(self._shown)

    def jump(self, kind: str, key: str) -> None:
        self.refresh()
        if not str(key).isdecimal() or not 1 <= int(key) <= len(self.logbook):
            return
        self._chosen = int(key)
        if not self.table.lists(self._chosen):
            self.search.clear()
            for picker in (self.trait, self.order, self.round, self.operator):
                picker.set_value(_ANY)
        self.table.choose(self._chosen, reveal=True)
        self._pick(self._chosen)
        self.table.setFocus()

    def amend(self, number: int, strike: bool = False) -> None:
        if panel := self._panel_for(number):
            panel.set_striking(strike)
            self.tabs.setCurrentWidget(panel)
            self._keep_drafts()

    def _panel_for(self, number: int) -> AmendPanel | None:
        history = self.console.session.history
        is_order = history.entry(number).kind is EntryKind.ORDER
        if number not in self.amendments and is_order and (order := as_given(history, number)):
            panel = self.amendments[number] = AmendPanel(self.console, number, order)
            panel.finished.connect(partial(self._end_amendment, number))
            panel.edited.connect(self._keep_drafts)
            self.tabs.addTab(panel, "")
            self._entitle_tabs()
        return self.amendments.get(number)

    def _keep_drafts(self) -> None:
        self.console.notepad.keep(FORM, [panel.draft() for panel in self.amendments.values()])

    def _resume_amendments(self) -> None:
        for draft in self.console.notepad.recall(FORM, list[AmendmentDraft]) or ():
            if draft.belongs_to(self.logbook) and (panel := self._panel_for(draft.entry)):
                panel.restore(draft)
                self.tabs.setCurrentWidget(panel)
        self._keep_drafts()

    def _end_amendment(self, number: int) -> None:
        panel = self.amendments.pop(number)
        self.tabs.removeTab(self.tabs.indexOf(panel))
        self.tabs.setCurrentIndex(0)
        panel.deleteLater()
        self._keep_drafts()
        # A crash must not bring back the form of an amendment that has been made.
        self.console.notepad.flush()

    def _entitle_tabs(self) -> None:
        self.tabs.setTabText(0, self.ui.words("history-tab-entry"))
        for number, panel in self.amendments.items():
            self.tabs.setTabText(self.tabs.indexOf(panel), self.ui.words("history-tab-amend", entry=str(number)))

    def _offer(self, picker: Picker, anything: str, options: dict[Any, str]) -> None:
        picker.set_options({_ANY: self.ui.words(anything), **options})
        if picker.currentIndex() < 0:
            with QSignalBlocker(picker):
                picker.set_value(_ANY)

    def _filter(self) -> None:
        self.table.list_entries(self.query, keep_place=False)

    def _pick(self, number: int) -> None:
        self._chosen = number
        self.tabs.setCurrentIndex(0)
        self.details.show_entry(number)

    @property
    def _shown(self) -> int | None:
        """The entry that Amend and Strike act on, which is always one in the list. 0 is an empty log."""
        if self._chosen and self.table.lists(self._chosen):
            return self._chosen
        return next(iter(self.table.log.numbers), None if len(self.logbook) else 0)

    def _listed(self) -> None:
        shown = self._shown
        self.table.choose(shown or 0)
        if shown != self.details.number:
            self.details.show_entry(shown)
        found, total = len(self.table.log.numbers), len(self.logbook)
        key = "history-searching" if self.table.searching else "history-total" if found == total else "history-found"
        self.count.setText(self.ui.words(key, found=found, total=total))


_ANY = object()
"""A filter's first option, which is no filter."""
