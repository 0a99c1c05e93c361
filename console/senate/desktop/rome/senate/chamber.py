"""The chair's desk: the agenda, the question in hand, the speaker's timer and proclamations."""

from functools import partial

from PySide6.QtGui import QShowEvent

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import ElidedLabel, card, column, framed, row
from senate.desktop.rome.senate.agenda import Agenda
from senate.desktop.rome.senate.attendance import Attendance
from senate.desktop.rome.senate.in_hand import InHand
from senate.desktop.rome.senate.proposal import FORM, ProposalForm
from senate.desktop.rome.senate.speaker import Speaker
from senate.kernel.phrases import phrase
from senate.outside_undo.agenda import Proposal
from senate.rome.nesting import Motion
from senate.rome.people import Proclaim
from senate.rome.state import Game

AGENDA_WIDTH = 340


class Chamber(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.agenda, self.in_hand, self.speaker = Agenda(console), InHand(console), Speaker(console)
        self.form: ProposalForm | None = None
        self.attendance: Attendance | None = None
        self.in_hand.attendance_wanted.connect(self._take_attendance)
        self.agenda.was_put.connect(self._end_attendance)
        self.agenda.wanted.connect(self._write)
        self.agenda.was_put.connect(self.in_hand.focus_count)
        self.in_hand.closed.connect(self.speaker.end_debate)
        self.in_hand.closed.connect(self._go_on)
        self.decrees, self.proclamation = ElidedLabel("muted"), ui.line_edit("chamber-proclaim")
        self.proclamation.setText(console.notepad.recall("proclamation", str) or "")
        self.proclamation.textChanged.connect(partial(console.notepad.keep, "proclamation"))
        self.proclamation.returnPressed.connect(self._proclaim)
        proclaim = ui.button("chamber-proclaim-button", self._proclaim, "bullhorn-outline")
        self._middle = column(self.in_hand)
        side = framed(column((card((self.agenda, 1)), 1), card(self.speaker)))
        side.setMaximumWidth(AGENDA_WIDTH)
        below = row((self.proclamation, 1), proclaim, 12, self.decrees)
        self.setLayout(row((side, 3), (column((card(self._middle), 1), below), 7), spacing=8, margins=(0, 8, 0, 0)))
        self._show_form(ProposalForm.left_unfinished(console))

    def showEvent(self, event: QShowEvent) -> None:
        """Back from another page or a restart, the next key is a vote and must not fall on the tabs."""
        super().showEvent(event)
        if not event.spontaneous() and (task := self.form or self.attendance or self.in_hand.vote):
            task.setFocus()

    def refresh(self) -> None:
        game = self.state
        first = phrase(f"choice-{game.first_next_cycle or game.first}")
        self.decrees.setText(self.ui.words("chamber-decrees", quota=game.quota, first=first))

    def _write(self, proposal: Proposal) -> None:
        if self.form and self.form.is_begun:
            self.ui.notify("agenda-busy", tone="warn", key="problem")
            return
        self._show_form(ProposalForm(self.console, proposal))
        if isinstance(proposal, Motion) and proposal.id is None:
            self.agenda.quick.clear()

    def _show_form(self, form: ProposalForm | None) -> None:
        """It stands in place of the question in hand, whose count is kept meanwhile."""
        self._end_attendance()
        if self.form:
            self.form.hide()
            self.form.deleteLater()
        self.form = form
        self.in_hand.setHidden(form is not None)
        self.agenda.put_button.setHidden(form is not None)
        if form:
            form.finished.connect(self._written)
            self._middle.addWidget(form)
            form.show()
            form.setFocus()

    def _take_attendance(self) -> None:
        self.attendance = Attendance(self.console)
        self.attendance.finished.connect(self._end_attendance)
        self.in_hand.hide()
        self._middle.addWidget(self.attendance)
        self.attendance.show()
        self.attendance.setFocus()

    def _end_attendance(self) -> None:
        if self.attendance:
            self.attendance.hide()
            self.attendance.deleteLater()
            self.attendance = None
            self.in_hand.show()
            self.in_hand.focus_count()

    def _written(self, proposal: Proposal | None, put: bool) -> None:
        key = proposal and self.agenda.keep(proposal)
        if proposal and not key:
            return
        self._show_form(None)
        self.console.notepad.keep(FORM, None)
        if key and put:
            self.agenda.put(key)

    def _go_on(self) -> None:
        """To the next open question, or else to the agenda, where Enter puts one."""
        (self.in_hand.vote or self.agenda.list).setFocus()

    def _proclaim(self) -> None:
        if text := self.proclamation.text().strip():
            self.console.run(Proclaim(text), lambda _: self.proclamation.clear())
        self.proclamation.setFocus()
