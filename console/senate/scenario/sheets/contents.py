"""What a cell or a column holds, told from its text alone."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from senate.kernel.names import fold
from senate.scenario import limits
from senate.scenario.sheets.vocabulary import hints_at, means, plain


class Sort(StrEnum):
    EMPTY = "empty"
    NAME = "name"
    """Any short text."""
    PROSE = "prose"
    OFFICE = "office"
    FLAG = "flag"
    NUMBER = "number"
    DATE = "date"
    EMAIL = "email"
    PHONE = "phone"
    LINK = "link"


CONTACTS = frozenset({Sort.EMAIL, Sort.PHONE, Sort.LINK})
NEVER_WORDS = CONTACTS | {Sort.DATE, Sort.NUMBER}
"""Neither a name nor a heading is one of these."""

FORMULA_ERROR = re.compile(r"#(=|N/A|Н/Д|[A-ZА-Я/0]{3,12}[!?])")
_CONTACTS = {
    Sort.EMAIL: re.compile(r"(?<!\S)\S+@[^\s@]+\.[^\s@]+"),
    Sort.LINK: re.compile(
        r"(?:https?://|www\.)\S+|(?<!\w)@\w+|\b[\w.-]+\.(?:[a-z]{2,}/\S*|(?:com|org|net|ru|рф)\b)", re.IGNORECASE
    ),
    Sort.PHONE: re.compile(r"(?:\b(?:тел|tel|phone)\w*[.: ]*)?\+?\(?\d(?:[ ()–-]{0,2}\d){8,14}(?![\d:])", re.I),
}
_NUMBER = re.compile(r"[-+−№#]? ?\d[\d ]{0,7}([.,]\d+)?(e[-+]?\d+)?[.)%]?", re.IGNORECASE)
_DATE = re.compile(
    r"(\w+,? )?(\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\d{1,2}:\d\d)(\b|T)[\d\W]*([a-zг]{1,3}[\d\W]*){0,3}", re.I
)
_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)] ?|#\d{1,4} |[-–—•·] )(?=[^\W\d])")
GROUP_NAME = re.compile(r"\w{3,}(ы|[еи]и|ники|[^\Wuaio]s)", re.IGNORECASE)
"""One word in the plural, such as a party's name."""
_INITIALS = re.compile(r"\w{2,} \w\. ?(\w\.?)?|(\w\. ?){1,2}\w{2,}")
_LONGEST_NAME_IN_WORDS = 6
_SAMPLE = 30


def sort_of(cell: str) -> Sort:
    # A broken or endless cell tells nothing of its column, and is refused where it is read.
    if not cell or FORMULA_ERROR.fullmatch(cell):
        return Sort.EMPTY
    if len(cell) > limits.NAME_LENGTH:
        return Sort.PROSE if " " in cell else Sort.LINK if "://" in cell else Sort.EMPTY
    return _sort_of_short(cell)


@lru_cache(maxsize=16384)
def _sort_of_short(cell: str) -> Sort:
    if _NUMBER.fullmatch(cell):
        return Sort.NUMBER
    if _DATE.fullmatch(cell) or (re.search(r"\d", cell) and hints_at(cell, "month")):
        return Sort.DATE
    name = name_in(cell)
    if not any(map(str.isalpha, name)):
        contact = next((sort for sort, pattern in _CONTACTS.items() if pattern.search(cell)), None)
        if contact or any(map(str.isdigit, cell)):
            return contact or Sort.NUMBER
    if means(cell, "yes") or means(cell, "no"):
        return Sort.FLAG
    if means(cell, "nothing"):
        return Sort.EMPTY
    if any(means(cell.partition(",")[0], office) for office in ("consul", "aedile", "tribune", "magistrate")):
        return Sort.OFFICE
    return Sort.PROSE if len(name.split()) > _LONGEST_NAME_IN_WORDS else Sort.NAME


def name_in(cell: str) -> str:
    """Without a list's number or bullet, or a contact typed beside it."""
    if len(cell) > limits.NAME_LENGTH:
        return cell
    name = listed = _LIST_MARK.sub("", cell)
    for pattern in _CONTACTS.values():
        name = pattern.sub("", name)
    return name if name == listed else " ".join(re.sub(r"\(\W*\)", "", name).split()).strip(" ,;:(<>—–-")


def is_personal(cell: str) -> bool:
    """Whether it has the marks of a person's name: a Roman one, or several words with capitals."""
    words = name_in(cell).split()
    return hints_at(cell, "roman") or (len(words) > 1 and words[0].istitle() and words[-1].istitle())


def is_familiar(cell: str) -> bool:
    """Whether it is a person's name beyond doubt. Capitals alone may as well be a game's title or a province."""
    name = name_in(cell[:300])
    first, *rest = name.split() or [""]
    if hints_at(first, "roman") or hints_at(first, "given") or _INITIALS.fullmatch(name):
        return True
    after_surname = bool(rest) and re.search(r"(ов|ев|ин|ын)а?$|(ск|цк)(ий|ая)$|(ко|ук|юк|ич|ян)$", fold(first))
    return bool(after_surname) and hints_at(rest[0], "given")


class Contents:
    """Of one column, by its first filled cells."""

    def __init__(self, cells: Sequence[str]) -> None:
        sorted_cells = [(cell, sort_of(cell)) for cell in [cell for cell in cells if cell][:_SAMPLE]]
        self.cells = [cell for cell, sort in sorted_cells if sort is not Sort.EMPTY]
        self.sorts: Counter[Sort] = Counter(sort for _, sort in sorted_cells if sort is not Sort.EMPTY)
        self.sort = max(Sort, key=lambda sort: self.sorts[sort])
        self.is_empty = not sorted_cells

    @property
    def could_be_names(self) -> bool:
        """People's names seldom repeat, as parties and towns do."""
        return self.sort is Sort.NAME and len(set(map(fold, self.cells))) >= 0.6 * len(self.cells) - 0.2

    @property
    def personal(self) -> float:
        return sum(map(is_personal, self.cells)) / max(len(self.cells), 1)

    @property
    def familiar(self) -> float:
        return sum(map(is_familiar, self.cells)) / max(len(self.cells), 1)

    @property
    def of_people(self) -> bool:
        return self.personal >= 0.5 and self.familiar > 0

    @property
    def capitalised(self) -> bool:
        return 2 * sum(not name_in(cell)[:1].islower() for cell in self.cells) > len(self.cells)

    @property
    def counts_rows(self) -> bool:
        return [plain(cell) for cell in self.cells] == [str(n + 1) for n in range(len(self.cells))]
