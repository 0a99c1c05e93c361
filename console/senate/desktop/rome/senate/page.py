"""The Senate's page: its decrees, its votes and laws, its members, and the civil war. Each tab has the whole width."""

from PySide6.QtWidgets import QWidget

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import column
from senate.desktop.rome.senate.chamber import Chamber
from senate.desktop.rome.senate.civil_war import CivilWar
from senate.desktop.rome.senate.laws import Laws
from senate.desktop.rome.senate.members import Members
from senate.desktop.rome.senate.sitting import Sitting
from senate.outside_undo import agenda
from senate.reports.rome.attention import leaderless_legions, open_questions
from senate.rome.state import Game


class SenatePage(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        self.sitting, self.chamber, self.laws = Sitting(console), Chamber(console), Laws(console)
        self.members, self.civil_war = Members(console), CivilWar(console)
        # The preview has a tab of its own, so that loyalty isn't in view of a consul standing by the laptop.
        self.tabs = self.ui.tabs(
            ("senate-tab-decrees", self.sitting),
            ("senate-tab-votes", self.chamber),
            ("senate-tab-laws", self.laws),
            ("members-title", self.members),
            ("civil-war-title", self.civil_war),
        )
        for tab in (self.sitting, self.chamber, self.laws):
            tab.setContentsMargins(0, 8, 0, 0)
        self.setLayout(column(self.tabs, margins=(12, 4, 12, 12)))
        if open_questions(self.state) or agenda.waiting(console.session) or self.chamber.form:
            self.tabs.setCurrentWidget(self.chamber)

    def refresh(self) -> None:
        any_ended = any(question.outcome != "open" for question in self.state.questions.values())
        if any_ended != self.tabs.isTabVisible(place := self.tabs.indexOf(self.laws)):
            self.tabs.setTabVisible(place, any_ended)

    def jump(self, kind: str, key: str) -> None:
        tabs: dict[str, QWidget] = {"rebel": self.civil_war, "question": self.chamber, "senator": self.members}
        self.tabs.setCurrentWidget(tabs.get(kind, self.sitting))
        if kind == "rebel" and key:
            self.civil_war.commander.set_value(key)
        elif kind == "office":
            self.sitting.offices[key].setFocus()
        elif kind in ("leaderless", "command"):
            self.sitting.legions.select(key.split(",") if kind == "command" else leaderless_legions(self.state))
            self.sitting.commander.setFocus()
        elif kind == "question":
            self.chamber.in_hand.focus_count()
        elif kind == "senator":
            self.members.finder.select(key)
