"""Marking who is in the hall. It shows no secret and changes nothing else, so anybody may be handed it."""

from PySide6.QtCore import Signal

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import plain_label
from senate.desktop.rome.roster.columns import Column, is_used
from senate.desktop.rome.roster.ticking import TickingGrid
from senate.desktop.rome.senate.finder import SenatorFinder
from senate.kernel.phrases import Phrase, phrase
from senate.rome.state import Game


def count_present(game: Game) -> Phrase:
    return phrase("vote-present", present=len(game.present), all=sum(not one.retired for one in game.senators.values()))


class Attendance(View[Game]):
    finished = Signal()

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.table, self.count = TickingGrid(console), plain_label(role="strong")
        self.table.setSelectionBehavior(self.table.SelectionBehavior.SelectRows)
        self.table.setTabKeyNavigation(False)
        self.finder = SenatorFinder(ui, self.table)
        self.table.typed.connect(self._seek)
        buttons = row(
            ui.button("roster-all-here", lambda: self.table.mark(list(self.state.senators), True)),
            ui.button("roster-all-absent", lambda: self.table.mark(list(self.state.senators), False)),
            (ui.label("roster-attendance-keys", "muted", wrap=True), 1),
            ui.button("roster-done", self.finished.emit, "check", "primary"),
        )
        self.setLayout(column(row((self.finder, 1), self.count), (self.table, 1), buttons))
        self.setFocusProxy(self.finder)

    def refresh(self) -> None:
        game = self.state
        self.table.columns = [one for one in (Column.NAME, Column.PRESENT, Column.PARTY) if is_used(game, one)]
        self.finder.set_rows({key: self.table.row_of(key) for key, one in game.senators.items() if not one.retired})
        self.count.setText(self.ui.say(count_present(game)))

    def _seek(self, letters: str) -> None:
        """The next man at the door is found by just typing his name."""
        self.finder.setFocus()
        self.finder.setText(letters)
