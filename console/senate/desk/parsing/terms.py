"""Cuts a text into terms, each with what it may mean, in whichever keyboard layout makes sense of it."""

import re
from typing import NamedTuple

from senate.desk.parsing.lexicon import NAMED, WORD, Fit, Found, Lexicon, Sense
from senate.desk.parsing.vocabulary import vocabulary
from senate.kernel.keyboard import retyped
from senate.kernel.names import fold

LONGEST_QUESTION = 200
MOST_WORDS = 24

_NUMBER = re.compile(r"([0-9]{1,6})(st|nd|rd|th|й|ий|ый|ой|ого|его|го|ому|ему|му|ым|им|ом|м)?")
_HYPHENATED_ORDINAL = re.compile(r"(?<=[0-9])-(?=[а-я])")
_SCORE = re.compile(r"(?<=[0-9])\s*(vs?|:)\s*(?=[0-9])")
_RANGE = re.compile(r"\b([0-9]+|[ivx]+)\s*[-–—]\s*(?=([0-9]+|[ivx]+)\b)")
_LOOKALIKES = str.maketrans({"\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}": "i"})


class Term(NamedTuple):
    word: str
    fit: Fit
    senses: tuple[Sense, ...]
    """Several if it is ambiguous, none if it is unknown."""


def terms_of(text: str, lexicon: Lexicon, typing: bool = False) -> list[Term]:
    """While one is `typing`, the last word may be a mere beginning."""
    plain = fold(text[:LONGEST_QUESTION]).translate(_LOOKALIKES)
    for pattern, spelled in ((_HYPHENATED_ORDINAL, ""), (_SCORE, " vs "), (_RANGE, r"\1 through ")):
        plain = pattern.sub(spelled, plain)
    chunks = plain.split()[:MOST_WORDS]
    terms: list[Term] = []
    for position, chunk in enumerate(chunks, 1):
        unfinished = typing and position == len(chunks) and not text[-1].isspace()
        straight = _read(chunk, lexicon, unfinished)
        if _fit(straight) < Fit.INFLECTED or not chunk.rstrip("?!,").isalpha():
            switched = _read(fold(retyped(chunk)), lexicon, unfinished)
            # A guess at a word in the other layout is a guess twice over.
            sure = _fit(switched) >= Fit.INFLECTED or (unfinished and _fit(switched) >= Fit.BEGUN)
            # «Берут» is not ",then".
            sure = sure and sum(len(term.word) for term in switched) >= sum(map(str.isalpha, chunk))
            straight = switched if sure and _fit(switched) > _fit(straight) and WORD.search(chunk) else straight
        terms += straight
    return _with_names_joined(_with_phrases_joined(terms[:MOST_WORDS]))


def _with_phrases_joined(terms: list[Term]) -> list[Term]:
    phrases, joined = vocabulary().phrases, []
    while terms:
        runs = (tuple(term.word for term in terms[:length]) for length in (3, 2))
        run = next((words for words in runs if words in phrases), None)
        joined.append(Term(" ".join(run), Fit.EXACT, (phrases[run],)) if run else terms[0])
        terms = terms[len(run) if run else 1 :]
    return joined


def _read(chunk: str, lexicon: Lexicon, unfinished: bool) -> list[Term]:
    return [Term(word, *_find(word, lexicon, unfinished)) for word in WORD.findall(chunk)[:MOST_WORDS]]


def _find(word: str, lexicon: Lexicon, unfinished: bool) -> Found:
    if number := _NUMBER.fullmatch(word):
        names = [sense for sense in lexicon.words.get(word, ()) if sense.length > 1]
        return Found(Fit.EXACT, (Sense("ordinal" if number[2] else "number", number[1]), *names))
    return lexicon.find(word, 2 if unfinished else 3)


def _fit(terms: list[Term]) -> float:
    """The mean over the letters."""
    letters = sum(len(term.word) for term in terms)
    return sum(term.fit * len(term.word) for term in terms) / letters if letters else 0


def _with_names_joined(terms: list[Term]) -> list[Term]:
    """Neighbouring words of one name become one term."""
    runs: list[tuple[Term, int]] = []
    for term in terms:
        last, words = runs[-1] if runs else (term, 0)
        if words and (shared := tuple(s for s in term.senses if s.length > words and s in last.senses)):
            runs[-1] = Term(f"{last.word} {term.word}", min(last.fit, term.fit), shared), words + 1
        else:
            runs.append((term, 1))
    return [term._replace(senses=_likeliest(term, words)) for term, words in runs]


def _likeliest(term: Term, words: int) -> tuple[Sense, ...]:
    senses = list(term.senses)
    if term.fit >= Fit.INFLECTED:
        # "Gallia" is Gallia, even on a map that also has Gallia Belgica.
        senses = [sense for sense in senses if sense.length == words] or senses
    names = [sense for sense in senses if sense.kind in NAMED]
    if term.fit >= Fit.INFLECTED and names and (names[0].kind != "good" or names == senses):
        kind = min((sense.kind for sense in names), key=NAMED.index)
        # Whether Rome is the province or the side is for its neighbours to say.
        senses = [sense for sense in names if sense.kind == kind or (kind, sense.kind) == ("province", "faction")]
    elif any(sense.kind == "province" for sense in names):
        senses = [sense for sense in senses if sense.kind != "faction"]
    return tuple(dict.fromkeys(sense._replace(length=1) for sense in senses))
