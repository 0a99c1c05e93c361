"""The vote on a motion: a show of hands, a count, a roll call, or the last two added together."""

from functools import cached_property, partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from senate.desktop.console import Console
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.layouts import Flow, column, framed, row, scrolling
from senate.desktop.kit.ui import Handler
from senate.desktop.rome.senate.counting import Count, CountBox, Counting, Vote, once
from senate.desktop.rome.senate.roll_call import RollCall
from senate.rome.nesting import Batch
from senate.rome.sitting import Close, items_of
from senate.rome.state import Game

VOTES: tuple[Vote, ...] = ("for", "against", "abstain")


class MotionVote(Counting):
    def __init__(self, console: Console[Game], key: str, closed: Handler) -> None:
        super().__init__(console, key, closed)
        ui = self.ui
        self.passed = once(ui, "choice-passed", partial(self._by_hands, "passed"))
        self.failed = once(ui, "choice-failed", partial(self._by_hands, "failed"))
        self.boxes: dict[str, CountBox] = {vote: CountBox() for vote in VOTES}
        self._calls = self.kept.calls
        self.roll_button = ui.button("roll-call", self._toggle_roll, "format-list-checks")
        self.roll_button.setCheckable(True)
        self.roll_button.setChecked(bool(self.kept.calls))
        self.record = ui.button("vote-record", self._record, "gavel", "primary")
        self.effects, self.forecast = ui.checkbox("vote-effects"), QuoteBox(console)
        self.effects.setChecked(True)
        self.effects.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        counts = row(spacing=6)
        for vote, box in self.boxes.items():
            box.setText(self.kept.typed.get(vote, ""))
            box.textChanged.connect(self._counted)
            box.entered.connect(self._record)
            counts.addWidget(ui.label(f"vote-{vote}"))
            counts.addWidget(box)
            counts.addSpacing(8)
        self.effects.toggled.connect(self._counted)
        effects = scrolling(column(self.effects, self.forecast, None, spacing=2), sideways=False)
        effects.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        effects.setMinimumHeight(64 if self.question.items else 0)
        hands = row(ui.label("vote-hands"), self.passed, self.failed, None)
        counting = Flow(6, framed(counts), framed(row(self.roll_button, self.record)))
        self._layout = column(hands, counting, self.verdict, (effects, 1))
        self.setLayout(self._layout)
        self.effects.setHidden(not self.question.items)
        self.setFocusProxy(self.roll if self._calls else self.boxes["for"])

    @cached_property
    def roll(self) -> RollCall:
        """Built when first wanted: it takes as long as all the rest, and most motions go by a show of hands."""
        roll = RollCall(self.console, self._calls)
        roll.changed.connect(self._called)
        roll.entered.connect(self._record)
        self._layout.insertWidget(self._layout.count() - 1, roll, 5)
        roll.setHidden(not self._calls)
        self.setTabOrder(self.record, roll)
        return roll

    def refresh(self) -> None:
        items = tuple(items_of(self.question))
        self.forecast.show_quote(self.console.foresee(Batch(items)) if items else None)
        # In large type, it would read as coins to hand over now.
        self.forecast.total.hide()
        self._show_count()

    def order(self) -> Close | None:
        """`None` until something is counted."""
        in_favour, against, abstain = (box.number() for box in self.boxes.values())
        ayes, noes, abstaining = (self.roll.who(vote) if self._calls else () for vote in VOTES)
        names = ayes, noes, abstaining
        if (in_favour, against, abstain) == (None, None, None) and not any(names):
            return None
        return Close(self.key, in_favour, against, abstain, *names, effects=self.effects.isChecked())

    def _called(self) -> None:
        self._calls = self.roll.calls
        self._counted()

    def _counted(self) -> None:
        self.keep(Count({vote: box.text() for vote, box in self.boxes.items()}, self._calls))
        self._show_count()

    def _show_count(self) -> None:
        """A count is never dropped or hidden in silence: while there is one, it alone closes the question."""
        order = self.order()
        self.show_verdict(self.console.quote(order) if order else None)
        self.ui.enable(self.record, order is not None, "why-no-count")
        self.ui.enable(self.passed, order is None, "why-counted")
        self.ui.enable(self.failed, order is None, "why-counted")
        self.ui.enable(self.roll_button, not self._calls, "why-roll-begun")
        self.ui.enable(self.forecast, self.effects.isChecked(), "why-no-effects")

    def _toggle_roll(self) -> None:
        self.roll.setVisible(self.roll_button.isChecked())
        (self.roll if self.roll.isVisible() else self.boxes["for"]).setFocus()

    def _by_hands(self, outcome: Literal["passed", "failed"]) -> None:
        self.close_with(Close(self.key, outcome=outcome, effects=self.effects.isChecked()))

    def _record(self) -> None:
        """Enter after the first number goes on to the second."""
        if self.boxes["for"].hasFocus() and not self.boxes["against"].text() and self.boxes["for"].text():
            self.boxes["against"].setFocus()
        elif order := self.order():
            self.close_with(order)
