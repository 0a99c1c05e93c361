"""The words that sheets are written in. The catalogue lists each meaning's spellings, and all languages are read."""

import re
from enum import StrEnum
from functools import cache, lru_cache

from senate.kernel.names import Name, fold
from senate.language import LANGUAGES, Words, words_for


class Kind(StrEnum):
    PROVINCES = "provinces"
    SENATORS = "senators"
    LEGIONS = "legions"
    PRICES = "prices"
    STIPENDS = "stipends"


COLUMNS = {
    Kind.PROVINCES: (
        *("province", "owner", "level", "road", "fort", "neighbours", "mountains", "sea_routes"),
        *("goods", "home", "id"),
    ),
    Kind.SENATORS: ("senator", "offices", "coins", "player", "party", "governs", "notes", "brief", "id"),
    Kind.LEGIONS: ("legion", "location", "commander", "faction", "loyalty", "supplied", "id"),
    Kind.PRICES: ("item", "price", "discount", "id"),
    Kind.STIPENDS: ("stipend", "amount", "recipients", "office", "party", "source", "id"),
}
"""In the template's order. The first names the row's thing."""

OPTIONAL = {Kind.SENATORS: ("player", "party", "governs", "notes", "brief"), Kind.PRICES: ("discount", "id")}
"""Columns that an export leaves out while they are empty."""

TICKED = {Kind.SENATORS: ("consul", "aedile")}
"""Columns that are read but never written: a yes in one gives the office that heads it."""

LISTING = frozenset({"neighbours", "mountains", "sea_routes", "offices", "governs", "notes", "brief"})
"""Columns that hold several things, and so may also be spread over several columns."""

_LATIN_TWINS = str.maketrans("abcehkmoptxy", "авсенкмортху")


def label(words: Words, meaning: str) -> str:
    """The spelling that the console writes."""
    return words(f"sheets-words-{meaning}").partition("|")[0].strip()


def named(meaning: str) -> Name:
    """The console's spelling in each language."""
    return Name(meaning, {language: label(words_for(language), meaning) for language in LANGUAGES})


@cache
def spellings(meaning: str) -> dict[str, int]:
    """Every plain spelling, with its rank: 0 is the one that the console writes."""
    listed = [words_for(language)(f"sheets-words-{meaning}").split("|") for language in LANGUAGES]
    ranked = sorted((rank, plain(text) or text.strip()) for texts in listed for rank, text in enumerate(texts))
    return {text: rank for rank, text in reversed(ranked)}


def means(text: str, meaning: str) -> bool:
    return (plain(text) or text) in spellings(meaning)


def hints_at(text: str, meaning: str) -> bool:
    """Whether any of its words, those in brackets too, points that way."""
    return bool(_hints(meaning).search(one_alphabet(fold(text[:300]))))


def without_hints(text: str, *meanings: str) -> str:
    return " ".join(word for word in plain(text).split() if not any(_hints(one).match(word) for one in meanings))


@cache
def _hints(meaning: str) -> re.Pattern[str]:
    listed = (word for language in LANGUAGES for word in words_for(language)(f"sheets-hints-{meaning}").split("|"))
    return re.compile(rf"\b(?:{'|'.join(re.escape(fold(word)) for word in listed)})\b".replace(r"\*", r"\w*"))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Without case, punctuation or a remark in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", " ", one_alphabet(fold(text[:300])))))


def one_alphabet(folded: str) -> str:
    """Mends a Russian word typed with a Latin letter that looks the same."""
    if folded.isascii():
        return folded
    return re.sub(
        r"\w+", lambda word: word[0].translate(_LATIN_TWINS) if re.search("[а-я]", word[0]) else word[0], folded
    )
