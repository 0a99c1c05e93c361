"""Every account, and the statement of the one selected."""

from itertools import groupby

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import ElidedLabel, column, row
from senate.desktop.kit.table import Cell, Row, RowTable, by_name
from senate.kernel.phrases import phrase
from senate.reports.rome import hall_telling, telling, treasury
from senate.reports.rome.treasury import StatementLine
from senate.rome.edits import SetBalance
from senate.rome.facts.money import Granted
from senate.rome.prices import Transfer
from senate.rome.references import directory, name_of
from senate.rome.state import STATE, Game

COLUMNS = ("field-entry", "field-cycle", "treasury-purpose", "treasury-arithmetic", "field-amount", "field-balance")
LATEST_LINES = 150


def balance_cell(coins: int) -> Cell | int:
    return Cell(telling.signed(coins), coins, "alert-outline", "bad") if coins < 0 else coins


def _same_grant(line: StatementLine) -> object:
    """The state's side of a pay day takes one line, not sixty."""
    terms = hall_telling.grant_terms(line.payment)
    return (line.entry, terms) if terms else object()


class Accounts(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.accounts = RowTable(ui, ("field-account", "field-balance"), stretch=0)
        self.accounts.setMaximumWidth(360)
        self.accounts.picked.connect(self._show_statement)
        self.statement = RowTable(ui, COLUMNS, stretch=3)
        self.statement.opened.connect(lambda key: console.jump("entry", str(key[0])))
        self._title, self._whole = ElidedLabel("heading"), ui.checkbox("treasury-whole-statement")
        self._whole.toggled.connect(self._show_statement)
        transfer = ui.button(
            "order-transfer", lambda: console.open_form(Transfer, source=self.account), "swap-horizontal"
        )
        correct = ui.yielding_button("order-set_balance", self._correct, "pencil-outline", "flat")
        right = column(row((self._title, 1), self._whole, transfer, correct), (self.statement, 1))
        self.setLayout(row((self.accounts, 1), (right, 2), spacing=12, margins=(0, 10, 0, 0)))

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
        words, history = self.ui.words, self.console.session.history
        lines = [list(run) for _, run in groupby(treasury.statement(history, self.account), _same_grant)]
        opening = history.opening.balances.get(self.account, 0)
        self._title.setText(
            words("treasury-statement", account=self.console.name("payer", self.account), opening=opening)
        )
        self._whole.setVisible(len(lines) > LATEST_LINES)
        shown = lines if self._whole.isChecked() else lines[-LATEST_LINES:]
        self.statement.set_rows({(run[0].entry, n): self._row(run) for n, run in reversed(list(enumerate(shown)))})

    def _row(self, run: list[StatementLine]) -> Row:
        game, say, last = self.state, self.ui.say, run[-1]
        change, why = sum(line.change for line in run), telling.arithmetic(game, last.payment)
        if isinstance(last.payment, Granted) and self.account == STATE:
            one, many = name_of(game, "senator", last.payment.senator), phrase("rome-whom-many", count=len(run))
            why = phrase("statement-grants", whom=many if len(run) > 1 else one, each=last.payment.amount)
        amount = Cell(telling.signed(change), change, tone="good" if change > 0 else "")
        return last.entry, last.cycle, say(telling.purpose(game, last.payment)), say(why), amount, last.balance

    def _correct(self) -> None:
        self.console.open_form(SetBalance, account=self.account, amount=self.state.balances.get(self.account, 0))
