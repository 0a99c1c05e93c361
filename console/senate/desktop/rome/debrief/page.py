"""The Debrief page: four charts, the senators' fortunes, and the replay."""

from PySide6.QtWidgets import QGridLayout

from senate.desktop.console import Console, View
from senate.desktop.kit.layouts import card, row
from senate.desktop.rome.debrief.chart import ChartView
from senate.desktop.rome.debrief.people import People
from senate.desktop.rome.debrief.replay import Replay
from senate.desktop.tabbed import Tab, TabbedPage
from senate.reports.stories.debrief import charts
from senate.rome.state import HIGHEST_LAWFUL_LOYALTY, LOWEST_OBEDIENT_LOYALTY, Game


class Charts(View[Game]):
    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        limits = ((HIGHEST_LAWFUL_LOYALTY, "debrief-would-rebel"), (LOWEST_OBEDIENT_LOYALTY, "debrief-would-mutiny"))
        self.views = {
            "provinces": ChartView(ui),
            "legions": ChartView(ui),
            "spending": ChartView(ui, bars=True),
            "loyalty": ChartView(ui, limits=limits),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 10, 0, 0)
        grid.setSpacing(10)
        for place, (key, view) in enumerate(self.views.items()):
            title = row(ui.label(f"debrief-{key}", "heading"), ui.label(f"debrief-{key}-note", "muted"), None)
            grid.addWidget(card(title, (view, 1), spacing=4), *divmod(place, 2))
        for half in range(2):
            grid.setColumnStretch(half, 1)
            grid.setRowStretch(half, 1)

    def refresh(self) -> None:
        for key, chart in charts(self.console.session.history).items():
            self.views[key].show_chart(chart)
            self.views[key].setAccessibleName(self.ui.words(f"debrief-{key}"))


class DebriefPage(TabbedPage[Game]):
    margins = (10, 2, 10, 10)
    charts = Tab("debrief-charts", Charts)
    people = Tab("fortunes-title", People)
    replay = Tab("debrief-replay", Replay)
