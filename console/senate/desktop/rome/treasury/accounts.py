"""Every account, and the statement of the one selected."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.table import Cell, RowTable, by_name
from senate.desktop.kit.ui import plain_label
from senate.reports.rome import telling, treasury
from senate.rome.edits import SetBalance
from senate.rome.prices import Transfer
from senate.rome.references import directory
from senate.rome.state import STATE, Game

COLUMNS = ("field-entry", "field-cycle", "treasury-purpose", "treasury-arithmetic", "field-amount", "field-balance")
LATEST_LINES = 150


def balance_cell(coins: int) -> Cell | int:
    return Cell(telling.signed(coins), coins, "alert-outline", "bad") if coins < 0 else coins


class Accounts(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.accounts = RowTable(ui, ("field-account", "field-balance"), stretch=0)
        self.accounts.setFixedWidth(290)
        self.accounts.picked.connect(self._show_statement)
        self.statement = RowTable(ui, COLUMNS, stretch=3)
        self.statement.opened.connect(lambda key: console.jump("entry", str(key[0])))
        self._title, self._whole = plain_label(role="heading"), ui.checkbox("treasury-whole-statement")
        self._whole.toggled.connect(self._show_statement)
        transfer = ui.button(
            "order-transfer", lambda: console.open_form(Transfer, source=self.account), "swap-horizontal"
        )
        correct = ui.button("order-set_balance", self._correct, "pencil-outline", "flat")
        right = column(row(self._title, None, self._whole, transfer, correct), (self.statement, 1))
        self.setLayout(row(self.accounts, (right, 1), spacing=12, margins=(0, 10, 0, 0)))

    @property
    def account(self) -> str:
        return next(iter(self.accounts.selected()), STATE)

    def refresh(self) -> None:
        game = self.state
        rows = {
            key: (self.console.name("payer", key), balance_cell(game.balances.get(key, 0)))
            for key in directory(game, "payer")
        }
        self.accounts.set_rows({STATE: rows[STATE], **by_name(rows)})
        self._show_statement()

    def _show_statement(self) -> None:
        game, words, history = self.state, self.ui.words, self.console.session.history
        lines = treasury.statement(history, self.account)
        opening = history.opening.balances.get(self.account, 0)
        self._title.setText(
            words("treasury-statement", account=self.console.name("payer", self.account), opening=opening)
        )
        self._whole.setVisible(len(lines) > LATEST_LINES)
        shown = lines if self._whole.isChecked() else lines[-LATEST_LINES:]
        self.statement.set_rows(
            {
                (line.entry, number): (
                    *(line.entry, line.cycle, words.say(telling.purpose(game, line.payment))),
                    words.say(telling.arithmetic(game, line.payment)),
                    Cell(telling.signed(line.change), line.change, tone="good" if line.change > 0 else ""),
                    line.balance,
                )
                for number, line in reversed(list(enumerate(shown)))
            }
        )

    def _correct(self) -> None:
        self.console.open_form(SetBalance, account=self.account, amount=self.state.balances.get(self.account, 0))
