"""Names in several languages, and finding a thing by one."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Container, Mapping
from functools import lru_cache

from msgspec import Struct

from senate.kernel.audience import wholly_public


@wholly_public
class Name(Struct, frozen=True):
    """What a thing is called: `text`, unless there is a translation for the reader's language."""

    text: str
    translations: dict[str, str] = {}

    def in_language(self, language: str) -> str:
        return self.translations.get(language, self.text)

    def spellings(self) -> tuple[str, ...]:
        return (self.text, *self.translations.values())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


@lru_cache(maxsize=2048)
def alphabetical(text: str) -> tuple[tuple[str | int, ...], str]:
    """A key that sorts as a dictionary does: case, accents and ё only break ties, and numbers go by value."""
    letters = unicodedata.normalize("NFD", fold(text)).replace("и\u0306", "й")
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    parts = re.split(r"([0-9]{1,18})", plain)
    return tuple(int(part) if index % 2 else part for index, part in enumerate(parts)), text


def matches(typed: str, names: Mapping[str, Name]) -> list[str]:
    """The ids that `typed` may mean: an exact id, else an exact name, else every id and name that is spelled alike."""
    if typed in names:
        return [typed]
    exact, wanted = " ".join(unicodedata.normalize("NFC", typed).split()), fold(typed)
    return [key for key, name in names.items() if exact in name.spellings()] or [
        key for key, name in names.items() if wanted in map(fold, (key, *name.spellings()))
    ]


def told_apart(names: Mapping[str, Name]) -> dict[str, Name]:
    """The same names, where namesakes each carry their id."""
    bearers = Counter(spelling for name in names.values() for spelling in set(map(fold, name.spellings())))
    return {
        key: Name(f"{name.text} ({key})", {language: f"{text} ({key})" for language, text in name.translations.items()})
        if any(bearers[fold(spelling)] > 1 for spelling in name.spellings())
        else name
        for key, name in names.items()
    }


def nearest(typed: str, names: Mapping[str, Name]) -> str | None:
    """The spelling that `typed` most resembles, if any is close."""
    spellings = {fold(text): text for key, name in names.items() for text in (key, *name.spellings())}
    close = difflib.get_close_matches(fold(typed)[:100], spellings, n=1, cutoff=0.6)
    return spellings[close[0]] if close else None


def fresh_id(name: str, taken: Container[str]) -> str:
    """An id made from a name, that an order can spell without quotes."""
    stem = re.sub(r"\W+", "_", fold(name)).strip("_")[:40] or "id"
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}_{number}"
    return candidate
