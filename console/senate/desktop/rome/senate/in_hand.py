"""The question in hand: what it needs, its vote, and the other ways in which it may end."""

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QPushButton

from senate.desktop.console import REFUSAL, Console, View
from senate.desktop.kit.layouts import clear, column, framed, row
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.ui import caption, plain_label, set_role, show_text, tooltip
from senate.desktop.rome.senate.attendance import count_present
from senate.desktop.rome.senate.counting import Counting, once
from senate.desktop.rome.senate.election_vote import ElectionVote
from senate.desktop.rome.senate.laws import result_in_full
from senate.desktop.rome.senate.motion_vote import MotionVote
from senate.desktop.rome.senate.roll_call import CLEARED
from senate.outside_undo import floor
from senate.outside_undo.print_settings import Kind
from senate.reports.rome.questions import last_ended, title_of, what_it_needs
from senate.rome.offices import in_office
from senate.rome.sitting import Veto, Withdraw
from senate.rome.sitting_state import Question
from senate.rome.state import Game

LONGEST_TITLE = 240


class InHand(View[Game]):
    topics = (floor.TOPIC,)
    closed = Signal()
    attendance_wanted = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.vote: Counting | None = None
        self.questions = Picker()
        self.questions.activated.connect(self._pick)
        self._others = framed(row(ui.label("vote-open"), (self.questions, 1)))
        self.above, self.title = plain_label(role="muted"), plain_label(role="heading", wrap=True)
        self.needs, self.present = plain_label(wrap=True), plain_label()
        attendance = ui.button("vote-attendance", self.attendance_wanted.emit, role="flat")
        self.veto = ui.button("vote-veto", self._offer_vetoes, "hand-back-right-outline", "flat")
        self.withdraw = once(ui, "vote-withdraw", self._withdraw)
        set_role(self.withdraw, "flat")
        self.papers = ui.yielding_button("vote-print", self._offer_papers, "printer-outline", "flat")
        self.menu = QMenu(self)
        self._place = column()
        standing = row(self.present, attendance, None, self.veto, self.withdraw, self.papers, spacing=4)
        heading = column(self.above, self.title, self.needs, spacing=3)
        self._layout = column(standing, self._others, heading, (self._place, 1), None, spacing=6)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        game, say, key = self.state, self.ui.say, floor.question_in_hand(self.console.session)
        titles = {key: say(title_of(one)) for key, one in game.questions.items() if one.outcome == "open"}
        self.questions.set_options(titles)
        self.questions.set_value(key)
        self._others.setVisible(len(titles) > 1)
        self._show_attendance()
        self._take_up(key)
        for button in (self.veto, self.withdraw, self.papers):
            button.setVisible(key is not None)
        if key:
            question = game.questions[key]
            mover = question.by and self.ui.words("vote-moved-by", senator=self.console.name("senator", question.by))
            self._head(mover or "", titles[key], say(what_it_needs(game, question)))
        elif last := last_ended(self.console.session.history):
            self._head(say("vote-last"), say(title_of(last)), result_in_full(self.console, last))
        else:
            self._head("", say("vote-none"), say("vote-how"))

    def focus_count(self) -> None:
        if self.vote:
            self.vote.setFocus()

    def _head(self, above: str, title: str, below: str) -> None:
        is_long = len(title) > LONGEST_TITLE
        show_text(self.above, above)
        self.title.setText(" ".join(title[:LONGEST_TITLE].split()) + "…" * is_long)
        self.title.setToolTip(tooltip(title if is_long else ""))
        self.needs.setText(below)

    def _show_attendance(self) -> None:
        game, words = self.state, self.ui.words
        present, quorum = len(game.present), game.rulings.quorum
        parts = [words.say(count_present(game))]
        if quorum:
            parts.append(words("vote-no-quorum" if present < quorum else "vote-quorum", quorum=quorum))
        self.present.setText(" · ".join(parts))
        set_role(self.present, "bad" if present < quorum else "strong")

    def _take_up(self, key: str | None) -> None:
        question: Question | None = self.state.questions[key] if key else None
        if (key, question) == ((self.vote.key, self.vote.question) if self.vote else (None, None)):
            return
        if self.vote:
            # Their buttons would act on the question that has gone.
            self.ui.withdrawn.emit(REFUSAL)
            self.ui.withdrawn.emit(CLEARED)
        clear(self._place)
        self.vote = None
        if key and question:
            self.vote = (ElectionVote if question.office else MotionVote)(self.console, key, self.closed.emit)
            self._place.addWidget(self.vote)
            self.vote.show()
        self._layout.setStretch(self._layout.count() - 1, int(self.vote is None))

    def _pick(self) -> None:
        self.console.change(lambda session: floor.pick_question(session, self.questions.value()))
        self.focus_count()

    def _withdraw(self) -> None:
        if self.vote:
            self.console.run(Withdraw(self.vote.key), lambda _: self.closed.emit())

    def _offer_vetoes(self) -> None:
        if not self.vote:
            return
        game, key = self.state, self.vote.key
        self.menu.clear()
        for senator in game.senators:
            if in_office(game, senator, game.rulings.veto_office):
                veto = partial(self.console.run, Veto(key, senator), lambda _: self.closed.emit())
                self.menu.addAction(caption(self.console.name("senator", senator)), veto)
        other = partial(self.console.open_form, Veto, question=key)
        if self.menu.isEmpty():
            other()
        else:
            self.menu.addAction(self.ui.words("vote-veto-other"), other)
            self._drop_menu(self.veto)

    def _offer_papers(self) -> None:
        self.menu.clear()
        for kind, title in ((Kind.BALLOTS, "handout-ballots"), (Kind.ROLL_CALL, "handout-roll-call")):
            self.menu.addAction(self.ui.words(title), partial(self._print, kind))
        self._drop_menu(self.papers)

    def _drop_menu(self, button: QPushButton) -> None:
        self.menu.popup(button.mapToGlobal(QPoint(0, button.height())))

    def _print(self, kind: Kind) -> None:
        # The handouts are slow to load.
        from senate.desktop.printing.papers import show_paper

        show_paper(self, self.console, kind, question=self.vote.key if self.vote else None)
