"""Turns a reading's words into the conditions of a list, or of a yes or no."""

from collections.abc import Iterator

from msgspec.structs import replace

from senate.desk.conditions import Condition, Test
from senate.desk.parsing.context import FORCES
from senate.desk.parsing.cues import Frame
from senate.desk.parsing.reading import Reading
from senate.desk.questions import Question, Topic
from senate.rome.settings import Item
from senate.rome.state import AEDILE, Game

TOPICS = (
    *(Topic.PROVINCE, Topic.LANDS, Topic.LEGIONS, Topic.PEOPLE, Topic.GOODS, Topic.BOUGHT),
    *(Topic.VOTE, Topic.LAWS, Topic.TURN, Topic.NEWS, Topic.RULE),
)

_ASKING_WHICH = {"who", "whose", "what", "which", "where", "howmuch", "list"}
_OF_A_PROVINCE: dict[str, Test] = {
    "road": "road",
    "fort": "fort",
    "ours": "ours",
    "faction": "faction",
    "good": "good",
    "home": "home",
    "captured": "captured",
    "sea": "coast",
    "coast": "coast",
    "battle": "battle",
    "map": "anywhere",
}
_OF_A_UNIT: dict[str, Test] = {
    "paid": "paid",
    "supply": "paid",
    "enemy": "enemy",
    "faction": "faction",
    "moved": "moved",
    "battle": "battle",
    "abroad": "abroad",
    "rebel": "rebel",
}
_OF_A_SENATOR: dict[str, Test] = {
    "office": "office",
    "party_name": "party",
    "present": "present",
    "govern": "governs",
    "command": "commands",
}


def questions_of(game: Game, frame: Frame, reading: Reading) -> Iterator[Question]:
    """One for each province or senator named, since each has room for one."""
    for province in tuple(reading.provinces[: 1 if "border" in reading.features else 6]) or (None,):
        for senator in tuple(reading.senators[:6]) or (None,):
            yield _question(game, Question(frame.topic, about=frame.about), reading, province, senator)


def _question(game: Game, bare: Question, reading: Reading, province: str | None, senator: str | None) -> Question:
    features = reading.features
    match bare.topic:
        case Topic.PROVINCE if not bare.about:
            return replace(bare, province=province, conditions=_affirmed(_of_a_province(reading, senator)))
        case Topic.LANDS:
            return replace(bare, conditions=tuple(dict.fromkeys(_of_a_province(reading, senator))))
        case Topic.LEGIONS if bare.about == "gone":
            return bare
        case Topic.LEGIONS:
            units = tuple(reading.units) if "unit" in features else ()
            conditions = tuple(dict.fromkeys(_of_a_unit(reading, province, senator)))
            asks_whether = "whether" in features or ("have" in features and features.isdisjoint(_ASKING_WHICH))
            about = bare.about or ("any" if asks_whether and not units else "")
            return replace(bare, about=about, units=units, conditions=_affirmed(conditions) if units else conditions)
        case Topic.PEOPLE:
            conditions = () if bare.about else tuple(_of_a_senator(reading, bool(senator)))
            return replace(bare, senator=senator, conditions=_affirmed(conditions) if senator else conditions)
        case Topic.BOUGHT:
            return _of_purchases(game, replace(bare, province=province, senator=senator), reading)
        case Topic.VOTE:
            office = reading.named.get("office") or (AEDILE if "aedile" in features else "")
            conditions = (Condition("office", office),) if office else ()
            past = features & {"was", "voted", "last"} and "now" not in features and "motion" not in features
            conditions += (Condition("decided"),) if past else ()
            return replace(bare, senator=senator, motion=reading.named.get("motion"), conditions=conditions)
        case Topic.LAWS:
            return replace(bare, senator=senator, conditions=tuple(dated(game, reading, by_default=False)))
        case Topic.TURN:
            return replace(bare, about="first_next" if bare.about == "first" and "next" in features else bare.about)
        case Topic.NEWS if not bare.about:
            kind = "plunder" if "plunder" in features else "capture" if "captured" in features else ""
            fought = features & {"battle", "win", "lose"}
            return replace(bare, province=province, about="battle" if fought else kind)
        case Topic.RULE | Topic.NEWS:
            return bare
    return replace(bare, province=province)


def _affirmed(conditions: Iterator[Condition] | tuple[Condition, ...]) -> tuple[Condition, ...]:
    """«В Лукании нет дороги?» is answered as «есть ли дорога?» is, since a yes to it would be ambiguous."""
    return tuple(dict.fromkeys(replace(condition, negated=False) for condition in conditions))


def _said(reading: Reading, tests: dict[str, Test]) -> Iterator[Condition]:
    for feature, test in tests.items():
        if feature in reading.features:
            yield Condition(test, reading.named.get(test, ""), f"not_{feature}" in reading.features)


def _of_a_province(reading: Reading, senator: str | None) -> Iterator[Condition]:
    features = reading.features
    if "or" in features:
        return
    yield from _said(reading, _OF_A_PROVINCE)
    if {"i", "own"} <= features:
        yield Condition("ours")
    if features & FORCES:
        lacking = any(f"not_{word}" in features for word in (*FORCES, "enemy"))
        yield Condition("invaded" if "enemy" in features else "garrisoned", negated=lacking)
    else:
        yield from _said(reading, {"enemy": "enemy"})
    if "govern" in features:
        yield Condition("governor" if senator else "governed", senator or "", "not_govern" in features)
    if "not_make" in features:
        yield Condition("producing", negated=True)
    if "level_number" in features or "lowest" in features:
        yield Condition("level", str(next(iter(reading.levels), 0)))
    if "border" in features and reading.provinces[1:]:
        yield Condition("borders", reading.provinces[1])


def _of_a_unit(reading: Reading, province: str | None, senator: str | None) -> Iterator[Condition]:
    features = reading.features
    owed = features & {"unpaid", "not_paid", "not_supply"} or ("must" in features and features & {"pay", "supply"})
    says_legion = any(reading.words.get(word, "").startswith(("лег", "leg")) for word in FORCES)
    if not features & {"enemy", "faction", "unit"} and (says_legion or "ours" in features or not province):
        yield Condition("ours")
    for condition in _said(reading, _OF_A_UNIT):
        if not (owed and condition.test == "paid"):
            yield condition
    if owed:
        yield Condition("paid", negated=True)
    if senator:
        pays = "paid" in features and not owed and reading.commander is None and "of" not in features
        yield Condition("payer" if pays else "commander", senator)
    elif "not_command" in features or ("command" in features and "unit" in features):
        yield Condition("led", negated="not_command" in features)
    if province:
        yield Condition("place", province)


def _of_a_senator(reading: Reading, named: bool) -> Iterator[Condition]:
    features = reading.features
    if named and features & {"which", "what", "who", "or", "where"}:
        return
    yield from _said(reading, _OF_A_SENATOR)
    if features & FORCES and "command" not in features:
        yield Condition("commands")
    if features & {"aedile", "as_aedile"}:
        yield Condition("office", AEDILE, "not_aedile" in features)
    if "absent" in features:
        yield Condition("present", negated=True)
    if features & {"independent", "not_party"}:
        yield Condition("in_party", negated=True)
    if "not_offices" in features:
        yield Condition("in_office", negated=True)


def _of_purchases(game: Game, question: Question, reading: Reading) -> Question:
    features = reading.features
    item = Item.LEGION if "raised" in features else reading.item
    if "paid" in features and features & {"unit", *FORCES}:
        item = Item.SUPPLY
    conditions = [*dated(game, reading, by_default=True)]
    conditions += [Condition("structure")] if features & {"built", "build", "structures"} and not item else []
    conditions += [Condition("office", AEDILE)] if "aedile" in features else []
    counting = "howmuch" in features and not features & {"paid", "money", "spent"}
    counting = counting and "much" not in reading.words["howmuch"]
    about = "any" if "whether" in features else "count" if counting else ""
    units = tuple(reading.units) if "unit" in features else ()
    return replace(question, item=item, units=units, about=about, conditions=tuple(conditions))


def dated(game: Game, reading: Reading, by_default: bool) -> Iterator[Condition]:
    """Unless `by_default`, "now" alone names no cycle: the laws now are all those in force."""
    features = reading.features
    this_cycle = "now" in features and (" " in reading.words["now"] or (by_default and "turn" in features))
    if reading.cycle is not None:
        yield Condition("cycle", str(reading.cycle))
    elif {"last", "turn"} <= features:
        yield Condition("cycle", str(game.cycle - 1))
    elif this_cycle or "turn" in features:
        yield Condition("cycle", str(game.cycle))
