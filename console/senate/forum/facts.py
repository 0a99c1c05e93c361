"""What can happen in a forum game."""

from enum import StrEnum
from typing import Annotated, Literal

from senate.forum.world import Works
from senate.kernel.ledger import Payment
from senate.kernel.lots import LotDrawn
from senate.kernel.records import Fact, Refers

StateId = Annotated[str, Refers("state")]
CellId = Annotated[str, Refers("cell")]
PlaceId = Annotated[str, Refers("place")]

How = Literal["founding", "expansion", "war", "landing", "gift", "merger", "host"]


class Reason(StrEnum):
    ROLL = "roll"
    BONUS = "bonus"
    TRIBUTE = "tribute"
    RECEIVED = "received"
    SALE = "sale"
    REFUND = "refund"
    LAND = "land"
    CROSSING = "crossing"
    STAKE = "stake"
    BUILDING = "building"
    WEAPON = "weapon"
    TRANSFER = "transfer"
    DEPOSIT = "deposit"
    LOST = "lost"
    HOST = "host"


class Points(Payment, frozen=True, tag="forum.points"):
    """Moves points between the bank and one realm, or into its savings."""

    state: StateId
    reason: Reason


class Founded(Fact, frozen=True, tag="forum.founded"):
    state: str
    name: str
    colour: str
    flag: str = ""
    post: int | None = None


class Restyled(Fact, frozen=True, tag="forum.restyled"):
    state: StateId
    name: str
    colour: str
    flag: str


class Rolled(Fact, frozen=True, tag="forum.rolled"):
    state: StateId
    pattern: str
    points: int
    shown: str
    """The post's number or the dice, as players saw them."""
    post: int | None = None


class CellsTaken(Fact, frozen=True, tag="forum.cells_taken"):
    state: StateId
    cells: tuple[CellId, ...]
    how: How


class CellsFreed(Fact, frozen=True, tag="forum.cells_freed"):
    cells: tuple[CellId, ...]


class CellsWasted(Fact, frozen=True, tag="forum.cells_wasted"):
    cells: tuple[CellId, ...]


class Built(Fact, frozen=True, tag="forum.built"):
    state: StateId
    cell: CellId
    what: Works
    price: int


class Upgraded(Fact, frozen=True, tag="forum.upgraded"):
    state: StateId
    cell: CellId
    upgrades: int
    price: int


class Mothballed(Fact, frozen=True, tag="forum.mothballed"):
    state: StateId
    cell: CellId
    what: Works
    idle: bool


class Razed(Fact, frozen=True, tag="forum.razed"):
    state: StateId
    cell: CellId
    what: Works
    why: Literal["sold", "destroyed"]


class Armed(Fact, frozen=True, tag="forum.armed"):
    state: StateId
    weapon: str
    change: int
    why: Literal["gained", "given", "used"]


class Struck(Fact, frozen=True, tag="forum.struck"):
    """Changes nothing itself: it tells the story of the facts that follow."""

    state: StateId
    weapon: str
    size: int
    blocked: bool


class SalvoFired(Fact, frozen=True, tag="forum.salvo_fired"):
    state: StateId


class MissileFell(Fact, frozen=True, tag="forum.missile_fell"):
    state: StateId
    cell: CellId
    die: int
    hit: bool


class MissilesUnlocked(Fact, frozen=True, tag="forum.missiles_unlocked"):
    pass


class Staked(Fact, frozen=True, tag="forum.staked"):
    state: StateId
    against: StateId
    points: int
    toward: PlaceId | None = None
    cells: tuple[CellId, ...] = ()
    only: bool = False
    by_sea: bool = False


class Fought(Fact, frozen=True, tag="forum.fought"):
    """The higher stake comes first."""

    state: StateId
    against: StateId
    stake: int
    counter: int
    taken: int


class Relation(Fact, frozen=True):
    state: StateId
    other: StateId


class WarDeclared(Relation, frozen=True, tag="forum.war_declared"):
    pass


class PeaceMade(Relation, frozen=True, tag="forum.peace_made"):
    pass


class Offered(Relation, frozen=True, tag="forum.offered"):
    pact: Literal["alliance", "peace"]


class Allied(Relation, frozen=True, tag="forum.allied"):
    pass


class NoticeGiven(Relation, frozen=True, tag="forum.notice_given"):
    pass


class AllianceEnded(Relation, frozen=True, tag="forum.alliance_ended"):
    pass


class PassageSet(Relation, frozen=True, tag="forum.passage_set"):
    granted: bool


class FealtySet(Relation, frozen=True, tag="forum.fealty_set"):
    """`state` becomes, or stops being, the vassal of `other`."""

    sworn: bool


class LandGiven(Relation, frozen=True, tag="forum.land_given"):
    size: int


class PointsSent(Relation, frozen=True, tag="forum.points_sent"):
    sent: int
    received: int


class Merged(Relation, frozen=True, tag="forum.merged"):
    """`state` ends, and its stakes and those against it pass to `other`."""


class Wearied(Fact, frozen=True, tag="forum.wearied"):
    state: StateId
    prewar_bonus: int


class Rested(Fact, frozen=True, tag="forum.rested"):
    state: StateId


class Eliminated(Fact, frozen=True, tag="forum.eliminated"):
    state: StateId


class TurnOpened(Fact, frozen=True, tag="forum.turn_opened"):
    turn: int


class BonusSet(Fact, frozen=True, tag="forum.bonus_set"):
    state: StateId
    income: dict[str, int]


class GameEnded(Fact, frozen=True, tag="forum.game_ended"):
    winners: tuple[StateId, ...]
    decided: bool = True
    """False where the game ends with no winner."""


class RulingSet(Fact, frozen=True, tag="forum.ruling_set"):
    name: str
    value: bool | int | str


class EndingSet(Fact, frozen=True, tag="forum.ending_set"):
    digits: str
    points: int


class Noted(Fact, frozen=True, tag="forum.noted"):
    """For the host alone: it is never posted."""

    text: str


FACTS: tuple[type[Fact], ...] = (
    *(LotDrawn, Noted, Points, Founded, Restyled, Rolled, CellsTaken, CellsFreed, CellsWasted),
    *(Built, Upgraded, Mothballed, Razed, Armed, Struck, SalvoFired, MissileFell, MissilesUnlocked, Staked, Fought),
    *(WarDeclared, PeaceMade, Offered, Allied, NoticeGiven, AllianceEnded, PassageSet, FealtySet, LandGiven),
    *(PointsSent, Merged, Wearied, Rested, Eliminated, TurnOpened, BonusSet, GameEnded, RulingSet, EndingSet),
)
