"""The desk's own words, from `desk_words.ftl` in every language."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from senate.kernel.names import fold
from senate.language import LANGUAGES, words_for

Kind = Literal[
    "concept", "ordinal", "number", "province", "senator", "unit", "faction", "office", "party", "good", "motion"
]
CONCEPTS = "desk-words-"
MARKS = "desk-marks-"


class Sense(NamedTuple):
    kind: Kind
    key: str
    length: int = 1
    """How many words the name has, of which this is one."""


FILLER = Sense("concept", "filler")


class Vocabulary(NamedTuple):
    words: list[tuple[str, Sense]]
    roots: dict[str, Sense]
    phrases: dict[tuple[str, ...], Sense]


@cache
def vocabulary() -> Vocabulary:
    found = Vocabulary([], {}, {})
    for entry, sense in (each for language in LANGUAGES for each in _entries(language)):
        if "_" in entry:
            found.phrases.setdefault(tuple(entry.split("_")), sense)
        elif entry.endswith("*"):
            found.roots.setdefault(entry[:-1], sense)
        else:
            found.words.append((entry, sense))
    return found


@cache
def marks() -> dict[str, re.Pattern[str]]:
    """What a word says besides its concept, even if it is a filler: «проголосует» is a vote, and one not yet taken."""
    found: dict[str, list[str]] = {}
    for language in LANGUAGES:
        for key in words_for(language).sources:
            if key.startswith(MARKS):
                found.setdefault(key.removeprefix(MARKS), []).extend(_listed(language, key))
    return {mark: re.compile("|".join(words).replace("*", ".*").replace("_", " ")) for mark, words in found.items()}


def _listed(language: str, key: str) -> list[str]:
    # Plain lists, which Fluent's parser would take a tenth of a second over.
    return fold(words_for(language).sources[key].partition("=")[2]).split()


def _entries(language: str) -> Iterator[tuple[str, Sense]]:
    for key in words_for(language).sources:
        if key.startswith(CONCEPTS):
            yield from ((word, Sense("concept", key.removeprefix(CONCEPTS))) for word in _listed(language, key))
    counting: tuple[Kind, ...] = ("ordinal", "number")
    for kind in counting:
        for number, forms in enumerate(_listed(language, f"desk-{kind}s"), 1):
            yield from ((word, Sense(kind, str(number))) for word in forms.split("/"))
