"""What the volunteers have passed to the organiser, each to override or decline."""

import time
from collections.abc import Iterator

from senate.desktop.console import Console, View
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.layouts import Flow, card, column
from senate.desktop.kit.ui import plain_label, set_role, show_text
from senate.kernel.fields import fields_of
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.outside_undo import publicity, referrals
from senate.outside_undo.referrals import Referral
from senate.reports.narration import order_title
from senate.reports.rome import debts
from senate.reports.rome.coins import taken_on_the_spot
from senate.rome.rulebook import Batch
from senate.rome.state import Game
from senate.session import Receipt, Session
from senate.staff.cash_box import note_shortfall

NOTICE = "referral"


class ReferralCard(View[Game]):
    topics = (publicity.TOPIC,)

    def __init__(self, console: Console[Game], key: str, referral: Referral) -> None:
        super().__init__(console)
        ui, self._key, self._referral = self.ui, key, referral
        self._quote: Decision | None = None
        self.asker, self.order = plain_label(role="muted", wrap=True), plain_label(role="strong", wrap=True)
        self.note, self.allowed = plain_label(wrap=True), ui.label("referral-allowed", "good", wrap=True)
        self.effect, self.objections = QuoteBox(console), QuoteBox(console)
        self.reason = ui.line_edit("referral-reason")
        self.reason.setMaxLength(200)
        self.reason.textEdited.connect(lambda: set_role(self.reason, ""))
        self.grant = ui.button("referral-override", self._grant, "gavel", "primary")
        self.carry_out = ui.button("referral-carry-out", self._grant, "check", "primary")
        self.decline = ui.button("referral-decline", self._decline, role="primary")
        # A second click would fall on the next card, which moves up.
        set_role(self.decline, "")
        self.reason.returnPressed.connect(self.grant.setFocus)
        told = (self.asker, self.order, self.note, self.effect, self.objections, self.allowed)
        self.setLayout(column(card(*told, self.reason, Flow(8, self.grant, self.carry_out, self.decline), spacing=5)))

    def refresh(self) -> None:
        words, referral = self.ui.words, self._referral
        who, when = (
            referral.operator or phrase("operator-nobody"),
            time.strftime("%H:%M", time.localtime(referral.time)),
        )
        self.asker.setText(words("referral-asker", post=phrase(f"post-{referral.post}"), operator=who, time=when))
        show_text(self.note, referral.note and words("referral-note", note=referral.note))
        quote: Decision | BadInput
        try:
            order = self.console.session.parse(referral.order)
            self.order.setText(self.ui.lines(list(self._in_words(order)), 8))
            quote = self.console.quote(order)
        except BadInput as error:
            quote = error
        judged = self._quote = quote if isinstance(quote, Decision) else None
        is_allowed, is_overridable = bool(judged and judged.ok), bool(judged and judged.overridable)
        self.effect.show_quote(Decision(judged.order, judged.facts) if judged and is_overridable else None)
        self.objections.show_quote(None if is_allowed else quote)
        self.effect.setVisible(is_overridable)
        self.objections.setVisible(not is_allowed)
        self.allowed.setVisible(is_allowed)
        self.carry_out.setVisible(is_allowed)
        for widget in (self.reason, self.grant):
            widget.setVisible(is_overridable and not is_allowed)

    def _in_words(self, order: Order) -> Iterator[str]:
        """Each order by its title, with what it names. It holds even when the rules can't work out its effect."""
        for item in order.items if isinstance(order, Batch) else (order,):
            named: list[str] = []
            for field in fields_of(type(item)):
                if value := getattr(item, field.attribute):
                    for one in value if field.many else (value,):
                        if field.shape == "reference":
                            named.append(self.console.name(field.kind, one))
                        elif field.shape == "choice" and self.ui.words.has(f"choice-{one}"):
                            named.append(self.ui.words(f"choice-{one}"))
            title = self.ui.say(order_title(self.console.session.rulebook, type(item)))
            yield f"{title}: {', '.join(named)}" if named else title

    def _grant(self) -> None:
        if (quote := self._quote) is None:
            return
        reason = None if quote.ok else self.reason.text().strip()
        if reason == "":
            set_role(self.reason, "bad")
            self.reason.setFocus()
            return
        console, key = self.console, self._key

        def grant(session: Session[Game]) -> Receipt:
            receipt = referrals.grant(session, key, reason, console.ui.operator, quote.cost if quote.facts else None)
            # The player was sent away with his coins.
            if receipt.entry and (due := taken_on_the_spot(receipt.entry.acts[0]).total()) > 0:
                note_shortfall(session, receipt.entry, receipt.decision.cost - due)
            return receipt

        console.change(grant, lambda receipt: _tell(console, receipt))

    def _decline(self) -> None:
        key, ui = self._key, self.ui
        self.console.change(
            lambda session: referrals.decline(session, key), lambda _: ui.notify("referral-declined", key=NOTICE)
        )


class ReferralsPanel(View[Game]):
    topics = (referrals.REFERRALS,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.cards: dict[str, ReferralCard] = {}
        """Kept while they wait, with any reason that is half typed."""
        self._none, self._list = self.ui.label("referrals-none", "muted", wrap=True), column()
        self.setLayout(column(self._none, self._list, None))

    def refresh(self) -> None:
        waiting = referrals.waiting(self.console.session)
        for key in [key for key in self.cards if key not in waiting]:
            settled = self.cards.pop(key)
            settled.hide()
            settled.deleteLater()
        for key in [key for key in waiting if key not in self.cards]:
            self.cards[key] = ReferralCard(self.console, key, waiting[key])
            self._list.addWidget(self.cards[key])
        self._none.setVisible(not waiting)


def _tell(console: Console[Game], receipt: Receipt) -> None:
    if receipt.entry is None:
        console.ui.notify("referral-refused", tone="bad", key=NOTICE)
        return
    number = receipt.entry.number
    owed: list[Phrase] = [
        debts.demand(console.state, one) for one in debts.debts(console.session) if one.entry == number
    ]
    listed = ["post-coins-listed"] if owed else []
    told = phrase("referral-done", entry=str(number))
    console.ui.notify(told, *owed, *listed, tone="warn" if owed else "good", key=NOTICE)
