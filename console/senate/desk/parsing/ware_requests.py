"""What a text that names one of the organisers' wares says besides: how many, where, and who pays."""

import re

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.parsing import cues
from senate.desk.parsing.filling import questions_of
from senate.desk.parsing.lexicon import FILLER, lexicon_of
from senate.desk.parsing.misfits import misfits
from senate.desk.parsing.reading import ITEMS, Reading
from senate.desk.parsing.terms import terms_of
from senate.desk.parsing.understanding import Understanding, readings_of, understand
from senate.desk.parsing.vocabulary import marks
from senate.desk.parsing.ware_names import mentions_in
from senate.desk.questions import Question, Topic
from senate.rome.state import Game
from senate.rome.wares import MOST_AT_ONCE

MOST_QUESTIONS = 12

_NEVER_A_WARE = {
    *(*ITEMS, "legion", "legions", FILLER.key, *cues.HARMLESS, "cost", "howmuch", "buy", "pay", "build", "discount"),
    *("aedile", "state", "self", "other", "what", "which", "how", "why", "can", "get", "money", "cheap", "dear"),
}
_NAMED_BY_A_WARE = (Topic.COST, Topic.PEOPLE, Topic.AEDILE, Topic.BALANCE, Topic.PROVINCE)
"""What the rest of "the Statue of Cato" may be taken for."""
_TIMES = re.compile(r"[xх]?([0-9]{1,18})(?:[xх]|шт)?")
_PIECES = {"x", "х", "шт", "штук", "штуки", "раза", "pcs", "times"}


class WareRequest(Struct, frozen=True):
    wares: tuple[str, ...]
    """Several if the words fit them equally."""
    readings: tuple[Reading, ...]
    """Of the other words. None if they are about something else, or name a second ware."""
    count: int
    """Zero if it makes no sense."""
    sure: bool
    """The name means nothing else to the desk."""
    rival: bool
    """If it does: this is as good a meaning as the other."""
    whole: bool
    unknown: tuple[str, ...]
    unplaced: tuple[str, ...] = ()


def ware_request(game: Game, text: str, typing: bool = False) -> WareRequest | None:
    words, mentions = mentions_in(game, text, typing) if game.wares else ([], [])
    if not mentions:
        return None
    best, lexicon = mentions[0], lexicon_of(game)
    wares = dict.fromkeys(each.ware for each in mentions if (each.rank, each.start) == (best.rank, best.start))
    taken, alone = set(range(best.start, best.end)), True
    for other in mentions:
        if other.sure and taken.isdisjoint(span := range(other.start, other.end)):
            # More of the same name, out of its order.
            if same := [each.ware for each in mentions if each.start == other.start and each.ware in wares]:
                wares = dict.fromkeys(same)
            taken, alone = taken | set(span), alone and bool(same)
    typing = typing and len(words) - 1 not in taken and not text[-1].isspace()
    counts, rest = _counts(game, [word for position, word in enumerate(words) if position not in taken], typing)
    found = readings_of(game, rest, typing)
    readings = tuple(reading for reading in found.each if alone and _frame(reading))
    count = 1 if not counts or "why" in found.each[0].features else counts[0] if len(counts) == 1 else 0
    senses = lexicon.find(words[best.start], 2).senses
    rival = all(sense.kind == "concept" and sense.key not in _NEVER_A_WARE for sense in senses)
    count = count if count <= MOST_AT_ONCE else 0
    priced = cues.nearest({"ware"})[0].uses
    unplaced = tuple(dict.fromkeys(word for feature, word in found.each[0].words.items() if feature not in priced))
    return WareRequest(tuple(wares), readings, count, best.sure, rival, best.whole, found.unknown, unplaced)


def understand_with_wares(game: Game, text: str, *, typing: bool = False, own_unit: str | None = None) -> Understanding:
    """As `understand`, whose answer stands unless the text is plainly about a ware."""
    usual = understand(game, text, typing=typing, own_unit=own_unit)
    if (request := ware_request(game, text, typing)) is None:
        return usual
    readings = request.readings or (Reading(),)
    asked = tuple(
        dict.fromkeys(
            question
            for ware in request.wares
            for reading in readings
            for question in _questions(game, ware, reading, request.count or 1)
        )
    )[:MOST_QUESTIONS]
    if request.sure and request.readings and not (usual.question and usual.question.topic not in _NAMED_BY_A_WARE):
        # "The temple of Mars" is not the temple of Jupiter.
        plain = not request.unknown
        if len(asked) == 1 and (passed_over := misfits(game, readings[0], asked[0])):
            return Understanding(None, asked, request.unknown, unplaced=passed_over)
        if plain and request.count and len(asked) == 1:
            return Understanding(asked[0], (), request.unknown)
        return Understanding(None, asked, request.unknown, asked if plain and request.count else ())
    if request.rival and request.readings and not readings[0].provinces:
        return Understanding(None, (*asked, *filter(None, [usual.question]), *usual.likely), usual.unknown)
    offered = (*asked, *usual.likely) if request.sure or request.readings else usual.likely
    if request.sure and not usual.question:
        # The ware's name is no unknown word; what was said of it is the trouble.
        strange = tuple(word for word in usual.unknown if word in request.unknown)
        return replace(usual, likely=offered, unknown=strange, unplaced=request.unplaced)
    return replace(usual, likely=offered)


def is_a_purchase(reading: Reading) -> bool:
    """Rather than a question of who bought the ware, or what it does."""
    frame = _frame(reading)
    return frame is not None and frame.topic is Topic.COST


def _frame(reading: Reading) -> cues.Frame | None:
    return cues.fitting({*reading.features, "ware"})


def _questions(game: Game, ware: str, reading: Reading, count: int) -> list[Question]:
    frame = _frame(reading)
    found = questions_of(game, frame, reading, None) if frame else ()
    return [
        replace(each, ware=ware, quantity=count if each.topic in (Topic.COST, Topic.BALANCE) else 1) for each in found
    ]


def _counts(game: Game, words: list[str], typing: bool) -> tuple[list[int], str]:
    """Beside a ware a number is a count and never a legion, unless it is part of a name."""
    spelled = (found[1] if (found := _TIMES.fullmatch(word)) else word for word in words if word not in _PIECES)
    counts, rest = [], []
    for term in terms_of(" ".join(spelled), lexicon_of(game), typing):
        if term.word.isdecimal():
            counts.append(int(term.word))
        elif marks()["split"].fullmatch(term.word):
            # «Храм на троих» is one temple.
            rest.append(term.word)
        elif term.senses and all(sense.kind == "number" for sense in term.senses):
            counts.append(int(term.senses[0].key))
        else:
            rest.append(term.word)
    return counts, " ".join(rest)
