"""The entries of a game's log. It only grows: undo, redo and amendments are entries too."""

from enum import StrEnum
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from senate.kernel.records import Fact, Order

GameOrder = TypeVar("GameOrder", bound=Order, covariant=True)
GameFact = TypeVar("GameFact", bound=Fact, covariant=True)


class EntryKind(StrEnum):
    ORDER = "order"
    UNDO = "undo"
    REDO = "redo"
    AMEND = "amend"


class TypedAct(Struct, Generic[GameOrder, GameFact], frozen=True):
    """An order as carried out. Generic so that the codec can name one game's orders and facts."""

    entry: int
    """The entry that first recorded it."""
    order: GameOrder | None
    """`None` where an amendment strikes the entry."""
    facts: tuple[GameFact, ...] = ()
    waived: tuple[str, ...] = ()
    """The refusal codes that its override lifted."""
    post: str = ""
    """The volunteer's post at which it was given, if it was not the organisers' own."""


Act: TypeAlias = TypedAct[Order, Fact]


class Entry(Struct, frozen=True):
    number: int
    time: float
    """Seconds since 1970, UTC."""
    operator: str
    kind: EntryKind
    target: int | None = None
    """The entry undone, redone or amended."""
    acts: tuple[Act, ...] = ()
    """An order's one act, or every act that an amendment rewrites."""

    @property
    def post(self) -> str:
        return self.acts[0].post if self.acts else ""
