"""The desk's own words, from `desk_words.ftl` in every language."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from senate.kernel.names import fold
from senate.language import LANGUAGES, words_for

Kind = Literal[
    "concept", "ordinal", "number", "province", "senator", "unit", "faction", "office", "party", "good", "motion"
]
CONCEPTS = "desk-words-"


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


def _entries(language: str) -> Iterator[tuple[str, Sense]]:
    sources = words_for(language).sources

    def listed(key: str) -> list[str]:
        # Plain lists, which Fluent's parser would take a tenth of a second over.
        return fold(sources[key].partition("=")[2]).split()

    for key in sources:
        if key.startswith(CONCEPTS):
            yield from ((word, Sense("concept", key.removeprefix(CONCEPTS))) for word in listed(key))
    counting: tuple[Kind, ...] = ("ordinal", "number")
    for kind in counting:
        for number, forms in enumerate(listed(f"desk-{kind}s"), 1):
            yield from ((word, Sense(kind, str(number))) for word in forms.split("/"))
