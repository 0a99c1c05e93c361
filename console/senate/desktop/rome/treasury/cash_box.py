"""What the cash box should hold, and the pay-out list."""

from collections.abc import Callable

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.treasury.books import LATEST_LINES, MARGINS
from senate.reports.rome import cash_flow, debts
from senate.reports.rome.debts import Debt
from senate.rome.state import Game
from senate.staff import cash_box


class CashBox(View[Game]):
    topics = debts.TOPICS

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self._owed: dict[tuple[str, int], Debt] = {}
        self._settled: dict[tuple[str, int, int], Debt] = {}
        self.cycles = RowTable(ui, ("field-cycle", "field-cost", "field-payout", "treasury-contents"))
        self.unsettled = plain_label(role="warn", wrap=True)
        self.payouts = RowTable(ui, ("treasury-handed", "treasury-to", "field-amount", "treasury-purpose"), many=True)
        self.handed = ui.button(
            "treasury-tick", lambda: self._mark(cash_box.settle, self._waiting()), "check", "primary"
        )
        self.not_handed = ui.button("treasury-untick", lambda: self._mark(cash_box.reopen, self._done()), role="flat")
        self.payouts.picked.connect(self._enable)
        left = column(
            ui.label("treasury-box-title", "heading"),
            ui.label("treasury-box-note", "muted", wrap=True),
            (self.cycles, 1),
            self.unsettled,
        )
        right = column(
            ui.label("treasury-payouts", "heading"), (self.payouts, 1), row(self.handed, self.not_handed, None)
        )
        self.setLayout(row((left, 1), (right, 2), spacing=16, margins=MARGINS))

    def refresh(self) -> None:
        session, words = self.console.session, self.ui.words
        self.cycles.set_rows({b.cycle: (b.cycle, b.taken, b.paid_out, b.contents) for b in cash_flow.cash_boxes(session)})
        owed = debts.debts(session)
        # The amount is in the key, so that a debt that changes under the selection is not ticked off unseen.
        self._owed = {(debt.key, debt.amount): debt for debt in owed}
        self._settled = {(d.key, d.amount, n): d for n, d in enumerate(debts.settled(session)[:LATEST_LINES])}
        waiting = Cell(words("treasury-waiting"), 0, "checkbox-blank-outline", "warn")
        done = Cell(words("word-yes"), 1, "check", "good")
        self.payouts.set_rows(
            {key: self._row(waiting, debt) for key, debt in self._owed.items()}
            | {key: self._row(done, debt) for key, debt in self._settled.items()}
        )
        out, back = sum(max(debt.amount, 0) for debt in owed), sum(max(-debt.amount, 0) for debt in owed)
        self.unsettled.setText(words("treasury-unsettled", out=out, back=back) if owed else "")
        self._enable()

    def select_owed(self) -> None:
        self.refresh()
        self.payouts.select(self._owed)
        self.payouts.setFocus()

    def _row(self, mark: Cell, debt: Debt) -> Row:
        words = self.ui.words
        amount = Cell(words(f"coins-{debt.way}", amount=abs(debt.amount)), debt.amount)
        return mark, self.console.name("account", debt.account), amount, words.say(debts.purpose(self.state, debt))

    def _waiting(self) -> list[Debt]:
        return [self._owed[key] for key in self.payouts.selected() if key in self._owed]

    def _done(self) -> list[Debt]:
        return [self._settled[key] for key in self.payouts.selected() if key in self._settled]

    def _enable(self) -> None:
        self.handed.setEnabled(bool(self._waiting()))
        self.not_handed.setEnabled(bool(self._done()))

    def _mark(self, change: Callable[..., None], chosen: list[Debt]) -> None:
        self.console.change(lambda session: change(session, *chosen))
