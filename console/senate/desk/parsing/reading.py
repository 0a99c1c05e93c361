"""One way to read a text: the concepts it holds, and the things it names in their roles."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from senate.desk.parsing.context import around, negated, opens_a_yes_or_no, roles_of
from senate.desk.parsing.marking import marks_of
from senate.desk.parsing.numbers import legion_numbered, use_of
from senate.desk.parsing.vocabulary import FILLER, Sense
from senate.desk.questions import DEARER, LARGEST_COUNT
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
_WE = {"we", "us", "мы", "нас", "нам", "нами"}
_SPEAKING_AS = {"am", "m", "as", "я"}
_WITHIN_AN_EXCEPTION = {"unit", "number", "ordinal", "filler", "legion", "legions", "for", "through", "and"}
_A_COMMAND = ("legion", "legions", "army")
_ABOUT_PAY = {"supply", "pay", "paid"}
_LINKS = {FILLER.key, "of", "and", "to", "my", "through"}
_PLURALS = {"дорог": "roads", "roads": "roads", "forts": "forts", "фортов": "forts", "крепостей": "forts"}
_PLURALS |= {"укреплений": "forts", "fortresses": "forts", "fortifications": "forts"}
_OF_THIS_POSITION = {"province", "senator", "unit", "faction", "now", "was", "have", "where", "which", "me", "ours"}
_OF_THIS_POSITION |= {"who", "whose", "list", "howmuch", "next"}
_BEFORE_WHAT_IS_COUNTED = {FILLER.key, "of", "senator", "now", "total", "still", "me", "ours", "have"}
_NAMES_KEPT = ("faction", "office", "party", "good", "motion")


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
    named: dict[str, str] = field(default_factory=dict)
    """The faction, office, party, good, motion or ware, by kind."""
    levels: list[int] = field(default_factory=list)
    cycle: int | None = None
    words: dict[str, str] = field(default_factory=dict)
    """The word that each feature came from."""
    marks: dict[str, str] = field(default_factory=dict)
    """What the words say besides, such as a tense, and the word that says it."""

    def note(self, feature: str, word: str) -> None:
        self.features.add(feature)
        self.words.setdefault(feature, word)

    @property
    def item(self) -> Item | None:
        """The dearer kind only where no legion or province settles which applies."""
        item = self._plain_item()
        if item and not self.units and not self.provinces and _CALLS_FOR_THE_DEARER.get(item) in self.features:
            return DEARER[item]
        return item

    def _plain_item(self) -> Item | None:
        if self.items == [Item.LEVEL] and self.features & {"legion", "legions"}:
            return Item.LEGION
        if self.items:
            return next(item for item in ITEMS.values() if item in self.items)
        # "A legion in Roma, Cato pays" raises one, while "pay for the legion in Roma" feeds one.
        owes = "pay" in self.features and self.features & {"legion", "legions", "senator"} and not self.provinces
        if self.units or owes or "pay_legion" in self.features:
            return Item.SUPPLY
        return Item.LEGION if self.features & {"legion", "legions"} else None

    @property
    def account(self) -> str | None:
        if self.senators[1:] or (self.senators and "self" in self.features):
            return self.senators[:2][-1]
        return STATE if "state" in self.features else None


def reading_of(game: Game, words: Sequence[str], senses: Sequence[Sense]) -> Reading:
    reading, roles = Reading(), roles_of(game, words, senses)
    for position, sense in enumerate(senses):
        if roles[position] in ("number", "ordinal"):
            senses = [*senses]
            senses[position] = _take_number(game, reading, words, roles, position, sense)
    roles = [
        (sense.key if sense.kind == "concept" else sense.kind) if role in ("number", "ordinal") else role
        for role, sense in zip(roles, senses, strict=True)
    ]
    excepted = _take_names(game, reading, words, senses, roles)
    _take_negations(reading, words, roles)
    reading.marks |= dict(marks_of(words, roles))
    if ("pay", "legion") in pairwise(r.rstrip("s") for r in roles if r not in (*_LINKS, "for", "number")):
        reading.note("pay_legion", "")
    telling = [role for role in roles if role not in _BEFORE_WHAT_IS_COUNTED]
    if ("howmuch", "legions") in pairwise(telling) and "much" not in reading.words["howmuch"]:
        reading.note("howmany", reading.words["legions"])
    if opens_a_yes_or_no(words):
        reading.note("whether", words[0])
    if "not_built" in reading.features and (work := next(iter(reading.features & {"road", "fort"}), None)):
        reading.features = reading.features - {"built", "not_built"} | {f"not_{work}"}
        reading.words[f"not_{work}"] = reading.words["not_built"]
    _take_senators(game, reading, words, senses, roles)
    _gather_units(game, reading, excepted)
    reading.provinces = list(dict.fromkeys(reading.provinces))
    _derive_features(reading)
    return reading


def _take_number(
    game: Game, reading: Reading, words: Sequence[str], roles: list[str], position: int, sense: Sense
) -> Sense:
    """Returns what the number stands for."""
    use, number = use_of(game, words, roles, position, sense), int(sense.key)
    if use == "unit":
        if unit := legion_numbered(game, number):
            return Sense("unit", unit)
        reading.missing.append(sense.key)
        return FILLER
    if use == "level_number":
        reading.levels.append(number)
    elif use == "cycle_number":
        reading.cycle = number
    elif use == "number" and 1 <= number <= LARGEST_COUNT:
        reading.counts.append(number)
    elif use == "number":
        use = "sum"
    return Sense("concept", use)


def _take_names(
    game: Game, reading: Reading, words: Sequence[str], senses: Sequence[Sense], roles: list[str]
) -> list[str]:
    """Returns the units that were named as exceptions."""
    excepted: list[str] = []
    units = reading.units
    for position, (word, sense, role) in enumerate(zip(words, senses, roles, strict=True)):
        before = around(roles, position)[0]
        if role not in _WITHIN_AN_EXCEPTION:
            units = excepted if role == "except" else reading.units
        if role == "unit":
            ranged = units and (words[position - 1] in ("through", "thru", "по") or before == "to")
            units += _run(game, units[-1], sense.key) if ranged else [sense.key]
        elif role == "province":
            leaving = before == "from" or around(words, position)[0] in ("с", "со")
            reading.provinces.insert(0 if leaving else len(reading.provinces), sense.key)
            reading.mentions.append(sense.key)
            reading.marks |= {"bound": words[position - 1]} if before in ("to", "from") else {}
            reading.marks |= {"leaving": words[position - 1]} if leaving else {}
        elif role in _NAMES_KEPT and sense.kind == role:
            # A second name of a kind would be dropped unseen.
            role = role if reading.named.setdefault(role, sense.key) == sense.key else f"second_{role}"
            role = "party_name" if role == "party" else role
        elif role in ITEMS:
            reading.items += [] if ITEMS[role] in reading.items else [ITEMS[role]]
            reading.mentions.append(ITEMS[role])
        elif role == "legion" and _is_a_new_legion(roles, position):
            reading.mentions.append(Item.LEGION)
        elif role == "aedile" and _is_the_speaker(words, position):
            # "I am an aedile" says who pays, and asks nothing about aediles.
            role = "as_aedile"
        roles[position] = role
        for feature in {role, _PLURALS.get(word, role)} - {FILLER.key, "not", "without"}:
            reading.note(feature, word)
    return excepted


def _take_negations(reading: Reading, words: Sequence[str], roles: list[str]) -> None:
    for target, negation in negated(words, roles).items():
        role = "aedile" if roles[target] == "as_aedile" else roles[target]
        if role in ("who", "senate") and reading.features & {"who", "people"} and "raise" not in reading.features:
            reading.note("absent", words[negation])
        elif role == "unpaid":
            reading.note("double_negation", words[negation])
        else:
            reading.note(f"not_{role}", words[negation])


def _is_a_new_legion(roles: Sequence[str], position: int) -> bool:
    beside = around(roles, position)
    return beside[0] not in (*_ABOUT_PAY, "for") and {"unit", "number"}.isdisjoint(beside)


def _run(game: Game, first: str, last: str) -> list[str]:
    """The legions of "II-V", after the first."""
    keys = list(game.legions)
    between = keys[keys.index(first) + 1 : keys.index(last)] if first in keys and last in keys else []
    return [*between, last]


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
        before = next((c for c in reversed(concepts[:position]) if c not in _LINKS), "")
        after = next((c for c in concepts[position + 1 :] if c not in _LINKS), "")
        speaker = _is_the_speaker(words, position) and senses[position - 1].kind != "senator"
        # A lone "legion" beside a name is as likely one to be raised.
        owned = _A_COMMAND if reading.features & _ABOUT_PAY else _A_COMMAND[1:]
        if (before in owned or after in owned) and "raise" not in reading.features and legions_of(game, sense.key):
            reading.commander = sense.key
        if "his" in reading.marks and not reading.commander and legions_of(game, sense.key):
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
    if not units and reading.features & {"all", "army", "legions"} and not reading.counts:
        places = reading.provinces if reading.features & _ABOUT_PAY else []
        own = (key for key, unit in game.units.items() if unit.faction == game.rome)
        units = [key for key in own if (game.units[key].province in places if places else excepted)]
    if units and not reading.units:
        reading.features = reading.features - {"all", "unit", "except"} | {"force"}
    reading.units = list(dict.fromkeys([key for key in units if key not in excepted] if units else excepted))


def _derive_features(reading: Reading) -> None:
    features, words = reading.features, reading.words
    if "not_level" in features:
        features.add("lowest")
    supposed = features & {"not_road", "if", "through"} or not (reading.provinces or features & {"and", "what"})
    if {"supply", "road"} <= features and supposed and not features & {"build", "which", "fix"}:
        # "Supply with a road" prices no road.
        reading.items.remove(Item.ROAD)
        reading.note("abroad" if "not_road" in features else "supposed_road", words["road"])
        features -= {"road", "not_road"}
    if reading.provinces[1:]:
        reading.note("journey", words["province"])
    if reading.senators[1:]:
        reading.note("senators", words["senator"])
    if features.isdisjoint(_OF_THIS_POSITION):
        reading.note("in_general", "")
    own = [feature for feature in ("my", "me", "i") if feature in features and words[feature] not in _WE]
    if own and not reading.senators and not reading.units:
        reading.note("mine", words[own[0]])
