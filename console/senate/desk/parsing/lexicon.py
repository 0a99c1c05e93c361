"""The words that the desk knows, and finding one that is inflected, cut short or mistyped."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from senate.desk.parsing.sounds import sound
from senate.kernel.names import fold
from senate.language import LANGUAGES, words_for
from senate.rome.references import directory
from senate.rome.state import Game

Kind = Literal["concept", "ordinal", "number", "province", "senator", "unit", "faction"]
NAMED: tuple[Kind, ...] = ("province", "senator", "unit", "faction")
"""Where one word names several things, the earlier kind is meant: Rome is a province before it is a faction."""

CONCEPTS = "desk-words-"
WORD = re.compile(r"[^\W_]+")
MOST_COMPLETIONS = 40


class Sense(NamedTuple):
    kind: Kind
    key: str
    length: int = 1
    """How many words the name has, of which this is one."""


FILLER = Sense("concept", "filler")


class Fit(IntEnum):
    NONE = 0
    MISTYPED = 1
    BEGUN = 2
    INFLECTED = 3
    EXACT = 4


class Found(NamedTuple):
    fit: Fit
    senses: tuple[Sense, ...] = ()


class Lexicon:
    def __init__(self, entries: Iterable[tuple[str, Sense]]) -> None:
        self.words: dict[str, list[Sense]] = {}
        self.stems: dict[str, list[Sense]] = {}
        for word, sense in entries:
            _add(self.words, word, sense)
            _add(self.stems, stem(word), sense)
        self._sorted_words, self._all_stems = sorted(self.words), list(self.stems)

    def find(self, word: str, shortest_beginning: int = 3) -> Found:
        if word in self.words:
            return Found(Fit.EXACT, tuple(self.words[word]))
        if len(word) > 3 and stem(word) in self.stems:
            return Found(Fit.INFLECTED, tuple(self.stems[stem(word)]))
        if len(word) >= shortest_beginning and (senses := self.begun(word)):
            return Found(Fit.BEGUN, senses)
        if len(word) > 2 and (senses := self._in_the_other_alphabet(word)):
            return Found(Fit.INFLECTED, senses)
        # One slip in a numeral or an id makes another one, so those are never mended.
        if len(word) > 3 and not looks_like_an_id(word) and (senses := self._mistyped(word)):
            return Found(Fit.MISTYPED, senses)
        return Found(Fit.NONE)

    def begun(self, beginning: str) -> tuple[Sense, ...]:
        senses = (sense for word in islice(self.completions(beginning), MOST_COMPLETIONS) for sense in self.words[word])
        return tuple(dict.fromkeys(sense for sense in senses if sense != FILLER))

    def completions(self, beginning: str) -> Iterator[str]:
        start = bisect_left(self._sorted_words, beginning)
        return takewhile(lambda word: word.startswith(beginning), islice(self._sorted_words, start, None))

    def resembling(self, word: str) -> list[Sense]:
        """Names too unlike the word to be taken for it, but worth offering."""
        from rapidfuzz import fuzz, process

        close = process.extract(word, self._sorted_words, scorer=fuzz.ratio, score_cutoff=60, limit=8)
        return [sense for known, _, _ in close for sense in self.words[known] if sense.kind in NAMED]

    @cached_property
    def _sounds(self) -> dict[tuple[bool, str], list[Sense]]:
        found: dict[tuple[bool, str], list[Sense]] = {}
        for word, senses in self.words.items():
            if (names := [sense for sense in senses if sense.kind in NAMED]) and len(heard := sound(word)) > 2:
                found.setdefault((word.isascii(), heard), []).extend(names)
        return found

    def _in_the_other_alphabet(self, word: str) -> tuple[Sense, ...]:
        forms = (self._sounds.get((not word.isascii(), sound(form))) for form in (word, stem(word)))
        return tuple(next(filter(None, forms), ()))

    def _mistyped(self, word: str) -> tuple[Sense, ...]:
        # Two letters swapped is the likeliest slip: "raod" is a road rather than a raid.
        close = [
            (slips - (sorted(known) == sorted(word)) / 4, self.words[known])
            for known, slips in _within(word, self._sorted_words)
            # Short words that differ in their first letter are different words: "back" is no slip for "sack".
            if len(word) > 4 or len(known) != len(word) or known[0] in word
        ]
        if len(word) > 4:
            # A whole word that is as close as a stem is the better evidence.
            stems = _within(stem(word), self._all_stems)
            close += [(slips + 0.5, self.stems[known]) for known, slips in stems if len(known) > 3]
        fewest = min((slips for slips, _ in close), default=0)
        return tuple(dict.fromkeys(sense for slips, senses in close if slips == fewest for sense in senses))


def _add(table: dict[str, list[Sense]], word: str, sense: Sense) -> None:
    """A word has one concept at most: the first that the catalogue lists it under."""
    senses = table.setdefault(word, [])
    if sense not in senses and (sense.kind in NAMED or not senses):
        senses.append(sense)


def _within(word: str, known: list[str]) -> list[tuple[str, float]]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2, limit=8)
    return [(other, slips) for other, slips, _ in found]


def looks_like_an_id(word: str) -> bool:
    return re.fullmatch(r"[ivx]+|.*[0-9].*", word) is not None


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps its word in itself, so threads can't share one.
    return str(snowballstemmer.stemmer("english" if word.isascii() else "russian").stemWord(word))


def lexicon_of(game: Game) -> Lexicon:
    return _lexicon(
        tuple((kind, key, name.spellings()) for kind in NAMED for key, name in directory(game, kind).items())
    )


@lru_cache(maxsize=4)
def _lexicon(things: tuple[tuple[Kind, str, tuple[str, ...]], ...]) -> Lexicon:
    common = {word for word, _ in _vocabulary()}
    entries = list(_vocabulary())
    for kind, key, spellings in things:
        for spelling in (key, *spellings):
            words = WORD.findall(fold(spelling))
            # The "army" of "Hannibal's army" doesn't name it.
            telling = [word for word in words if word not in common] or words
            entries += [(word, Sense(kind, key, len(telling))) for word in telling]
    return Lexicon(entries)


@cache
def _vocabulary() -> tuple[tuple[str, Sense], ...]:
    return tuple(entry for language in LANGUAGES for entry in _vocabulary_of(language))


def _vocabulary_of(language: str) -> Iterator[tuple[str, Sense]]:
    words = words_for(language)
    for key in words.sources:
        if key.startswith(CONCEPTS):
            yield from ((word, Sense("concept", key.removeprefix(CONCEPTS))) for word in fold(words(key)).split())
    counting: tuple[Kind, ...] = ("ordinal", "number")
    for kind in counting:
        for number, forms in enumerate(fold(words(f"desk-{kind}s")).split(), 1):
            yield from ((word, Sense(kind, str(number))) for word in forms.split("/"))
