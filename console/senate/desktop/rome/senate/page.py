"""The Senate's page: its decrees, its votes and laws, its members, and the civil war. Each tab has the whole width."""

from senate.desktop.console import Console
from senate.desktop.rome.senate.chamber import Chamber
from senate.desktop.rome.senate.civil_war import CivilWar
from senate.desktop.rome.senate.laws import Laws
from senate.desktop.rome.senate.members import Members
from senate.desktop.rome.senate.sitting import Sitting
from senate.desktop.tabbed import Tab, TabbedPage
from senate.outside_undo import agenda
from senate.reports.rome.attention import leaderless_legions, open_questions
from senate.rome.state import Game


class SenatePage(TabbedPage[Game]):
    sitting = Tab("senate-tab-decrees", Sitting)
    chamber = Tab("senate-tab-votes", Chamber)
    laws = Tab("senate-tab-laws", Laws)
    members = Tab("members-title", Members)
    # The preview has a tab of its own, so that loyalty isn't in view of a consul standing by the laptop.
    civil_war = Tab("civil-war-title", CivilWar)

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        if open_questions(self.state) or agenda.waiting(console.session) or self.chamber.form:
            self.tabs.setCurrentWidget(self.chamber)

    def refresh(self) -> None:
        self.offer("senate-tab-laws", any(question.outcome != "open" for question in self.state.questions.values()))

    def jump(self, kind: str, key: str) -> None:
        titles = {"rebel": "civil-war-title", "question": "senate-tab-votes", "senator": "members-title"}
        self.turn_to(titles.get(kind, "senate-tab-decrees"))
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
