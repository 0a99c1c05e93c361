"""The print screen's list of handouts, in groups that fold away."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, describe
from senate.outside_undo.print_settings import MOST_COPIES, USUAL_PACK, Kind
from senate.rome.orders import Post

PACK, TRIAL = "pack", "trial"
LESSONS = {f"lesson-{post}": post for post in Post}
_GROUPS: dict[str, tuple[str, ...]] = {
    "cycle": USUAL_PACK,
    "play": (Kind.PAYOUTS, Kind.BATTLES, Kind.BARBARIANS, Kind.RECEIPTS, Kind.SLIPS, Kind.MAP),
    "senate": (Kind.BALLOTS, Kind.ROLL_CALL, Kind.MINUTES),
    "start": (Kind.BADGES, Kind.BRIEFS, Kind.PURSES, Kind.RULES, Kind.POSTER, Kind.BADGE, TRIAL),
    "posts": tuple(LESSONS),
}
_SECRET = (Kind.CARRY_ON, Kind.BRIEFS, Kind.PURSES, Kind.PAYOUTS)


class HandoutList(QTreeWidget):
    """Every handout, each with its number of copies in the pack. A group opens by itself if the pack draws on it."""

    pack_changed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.setColumnCount(2)
        self.setIndentation(6)
        self.setRootIsDecorated(False)
        self.setExpandsOnDoubleClick(False)
        self.setAlternatingRowColors(True)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(1, 88)
        self.rows = {PACK: QTreeWidgetItem(self)}
        self.groups = {name: QTreeWidgetItem(self) for name in _GROUPS}
        for name, group in self.groups.items():
            self.rows |= {key: QTreeWidgetItem(group) for key in _GROUPS[name]}
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            group.setFirstColumnSpanned(True)
        for item in (self.rows[PACK], *self.groups.values()):
            item.setFont(0, font(bold=True))
        self.copies = {kind: NumberBox(0, MOST_COPIES) for kind in Kind}
        for kind, spin in self.copies.items():
            spin.setSpecialValueText("—")
            spin.setStyleSheet("padding: 1px 6px; margin: 2px;")
            spin.valueChanged.connect(lambda: self.pack_changed.emit())
            self.setItemWidget(self.rows[kind], 1, spin)
        self.rows[PACK].setSizeHint(0, self.copies[Kind.PRICES].sizeHint())
        self.setCurrentItem(self.rows[PACK])
        self.chosen = PACK
        """It stays chosen while a group's heading is clicked."""
        self._ui = ui
        self._counts: Mapping[str, int] = {}
        self.currentItemChanged.connect(self._choose)
        self.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        for signal in (self.itemExpanded, self.itemCollapsed):
            signal.connect(lambda _: self._word())
        ui.live(self, self._word)

    @property
    def pack(self) -> dict[Kind, int]:
        return {kind: spin.value() for kind, spin in self.copies.items() if spin.value()}

    def set_pack(self, pack: Mapping[Kind, int]) -> None:
        with QSignalBlocker(self):
            for kind, spin in self.copies.items():
                if pack.get(kind) and not spin.value() and (group := self.rows[kind].parent()):
                    group.setExpanded(True)
                spin.setValue(pack.get(kind, 0))
        self._word()

    def set_counts(self, counts: Mapping[str, int]) -> None:
        """How many things wait to be printed, for the rows where that makes sense."""
        self._counts = counts
        self._word()

    def hide_unused(self, unused: Collection[Kind]) -> None:
        """Except what is in the pack or on show."""
        for kind, spin in self.copies.items():
            self.rows[kind].setHidden(kind in unused and not spin.value() and kind != self.chosen)
        for name, group in self.groups.items():
            group.setHidden(all(self.rows[key].isHidden() for key in _GROUPS[name]))

    def _choose(self, current: QTreeWidgetItem | None) -> None:
        self.chosen = next((key for key, item in self.rows.items() if item is current), self.chosen)

    def _word(self) -> None:
        words = self._ui.words
        self.setHeaderLabels([words("printing-handout"), words("printing-in-pack")])
        for name, group in self.groups.items():
            group.setText(0, words(f"papers-group-{name}"))
            group.setIcon(0, self._ui.icon("chevron-down" if group.isExpanded() else "chevron-right"))
        for key, item in self.rows.items():
            title = words(f"handout-{key}")
            title = f"{title} ({self._counts[key]})" if self._counts.get(key) else title
            item.setText(0, words("papers-secret-row", title=title) if key in _SECRET else title)
        for kind, spin in self.copies.items():
            describe(spin, words("printing-copies-in-pack", handout=words(f"handout-{kind}")))
