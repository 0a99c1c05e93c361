"""Finds the organisers' own wares in a text.

They may be called anything, so they stay out of the lexicon: a word that the desk already knows keeps its meaning,
unless it stands in the rest of a ware's name.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from senate.desk.parsing.lexicon import FILLER, WORD, Fit, Lexicon, lexicon_of, looks_like_an_id, stem
from senate.desk.parsing.terms import LONGEST_QUESTION, MOST_WORDS
from senate.kernel.keyboard import retyped
from senate.kernel.names import fold
from senate.rome.state import Game

_ENDINGS = re.findall(
    r"\w+",
    "а я у ю е и ы о ь й ой ей ом ем ам ям ах ях ов ев ью ами ями ая яя ое ее ые ие ый ий ую юю ых их ым им "
    "ого его ому ему ыми ими",
)
_FLEETING_VOWEL = re.compile(r"[ое](?=[^аеиоуыэюя]$)")
_ITS_TRACE = re.compile(r"[ьй](?=[^аеиоуыэюя]$)")
"""«Рынок» loses its vowel in «рынка», and «лев» keeps a trace of it in «льва»."""
_SHORTEST_BASE = 3


class Word(NamedTuple):
    text: str
    known: Fit
    """How well the lexicon knows it."""
    shortest_beginning: int


class Mention(NamedTuple):
    ware: str
    start: int
    end: int
    sure: bool
    """Its words mean nothing else to the desk."""
    whole: bool
    fit: Fit
    listed: bool

    @property
    def rank(self) -> tuple[int, ...]:
        return self.sure, self.end - self.start, self.fit, self.listed, self.whole


def mentions_in(game: Game, text: str, typing: bool) -> tuple[list[str], list[Mention]]:
    """The text's words, and the runs of them that name a ware, the likeliest first."""
    lexicon = lexicon_of(game)
    names = [
        (key, tuple(WORD.findall(fold(spelling))))
        for key, ware in game.wares.items()
        for spelling in (key, *ware.name.spellings())
    ]
    words = _words(text, lexicon, {word for _, name in names for word in name}, typing)
    found = (mention for key, name in names for mention in _mentions(key, name, game.wares[key].listed, words, lexicon))
    return [word.text for word in words], sorted(found, key=lambda mention: mention.rank, reverse=True)


def _words(text: str, lexicon: Lexicon, of_wares: set[str], typing: bool) -> list[Word]:
    """Each in whichever keyboard layout makes more sense of it."""

    def read(chunk: str, shortest: int) -> list[Word]:
        found = WORD.findall(chunk)[:MOST_WORDS]
        return [Word(one, Fit.EXACT if one.isdecimal() else lexicon.find(one, shortest).fit, shortest) for one in found]

    def sense(words: list[Word]) -> int:
        return min((max(word.known, Fit.NONE, *(_fit(word, name) for name in of_wares)) for word in words), default=0)

    chunks = fold(text[:LONGEST_QUESTION]).split()[:MOST_WORDS]
    words: list[Word] = []
    for position, chunk in enumerate(chunks, 1):
        shortest = 2 if typing and position == len(chunks) and not text[-1].isspace() else 3
        if straight := read(chunk, shortest):
            known = sense(straight) >= Fit.INFLECTED and chunk.rstrip("?!,").isalpha()
            words += straight if known else max(straight, read(fold(retyped(chunk)), shortest), key=sense)
    return words[:MOST_WORDS]


def _mentions(key: str, name: tuple[str, ...], listed: bool, words: list[Word], lexicon: Lexicon) -> Iterator[Mention]:
    needed = {part for part in name if FILLER not in lexicon.words.get(part, ())} or set(name)
    for start in range(len(words)):
        if not (run := _run(words[start:], name)):
            continue
        whole, fit = needed <= {part for _, part, _ in run}, min(fit for _, _, fit in run)
        # "Statue" names the Statue of Cato, and "Cato" does not.
        leads = [fit - word.known for word, part, fit in run if _is_its_own(part, lexicon)]
        sure = max(leads, default=0) > 0 or (whole and len(needed) > 1)
        if sure or leads or (whole and fit >= Fit.INFLECTED):
            yield Mention(key, start, start + len(run), sure, whole, fit, listed)


def _run(words: list[Word], name: tuple[str, ...]) -> list[tuple[Word, str, Fit]]:
    """The first words, for as long as they are the name's, in its order. Some of the name may be left out."""
    run, parts = [], iter(name)
    for word in words:
        enough = min(max(word.known, Fit.MISTYPED), Fit.INFLECTED)
        if (part := next((part for part in parts if _fit(word, part) >= enough), None)) is None:
            break
        run.append((word, part, _fit(word, part)))
    return run


def _is_its_own(part: str, lexicon: Lexicon) -> bool:
    return not part.isdecimal() and lexicon.find(part).fit < Fit.INFLECTED


@lru_cache(maxsize=8192)
def _fit(word: Word, part: str) -> Fit:
    from rapidfuzz.distance import OSA

    text = word.text
    if text == part:
        return Fit.EXACT
    if looks_like_an_id(text):
        return Fit.NONE
    if not _bases(text).isdisjoint(_bases(part)):
        return Fit.INFLECTED
    if len(text) >= word.shortest_beginning and part.startswith(text):
        return Fit.BEGUN
    # One letter changed in a short word makes another word, but two swapped are a slip.
    slips = 0 if len(text) < 4 else 1 if len(text) < 8 else 2
    close = OSA.distance(text, part) <= slips and (len(text) > 4 or sorted(text) == sorted(part))
    return Fit.MISTYPED if close else Fit.NONE


@lru_cache(maxsize=4096)
def _bases(word: str) -> frozenset[str]:
    """What it may be a case form of. Snowball would part «кредит» from «кредита», and «взятка» from «взяток»."""
    if word.isascii():
        return frozenset([stem(word)])
    bases = {word.removesuffix(ending) for ending in ("", *_ENDINGS)}
    bases |= {form for base in bases for form in (_FLEETING_VOWEL.sub("", base), _ITS_TRACE.sub("е", base))}
    return frozenset(base for base in bases if len(base) >= _SHORTEST_BASE)
