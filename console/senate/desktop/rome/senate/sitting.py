"""One form for a sitting of the Senate: offices, quota, commands and who moves first. It makes one entry."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QFormLayout

from senate.desktop.console import Console, View
from senate.desktop.forms import QuoteBox
from senate.desktop.kit.layouts import Form, card, column, row, scrolling
from senate.desktop.kit.pickers import ManyPicker, NumberBox, Picker
from senate.desktop.kit.table import Cell, RowTable
from senate.desktop.kit.ui import plain_label
from senate.kernel.phrases import BadInput, Parameter, Phrase, phrase
from senate.rome.cycle import Initiative
from senate.rome.rulebook import Batch, Batchable
from senate.rome.senators import Appoint, Approve, Assign, Disband, Dismiss, office_name
from senate.rome.state import AEDILE, CONSUL, Game, Turn

FORM = "sitting"


class Draft(Struct, frozen=True):
    holders: dict[str, tuple[str, ...]]
    commands: dict[str, str]
    first: Turn | None = None
    legions: int = 0


class Sitting(View[Game]):
    """It keeps only what the organiser has changed; all else follows the game."""

    def __init__(self, console: Console[Game]) -> None:
        super().__init__(console)
        ui = self.ui
        draft = console.notepad.recall(FORM, Draft) or Draft({}, {})
        self._holders, self._commands, self._first = draft.holders, draft.commands, draft.first
        self._following = False
        self.offices: dict[str, ManyPicker] = {}
        self._office_form = Form()
        self.quota, self.first, self.commander = NumberBox(0, 999), Picker(), Picker(typed=True)
        self._quota_now = plain_label(role="muted")
        self.quota.setValue(draft.legions)
        self.quota.valueChanged.connect(self._quote)
        self.first.activated.connect(self._choose_first)
        self.commander.confirmed.connect(self._give_command)
        self.commander.editTextChanged.connect(self._quote)
        if edit := self.commander.lineEdit():
            ui.live(self, lambda: edit.setPlaceholderText(ui.words("sitting-give-to")))
        self.legions = RowTable(ui, ("legions-legion", "field-province", "field-commander"), many=True)
        self.legions.picked.connect(self._quote)
        self.disband = ui.tool("shield-off-outline", "order-disband", self._disband, "")
        self.quote = QuoteBox(console)
        self.enact = ui.button("sitting-enact", self._enact, "gavel", "primary")
        self.discard = ui.button("sitting-discard", self._forget, role="flat")
        decrees = QFormLayout()
        decrees.addRow(ui.label("sitting-quota"), row(self.quota, (self._quota_now, 1)))
        decrees.addRow(ui.label("field-first"), self.first)
        another = ui.button("sitting-other-office", lambda: console.open_form(Appoint), "plus", "flat")
        offices = scrolling(column(self._office_form, row(another, None), None, margins=(0, 0, 6, 0)), sideways=False)
        left = column(decrees, (offices, 1), spacing=14)
        quote = scrolling(column(self.quote, None), sideways=False)
        right = column(
            ui.label("sitting-commands", "muted", wrap=True),
            (self.legions, 3),
            row((self.commander, 1), self.disband),
            (quote, 1),
        )
        buttons = row(self.enact, self.discard, None)
        self.setLayout(column(card((row((left, 1), (right, 1), spacing=24), 1), buttons), margins=(0, 8, 0, 0)))
        decrees.setRowVisible(self.first, console.may_give(Initiative))
        console.keep_from_posts(self.disband)
        console.passed_on.connect(self._clear_for)

    def refresh(self) -> None:
        game, words, senators = self.state, self.ui.words, self.console.options("senator")
        names = {key: self.console.name("senator", key) for key in senators}
        self._following = True
        held = (office for senator in game.senators.values() for office in senator.offices)
        for office in dict.fromkeys((CONSUL, AEDILE, *held, *self._holders, *self.offices)):
            picker = self.offices.get(office) or self._add_office(office)
            picker.set_options(names)
            wanted = self._holders.get(office, tuple(game.holders(office)))
            if picker.value() != wanted:
                picker.set_value(wanted)
        self._following = False
        self._commands = {unit: senator for unit, senator in self._commands.items() if unit in game.units}
        self.first.set_options({turn: words(f"choice-{turn}") for turn in ("romans", "barbarians")})
        self.first.set_value(self._first or game.first_next_cycle or game.first)
        self._quota_now.setText(words("sitting-quota-now", quota=game.quota))
        consuls = [key for key in self.offices[CONSUL].value() if key in names]
        self.commander.set_options({key: names[key] for key in dict.fromkeys((*consuls, *names))})
        self.legions.set_rows(
            {
                key: (Cell(key, rank), self.console.name("province", legion.province), self._commander_cell(key))
                for rank, (key, legion) in enumerate(game.legions.items())
            }
        )
        self._quote()

    def order(self) -> Batch | None:
        items = tuple(self._changes())
        return Batch(items) if items else None

    def _changes(self) -> Iterator[Batchable]:
        game = self.state
        for office, wanted in self._holders.items():
            yield from (Dismiss(senator, office) for senator in game.holders(office) if senator not in wanted)
            yield from (Appoint(senator, office) for senator in wanted if not game.holds_office(senator, office))
        if self.quota.value():
            yield Approve(self.quota.value())
        changed = {unit: senator for unit, senator in self._commands.items() if game.units[unit].commander != senator}
        for commander in dict.fromkeys(changed.values()):
            yield Assign(tuple(unit for unit, senator in changed.items() if senator == commander), commander)
        if self._first and self._first != (game.first_next_cycle or game.first):
            yield Initiative(self._first)

    def _add_office(self, office: str) -> ManyPicker:
        picker, title = ManyPicker(self.ui), plain_label()
        self.ui.live(title, lambda: title.setText(self.ui.say(office_name(office)).capitalize()))
        picker.changed.connect(partial(self._elect, office))
        picker.typed.connect(self._quote)
        self._office_form.addRow(title, picker)
        self.offices[office] = picker
        return picker

    def _commander_cell(self, unit: str) -> Cell:
        now = self.state.units[unit].commander
        commander = self._commands.get(unit, now)
        name = self.console.name("senator", commander) or self.ui.words("inspector-no-commander")
        if commander != now:
            return Cell(name, icon="pencil", tone="focus")
        lapsed = commander not in self.offices[CONSUL].value() and self.state.rulings.commanders == "consuls"
        return (
            Cell(name, icon="alert-outline", tone="warn", tip=self.ui.words("sitting-lapsed")) if lapsed else Cell(name)
        )

    def _elect(self, office: str) -> None:
        if not self._following:
            self._holders[office] = tuple(dict.fromkeys(self.offices[office].value()))
            self.refresh()

    def _choose_first(self) -> None:
        self._first = self.first.value()
        self._quote()

    def _give_command(self) -> None:
        if (senator := self.commander.value()) and self.legions.selected():
            self._commands |= dict.fromkeys(self.legions.selected(), senator)
            self.commander.use_up()
            self.refresh()

    def _disband(self) -> None:
        self.console.open_form(Disband, units=tuple(self.legions.selected()))

    def _quote(self) -> None:
        order = self.order()
        self.quote.show_quote(self.console.quote(order) if order else None)
        self.console.notepad.keep(FORM, order and Draft(self._holders, self._commands, self._first, self.quota.value()))
        begun = order is not None or bool(self._half_typed())
        reminder = phrase("concern-draft-sitting") if begun else None
        self.console.note_draft(("sitting", ""), reminder, is_kept=order is not None)
        for button in (self.enact, self.discard):
            self.ui.enable(button, begun, "why-unchanged")
        for widget in (self.commander, self.disband):
            self.ui.enable(widget, bool(self.legions.selected()), "why-no-legion")

    def _enact(self) -> None:
        """A name that is typed counts even without Enter, and one that means nobody holds the sitting back."""
        for picker in tuple(self.offices.values()):
            picker.take_typed()
        self._give_command()
        if strays := self._half_typed():
            self.ui.complain(BadInput(*(self._objection(title, picker) for title, picker in strays)))
            strays[0][1].setFocus()
        elif order := self.order():
            self.console.run(order, lambda _: self._forget())

    def _half_typed(self) -> list[tuple[Parameter, Picker]]:
        pickers: list[tuple[Parameter, Picker]] = [(phrase("field-commander"), self.commander)]
        pickers += [(office_name(office), many.picker) for office, many in self.offices.items()]
        return [(title, picker) for title, picker in pickers if picker.currentText().strip()]

    def _objection(self, title: Parameter, picker: Picker) -> Phrase:
        if picker.value() is not None:
            return phrase("sitting-commands")
        return phrase("form-unrecognised", field=title, word=picker.unrecognised())

    def _clear_for(self, order: object) -> None:
        if isinstance(order, Batch):
            self._forget()

    def _forget(self) -> None:
        self._holders, self._commands, self._first = {}, {}, None
        self.quota.setValue(0)
        for _, picker in self._half_typed():
            picker.set_value(None)
        self.refresh()
