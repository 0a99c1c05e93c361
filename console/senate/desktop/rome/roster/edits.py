"""Turns cells as they should be into the orders that make them so. A cell that is so already makes none."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from senate.desktop.rome.roster.columns import Column, Spot, read, text_of, value_of
from senate.kernel.names import fold
from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.kernel.records import Order
from senate.language import Words
from senate.rome.edits import SetBalance
from senate.rome.nesting import Batch
from senate.rome.people import NO_PARTY, Attend, Describe, Govern, Party
from senate.rome.references import NOBODY
from senate.rome.senators import Appoint, Dismiss, Rename
from senate.rome.state import Game


def values_typed(game: Game, words: Words, typed: Mapping[Spot, str]) -> dict[Spot, Any]:
    """Raises `BadInput` naming the first cell that can't be read."""
    values = {}
    for (key, column), text in typed.items():
        if text.strip() != text_of(game, words, key, column):
            try:
                values[key, column] = read(game, column, text)
            except BadInput as error:
                where = phrase("roster-at", senator=game.account_names[key], column=phrase(column.heading))
                raise BadInput(where, *error.phrases) from None
        elif column in (Column.PROVINCE, Column.PARTY):
            # These bear on the other rows of the edit.
            values[key, column] = value_of(game, key, column)
    return values


def orders_for(game: Game, values: Mapping[Spot, Any]) -> list[Order]:
    columns: dict[Column, dict[str, Any]] = defaultdict(dict)
    for (key, column), value in values.items():
        columns[column][key] = value
    return [order for column in Column for order in _orders(game, column, columns[column])]


def as_one(orders: Sequence[Order]) -> Order:
    """A lone order stays itself, so that History and a refusal call it by its own name."""
    return orders[0] if len(orders) == 1 else Batch(tuple(orders))


def _orders(game: Game, column: Column, wanted: dict[str, Any]) -> Iterator[Order]:
    if column is Column.PARTY:
        wanted = _parties_as_spelled(game, wanted)
    changed = {key: value for key, value in wanted.items() if value != value_of(game, key, column)}
    match column:
        case Column.NAME:
            yield from (Rename(key, name) for key, name in changed.items())
        case Column.PRESENT:
            yield from (Attend(senators, present) for present, senators in _alike(changed))
        case Column.PARTY:
            yield from (Party(senators, party or NOBODY) for party, senators in _alike(changed))
        case Column.OFFICES:
            for key, offices in changed.items():
                held = dict.fromkeys(value_of(game, key, column))
                yield from (Dismiss(key, office) for office in held if office not in offices)
                yield from (Appoint(key, office) for office in offices if office not in held)
        case Column.PROVINCE:
            yield from _governors(game, wanted)
        case Column.PURSE:
            yield from (SetBalance(key, coins) for key, coins in changed.items())
        case _:
            yield from (Describe(senators, **{column.value: text}) for text, senators in _alike(changed))


def _alike(values: Mapping[str, Any]) -> list[tuple[Any, tuple[str, ...]]]:
    sharing = defaultdict(list)
    for key, value in values.items():
        sharing[value].append(key)
    return [(value, tuple(keys)) for value, keys in sharing.items()]


def _parties_as_spelled(game: Game, wanted: Mapping[str, str]) -> dict[str, str]:
    """A party keeps its spelling unless all its members are given another."""
    kept = {fold(one.party): one.party for key, one in game.senators.items() if one.party and key not in wanted}
    return {key: (kept | dict.fromkeys(NO_PARTY, "")).get(fold(party), party) for key, party in wanted.items()}


def _governors(game: Game, wanted: Mapping[str, tuple[str, ...]]) -> Iterator[Govern]:
    governors: dict[str, str] = {}
    for key, provinces in wanted.items():
        for province in provinces:
            if governors.setdefault(province, key) != key:
                raise bad_input("roster-one-governor", province=game.province_name(province))
    for province, land in game.provinces.items():
        if province not in governors and land.governor in wanted:
            yield Govern(province, NOBODY)
        elif governors.get(province, land.governor) != land.governor:
            yield Govern(province, governors[province])
