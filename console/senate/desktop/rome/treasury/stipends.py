"""The stipends in force. It takes no room while there are none."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, framed, row
from senate.desktop.kit.table import ROW_HEIGHT, RowTable
from senate.reports.rome.hall_telling import terms_of
from senate.rome.grants import Stipend, recipients
from senate.rome.state import Game

MOST_IN_VIEW = 5


class Stipends(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.table = RowTable(ui, ("treasury-purpose", "stipends-terms", "field-senators", "stipends-total"), stretch=1)
        self.end = ui.button("stipends-end", self._end, "close")
        self.table.picked.connect(self._enable)
        self._frame = framed(column(row(ui.label("stipends-title", "heading"), None, self.end), self.table))
        self.setLayout(column(self._frame))

    def refresh(self) -> None:
        game, rows = self.state, {}
        for key, terms in game.stipends.items():
            drawing = sum(not game.senators[senator].retired for senator in recipients(game, terms))
            rows[key] = (key, self.ui.say(terms_of(game, terms)), drawing, drawing * terms.amount)
        self.table.set_rows(rows)
        self.table.setFixedHeight(ROW_HEIGHT * min(len(rows), MOST_IN_VIEW) + 40)
        self._frame.setVisible(bool(rows))
        self._enable()

    def _enable(self) -> None:
        self.ui.enable(self.end, bool(self.table.selected()), "why-no-row")

    def _end(self) -> None:
        self.console.run(Stipend(self.table.selected()[0], 0))
