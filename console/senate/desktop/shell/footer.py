"""The last entry, with the coins to take or hand out, and undo and redo."""

from typing import Any

from senate.desktop.coins import coins
from senate.desktop.console import SUSPENSE, Console, View
from senate.desktop.kit.layouts import ElidedLabel, column, framed, row
from senate.desktop.kit.ui import describe, plain_label, tooltip
from senate.kernel.log import Entry, EntryKind
from senate.outside_undo import publicity
from senate.reports.narration import Account
from senate.reports.rome import debts
from senate.rome.state import Game
from senate.views.discretion import discretion_of

ROOM_FOR_COINS = 270


class Footer(View[Any]):
    topics = (SUSPENSE, publicity.TOPIC, *debts.TOPICS)

    def __init__(self, console: Console[Any]) -> None:
        super().__init__(console)
        self.undo = self.ui.button("footer-undo", console.undo, "undo", "flat")
        self.redo = self.ui.button("footer-redo", console.redo, "redo", "flat")
        self.number, self.coins, self.story = plain_label(role="muted"), plain_label(role="heading"), ElidedLabel()
        line = row(self.undo, self.redo, 4, self.number, self.coins, (self.story, 1), margins=(6, 2, 12, 2))
        self.setLayout(column(framed(line, "footer")))

    def width_to_keep_clear(self) -> int:
        """Undo, redo and the coins are never to lie under a notice."""
        return self.redo.geometry().right() + ROOM_FOR_COINS

    def refresh(self) -> None:
        if self.console.in_suspense:
            return
        history, words = self.console.session.history, self.ui.words
        for button, entry, keys in ((self.undo, history.to_undo, "Ctrl+Z"), (self.redo, history.to_redo, "Ctrl+Y")):
            self.ui.enable(
                button, entry is not None, f"declined-nothing_to_{'undo' if button is self.undo else 'redo'}"
            )
            describe(button, f"{keys} · {self._headline(entry)}" if entry else keys)
        if not history.entries:
            self.story.setText(words("footer-empty"))
            return
        last = history.entries[-1]
        account = self._account(last)
        self.number.setText(words("footer-entry", entry=str(last.number)))
        self.coins.setText(coins(self.console, account.cost, account.payout) or self._correction(last))
        self.story.setText(account.headline(words))
        self.story.setToolTip(tooltip("\n".join(map(words.say, (*account.story, *account.receipt)[:14]))))

    def _correction(self, entry: Entry) -> str:
        """What an undo, a redo or an amendment leaves to settle at the cash box."""
        if entry.kind is EntryKind.ORDER or not isinstance(self.state, Game):
            return ""
        return " · ".join(map(self.ui.say, debts.by_way(debts.left_by(self.console.session, entry))))

    def _account(self, entry: Entry) -> Account:
        return discretion_of(self.console.session).account_of_entry(self.console.session.history, entry)

    def _headline(self, entry: Entry) -> str:
        return self._account(entry).headline(self.ui.words)
