"""What a text that names one of the organisers' wares says besides: how many, where, and who pays."""

import re

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.parsing.lexicon import FILLER, lexicon_of
from senate.desk.parsing.reading import ITEMS, Reading
from senate.desk.parsing.terms import terms_of
from senate.desk.parsing.understanding import Understanding, readings_of, understand
from senate.desk.parsing.ware_names import mentions_in
from senate.desk.questions import Question, Topic
from senate.rome.state import Game
from senate.rome.wares import MOST_AT_ONCE

MOST_QUESTIONS = 12

_ASKING = {"cost", "howmuch", "buy", "pay", "build", "discount", "aedile", "as_aedile"}
_BESIDE_A_WARE = {
    *_ASKING,
    *("senator", "named_aedile", "state", "self", "me", "i", "other", "for", "province", "journey", "place", "from"),
    *("what", "which", "how", "why", "can", "have", "get", "still", "balance", "cheap", "dear", "through"),
}
"""Any other feature makes it a question about something else."""
_NEVER_A_WARE = {*ITEMS, "legion", "legions", FILLER.key, *_BESIDE_A_WARE}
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
    readings = tuple(reading for reading in found.each if alone and reading.features <= _BESIDE_A_WARE)
    count = 1 if not counts or "why" in found.each[0].features else counts[0] if len(counts) == 1 else 0
    senses = lexicon.find(words[best.start], 2).senses
    rival = all(sense.kind == "concept" and sense.key not in _NEVER_A_WARE for sense in senses)
    count = count if count <= MOST_AT_ONCE else 0
    return WareRequest(tuple(wares), readings, count, best.sure, rival, best.whole, found.unknown)


def understand_with_wares(game: Game, text: str, *, typing: bool = False, own_unit: str | None = None) -> Understanding:
    """As `understand`, whose answer stands unless the text is plainly about a ware."""
    usual = understand(game, text, typing=typing, own_unit=own_unit)
    if (request := ware_request(game, text, typing)) is None:
        return usual
    readings = request.readings or (Reading(),)
    asked = tuple(
        dict.fromkeys(
            _question(ware, reading, province, request.count or 1)
            for ware in request.wares
            for reading in readings
            for province in reading.provinces or (None,)
        )
    )[:MOST_QUESTIONS]
    if request.sure and request.readings:
        # "The temple of Mars" is not the temple of Jupiter, and "the rules of the game" asks no price.
        plain = not request.unknown or (request.whole and readings[0].features & _ASKING)
        if plain and request.count and len(asked) == 1:
            return Understanding(asked[0], (), request.unknown)
        return Understanding(None, asked, request.unknown, asked if plain and request.count else ())
    if request.rival and request.readings and not readings[0].provinces:
        return Understanding(None, (*asked, *filter(None, [usual.question]), *usual.likely), usual.unknown)
    offered = (*asked, *usual.likely) if request.sure or request.readings else usual.likely
    return replace(usual, likely=offered)


def _question(ware: str, reading: Reading, province: str | None, count: int) -> Question:
    features, senator = reading.features, next(iter(reading.senators), None)
    if features & {"aedile", "named_aedile"} and features & {"me", "other"} and features & {"buy", "pay", "build"}:
        return Question(Topic.AEDILE, ware=ware)
    as_aedile = senator is None and bool(features & {"aedile", "as_aedile"})
    paying = Question(Topic.COST, province=province, senator=senator, account=reading.account, as_aedile=as_aedile)
    return replace(paying, ware=ware, quantity=count)


def _counts(game: Game, words: list[str], typing: bool) -> tuple[list[int], str]:
    """Beside a ware a number is a count and never a legion, unless it is part of a name."""
    spelled = (found[1] if (found := _TIMES.fullmatch(word)) else word for word in words if word not in _PIECES)
    counts, rest = [], []
    for term in terms_of(" ".join(spelled), lexicon_of(game), typing):
        if term.word.isdecimal():
            counts.append(int(term.word))
        elif term.senses and all(sense.kind == "number" for sense in term.senses):
            counts.append(int(term.senses[0].key))
        else:
            rest.append(term.word)
    return counts, " ".join(rest)
