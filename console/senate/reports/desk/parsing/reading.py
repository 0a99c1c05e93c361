"""One way to read a text: the concepts it holds, and the things it names in their roles."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from senate.reports.desk.parsing.lexicon import FILLER, Sense, looks_like_an_id
from senate.reports.desk.questions import LARGEST_COUNT
from senate.rome.levy import numeral
from senate.rome.prices import aedile_price
from senate.rome.settings import Item
from senate.rome.state import STATE, Game

ITEMS = {
    "bounty": Item.BOUNTY,
    "supply": Item.SUPPLY,
    "road": Item.ROAD,
    "fort": Item.FORT,
    "level": Item.LEVEL,
    "raise": Item.LEGION,
}
_BEFORE_THE_PRONOUN = {"can", "do", "did", "am", "if", "should", "will", "would", "could", "may", "must", "have", "t"}
_AFTER_THE_PRONOUN = {"am", "m", "want", "need", "have", "can", "pay", "get", "buy", "build", "owe", "d", "ll"}
_SPEAKING_AS = {"am", "m", "as", "я"}
_COUNTED = {"legions", "turn", "level", "road", "fort", "checkers", "balance"}
_ABOUT_ONE_LEGION = {"supply", "pay", "paid", "loyalty", "why", "where", "go", "plan"}


@dataclass
class Reading:
    features: set[str] = field(default_factory=set)
    """Concepts, and the kinds of thing named."""
    items: list[Item] = field(default_factory=list)
    units: list[str] = field(default_factory=list)
    provinces: list[str] = field(default_factory=list)
    """An origin comes first."""
    senators: list[str] = field(default_factory=list)
    """The one it is for comes last."""
    counts: list[int] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Numbers of legions that don't exist."""

    @property
    def item(self) -> Item | None:
        if self.items == [Item.LEVEL] and "legion" in self.features:
            return Item.LEGION
        if self.items:
            return next(item for item in ITEMS.values() if item in self.items)
        if self.units or {"pay", "legion"} <= self.features:
            return Item.SUPPLY
        return Item.LEGION if "legion" in self.features else None

    @property
    def account(self) -> str | None:
        return self.senators[1] if self.senators[1:] else STATE if "state" in self.features else None


def reading_of(game: Game, words: Sequence[str], senses: Sequence[Sense]) -> Reading:
    reading = Reading()
    beneficiaries: list[str] = []
    concepts = [sense.key if sense.kind == "concept" else "" for sense in senses]
    reading.features = set(concepts) - {"", FILLER.key}
    for position, sense in enumerate(senses):
        before, after = _around(concepts, position)
        if words[position] == "i" and _is_pronoun(*_around(words, position)):
            reading.features.add("i")
        elif concepts[position] == "aedile" and _SPEAKING_AS.intersection(words[max(position - 2, 0) : position]):
            # "I am an aedile" says who pays, and asks nothing about aediles.
            reading.features = reading.features - {"aedile"} | {"as_aedile"}
        elif sense.kind in ("number", "ordinal"):
            _take_number(game, reading, sense, before, after)
        elif sense.kind == "unit":
            reading.units.append(sense.key)
        elif sense.kind == "province":
            reading.provinces.insert(0 if before == "from" else len(reading.provinces), sense.key)
        elif sense.kind == "senator":
            (beneficiaries if before == "for" else reading.senators).append(sense.key)
        elif sense.key in ITEMS and ITEMS[sense.key] not in reading.items:
            reading.items.append(ITEMS[sense.key])
    reading.senators += beneficiaries
    reading.units, reading.provinces = list(dict.fromkeys(reading.units)), list(dict.fromkeys(reading.provinces))
    _derive_features(reading)
    return reading


def _around(row: Sequence[str], position: int) -> tuple[str, str]:
    return row[position - 1] if position else "", row[position + 1] if position + 1 < len(row) else ""


def _is_pronoun(before: str, after: str) -> bool:
    """English has one word for the speaker and for the first legion."""
    listed = after in ("and", "vs") or looks_like_an_id(after)
    return before != "legion" and not listed and (before in _BEFORE_THE_PRONOUN or after in _AFTER_THE_PRONOUN)


def _take_number(game: Game, reading: Reading, sense: Sense, before: str, after: str) -> None:
    """A number is a legion's, a price or a count, by the words round it."""
    number, features = int(sense.key), reading.features
    if sense.kind == "ordinal":
        is_legion = after not in ("level", "turn")
    elif before == "legion" and "why" not in features:
        is_legion = "against" not in features
    elif after == "legion":
        is_legion = bool(features & _ABOUT_ONE_LEGION)
    else:
        is_legion = after not in _COUNTED and before != "level" and not features & {"why", "against", "checkers"}
    prices = {
        price for item in (Item.SUPPLY, Item.SUPPLY_FAR) for price in (game.prices[item], aedile_price(game, item))
    }
    unit = next((key for key in (str(number), numeral(min(number, 3999))) if key in game.units), None)
    if is_legion and unit:
        reading.units.append(unit)
    elif number in prices and after not in _COUNTED and not features & {"against", "checkers"}:
        features.add("supply_price")
    elif is_legion and (sense.kind == "ordinal" or features & {"legion", *_ABOUT_ONE_LEGION}):
        reading.missing.append(sense.key)
    elif sense.kind == "number" and 1 <= number <= LARGEST_COUNT and "level" not in (before, after):
        reading.counts.append(number)


def _derive_features(reading: Reading) -> None:
    features = reading.features
    if "legions" in features:
        features.add("legion")
    derived = {
        "unit": reading.units,
        "province": reading.provinces,
        "senator": reading.senators,
        "number": reading.counts,
        "structure": features & {"road", "fort", "level"},
        "item": reading.items or "legion" in features,
    }
    features.update(feature for feature, present in derived.items() if present)
