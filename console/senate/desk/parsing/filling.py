"""Puts what a reading names into the question of the frame that it fits."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from msgspec.structs import replace

from senate.desk.parsing import narrowing
from senate.desk.parsing.cues import Frame
from senate.desk.parsing.reading import Reading
from senate.desk.questions import LARGEST_COUNT, SLOTS, Question, Topic
from senate.rome.senators import legions_of
from senate.rome.settings import Item
from senate.rome.state import AEDILE, Game

MOST_QUESTIONS = 6
_ABOUT_A_COMMAND = (
    *(Topic.PAID, Topic.WHY_FAR, Topic.REACH, Topic.PLAN, Topic.PLUNDER, Topic.CHECKERS),
    *(Topic.WHERE, Topic.LOYALTY),
)
"""Here a senator's name, with no legion named, stands for the legions that he commands."""
_WITH_A_WAY = (Topic.CROSSING, Topic.REACH, Topic.PLAN, Topic.CHECKERS)


def questions_of(game: Game, frame: Frame, reading: Reading, own_unit: str | None) -> Iterator[Question]:
    """One question, unless more things were named than it has room for."""
    if frame.topic in narrowing.TOPICS:
        yield from narrowing.questions_of(game, frame, reading)
        return
    topic, senator = frame.topic, _payer(game, reading)
    units = _units(game, topic, reading, own_unit)
    if senator and not units and topic in _ABOUT_A_COMMAND and not reading.provinces:
        # He commands nothing, and the general answer would pass for his.
        yield from narrowing.questions_of(game, frame._replace(topic=Topic.LEGIONS, about=""), reading)
        return
    values: dict[str, Any] = {"units": units, "senator": senator, "account": reading.account}
    provinces: list[str | None] = [*reading.provinces] or [None]
    extras = _extras(game, frame, reading, senator, units)
    if provinces[1:] and topic in _WITH_A_WAY:
        origin, provinces = reading.provinces[0], provinces[-1:]
        values["origin"] = origin
        if not units and topic is not Topic.CROSSING:
            values["units"] = tuple(key for key in game.garrisons.get(origin, ()) if game.is_legion(key))
        if not values["units"] and topic in (Topic.REACH, Topic.PLAN):
            extras["origin"] = origin
    if frame.about == "from":
        extras["origin"], provinces = provinces[0], [None]
    items = _items(frame, reading)
    if topic is Topic.BALANCE:
        values["account"] = senator or reading.account
        extras |= {"item": items[0], "units": units, "province": provinces[0]} if frame.about == "afford" else {}
    if topic is Topic.BUILDABLE and items[0]:
        extras |= {"item": items[0], "senator": senator}
    wanted = list(islice(product(items, provinces), MOST_QUESTIONS))
    if (
        (topic is Topic.COST or frame.about == "afford")
        and wanted[1:]
        and "and" in reading.features
        and not reading.counts
    ):
        wanted = _paired(reading) or wanted
        wanted, extras["also"] = wanted[:1], tuple(wanted[1:])
    for item, province in wanted:
        filled = {**values, "item": item, "province": province}
        chosen: dict[str, Any] = {slot: filled.get(slot) for slot in SLOTS[topic]}
        question = Question(topic, **chosen | extras)
        yield question
        if topic is Topic.COST and reading.counts[1:]:
            yield replace(question, counts=(reading.counts[1],))


def _payer(game: Game, reading: Reading) -> str | None:
    """Nobody, if he is supposed to be what he isn't: the price is then anyone's, or any aedile's."""
    senator, features = next(iter(reading.senators), None), reading.features
    in_office = game.holds_office(senator, AEDILE)
    promoted = {"if", "aedile"} <= features and features & {"appoint", "was"} and not in_office
    demoted = in_office and features & {"not_aedile", "not_discount"}
    return None if promoted or demoted else senator


def _units(game: Game, topic: Topic, reading: Reading, own_unit: str | None) -> tuple[str, ...]:
    units, senator = tuple(reading.units), next(iter(reading.senators), None)
    feeds_his_own = reading.item is Item.SUPPLY and not reading.provinces and not reading.counts
    if senator and not units and (topic in _ABOUT_A_COMMAND or feeds_his_own):
        units = legions_of(game, senator)
    if topic is Topic.REACH and not units and (side := reading.named.get("faction")):
        units = tuple(key for key, unit in game.units.items() if unit.faction == side)
    general = reading.counts or reading.features & {"legions", "all", "army"}
    if not units and own_unit and not general and (topic is not Topic.COST or reading.item is Item.SUPPLY):
        units = (own_unit,)
    return units


def _items(frame: Frame, reading: Reading) -> list[Item | None]:
    if frame.about == "bounty":
        return [Item.BOUNTY]
    if reading.items[1:] and reading.features & {"or", "compare", "cheap", "dear"}:
        return [None]
    named = [item for item in dict.fromkeys(reading.mentions) if isinstance(item, Item)]
    if "and" in reading.features and named[1:] and not {Item.SUPPLY, Item.LEGION} <= set(named):
        return [*named]
    if "and" in reading.features and {Item.SUPPLY, Item.LEGION} <= set(reading.items):
        return [*named]
    of_one_levy = set(reading.items) == {Item.LEVEL, Item.LEGION}
    if of_one_levy:
        return [Item.LEGION_LOWEST if "lowest" in reading.features and not reading.provinces else Item.LEGION]
    return [*reading.items] if reading.items[1:] else [reading.item]


def _paired(reading: Reading) -> list[tuple[Item | None, str | None]]:
    """A road in Apulia and a fort in Lucania are two purchases, not four."""
    items = [each for each in reading.mentions if isinstance(each, Item)]
    return [*zip(items, reading.provinces, strict=True)] if len(items) == len(reading.provinces) > 1 else []


def _extras(game: Game, frame: Frame, reading: Reading, senator: str | None, units: tuple[str, ...]) -> dict[str, Any]:
    topic, features, counts = frame.topic, reading.features, reading.counts
    extras: dict[str, Any] = {"about": frame.about if frame.about != "bounty" else ""}
    if topic in (Topic.COST, Topic.CROSSING, Topic.ARMY, Topic.CHEAPEST_LEVY) and senator is None:
        denied = features & {"not_aedile", "not_discount", "plain"}
        extras["as_aedile"] = bool(features & {"aedile", "as_aedile", "discount"}) and not denied
    if topic is Topic.CHECKERS and counts and not units:
        extras["counts"] = tuple(counts[:2])
    elif (topic in (Topic.COST, Topic.CROSSING) or frame.about == "afford") and not units and "why" not in features:
        extras["counts"] = tuple(count for count in counts[:1] if count > 1)
    if topic is Topic.COST and reading.item is Item.LEVEL and reading.levels:
        lowest, target = 0 if "lowest" in features else min(reading.levels), min(max(reading.levels), LARGEST_COUNT)
        if lowest < target:
            extras["counts"] = (target - lowest,)
        elif reading.provinces:
            extras["level"] = target
    if topic is Topic.COST and "supposed_road" in features:
        extras["about"] = "linked"
    elif topic is Topic.COST and units and features & {"abroad", "home"}:
        extras["about"] = "abroad" if "abroad" in features else "linked"
    if topic is Topic.SPENT:
        extras["conditions"] = tuple(narrowing.dated(game, reading, by_default=True))
    if frame.about == "pace" and "road" in features and "not_road" not in features:
        extras["about"] = "roads"
    return extras
