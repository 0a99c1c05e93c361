"""The senators: adding, renaming and retiring them."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.table import Cell, RowTable, by_name
from senate.desktop.kit.ui import describe
from senate.desktop.rome.senate.finder import SenatorFinder
from senate.rome.senators import Enrol, Reinstate, Rename, Retire, office_name
from senate.rome.state import Game


class Members(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.table = RowTable(ui, ("field-name", "field-office", "field-balance"), stretch=0)
        self.table.picked.connect(self._enable)
        self.finder = SenatorFinder(ui, self.table)
        self.name = ui.line_edit("members-new")
        self.name.returnPressed.connect(self._enrol)
        self.add = ui.tool("account-plus-outline", "order-enrol", self._enrol, "")
        self.rename = ui.tool("pencil-outline", "order-rename", self._rename, "")
        self.retire = ui.tool("account-off-outline", "order-retire", self._retire, "")
        self.statement = ui.tool("book-open-outline", "members-statement", self._show_statement, "")
        line = row((self.name, 1), self.add, 6, self.rename, self.retire, self.statement, spacing=4)
        self.setLayout(column(self.finder, (self.table, 1), line, margins=(0, 8, 0, 0)))

    def refresh(self) -> None:
        game, words = self.state, self.ui.words
        self.finder.set_rows(
            by_name(
                {
                    key: (
                        Cell(self.console.name("senator", key), tone="muted" if senator.retired else ""),
                        words("members-retired")
                        if senator.retired
                        else words.say(tuple(map(office_name, senator.offices))),
                        game.balances.get(key, 0),
                    )
                    for key, senator in game.senators.items()
                }
            )
        )
        self._enable()

    def _enable(self) -> None:
        selected = self.table.selected()
        for button in (self.rename, self.retire, self.statement):
            button.setEnabled(bool(selected))
        retired = bool(selected) and self.state.senators[selected[0]].retired
        self.retire.setIcon(self.ui.icon("account-reactivate-outline" if retired else "account-off-outline"))
        describe(self.retire, self.ui.words("order-reinstate" if retired else "order-retire"))

    def _enrol(self) -> None:
        if self.name.text().strip():
            self.console.run(Enrol(self.name.text()), lambda _: self._enrolled())
        self.name.setFocus()

    def _enrolled(self) -> None:
        """He joins a list that may be long, or narrowed."""
        self.name.clear()
        self.refresh()
        self.finder.select(next(reversed(self.state.senators)))

    def _rename(self) -> None:
        (senator,) = self.table.selected()
        self.console.open_form(Rename, senator=senator, name=self.ui.say(self.state.senators[senator].name))

    def _retire(self) -> None:
        (senator,) = self.table.selected()
        self.console.run(Reinstate(senator) if self.state.senators[senator].retired else Retire(senator))

    def _show_statement(self) -> None:
        self.console.jump("account", self.table.selected()[0])
