"""The column beside the map: the selected units or province, the computer's proposal, or else the latest entries."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from senate.desktop.console import Console
from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.rome.map.marching import MarchingMap
from senate.desktop.rome.map.recent import RecentEntries
from senate.rome.reach import Route
from senate.rome.state import Game, Phase

# The panels load when first shown, for the sake of the launch.
if TYPE_CHECKING:
    from senate.desktop.rome.map.proposal import ProposalPanel
    from senate.desktop.rome.map.province_panel import ProvincePanel
    from senate.desktop.rome.map.unit_panel import UnitPanel


class Inspector(QWidget):
    stack_wanted = Signal()
    unit_toggled = Signal(str)
    destination_chosen = Signal(str)
    units_wanted = Signal(object)
    """With none, the selection is to be dropped."""

    def __init__(self, console: Console[Game], view: MarchingMap) -> None:
        super().__init__()
        self._console, self._map, ui = console, view, console.ui
        self._recent: QWidget = (
            framed(column(ui.label("post-map-hint", wrap=True), None)) if console.post else RecentEntries(console)
        )
        self._province_panel: ProvincePanel | None = None
        self._unit_panel: UnitPanel | None = None
        self.proposal: ProposalPanel | None = None
        self._has_selection = False
        self._panels = column(self._recent, margins=12)
        self._area = scrolling(self._panels, sideways=False)
        offer = ui.button("computer-propose", self._propose, "robot-outline")
        self._offer = framed(row(offer, margins=(12, 12, 12, 0)))
        self._column = column(self._offer, self._area, spacing=0)
        self.setLayout(self._column)

    @property
    def province_panel(self) -> "ProvincePanel":
        if self._province_panel is None:
            from senate.desktop.rome.map.province_panel import ProvincePanel

            self._province_panel = panel = ProvincePanel(self._console)
            panel.stack_wanted.connect(self.stack_wanted)
            self._panels.addWidget(panel)
            orders = (button for button in panel.findChildren(QPushButton) if button is not panel.stack)
            self._console.keep_from_posts(*orders, panel.note)
        return self._province_panel

    @property
    def unit_panel(self) -> "UnitPanel":
        if self._unit_panel is None:
            from senate.desktop.rome.map.unit_panel import UnitPanel

            self._unit_panel = panel = UnitPanel(self._console)
            panel.toggled.connect(self.unit_toggled)
            panel.destination_chosen.connect(self.destination_chosen)
            panel.destination_considered.connect(self._map.point_at)
            self._panels.addWidget(panel)
        return self._unit_panel

    def show_selection(self, province: str, units: tuple[str, ...], routes: Mapping[str, Route]) -> None:
        self._has_selection, shown = bool(province), self._recent
        if units:
            (shown := self.unit_panel).show_units(units, routes)
        elif province:
            (shown := self.province_panel).show_province(province)
        for panel in filter(None, (self._recent, self._province_panel, self._unit_panel)):
            if panel is not shown:
                panel.hide()
        shown.show()
        if self.proposal and self._console.state.phase is not Phase.BARBARIANS:
            self.proposal.put_away()
        elif self.proposal:
            self.proposal.follow()
        self._show_proposal()

    def _propose(self) -> None:
        if self.proposal is None:
            from senate.desktop.rome.map.proposal import ProposalPanel

            self.proposal = ProposalPanel(self._console)
            self.proposal.changed.connect(self._show_proposal)
            self.proposal.pointed_at.connect(self._map.point_at)
            self.proposal.units_wanted.connect(self.units_wanted)
            self._column.addWidget(self.proposal)
        if not self.proposal.is_open:
            self.proposal.propose()
            self._map.fit()
        self.units_wanted.emit(())

    def _show_proposal(self) -> None:
        """It has the column while nothing is selected, and its button leads back to it."""
        console = self._console
        in_front = self.proposal is not None and self.proposal.is_open and not self._has_selection
        self._offer.setVisible(console.state.phase is Phase.BARBARIANS and not console.post and not in_front)
        self._area.setVisible(not in_front)
        if self.proposal:
            self.proposal.setVisible(in_front)
            self._map.arrows = self.proposal.arrows()
            self._map.update()
