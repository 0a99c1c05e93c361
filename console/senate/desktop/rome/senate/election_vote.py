"""The vote in an election: each candidate's count, or just who won, and the ways out of a tie."""

from functools import partial
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QPushButton

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.ui import Handler, plain_label, set_role, show_text
from senate.desktop.rome.senate.counting import Count, CountBox, Counting, once
from senate.kernel.rulebook import Decision
from senate.reports.rome.questions import names_of
from senate.rome import voting
from senate.rome.references import name_of
from senate.rome.sitting import Close
from senate.rome.sitting_state import Tally
from senate.rome.state import Game


class ElectionVote(Counting):
    def __init__(self, console: Console[Game], key: str, closed: Handler) -> None:
        super().__init__(console, key, closed)
        ui, candidates = self.ui, self.question.candidates
        self.boxes = {senator: CountBox() for senator in candidates}
        self.elect: dict[str, QPushButton] = {}
        self._names = {senator: plain_label(wrap=True) for senator in candidates}
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        grid.setVerticalSpacing(4)
        for place, (senator, box) in enumerate(self.boxes.items()):
            box.setText(self.kept.typed.get(senator, ""))
            box.textChanged.connect(self._counted)
            box.entered.connect(partial(self._go_on, place))
            self.elect[senator] = once(ui, "vote-elect", partial(self._elect, senator))
            self.elect[senator].setCheckable(True)
            self.elect[senator].setChecked(senator in self.kept.ticked)
            for position, widget in enumerate((self.elect[senator], box, self._names[senator])):
                grid.addWidget(widget, place, position)
        self._list = scrolling(column(grid, None), sideways=False)
        for box, following in pairwise(self.boxes.values()):
            self.setTabOrder(box, following)
        self.record = ui.button("vote-record", self._record, "gavel", "primary")
        self.run_off = once(ui, "choice-run_off", partial(self._settle, "run_off"))
        self.lot = once(ui, "choice-lot", partial(self._settle, "lot"))
        self._tie = framed(row(self.run_off, self.lot))
        self.setLayout(column((self._list, 1), self.verdict, row(self.record, self._tie, None)))
        self.setFocusProxy(self.boxes[candidates[0]])

    def refresh(self) -> None:
        for senator, label in self._names.items():
            label.setText(self.ui.say(name_of(self.state, "senator", senator)))
        self._show_count()

    def order(self) -> Close | None:
        """`None` until somebody is counted or ticked."""
        votes = tuple(f"{senator}:{number}" for senator, number in self._votes().items())
        winners = tuple(senator for senator, button in self.elect.items() if button.isChecked())
        return Close(self.key, votes=votes, winners=winners) if votes or winners else None

    def _votes(self) -> dict[str, int]:
        return {senator: number for senator, box in self.boxes.items() if (number := box.number()) is not None}

    def _counted(self) -> None:
        order = self.order()
        self.keep(
            Count({senator: box.text() for senator, box in self.boxes.items()}, {}, order.winners if order else ())
        )
        self._show_count()

    def _show_count(self) -> None:
        """Candidates who are not counted yet don't make a tie."""
        order = self.order()
        quote = self.console.quote(order) if order else None
        is_tied = isinstance(quote, Decision) and "tie" in quote.codes
        offers = is_tied and len(self._votes()) == len(self.boxes)
        if isinstance(quote, Decision) and is_tied:
            others = tuple(objection for objection in quote.objections if objection.code not in ("tie", "lot_seen"))
            quote = replace(quote, objections=others) if others else None
        self.show_verdict(quote)
        if offers and quote is None:
            _, tied = voting.leaders(self.question, Tally(votes=self._votes()))
            show_text(self.verdict, self.ui.words("vote-tied", senators=names_of(self.state, tied)))
            set_role(self.verdict, "warn")
        self._tie.setVisible(offers)
        self.ui.enable(self.record, order is not None and not offers, "why-tied" if offers else "why-no-count")

    def _go_on(self, place: int) -> None:
        if following := list(self.boxes.values())[place + 1 :]:
            following[0].setFocus()
            following[0].selectAll()
            self._list.ensureWidgetVisible(following[0])
        else:
            self._record()

    def _elect(self, senator: str) -> None:
        """A show of hands for a single seat needs no more than this."""
        by_hands = Close(self.key, winners=(senator,))
        if self.question.seats == 1 and self.order() == by_hands:
            self.elect[senator].setChecked(False)
            self.close_with(by_hands)
        else:
            self._counted()

    def _record(self) -> None:
        """Once anyone is counted, an empty box is no votes."""
        for box in self.boxes.values() if self._votes() else ():
            box.setText(box.text() or "0")
        if self.record.isEnabled() and (order := self.order()):
            self.close_with(order)

    def _settle(self, tie: Literal["run_off", "lot"]) -> None:
        if order := self.order():
            self.close_with(replace(order, tie=tie))
