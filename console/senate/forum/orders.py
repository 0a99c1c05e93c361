"""The orders that more than one forum game takes."""

from typing import Annotated, ClassVar

from msgspec import field

from senate.forum.facts import CellId, PlaceId, StateId
from senate.forum.settings import Worth
from senate.forum.world import Heading
from senate.kernel.records import Order, ShortText, Within

LARGEST_POST = 10**15

PostNumber = Annotated[int, Within(1, LARGEST_POST)]
Amount = Annotated[int, Within(1, 100_000)]
Die = Annotated[int, Within(1, 6)]
StateName = Annotated[str, Within(1, 60)]


class Posted(Order, frozen=True, kw_only=True):
    post: PostNumber | None = None


class Move(Posted, frozen=True):
    """What one realm does."""

    state: StateId


class Found(Posted, frozen=True, tag="found"):
    name: StateName
    colour: ShortText
    start: PlaceId
    flag: ShortText | None = None
    granted_by: StateId | None = None
    dice: tuple[Die, ...] = ()


class Roll(Move, frozen=True, tag="roll"):
    dice: tuple[Die, ...] = ()
    points: Worth | None = None
    """The host's own value for the roll."""


class Expand(Move, frozen=True, tag="expand"):
    count: Amount | None = None
    """The most to take. With neither this nor `cells`, this turn's points are all spent."""
    toward: PlaceId | None = None
    heading: Heading | None = None
    cells: tuple[CellId, ...] = ()
    only: bool = False
    """Stops once the place aimed at is full."""
    savings: bool = False
    by_sea: bool = False


class Attack(Move, frozen=True, tag="attack"):
    """Stakes points on a war. A defence is a stake against the attacker."""

    against: StateId
    points: Amount | None = None
    toward: PlaceId | None = None
    cells: tuple[CellId, ...] = ()
    only: bool = False
    """Takes no cell but those listed."""
    savings: bool = False
    by_sea: bool = False


class Dealing(Move, frozen=True):
    other: StateId = field(name="partner")


class Declare(Dealing, frozen=True, tag="declare"):
    pass


class Peace(Dealing, frozen=True, tag="peace"):
    offer: bool = False
    """Holds only once the other side has offered too."""


class Ally(Dealing, frozen=True, tag="ally"):
    offer: bool = False


class Leave(Dealing, frozen=True, tag="leave"):
    pass


class Merge(Dealing, frozen=True, tag="merge"):
    """`state` becomes part of `other`."""


class Send(Dealing, frozen=True, tag="send"):
    points: Amount | None = None
    roll_only: bool = False
    """With no sum named, sends the roll and keeps the bonus."""


class Next(Order, frozen=True, tag="next"):
    pass


class Finish(Order, frozen=True, tag="finish"):
    winners: tuple[StateId, ...] = ()


class Paint(Order, frozen=True, tag="paint"):
    by_hand: ClassVar[bool] = True

    cells: tuple[CellId, ...]
    state: StateId | None = None
    waste: bool = False


class Grant(Order, frozen=True, tag="grant"):
    """Adds points, or takes them away as a penalty."""

    by_hand: ClassVar[bool] = True

    state: StateId
    points: Annotated[int, Within(-100_000, 100_000)]
    savings: bool = False


class Restyle(Order, frozen=True, tag="restyle"):
    state: StateId
    name: StateName | None = None
    colour: ShortText | None = None
    flag: ShortText | None = None


class SetRuling(Order, frozen=True, tag="ruling"):
    name: ShortText
    value: ShortText


class SetEnding(Order, frozen=True, tag="ending"):
    """Adds an ending to the roll table. Worth 0, it is removed."""

    digits: Annotated[str, Within(1, 12)]
    points: Worth


class Note(Order, frozen=True, tag="note"):
    text: str
