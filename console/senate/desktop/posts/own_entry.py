"""A post's footer: the volunteer's latest entry, its coins, and the way to take it back."""

from functools import partial

from senate.desktop.coins import coins
from senate.desktop.console import SUSPENSE, View
from senate.desktop.kit.layouts import ElidedLabel, column, framed, row
from senate.desktop.kit.ui import describe, plain_label, show_text
from senate.desktop.posts.console import PASSED, PostConsole
from senate.kernel.log import Entry
from senate.kernel.phrases import phrase
from senate.outside_undo import publicity, referrals
from senate.reports.narration import Account
from senate.reports.rome import debts
from senate.reports.rome.coins import taken_on_the_spot
from senate.rome.orders import Post
from senate.rome.prices import Transfer
from senate.rome.state import Game
from senate.views.discretion import Discretion

NOTICE = "take-back"
"""Whatever it says lies over the footer, so it goes when there is another entry to show."""


class OwnEntry(View[Game]):
    topics = (SUSPENSE, publicity.TOPIC, referrals.REFERRALS, *debts.TOPICS)

    def __init__(self, console: PostConsole) -> None:
        super().__init__(console)
        self._entry: Entry | None = None
        self._unsettled: Entry | None = None
        """The strike whose coins the notice asks for. It goes once they are ticked, or they might be paid twice."""
        self.take_back = self.ui.button("post-take-back", self._ask, "undo")
        self.number, self.coins, self.story = plain_label(role="muted"), plain_label(role="heading"), ElidedLabel()
        self.waiting = plain_label(role="warn")
        line = row(self.take_back, self.number, self.coins, (self.story, 1), self.waiting, margins=(12, 6, 12, 6))
        self.setLayout(column(framed(line, "footer")))

    def refresh(self) -> None:
        if self.console.in_suspense:
            return
        session, words, before = self.console.session, self.ui.words, self._entry
        entry = self._entry = session.own_latest(self.console.post, self.ui.operator)
        if entry is not before:
            self.ui.withdrawn.emit(NOTICE)
            self.ui.withdrawn.emit(PASSED)
        if self._unsettled and not debts.left_by(session, self._unsettled):
            self._unsettled = None
            self.ui.withdrawn.emit(NOTICE)
        account = self._account(entry) if entry else Account((phrase("post-no-entry"),))
        self.ui.enable(self.take_back, entry is not None, "post-no-entry")
        show_text(self.number, words("post-your-entry", entry=str(entry.number)) if entry else "")
        show_text(self.coins, self._coins(entry) if entry else "")
        self.story.setText(account.headline(words))
        describe(self.story, self.ui.lines(account.in_full(words), 14))
        count = sum(referral.post == self.console.post for referral in referrals.waiting(session).values())
        show_text(self.waiting, words("post-waiting", count=count) if count else "")

    def _discretion(self, entry: Entry) -> Discretion:
        """A transfer that he entered himself is no secret from him."""
        order, loyalty = entry.acts[0].order, publicity.publishes_loyalty(self.console.session)
        return Discretion(loyalty, frozenset([order.source] if isinstance(order, Transfer) else []))

    def _account(self, entry: Entry) -> Account:
        return self._discretion(entry).account_of_entry(self.console.session.history, entry)

    def _coins(self, entry: Entry) -> str:
        """Only those that change hands on the spot. The rest are on the pay-out list, and must not be paid twice."""
        taken = taken_on_the_spot(self._discretion(entry).as_seen(entry.acts[0])).total()
        if taken > 0 and self.console.post == Post.TILL and not isinstance(entry.acts[0].order, Transfer):
            # "Take" would stand under the next player's total, and be read as his.
            return self.ui.words("post-taken", amount=taken)
        return coins(self.console, max(taken, 0), max(-taken, 0))

    def _ask(self) -> None:
        if entry := self._entry:
            account, question = self._account(entry), phrase("post-take-back-ask", entry=str(entry.number))
            actions = [("post-take-back-yes", partial(self._strike, entry.number))]
            self.ui.notify(question, *(account.story or account.receipt), tone="warn", actions=actions, key=NOTICE)

    def _strike(self, number: int) -> None:
        post, operator = self.console.post, self.ui.operator
        self.console.change(lambda session: session.take_back(post, operator, target=number), self._tell)

    def _tell(self, strike: Entry) -> None:
        """In two lines, since a third would lie over the job's buttons."""
        told = phrase("post-taken-back", entry=str(strike.target))
        if owed := tuple(debts.demand(self.state, debt) for debt in debts.left_by(self.console.session, strike)):
            self._unsettled = strike
            self.ui.notify(phrase("post-and-owed", told=told, owed=owed), "post-coins-listed", tone="warn", key=NOTICE)
        else:
            self.ui.notify(told, tone="good", key=NOTICE)
