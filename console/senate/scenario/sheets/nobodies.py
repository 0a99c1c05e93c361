"""The rows of a table of people that are nobody: headings, totals, contacts, and answers given again."""

import re
from collections.abc import Iterator, Mapping, Sequence

from senate.kernel.names import fold
from senate.kernel.phrases import Phrase, phrase
from senate.scenario.sheets.cast_columns import contents_of
from senate.scenario.sheets.cast_heading import is_heading, speaks_of_a_list
from senate.scenario.sheets.contents import (
    GROUP_NAME,
    NEVER_WORDS,
    Contents,
    Sort,
    is_familiar,
    is_personal,
    name_in,
    sort_of,
)
from senate.scenario.sheets.grids import Grid, Row, cell_of
from senate.scenario.sheets.vocabulary import hints_at, means, plain
from senate.scenario.table import shown

_COUNT = re.compile(r".*[:=] ?\d+( \w+\.?)?|\d+ \w+\.?")
_NO_NAME = re.compile(r"\d|ы$|(\S+ ){3}", re.IGNORECASE)
"""A figure, a Russian plural, or a sentence."""
_ODD = {
    "heading": re.compile(r"[^a-zа-яё]*[A-ZА-ЯЁ]{4}[^a-zа-яё]*|[-=*_~—–]+ ?\w.*[-=*_~—–]"),
    "remark": re.compile(r"[^:]+: .+|[a-zа-яё]\S*( \S+){2,}|\S+( [a-zа-яё\d]\S*){3,}.*"),
}
"""Capitals or an ornament; a label with its value, or a sentence."""
_SAMPLE = 200


def nobodies(
    grid: Grid, titles: Sequence[str], columns: Mapping[str, list[int]], rows: Sequence[Row]
) -> Iterator[tuple[int, Phrase]]:
    """Each such row's number, and the note that says why it is skipped."""
    names, table = columns["senator"], contents_of(rows)
    apart = {number for number, cells in rows if number in grid.marks.banners and sum(map(bool, cells)) == 1}
    # The organiser who has seen the rows must be able to overrule a mere likeness.
    apart |= set() if grid.layout else _captions(rows, names)
    odd = dict(_odd_ones(rows, names[0]))
    worded = [index for index, column in enumerate(table) if column.sort is not Sort.NUMBER]
    worded = [
        index for column in ("player", "party", "offices") for index in columns.get(column, ()) if index in worded
    ]
    telling = [index for column, at in columns.items() if column not in ("player", "notes", "id") for index in at]
    who = [*names, *columns.get("player", ())]
    is_form = bool(table) and any(column.sort is Sort.DATE and ":" in column.cells[0] for column in table)
    latest = {_joined(cells, who): number for number, cells in rows} if is_form else {}
    for number, cells in rows:
        name = " ".join(filter(None, (cell_of(cells, index) for index in names)))
        what = "heading" if number in apart else why_nobody(name, cells, titles) or odd.get(number)
        if not what and any(sort_of(cell_of(cells, index)) is Sort.NUMBER for index in worded):
            what = None if is_personal(name) else "total"
        if what:
            text = shown(name or next(filter(None, cells)))
            yield number, phrase("sheets-nobody", text=text, what=phrase(f"sheets-is-{what}"))
        elif means(name, "nothing") or means(name, "undecided") or not _joined(cells, telling).strip():
            yield number, phrase("sheets-nameless-skipped")
        elif (later := latest.get(_joined(cells, who), number)) != number:
            yield number, phrase("sheets-answered-again", text=shown(name), row=str(later))


def why_nobody(name: str, cells: Sequence[str], titles: Sequence[str]) -> str | None:
    """What the row is instead of a person, as the catalogue's `sheets-is-…` lines have it."""
    if (sort := sort_of(name)) in NEVER_WORDS:
        return sort
    first = next(filter(None, cells))
    if any(means(plain(text).partition(" ")[0], "total") for text in (name, first)) or _COUNT.fullmatch(name[:300]):
        return "total"
    repeats = all(fold(cell) == fold(cell_of(titles, index)) for index, cell in enumerate(cells) if cell)
    return "heading" if repeats or name.endswith(":") or is_heading(name) else None


def _joined(cells: Sequence[str], indices: Sequence[int]) -> str:
    return " ".join(fold(cell_of(cells, index)[:300]) for index in indices)


def _odd_ones(rows: Sequence[Row], column: int) -> Iterator[tuple[int, str]]:
    """The lone cells among people's names that are written as few of those are."""
    texts = {number: name_in(cell_of(cells, column)[:300]) for number, cells in rows}
    contents = Contents(list(texts.values()))
    if not contents.of_people and contents.familiar < 0.25:
        return
    lone = [n for n, cells in rows if sum(map(bool, cells)) == 1 and texts[n] and not hints_at(texts[n], "roman")]
    for what, pattern in _ODD.items():
        if 3 * sum(bool(pattern.fullmatch(text)) for text in texts.values()) <= len(texts):
            yield from ((n, what) for n in lone if pattern.fullmatch(texts[n]) and not is_familiar(texts[n]))
    # Socrates ends like the Optimates, so in English the empty row above must speak too.
    plurals = (n for n in lone if GROUP_NAME.fullmatch(texts[n]) and not is_familiar(texts[n]))
    yield from ((n, "heading") for n in plurals if not texts[n].isascii() or (n > rows[0][0] and n - 1 not in texts))


def _captions(rows: Sequence[Row], names: Sequence[int]) -> set[int]:
    """The lone cells that divide a full table into groups, or stand under it as a footnote."""
    lone = {number: next(filter(None, cells))[:300] for number, cells in rows if sum(map(bool, cells)) == 1}
    full = [cells for number, cells in rows if number not in lone]
    if not lone or len(lone) > len(full):
        return set()
    groups = {fold(cell[:300]) for cells in full[:_SAMPLE] for index, cell in enumerate(cells) if index not in names}
    numbers = {number for number, _ in rows}
    after_gap = {number for number, _ in rows[1:] if number - 1 not in numbers}
    set_apart = after_gap if after_gap <= lone.keys() else set()
    people = [cell_of(cells, names[0])[:300] for cells in full[:_SAMPLE]]
    signs = [sign for sign in (str.isupper, _NO_NAME.search, speaks_of_a_list) if not any(map(sign, people))]
    return {
        number
        for number, text in lone.items()
        if not hints_at(text, "roman") and sort_of(text) is not Sort.EMPTY
        if fold(text) in groups or (not is_personal(text) and (number in set_apart or any(s(text) for s in signs)))
    }
