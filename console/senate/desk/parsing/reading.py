"""One way to read a text: the concepts it holds, and the things it names in their roles."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from senate.desk.parsing.lexicon import FILLER, Sense, looks_like_an_id
from senate.desk.questions import DEARER, LARGEST_COUNT
from senate.rome.levy import numeral
from senate.rome.prices import aedile_price
from senate.rome.senators import legions_of
from senate.rome.settings import Item
from senate.rome.state import AEDILE, STATE, Game

ITEMS = {
    "bounty": Item.BOUNTY,
    "supply": Item.SUPPLY,
    "road": Item.ROAD,
    "fort": Item.FORT,
    "level": Item.LEVEL,
    "raise": Item.LEGION,
}
_CALLS_FOR_THE_DEARER = {Item.SUPPLY: "abroad", Item.LEGION: "lowest"}
_BEFORE_THE_PRONOUN = {"can", "do", "did", "am", "if", "should", "will", "would", "could", "may", "must", "have", "t"}
_AFTER_THE_PRONOUN = {"am", "m", "want", "need", "have", "can", "pay", "get", "buy", "build", "owe", "d", "ll"}
_SPEAKING_AS = {"am", "m", "as", "я"}
_IDIOMS = {
    ("стоит", "ли"): "effect",
    ("have", "to"): "filler",
    **dict.fromkeys([("такой", "дорогой"), ("такая", "дорогая"), ("такие", "дорогие")], "dear"),
    **dict.fromkeys([("свой", "счет"), ("свои", "деньги"), ("own", "money"), ("own", "account")], "self"),
}
"""Pairs of words that together mean something else than apart."""
_LACKING = {"no", "without", "нет", "без"}
_WITHIN_AN_EXCEPTION = {"", "filler", "legion", "legions", "for", "through"}
_A_COMMAND = ("legion", "legions", "army")
_COUNTED = {"legions", "turn", "level", "road", "fort", "checkers", "balance"}
_ABOUT_PAY = {"supply", "pay", "paid"}
_ABOUT_ONE_LEGION = {*_ABOUT_PAY, "loyalty", "why", "where", "go", "plan"}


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
    commander: str | None = None
    """Named as the owner of legions, as in "Marius's legions"."""
    counts: list[int] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Numbers of legions that don't exist."""
    mentions: list[Item | str] = field(default_factory=list)
    """The items and the provinces, in the order in which they were named."""

    @property
    def item(self) -> Item | None:
        """The dearer kind only where no legion or province settles which applies."""
        item = self._plain_item()
        if item and not self.units and not self.provinces and _CALLS_FOR_THE_DEARER.get(item) in self.features:
            return DEARER[item]
        return item

    def _plain_item(self) -> Item | None:
        if self.items == [Item.LEVEL] and "legion" in self.features:
            return Item.LEGION
        if self.items:
            return next(item for item in ITEMS.values() if item in self.items)
        # "A legion in Roma, Cato pays" raises one, while "pay for the legion in Roma" feeds one.
        owes = "pay" in self.features and self.features & {"legion", "senator"} and not self.provinces
        if self.units or owes or "pay_legion" in self.features:
            return Item.SUPPLY
        return Item.LEGION if "legion" in self.features else None

    @property
    def account(self) -> str | None:
        if self.senators[1:] or (self.senators and "self" in self.features):
            return self.senators[:2][-1]
        return STATE if "state" in self.features else None


def reading_of(game: Game, words: Sequence[str], senses: Sequence[Sense]) -> Reading:
    reading = Reading()
    concepts = [_concept(words, position, sense) for position, sense in enumerate(senses)]
    reading.features = set(concepts) - {"", FILLER.key}
    if ("pay", "legion") in pairwise(c for c in concepts if c not in (FILLER.key, "for")):
        reading.features.add("pay_legion")
    excepted: list[str] = []
    units = reading.units
    for position, sense in enumerate(senses):
        before, after = _around(concepts, position)
        if concepts[position] not in _WITHIN_AN_EXCEPTION:
            units = excepted if concepts[position] == "except" else reading.units
        if words[position] == "i" and _is_pronoun(*_around(words, position)):
            reading.features.add("i")
        elif concepts[position] == "aedile" and _is_the_speaker(words, position):
            # "I am an aedile" says who pays, and asks nothing about aediles.
            reading.features = reading.features - {"aedile"} | {"as_aedile"}
        elif sense.kind == "number" and after == "level" and _counts_levels(words, position, int(sense.key)):
            reading.counts.append(int(sense.key))
        elif sense.kind in ("number", "ordinal"):
            named = _take_number(game, reading, sense, before, after)
            units += _run(game, units[-1], named[0]) if before == "through" and units and named else named
        elif sense.kind == "unit":
            units += _run(game, units[-1], sense.key) if before == "through" and units else [sense.key]
        elif sense.kind == "province":
            reading.provinces.insert(0 if before == "from" else len(reading.provinces), sense.key)
        elif (item := ITEMS.get(concepts[position])) and item not in reading.items:
            reading.items.append(item)
        if sense.kind == "province":
            reading.mentions.append(sense.key)
        elif concepts[position] in ITEMS:
            reading.mentions.append(ITEMS[concepts[position]])
        elif concepts[position] == "legion" and _is_a_new_legion(senses, position, before):
            reading.mentions.append(Item.LEGION)
        if concepts[position] == "level" and _around(words, position)[0] in _LACKING:
            reading.features.add("lowest")
    _take_senators(game, reading, words, senses, concepts)
    _gather_units(game, reading, excepted)
    reading.provinces = list(dict.fromkeys(reading.provinces))
    _derive_features(reading)
    return reading


def _is_a_new_legion(senses: Sequence[Sense], position: int, before: str) -> bool:
    beside = senses[max(position - 1, 0) : position + 2]
    return before not in (*_ABOUT_PAY, "for") and not any(s.kind in ("unit", "number", "ordinal") for s in beside)


def _run(game: Game, first: str, last: str) -> list[str]:
    """The legions of "II-V", after the first."""
    keys = list(game.legions)
    between = keys[keys.index(first) + 1 : keys.index(last)] if first in keys and last in keys else []
    return [*between, last]


def _concept(words: Sequence[str], position: int, sense: Sense) -> str:
    before, after = _around(words, position)
    idiom = _IDIOMS.get((words[position], after)) or _IDIOMS.get((before, words[position]))
    return (idiom or sense.key) if sense.kind == "concept" else ""


def _is_the_speaker(words: Sequence[str], position: int) -> bool:
    return not _SPEAKING_AS.isdisjoint(words[max(position - 2, 0) : position])


def _take_senators(
    game: Game, reading: Reading, words: Sequence[str], senses: Sequence[Sense], concepts: list[str]
) -> None:
    """Puts the payer first. A senator may instead be named for his legions, or as the one it is for."""
    ranks: dict[str, int] = {}
    for position, sense in enumerate(senses):
        if sense.kind != "senator":
            continue
        before = next((c for c in reversed(concepts[:position]) if c != FILLER.key), "")
        after = next((c for c in concepts[position + 1 :] if c != FILLER.key), "")
        speaker = _is_the_speaker(words, position) and senses[position - 1].kind != "senator"
        # A lone "legion" beside a name is as likely one to be raised.
        owned = _A_COMMAND if reading.features & _ABOUT_PAY else _A_COMMAND[1:]
        if (before in owned or after in owned) and "raise" not in reading.features and legions_of(game, sense.key):
            reading.commander = sense.key
        if sense.key in game.holders(AEDILE) and not speaker:
            reading.features.add("named_aedile")
        pays = "pay" in (before, after) or after in ("buy", "build")
        # A speaker who names another senator is having it bought for him.
        ranks[sense.key] = 2 if before == "for" or speaker else 0 if pays else 1
    if len(ranks) > 1 and reading.commander:
        del ranks[reading.commander]
    reading.senators = sorted(ranks, key=ranks.__getitem__)


def _gather_units(game: Game, reading: Reading, excepted: list[str]) -> None:
    """Spells out "Marius's legions", "those in Campania" and "all but the third", none of which is the whole army."""
    units = reading.units or (legions_of(game, reading.commander) if reading.commander else ())
    if not units and reading.features & {"all", "army", "legions"}:
        places = reading.provinces if reading.features & _ABOUT_PAY else []
        own = (key for key, unit in game.units.items() if unit.faction == game.rome)
        units = [key for key in own if (game.units[key].province in places if places else excepted)]
    if units and not reading.units:
        reading.features -= {"all", "army"}
    reading.units = list(dict.fromkeys([key for key in units if key not in excepted] if units else excepted))


def _around(row: Sequence[str], position: int) -> tuple[str, str]:
    return row[position - 1] if position else "", row[position + 1] if position + 1 < len(row) else ""


def _is_pronoun(before: str, after: str) -> bool:
    """English has one word for the speaker and for the first legion."""
    if after in ("am", "m"):
        return True
    listed = after in ("and", "vs") or looks_like_an_id(after)
    return before != "legion" and not listed and (before in _BEFORE_THE_PRONOUN or after in _AFTER_THE_PRONOUN)


def _counts_levels(words: Sequence[str], position: int, number: int) -> bool:
    """True of "two levels" and "2 levels". "До 2 уровня" names the second."""
    return 1 <= number <= LARGEST_COUNT and (words[position].isalpha() or _around(words, position)[1] == "levels")


def _take_number(game: Game, reading: Reading, sense: Sense, before: str, after: str) -> list[str]:
    """A number is a legion's, a price or a count, by the words round it. Returns the legion, if it is one."""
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
        return [unit]
    if number == 0 and "level" in (before, after):
        features.add("lowest")
    elif number in prices and after not in _COUNTED and not features & {"against", "checkers"}:
        features.add("supply_price")
    elif is_legion and (sense.kind == "ordinal" or features & {"legion", *_ABOUT_ONE_LEGION}):
        reading.missing.append(sense.key)
    elif sense.kind == "number" and 1 <= number <= LARGEST_COUNT and "level" not in (before, after):
        reading.counts.append(number)
    return []


def _derive_features(reading: Reading) -> None:
    features = reading.features
    if "legions" in features:
        features.add("legion")
    if {"other", "land"} <= features:
        features.remove("other")
        features.add("abroad")
    derived = {
        "journey": reading.provinces[1:],
        "unit": reading.units,
        "province": reading.provinces,
        "senator": reading.senators,
        "number": reading.counts,
        "structure": features & {"road", "fort", "level"},
        "item": reading.items or "legion" in features,
    }
    features.update(feature for feature, present in derived.items() if present)
