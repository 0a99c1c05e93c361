"""Tells which column of a table of people is which, by its contents as well as its header."""

from collections.abc import Sequence

from senate.scenario.sheets.contents import CONTACTS, NEVER_WORDS, Contents, Sort
from senate.scenario.sheets.grids import Row, cell_of
from senate.scenario.sheets.headers import Header, meaning_in_cast, readings
from senate.scenario.sheets.vocabulary import COLUMNS, LISTING, Kind, hints_at, means, without_hints

_SAMPLE = 400


def cast_columns(titles: Sequence[str], rows: Sequence[Row], *, vouched: bool = False) -> tuple[Header, bool]:
    """The likeliest reading, and whether it is certain. `vouched` is the organiser's word that these are senators."""
    table = contents_of(rows, len(titles))
    if not titles:
        columns, sure = _unheaded(table, vouched)
        return Header(Kind.SENATORS, columns), sure
    titles = [cell_of(titles, index) for index in range(len(table))]
    read = _titles_as_read(titles, table)
    header = next((header for header in readings(read) if header.kind is Kind.SENATORS), None)
    if header is None:
        return _with_no_name_header(titles, read, table, vouched)
    columns = dict(header.columns)
    first = columns["senator"][0]
    if means(read[first], "role") and table[first].sorts[Sort.OFFICE]:
        columns |= {"senator": columns.pop("player"), "offices": [first, *columns.get("offices", ())]}
    sure = _holds_names(columns, read, table) and not header.repeated
    rival = _rivals(columns, titles, read, table)
    if rival and (table[rival[0]].capitalised or not table[first].capitalised):
        columns = {column: rest for column, at in columns.items() if (rest := [n for n in at if n != rival[0]])}
        columns |= {"senator": rival[:1], "player": columns.get("player", columns["senator"])}
    # A platform knows a player by his e-mail address.
    if addresses := [n for n, one in enumerate(table) if one.sort is Sort.EMAIL and means(titles[n], "player")]:
        columns.setdefault("player", addresses[:1])
    reworded = (n for at in columns.values() for n in at if read[n] not in ("", titles[n]))
    return Header(Kind.SENATORS, columns, (*header.guessed, *reworded)), sure and not rival


def contents_of(rows: Sequence[Row], width: int = 0) -> list[Contents]:
    sample = [cells for _, cells in rows[:_SAMPLE]]
    return [Contents([cell_of(cells, n) for cells in sample]) for n in range(max([width, *map(len, sample)]))]


def lists_people(titles: Sequence[str], rows: Sequence[Row]) -> bool:
    """Provinces and prices have no telephones, players or characters."""
    if any(column.sort in (Sort.EMAIL, Sort.PHONE) for column in contents_of(rows[:20])):
        return True
    asked = (_asks_for(title) for title in titles if not means(title, "name"))
    return any(means(title, "player") for title in titles) or not {"senator", "player"}.isdisjoint(asked)


def has_personal_names(titles: Sequence[str], header: Header, rows: Sequence[Row]) -> bool:
    """A Name that the header of some other list has no use for, or that only a person has."""
    used = {index for indices in header.columns.values() for index in indices}
    return any(
        means(title, "name") and column.personal > 0.8 and not (index in used and means(title, "thing"))
        for index, (title, column) in enumerate(zip(titles, contents_of(rows[:20]), strict=False))
    )


def could_be_things(titles: Sequence[str], header: Header, rows: Sequence[Row]) -> bool:
    """Under a bare Name there may as well be provinces or legions."""
    index = header.columns["senator"][0]
    if not means(cell_of(titles, index), "thing") or header.columns.keys() - {
        "senator",
        "notes",
        "id",
        "party",
        "governs",
    }:
        return False
    fits_another = any(
        "senator" not in one.columns and len(one.columns) > len(header.columns) for one in readings(titles)
    )
    return fits_another or not contents_of(rows, len(titles))[index].of_people


def _titles_as_read(titles: Sequence[str], table: list[Contents]) -> list[str]:
    """A question becomes the header that it amounts to. A header that its cells belie, or a copy, becomes none."""
    read: list[str] = []
    in_parts = any(means(without_hints(title, "player", "list"), "name-part") for title in titles)
    for title, column in zip(titles, table, strict=True):
        meaning = meaning_in_cast(title)
        if meaning is None and (asked := _asks_for(title, in_parts)):
            title, meaning = asked, meaning_in_cast(asked)
        belied = meaning in ("senator", "player") and column.sort in (*NEVER_WORDS, Sort.FLAG)
        twins = [other for earlier, other in zip(read, table, strict=False) if earlier == title]
        copy = meaning not in LISTING and twins and (column.is_empty or twins[0].cells == column.cells)
        read.append("" if belied or copy or (meaning == "id" and column.sort in CONTACTS) else title)
    return read


def _asks_for(title: str, in_parts: bool = False) -> str | None:
    """The plain header that a question amounts to. `in_parts` says that the table has a column of surnames."""
    if hints_at(title, "other") or hints_at(title, "wish"):
        return None
    named, of_character = hints_at(title, "name"), hints_at(title, "character")
    rest = without_hints(title, "name", "character", "player", "filler", "list")
    if named and not rest and not of_character:
        part = without_hints(title, "player", "filler", "list")
        return part if in_parts and (means(part, "player-part") or means(part, "name-part")) else "player"
    if named and len(rest.split()) < 3 and of_character != hints_at(title, "real"):
        return "senator" if of_character else "player"
    if not named and not rest and (of_character or hints_at(title, "player")):
        return "senator" if of_character else "player"
    return rest if not named and of_character and meaning_in_cast(rest) else None


def _holds_names(columns: dict[str, list[int]], read: Sequence[str], table: list[Contents]) -> bool:
    names = [table[index] for index in columns["senator"]]
    if len(names) > 1 or not any(column.cells for column in table):
        return True
    if means(read[columns["senator"][0]], "role"):
        players = table[columns["player"][0]]
        return names[0].could_be_names and names[0].capitalised >= players.capitalised
    return names[0].could_be_names or (not names[0].is_empty and not names[0].cells)


def _rivals(columns: dict[str, list[int]], titles: Sequence[str], read: list[str], table: list[Contents]) -> list[int]:
    """Columns that may hold the characters, where the one taken for them may hold the players."""
    first = columns["senator"][0]
    if table[first].could_be_names and hints_at(read[first], "character"):
        return []
    taken = {n for at in columns.values() for n in at if not means(read[n], "role") or table[n].sorts[Sort.OFFICE]}
    beside_players = means(read[first], "name") and any(means(title, "player") for title in titles if title)
    return [
        n
        for n, column in enumerate(table)
        if n not in {*taken, first} and column.could_be_names and not hints_at(titles[n], "other")
        if hints_at(titles[n], "character") or (column.personal > 0.5 and (not beside_players or "player" in read[n:]))
        if not (beside_players and means(read[n], "role") and column.personal < 0.5)
    ]


def _with_no_name_header(
    titles: Sequence[str], read: Sequence[str], table: list[Contents], vouched: bool
) -> tuple[Header, bool]:
    columns: dict[str, list[int]] = {}
    for index, title in enumerate(read):
        if (meaning := meaning_in_cast(title)) and (meaning in LISTING or meaning not in columns):
            columns.setdefault(meaning, []).append(index)
    free = [n for n in _likeliest_names(table) if not meaning_in_cast(read[n])]
    free.sort(key=lambda n: not hints_at(titles[n], "character"))
    columns |= {column: [n] for column, n in zip(("senator", "player"), free, strict=False)}
    if len(free) != 1 or hints_at(titles[free[0]], "other") or hints_at(titles[free[0]], "wish"):
        return Header(Kind.SENATORS, columns), False
    of_people = vouched or table[free[0]].of_people or hints_at(titles[free[0]], "player")
    return Header(Kind.SENATORS, columns, tuple(free)), of_people


def _unheaded(table: list[Contents], vouched: bool) -> tuple[dict[str, list[int]], bool]:
    offices = [n for n, column in enumerate(table) if column.sorts[Sort.OFFICE] > column.sorts[Sort.NAME] / 4]
    names = [n for n in _likeliest_names(table) if n not in offices]
    coins = [n for n, column in enumerate(table) if column.sort is Sort.NUMBER and not column.counts_rows]
    as_the_template = (names, offices, coins)
    if vouched and all(n in as_the_template[n] or column.is_empty for n, column in enumerate(table[:3])):
        return {column: [n] for n, column in enumerate(COLUMNS[Kind.SENATORS][:-1])}, True
    found = {"senator": names[:1], "player": names[1:2], "offices": offices[:1], "coins": coins[:1]}
    aside = (*NEVER_WORDS, Sort.EMPTY)
    unexplained = [
        n for n, column in enumerate(table) if n not in (*names[:1], *offices[:1]) and column.sort not in aside
    ]
    of_people = names and (vouched or offices or table[names[0]].of_people or {c.sort for c in table} & CONTACTS)
    return {column: at for column, at in found.items() if at}, bool(of_people) and not (unexplained or coins)


def _likeliest_names(table: list[Contents]) -> list[int]:
    def romans(index: int) -> int:
        return sum(hints_at(cell, "roman") for cell in table[index].cells)

    return sorted((n for n, column in enumerate(table) if column.could_be_names), key=romans, reverse=True)
