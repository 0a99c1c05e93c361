"""The roster's columns: what each holds, how it is written, and how what is typed in it is read."""

import re
from enum import StrEnum
from typing import Any

from senate.desktop.kit.table import Cell
from senate.kernel.names import alphabetical, fold
from senate.kernel.phrases import bad_input
from senate.kernel.resolution import find
from senate.kernel.syntax import FLAGS
from senate.language import LANGUAGES, Words, words_for
from senate.rome.offices import OFFICES, office_id, office_title
from senate.rome.people import parties, provinces_of
from senate.rome.references import directory
from senate.rome.state import Game

LONGEST_TIP = 600


class Column(StrEnum):
    NAME = "name"
    PRESENT = "present"
    PLAYER = "player"
    PARTY = "party"
    OFFICES = "offices"
    PROVINCE = "province"
    PURSE = "purse"
    NOTES = "notes"
    BRIEF = "brief"

    @property
    def heading(self) -> str:
        return f"roster-column-{self}"


SECRET = frozenset((Column.PLAYER, Column.PURSE, Column.NOTES, Column.BRIEF))
LONG = frozenset((Column.NOTES, Column.BRIEF))
LISTS = frozenset((Column.OFFICES, Column.PROVINCE))

Spot = tuple[str, Column]
"""A cell, by its senator's id."""


def value_of(game: Game, key: str, column: Column) -> Any:
    senator = game.senators[key]
    match column:
        case Column.PRESENT:
            return senator.present and not senator.retired
        case Column.OFFICES:
            return tuple(map(office_id, senator.offices))
        case Column.PROVINCE:
            return tuple(provinces_of(game, key))
        case Column.PURSE:
            return game.balances.get(key, 0)
    return getattr(senator, column) or ""


def text_of(game: Game, words: Words, key: str, column: Column) -> str:
    """As it is edited and copied."""
    value, senator = value_of(game, key, column), game.senators[key]
    match column:
        case Column.NAME:
            return words.say(value)
        case Column.PRESENT:
            return words("members-retired" if senator.retired else "roster-here" if value else "roster-absent")
        case Column.OFFICES:
            return words.say(tuple(map(office_title, senator.offices)))
        case Column.PROVINCE:
            return ", ".join(words.say(game.province_name(province)) for province in value)
    return str(value)


def cell_of(game: Game, words: Words, key: str, column: Column) -> Cell:
    text, retired = text_of(game, words, key, column), game.senators[key].retired
    tone = "muted" if retired else ""
    match column:
        case Column.NAME:
            text = words.say(game.account_names[key])
        case Column.PRESENT if retired:
            return Cell(text, 2, "account-off-outline", tone)
        case Column.PRESENT if key in game.present:
            return Cell(text, 0, "checkbox-marked", tint="good")
        case Column.PRESENT:
            return Cell(text, 1, "checkbox-blank-outline", "warn")
        case Column.PURSE:
            return Cell(text.replace("-", "−"), int(text), tone="bad" if int(text) < 0 else tone)
    tip = text[:LONGEST_TIP] + "…" * (len(text) > LONGEST_TIP) if len(text) > 15 else ""
    return Cell(" ".join(text.split()), tone=tone, tip=tip)


def is_used(game: Game, column: Column) -> bool:
    always = (Column.NAME, Column.PRESENT, Column.OFFICES, Column.PURSE)
    return column in always or any(value_of(game, key, column) for key in game.senators)


def completions(game: Game, words: Words, column: Column) -> list[str]:
    """The likeliest come first."""
    match column:
        case Column.PARTY:
            return sorted(parties(game), key=alphabetical)
        case Column.OFFICES:
            return list(dict.fromkeys(words.say(office_title(one)) for one in (*directory(game, "office"), *OFFICES)))
        case Column.PROVINCE:
            names = {key: words.say(game.province_name(key)) for key in game.provinces}
            order = sorted(names, key=lambda key: (game.provinces[key].owner != game.rome, alphabetical(names[key])))
            return [names[key] for key in order]
    return []


def read(game: Game, column: Column, typed: str) -> Any:
    """What `value_of` should give once this is typed, but a name as plain text. Raises `BadInput`."""
    text = typed.strip()
    match column:
        case Column.NAME if not text:
            raise bad_input("roster-needs-name")
        case Column.PRESENT:
            return _presence(text)
        case Column.OFFICES:
            return tuple(dict.fromkeys(map(office_id, _parts(text))))
        case Column.PROVINCE:
            names = game.atlas.distinct_names
            return tuple(dict.fromkeys(find("province", part, names) for part in _parts(text)))
        case Column.PURSE:
            return _coins(text)
    return text if column in LONG else " ".join(text.split())


def _parts(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;\n]", text) if part.strip()]


def _presence(text: str) -> bool:
    spellings = FLAGS | {"": False, "+": True, "-": False, "истина": True, "ложь": False}
    for words in map(words_for, LANGUAGES):
        spellings |= {fold(words("roster-here")): True, fold(words("roster-absent")): False}
    if fold(text) not in spellings:
        raise bad_input("roster-yes-or-no", word=text[:60])
    return spellings[fold(text)]


def _coins(text: str) -> int:
    # The readers of spreadsheets are slow to load.
    from senate.scenario.sheets.cells import whole_number

    if (coins := whole_number(text or "0")) is None:
        raise bad_input("roster-whole-number", word=text[:60])
    return coins
