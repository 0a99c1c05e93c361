"""The print screen's controls: the chosen handout's options, and the lasting settings."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from senate.desktop.kit.layouts import form_layout
from senate.desktop.kit.pickers import NumberBox, Picker
from senate.desktop.kit.ui import Ui, Wording, tooltip
from senate.desktop.kit.wheel import ignore_wheel
from senate.desktop.printing.listing import PACK
from senate.handouts.voting import question_wording
from senate.kernel.names import Name, alphabetical
from senate.kernel.phrases import Phrase, phrase
from senate.language import LANGUAGES, words_for
from senate.outside_undo.print_settings import MOST_COPIES, WIDEST_POSTER, Kind, PrintSettings
from senate.printing.pack import Request
from senate.rome.references import name_of
from senate.rome.state import Game

_KEY = Qt.ItemDataRole.UserRole
_CARDS = (Kind.CARDS, Kind.BARBARIANS)
_BY_CYCLE = (Kind.ACTA, Kind.AEDILES, Kind.RECEIPTS, Kind.MINUTES)
_BY_SENATOR = (Kind.BADGES, Kind.BRIEFS)
_BY_QUESTION = (Kind.BALLOTS, Kind.ROLL_CALL)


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
        self.cycle, self.copies = NumberBox(0, 1), NumberBox(1, MOST_COPIES)
        self.whose = _combo(ui, {"all": "papers-everyone", "chosen": "papers-chosen"})
        self.senators, self.question = QListWidget(), Picker()
        self.senators.setFixedHeight(170)
        self.senators.setWordWrap(True)
        # Qt wraps a name as if there were no padding at its sides, and would cut its last word.
        self.senators.setStyleSheet("QListView::item { padding: 4px 0; }")
        self.senators.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.senators.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._ui = ui
        self._in_hand: str | None = None
        self._form = form_layout(self)
        self._form.setSpacing(6)
        for widget in (self.scope, self.units, self.whose, self.senators, self.question):
            self._form.addRow(widget)
        self._form.addRow(ui.label("field-cycle"), self.cycle)
        self._form.addRow(ui.label("printing-copies"), self.copies)
        signals = (self.scope.currentIndexChanged, self.units.itemChanged, self.cycle.valueChanged)
        people = (self.whose.currentIndexChanged, self.senators.itemChanged, self.question.changed)
        for signal in (*signals, *people, self.copies.valueChanged):
            signal.connect(lambda *_: self.changed.emit())

    def adapt(self, key: str, game: Game, in_hand: str | None) -> None:
        with QSignalBlocker(self):
            if key != self._key:
                self.copies.setValue(1)
            self._key = key
            self.cycle.setMaximum(game.cycle)
            whole = "papers-all-cycles" if key == Kind.MINUTES else "printing-cycle-latest"
            self.cycle.setSpecialValueText(self._ui.words(whole))
            self._list_units([unit for unit in game.units if game.is_legion(unit) == (key == Kind.CARDS)])
            if key in _BY_SENATOR:
                self._list_senators(game)
            if key in _BY_QUESTION:
                self._list_questions(game, in_hand)
        self._form.setRowVisible(self.scope, key in _CARDS)
        self._form.setRowVisible(self.units, key in _CARDS and self.scope.currentData() == "chosen")
        self._form.setRowVisible(self.whose, key in _BY_SENATOR)
        self._form.setRowVisible(self.senators, key in _BY_SENATOR and self.whose.currentData() == "chosen")
        self._form.setRowVisible(self.question, key in _BY_QUESTION and bool(self.question.options))
        self._form.setRowVisible(self.cycle, key in _BY_CYCLE)

    @property
    def chosen_cycle(self) -> int | None:
        return (self.cycle.value() or None) if self._key in _BY_CYCLE else None

    def request(self) -> Request | Phrase:
        """Or what is yet to be chosen."""
        request = Request(Kind(self._key), self.copies.value())
        if self._key in _CARDS and self.scope.currentData() == "chosen":
            return replace(request, units=units) if (units := _ticked(self.units)) else phrase("printing-tick-cards")
        if self._key in _CARDS:
            return replace(request, only_changed=self.scope.currentData() == "changed")
        if self._key in _BY_SENATOR and self.whose.currentData() == "chosen":
            senators = _ticked(self.senators)
            return replace(request, senators=senators) if senators else phrase("papers-tick-senators")
        return replace(request, question=self.question.value()) if self._key in _BY_QUESTION else request

    def _list_units(self, units: list[str]) -> None:
        if _offer(self.units, {unit: unit for unit in units}):
            widest = max(map(self.fontMetrics().horizontalAdvance, units), default=0)
            for item in _items(self.units):
                item.setSizeHint(QSize(widest + 52, 27))

    def _list_senators(self, game: Game) -> None:
        playing = (key for key, senator in game.senators.items() if not senator.retired)
        names = {key: self._ui.say(name_of(game, "senator", key)) for key in playing}
        _offer(self.senators, dict(sorted(names.items(), key=lambda each: alphabetical(each[1]))))

    def _list_questions(self, game: Game, in_hand: str | None) -> None:
        """Follows the chair to each new question."""
        waiting = {key: question for key, question in game.questions.items() if question.outcome == "open"}
        self.question.set_options({key: self._ui.say(question_wording(each)) for key, each in waiting.items()})
        if in_hand != self._in_hand or self.question.value() is None:
            self.question.set_value(in_hand)
        self._in_hand = in_hand


class SettingsForm(QWidget):
    changed = Signal()

    def __init__(self, ui: Ui, printers: QComboBox) -> None:
        super().__init__()
        languages: dict[str | None, Wording] = {None: "printing-language-same"}
        languages |= {code: Name(words_for(code)("language-name")) for code in LANGUAGES}
        self.paper = _combo(ui, {"a4": Name("A4"), "letter": Name("Letter")})
        self.language = _combo(ui, languages)
        self.across = NumberBox(2, WIDEST_POSTER)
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


def _items(listing: QListWidget) -> list[QListWidgetItem]:
    return [listing.item(index) for index in range(listing.count())]


def _ticked(listing: QListWidget) -> tuple[str, ...]:
    return tuple(item.data(_KEY) for item in _items(listing) if item.checkState() is Qt.CheckState.Checked)


def _offer(listing: QListWidget, names: Mapping[str, str]) -> bool:
    """Keeps the ticks, and tells whether anything changed."""
    if list(names.items()) == [(item.data(_KEY), item.text()) for item in _items(listing)]:
        return False
    ticked = _ticked(listing)
    listing.clear()
    for key, name in names.items():
        item = QListWidgetItem(name, listing)
        item.setData(_KEY, key)
        item.setToolTip(tooltip(name))
        item.setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)
    return True
