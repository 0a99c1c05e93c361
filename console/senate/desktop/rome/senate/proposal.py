"""The form in which a motion or an election is written."""

from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal

from senate.desktop.console import Console, View
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.editors import FieldEditor
from senate.desktop.kit.layouts import Flow, column, row, scrolling
from senate.desktop.order_fields import NestedOrders, OrderFields
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput
from senate.kernel.records import tag_of
from senate.outside_undo.agenda import Proposal
from senate.rome.grants import Grant
from senate.rome.nesting import Motion
from senate.rome.offices import in_office, office_id, office_name
from senate.rome.prices import SetPrice
from senate.rome.senators import Approve, Assign
from senate.rome.sitting import Election
from senate.rome.state import AEDILE, CONSUL, Game

FORM = "proposal"
USUAL_EFFECTS = (Approve, Assign, SetPrice, Grant)


class Draft(Struct, frozen=True):
    is_election: bool
    id: str | None
    fields: dict[str, Any]


class ProposalForm(View[Game]):
    finished = Signal(object, bool)
    """With what was written, or `None`, and whether to put it at once."""

    def __init__(self, console: Console[Game], proposal: Proposal) -> None:
        super().__init__(console)
        ui, self._id = self.ui, proposal.id
        self.fields, self.quote = OrderFields(console, type(proposal), hidden=("id",)), QuoteBox(console)
        self.fields.load(proposal)
        self._offices = Flow()
        if isinstance(effects := self.fields.editors.get("items"), NestedOrders):
            effects.offer("agenda-effects", {f"agenda-effect-{tag_of(kind)}": kind for kind in USUAL_EFFECTS})
        else:
            self._offer_offices()
        # A text brought from the agenda's line is kept nowhere else.
        is_unsaved = isinstance(proposal, Motion) and proposal.text and proposal.id is None
        self._untouched = None if is_unsaved else self.fields.draft()
        self.fields.changed.connect(self.refresh)
        self.put = ui.button("agenda-put-now", partial(self._finish, put=True), "gavel", "primary")
        self.keep = ui.button("agenda-keep", partial(self._finish, put=False), "playlist-plus")
        cancel = ui.button("agenda-cancel", lambda: self.finished.emit(None, False), role="flat")
        body = scrolling(column(self._offices, self.fields, self.quote, None, margins=(0, 0, 6, 0)), sideways=False)
        title = ui.label(f"order-{tag_of(proposal)}", "heading")
        self.setLayout(column(title, (body, 1), row(self.put, self.keep, cancel, None)))
        self.setFocusProxy(next(iter(self.fields.editors.values())))

    @classmethod
    def left_unfinished(cls, console: Console[Game]) -> "ProposalForm | None":
        if (draft := console.notepad.recall(FORM, Draft)) is None:
            return None
        blank = Election(id=draft.id, office="", candidates=()) if draft.is_election else Motion(id=draft.id, text="")
        form = cls(console, blank)
        form.fields.restore(draft.fields)
        return form

    @property
    def is_begun(self) -> bool:
        return self.fields.draft() != self._untouched

    def refresh(self) -> None:
        self.quote.show_quote(self.fields.quote())
        draft = Draft(self.fields.kind is Election, self._id, self.fields.draft())
        self.console.notepad.keep(FORM, draft if self.is_begun else None)

    def _offer_offices(self) -> None:
        held = (office_id(office) for senator in self.state.senators.values() for office in senator.offices)
        for office in dict.fromkeys((CONSUL, AEDILE, *held)):
            chip = self.ui.button(office_name(office), partial(self._choose_office, office_name(office)), role="chip")
            chip.setObjectName(office)
            self._offices.addWidget(chip)

    def _choose_office(self, office: Name) -> None:
        """With as many seats as it has holders, since the winners replace them all."""
        game, editors = self.state, self.fields.editors
        holders = sum(in_office(game, senator, office.text) for senator in game.senators)
        for name, value in (("office", self.ui.say(office)), ("seats", holders or 1)):
            if isinstance(editor := editors[name], FieldEditor):
                editor.set_value(value)
        editors["candidates"].setFocus()

    def _finish(self, *, put: bool) -> None:
        """The agenda takes what the rules can't yet, since the questions before it may change that."""
        proposal = self.console.attempt(self.fields.order)
        if proposal and put and isinstance(quote := self.console.quote(proposal), BadInput):
            self.ui.complain(quote)
        elif proposal:
            self.finished.emit(replace(proposal, id=self._id), put)
