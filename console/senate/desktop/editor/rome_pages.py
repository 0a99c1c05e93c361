"""A Rome scenario's pages: the province, senators, factions and units."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from senate.desktop.editor.document import Document
from senate.desktop.editor.fields import Form, Get, Put, attribute
from senate.desktop.editor.pages import Page, PlacePage, Roster, names_in, place_names
from senate.desktop.kit.table import Row
from senate.kernel.names import Name
from senate.reports.rome.colours import faction_colours
from senate.rome.offices import office_id, office_name, office_title
from senate.rome.state import AEDILE, CONSUL, STATE, Game
from senate.scenario.editing import rome

_OFFICES = (CONSUL, AEDILE)


def rome_pages(document: Document) -> dict[str, Page]:
    province = PlacePage(document, _fill_province)
    province.about.prose(
        "editor-description", lambda game, _: game.description, lambda game, _, text: replace(game, description=text)
    )
    rosters = {"senators": _senators(document), "factions": _factions(document), "units": _units(document)}
    return {"province": province, **rosters}


def _fill_province(form: Form) -> None:
    field = partial(attribute, "provinces", lambda game, key, **new: rome.with_provinces(game, [key], **new))
    owners = names_in(form.document, "factions", "editor-nobody")
    form.choice("field-owner", owners, field("owner")[0], lambda game, key, owner: rome.owned_by(game, [key], owner))
    form.number("field-level", *field("level"))
    form.optional_name("field-goods", *field("goods"))
    form.flags(*((f"field-{flag}", *field(flag)) for flag in ("home", "road", "fort")))


def _senators(document: Document) -> Roster:
    ui = document.ui

    def row(game: Game, key: str) -> Row:
        senator = game.senators[key]
        return ui.say(senator.name), ", ".join(ui.say(office_title(office)) for office in senator.offices)

    def other_offices(game: Game, key: str) -> tuple[str, ...]:
        return tuple(ui.say(office_name(office)) for office in game.senators[key].offices if office not in _OFFICES)

    adding = "editor-new-senator", rome.add_senator
    roster = Roster(document, "senators", ("field-senator", "field-office"), row, rome.remove_senator, adding)
    form = roster.form
    form.name("field-name", *attribute("senators", rome.with_senator, "name"))
    form.flags(*map(_office_flag, _OFFICES))
    form.words("editor-other-offices", other_offices, _with_other_offices)
    _add_coins(form, "editor-coins", lambda key: key)
    return roster


def _factions(document: Document) -> Roster:
    ui, field = document.ui, partial(attribute, "factions", rome.with_faction)

    def row(game: Game, key: str) -> Row:
        return ui.say(game.factions[key].name), sum(province.owner == key for province in game.provinces.values())

    def allies(game: Game, key: str) -> tuple[str, ...]:
        return tuple(other for pair in game.alliances if key in pair for other in pair if other != key)

    def kinds() -> dict[str, str]:
        return {kind: ui.words(f"choice-{kind}") for kind in ("roman", "barbarian")}

    adding = "editor-new-faction", rome.add_faction
    roster = Roster(document, "factions", ("field-faction", "editor-provinces"), row, rome.remove_faction, adding)
    form = roster.form
    form.name("editor-name", *field("name"))
    form.choice("field-kind", kinds, *field("kind"))
    colour = ui.button("editor-choose-colour", partial(_choose_colour, roster), role="row")
    form.add("field-colour", colour, lambda game, key: colour.setIcon(_swatch(faction_colours(game)[key])))
    form.choices("editor-allies", names_in(document, "factions"), allies, rome.with_allies)
    form.only_if(_add_coins(form, "editor-treasury", lambda _: STATE), lambda game, key: key == game.rome)
    return roster


def _units(document: Document) -> Roster:
    ui, field = document.ui, partial(attribute, "units", rome.with_unit)

    def row(game: Game, key: str) -> Row:
        unit = game.units[key]
        return f"{key} {ui.say(unit.name or Name(''))}", ui.say(game.province_name(unit.province))

    def with_loyalty(game: Game, key: str, loyalty: int) -> Game:
        unit = game.units[key]
        return rome.with_unit(game, key, loyalties=unit.loyalties | {unit.commander or "": loyalty})

    roster = Roster(document, "units", ("field-unit", "field-province"), row, rome.remove_unit)
    start_as_usual = partial(document.apply, "editor-usual-start", lambda: rome.with_usual_start(document.subject))
    roster.actions_row.insertWidget(0, ui.button("editor-usual-start", start_as_usual), 1)
    roster.picked.connect(lambda key: document.select(document.subject.units[key].province))
    form = roster.form
    form.optional_name("editor-name", *field("name"))
    form.choice("field-faction", names_in(document, "factions"), *field("faction"))
    form.choice("field-province", partial(place_names, document), *field("province"))
    commander = form.choice("field-commander", names_in(document, "senators", "editor-nobody"), *field("commander"))
    loyalty = form.number("field-loyalty", field("loyalty")[0], with_loyalty, low=-999)
    form.only_if(commander, Game.is_legion)
    form.only_if(loyalty, field("commander")[0])
    return roster


def _office_flag(office: str) -> tuple[str, Get, Put]:
    def put(game: Game, key: str, holds: bool) -> Game:
        others = [other for other in game.senators[key].offices if other != office]
        return rome.with_senator(game, key, offices=(*[office] * holds, *others))

    return f"editor-office-{office}", lambda game, key: game.holds_office(key, office), put


def _with_other_offices(game: Game, key: str, typed: tuple[str, ...]) -> Game:
    held = [office for office in game.senators[key].offices if office in _OFFICES]
    # The two offices of the rules have their own boxes; a longer title may begin with one's name.
    others = [office for office in typed if office_id(office) not in _OFFICES]
    return rome.with_senator(game, key, offices=tuple(dict.fromkeys((*held, *others))))


def _add_coins(form: Form, title: str, account: Callable[[str], str]) -> QWidget:
    return form.number(
        title,
        lambda game, key: game.balances.get(account(key), 0),
        lambda game, key, coins: rome.with_coins(game, account(key), coins),
        low=-999_999,
    )


def _choose_colour(roster: Roster) -> None:
    def chosen(colour: QColor) -> None:
        if key in document.subject.factions:
            document.apply("field-colour", lambda: rome.with_faction(document.subject, key, colour=colour.name()))

    document, key = roster.document, roster.current()
    dialog = QColorDialog(QColor(faction_colours(document.subject)[key]), roster)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.colorSelected.connect(chosen)
    dialog.open()


def _swatch(colour: str) -> QIcon:
    square = QPixmap(18, 18)
    square.fill(colour)
    return QIcon(square)
