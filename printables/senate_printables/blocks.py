"""What flows down a sheet or a slip. Every string is already worded, and is printed as it is."""

from typing import Literal, TypeAlias

from msgspec import Struct

from senate_printables.plots import Plot

Align = Literal["left", "centre", "right"]
Square = tuple[int, int]
"""File and rank, counted from 0 at the bottom left."""


class Heading(Struct, frozen=True):
    text: str


class Paragraph(Struct, frozen=True):
    text: str
    look: Literal["body", "note", "display", "lead"] = "body"
    """A lead is bold, and stays on the same page as what follows it."""


class Item(Struct, frozen=True):
    text: str
    flagged: bool = False
    """Marked with a lozenge in place of the dot."""


class Items(Struct, frozen=True):
    items: tuple[Item, ...]


class Numbered(Struct, frozen=True):
    """A step, with the number of its mark in a picture. With none, it has an empty ring."""

    number: str
    text: str


class Strong(Struct, frozen=True):
    text: str


class Tick(Struct, frozen=True):
    """A box for the pen."""

    ticked: bool = False


Cell: TypeAlias = str | Strong | Tick


class Column(Struct, frozen=True):
    title: str = ""
    share: float = 1
    """Of the table's width, relative to the other columns."""
    align: Align = "left"


class Table(Struct, frozen=True):
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    look: Literal["plain", "large", "dense", "form"] = "plain"
    """A form has a grid and room to write in."""
    total: tuple[Cell, ...] | None = None


class Blanks(Struct, frozen=True):
    """One row of lines to write on, each with its label."""

    labels: tuple[str, ...]


class Choices(Struct, frozen=True):
    """Labelled boxes to tick."""

    labels: tuple[str, ...]
    per_row: int = 3


class Code(Struct, frozen=True):
    """A centred QR code."""

    data: str
    side: float = 90


class Board(Struct, frozen=True):
    white: tuple[Square, ...]
    black: tuple[Square, ...]
    white_label: str
    black_label: str


class Ruler(Struct, frozen=True):
    """A scale in true millimetres, and a rectangle of a card's size holding `card_label`."""

    length: int
    card_label: str


class Beside(Struct, frozen=True):
    """Two columns of equal width, or one after the other if they are too long to share a page."""

    left: tuple["Block", ...]
    right: tuple["Block", ...]


Block: TypeAlias = (
    Heading | Paragraph | Items | Numbered | Table | Blanks | Choices | Code | Board | Ruler | Plot | Beside
)
