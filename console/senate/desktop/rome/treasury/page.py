"""The books, a tab each."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column
from senate.desktop.rome.treasury.accounts import Accounts
from senate.desktop.rome.treasury.books import Aediles, Production
from senate.desktop.rome.treasury.cash_box import CashBox
from senate.desktop.rome.treasury.pay_day import PayDay
from senate.desktop.rome.treasury.prices import PriceEditor
from senate.rome.state import Game


class TreasuryPage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.accounts, self.aediles, self.cash_box = Accounts(console), Aediles(console), CashBox(console)
        self.prices, self.production = PriceEditor(console), Production(console)
        self.pay_day = PayDay(console)
        self.pay_day.paid.connect(lambda: self.jump("owed", ""))
        self.tabs = self.ui.tabs(
            ("table-accounts", self.accounts),
            ("pay-title", self.pay_day),
            ("treasury-cash-box", self.cash_box),
            ("treasury-aediles", self.aediles),
            ("table-prices", self.prices),
            ("treasury-production", self.production),
        )
        self.setLayout(column(self.tabs, margins=(12, 4, 12, 12)))

    def jump(self, kind: str, key: str) -> None:
        tabs = {"owed": self.cash_box, "prices": self.prices, "pay-day": self.pay_day}
        self.tabs.setCurrentWidget(tabs.get(kind, self.accounts))
        if kind == "account":
            self.accounts.accounts.select([key])
        elif kind == "owed":
            self.cash_box.payouts.setFocus()
