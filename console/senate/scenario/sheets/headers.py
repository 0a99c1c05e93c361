"""Tells a header from a title or a row of data, and which list it heads."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from senate.scenario.directory import Directory
from senate.scenario.sheets.vocabulary import COLUMNS, LISTING, TICKED, Kind, means, plain, spellings

HEADER_DEPTH = 60
"""How many filled rows may stand above a header."""

_ANY_NAME = 100
"""The rank of a header such as "Name", which any list may use but none prefers."""
_FIGURE = {Kind.PRICES: "price", Kind.STIPENDS: "amount"}
"""The column without which it is no such list."""


class Header(Struct, frozen=True):
    kind: Kind
    columns: dict[str, list[int]]
    """Where each meaning is found, counting from 0."""
    guessed: tuple[int, ...] = ()
    """Columns recognised in spite of a slip of the pen."""
    repeated: tuple[int, ...] = ()
    weight: float = 0


def header_likeness(cells: Sequence[str]) -> float:
    return max((header.weight for header in readings(cells)), default=0)


def readings(cells: Sequence[str], hint: Kind | None = None) -> list[Header]:
    """Each kind of list that this row could head, the likeliest first."""
    found = (_reading(cells, kind, hint) for kind in Kind)
    return sorted(filter(None, found), key=lambda header: -header.weight)


def kind_named(title: str) -> Kind | None:
    """The kind of list that a sheet's or a file's name speaks of."""
    kinds = [kind for kind in Kind if any(means(word, kind) for word in plain(title).split())]
    return kinds[0] if len(kinds) == 1 else None


def meaning_in_cast(title: str) -> str | None:
    """What a column of senators so headed holds, if the header is spelled as the catalogue has it."""
    found = _meaning(title[:100], Kind.SENATORS)
    return found[0] if found and found[2] else None


def _reading(cells: Sequence[str], kind: Kind, hint: Kind | None) -> Header | None:
    ranked: dict[str, list[tuple[int, int]]] = {}
    guessed: list[int] = []
    for index, cell in enumerate(cells):
        if cell and (found := _meaning(cell[:100], kind)):
            column, rank, exact = found
            if not exact:
                guessed.append(index)
            ranked.setdefault(column, []).append((rank if exact else 2 * _ANY_NAME, index))
    key = COLUMNS[kind][0]
    if kind is Kind.SENATORS:
        _tell_players_from_senators(cells, ranked)
    if key not in ranked or _FIGURE.get(kind, key) not in ranked:
        return None
    if kind is Kind.STIPENDS and hint is not kind and min(ranked[key])[0] >= _ANY_NAME:
        return None
    columns: dict[str, list[int]] = {}
    repeated: list[int] = []
    for column, rivals in ranked.items():
        best = [index for rank, index in rivals if rank == min(rivals)[0]]
        if column in LISTING:
            columns[column] = [index for _, index in rivals if index not in guessed] or best
        else:
            columns[column] = best[:1]
            repeated += best[1:]
    specific = min(ranked[key])[0] < _ANY_NAME
    # Beside a column headed Senator or Character, a surname would be the player's own.
    if kind is Kind.SENATORS and not specific:
        parts = [index for _, index in ranked[key] if means(cells[index], "name-part")]
        columns[key], specific = sorted({*columns[key], *parts}), bool(parts)
    elif kind is Kind.SENATORS and "player" not in columns:
        parts = [index for _, index in ranked[key] if means(cells[index], "player-part")]
        columns |= {"player": parts} if len(parts) > 1 else {}
    taken = [index for indices in columns.values() for index in indices if index in guessed]
    if len(columns) == 1 and taken:
        return None
    weight = sum(_telling(kind, column, cells[indices[0]]) for column, indices in columns.items())
    weight += 0.4 * specific + 0.5 * (kind is hint) - 0.2 * len(taken)
    return Header(kind, columns, tuple(taken), tuple(repeated), weight)


def _tell_players_from_senators(cells: Sequence[str], ranked: dict[str, list[tuple[int, int]]]) -> None:
    """With no column of senators, the Role beside a Player is one. Failing that, the players are the senators."""
    if "senator" in ranked or "player" not in ranked:
        return
    roles = [rival for rival in ranked.get("offices", ()) if means(cells[rival[1]], "role")]
    column, rival = ("offices", roles[0]) if roles else ("player", max(ranked["player"]))
    ranked["senator"] = [(0, rival[1])]
    ranked[column].remove(rival)
    if not ranked[column]:
        del ranked[column]


def _telling(kind: Kind, column: str, title: str) -> float:
    """How much a column says of which list this is. Any list may have notes, and legions too have a Province."""
    if column == "notes" or (kind is Kind.PRICES and column == "id"):
        return 0
    shared = column in ("party", "governs") and plain(title) in _headers(Kind.PROVINCES)
    return 0.7 if shared else 1


@lru_cache(maxsize=4096)
def _meaning(cell: str, kind: Kind) -> tuple[str, int, bool] | None:
    known, text = _headers(kind), plain(cell)
    unnumbered = text.rstrip("0123456789 ")
    for candidate in (text, unnumbered, plain(cell.replace("\n", ",").replace("/", ",").partition(",")[0])):
        if candidate in known and (candidate != unnumbered or text == unnumbered or known[candidate][0] in LISTING):
            return *known[candidate], True
    if len(text) < 4 or text != unnumbered or any(text in _headers(other) for other in Kind):
        return None
    nearest = _directory(kind).nearest(text, likeness=82)
    return (*known[nearest], False) if nearest else None


@cache
def _headers(kind: Kind) -> dict[str, tuple[str, int]]:
    names = {text: (COLUMNS[kind][0], _ANY_NAME + rank) for text, rank in spellings("name").items()}
    if kind is Kind.SENATORS:
        parts = enumerate(spellings("name-part"), _ANY_NAME + len(names))
        names |= {text: ("senator", rank) for rank, text in parts}
    if kind is Kind.PRICES:
        names |= {text: ("item", rank) for rank, text in enumerate(spellings("ware"), _ANY_NAME + len(names))}
    columns = (*COLUMNS[kind], *TICKED.get(kind, ()))
    return names | {text: (column, rank) for column in columns for text, rank in spellings(column).items()}


@cache
def _directory(kind: Kind) -> Directory:
    return Directory.of(_headers(kind))
