"""Reads the cells of one row as names, numbers, flags and lists. A bad cell is noted, and the reading goes on."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from decimal import Decimal

from senate.kernel.names import fold
from senate.kernel.phrases import Parameter
from senate.kernel.records import LARGEST_NUMBER
from senate.scenario import limits
from senate.scenario.directory import Directory
from senate.scenario.sheets.contents import FORMULA_ERROR
from senate.scenario.sheets.grids import Progress, Row
from senate.scenario.sheets.listings import Listing, cell_of
from senate.scenario.sheets.remarks import Remarks, Spot
from senate.scenario.sheets.vocabulary import means, one_alphabet
from senate.scenario.table import shown, unresolved

_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{0,20})?(e[-+]?\d{1,2})?", re.ASCII)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]000")
_MINUS = str.maketrans("−–—‒", "----")
_LIST_SEPARATOR = re.compile(r"([,;/|\n](?![^()]{0,40}\)))")
_LONGEST_NAME_IN_PARTS = 4


def whole_number(text: str) -> int | None:
    """`None` if it is no whole number, or if like "1,000" it is one number in English and another in Russian."""
    text = unicodedata.normalize("NFKC", text[:60]).lower().translate(_MINUS)
    if (measured := re.fullmatch(r"(.*\d) ?([^\W\d]+\.?)", text)) and means(measured[2], "measure"):
        text = measured[1]
    text = re.sub(r"^\((.+)\)$", r"-\1", text)
    if _TWO_WAYS.fullmatch(text):
        return None
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    text = re.sub(r"^([-+]) ", r"\1", text).replace(",", ".")
    if not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text)
    return int(number) if number == int(number) else None


def is_blank(text: str) -> bool:
    return not text or means(text, "nothing")


def _is_dash(text: str) -> bool:
    """A text that only begins with "None", or is all in brackets, still says something."""
    return len(text) < 15 and is_blank(text)


def look_up(typed: str, among: Directory) -> list[str]:
    return among.named(typed) or among.find(typed) or among.find(one_alphabet(fold(typed).strip("\"'«»“”. ")))


def exactly(typed: str, among: Directory) -> list[str]:
    """As `look_up`, but where a name is shared, the thing with that very id or that very spelling."""
    found = look_up(typed, among)
    if len(found) < 2:
        return found
    return [typed] if typed in found else [key for key in found if typed in among.names[key].spellings()] or found


class Cells:
    def __init__(
        self,
        listing: Listing,
        row: Row,
        remarks: Remarks,
        given: frozenset[str],
        progress: Progress,
        exported_as: str | None = None,
        unedited: frozenset[str] = frozenset(),
    ) -> None:
        """A row that was `exported_as` the thing with that id says nothing in its `unedited` columns."""
        self.listing = listing
        self.exported_as, self.unedited = exported_as, unedited
        self.number, self._cells = row
        self._remarks = remarks
        self._given = given
        self._progress = progress

    def __contains__(self, column: str) -> bool:
        """Whether the list speaks of this at all. If not, what is already known stands."""
        return column in self._given and column not in self.unedited

    def spot(self, column: str, index: int | None = None) -> Spot:
        indices = self.listing.columns.get(column)
        if not indices:
            return Spot(self.listing.grid, self.number)
        return self.listing.spot(self.number, indices[0] if index is None else index)

    def problem(self, column: str, key: str, /, **parameters: Parameter) -> None:
        self._remarks.problem(self.spot(column), key, **parameters)

    def note(self, column: str, key: str, /, **parameters: Parameter) -> None:
        self._remarks.note(self.spot(column), key, **parameters)

    def filled(self) -> dict[str, str]:
        return {column: text for column in self.listing.columns if (text := self.raw(column))}

    def raw(self, column: str) -> str:
        if self.number % 500 == 0:
            self._progress(0.5)
        if column in self.unedited:
            return ""
        return "\n".join(filter(None, (cell_of(self._cells, index) for index in self.listing.columns.get(column, ()))))

    def text(self, column: str) -> str:
        return self._checked(column, " ".join(self.raw(column).split()), limits.NAME_LENGTH)

    def prose(self, column: str, longest: int) -> str:
        """With its lines. Where several columns hold it, such as Goals and Secrets, each part follows its header."""
        indices, titles = self.listing.columns[column], self.listing.titles
        return self._checked(
            column,
            "\n".join(
                f"{titles[index].rstrip(':')}: {text}" if len(indices) > 1 and cell_of(titles, index) else text
                for index in indices
                if not _is_dash(text := self._checked(column, cell_of(self._cells, index), longest))
            ),
            longest,
        )

    def _checked(self, column: str, text: str, longest: int) -> str:
        if FORMULA_ERROR.fullmatch(text):
            self.problem(column, "sheets-formula-unsaved" if text == "#=" else "sheets-formula-error", word=text)
        elif len(text) > longest:
            self.problem(column, "scenario-too-long", limit=longest)
        elif "\ufffd" in text or re.fullmatch(r"[? ]{3,}", text):
            self.problem(column, "sheets-letters-lost", word=shown(text))
        else:
            return text
        return ""

    def whole(self, column: str, default: int, low: int = 0) -> int:
        text = self.text(column)
        if not is_blank(text):
            return self.as_whole(column, text, default, low)
        if any(map(str.isalpha, text)):
            self.note(column, "sheets-read-as-number", word=text, number=default)
        return default

    def as_whole(self, column: str, text: str, default: int, low: int = 0) -> int:
        number = whole_number(text)
        if number is None:
            two_ways = _TWO_WAYS.fullmatch(text)
            self.problem(column, "sheets-two-numbers" if two_ways else "sheets-not-a-number", word=shown(text))
        elif not low <= number <= LARGEST_NUMBER:
            self.problem(column, "scenario-out-of-range", low=low, high=LARGEST_NUMBER, word=text)
        else:
            return number
        return default

    def flag(self, column: str, default: bool = False) -> bool:
        text = self.text(column).replace("\ufe0f", "")
        if not text:
            return default
        number = whole_number(text)
        if number in (0, 1):
            return bool(number)
        if number is None and means(text, "yes"):
            return True
        if number is not None or not (means(text, "no") or is_blank(text)):
            self.problem(column, "sheets-not-a-flag", word=shown(text))
        return False

    def one(self, column: str, among: Directory, kind: str) -> str | None:
        text = self.text(column)
        if not text or (is_blank(text) and not look_up(text, among)):
            return None
        return self.resolve(column, text, among, kind)

    def resolve(self, column: str, typed: str, among: Directory, kind: str) -> str | None:
        found = exactly(typed, among)
        if len(found) == 1:
            return found[0]
        why = unresolved(typed, found, among, kind)
        self.problem(column, why.key, **why.parameters)
        return None

    def parts(
        self, column: str, known: Callable[[str], object], cuts: Callable[[list[str]], bool] = bool
    ) -> Iterator[str]:
        """The things that a cell lists. A name that is `known` is kept whole, even with a comma in it.

        `cuts` says whether the words on either side of an "and" are things of their own.
        """
        text = self.raw(column)
        if FORMULA_ERROR.fullmatch(text):
            self.text(column)
            return
        if known(text):
            yield text
            return
        pieces = _LIST_SEPARATOR.split(text)
        start = 0
        while start < len(pieces):
            ends = range(min(start + 2 * _LONGEST_NAME_IN_PARTS - 1, len(pieces)), start + 1, -2)
            end = next((end for end in ends if known("".join(pieces[start:end]).strip())), start + 1)
            part, start = "".join(pieces[start:end]).strip(), end + 1
            if known(part):
                yield part
            elif not is_blank(part):
                joined = list(_at_conjunctions(part))
                yield from joined if len(joined) < 2 or cuts(joined) else [part]


def _at_conjunctions(text: str) -> Iterator[str]:
    words: list[str] = []
    for word in (*text.split(), "&"):
        if not means(word, "and"):
            words.append(word)
        elif words:
            yield " ".join(words)
            words = []
