"""The kinds of document that can be printed. Lengths are in millimetres, except on a chart."""

from typing import Literal, TypeAlias

from msgspec import Struct

from senate_printables.blocks import Block

Paper = Literal["a4", "letter"]
PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_WIDTH, CARD_HEIGHT = 63, 88
UNPRINTABLE = 13
"""Many inkjets leave so much of a sheet's bottom blank."""

Point = tuple[float, float]
Line = tuple[Point, ...]


class Masthead(Struct, frozen=True):
    title: str
    subtitle: str = ""
    footer: str = ""
    warning: str = ""
    """Printed white on black at the head of every page."""


class Sheet(Struct, frozen=True):
    masthead: Masthead
    blocks: tuple[Block, ...]
    most_pages: int | None = None
    """Shrinks to fit so many pages, as long as it stays legible."""


class Slips(Struct, frozen=True):
    """Small sheets, four to a page. A long one runs on to the next slip."""

    slips: tuple[Sheet, ...]


class Field(Struct, frozen=True):
    label: str
    value: str


class Step(Struct, frozen=True):
    """One box of a track."""

    label: str
    marked: bool = False
    shaded: bool = False


class Track(Struct, frozen=True):
    label: str
    steps: tuple[Step, ...]
    left_note: str = ""
    right_note: str = ""


class Card(Struct, frozen=True, kw_only=True):
    emblem: Literal["wreath", "shield"]
    heading: str
    numeral: str
    name: str
    fields: tuple[Field, ...]
    figure: Field
    """Stands beside the QR code."""
    boxes: Track | None = None
    scale: Track | None = None
    code: str
    footer: str
    back: tuple[Field, ...] = ()
    """Short labelled paragraphs. Without any, the back is left blank."""
    back_note: str = ""


class Deck(Struct, frozen=True):
    """Cards, nine to a page. If any has a back, every page is followed by its reverse."""

    cards: tuple[Card, ...]
    warning: str = ""
    """Printed white on black in the margin of every page of fronts."""


class Badge(Struct, frozen=True):
    """A badge to wear and a folded sign for the table."""

    title: str
    subtitle: str
    instructions: str


class NameTag(Struct, frozen=True):
    name: str
    title: str
    subtitle: str
    code: str


class NameTags(Struct, frozen=True):
    """Badges with a QR code, eight to a page."""

    tags: tuple[NameTag, ...]


class Letter(Struct, frozen=True):
    addressee: str
    blocks: tuple[Block, ...]


class Letters(Struct, frozen=True):
    """Each on sheets of its own, which fold to show only the addressee, the warning and the instructions."""

    letters: tuple[Letter, ...]
    warning: str
    instructions: str
    footer: str


class Tickets(Struct, frozen=True):
    """So many of one small form, as many to a page as fit."""

    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    count: int


Sign = Literal["road", "tower", "ridge", "route", "barrier", "link"]


class Tag(Struct, frozen=True):
    text: str
    solid: bool = False


class Region(Struct, frozen=True):
    name: str
    position: Point
    shape: tuple[Line, ...] = ()
    pattern: int | None = None
    """Which fill it gets: 0 is plain grey, the rest are hatchings."""
    number: str = ""
    signs: tuple[Sign, ...] = ()
    tags: tuple[Tag, ...] = ()


class Route(Struct, frozen=True):
    course: Line
    label: str


class Lettering(Struct, frozen=True):
    text: str
    position: Point


class Key(Struct, frozen=True):
    """An entry of the legend: a pattern's number, a sign, a tag or a ringed number, and what it means."""

    sample: int | Sign | Tag | None
    meaning: str


class Chart(Struct, frozen=True, kw_only=True):
    """A map, in units of its own with the y axis pointing down."""

    masthead: Masthead
    bounds: tuple[float, float, float, float]
    regions: tuple[Region, ...]
    backdrop: tuple[Line, ...] = ()
    links: tuple[Line, ...] = ()
    ridges: tuple[Line, ...] = ()
    routes: tuple[Route, ...] = ()
    letterings: tuple[Lettering, ...] = ()
    legend: tuple[Key, ...] = ()
    picture: bytes | None = None
    """A PNG or JPEG, stretched from the origin to `picture_size`."""
    picture_size: Point = (0, 0)
    across: int = 1
    """More than one makes a poster, that many pages wide."""
    poster_note: str = ""
    barriers: tuple[Line, ...] = ()
    """Stretches of outline that can't be crossed."""


class Article(Struct, frozen=True):
    headline: str
    text: str
    section: str = ""


class Gazette(Struct, frozen=True):
    """A newspaper. Articles of one section that follow one another share its heading."""

    masthead: Masthead
    dateline: str
    lead: Article | None
    articles: tuple[Article, ...]


class Mark(Struct, frozen=True):
    """A ringed part of a screenshot, in its pixels."""

    label: str
    x: int
    y: int
    width: int
    height: int
    on_the_right: bool = False
    """Where its label goes."""


class Screenshot(Struct, frozen=True):
    png: bytes
    width: int
    height: int
    marks: tuple[Mark, ...]


class Guide(Struct, frozen=True):
    """Always one page: the picture, `blocks` in two columns, and `below` across both."""

    masthead: Masthead
    picture: Screenshot
    blocks: tuple[Block, ...]
    below: tuple[Block, ...] = ()


Document: TypeAlias = Sheet | Guide | Gazette | Slips | Deck | Badge | NameTags | Letters | Tickets | Chart


class Part(Struct, frozen=True):
    document: Document
    copies: int = 1
