"""Finds the names of places and realms in a player's words, in any Russian case."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from rapidfuzz.distance import OSA

from senate.forum.board import Board
from senate.forum.known_places import OTHER_NAMES
from senate.kernel.names import fold

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_LOOKALIKES = str.maketrans("авекмнорстухі", "abekmhopctyxi")
_ENDINGS = {
    *("а", "я", "у", "ю", "е", "и", "ы", "о", "ь", "й", "ом", "ем", "ой", "ей", "ью", "ов", "ев"),
    *("ам", "ям", "ах", "ях", "ами", "ями", "ая", "яя", "ую", "юю", "ое", "ее", "ый", "ий", "ые", "ие"),
    *("ого", "его", "ому", "ему", "ым", "им", "ых", "их", "ыми", "ими", "'s", "’s"),
}
_SHORTEST_STEM = 3
_SHORTEST_MISSPELT = 6
WORDS_REMEMBERED = 30_000
"""A thread of any length repeats a few thousand words."""
_TITLE = re.compile(
    r"\b(?:велик(?:ая|ое|ий)|священн\w+|народн\w+|империя|королевство|царство|княжество|герцогство|республика|"
    r"федерация|государство|халифат|султанат|каганат|ханство|the|of|great|holy|empire|kingdom|duchy|republic|federation)\b"
)
_ADJECTIVE = re.compile(r"(?<=\w{3})ск(?:ая|ое|ий)$")
_FLEETING_VOWEL = re.compile(r"(?<=[^аеиоуыэюя])[ео]([клнтц])$")


class Mention(Struct, frozen=True):
    """What one name may stand for. A realm is often called after a country."""

    words: str
    states: tuple[str, ...] = ()
    places: tuple[str, ...] = ()


@lru_cache(WORDS_REMEMBERED)
def stems(word: str) -> frozenset[str]:
    """Two forms of one word share a stem. Stemmers made for prose cut names unevenly, so every cut is kept."""
    cuts = {word[:-size] for size in (1, 2, 3) if word[-size:] in _ENDINGS} | {_FLEETING_VOWEL.sub(r"\1", word)}
    return frozenset({word, *(cut for cut in cuts if len(cut) >= _SHORTEST_STEM)})


@lru_cache(WORDS_REMEMBERED)
def cell_code(text: str) -> str:
    """A cell's id with look-alike Cyrillic and Latin letters made one."""
    return fold(text).translate(_LOOKALIKES)


class NameIndex:
    def __init__(self, names: Mapping[str, Sequence[str]]) -> None:
        self._by_stem: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        for key, spellings in names.items():
            for words in {tuple(WORD.findall(fold(spelling))) for spelling in spellings} - {()}:
                for stem in stems(words[0]):
                    self._by_stem.setdefault(stem, []).append((key, words))

    def may_begin(self, word: str) -> bool:
        return not self._by_stem.keys().isdisjoint(stems(word))

    def resembling(self, word: str) -> set[str]:
        """The stems of long names that lie one slip away from it. The first letter must be right."""
        cuts = [cut for cut in stems(word) if len(word) >= _SHORTEST_MISSPELT and len(cut) >= _SHORTEST_MISSPELT - 1]
        alike = (stem for stem in self._by_stem if stem[0] == word[0] and len(stem) >= _SHORTEST_MISSPELT)
        return {stem for stem in alike if any(OSA.distance(stem, cut) == 1 for cut in cuts)}

    def at(self, words: Sequence[str]) -> tuple[int, tuple[str, ...]]:
        """The longest name that these words begin with: its length, and the things so called."""
        matches = [
            (len(name), tuple(words[: len(name)]) == name, key)
            for stem in stems(words[0])
            for key, name in self._by_stem.get(stem, ())
            if len(name) <= len(words) and all(stems(a) & stems(b) for a, b in zip(name[1:], words[1:], strict=False))
        ]
        best = max((match[:2] for match in matches), default=(0, False))
        return best[0], tuple(sorted({match[2] for match in matches if match[:2] == best}))


def _short_forms(spellings: Sequence[str], taken: set[str]) -> list[str]:
    """Players say "Alps" for The Alps. Half of "Sicily and Sardinia" is no short form: it is another place."""
    return [short for text in spellings if (short := fold(text).removeprefix("the ")) not in taken]


class Gazetteer:
    """A board's names. It takes a moment to build for a large map, so build it once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        cells = board.atlas.places
        self.codes = {cell_code(cell): cell for cell in cells if any(map(str.isdigit, cell))}
        coded = set(self.codes.values())
        spelled = {
            key: texts
            for key, name in board.landmark_names.items()
            if (texts := [text for text in name.spellings() if text not in coded and cell_code(text) not in self.codes])
        }
        whole = {fold(text) for texts in spelled.values() for text in texts}
        known = {*whole, *_short_forms(list(whole), whole)}
        for texts in spelled.values():
            others = OTHER_NAMES.get(texts[0], "").split(", ")
            texts += [other for other in others if other and fold(other) not in known]
        self.places = NameIndex({key: [*texts, *_short_forms(texts, whole)] for key, texts in spelled.items()})
        self.worded = {key: board.landmark_names[key] for key in spelled}

    def one_place(self, mention: Mention, *, smallest: bool = False) -> str | None:
        """Namesakes that lie inside one another, as a country in its region, are no real doubt."""
        cells = {key: set(self.board.landmarks[key].cells) for key in mention.places}
        ranked = sorted(cells, key=lambda key: len(cells[key]))
        if not ranked or any(cells[ranked[-1]].isdisjoint(cells[key]) for key in ranked):
            return None
        return ranked[0] if smallest or len(cells[ranked[0]]) == len(cells[ranked[-1]]) else ranked[-1]

    def one_cell(self, mention: Mention) -> str | None:
        place = self.one_place(mention, smallest=True)
        cells = self.board.landmarks[place].cells if place else ()
        return cells[0] if len(cells) == 1 else None


def realm_index(names: Mapping[str, str]) -> NameIndex:
    """Players leave titles out: «Византия» is «Византийская империя», unless another realm is called just that."""
    whole = set(map(fold, names.values()))
    short = {state: _ADJECTIVE.sub("", fold(_TITLE.sub("", fold(name)))) for state, name in names.items()}
    return NameIndex({state: [name, *({short[state]} - whole)] for state, name in names.items()})
