"""A worded table, for any face to lay out."""

from msgspec import Struct


class Table(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str | int, ...], ...]
