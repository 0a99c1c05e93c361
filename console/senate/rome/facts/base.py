"""The base of Rome's facts, and the small updates that they share."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from senate.kernel.ledger import Payment, posted
from senate.kernel.records import Fact, Publicity
from senate.rome.state import Game

Value = TypeVar("Value")


class RomeFact(Fact, frozen=True):
    """A secret of the organisers. A fact that players may hear of is an `OpenFact` or a `NewsFact`."""

    on_the_map: ClassVar[bool] = True
    """The debrief's replay stops at it, unless it is a secret."""

    def applied_to(self, game: Game) -> Game:
        raise NotImplementedError


class OpenFact(RomeFact, frozen=True):
    publicity = Publicity.OPEN


class NewsFact(RomeFact, frozen=True):
    publicity = Publicity.NEWS


def apply(game: Game, fact: Fact) -> Game:
    if isinstance(fact, RomeFact):
        return fact.applied_to(game)
    if isinstance(fact, Payment):
        return replace(game, balances=posted(game.balances, fact))
    return game


def with_province(game: Game, key: str, /, **changes: Any) -> Game:
    return replace(game, provinces={**game.provinces, key: replace(game.provinces[key], **changes)})


def with_units(game: Game, keys: Iterable[str], /, **changes: Any) -> Game:
    return replace(game, units={**game.units, **{key: replace(game.units[key], **changes) for key in keys}})


def with_senator(game: Game, key: str, /, **changes: Any) -> Game:
    return with_senators(game, [key], **changes)


def with_senators(game: Game, keys: Iterable[str], /, **changes: Any) -> Game:
    return replace(game, senators={**game.senators, **{key: replace(game.senators[key], **changes) for key in keys}})


def with_faction(game: Game, key: str, /, **changes: Any) -> Game:
    return replace(game, factions={**game.factions, key: replace(game.factions[key], **changes)})


def with_battle(game: Game, key: str, /, **changes: Any) -> Game:
    return replace(game, battles={**game.battles, key: replace(game.battles[key], **changes)})


def without(table: Mapping[str, Value], key: str) -> dict[str, Value]:
    return {other: value for other, value in table.items() if other != key}
