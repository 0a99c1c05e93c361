"""The till's post: the typed line and the basket, and the pay-out list."""

from msgspec.structs import replace

from senate.desk.basket import Basket, Line, line_order, new_basket, order_of
from senate.desk.bill import Bill, BillLine, bill_for
from senate.desktop.console import View
from senate.desktop.desk.ask import AskPanel
from senate.desktop.desk.till import TillPanel
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import framed, row
from senate.desktop.kit.ui import caption
from senate.desktop.posts.console import PostConsole
from senate.desktop.rome.treasury.payout_list import PayoutList
from senate.kernel.rulebook import Decision
from senate.reports.rome import debts
from senate.rome.orders import Post
from senate.rome.posts import beyond
from senate.rome.prices import Transfer
from senate.rome.state import Game

WIDTH = 540


class VolunteersTill(TillPanel):
    """Where the organiser's till takes a reason and overrides, this takes a note and passes the basket on."""

    console: PostConsole

    def __init__(self, console: PostConsole) -> None:
        super().__init__(console)
        self.setMaximumWidth(WIDTH)
        self.note = self.ui.line_edit("post-note")
        self.note.returnPressed.connect(self.pass_on)
        self.pass_button = self.ui.button("post-pass-on", self.pass_on, "account-arrow-right-outline", "urgent")
        console.keep_from_posts(self.reason, self.override_button)
        if place := self.overriding.layout():
            place.addWidget(framed(row((self.note, 1), self.pass_button)))

    def bill_of(self, basket: Basket) -> Bill:
        """Judged on the whole game, as the sale will be, and then told as a post may hear it."""
        bill = bill_for(self.console.session.state, basket)
        lines = (self._told(basket, line, priced) for line, priced in zip(basket.lines, bill.lines, strict=True))
        return replace(bill, lines=tuple(lines))

    def refresh(self) -> None:
        super().refresh()
        self.overriding.setVisible(bool(self.bill.objections))
        if self.bill.objections:
            self.total.setText(self.ui.words("post-not-for-sale"))
        if not self.basket.lines:
            self.note.clear()

    def take(self) -> None:
        if self.bill.objections:
            self.note.setFocus()
        else:
            super().take()

    def pass_on(self) -> None:
        order = self.console.attempt(lambda: order_of(self.basket))
        if order and self.console.pass_on(order, self.note.text().strip()):
            self._set(new_basket())
            self.sold.emit()

    def _told(self, basket: Basket, line: Line, priced: BillLine) -> BillLine:
        if basket.payer is None:
            return priced
        order = line_order(line, basket.payer, basket.account)
        not_ours = tuple(beyond(Post.TILL, self.state, order))
        return replace(
            priced, objections=self.console.told(Decision(order, (), not_ours or priced.objections)).objections
        )


class TillJob(View[Game]):
    topics = debts.TOPICS

    def __init__(self, console: PostConsole) -> None:
        super().__init__(console)
        ui = self.ui
        self.ask, self.payouts, self.till = AskPanel(console), PayoutList(console), VolunteersTill(console)
        self.payouts.setContentsMargins(0, 10, 0, 0)
        self.tabs = ui.tabs(("desk-tab-ask", self.ask), ("treasury-payouts", self.payouts))
        self.tabs.setCornerWidget(
            ui.button("order-transfer", lambda: console.open_form(Transfer), "swap-horizontal", "flat")
        )
        self.ask.to_till.connect(self.till.add)
        self.ask.sell_now.connect(self.till.sell_now)
        self.till.sold.connect(self._next_player)
        for key, action in {"F2": self._next_player, **self.till.keys()}.items():
            shortcut(self, key, action)
        self.setLayout(row((self.tabs, 1), (self.till, 1), spacing=14, margins=(14, 6, 14, 10)))
        self.setFocusProxy(self.ask)

    def refresh(self) -> None:
        title = self.ui.words("post-payouts-tab", count=len(debts.debts(self.console.session)))
        self.tabs.setTabText(self.tabs.indexOf(self.payouts), caption(title))

    def jump(self, kind: str, key: str) -> None:
        if kind == "payer":
            self.till.add(Basket(key))

    def _next_player(self) -> None:
        self.tabs.setCurrentWidget(self.ask)
        self.ask.setFocus()
        self.ask.prompt.selectAll()
