"""An index of ids and names, so that a file can look up thousands of them."""

from collections.abc import Iterable, Mapping

from senate.kernel.names import Name, fold, matches
from senate.terminal import in_latin

_MOST_SEARCHED_WIDELY = 2000
"""Among more, a file full of unknown names would take many seconds to refuse."""
_LONGEST = 1000
"""Far beyond any name. Folding is quadratic in some texts, so no more is looked at."""


def _folded(text: str) -> str:
    return fold(text[:_LONGEST])


class Directory:
    def __init__(self, names: Mapping[str, Name] | None = None) -> None:
        self.names: dict[str, Name] = {}
        self._ids: dict[str, list[str]] = {}
        self._spellings: dict[str, list[str]] = {}
        self._shown: dict[str, str] = {}
        self._in_latin: tuple[dict[str, str], dict[str, str]] | None = None
        for key, name in (names or {}).items():
            self.add(key, name)

    @classmethod
    def of(cls, keys: Iterable[str]) -> "Directory":
        return cls({key: Name(key) for key in keys})

    def add(self, key: str, name: Name) -> None:
        self.names[key] = name
        self._in_latin = None
        self._ids.setdefault(_folded(key), []).append(key)
        self._shown.setdefault(_folded(key), key)
        for folded, text in {_folded(text): text for text in name.spellings()}.items():
            self._spellings.setdefault(folded, []).append(key)
            self._shown[folded] = text

    def find(self, typed: str) -> list[str]:
        """As `matches`, which is given only those that are spelled alike."""
        if typed in self.names:
            return [typed]
        alike = (*self._ids.get(_folded(typed), ()), *self.named(typed))
        return matches(typed[:_LONGEST], {key: self.names[key] for key in alike})

    def named(self, typed: str) -> list[str]:
        return self._spellings.get(_folded(typed), [])

    def nearest(self, typed: str, likeness: int = 60) -> str | None:
        """The spelling most like `typed`, if it is at least `likeness` per cent alike."""
        from rapidfuzz import fuzz, process

        found = process.extractOne(_folded(typed)[:100], self._shown.keys(), scorer=fuzz.ratio, score_cutoff=likeness)
        return self._shown[found[0]] if found else None

    def suggestion(self, typed: str) -> str | None:
        """As `nearest`, but also across alphabets, and where one name is some of the other's words."""
        from rapidfuzz import fuzz, process

        if len(self.names) > _MOST_SEARCHED_WIDELY:
            return self.nearest(typed)
        if slip := self.nearest(typed, likeness=80):
            return slip
        if self._in_latin is None:
            names = {in_latin(folded): text for folded, text in self._shown.items()}
            self._in_latin = names, {word: text for name, text in names.items() for word in name.split()}
        (names, words), latin = self._in_latin, in_latin(_folded(typed)[:100])
        for among, scorer in ((names, fuzz.ratio), (names, fuzz.token_set_ratio), (words, fuzz.ratio)):
            if found := process.extractOne(latin, among.keys(), scorer=scorer, score_cutoff=80):
                return among[found[0]]
        return self.nearest(typed)

    def alike_ids(self) -> list[list[str]]:
        return [keys for keys in self._ids.values() if len(keys) > 1]

    def alike_names(self) -> dict[tuple[str, ...], str]:
        """Each group of things that share a spelling, with that spelling."""
        return {tuple(keys): self._shown[folded] for folded, keys in self._spellings.items() if len(keys) > 1}
