"""Decides what was asked, or else offers the likely questions."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product

from msgspec import Struct

from senate.desk.parsing import cues
from senate.desk.parsing.filling import questions_of
from senate.desk.parsing.lexicon import FILLER, PRAENOMEN, Lexicon, Sense, lexicon_of, looks_like_an_id
from senate.desk.parsing.misfits import misfits
from senate.desk.parsing.motions import OF_THE_SITTING, with_a_motion
from senate.desk.parsing.reading import Reading, reading_of
from senate.desk.parsing.terms import Term, terms_of
from senate.desk.questions import Question, Topic
from senate.kernel.names import fold
from senate.language import LANGUAGES, words_for
from senate.rome.state import Game

MOST_READINGS = 12
MOST_OFFERS = 6

_BEFORE_A_PLACE = {"place", "from", "to"}
_DONE_TO_A_PLACE = {"cost", "build", "plunder", "go", "sea", "make", "goods", "level", "govern"}
_BEFORE_A_SIDE = {"of", "against", "land", "legions", "army", "bands", "state", "money", "ally", "enemy"}


class Understanding(Struct, frozen=True):
    question: Question | None
    """`None` when unsure."""
    likely: tuple[Question, ...] = ()
    """Other things that may have been meant, the likeliest first."""
    unknown: tuple[str, ...] = ()
    """Words that were made nothing of."""
    tied: tuple[Question, ...] = ()
    """The readings that are equally good, if that is the only doubt."""
    unplaced: tuple[str, ...] = ()
    """Words that are known, but that the likeliest question has no use for."""


class Readings(Struct, frozen=True):
    each: tuple[Reading, ...]
    unknown: tuple[str, ...]
    doubtful: bool
    """Something that matters was not recognised."""


def understand(game: Game, text: str, *, typing: bool = False, own_unit: str | None = None) -> Understanding:
    """`own_unit` is the legion meant when none is named, as on that legion's page."""
    if topic := _titles().get(fold(text)):
        return Understanding(Question(topic))
    lexicon = lexicon_of(game)
    terms = terms_of(text, lexicon, typing)
    said = {sense.key for term in terms for sense in term.senses if sense.kind == "concept"}
    plain = decide(game, _readings(game, terms, lexicon), own_unit)
    of_the_sitting = _is_of_the_sitting(said) and said.isdisjoint({"can", "if", "elect"})
    # With no word of the sitting, only a subject that the desk has no other use for can name a motion.
    if (of_the_sitting or plain.unknown or "tax" in said) and (quoting := with_a_motion(game, terms, lexicon)):
        of_a_motion = decide(game, _readings(game, quoting, lexicon), own_unit)
        if (of_a_motion.question and (of_the_sitting or said.isdisjoint({"can", "if", "howmuch"}))) or (
            of_a_motion.tied and of_the_sitting
        ):
            return of_a_motion
    return plain


def decide(game: Game, readings: Readings, own_unit: str | None = None) -> Understanding:
    """A question, if the readings that account for every word agree on one."""
    fitted = [(frame, each) for each in readings.each if (frame := cues.fitting(each.features))]
    made = [(each, question) for frame, each in fitted for question in questions_of(game, frame, each, own_unit)]
    best = dict.fromkeys(question for _, question in made)
    passed_over = misfits(game, *made[0]) if len(best) == 1 else ()
    first = fitted[0][1] if fitted else readings.each[0]
    near = cues.nearest(first.features)
    if len(best) == 1 and not readings.doubtful and not passed_over:
        close = [frame for frame in near if first.features <= frame.uses and frame.topic is not fitted[0][0].topic]
        return Understanding(next(iter(best)), tuple(islice(_offers(game, close, first, own_unit), MOST_OFFERS - 1)))
    related = (Question(topic) for topic in cues.related(first.features))
    likely = tuple(dict.fromkeys((*best, *islice(_offers(game, near, first, own_unit), MOST_OFFERS), *related)))
    left_over = first.features - near[0].uses if near and not fitted else set()
    return Understanding(
        None,
        likely[: max(MOST_OFFERS, min(len(best), MOST_READINGS))],
        readings.unknown,
        () if readings.doubtful or passed_over else tuple(best),
        passed_over or tuple(dict.fromkeys(word for feature, word in first.words.items() if feature in left_over)),
    )


def readings_of(game: Game, text: str, typing: bool = False) -> Readings:
    lexicon = lexicon_of(game)
    return _readings(game, terms_of(text, lexicon, typing), lexicon)


def _is_of_the_sitting(said: set[str]) -> bool:
    return bool(said & OF_THE_SITTING) or (
        "was" in said and bool(said & {"for", "against"}) and bool(said & {"who", "howmuch"})
    )


def _offers(game: Game, near: list[cues.Frame], reading: Reading, own_unit: str | None) -> Iterator[Question]:
    """One for each topic, and for each paragraph of the rules."""
    seen = set()
    for frame in near:
        if (kind := (frame.topic, frame.about if frame.topic is Topic.RULE else "")) not in seen:
            seen.add(kind)
            yield from islice(questions_of(game, frame, reading, own_unit), 2)


@cache
def _titles() -> dict[str, Topic]:
    return {fold(words_for(language)(f"desk-topic-{topic}")): topic for language in LANGUAGES for topic in Topic}


def _readings(game: Game, terms: Sequence[Term], lexicon: Lexicon) -> Readings:
    keys = [{sense.key if sense.kind == "concept" else sense.kind for sense in term.senses} for term in terms]
    unknown, choices = [], []
    for position, term in enumerate(terms):
        senses, before = term.senses, keys[position - 1] if position else set()
        expects_a_place = bool(before) and before <= _BEFORE_A_PLACE
        if senses == (PRAENOMEN,) and not any("senator" in each for each in keys[max(position - 2, 0) : position + 3]):
            senses = ()
        if not senses:
            unknown.append(term.word)
            senses = _guesses(lexicon, term) if expects_a_place or looks_like_an_id(term.word) else ()
        elif keys[position] == {"faction"} and _stands_for_its_lands(keys, expects_a_place):
            lands = _lands_of(game, senses)
            senses = tuple(guess for guess in _guesses(lexicon, term) if guess in lands) or lands or senses
        elif keys[position] == {"province", "faction"}:
            kind = "faction" if _is_a_side(terms, keys, position) else "province"
            senses = tuple(sense for sense in senses if sense.kind == kind)
        elif expects_a_place:
            senses = tuple(sense for sense in senses if sense.kind == "province") or senses
        choices.append(senses or (FILLER,))
    words = [term.word for term in terms]
    each = tuple(reading_of(game, words, senses) for senses in islice(product(*choices), MOST_READINGS))
    return Readings(each, (*unknown, *each[0].missing), bool(unknown or each[0].missing))


def _stands_for_its_lands(keys: list[set[str]], expects_a_place: bool) -> bool:
    said = set().union(*keys)
    return "province" not in said and (expects_a_place or bool(said & _DONE_TO_A_PLACE))


def _is_a_side(terms: Sequence[Term], keys: list[set[str]], position: int) -> bool:
    """As in "Rome's legions" and «у Рима», and not "in Rome" or "does Rome have a fort"."""
    before, after = keys[position - 1] if position else set(), set().union(*keys[position + 1 : position + 2])
    others = set().union(*keys[:position], *keys[position + 1 :])
    if others & {"level", "border", "govern", "make", "goods"} or (others & {"road", "fort"} and "land" not in others):
        return False
    if position and terms[position - 1].word in ("с", "with") and others & {"battle", "ally"}:
        return True
    if position and terms[position - 1].word == "под" and "province" in others:
        return True
    if "own" in others and not before & {"place", "from"}:
        return bool(others & {"province", "land", "what", "which", "howmuch"}) and "who" not in others
    possessive = [term.word for term in terms[position + 1 : position + 2]] == ["s"]
    return possessive or bool(before & _BEFORE_A_SIDE) or ("have" in after and not before & _BEFORE_A_PLACE)


def _guesses(lexicon: Lexicon, term: Term) -> tuple[Sense, ...]:
    names = dict.fromkeys(sense._replace(length=1) for sense in lexicon.resembling(term.word))
    kinds = ("unit",) if looks_like_an_id(term.word) else ("province", "senator", "unit")
    return (*[sense for sense in names if sense.kind in kinds][:3], FILLER)


def _lands_of(game: Game, factions: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """A people's name may stand for any of its provinces."""
    owners = {sense.key for sense in factions}
    return tuple(Sense("province", key) for key, land in game.provinces.items() if land.owner in owners)
