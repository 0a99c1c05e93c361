"""A Rome scenario's pages: the province, senators, factions and units."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog

from senate.desktop.editor.document import Document
from senate.desktop.editor.fields import Form, Get, Put
from senate.desktop.editor.pages import Page, PlacePage, Roster, in_order, place_names
from senate.desktop.kit.table import Row
from senate.kernel.names import Name
from senate.reports.rome.colours import faction_colours
from senate.rome.senators import office_id
from senate.rome.state import AEDILE, CONSUL, STATE, Game
from senate.scenario.editing import rome

_OFFICES = (CONSUL, AEDILE)


def rome_pages(document: Document) -> dict[str, Page]:
    pages = _Pages(document)
    province = PlacePage(document, pages.fill_province)
    province.about.prose(
        "editor-description", lambda _: pages.game.description, lambda _, text: replace(pages.game, description=text)
    )
    return {
        "province": province,
        "senators": pages.senators(),
        "factions": pages.factions(),
        "units": pages.units(),
    }


class _Pages:
    def __init__(self, document: Document) -> None:
        self.document, self.ui = document, document.ui

    @property
    def game(self) -> Game:
        game: Game = self.document.subject
        return game

    def fill_province(self, form: Form) -> None:
        def field(name: str) -> tuple[Get, Put]:
            return self._field("provinces", name, lambda game, key, **new: rome.with_provinces(game, [key], **new))

        form.choice("field-owner", self._names("factions", "editor-nobody"), field("owner")[0], self._own)
        form.number("field-level", *field("level"))
        get_goods, put_goods = field("goods")
        form.name(
            "field-goods", get_goods, lambda key, name: put_goods(key, name if name.text else None), translated=False
        )
        form.flags(*((f"field-{flag}", *field(flag)) for flag in ("home", "road", "fort")))

    def senators(self) -> Roster:
        def rows() -> dict[str, Row]:
            return {
                key: (self.ui.say(senator.name), ", ".join(map(self._office, senator.offices)))
                for key, senator in self.game.senators.items()
            }

        adding = "editor-new-senator", lambda name: rome.add_senator(self.game, name)
        roster = Roster(
            self.document,
            ("field-senator", "field-office"),
            rows,
            lambda key: rome.remove_senator(self.game, key),
            adding,
        )
        form = roster.form
        form.name("field-name", *self._field("senators", "name", rome.with_senator))
        form.flags(*map(self._office_flag, _OFFICES))
        form.words("editor-other-offices", self._other_offices, self._with_other_offices)
        self._add_coins(form, "editor-coins", lambda key: key)
        return roster

    def factions(self) -> Roster:
        def rows() -> dict[str, Row]:
            owners = [province.owner for province in self.game.provinces.values()]
            return {key: (self.ui.say(faction.name), owners.count(key)) for key, faction in self.game.factions.items()}

        def allies(key: str) -> tuple[str, ...]:
            return tuple(other for pair in self.game.alliances if key in pair for other in pair if other != key)

        def kinds() -> dict[str, str]:
            return {kind: self.ui.words(f"choice-{kind}") for kind in ("roman", "barbarian")}

        adding = "editor-new-faction", lambda name: rome.add_faction(self.game, name)
        roster = Roster(
            self.document,
            ("field-faction", "editor-provinces"),
            rows,
            lambda key: rome.remove_faction(self.game, key),
            adding,
        )
        form = roster.form
        form.name("editor-name", *self._field("factions", "name", rome.with_faction))
        form.choice("field-kind", kinds, *self._field("factions", "kind", rome.with_faction))
        colour = self.ui.button("editor-choose-colour", lambda: self._choose_colour(roster), role="row")
        form.add("field-colour", colour, lambda key: colour.setIcon(_swatch(faction_colours(self.game)[key])))
        form.choices(
            "editor-allies", self._names("factions"), allies, lambda key, new: rome.with_allies(self.game, key, new)
        )
        form.only_if(self._add_coins(form, "editor-treasury", lambda _: STATE), lambda key: key == self.game.rome)
        return roster

    def units(self) -> Roster:
        def rows() -> dict[str, Row]:
            game, say = self.game, self.ui.say
            return {
                key: (f"{key} {say(unit.name or Name(''))}", say(game.province_name(unit.province)))
                for key, unit in game.units.items()
            }

        def field(name: str) -> tuple[Get, Put]:
            return self._field("units", name, rome.with_unit)

        def set_loyalty(key: str, loyalty: int) -> Game:
            unit = self.game.units[key]
            return rome.with_unit(self.game, key, loyalties=unit.loyalties | {unit.commander or "": loyalty})

        roster = Roster(
            self.document, ("field-unit", "field-province"), rows, lambda key: rome.remove_unit(self.game, key)
        )
        roster.actions_row.insertWidget(0, self.ui.button("editor-usual-start", self._start_as_usual), 1)
        roster.picked.connect(lambda key: self.document.select(self.game.units[key].province))
        form, (get_name, put_name) = roster.form, field("name")
        form.name(
            "editor-name", get_name, lambda key, name: put_name(key, name if name.text else None), translated=False
        )
        form.choice("field-faction", self._names("factions"), *field("faction"))
        form.choice("field-province", lambda: place_names(self.document), *field("province"))
        commander = form.choice("field-commander", self._names("senators", "editor-nobody"), *field("commander"))
        loyalty = form.number("field-loyalty", field("loyalty")[0], set_loyalty, low=-999)
        form.only_if(commander, lambda key: self.game.is_legion(key))
        form.only_if(loyalty, lambda key: bool(self.game.units[key].commander))
        return roster

    def _field(self, table: str, name: str, edit: Callable[..., Game]) -> tuple[Get, Put]:
        return (
            lambda key: getattr(getattr(self.game, table)[key], name),
            lambda key, value: edit(self.game, key, **{name: value}),
        )

    def _names(self, table: str, none: str = "") -> Callable[[], dict[str, str]]:
        return lambda: (
            ({"": self.ui.words(none)} if none else {})
            | in_order({key: self.ui.say(thing.name) for key, thing in getattr(self.game, table).items()})
        )

    def _own(self, key: str, faction: str | None) -> Game:
        return rome.owned_by(self.game, [key], faction)

    def _office(self, office: str) -> str:
        return self.ui.words(f"editor-office-{office}") if office in _OFFICES else office

    def _office_flag(self, office: str) -> tuple[str, Get, Put]:
        def put(key: str, holds: bool) -> Game:
            others = [other for other in self.game.senators[key].offices if other != office]
            return rome.with_senator(self.game, key, offices=(*[office] * holds, *others))

        return f"editor-office-{office}", lambda key: self.game.holds_office(key, office), put

    def _other_offices(self, key: str) -> tuple[str, ...]:
        return tuple(office for office in self.game.senators[key].offices if office not in _OFFICES)

    def _with_other_offices(self, key: str, typed: tuple[str, ...]) -> Game:
        held = [office for office in self.game.senators[key].offices if office in _OFFICES]
        # The two offices of the rules have their own boxes; a longer title may begin with one's name.
        others = [office for office in typed if office_id(office) not in _OFFICES]
        return rome.with_senator(self.game, key, offices=tuple(dict.fromkeys((*held, *others))))

    def _add_coins(self, form: Form, title: str, account: Callable[[str], str]) -> Any:
        return form.number(
            title,
            lambda key: self.game.balances.get(account(key), 0),
            lambda key, coins: rome.with_coins(self.game, account(key), coins),
            low=-999_999,
        )

    def _start_as_usual(self) -> None:
        self.document.apply("editor-usual-start", lambda: rome.with_usual_start(self.game))

    def _choose_colour(self, roster: Roster) -> None:
        def chosen(colour: QColor) -> None:
            if key in self.game.factions:
                self.document.apply("field-colour", lambda: rome.with_faction(self.game, key, colour=colour.name()))

        key = roster.current()
        dialog = QColorDialog(QColor(faction_colours(self.game)[key]), roster)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(chosen)
        dialog.open()


def _swatch(colour: str) -> QIcon:
    square = QPixmap(18, 18)
    square.fill(colour)
    return QIcon(square)
