"""What a cast list would do to a running game. Senators are matched by name, and nobody is removed."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from senate.desktop.rome.roster.columns import Column, Spot
from senate.desktop.rome.roster.edits import orders_for, values_typed
from senate.kernel.ledger import BANK
from senate.kernel.names import Name, fold, fresh_id, matches
from senate.kernel.phrases import Phrase, bad_input
from senate.kernel.records import Order
from senate.language import Words
from senate.rome.offices import office_id
from senate.rome.references import directory
from senate.rome.senators import Enrol
from senate.rome.state import STATE, Game, Senator
from senate.scenario.sheets.cast_list import Cast


class Casting(Struct, frozen=True):
    orders: list[Order]
    notes: Sequence[Phrase] = ()


def from_list(game: Game, cast: Cast) -> Casting:
    """For a list with headings. What it doesn't speak of is left alone."""
    new = {row.senator: row.name.text for row in cast.rows if row.senator not in game.senators}
    values: dict[Spot, object] = {}
    for row in cast.rows:
        given = {
            Column.PLAYER: row.player,
            Column.PARTY: row.party,
            Column.OFFICES: row.offices and tuple(dict.fromkeys(map(office_id, row.offices))),
            Column.PROVINCE: row.provinces,
            Column.PURSE: row.coins,
            Column.NOTES: row.notes,
            Column.BRIEF: row.brief,
        }
        values |= {(row.senator, column): value for column, value in given.items() if value is not None}
    return Casting([*_enrolments(new), *orders_for(_with(game, new), values)], cast.notes)


def from_block(game: Game, words: Words, columns: Sequence[Column], block: Sequence[Sequence[str]]) -> Casting:
    """For rows with no headings, laid out as the roster is. Raises `BadInput`."""
    new: dict[str, str] = {}
    rows: dict[str, Sequence[str]] = {}
    for cells in (cells for cells in block if any(map(str.strip, cells))):
        if any(map(str.strip, cells[len(columns) :])):
            raise bad_input("roster-too-wide", columns=len(columns))
        if not (name := " ".join(cells[0].split())):
            raise bad_input("roster-needs-name")
        found = matches(name, directory(_with(game, new), "senator"))
        if len(found) > 1:
            raise bad_input("input-ambiguous-name", word=name, ids=tuple(found))
        key = found[0] if found else fresh_id(name, {*map(fold, game.senators), *new, STATE, BANK})
        if key in rows:
            raise bad_input("rome-input-senator-twice", senator=name)
        if not found:
            new[key] = name
        rows[key] = cells[1:]
    typed = {(key, one): text for key, cells in rows.items() for one, text in zip(columns[1:], cells, strict=False)}
    game = _with(game, new)
    return Casting([*_enrolments(new), *orders_for(game, values_typed(game, words, typed))])


def _enrolments(new: dict[str, str]) -> list[Order]:
    return [Enrol(name, key) for key, name in new.items()]


def _with(game: Game, new: dict[str, str]) -> Game:
    return replace(game, senators=game.senators | {key: Senator(Name(name)) for key, name in new.items()})
