"""The pay-out list, to tick off with a queue waiting."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHeaderView

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.matching import offered
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import caption, plain_label, show_text
from senate.desktop.rome.treasury.books import LATEST_LINES
from senate.kernel.names import alphabetical, fold
from senate.kernel.phrases import phrase
from senate.outside_undo.print_settings import Kind
from senate.reports.rome import debts
from senate.reports.rome.debts import Debt
from senate.reports.rome.questions import under_its_law
from senate.rome.state import Game
from senate.staff import cash_box
from senate.views.discretion import Discretion

COLUMNS = ("treasury-handed", "treasury-to", "field-amount", "treasury-purpose")
NOTICE = "handed"

Key = tuple[str, int, int]
"""A debt's key, its amount and which such debt it is. A tick keeps it, and a debt that changes gets another."""


class PayoutList(View[Game]):
    topics = debts.TOPICS

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._listed: dict[Key, Debt] = {}
        self._owed: set[Key] = set()
        self._rows: dict[tuple[Key, bool], Row] = {}
        self._worded_for: object = None
        self.search = ui.line_edit("payouts-find")
        self.search.setClearButtonEnabled(True)
        self.table = RowTable(ui, COLUMNS, many=True)
        self.table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.totals = plain_label(role="strong", wrap=True)
        self.tick_all = ui.button("payouts-tick-all", lambda: self._tick(self._waiting()), "check-all", "primary")
        self.untick = ui.button("treasury-untick", lambda: self._mark(cash_box.reopen, self._ticked()), role="flat")
        self.print_list = ui.yielding_button("payouts-print", self._print, "printer-outline")
        self.search.textChanged.connect(self._show_rows)
        self.search.returnPressed.connect(self._tick_found)
        self.table.clicked.connect(self._clicked)
        self.table.picked.connect(self._enable)
        shortcut(self.search, "Down", self._enter_table, local=True)
        shortcut(self.table, "Space", self._toggle_selected, local=True)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        self.setFocusProxy(self.search)
        heading = row(ui.label("treasury-payouts", "heading"), 12, (self.search, 1), self.print_list)
        actions = row(self.tick_all, self.untick, 8, (ui.label("payouts-keys", "muted", wrap=True), 1))
        self.setLayout(column(heading, self.totals, (self.table, 1), actions))
        console.keep_from_posts(self.print_list)

    def refresh(self) -> None:
        """A tick moves no row, so that the next click lands where it was aimed."""
        session, seen = self.console.session, Counter[tuple[str, int]]()

        def keyed(debt: Debt) -> tuple[Key, Debt]:
            seen[debt.key, debt.amount] += 1
            return (debt.key, debt.amount, seen[debt.key, debt.amount]), debt

        done, owed = dict(map(keyed, debts.settled(session))), dict(map(keyed, debts.debts(session)))
        every = done | owed
        if not (self._listed and owed.keys() <= self._listed.keys() <= every.keys()):
            self._listed = dict(sorted(owed.items(), key=lambda item: alphabetical(self._name(item[1]))))
            self._listed |= list(done.items())[:LATEST_LINES]
        self._listed, self._owed = {key: every[key] for key in self._listed}, set(owed)
        if self._worded_for != (now := (len(session.history.entries), self.ui.words.language)):
            self._worded_for, self._rows = now, {}
        show_text(self.totals, " ".join(map(self.ui.say, debts.totals(list(owed.values())))))
        self.ui.enable(self.print_list, bool(owed), "why-nothing-owed")
        self._show_rows()

    def hideEvent(self, event: QHideEvent) -> None:
        """Next time, what is still owed comes first again."""
        self._listed = {}
        self.search.clear()
        self.invalidate()

    @property
    def _in_view(self) -> list[Key]:
        """What the search leaves, as the table has sorted it."""
        return self.table.keys()

    def _name(self, debt: Debt) -> str:
        return self.console.name("account", debt.account)

    def _show_rows(self) -> None:
        rows = {key: self._row(key) for key in self._listed}
        if typed := self.search.text():
            rows = {key: rows[key] for key in offered(typed, {key: str(cells[1]) for key, cells in rows.items()})}
        self.table.set_rows(rows)
        self._enable()

    def _row(self, key: Key) -> Row:
        debt, words, waiting = self._listed[key], self.ui.words, key in self._owed
        if (key, waiting) not in self._rows:
            mark = (
                Cell(words("treasury-waiting"), 0, "checkbox-blank-outline", "warn")
                if waiting
                else Cell(words("word-yes"), 1, "checkbox-marked", "good")
            )
            coins = words(f"coins-{debt.way}", amount=abs(debt.amount))
            amount = Cell(coins, debt.amount, tone="" if waiting else "muted")
            purpose = Discretion().purpose if self.console.post else debts.purpose
            what_for = under_its_law(self.console.session.history, debt.entry, purpose(self.state, debt))
            self._rows[key, waiting] = mark, self._name(debt), amount, words.say(what_for)
        return self._rows[key, waiting]

    def _waiting(self) -> list[Debt]:
        return [self._listed[key] for key in self._in_view if key in self._owed]

    def _ticked(self) -> list[Debt]:
        return [self._listed[key] for key in self.table.selected() if key not in self._owed]

    def _enable(self) -> None:
        count = len(self._waiting())
        self.tick_all.setText(caption(self.ui.words("payouts-tick-count", count=count)))
        self.ui.enable(self.tick_all, bool(count), "why-nothing-owed")
        self.ui.enable(self.untick, bool(self._ticked()), "why-none-ticked")

    def _mark(self, change: Callable[..., None], chosen: Sequence[Debt]) -> bool:
        """Whether it was saved."""
        saved: list[object] = []
        self.console.change(lambda session: change(session, *chosen), saved.append)
        return bool(saved)

    def _toggle(self, keys: Sequence[Key]) -> None:
        waiting = [key for key in keys if key in self._owed]
        self._mark(cash_box.settle if waiting else cash_box.reopen, [self._listed[key] for key in waiting or keys])

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == 0 and len(self.table.selected()) <= 1:
            self._toggle([self._in_view[index.row()]])

    def _toggle_selected(self) -> None:
        """And steps down, so that a list called out in order takes one key a senator."""
        keys, chosen = self._in_view, self.table.selected()
        if chosen:
            self._toggle(chosen)
            self.table.select(keys[keys.index(chosen[-1]) + 1 :][:1])

    def _enter_table(self) -> None:
        self.table.select([key for key in self._in_view if key in self._owed][:1])
        self.table.setFocus(Qt.FocusReason.OtherFocusReason)

    def _tick_found(self) -> None:
        """Only if the letters mean one man, counting those who have been paid: he may be back for more."""
        typed, in_view = self.search.text().strip(), [self._listed[key] for key in self._in_view]
        if not typed:
            return
        named_so = [debt for debt in in_view if fold(self._name(debt)) == fold(typed)]
        found = {debt.account for debt in named_so or in_view}
        if len(found) == 1 and (his := [debt for debt in self._waiting() if debt.account in found]):
            self._tick(his)
        else:
            why = "several" if len(found) > 1 else "settled" if found else "nobody"
            self.ui.notify(phrase(f"payouts-found-{why}", typed=typed), tone="warn", key=NOTICE)

    def _tick(self, chosen: Sequence[Debt]) -> None:
        if self._mark(cash_box.settle, chosen):
            self.search.clear()
            one_man = len({debt.account for debt in chosen}) == 1
            what = tuple(debts.demand(self.state, debt) for debt in chosen)
            told = phrase("payouts-ticked", what=what) if one_man else phrase("payouts-ticked-rows", count=len(chosen))
            untick = ("treasury-untick", partial(self._mark, cash_box.reopen, chosen))
            self.ui.notify(told, tone="good", actions=[untick], key=NOTICE)

    def _print(self) -> None:
        # Handouts are slow to load.
        from senate.desktop.printing.papers import show_paper

        show_paper(self, self.console, Kind.PAYOUTS)
