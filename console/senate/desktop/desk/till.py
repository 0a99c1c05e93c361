"""The till: a payer, a basket typed by keyboard, one total."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, QTimer, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QMenu

from senate.desktop.console import Console, View
from senate.desktop.desk.bill_view import BillView
from senate.desktop.desk.prompt import Prompt
from senate.desktop.forms import coins
from senate.desktop.kit.layouts import card, column, row, scrolling
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import Handler, caption, plain_label, set_role
from senate.kernel.phrases import Phrase, phrase
from senate.reports.desk import till
from senate.reports.desk.questions import options
from senate.reports.desk.till import Basket, Bill
from senate.reports.desk.wares import Offer, offers
from senate.rome.state import Game
from senate.session import Declined, Receipt

SECOND_PRESS_MS = 600


class TillPanel(View[Game]):
    topics = (till.PARKED_TOPIC,)
    sold = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.basket, self.bill = Basket(), Bill(())
        self._quoted = self.bill
        """What the player was told. Only the operator's own actions change it, so no moved price is taken unasked."""
        self._offers: list[Offer] = []
        self._outcome: tuple[str, list[Phrase]] = ("good", [])
        self._last_entry: int | None = None
        self.payer, self.account = Picker(typed=True), Picker()
        self.prompt, self.lines = Prompt(ui, "desk-till-add"), BillView(ui)
        self.tendered, self.reason = ui.line_edit("desk-till-tendered"), ui.line_edit("desk-till-reason")
        self.total, self.saving = plain_label(role="figure"), plain_label(role="good")
        self.change, self.outcome = plain_label(role="heading"), plain_label(wrap=True)
        self.take_button = ui.button("desk-till-take", self.take, "cash", "primary")
        self.park_button = ui.button("desk-till-park-key", self.park, "pause")
        self.clear_button = ui.tool("delete-outline", "desk-till-clear", lambda: self._set(Basket()))
        self.receipt_button = ui.button("desk-till-receipt", self._print_receipt, "receipt-text-outline", "flat")
        self.parked_button = ui.button("desk-till-parked", icon="tray-full")
        self.parked_menu = QMenu(self)
        self.parked_button.setMenu(self.parked_menu)
        # The second half of a double click must not confirm a new price, or an override, that nobody has read.
        self.second_press = QTimer(self, singleShot=True, interval=SECOND_PRESS_MS)
        self.scroller = scrolling(self.lines)
        self._connect()
        self._lay_out()

    def _connect(self) -> None:
        self.payer.changed.connect(self._payer_changed)
        self.account.changed.connect(self._payer_changed)
        if edit := self.payer.lineEdit():
            edit.returnPressed.connect(self.prompt.setFocus)
        self.prompt.textChanged.connect(self._offer)
        self.prompt.entered.connect(self._entered)
        self.prompt.erased.connect(lambda: self._set(replace(self.basket, lines=self.basket.lines[:-1])))
        self.prompt.rows.itemClicked.connect(self._add_offer)
        self.lines.removed.connect(lambda position: self._set(self.basket.without(position)))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._keep_in_sight)
        self.tendered.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), self))
        self.tendered.textChanged.connect(self._show_change)
        self.tendered.returnPressed.connect(self._tendered)
        self.reason.setMaxLength(200)
        self.reason.returnPressed.connect(self.take)
        self.console.closing.connect(self.park_button.click)

    def _lay_out(self) -> None:
        ui = self.ui
        self.prompt.rows.setMaximumHeight(140)
        self.tendered.setFixedWidth(130)
        who = (
            (column(ui.label(key, "muted"), picker, spacing=1), 1)
            for key, picker in (("desk-till-payer", self.payer), ("desk-till-account", self.account))
        )
        body = card(
            row(ui.label("desk-till-title-key", "heading"), None, self.parked_button),
            row(*who),
            self.prompt,
            self.prompt.rows,
            (self.scroller, 1),
            row((self.outcome, 1), self.receipt_button),
            row(self.total, None, self.saving),
            row(self.tendered, self.change, None),
            self.reason,
            row(self.clear_button, self.park_button, (self.take_button, 1)),
        )
        self.setLayout(column(body))
        self.setFocusProxy(self.prompt)

    def refresh(self) -> None:
        game, words, basket = self.state, self.ui.words, self.basket
        self.payer.set_options({key: words.say(name) for key, name in options(game, "senator").items()})
        accounts = {key: words.say(name) for key, name in options(game, "account").items()}
        self.account.set_options({None: words("desk-till-usual"), **accounts})
        if self.account.currentIndex() < 0:
            self.account.set_value(None)
        self.bill = bill = till.bill_for(game, basket)
        self.lines.show_lines(bill.lines)
        self.total.setText(coins(self.console, bill.total, bill.payout) or words("coins-cost", amount=0))
        self.total.setEnabled(bill.complete)
        needs_payer = bool(basket.lines) and basket.payer is None
        saving = words("desk-till-saving", amount=bill.saving) if bill.saving else ""
        self.saving.setText(words("desk-till-no-payer") if needs_payer else saving)
        set_role(self.saving, "warn" if needs_payer else "good")
        self.reason.setVisible(bool(bill.objections) and bill.overridable)
        self.take_button.setText(words("desk-till-take-anyway" if bill.objections else "desk-till-take"))
        self.take_button.setEnabled(bill.complete and bill.overridable)
        self.park_button.setEnabled(bool(basket.lines))
        tone, told = self._outcome
        self.outcome.setText(" ".join(map(words.say, told)))
        self.outcome.setVisible(bool(told))
        set_role(self.outcome, tone)
        self.receipt_button.setVisible(bool(told) and tone == "good" and self._last_entry is not None)
        self._show_change()
        self._show_parked()
        self._offer()

    def add(self, addition: Basket) -> None:
        """What is for another payer starts a new basket, and this one is parked."""
        if self.basket.is_another_sale(addition):
            set_aside = phrase("desk-till-set-aside", basket=till.basket_title(self.state, self.basket))
            if not self.park():
                return
            self.ui.notify(set_aside, key="till")
        if basket := self.console.attempt(lambda: self.basket.adding(addition)):
            self._set(basket)
            (self.prompt if basket.payer else self.payer).setFocus()

    def sell_now(self, basket: Basket) -> None:
        """Past the basket in hand. What the rules object to, or what has no payer, goes into it instead."""
        bill = till.bill_for(self.state, basket)
        if not bill.complete or bill.objections:
            self.add(basket)
        else:
            self._sell(basket, bill, None)
            self.refresh()

    def take(self) -> None:
        if not self.take_button.isEnabled() or self.second_press.isActive():
            return
        reason = self.reason.text().strip() or self.ui.words("notice-usual-reason")
        tendered = self.tendered.text()
        if self._sell(self.basket, self._quoted, reason if self._quoted.objections else None):
            outcome = self._outcome[1] + ([self._quoted.change(int(tendered))] if tendered else [])
            self._set(Basket())
            self._outcome = ("good", outcome)
            self.sold.emit()
        else:
            self.second_press.start()
        self._quoted = till.bill_for(self.state, self.basket)
        self.refresh()

    def park(self) -> bool:
        parked = self._tried(lambda: till.park(self.console.session, self.basket, self.ui.operator))
        if parked:
            self._set(Basket())
        return parked

    def resume(self, basket: Basket) -> None:
        if (not self.basket.lines or self.park()) and self._tried(
            lambda: till.unpark(self.console.session, basket.key)
        ):
            self._set(basket)

    def _tried(self, action: Handler) -> bool:
        return self.console.attempt(lambda: [action()]) is not None

    def _sell(self, basket: Basket, quoted: Bill, override: str | None) -> bool:
        session = self.console.session

        def sell() -> Receipt | None:
            try:
                return till.sell(session, basket, self.ui.operator, quoted.total, override, quoted.grounds)
            except Declined:
                total = till.bill_for(self.state, basket).total
                self._outcome = ("warn", [phrase("desk-till-ask-again", amount=total, before=quoted.total)])
                return None

        receipt: Receipt | None = self.console.attempt(sell)
        if receipt and receipt.entry:
            self._outcome, self._last_entry = ("good", till.confirmation(session, receipt)), receipt.entry.number
        elif receipt:
            self._outcome = ("bad", [phrase("desk-till-refused")])
        return bool(receipt and receipt.entry)

    def _set(self, basket: Basket, *, show_payer: bool = True) -> None:
        if basket.key != self.basket.key:
            self.tendered.clear()
            self.reason.clear()
        self.basket, self._outcome = basket, ("good", [])
        for picker, key in ((self.payer, basket.payer), (self.account, basket.account)) if show_payer else ():
            picker.blockSignals(True)
            picker.set_value(key)
            picker.blockSignals(False)
        self.refresh()
        self._quoted = self.bill

    def _payer_changed(self) -> None:
        basket = replace(self.basket, payer=self.payer.value(), account=self.account.value())
        if basket != self.basket:
            self._set(basket, show_payer=False)

    def _offer(self) -> None:
        typed, before = bool(self.prompt.text().strip()), [offer.title for offer in self._offers]
        self._offers = offers(self.state, self.prompt.text()) if typed or not self.basket.lines else []
        titles = [self.ui.say(offer.title) for offer in self._offers]
        same = before == [offer.title for offer in self._offers]
        current = self.prompt.rows.currentRow() if same else 0 if typed and titles else -1
        self.prompt.set_rows(titles or [self.ui.words("desk-till-no-offers")], current)
        self.prompt.rows.setVisible(typed or bool(titles))

    def _entered(self) -> None:
        if self._offers and (self.prompt.text().strip() or self.prompt.rows.currentRow() >= 0):
            self._add_offer()
        elif self.basket.lines and not self.prompt.text().strip():
            (self.tendered if self.basket.payer else self.payer).setFocus()

    def _add_offer(self) -> None:
        if self._offers:
            offer = self._offers[max(self.prompt.rows.currentRow(), 0)]
            self.prompt.clear()
            self.add(offer.basket)

    def _tendered(self) -> None:
        """Enter alone never overrides."""
        if self.bill.objections:
            self.reason.setFocus()
        else:
            self.take()

    def _keep_in_sight(self) -> None:
        """Once the rows are laid out. Nobody should override an objection that has scrolled out of view."""

        def scroll() -> None:
            if self.lines.foremost:
                self.scroller.ensureWidgetVisible(self.lines.foremost, 0, 0)

        QTimer.singleShot(0, self, scroll)

    def _show_change(self) -> None:
        text = self.tendered.text()
        self.change.setText(self.ui.say(self.bill.change(int(text))) if text and self.bill.complete else "")

    def _show_parked(self) -> None:
        waiting = till.parked(self.console.session)
        self.parked_menu.clear()
        for each in waiting:
            action = self.parked_menu.addAction(caption(self.ui.say(till.basket_title(self.state, each.basket))))
            action.triggered.connect(partial(self._resume_later, each.basket))
        self.parked_button.setText(self.ui.words("desk-till-parked-count", count=len(waiting)))
        self.parked_button.setEnabled(bool(waiting))

    def _resume_later(self, basket: Basket) -> None:
        """Once the menu is done with its action, which resuming deletes."""
        QTimer.singleShot(0, self, partial(self.resume, basket))

    def _print_receipt(self) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.reports.handouts.receipts import receipt

        session, entry = self.console.session, self._last_entry or 0
        show_handout(self, lambda words: receipt(session, entry, words), session)
