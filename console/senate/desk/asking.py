"""The desk's front: a text or a picked question in, a worded reply out. Every face shows the same one."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.answers import (
    bought,
    forces,
    land,
    legions,
    marches,
    people,
    prices,
    provinces,
    rules,
    sitting,
    supply,
    turn,
)
from senate.desk.answers.answer import Answer
from senate.desk.answers.books import PublicBooks
from senate.desk.basket import Basket
from senate.desk.bill import quoted
from senate.desk.parsing.ware_requests import understand_with_wares
from senate.desk.questions import SLOTS, Question, Topic, resolved, title
from senate.kernel.phrases import Phrase, phrase
from senate.language import Words
from senate.rome.settings import Rulings

_ANSWERS: dict[Topic, Callable[[PublicBooks, Question], Answer]] = {
    Topic.COST: prices.cost,
    Topic.AEDILE: prices.aedile,
    Topic.PAID: supply.paid,
    Topic.WHY_FAR: supply.why_far,
    Topic.ARMY: supply.army,
    Topic.STILL_PAY: supply.still_pay,
    Topic.BUILDABLE: land.buildable,
    Topic.PROVINCE: provinces.province,
    Topic.CHEAPEST_LEVY: land.cheapest_levy,
    Topic.QUOTA: land.quota,
    Topic.INCOME: land.income,
    Topic.FORT: land.fort,
    Topic.ROAD: land.road,
    Topic.PLUNDER: land.loot,
    Topic.REACH: marches.reach,
    Topic.CROSSING: marches.crossing,
    Topic.PLAN: marches.campaign,
    Topic.CHECKERS: forces.checkers,
    Topic.WHERE: forces.where,
    Topic.LOYALTY: forces.loyalty,
    Topic.LEGIONS: legions.legions,
    Topic.LANDS: provinces.lands,
    Topic.GOODS: provinces.goods,
    Topic.BOUGHT: bought.bought,
    Topic.PEOPLE: people.people,
    Topic.VOTE: sitting.vote,
    Topic.LAWS: sitting.laws,
    Topic.TURN: turn.turn,
    Topic.NEWS: turn.news,
    Topic.RULE: rules.rule,
}
_TURNING_ON_LOYALTY = (Topic.REACH, Topic.CROSSING, Topic.PLAN, Topic.PLUNDER)


class Suggestion(Struct, frozen=True):
    title: str
    question: Question


class Passage(Struct, frozen=True):
    title: str
    lines: tuple[str, ...]
    way: tuple[str, ...] = ()


class Reply(Struct, frozen=True):
    """With no `question`, the desk was unsure: `headline` says so, and `suggestions` are the likely questions."""

    headline: str
    question: Question | None = None
    title: str = ""
    figure: int | str | None = None
    verdict: bool | None = None
    arithmetic: tuple[str, ...] = ()
    sections: tuple[Passage, ...] = ()
    obstacles: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    note: str = ""
    """Which words were not understood."""
    suggestions: tuple[Suggestion, ...] = ()
    sale: Basket | None = None


def answer(books: PublicBooks, question: Question) -> Answer:
    """Raises `BadInput` if the question names something that isn't in the game."""
    if question.topic in books.withheld:
        known_to_all = (phrase("desk-rule-loyalty"),) if question.topic is Topic.LOYALTY else ()
        return replace(books.no_answer, rules=known_to_all)
    question = resolved(books.game, question)
    if question.topic in _ANSWERS:
        return _ANSWERS[question.topic](books, question)
    return books.from_the_accounts(question)


def reply_to(books: PublicBooks, question: Question, words: Words) -> Reply:
    def said(lines: tuple[Phrase, ...]) -> tuple[str, ...]:
        return tuple(map(words.say, lines))

    question = resolved(books.game, question)
    found = answer(books, question)
    return Reply(
        words.say(found.headline),
        question,
        words.say(title(books.game, question)),
        found.figure,
        found.verdict,
        said(found.arithmetic),
        tuple(Passage(words.say(section.title), said(section.lines), section.way) for section in found.sections),
        said(found.obstacles),
        said(found.rules),
        sale=quoted(books.game, found.sale) if found.sale and books.can_sell else None,
    )


def may_hold_secrets(books: PublicBooks, question: Question, rulings: Rulings) -> bool:
    """Whether the staff's answer may say more. It goes by the topic alone, lest the offer betray that it does."""
    on_loyalty = question.topic in _TURNING_ON_LOYALTY and not books.shows_loyalty
    on_money = question.topic is Topic.STILL_PAY or (rulings.enforce_funds and "senator" in SLOTS[question.topic])
    of_accounts = question.topic in (Topic.BALANCE, Topic.BOUGHT) and not books.for_staff
    return question.topic in books.withheld or on_loyalty or on_money or of_accounts


def ask(books: PublicBooks, text: str, words: Words, *, typing: bool = False, own_unit: str | None = None) -> Reply:
    understood = understand_with_wares(books.game, text, typing=typing, own_unit=own_unit)
    likely = [question for question in understood.likely if question.topic in books.topics]
    price_of_nothing = books.game.wares and not understood.question and likely[:1] == [Question(Topic.COST)]
    unknown = "till-not-in-the-list" if price_of_nothing else "desk-unknown-words"
    note = words(unknown, words=understood.unknown) if understood.unknown else ""
    if understood.unplaced:
        note = f"{note} {words('desk-unplaced-words', words=understood.unplaced)}".lstrip()
    if understood.question:
        reply = reply_to(books, understood.question, words)
    else:
        reply = _common_price(books, understood.tied, words) or Reply(words("desk-unsure" if likely else "desk-pick"))
        if likely and likely[0].topic is Topic.RULE:
            nearest = answer(books, likely[0])
            reply = replace(reply, rules=tuple(map(words.say, (nearest.headline, *nearest.rules))))
        likely = likely or [question_on(topic, own_unit) for topic in books.topics]
    offered = tuple(Suggestion(words.say(title(books.game, question)), question) for question in likely)
    return replace(reply, note=note, suggestions=offered)


def _common_price(books: PublicBooks, tied: tuple[Question, ...], words: Words) -> Reply | None:
    """A road costs the same in every province of Gaul, so the price needn't wait for the choice of one."""
    if len({replace(question, province=None) for question in tied}) != 1 or tied[0].topic is not Topic.COST:
        return None
    first, *others = (answer(books, question) for question in tied)
    if first.figure is None or any(other.headline != first.headline for other in others):
        return None
    return Reply(words("desk-which-province", price=first.headline), figure=first.figure)


def question_on(topic: Topic, own_unit: str | None = None) -> Question:
    """A topic as it is picked from the list."""
    about_it = topic is not Topic.COST and "units" in SLOTS[topic]
    return Question(topic, units=(own_unit,) if own_unit and about_it else ())


def in_lines(reply: Reply, words: Words) -> list[str]:
    """The reply as plain text."""
    lines = [line for line in (reply.title, reply.headline, reply.note) if line]
    lines += [f"  {line}" for line in reply.arithmetic]
    passages = (
        *reply.sections,
        Passage(words("desk-heading-obstacles"), reply.obstacles),
        Passage(words("desk-heading-rules"), reply.rules),
        Passage("", () if reply.question else tuple(suggestion.title for suggestion in reply.suggestions)),
    )
    for passage in passages:
        if passage.lines:
            lines += [*filter(None, [passage.title]), *(f"  {line}" for line in passage.lines)]
    return lines
