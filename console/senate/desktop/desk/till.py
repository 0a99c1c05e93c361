"""The till: a payer, a basket typed by keyboard, one total."""

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, QTimer, Signal
from PySide6.QtGui import QRegularExpressionValidator

from senate.desk.basket import Basket, basket_title, new_basket
from senate.desk.bill import Bill, bill_for, quoted
from senate.desk.wares import own_wares
from senate.desktop.coins import coins
from senate.desktop.console import Console, View
from senate.desktop.desk.bill_view import BillView
from senate.desktop.desk.charge_view import ChargeView
from senate.desktop.desk.offer_prompt import OfferPrompt
from senate.desktop.desk.parked import ParkedBaskets
from senate.desktop.desk.ware_buttons import WareButtons
from senate.desktop.desk.who_pays import WhoPays
from senate.desktop.kit.layouts import card, column, framed, row, scrolling
from senate.desktop.kit.ui import Handler, plain_label, set_role, show_text
from senate.kernel.phrases import phrase
from senate.outside_undo import publicity
from senate.rome.state import Game
from senate.staff import shelf, till
from senate.staff.shelf import park
from senate.staff.till import TOO_FEW, Checkout, Result
from senate.staff.veiled_bill import discreet
from senate.views.discretion import discretion_of

SECOND_PRESS_MS = 600
WIDTH, MARGINS = 420, 26


class TillPanel(View[Game]):
    topics = (publicity.TOPIC,)
    sold = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.basket, self.bill = new_basket(), Bill(())
        self._quoted = self.bill
        """What the player was told. Only the operator's own actions change it, so no moved price is taken unasked."""
        self._result: Result | None = None
        """Of the last try at a sale, until the basket is next touched."""
        self.who = WhoPays(ui)
        self.payer, self.account = self.who.payer, self.who.account
        self.prompt, self.lines = OfferPrompt(console), BillView(ui)
        self.charge, self.wares = ChargeView(ui), WareButtons(ui, WIDTH - MARGINS)
        self.tendered, self.reason = ui.line_edit("desk-till-tendered"), ui.line_edit("desk-till-reason")
        self.total, self.saving = plain_label(role="figure"), plain_label(role="good")
        self.change, self.outcome = plain_label(role="heading"), plain_label(wrap=True)
        self.take_button = ui.button("desk-till-take", self.take, "cash", "primary")
        self.override_button = ui.button("desk-till-take-anyway", self.override, role="urgent")
        self.overriding = framed(column(self.reason, self.override_button, spacing=4))
        self.park_button = ui.button("desk-till-park-key", self.park, "pause")
        self.clear_button = ui.tool("delete-outline", "desk-till-clear", lambda: self._set(new_basket()))
        self.receipt_button = ui.button("desk-till-receipt", self._print_receipt, "receipt-text-outline", "flat")
        self.parked = ParkedBaskets(console)
        # The second half of a double click must not confirm a new price, or an override, that nobody has read.
        self.second_press = QTimer(self, singleShot=True, interval=SECOND_PRESS_MS)
        self.scroller = scrolling(self.lines)
        self._connect()
        self._lay_out()

    def _connect(self) -> None:
        self.who.changed.connect(self._payer_changed)
        self.who.entered.connect(self.prompt.setFocus)
        self.prompt.offer_taken.connect(self.add)
        self.prompt.finished.connect(lambda: (self.tendered if self.basket.payer else self.payer).setFocus())
        self.parked.chosen.connect(self.resume)
        self.prompt.erased.connect(lambda: self._set(self.basket.without(max(len(self.basket.lines) - 1, 0))))
        self.wares.chosen.connect(self.add)
        self.lines.removed.connect(lambda position: self._set(self.basket.without(position)))
        self.scroller.verticalScrollBar().rangeChanged.connect(self._keep_in_sight)
        self.tendered.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), self))
        self.tendered.textChanged.connect(self._coins_changed)
        self.tendered.returnPressed.connect(self.take)
        self.reason.setMaxLength(200)
        # Enter sells, so it never overrides.
        self.override_button.setAutoDefault(False)
        self.reason.returnPressed.connect(self.override_button.setFocus)
        self.reason.textChanged.connect(self._show_change)
        self.console.closing.connect(self.park_button.click)

    def _lay_out(self) -> None:
        ui = self.ui
        self.setMaximumWidth(WIDTH)
        self.tendered.setFixedWidth(130)
        body = card(
            row(ui.label("desk-till-title-key", "heading"), None, self.parked),
            self.who,
            # Above the offers, which come and go and would move the buttons from under the pointer.
            self.wares,
            self.prompt,
            self.prompt.rows,
            (self.scroller, 1),
            self.charge,
            row((self.outcome, 1), self.receipt_button),
            row(self.total, None, self.saving),
            row(self.tendered, self.change, None),
            self.overriding,
            row(self.clear_button, self.park_button, (self.take_button, 1)),
            spacing=6,
        )
        self.setLayout(column(body))
        self.setFocusProxy(self.prompt)

    def refresh(self) -> None:
        game, words, basket = self.state, self.ui.words, self.basket
        self.who.offer(game, basket)
        self.bill = bill = self.bill_of(basket)
        if self._result and self._result.outcome in ("moved", "refused") and bill.terms != self._quoted.terms:
            self._result = None
        self.wares.show_wares(own_wares(game))
        discretion = discretion_of(self.console.session)
        self.lines.show_lines(discreet(bill, discretion).lines)
        self.charge.show_bill(game, bill, discretion, with_cautions=self._asked() is None)
        self.total.setText(coins(self.console, bill.total, bill.payout) or words("coins-cost", amount=0))
        self.ui.enable(self.total, bill.complete, "desk-till-no-payer" if basket.lines else "desk-till-empty")
        needs_payer = bool(basket.lines) and basket.payer is None
        saving = words("desk-till-saving", amount=bill.saving) if bill.saving else ""
        self.saving.setText(words("desk-till-no-payer") if needs_payer else saving)
        set_role(self.saving, "warn" if needs_payer else "good")
        self.overriding.setVisible(bool(bill.objections) and bill.overridable)
        self.take_button.setText(words("desk-till-take" if self._asked() is None else "desk-till-confirm-key"))
        self.ui.enable(self.park_button, bool(basket.lines), "desk-till-empty")
        self._show_result()
        self._show_change()
        self.prompt.refresh(suggests=not basket.lines)

    def bill_of(self, basket: Basket) -> Bill:
        return bill_for(self.state, basket)

    def add(self, addition: Basket) -> None:
        """What is for another payer starts a new basket, and this one is parked."""
        if self.basket.is_another_sale(addition) and not self.set_aside():
            return
        if basket := self.console.attempt(lambda: self.basket.adding(addition)):
            self._set(basket)
            self.begin()

    def begin(self) -> None:
        (self.prompt if self.basket.payer else self.payer).setFocus()

    def keys(self) -> dict[str, Handler]:
        """The same on the organiser's desk and at the till's post."""
        return {"F4": self.begin, "F7": self.parked.button.showMenu, "F8": self.park_button.click, "F9": self.take}

    def set_aside(self) -> bool:
        told = phrase("desk-till-set-aside", basket=basket_title(self.state, self.basket))
        if is_parked := self.park():
            self.ui.notify(told, key="till")
        return is_parked

    def sell_now(self, basket: Basket) -> None:
        """Past the basket in hand. What needs a second look goes into it instead."""
        bill = self.bill_of(basket)
        if not bill.complete or bill.objections or bill.cautions or bill.overdraws:
            self.add(basket)
        elif result := self._check_out(Checkout(basket, self.ui.operator, bill.total)):
            if result.entry is None:
                self.add(basket)
            else:
                self._result = result
                self.refresh()

    def take(self) -> None:
        """Never overrides: for a refused basket it leads to the reason."""
        if self.take_button.isEnabled():
            self._sell(None)
        elif self.overriding.isVisible():
            self.reason.setFocus()

    def override(self) -> None:
        if self.override_button.isEnabled():
            self._sell(self.reason.text())

    def park(self) -> bool:
        basket, operator = self.basket, self.ui.operator
        self.console.change(lambda session: park(session, basket, operator), lambda _: self._set(new_basket()))
        return self.basket.key != basket.key

    def resume(self, basket: Basket) -> None:
        held, operator = self.basket, self.ui.operator
        self.console.change(
            lambda session: shelf.resume(session, basket.key, basket.version, held, operator, held.key), self._set
        )

    def _sell(self, override: str | None) -> None:
        if self.second_press.isActive():
            # Not every keyboard marks a held key's repeats, so the presses must stop before one counts.
            self.second_press.start()
            return
        seen, asked = self._quoted, self._asked() or ()
        checkout = Checkout(self.basket, self.ui.operator, seen.total, asked, self._coins(), override, seen.grounds)
        if result := self._check_out(checkout):
            self._set(result.basket, result)
        if result and result.outcome == "sold":
            self.sold.emit()
        else:
            self.second_press.start()

    def _check_out(self, checkout: Checkout) -> Result | None:
        return self.console.change(lambda session: till.check_out(session, replace(checkout, post=self.console.post)))

    def _asked(self) -> tuple[str, ...] | None:
        """The cautions that the next press accepts, if the last one asked for it."""
        return self._result.asked if self._result and self._result.outcome == "moved" else None

    def _coins(self) -> int | None:
        return int(self.tendered.text()) if self.tendered.text() else None

    def _set(self, basket: Basket, result: Result | None = None, *, show_payer: bool = True) -> None:
        if basket.key != self.basket.key:
            self.tendered.clear()
            self.reason.clear()
        self.basket, self._result = quoted(self.state, basket), result
        self._quoted = self.bill_of(self.basket)
        self.refresh()
        if show_payer:
            self.who.show_basket(basket)

    def _coins_changed(self) -> None:
        if any(code.startswith(TOO_FEW) for code in self._asked() or ()):
            self._result = None
            self.refresh()
        self._show_change()

    def _payer_changed(self) -> None:
        basket = self.basket.paid_by(self.payer.value(), self.account.value())
        if basket != self.basket:
            self._set(basket, show_payer=False)

    def _keep_in_sight(self) -> None:
        """Once the rows are laid out. Nobody should override an objection that has scrolled out of view."""

        def scroll() -> None:
            if self.lines.foremost:
                self.scroller.ensureWidgetVisible(self.lines.foremost, 0, 0)

        QTimer.singleShot(0, self, scroll)

    def _show_result(self) -> None:
        result = self._result
        entry, undone = result and result.entry, phrase("desk-till-undone")
        stands = not entry or self.console.session.history.is_in_force(entry.number)
        told = () if result is None else result.told if stands or undone in result.told else (*result.told, undone)
        show_text(self.outcome, " ".join(map(self.ui.say, told)))
        set_role(self.outcome, result.tone if result and stands else "warn")
        self.receipt_button.setVisible(bool(entry) and stands)

    def _show_change(self) -> None:
        bill, given = self.bill, self._coins()
        self.change.setText(self.ui.say(bill.change(given)) if given is not None and bill.complete else "")
        ready = bill.complete and bill.could_be_paid_with(given)
        why = "why-refused" if bill.objections else "why-coins" if bill.complete else "desk-till-no-payer"
        self.ui.enable(self.take_button, ready and not bill.objections, why if bill.lines else "desk-till-empty")
        may_override = ready and self.overriding.isVisibleTo(self) and bool(self.reason.text().strip())
        self.ui.enable(self.override_button, may_override, "why-no-reason" if ready else "why-coins")

    def _print_receipt(self) -> None:
        from senate.desktop.printing.dialog import show_handout
        from senate.printing.receipts import receipt

        assert self._result and self._result.entry
        session, entry = self.console.session, self._result.entry.number
        show_handout(self, lambda words: receipt(session, entry, words), self.console)
