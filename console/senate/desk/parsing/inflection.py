"""Stems, and the case forms of Russian names, which are too short and too foreign for a stemmer."""

import re
from functools import lru_cache

_DECLENSIONS = (
    ("ий", "ия ию ием ии ого ому им ом"),
    ("ый", "ого ому ым ом"),
    ("й", "я ю ем е"),
    ("ь", "я ю ем е и ью"),
    ("а", "ы и е у ой ей"),
    ("я", "и е ю ей"),
    ("ы", "- ов ев ам ами ах"),
    ("и", "- ов ев ей ам ями ах ях ям"),
    ("о", "а у ом е"),
    ("", "а у ом ем е ы ов"),
)
_FLEETING_VOWEL = re.compile(r"[ое](?=[лнцкт]$)")


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps its word in itself, so threads can't share one.
    return str(snowballstemmer.stemmer("english" if word.isascii() else "russian").stemWord(word))


def case_forms(word: str) -> list[str]:
    """More than the language has, which does no harm: «гай» gives «гая», and «павел» gives «павла»."""
    if word.isascii() or len(word) < 3:
        return []
    ending, others = next(row for row in _DECLENSIONS if word.endswith(row[0]))
    bases = {word.removesuffix(ending)} if ending else {word, _FLEETING_VOWEL.sub("", word)}
    return [base + other.strip("-") for base in bases for other in others.split()]
