"""What the inspector shows when nothing is selected: how to use the map, and the latest entries."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import plain_label
from senate.outside_undo import publicity
from senate.rome.state import Game
from senate.views.discretion import discretion_of

ENTRIES_SHOWN = 5
LONGEST_LINE = 120


class RecentEntries(View[Game]):
    topics = (publicity.TOPIC,)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.lines = plain_label(wrap=True)
        everything = ui.button("inspector-whole-log", lambda: console.jump("page", "history"), role="flat")
        heading = row(ui.label("table-log", "heading"), None, everything)
        self.setLayout(column(ui.label("inspector-hint", "muted", wrap=True), 6, heading, self.lines, None))

    def refresh(self) -> None:
        history, discretion = self.console.session.history, discretion_of(self.console.session)
        latest = history.entries[: -ENTRIES_SHOWN - 1 : -1]
        told = (f"{one.number}. {discretion.account_of_entry(history, one).headline(self.ui.words)}" for one in latest)
        short = (line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…" for line in told)
        self.lines.setText("\n\n".join(short))
