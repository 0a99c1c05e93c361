"""The last entry, with the coins to take or hand out, and undo and redo."""

from typing import Any

from senate.desktop.console import SUSPENSE, Console, View
from senate.desktop.forms import coins
from senate.desktop.kit.layouts import ElidedLabel, column, framed, row
from senate.desktop.kit.ui import describe, plain_label, tooltip
from senate.kernel.ledger import BANK
from senate.kernel.log import Entry, EntryKind
from senate.reports import narration
from senate.reports.rome.telling import cash_correction
from senate.rome.state import Game


class Footer(View[Any]):
    topics = (SUSPENSE,)

    def __init__(self, console: Console[Any]) -> None:
        super().__init__(console)
        self.undo = self.ui.button("footer-undo", console.undo, "undo", "flat")
        self.redo = self.ui.button("footer-redo", console.redo, "redo", "flat")
        self.number, self.coins, self.story = plain_label(role="muted"), plain_label(role="heading"), ElidedLabel()
        line = row(self.undo, self.redo, 4, self.number, self.coins, (self.story, 1), margins=(6, 2, 12, 2))
        self.setLayout(column(framed(line, "footer")))

    def refresh(self) -> None:
        if self.console.in_suspense:
            return
        history, words = self.console.session.history, self.ui.words
        for button, entry, keys in ((self.undo, history.to_undo, "Ctrl+Z"), (self.redo, history.to_redo, "Ctrl+Y")):
            button.setEnabled(entry is not None)
            describe(button, f"{keys} · {self._headline(entry)}" if entry else keys)
        if not history.entries:
            self.story.setText(words("footer-empty"))
            return
        last = history.entries[-1]
        account = narration.account_of_entry(history, last)
        self.number.setText(words("footer-entry", entry=str(last.number)))
        self.coins.setText(coins(self.console, account.cost, account.payout) or self._correction(last))
        self.story.setText(account.headline(words))
        self.story.setToolTip(tooltip("\n".join(map(words.say, (*account.story, *account.receipt)[:14]))))

    def _correction(self, entry: Entry) -> str:
        """What an undo, a redo or an amendment means for the cash box."""
        if entry.kind is EntryKind.ORDER or not isinstance(self.state, Game):
            return ""
        before = self.console.session.history.state_at(entry.number - 1)
        change = cash_correction(self.state.balances.get(BANK, 0) - before.balances.get(BANK, 0))
        return self.ui.say(change) if change else ""

    def _headline(self, entry: Entry) -> str:
        return narration.account_of_entry(self.console.session.history, entry).headline(self.ui.words)
