"""The sitting, beside the list of senators and the civil war."""

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, row
from senate.desktop.rome.senate.civil_war import CivilWar
from senate.desktop.rome.senate.members import Members
from senate.desktop.rome.senate.sitting import Sitting
from senate.reports.rome.attention import leaderless_legions
from senate.rome.state import Game


class SenatePage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.sitting, self.members, self.civil_war = Sitting(console), Members(console), CivilWar(console)
        # The preview has a tab of its own, so that loyalty isn't in view of a consul standing by the laptop.
        self.tabs = self.ui.tabs(("members-title", self.members), ("civil-war-title", self.civil_war))
        self.setLayout(row((card(self.sitting), 2), (card(self.tabs), 1), spacing=12, margins=12))

    def jump(self, kind: str, key: str) -> None:
        if kind == "rebel":
            self.tabs.setCurrentWidget(self.civil_war)
            self.civil_war.commander.set_value(key)
        elif kind == "office":
            self.sitting.offices[key].setFocus()
        elif kind == "leaderless":
            self.sitting.legions.select(leaderless_legions(self.state))
            self.sitting.commander.setFocus()
        else:
            self.tabs.setCurrentWidget(self.members)
            self.members.finder.select(key)
