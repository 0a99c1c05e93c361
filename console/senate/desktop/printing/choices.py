"""The print screen's controls: the list of handouts, the chosen one's options, and the lasting settings."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from senate.desktop.kit.layouts import form_layout
from senate.desktop.kit.pickers import NumberBox
from senate.desktop.kit.theme import font
from senate.desktop.kit.ui import Ui, Wording, describe
from senate.desktop.kit.wheel import ignore_wheel
from senate.kernel.names import Name
from senate.language import LANGUAGES, words_for
from senate.outside_undo.print_settings import MOST_COPIES, WIDEST_POSTER, Kind, PrintSettings
from senate.printing.pack import Request
from senate.rome.state import Game

PACK, TRIAL = "pack", "trial"
_CARDS = (Kind.CARDS, Kind.BARBARIANS)
_BY_CYCLE = (Kind.ACTA, Kind.AEDILES, Kind.RECEIPTS)


class HandoutList(QTreeWidget):
    """Every handout, each with its number of copies in the pack."""

    pack_changed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self.setColumnCount(2)
        self.setIndentation(6)
        self.setAlternatingRowColors(True)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(1, 88)
        self.rows = {key: QTreeWidgetItem(self) for key in (PACK, *Kind, TRIAL)}
        self.rows[PACK].setFont(0, font(bold=True))
        self.copies = {kind: _spin(0, MOST_COPIES, "—") for kind in Kind}
        for kind, spin in self.copies.items():
            spin.setStyleSheet("padding: 1px 6px; margin: 2px;")
            spin.valueChanged.connect(lambda: self.pack_changed.emit())
            self.setItemWidget(self.rows[kind], 1, spin)
        self.rows[PACK].setSizeHint(0, self.copies[Kind.PRICES].sizeHint())
        self.setCurrentItem(self.rows[PACK])
        self._ui = ui
        self._counts: Mapping[str, int] = {}
        ui.live(self, self._word)

    @property
    def chosen(self) -> str:
        return next((key for key, item in self.rows.items() if item is self.currentItem()), PACK)

    @property
    def pack(self) -> dict[Kind, int]:
        return {kind: spin.value() for kind, spin in self.copies.items() if spin.value()}

    def set_pack(self, pack: Mapping[Kind, int]) -> None:
        with QSignalBlocker(self):
            for kind, spin in self.copies.items():
                spin.setValue(pack.get(kind, 0))

    def set_counts(self, counts: Mapping[str, int]) -> None:
        """How many things wait to be printed, for the rows where that makes sense."""
        self._counts = counts
        self._word()

    def _word(self) -> None:
        words = self._ui.words
        self.setHeaderLabels([words("printing-handout"), words("printing-in-pack")])
        for key, item in self.rows.items():
            title = words("printing-carry-on" if key == Kind.CARRY_ON else f"handout-{key}")
            item.setText(0, f"{title} ({self._counts[key]})" if self._counts.get(key) else title)
        for kind, spin in self.copies.items():
            describe(spin, words("printing-copies-in-pack", handout=words(f"handout-{kind}")))


class RunOptions(QWidget):
    """What can be chosen for the handout on show, for this once."""

    changed = Signal()

    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._key: str = PACK
        self.scope = _combo(ui, {scope: f"printing-scope-{scope}" for scope in ("changed", "all", "chosen")})
        self.units = QListWidget()
        self.units.setFixedHeight(90)
        self.units.setFlow(QListWidget.Flow.LeftToRight)
        self.units.setWrapping(True)
        self.units.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.cycle, self.copies = _spin(0, 1), _spin(1, MOST_COPIES)
        ui.live(self, lambda: self.cycle.setSpecialValueText(ui.words("printing-cycle-latest")))
        self._form = form_layout(self)
        self._form.setSpacing(6)
        self._form.addRow(self.scope)
        self._form.addRow(self.units)
        self._form.addRow(ui.label("field-cycle"), self.cycle)
        self._form.addRow(ui.label("printing-copies"), self.copies)
        signals = (self.scope.currentIndexChanged, self.units.itemChanged, self.cycle.valueChanged)
        for signal in (*signals, self.copies.valueChanged):
            signal.connect(lambda *_: self.changed.emit())

    def adapt(self, key: str, game: Game) -> None:
        with QSignalBlocker(self):
            if key != self._key:
                self.copies.setValue(1)
            self._key = key
            self.cycle.setMaximum(game.cycle)
            self._list_units([unit for unit in game.units if game.is_legion(unit) == (key == Kind.CARDS)])
        self._form.setRowVisible(self.scope, key in _CARDS)
        self._form.setRowVisible(self.units, key in _CARDS and self.scope.currentData() == "chosen")
        self._form.setRowVisible(self.cycle, key in _BY_CYCLE)

    @property
    def chosen_cycle(self) -> int | None:
        return (self.cycle.value() or None) if self._key in _BY_CYCLE else None

    def request(self) -> Request | None:
        """`None` while cards are to be chosen and none is."""
        scope = self.scope.currentData() if self._key in _CARDS else "all"
        units = self._ticked() if scope == "chosen" else ()
        request = Request(Kind(self._key), self.copies.value(), scope == "changed", units)
        return request if units or scope != "chosen" else None

    def _items(self) -> list[QListWidgetItem]:
        return [self.units.item(index) for index in range(self.units.count())]

    def _ticked(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self._items() if item.checkState() is Qt.CheckState.Checked)

    def _list_units(self, units: list[str]) -> None:
        if units != [item.text() for item in self._items()]:
            ticked = self._ticked()
            self.units.clear()
            self.units.addItems(units)
            widest = max(map(self.fontMetrics().horizontalAdvance, units), default=0)
            for item in self._items():
                item.setSizeHint(QSize(widest + 52, 27))
                item.setCheckState(Qt.CheckState.Checked if item.text() in ticked else Qt.CheckState.Unchecked)


class SettingsForm(QWidget):
    changed = Signal()

    def __init__(self, ui: Ui, printers: QComboBox) -> None:
        super().__init__()
        languages: dict[str | None, Wording] = {None: "printing-language-same"}
        languages |= {code: Name(words_for(code)("language-name")) for code in LANGUAGES}
        self.paper = _combo(ui, {"a4": Name("A4"), "letter": Name("Letter")})
        self.language = _combo(ui, languages)
        self.across = _spin(2, WIDEST_POSTER)
        self.backs, self.loyalty = ui.checkbox("printing-backs"), ui.checkbox("printing-loyalty")
        form = form_layout(self)
        form.setSpacing(6)
        form.addRow(ui.label("printing-printer"), printers)
        form.addRow(ui.label("printing-paper"), self.paper)
        form.addRow(ui.label("printing-language"), self.language)
        form.addRow(ui.label("printing-poster"), self.across)
        form.addRow(self.backs)
        form.addRow(self.loyalty)
        ui.live(self, lambda: self.across.setSuffix(ui.words("printing-poster-suffix")))
        boxes = (self.paper.currentIndexChanged, self.language.currentIndexChanged, self.across.valueChanged)
        for signal in (*boxes, self.backs.toggled, self.loyalty.toggled):
            signal.connect(lambda *_: self.changed.emit())

    def applied_to(self, settings: PrintSettings) -> PrintSettings:
        return replace(
            settings,
            paper=self.paper.currentData(),
            language=self.language.currentData(),
            poster_across=self.across.value(),
            backs=self.backs.isChecked(),
            mark_loyalty=self.loyalty.isChecked(),
        )

    def set_value(self, settings: PrintSettings) -> None:
        with QSignalBlocker(self):
            self.paper.setCurrentIndex(self.paper.findData(settings.paper))
            self.language.setCurrentIndex(max(self.language.findData(settings.language), 0))
            self.across.setValue(settings.poster_across)
            self.backs.setChecked(settings.backs)
            self.loyalty.setChecked(settings.mark_loyalty)


def _spin(low: int, high: int, lowest_text: str = "") -> NumberBox:
    spin = NumberBox(low, high)
    spin.setSpecialValueText(lowest_text)
    return spin


def _combo(ui: Ui, choices: Mapping[Any, Wording]) -> QComboBox:
    box = QComboBox()
    ignore_wheel(box)
    for value in choices:
        box.addItem("", value)

    def word() -> None:
        for index, wording in enumerate(choices.values()):
            box.setItemText(index, ui.say(wording))

    ui.live(box, word)
    return box
