"""The words that the desk knows, and finding one that is inflected, cut short or mistyped."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from senate.desk.parsing.inflection import case_forms
from senate.desk.parsing.inflection import stem as stem
from senate.desk.parsing.sounds import sound
from senate.desk.parsing.vocabulary import CONCEPTS as CONCEPTS
from senate.desk.parsing.vocabulary import FILLER as FILLER
from senate.desk.parsing.vocabulary import Kind as Kind
from senate.desk.parsing.vocabulary import Sense as Sense
from senate.desk.parsing.vocabulary import vocabulary
from senate.kernel.names import Name, fold
from senate.rome.offices import OFFICES, office_id, office_name
from senate.rome.references import directory
from senate.rome.state import AEDILE, Game

NAMED: tuple[Kind, ...] = ("province", "senator", "unit", "faction", "office", "party", "good")
"""Where one word names several things, the earlier kind is meant: Rome is a province before it is a faction."""

WORD = re.compile(r"[^\W_]+")
MOST_COMPLETIONS = 40
MOST_REMEMBERED = 4096
_SUBJECTS = {
    *("road", "fort", "level", "legion", "legions", "supply", "aedile", "land", "loyalty", "plunder", "checkers"),
    *("command", "govern", "make", "vote", "people", "cost", "sea", "quota", "enemy", "retreat", "build", "state"),
}
_HEARD_ALIKE = str.maketrans("оеэя", "аиии", "ьъ")
PRAENOMEN = Sense("concept", "praenomen")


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
        self.forms: dict[str, list[Sense]] = {}
        self.roots = vocabulary().roots
        self.found: dict[tuple[str, int], Found] = {}
        for word, sense in entries:
            _add(self.words, word, sense)
            for form in case_forms(word) if sense.kind in NAMED else ():
                _add(self.forms, form, sense)
        self._spellings = {**{root: [sense] for root, sense in self.roots.items()}, **self.words}
        self._sorted_words = sorted(self._spellings)

    @cached_property
    def stems(self) -> dict[str, list[Sense]]:
        found: dict[str, list[Sense]] = {}
        for word, senses in self.words.items():
            for sense in senses if len(word) > 2 else ():
                _add(found, stem(word), sense)
        return found

    def find(self, word: str, shortest_beginning: int = 3) -> Found:
        if len(self.found) > MOST_REMEMBERED:
            self.found = {}
        if (found := self.found.get((word, shortest_beginning))) is None:
            found = self.found[word, shortest_beginning] = self._find(word, shortest_beginning)
        return found

    def _find(self, word: str, shortest_beginning: int) -> Found:
        if word in self.words and self.words[word] != [PRAENOMEN]:
            return Found(Fit.EXACT, tuple(sense for sense in self.words[word] if sense != PRAENOMEN))
        root = next((self.roots[word[:end]] for end in range(len(word), 2, -1) if word[:end] in self.roots), None)
        if word in self.forms and not (root and self.forms[word][0].kind == "good"):
            return Found(Fit.INFLECTED, tuple(self.forms[word]))
        if root or word in self.words:
            return Found(Fit.INFLECTED, (root or PRAENOMEN,))
        completed = shortest_beginning < 3 and next(self.completions(word), None)
        if len(word) > 3 and not completed and len(stem(word)) > 2 and (senses := self._of_the_same_stem(word)):
            return Found(Fit.INFLECTED, senses)
        if len(word) >= shortest_beginning and (senses := self._cut_short(word, shortest_beginning < 3)):
            return Found(Fit.BEGUN, senses)
        if len(word) > 2 and (senses := self._in_the_other_alphabet(word)):
            return Found(Fit.INFLECTED, senses)
        # One slip in a numeral or an id makes another one, so those are never mended.
        if len(word) > 3 and not looks_like_an_id(word) and (senses := self._mistyped(word)):
            return Found(Fit.MISTYPED, senses)
        return Found(Fit.NONE)

    def _of_the_same_stem(self, word: str) -> tuple[Sense, ...]:
        """Three letters of a long Russian word are too few to go by: «верить» is not «верен»."""
        telling = word.isascii() or len(stem(word)) > 3 or len(word) < 6
        senses = self.stems.get(stem(word), ())
        return tuple(sense for sense in senses if telling or sense == FILLER or sense.kind != "concept")

    def _cut_short(self, word: str, still_typed: bool) -> tuple[Sense, ...]:
        """A finished word is short only for a subject: «раб» is not «работает». Any other sense beats a number."""
        telling = still_typed or len(word) > 5 or (len(word) > 3 and f"{word}e" in self.words)
        senses = [sense for sense in self.begun(word) if telling or _is_a_subject(sense)]
        return tuple(sense for sense in senses if sense.kind != "number") or tuple(senses)

    def begun(self, beginning: str) -> tuple[Sense, ...]:
        senses = (
            sense for word in islice(self.completions(beginning), MOST_COMPLETIONS) for sense in self.senses(word)
        )
        return tuple(dict.fromkeys(sense for sense in senses if sense not in (FILLER, PRAENOMEN)))

    def senses(self, spelling: str) -> list[Sense]:
        """Of a word or a root, exactly as it is listed."""
        return self._spellings.get(spelling, [])

    def completions(self, beginning: str) -> Iterator[str]:
        start = bisect_left(self._sorted_words, beginning)
        return takewhile(lambda word: word.startswith(beginning), islice(self._sorted_words, start, None))

    def resembling(self, word: str) -> list[Sense]:
        """Names too unlike the word to be taken for it, but worth offering."""
        from rapidfuzz import fuzz, process

        close = process.extract(word, self._sorted_words, scorer=fuzz.ratio, score_cutoff=60, limit=8)
        return [sense for known, _, _ in close for sense in self.senses(known) if sense.kind in NAMED]

    @cached_property
    def _sounds(self) -> dict[tuple[bool, str], list[Sense]]:
        found: dict[tuple[bool, str], list[Sense]] = {}
        for word, senses in self.words.items():
            if (names := [sense for sense in senses if sense.kind in NAMED[:-1]]) and len(sound(word)) > 2:
                # «Популяры» has its own ending in place of that of "Populares".
                for form in {word, word.removesuffix("es") if names[0].kind == "party" else word}:
                    found.setdefault((word.isascii(), sound(form)), []).extend(names)
        return found

    def _in_the_other_alphabet(self, word: str) -> tuple[Sense, ...]:
        forms = (self._sounds.get((not word.isascii(), sound(form))) for form in (word, stem(word)))
        return tuple(next(filter(None, forms), ()))

    def _mistyped(self, word: str) -> tuple[Sense, ...]:
        # Two letters swapped is the likeliest slip: "raod" is a road rather than a raid.
        close = [
            (slips - (sorted(known) == sorted(word)) / 4, self.senses(known))
            for known, slips in _within(word, self._sorted_words)
            # Short words that differ in their first letter are different words: "back" is no slip for "sack".
            if known[0] in word[:2] or (len(word) > 7 and slips == 1)
            if _is_a_slip(word, known, slips, self.senses(known)[0])
        ]
        heard = _as_heard(word)
        close += [
            (1.25, [self._heard_roots[root]]) for end in range(5, 10) if (root := heard[:end]) in self._heard_roots
        ]
        if len(stem(word)) > 5 or len(word) > 7:
            # A whole word that is as close as a stem is the better evidence.
            stems = _within(stem(word), self._all_stems)
            close += [
                (slips + 0.5, self._by_stem[known]) for known, slips in stems if known[0] == word[0] and slips == 1
            ]
        close = [(slips, senses) for slips, senses in close if slips != 1.5 or _is_a_subject(senses[0])]
        fewest = min((slips for slips, _ in close), default=0)
        senses = dict.fromkeys(sense for slips, senses in close if slips == fewest for sense in senses)
        # A short unknown word that passed for a filler would be dropped unseen.
        return tuple(sense for sense in senses if len(word) > 6 or (sense != FILLER and sense.kind != "good"))

    @cached_property
    def _heard_roots(self) -> dict[str, Sense]:
        return {_as_heard(root): sense for root, sense in self.roots.items() if _is_a_subject(sense)}

    @cached_property
    def _by_stem(self) -> dict[str, list[Sense]]:
        return {**{root: [sense] for root, sense in self.roots.items()}, **self.stems}

    @cached_property
    def _all_stems(self) -> list[str]:
        return [known for known in self._by_stem if len(known) > 4]


def _is_a_slip(word: str, known: str, slips: float, sense: Sense) -> bool:
    """Rather than another word: «забрать» is not «набрать», nor «подкупить» «покупать», nor «Греция» «Реция»."""
    if sorted(known) == sorted(word) or _as_heard(known) == _as_heard(word):
        return True
    if slips > 1:
        return sense.kind in NAMED and word[:2] == known[:2] and len(word) > 8
    if sense.kind in NAMED:
        return word[0] == known[0] or len(word) > 6
    dropped_a_letter = len(word) < len(known) and len(word) > 4
    return len(word) > 7 or dropped_a_letter or (len(word) > 4 and _is_a_subject(sense))


def _as_heard(word: str) -> str:
    """Without what is most often misspelt: unstressed vowels, soft signs and double letters."""
    return re.sub(r"(.)\1", r"\1", word.translate(_HEARD_ALIKE))


def _is_a_subject(sense: Sense) -> bool:
    """Only these are mended in the stem and the ending at once. Any verb is that near to some other."""
    return sense.kind != "concept" or sense.key in _SUBJECTS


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


_latest: list[tuple[Game, Lexicon]] = []


def lexicon_of(game: Game) -> Lexicon:
    for known, lexicon in _latest[:]:
        if known is game:
            return lexicon
    named = ((kind, key, name.spellings()) for kind in NAMED for key, name in _names(game, kind).items())
    lexicon = _lexicon(tuple(named))
    _latest[:] = [(game, lexicon)]
    return lexicon


def _names(game: Game, kind: Kind) -> Mapping[str, Name]:
    people = game.senators.values()
    if kind == "office":
        held = {office_id(office): office_name(office_id(office)) for each in people for office in each.offices}
        return {key: name for key, name in (OFFICES | held).items() if key != AEDILE}
    if kind == "party":
        return {each.party: Name(each.party) for each in people if each.party}
    if kind == "good":
        wares = {fold(spelling) for ware in game.wares.values() for spelling in ware.name.spellings()}
        goods = (land.goods for land in game.provinces.values() if land.goods)
        return {name.text: name for name in goods if wares.isdisjoint(map(fold, name.spellings()))}
    return directory(game, kind)


@lru_cache(maxsize=4)
def _lexicon(things: tuple[tuple[Kind, str, tuple[str, ...]], ...]) -> Lexicon:
    entries, roots = list(vocabulary().words), tuple(vocabulary().roots)
    common = {word for word, sense in entries if sense != PRAENOMEN}
    for kind, key, spellings in things:
        for spelling in (key, *spellings):
            words = WORD.findall(fold(spelling))
            # The "army" of "Hannibal's army" doesn't name it.
            taken = () if kind in ("province", "senator") else roots
            telling = [word for word in words if word not in common and not (words[1:] and word.startswith(taken))]
            telling = telling or ([] if kind == "good" else words)
            entries += [(word, Sense(kind, key, len(telling))) for word in telling]
    return Lexicon(entries)
