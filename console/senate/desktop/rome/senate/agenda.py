"""The list of questions not yet put."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from senate.desktop.console import Console, View
from senate.desktop.kit.keys import shortcut
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import tooltip
from senate.kernel.phrases import phrase
from senate.outside_undo import agenda
from senate.outside_undo.agenda import Proposal
from senate.reports.rome.questions import election_title
from senate.rome.nesting import Motion
from senate.rome.sitting import Election
from senate.rome.state import Game

LONGEST_TITLE = 140


class Agenda(View[Game]):
    topics = (agenda.TOPIC,)
    wanted = Signal(object)
    """With a motion or an election to write: an item, or a blank one."""
    was_put = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.items: dict[str, Proposal] = {}
        self.quick = ui.line_edit("agenda-quick")
        self.quick.setText(console.notepad.recall("agenda", str) or "")
        self.quick.textChanged.connect(partial(console.notepad.keep, "agenda"))
        self.quick.returnPressed.connect(self._add_typed)
        self.motion = ui.button("agenda-motion", lambda: self.wanted.emit(Motion(text=self.quick.text())), "plus")
        self.election = ui.button(
            "agenda-election", lambda: self.wanted.emit(Election(office="", candidates=())), "plus"
        )
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemDoubleClicked.connect(self._edit)
        self.put_button = ui.button("agenda-put", self._put_chosen, "gavel", "primary")
        self._tools = (
            ui.tool("pencil-outline", "agenda-edit", self._edit),
            ui.tool("arrow-up", "agenda-up", partial(self._move, -1)),
            ui.tool("arrow-down", "agenda-down", partial(self._move, 1)),
            ui.tool("delete-outline", "agenda-remove", self._remove),
        )
        for keys, action in (("Return", self._put_chosen), ("Enter", self._put_chosen), ("Delete", self._remove)):
            shortcut(self.list, keys, action, local=True)
        heading = row(ui.label("agenda-title", "heading"), None, *self._tools, spacing=0)
        adding = row(self.motion, self.election)
        self.setLayout(column(heading, self.quick, adding, (self.list, 1), self.put_button))

    @property
    def chosen(self) -> str | None:
        place = self.list.currentRow()
        return list(self.items)[place] if 0 <= place < len(self.items) else None

    def refresh(self) -> None:
        """The choice stays with its item, or passes to the one that takes its place."""
        chosen, place, scrolled = self.chosen, self.list.currentRow(), self.list.verticalScrollBar().value()
        self.items = agenda.waiting(self.console.session)
        self.list.clear()
        for proposal in self.items.values():
            title = self._title(proposal)
            icon = self.ui.icon("script-text-outline" if isinstance(proposal, Motion) else "vote-outline", "muted")
            item = QListWidgetItem(icon, title if len(title) <= LONGEST_TITLE else f"{title[:LONGEST_TITLE]}…")
            item.setToolTip(tooltip(title))
            self.list.addItem(item)
        self.list.verticalScrollBar().setValue(scrolled)
        keys = list(self.items)
        self.list.setCurrentRow(keys.index(chosen) if chosen in keys else place if 0 <= place < len(keys) else 0)
        for button in (*self._tools, self.put_button):
            self.ui.enable(button, bool(keys), "why-agenda-empty")

    def keep(self, proposal: Proposal) -> str | None:
        """Saves an item and chooses it. `None` if it could not be saved."""
        key = self.console.change(lambda session: agenda.keep(session, proposal))
        if key in self.items:
            self.list.setCurrentRow(list(self.items).index(key))
        return key

    def put(self, key: str) -> None:
        if proposal := self.items.get(key):
            self.console.run(proposal, lambda _: self.was_put.emit())

    def _title(self, proposal: Proposal) -> str:
        if isinstance(proposal, Motion):
            return proposal.text
        return self.ui.say(election_title(proposal.office, proposal.seats))

    def _add_typed(self) -> None:
        """The choice stays where it was, so that a list typed in one go is put from its top."""
        text = self.quick.text().strip()
        if text and self.console.change(lambda session: agenda.keep(session, Motion(text=text))):
            self.quick.clear()

    def _put_chosen(self) -> None:
        if key := self.chosen:
            self.put(key)

    def _edit(self) -> None:
        if (key := self.chosen) and self.console.may_read(self.items[key]):
            self.wanted.emit(self.items[key])
        elif key:
            self.ui.notify("post-motion-sealed", key="problem")

    def _move(self, step: int) -> None:
        if key := self.chosen:
            self.console.change(lambda session: agenda.move(session, key, step))

    def _remove(self) -> None:
        """It is no entry, so Undo won't bring it back. The notice does."""
        if (key := self.chosen) is None:
            return
        proposal = self.items[key]
        self.console.change(lambda session: agenda.remove(session, key))
        if key not in self.items:
            told = phrase("agenda-removed", question=self._title(proposal)[:LONGEST_TITLE])
            self.ui.notify(told, actions=[("agenda-restore", partial(self.keep, proposal))])
