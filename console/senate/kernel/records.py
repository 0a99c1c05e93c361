"""Orders, which ask for a change, and facts, which record one."""

from enum import Enum
from typing import Annotated, ClassVar

from msgspec import Struct


class Order(Struct, frozen=True, kw_only=True, tag_field="verb"):
    """What an organiser asks for. A subclass's `tag` is its verb, and its annotated fields are its syntax."""

    by_hand: ClassVar[bool] = False
    """Sets a value directly, outside the rules. The log marks such entries."""
    private: ClassVar[bool] = False
    """Its very fields are secret, so its form and its entry stay covered where a player may be looking."""

    override: str | None = None


class Publicity(Enum):
    SECRET = "secret"
    OPEN = "open"
    """May be told where a player is looking."""
    NEWS = "news"
    """Is announced to the hall."""


class Fact(Struct, frozen=True, tag_field="fact"):
    """Something that happened, with its outcome, so that applying it takes no rule.

    Tags and field names are part of the file format. A new field needs a default; a new meaning needs a new tag.
    """

    publicity: ClassVar[Publicity] = Publicity.SECRET


def tag_of(record: Order | Fact | type[Order] | type[Fact]) -> str:
    return str(record.__struct_config__.tag)


class Refers(Struct, frozen=True):
    """Marks a field as the id of an existing thing of this kind. An order may give its name instead."""

    kind: str


class Within(Struct, frozen=True):
    """Bounds a number, or the length of a text."""

    low: int
    high: int


class Creates(Struct, frozen=True):
    """Marks a field as the id of a thing that the order brings into being."""


LARGEST_NUMBER = 1_000_000_000

Count = Annotated[int, Within(0, LARGEST_NUMBER)]
Positive = Annotated[int, Within(1, LARGEST_NUMBER)]
NewId = Annotated[str, Creates(), Within(1, 60)]
ShortText = Annotated[str, Within(1, 200)]
Speech = Annotated[str, Within(1, 2000)]
"""What is read out to the hall."""
