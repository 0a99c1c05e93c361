"""A frame has a use for each word, but the question made from it may still say less than was asked."""

import re
from collections.abc import Iterator

from senate.desk.parsing.context import FORCES
from senate.desk.parsing.reading import Reading
from senate.desk.questions import Question, Topic
from senate.rome.building import STRUCTURES
from senate.rome.prices import aedile_price
from senate.rome.settings import Item
from senate.rome.state import Game

_OF_RECORD = (
    *(Topic.PEOPLE, Topic.VOTE, Topic.LAWS, Topic.NEWS, Topic.BOUGHT, Topic.SPENT, Topic.BALANCE),
    *(Topic.PROVINCE, Topic.LANDS, Topic.LEGIONS, Topic.WHERE, Topic.PAID),
)
"""These tell what is or was, and nothing of what will be or of what anybody wants."""
_PRICED = (Topic.COST, Topic.ARMY, Topic.CROSSING, Topic.CHEAPEST_LEVY, Topic.AEDILE)
_NO_SUBJECT = {
    *("who", "what", "which", "where", "how", "howmuch", "whether", "can", "senator", "named_aedile", "province"),
    *("place", "for", "from", "to", "of", "about", "have", "there", "i", "me", "my", "mine", "now", "in_general"),
}
_DEEDS = (
    "destroy",
    "lose",
    "disband",
    "sell",
    "repair",
    "retreat",
    "win",
    "rebel",
    "bribe",
    "appoint",
    "attack",
    "give",
)
_IN_THE_PAST = re.compile(r".*[аеияы]л[аои]?(ся|сь)?|lost|won")
_RULES_OF_CHOICE = ("elections", "voting", "veto", "offices", "battle", "victory", "defeat", "no_ending")


def misfits(game: Game, reading: Reading, question: Question) -> tuple[str, ...]:
    """The words that the answer to this question would pass over."""
    checks = (_of_time(reading, question), _of_form(reading, question), _of_names(game, reading, question))
    words = reading.marks | reading.words
    return tuple(dict.fromkeys(words[feature] for check in checks for feature in check if words.get(feature)))


def _of_time(reading: Reading, question: Question) -> Iterator[str]:
    features, topic, about = reading.features, question.topic, question.about
    of_an_event = topic is Topic.RULE and about in _RULES_OF_CHOICE and features.isdisjoint({"if", "happen", "can"})
    if (topic in _OF_RECORD and about not in ("afford", "needs")) or (
        of_an_event and features.isdisjoint({"how", "finale"})
    ):
        yield "ahead"
    if topic is Topic.LOYALTY and features.isdisjoint({"unit", *FORCES}):
        yield "ahead"
    if "if" not in features and (topic in _PRICED or (topic is Topic.RULE and "happen" not in features)):
        yield "was"
    if of_an_event and features.isdisjoint({"finale", "lose", "win", "battle", "attack"}):
        yield "when"
    if topic is Topic.RULE and features & {"who", "which", "where", "howmuch"} and features.isdisjoint({"if", "can"}):
        yield from (deed for deed in _DEEDS if _IN_THE_PAST.fullmatch(reading.words.get(deed, "")))
    if topic is Topic.WHY_FAR and not question.units and not question.province:
        yield from ("changed", "where")
    if about == "time" and features.isdisjoint({"left", "end", "howmuch", "howlong", "turn", "phase", "break"}):
        yield from ("what", "which")


def _of_form(reading: Reading, question: Question) -> Iterator[str]:
    features, topic = reading.features, question.topic
    yield "dangling"
    if features <= _NO_SUBJECT and topic is not Topic.LEGIONS:
        yield "vague"
    if topic is Topic.RULE and features & {"province", "unit", "senator"}:
        yield "advice"
    if topic in (Topic.REACH, Topic.PLAN) and features.isdisjoint({"go", "to", "from", "there", "journey", "where"}):
        yield "get"
    if topic is Topic.CHECKERS and "checkers" not in features:
        yield from ("whether", "who")
    if topic is Topic.RULE and question.about == "voting":
        yield "next"
    if topic is Topic.ARMY and question.senator:
        yield from ("my", "his")
    if topic in _PRICED or question.about == "afford":
        yield from ("each", "split")
    if question.about == "gone":
        # The game doesn't keep whose a disbanded unit was.
        yield from ("i", "me", "my", "ours")
        if "howmuch" in features and reading.words["legions"].startswith(("лег", "leg")):
            yield "legions"
    if topic is Topic.RULE and question.about == "building" and max(reading.counts, default=0) > len(STRUCTURES):
        yield "number"
    if question.about == "sides" and "ally" in features and features.isdisjoint({"i", "me", "ours"}):
        yield "faction"
    if topic in (Topic.REACH, Topic.PLAN) and question.province and len(reading.provinces) == 1:
        yield "leaving"
    if (
        question.item is Item.SUPPLY
        and not (question.units or question.ware)
        and features.isdisjoint({"supply", *FORCES})
    ):
        yield "pay"
    if topic is Topic.NEWS:
        yield "from"
    if topic is Topic.COST and not (question.item or question.ware or question.units):
        # The thing asked about may have passed for a filler, or for one more word for a price.
        yield from ("appoint", "office", "second_cost", "vague")
    if topic is Topic.COST and question.item in (Item.ROAD, Item.FORT):
        yield from ("all", "bound")


def _of_names(game: Game, reading: Reading, question: Question) -> Iterator[str]:
    """Whatever was named must have reached the question. Only a paragraph of the rules is the same for all."""
    features, topic = reading.features, question.topic
    if topic is Topic.RULE:
        return
    values = {condition.value for condition in question.conditions}
    standing = {game.units[key].province for key in question.units}
    places = {question.province, question.origin, *(place for _, place in question.also), *values, *standing}
    if not places.issuperset(reading.provinces):
        yield "province"
    if {"unit", "except"} & set(reading.words) and not set(reading.units) <= set(question.units):
        yield "except" if "except" in reading.words else "unit"
    commanders = {game.units[key].commander for key in question.units}
    # A payer who is supposed to be what he isn't stands for anybody, and a reason is the same whoever pays.
    needless = topic is Topic.WHY_FAR or (topic is Topic.COST and "if" in features)
    if not needless and not {question.senator, question.account, *values, *commanders}.issuperset(reading.senators):
        yield "senator"
    if topic is Topic.LEGIONS and features.isdisjoint({*FORCES, "command", "unit", "who", "loyalty"}):
        yield "senator"
    sides = {game.units[key].faction for key in question.units} | values
    if question.province and question.units:
        sides |= {game.units[key].faction for key in game.garrisons.get(question.province, ())}
    if "faction" in features and reading.named.get("faction") not in sides:
        yield "faction"
    prices = {price for item in Item for price in (game.prices[item], aedile_price(game, item))}
    if any(count > 1 and count not in question.counts for count in reading.counts):
        yield "" if "why" in features and prices.issuperset(reading.counts) else "number"
