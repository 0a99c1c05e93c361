"""The senators and their starting offices, beside the starting legions."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from senate.desktop.kit.layouts import column, framed, row, scrolling
from senate.desktop.kit.matching import in_alphabetical_order
from senate.desktop.kit.pickers import NumberBox, Picker
from senate.desktop.kit.table import Cell, Row, RowTable
from senate.desktop.kit.ui import Ui, plain_label, set_role
from senate.desktop.rome.senate.finder import SenatorFinder
from senate.desktop.setup.cards import CardPair
from senate.desktop.setup.draft import RESTORE_NOTICE, Setup
from senate.kernel.names import Name, told_apart
from senate.kernel.phrases import bad_input, phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.language import Words
from senate.rome.offices import office_title
from senate.rome.references import unit_title
from senate.rome.state import AEDILE, CONSUL, STATE, Game, Senator
from senate.scenario import limits, starting
from senate.scenario.editing import rome as edits
from senate.scenario.placeholders import STARTING_LEGIONS, capital
from senate.scenario.sheets.written import lands_by_governor

_COLUMNS = (
    "field-senator",
    "field-office",
    "setup-coins",
    "field-player",
    "field-party",
    "field-province",
    "field-brief",
)
_ALWAYS_SHOWN = 3


class SenateStep(QWidget):
    sheets_wanted = Signal()

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__()
        self.senators, self.legions = _Senators(ui, setup), _Legions(ui, setup)
        importing = ui.button("setup-senate-import", self.sheets_wanted.emit, "file-table-outline")
        top = row((ui.label("setup-senate-about", "muted", wrap=True), 1), importing)
        self.setLayout(column(top, (scrolling(CardPair((self.senators, 3), (self.legions, 2))), 1)))


class _Card(QFrame):
    """A table, and under it the inputs for its selected rows."""

    def __init__(self, ui: Ui, setup: Setup, table: RowTable) -> None:
        super().__init__()
        self.ui, self.setup, self.table = ui, setup, table
        self.summary = plain_label()
        table.setMinimumHeight(125)
        self.setProperty("role", "card")

    @property
    def game(self) -> Game:
        game: Game = self.setup.state
        return game

    def follow(self) -> None:
        self.setup.changed.connect(self._refresh)
        self.table.picked.connect(self._refresh)
        self.ui.live(self, self._refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        if self.setup.is_rome:
            self.refresh()


class _Senators(_Card):
    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__(ui, setup, RowTable(ui, _COLUMNS, stretch=0, many=True))
        self.finder = SenatorFinder(ui, self.table)
        self.new, self.name = ui.line_edit("setup-new-senator"), ui.line_edit("field-name")
        self.offices = {office: ui.checkbox(f"setup-office-{office}") for office in (CONSUL, AEDILE)}
        self.coins, self.treasury = (NumberBox(-LARGEST_NUMBER, LARGEST_NUMBER) for _ in range(2))
        for edit in (self.new, self.name):
            edit.setMaxLength(limits.NAME_LENGTH)
        for box in (self.coins, self.treasury):
            box.setFixedWidth(96)
        remove = ui.tool("delete-outline", "setup-remove", self._remove)
        self._inputs = framed(row((self.name, 1), *self.offices.values(), ui.label("setup-coins"), self.coins, remove))
        adding = row(
            *((self.new, 1), ui.tool("plus", "setup-add-senator", self._add, role=""), 12),
            *(ui.label("setup-treasury"), self.treasury),
        )
        heading = row(ui.label("setup-senators", "heading"), 4, (self.finder, 1), 4, self.summary)
        self.setLayout(column(heading, (self.table, 1), self._inputs, adding, margins=12))
        self.new.returnPressed.connect(self._add)
        self.name.textEdited.connect(self._rename)
        self.coins.valueChanged.connect(lambda coins: self._pay(self.table.selected(), coins))
        self.treasury.valueChanged.connect(lambda coins: self._pay([STATE], coins))
        for office, tick in self.offices.items():
            tick.clicked.connect(partial(self._appoint, office))
        self.follow()

    def refresh(self) -> None:
        game, words = self.game, self.ui.words
        governed = lands_by_governor(game)
        rows: dict[str, Row] = {
            key: (
                words.say(man.name),
                words.say(tuple(map(office_title, man.offices))),
                game.balances.get(key, 0),
                man.player,
                man.party or "",
                ", ".join(words.say(game.province_name(land)) for land in governed.get(key, ())),
                _papers(man, words),
            )
            for key, man in game.senators.items()
        }
        self.finder.set_rows(rows)
        for position in range(_ALWAYS_SHOWN, len(_COLUMNS)):
            self.table.setColumnHidden(position, not any(cells[position] for cells in rows.values()))
        consuls, aediles = (len(game.holders(office)) for office in self.offices)
        self.summary.setText(words("setup-officers", consuls=consuls, aediles=aediles))
        set_role(self.summary, "muted" if consuls and aediles else "warn")
        chosen = self.table.selected()
        self.ui.enable(self._inputs, bool(chosen), "why-no-senator")
        self.ui.enable(self.name, len(chosen) == 1, "why-one-senator")
        if not self.name.hasFocus():
            self.name.setText(words.say(game.senators[chosen[0]].name) if len(chosen) == 1 else "")
        for office, tick in self.offices.items():
            tick.setChecked(bool(chosen) and all(game.holds_office(key, office) for key in chosen))
        self.coins.show_value(game.balances.get(chosen[0], 0) if chosen else 0)
        self.treasury.show_value(game.balances.get(STATE, 0))

    def _add(self) -> None:
        if not (name := self.new.text().strip()):
            self.new.setFocus()
            return
        game, key = edits.add_senator(self.game, name)
        self.new.clear()
        self.setup.edit(game)
        self.finder.select(key)

    def _rename(self, text: str) -> None:
        if text.strip():
            self.setup.edit(edits.with_senator(self.game, self.table.selected()[0], name=Name(text.strip())))

    def _appoint(self, office: str, _checked: bool = False) -> None:
        self.setup.edit(
            starting.with_office(self.game, self.table.selected(), office, self.offices[office].isChecked())
        )

    def _pay(self, accounts: list[str], coins: int) -> None:
        game = self.game
        for account in accounts:
            game = edits.with_coins(game, account, coins)
        self.setup.edit(game)

    def _remove(self) -> None:
        before, chosen = self.game, self.table.selected()
        game = starting.with_office(before, chosen, CONSUL, held=False)
        for key in chosen:
            game = edits.remove_senator(game, key)
        _edit_undoably(self, game, len(chosen))


class _Legions(_Card):
    def __init__(self, ui: Ui, setup: Setup) -> None:
        columns = ["setup-legion", "field-province", "field-commander", "field-supplied"]
        super().__init__(ui, setup, RowTable(ui, columns, stretch=2, many=True))
        self.province, self.commander = Picker(typed=True), Picker(typed=True)
        self.supplied = ui.checkbox("field-supplied")
        remove = ui.tool("delete-outline", "setup-remove", self._remove)
        self._inputs = framed(row((self.province, 1), (self.commander, 1), self.supplied, remove))
        self._add_button = ui.button("setup-add-legion", self._add, "plus")
        share = ui.button("setup-share", lambda: setup.edit(starting.shared_between_consuls(self.game)))
        heading = row(ui.label("setup-legions", "heading"), None, self.summary)
        self.setLayout(column(heading, (self.table, 1), self._inputs, row(self._add_button, share, None), margins=12))
        for field, picker in (("province", self.province), ("commander", self.commander)):
            picker.activated.connect(partial(self._pick, field, picker))
            if edit := picker.lineEdit():
                edit.editingFinished.connect(partial(self._pick, field, picker))
        self.supplied.clicked.connect(lambda: self._change(supplied=self.supplied.isChecked()))
        self.follow()

    def refresh(self) -> None:
        game, words = self.game, self.ui.words
        places = {key: words.say(name) for key, name in told_apart(game.atlas.names).items()}
        names = told_apart({key: senator.name for key, senator in game.senators.items()})
        people = {key: words.say(name) for key, name in names.items()}
        nobody = Cell(words("setup-no-commander"), icon="alert-outline", tone="warn")
        self.table.set_rows(
            {
                key: (
                    Cell(words.say(unit_title(game, key)), rank),
                    Cell(places[unit.province], icon="alert-octagon", tone="bad")
                    if game.enemies_in(unit.province, unit.faction) and unit.province not in game.battles
                    else places[unit.province],
                    people.get(unit.commander or "", nobody),
                    words("word-yes" if unit.supplied else "word-no"),
                )
                for rank, (key, unit) in enumerate(game.legions.items())
            }
        )
        self.summary.setText(words("setup-legion-count", count=len(game.legions), usual=STARTING_LEGIONS))
        set_role(self.summary, "muted")
        self.ui.enable(self._add_button, capital(game) is not None, "why-no-roman-land")
        self.province.set_options(in_alphabetical_order(places))
        self.commander.set_options(
            {key: people[key] for key in (*game.holders(CONSUL), *in_alphabetical_order(people))}
        )
        chosen = [game.units[key] for key in self.table.selected()]
        self.ui.enable(self._inputs, bool(chosen), "why-no-legion")
        for field, picker in (("province", self.province), ("commander", self.commander)):
            values = {getattr(unit, field) for unit in chosen}
            picker.set_value(values.pop() if len(values) == 1 else None)
            picker.set_hint(words(f"field-{field}"))
        self.supplied.setChecked(bool(chosen) and all(unit.supplied for unit in chosen))

    def _pick(self, field: str, picker: Picker, _position: int = 0) -> None:
        if (key := picker.value()) is not None:
            self._change(**{field: key})
        elif word := picker.unrecognised():
            self.ui.complain(bad_input("form-unrecognised", field=phrase(f"field-{field}"), word=word))

    def _change(self, **changes: object) -> None:
        game = self.game
        for key in self.table.selected():
            game = edits.with_unit(game, key, **changes)
        self.setup.edit(game)

    def _add(self) -> None:
        if camp := capital(self.game):
            game, key = edits.add_unit(self.game, camp, self.game.rome)
            self.setup.edit(game)
            self.table.select([key])

    def _remove(self) -> None:
        game, chosen = self.game, self.table.selected()
        for key in chosen:
            game = edits.remove_unit(game, key)
        _edit_undoably(self, game, len(chosen))


def _papers(senator: Senator, words: Words) -> Cell | str:
    """His brief and the notes are too long for a column, so a mark stands for them and its tip has the text."""
    texts = {"brief": senator.brief, "notes": senator.notes}
    tip = "\n".join(f"{words(f'field-{key}')}: {text}" for key, text in texts.items() if text)
    return tip and Cell("", icon="script-text-outline" if senator.brief else "note-outline", tip=tip)


def _edit_undoably(card: _Card, game: Game, removed: int) -> None:
    setup, before = card.setup, card.game
    setup.edit(game)
    restore = ("setup-restore", lambda: setup.start_from("rome", before, own_work=True))
    card.ui.notify(phrase("setup-removed", count=removed), actions=[restore], key=RESTORE_NOTICE)
