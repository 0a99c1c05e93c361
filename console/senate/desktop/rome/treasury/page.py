"""The books, a tab each."""

from senate.desktop.console import Console
from senate.desktop.rome.treasury.accounts import Accounts
from senate.desktop.rome.treasury.books import Aediles, Production
from senate.desktop.rome.treasury.cash_box import CashBox
from senate.desktop.rome.treasury.pay_day import PayDay
from senate.desktop.rome.treasury.prices import PriceEditor
from senate.desktop.tabbed import Tab, TabbedPage
from senate.rome.state import Game


def _pay_day(console: Console[Game]) -> PayDay:
    tab = PayDay(console)
    tab.paid.connect(lambda: console.jump("owed"))
    return tab


class TreasuryPage(TabbedPage[Game]):
    accounts = Tab("table-accounts", Accounts)
    pay_day = Tab("pay-title", _pay_day)
    cash_box = Tab("treasury-cash-box", CashBox)
    aediles = Tab("treasury-aediles", Aediles)
    prices = Tab("table-prices", PriceEditor)
    production = Tab("treasury-production", Production)

    def jump(self, kind: str, key: str) -> None:
        titles = {"owed": "treasury-cash-box", "prices": "table-prices", "pay-day": "pay-title"}
        self.turn_to(titles.get(kind, "table-accounts"))
        if kind == "account":
            self.accounts.accounts.select([key])
        elif kind == "owed":
            self.cash_box.payouts.setFocus()
