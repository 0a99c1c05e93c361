"""Who fights, how many checkers each side sets up and why, and where they stand."""

from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, row
from senate.desktop.kit.ui import describe, plain_label
from senate.desktop.rome.battles.diagram import Diagram
from senate.kernel.phrases import by_ruling, phrase
from senate.rome.battle.checkers import Army, armies
from senate.rome.state import SIDES, Battle, Game, Side


class ArmyLines(QWidget):
    def __init__(self, console: Console[Game], side: Side) -> None:
        super().__init__()
        self._console, self._side = console, side
        self.heading = plain_label(role="strong", wrap=True)
        self.units, self.arithmetic = plain_label(wrap=True), plain_label(role="muted", wrap=True)
        self.setLayout(column(self.heading, self.units, self.arithmetic, spacing=0))

    def show_army(self, battle: Battle, army: Army) -> None:
        console, words = self._console, self._console.ui.words
        by_commander: dict[str | None, list[str]] = {}
        for unit in army.units:
            by_commander.setdefault(console.state.units[unit].commander, []).append(unit)
        groups = "; ".join(
            ", ".join(units) + (f" ({console.name('senator', commander)})" if commander else "")
            for commander, units in by_commander.items()
        )
        factions = tuple(console.name("faction", faction) for faction in battle.factions(self._side))
        self.heading.setText(words("battles-army", side=self._side, pieces=army.pieces))
        self.units.setText(f"{', '.join(factions)}: {groups or '—'}")
        self.arithmetic.setText("; ".join(map(words.say, army.arithmetic)))


class Forces(QWidget):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__()
        self._console = console
        self.diagram, self._setup = Diagram(), plain_label(role="muted", wrap=True)
        self.armies = {side: ArmyLines(console, side) for side in SIDES}
        sides = column(self.armies["defender"], self.armies["attacker"], None, self._setup, spacing=5)
        self.setLayout(row(column(self.diagram, None, spacing=0), (sides, 1), spacing=10))

    def show_battle(self, battle: Battle, *, with_board: bool) -> None:
        game, ui = self._console.state, self._console.ui
        both = armies(game, battle)
        for side, lines in self.armies.items():
            lines.show_army(battle, both[side])
        self.diagram.set_counts((both["attacker"].pieces, both["defender"].pieces))
        describe(self.diagram, ui.words("battles-diagram"))
        kind = phrase(f"ruling-checkers-is-{game.rulings.checkers}")
        self._setup.setText(ui.say(by_ruling("battles-setup", kind=kind)))
        self.diagram.setVisible(with_board)
        self._setup.setVisible(with_board)
