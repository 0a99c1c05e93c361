"""Finds the sections that hold every typed word, in any of its forms."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from senate.desk.parsing import inflection
from senate.desktop.manual.book import Book, Place
from senate.kernel.keyboard import retyped
from senate.kernel.names import fold

BEFORE, EXCERPT = 25, 90
SHORTEST_STEM = 3


class Hit(NamedTuple):
    place: Place
    excerpt: str


def search(book: Book, typed: str) -> tuple[list[Hit], re.Pattern[str] | None]:
    """The best first, and what to mark on their pages. Words typed under the wrong keyboard layout count too."""
    for query in (typed, retyped(typed)):
        words = [_forms_of(word) for word in re.findall(r"\w+", fold(query))]
        if words and (hits := _hits(book, [re.compile(word, re.IGNORECASE) for word in words])):
            return hits, re.compile("|".join(words), re.IGNORECASE)
    return [], None


def _hits(book: Book, words: Sequence[re.Pattern[str]]) -> list[Hit]:
    ranked = []
    for name, page in book.pages.items():
        for position, section in enumerate(page.sections):
            if all(word.search(section.title) or word.search(section.text) for word in words):
                in_title = sum(bool(word.search(section.title)) for word in words)
                in_text = min(len(word.findall(section.text)) for word in words)
                ranked.append(((in_title, in_text), Hit(Place(name, position), _excerpt(section.text, words[0]))))
    return [hit for _, hit in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def _excerpt(text: str, word: re.Pattern[str]) -> str:
    found = word.search(text)
    start = text.rfind(" ", 0, max(found.start() - BEFORE, 0)) + 1 if found else 0
    excerpt = text[start:] if len(text) - start <= EXCERPT else f"{text[start : start + EXCERPT].rsplit(' ', 1)[0]}…"
    return f"{'…' if start else ''}{excerpt.strip()}"


@cache
def _forms_of(word: str) -> str:
    stem = inflection.stem(word)
    # The stem of "copy" is "copi".
    starts = dict.fromkeys((word, stem if len(stem) >= SHORTEST_STEM else word, re.sub("i$", "y", stem)))
    usable = (start for start in starts if start == word or len(start) >= SHORTEST_STEM)
    return rf"\b(?:{'|'.join(usable).replace('е', '[её]')})\w*"
