"""What can be asked at the desk."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from senate.desk.basket import Pieces, line_title, ware_line
from senate.desk.conditions import Condition, worded
from senate.kernel.names import alphabetical, told_apart
from senate.kernel.phrases import Parameter, Phrase, bad_input, phrase
from senate.kernel.resolution import find
from senate.language import FALLBACK, Words, words_for
from senate.rome.references import directory, name_of
from senate.rome.settings import Item
from senate.rome.state import STATE, Game

LARGEST_COUNT = 99

Slot = Literal["item", "ware", "units", "origin", "province", "senator", "account"]


class Topic(StrEnum):
    """In the order of the pick list."""

    COST = "cost"
    AEDILE = "aedile"
    PAID = "paid"
    WHY_FAR = "why_far"
    ARMY = "army"
    STILL_PAY = "still_pay"
    BUILDABLE = "buildable"
    PROVINCE = "province"
    CHEAPEST_LEVY = "cheapest_levy"
    QUOTA = "quota"
    INCOME = "income"
    FORT = "fort"
    ROAD = "road"
    REACH = "reach"
    CROSSING = "crossing"
    PLAN = "plan"
    PLUNDER = "plunder"
    CHECKERS = "checkers"
    WHERE = "where"
    SPENT = "spent"
    BALANCE = "balance"
    LOYALTY = "loyalty"
    LEGIONS = "legions"
    LANDS = "lands"
    GOODS = "goods"
    BOUGHT = "bought"
    PEOPLE = "people"
    VOTE = "vote"
    LAWS = "laws"
    TURN = "turn"
    NEWS = "news"
    RULE = "rule"


SLOTS: dict[Topic, tuple[Slot, ...]] = {
    Topic.COST: ("item", "province", "units", "senator", "account"),
    Topic.AEDILE: ("item",),
    Topic.PAID: ("units",),
    Topic.WHY_FAR: ("units", "province"),
    Topic.ARMY: ("senator",),
    Topic.STILL_PAY: ("units", "senator"),
    Topic.BUILDABLE: ("province",),
    Topic.PROVINCE: ("province",),
    Topic.CHEAPEST_LEVY: ("senator",),
    Topic.QUOTA: (),
    Topic.INCOME: ("province",),
    Topic.FORT: (),
    Topic.ROAD: (),
    Topic.REACH: ("units", "province", "senator"),
    Topic.CROSSING: ("units", "origin", "province", "senator"),
    Topic.PLAN: ("units", "province", "senator"),
    Topic.PLUNDER: ("province", "units"),
    Topic.CHECKERS: ("units", "province"),
    Topic.WHERE: ("units",),
    Topic.SPENT: ("senator",),
    Topic.BALANCE: ("account",),
    Topic.LOYALTY: ("units",),
    Topic.LEGIONS: (),
    Topic.LANDS: (),
    Topic.GOODS: ("province",),
    Topic.BOUGHT: ("item", "province", "senator"),
    Topic.PEOPLE: (),
    Topic.VOTE: (),
    Topic.LAWS: (),
    Topic.TURN: (),
    Topic.NEWS: ("province",),
    Topic.RULE: (),
}
"""What narrows each topic. Every slot may be empty: the answer is then the general one."""

DEARER = {Item.LEGION: Item.LEGION_LOWEST, Item.SUPPLY: Item.SUPPLY_FAR}
"""Once a legion or a province is named, which of the two prices applies is for the answer to say."""

_NAMING_NO_PAYER = (Topic.SPENT, Topic.BOUGHT, Topic.PEOPLE, Topic.VOTE, Topic.LAWS)
_KINDS = {"origin": "province", "province": "province", "senator": "senator", "account": "payer"}


class Question(Struct, frozen=True, omit_defaults=True):
    topic: Topic
    item: Item | None = None
    units: tuple[str, ...] = ()
    origin: str | None = None
    province: str | None = None
    senator: str | None = None
    """Who pays."""
    account: str | None = None
    """Whom it is for."""
    as_aedile: bool = False
    """Some aedile pays, and no senator is named."""
    counts: Annotated[tuple[Annotated[int, Meta(ge=1, le=LARGEST_COUNT)], ...], Meta(max_length=2)] = ()
    """How many of a thing, or the two sides of an imagined battle."""
    ware: str | None = None
    """One of the organisers' own, in place of an `item`."""
    quantity: Pieces = 1
    """Of the ware."""
    about: Annotated[str, Meta(max_length=32)] = ""
    """Which side of the topic, or which paragraph of the rules. One that the topic lacks gets the general answer."""
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=12)] = ()
    """What the things listed must meet, or what is asked of the thing named."""
    level: Annotated[int, Meta(ge=0, le=LARGEST_COUNT)] | None = None
    """To which a province is to be raised."""
    motion: str | None = None
    also: Annotated[tuple[tuple[Item, str | None], ...], Meta(max_length=12)] = ()
    """More purchases to add to the price, each with its province."""


def slots_of(question: Question) -> tuple[Slot, ...]:
    """Those worth offering: the cost of a road doesn't depend on legions."""
    slots = SLOTS[question.topic]
    if question.ware and "item" in slots:
        return "ware", *(slot for slot in slots if slot not in ("item", "units"))
    if question.topic is Topic.COST and question.item not in (None, Item.SUPPLY, Item.SUPPLY_FAR):
        return tuple(slot for slot in slots if slot != "units")
    if question.topic is Topic.REACH and question.origin:
        return "origin", "province"
    return slots


def resolved(game: Game, question: Question) -> Question:
    """Raises `BadInput` if the question names something that the game doesn't have, or no longer has."""
    named = {
        slot: find(kind, value, directory(game, kind))
        for slot, kind in _KINDS.items()
        if (value := getattr(question, slot)) is not None
    }
    if question.ware is not None and question.ware not in game.wares:
        named["ware"] = find("ware", question.ware, directory(game, "ware"))
    if question.motion is not None and question.motion not in game.questions:
        named["motion"] = find("question", question.motion, directory(game, "question"))
    for _, province in question.also:
        if province is not None and province not in game.provinces:
            raise bad_input("desk-unknown-words", words=province)
    units = (key if key in game.units else find("unit", key, directory(game, "unit")) for key in question.units)
    return replace(question, units=tuple(dict.fromkeys(units)), **named)


def options(game: Game, slot: Slot) -> dict[str, Parameter]:
    """What a slot can be filled with, by id. Of units, the legions: barbarians are asked about by typing."""
    if slot == "item":
        return {item.value: item_name(item) for item in Item if item is not Item.SEA}
    if slot == "units":
        return {key: key for key in game.legions}
    if slot == "ware":
        return dict(told_apart(directory(game, "ware")))
    retired = {key for key, senator in game.senators.items() if senator.retired and _KINDS[slot] != "province"}
    kind = _KINDS[slot]
    return {key: name for key, name in told_apart(directory(game, kind)).items() if key not in retired}


def worded_options(game: Game, slot: Slot, words: Words, chosen: str | None = None) -> dict[str, str]:
    """As a list shows them: names in the alphabet's order, after the treasury. A `chosen` man stays though retired."""
    found = options(game, slot)
    if chosen and chosen in game.senators:
        found.setdefault(chosen, name_of(game, "senator", chosen))
    worded = {key: words.say(name) for key, name in found.items()}
    if slot in ("item", "units"):
        return worded
    return dict(sorted(worded.items(), key=lambda option: (option[0] != STATE, alphabetical(option[1]))))


def item_name(item: Item) -> Phrase:
    return phrase(f"choice-{item}")


def title(game: Game, question: Question) -> Phrase:
    """The question as the desk understood it."""
    narrower = f"desk-about-{question.topic}-{question.about}"
    topic = phrase(narrower if words_for(FALLBACK).has(narrower) else f"desk-topic-{question.topic}")
    subjects: list[Parameter] = [item_name(question.item)] if question.item else []
    if question.ware:
        subjects = [line_title(game, ware_line(question.ware, question.quantity))]
    subjects += question.units
    if question.counts:
        subjects.append(" : ".join(map(str, question.counts)) if question.counts[1:] else f"× {question.counts[0]}")
    subjects += [game.province_name(key) for key in (question.origin, question.province) if key]
    subjects += [item_name(item) for item, _ in question.also if item is not question.item]
    subjects += [game.province_name(key) for _, key in question.also if key and key != question.province]
    subjects += [worded(game, condition) for condition in question.conditions]
    if question.level is not None:
        subjects.append(phrase("desk-subject-level", level=question.level))
    if question.motion:
        subjects.append(name_of(game, "question", question.motion))
    if question.senator or question.as_aedile:
        payer = name_of(game, "senator", question.senator) if question.senator else phrase("desk-an-aedile")
        subjects.append(payer if question.topic in _NAMING_NO_PAYER else phrase("desk-subject-payer", senator=payer))
    if question.account:
        account = name_of(game, "account", question.account)
        subjects.append(account if question.topic is Topic.BALANCE else phrase("desk-subject-for", account=account))
    return phrase("desk-question", topic=topic, subjects=tuple(subjects)) if subjects else topic
