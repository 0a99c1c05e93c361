"""Who would follow a rebel, the rebellion itself, and its end."""

from functools import partial
from typing import Literal

from senate.desktop.console import Console, View
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import Picker
from senate.desktop.kit.table import Cell, RowTable
from senate.reports.rome.telling import signed
from senate.rome.factions import Rebel, Reunite, followers
from senate.rome.senators import legions_of
from senate.rome.state import Game


class CivilWar(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        self.commander, self.rebels = Picker(), Picker()
        self.commander.changed.connect(self._preview)
        self.name = ui.line_edit("civil-war-name")
        self.table = RowTable(ui, ("legions-legion", "field-loyalty", "civil-war-would"))
        self.quote = QuoteBox(console, private=True)
        self.rebel = ui.button("order-rebel", self._rebel, "flag-variant", "primary")
        self.amnesty = ui.button("choice-amnesty", partial(self._end, "amnesty"), "handshake-outline")
        self.victory = ui.button("choice-victory", partial(self._end, "victory"), "crown-outline")
        self._ending = framed(column(ui.label("order-reunite", "strong"), self.rebels, row(self.amnesty, self.victory)))
        preview = self.commander, (self.table, 3), (scrolling(column(self.quote, None)), 2)
        private, rising = ui.label("civil-war-private", "muted", wrap=True), row((self.name, 1), self.rebel)
        self.setLayout(column(private, *preview, rising, self._ending, margins=(0, 8, 0, 0)))

    def refresh(self) -> None:
        game, name = self.state, self.console.name
        commanders = dict.fromkeys(unit.commander for unit in game.units.values() if unit.commander)
        self.commander.setPlaceholderText(self.ui.words("field-commander"))
        self.commander.set_options(in_alphabetical_order({key: name("senator", key) for key in commanders}))
        factions = self.console.options("faction")
        rebels = {key: text for key, text in factions.items() if game.is_roman(key) and key != game.rome}
        self.rebels.set_options(rebels)
        if rebels and self.rebels.value() is None:
            self.rebels.set_value(next(iter(rebels)))
        self._ending.setVisible(bool(rebels))
        self._preview()

    def _order(self) -> Rebel:
        return Rebel(self.commander.value(), name=self.name.text().strip() or None)

    def _preview(self) -> None:
        game, words, commander = self.state, self.ui.words, self.commander.value()
        loyal = followers(game, commander) if commander else ()
        follows, stays = Cell(words("civil-war-follows"), 1, "flag-variant", "bad"), Cell(words("civil-war-stays"))
        rows = {}
        for key in legions_of(game, commander) if commander else ():
            loyalty = game.units[key].loyalty
            rows[key] = key, Cell(signed(loyalty), loyalty), follows if key in loyal else stays
        self.table.set_rows(rows)
        self.quote.show_quote(self.console.quote(self._order()) if commander else None)
        self.ui.enable(self.rebel, commander is not None, "why-no-commander")

    def _rebel(self) -> None:
        self.console.run(self._order(), self._reset)

    def _reset(self, _entry: object) -> None:
        self.name.clear()
        self.commander.set_value(None)

    def _end(self, outcome: Literal["amnesty", "victory"]) -> None:
        self.console.run(Reunite(self.rebels.value(), outcome))
