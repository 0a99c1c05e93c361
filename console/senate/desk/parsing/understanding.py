"""Decides what was asked, or else offers the likely questions."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from msgspec import Struct

from senate.desk.parsing import cues
from senate.desk.parsing.lexicon import FILLER, Lexicon, Sense, lexicon_of, looks_like_an_id
from senate.desk.parsing.reading import Reading, reading_of
from senate.desk.parsing.terms import Term, terms_of
from senate.desk.questions import SLOTS, Question, Topic
from senate.rome.senators import legions_of
from senate.rome.settings import Item
from senate.rome.state import Game

MOST_READINGS = 12
MOST_OFFERS = 6

_BEFORE_A_PLACE = {Sense("concept", "place"), Sense("concept", "from")}
_SAYING_LITTLE = {FILLER, Sense("concept", "through"), Sense("concept", "except")}
_ABOUT_A_COMMAND = (
    *(Topic.PAID, Topic.WHY_FAR, Topic.REACH, Topic.PLAN, Topic.PLUNDER, Topic.CHECKERS),
    *(Topic.WHERE, Topic.LOYALTY),
)
"""Here a senator's name, with no legion named, stands for the legions that he commands."""


class Understanding(Struct, frozen=True):
    question: Question | None
    """`None` when unsure."""
    likely: tuple[Question, ...] = ()
    """Other things that may have been meant, the likeliest first."""
    unknown: tuple[str, ...] = ()
    """Words that were made nothing of."""
    tied: tuple[Question, ...] = ()
    """The readings that are equally good, if that is the only doubt."""


class Readings(Struct, frozen=True):
    each: tuple[Reading, ...]
    unknown: tuple[str, ...]
    doubtful: bool
    """Something that matters was not recognised."""


def understand(game: Game, text: str, *, typing: bool = False, own_unit: str | None = None) -> Understanding:
    """`own_unit` is the legion meant when none is named, as on that legion's page."""
    readings = readings_of(game, text, typing)
    best: dict[Question, None] = {}
    rivals: dict[Question, int] = {}
    doubtful = readings.doubtful
    for reading in readings.each:
        ranking = cues.ranked(reading.features)
        doubtful |= not ranking or (ranking[0][1] == cues.BARE and bool(readings.unknown))
        for topic, strength in ranking:
            for question in _questions(game, topic, reading, own_unit):
                if strength == ranking[0][1]:
                    best[question] = None
                rivals[question] = max(strength, rivals.get(question, 0))
    others = sorted((question for question in rivals if question not in best), key=lambda question: -rivals[question])
    if len(best) == 1 and not doubtful:
        strong = tuple(question for question in others[: MOST_OFFERS - 1] if rivals[question] > cues.BARE)
        return Understanding(next(iter(best)), strong, readings.unknown)
    first = readings.each[0]
    related = (
        question for topic in cues.related(first.features) for question in _questions(game, topic, first, own_unit)
    )
    likely = tuple(dict.fromkeys((*best, *others, *islice(related, MOST_OFFERS))))
    offered = likely[: max(MOST_OFFERS, min(len(best), MOST_READINGS))]
    return Understanding(None, offered, readings.unknown, () if doubtful else tuple(best))


def readings_of(game: Game, text: str, typing: bool = False) -> Readings:
    lexicon = lexicon_of(game)
    terms = terms_of(text, lexicon, typing)
    unknown = [term.word for term in terms if not term.senses]
    meant = sum(not _SAYING_LITTLE.issuperset(term.senses) for term in terms)
    doubtful = len(unknown) >= meant
    choices = []
    for position, term in enumerate(terms):
        senses = term.senses
        expects_a_place = position and _BEFORE_A_PLACE.issuperset(terms[position - 1].senses or (FILLER,))
        if not senses and (expects_a_place or looks_like_an_id(term.word)):
            doubtful, senses = True, _guesses(lexicon, term)
        elif senses and all(sense.kind == "faction" for sense in senses):
            lands = _lands_of(game, senses)
            senses = tuple(guess for guess in _guesses(lexicon, term) if guess in lands) or lands
        elif expects_a_place:
            senses = tuple(sense for sense in senses if sense.kind == "province") or senses
        choices.append(senses or (FILLER,))
    words = [term.word for term in terms]
    each = tuple(reading_of(game, words, senses) for senses in islice(product(*choices), MOST_READINGS))
    return Readings(each, (*unknown, *each[0].missing), doubtful or bool(each[0].missing))


def _guesses(lexicon: Lexicon, term: Term) -> tuple[Sense, ...]:
    names = dict.fromkeys(sense._replace(length=1) for sense in lexicon.resembling(term.word))
    kinds = ("unit",) if looks_like_an_id(term.word) else ("province", "senator", "unit")
    return (*[sense for sense in names if sense.kind in kinds][:3], FILLER)


def _lands_of(game: Game, factions: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """A people's name may stand for any of its provinces."""
    owners = {sense.key for sense in factions}
    return tuple(Sense("province", key) for key, land in game.provinces.items() if land.owner in owners)


def _questions(game: Game, topic: Topic, reading: Reading, own_unit: str | None) -> Iterator[Question]:
    """One question, unless more things were named than it has room for."""
    slots = SLOTS[topic]
    units, senator = tuple(reading.units), next(iter(reading.senators), None)
    feeds_his_own = reading.item is Item.SUPPLY and not reading.provinces and not reading.counts
    if senator and not units and (topic in _ABOUT_A_COMMAND or feeds_his_own):
        units = legions_of(game, senator)
    if not units and own_unit and (topic is not Topic.COST or reading.item is Item.SUPPLY):
        units = (own_unit,)
    values: dict[str, Any] = {"units": units, "senator": senator, "account": reading.account}
    provinces: list[str | None] = [*reading.provinces] or [None]
    if provinces[1:] and topic in (Topic.CROSSING, Topic.REACH, Topic.PLAN, Topic.CHECKERS):
        origin, provinces = reading.provinces[0], provinces[-1:]
        values["origin"] = origin
        if not units and topic is not Topic.CROSSING:
            values["units"] = tuple(game.garrisons.get(origin, ()))
    if topic is Topic.BALANCE:
        values["account"] = senator or reading.account
    extras: dict[str, Any] = {}
    nothing_named = not units and not reading.provinces
    if topic is Topic.REACH and not values["units"]:
        extras["origin"] = values.get("origin")
    if topic in (Topic.COST, Topic.CROSSING, Topic.ARMY):
        extras["as_aedile"] = bool(reading.features & {"aedile", "as_aedile"}) and senator is None
    if topic is Topic.CHECKERS and (len(reading.counts) == 2 or (len(reading.counts) == 1 and nothing_named)):
        extras["counts"] = tuple(reading.counts)
    elif topic in (Topic.COST, Topic.CROSSING) and not units and "why" not in reading.features:
        extras["counts"] = tuple(count for count in reading.counts[:1] if count > 1)
    items = reading.items if reading.item in (Item.ROAD, Item.FORT) else [reading.item]
    for item, province in islice(product(items, provinces), MOST_OFFERS):
        filled = {**values, "item": item, "province": province}
        chosen: dict[str, Any] = {slot: filled.get(slot) for slot in slots}
        yield Question(topic, **chosen, **extras)
