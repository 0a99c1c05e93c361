"""What the counting of a motion and of an election share: the boxes, the draft, and closing the question."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field
from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPushButton

from senate.desktop.console import REFUSAL, Console, View
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Handler, Ui, Wording, plain_label, set_role, show_text
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.kernel.rulebook import Decision
from senate.reports.rome.hall_telling import count_of
from senate.reports.rome.questions import result_of
from senate.rome.facts.sitting import ElectionDecided, MotionDecided
from senate.rome.sitting import Close
from senate.rome.sitting_state import Question
from senate.rome.state import Game
from senate.views.discretion import discretion_of

FORM = "counts"
CLOSED_KEPT = 10
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

Vote = Literal["for", "against", "abstain", "none"]


class Count(Struct, frozen=True):
    typed: dict[str, str] = field(default_factory=dict)
    """By box."""
    calls: dict[str, Vote] = field(default_factory=dict)
    """By senator, in the order in which they answered."""
    ticked: tuple[str, ...] = ()


class CountBox(QLineEdit):
    """A number of votes, or nothing, which is not the same as none."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), self))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFont(font(18, bold=True))
        self.setFixedWidth(72)

    def number(self) -> int | None:
        return int(self.text()) if self.text() else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                self.entered.emit()
        elif event.text() in (" ", ":", "/", ",", "-"):
            # Dropped in silence, it would make "34 12" one number.
            if self.text():
                self.focusNextChild()
        else:
            super().keyPressEvent(event)


class Counting(View[Game]):
    """The vote on one open question. Its count outlasts a refusal, a restart, and the undoing of its result."""

    def __init__(self, console: Console[Game], key: str, closed: Handler) -> None:
        """`closed` is no signal of its own, since an override may come after the widget has gone."""
        super().__init__(console)
        self.key, self._closed = key, closed
        self.question: Question = self.state.questions[key]
        # An id comes free again when its question is undone.
        self._name = "\n".join((key, self.question.text, self.question.office or "", *self.question.candidates))
        self.kept = self._all_kept().get(self._name, Count())
        self.verdict = plain_label(wrap=True)

    def keep(self, count: Count) -> None:
        """An offer to override would be for the count as it was."""
        self.ui.withdrawn.emit(REFUSAL)
        counts = {name: kept for name, kept in self._all_kept().items() if name != self._name}
        still_open = {key for key, question in self.state.questions.items() if question.outcome == "open"}
        for name in [name for name in counts if name.partition("\n")[0] not in still_open][:-CLOSED_KEPT]:
            del counts[name]
        self.console.notepad.keep(FORM, counts | {self._name: count})

    def close_with(self, order: Close) -> None:
        self.console.run(order, lambda _: self._closed())

    def show_verdict(self, quote: Decision | BadInput | None) -> None:
        """How the count stands, or why it would be refused."""
        lines: Sequence[Phrase] = ()
        role = "bad"
        if isinstance(quote, BadInput):
            lines = quote.phrases
        elif quote and not quote.ok:
            told = discretion_of(self.console.session).refusals(quote.refusals)
            lines = [refusal.why for refusal in told] or [phrase("secret-refusal")]
        elif quote:
            decided = [fact for fact in quote.facts if isinstance(fact, MotionDecided | ElectionDecided)]
            game = self.console.session.rulebook.fold(self.state, decided)
            ended, role = game.questions[self.key], "strong"
            result = result_of(game, ended)
            if not ended.office:
                result = phrase("vote-result", result=result, count=count_of(game, ended.tally))
            lines = [phrase("vote-verdict", result=result)]
            if (doubt := phrase("rome-remark-against-the-count")) in quote.remarks:
                lines, role = [*lines, doubt], "warn"
        show_text(self.verdict, self.ui.lines([self.ui.say(line) for line in lines], 3))
        set_role(self.verdict, role)

    def _all_kept(self) -> dict[str, Count]:
        return self.console.notepad.recall(FORM, dict[str, Count]) or {}


def once(ui: Ui, wording: Wording, action: Handler) -> QPushButton:
    """A plain button that ignores a double click, whose second half would fall on the next question."""
    button = ui.button(wording, action, role="primary")
    set_role(button, "")
    return button
