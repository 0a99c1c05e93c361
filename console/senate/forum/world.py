"""The state of a forum game. A player's country is a realm here, since "state" is taken; orders say `state`."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Literal

from msgspec import Struct

from senate.forum.board import Board
from senate.forum.settings import Rulings
from senate.kernel.atlas import Atlas, Pair
from senate.kernel.names import Name

STATE_PREFIX = "state:"
"""Sets a realm apart from the board's landmarks, where an order may aim at either."""

Heading = Literal["north", "south", "east", "west"]


class Works(StrEnum):
    PORT = "port"
    FACTORY = "factory"
    BASE = "base"
    LAB = "lab"


class Building(Struct, frozen=True):
    kind: Works
    invested: int = 0
    """Its price and that of its upgrades."""
    upgrades: int = 0
    mothballed: bool = False


class Score(Struct, frozen=True):
    """What a roll came to."""

    pattern: str
    points: int
    weapon: str | None = None


class Weariness(Struct, frozen=True):
    since: int
    prewar_bonus: int


class Realm(Struct, frozen=True):
    name: str
    colour: str
    founded: int
    post: int | None = None
    """The founding post."""
    flag: str = ""
    alive: bool = True
    income: dict[str, int] = {}
    """This turn's bonus by source, as the holdings stood when the turn began."""
    arsenal: dict[str, int] = {}
    factories_built: int = 0
    weariness: Weariness | None = None
    lord: str | None = None
    capital: str | None = None
    """The cell in which it was founded."""

    @property
    def bonus(self) -> int:
        return sum(self.income.values())


class Throw(Struct, frozen=True):
    """A realm's roll of this turn."""

    post: int | None
    points: int


class Stake(Struct, frozen=True):
    state: str
    against: str
    points: int
    toward: str | None = None
    cells: tuple[str, ...] = ()
    only: bool = False
    by_sea: bool = False


class Offer(Struct, frozen=True):
    pact: str
    state: str
    other: str
    turn: int


class World(Struct, frozen=True, dict=True):
    """Each game's subclass names the game and narrows `rulings` to its own settings."""

    game: ClassVar[str]

    board: Board
    rulings: Rulings = Rulings()
    endings: dict[str, int] = {}
    """The host's own additions to the roll table."""
    turn: int = 1
    realms: dict[str, Realm] = {}
    owners: dict[str, str] = {}
    wasteland: frozenset[str] = frozenset()
    buildings: dict[str, tuple[Building, ...]] = {}
    balances: dict[str, int] = {}
    throws: dict[str, Throw] = {}
    paid: frozenset[str] = frozenset()
    """The realms that have had this turn's bonus."""
    salvos: dict[str, int] = {}
    stakes: tuple[Stake, ...] = ()
    wars: tuple[Pair, ...] = ()
    """The declarer first."""
    old_foes: tuple[Pair, ...] = ()
    alliances: tuple[Pair, ...] = ()
    leaving: tuple[Pair, ...] = ()
    """Alliances that end with this turn."""
    passages: tuple[Pair, ...] = ()
    """The host country first, then its guest."""
    offers: tuple[Offer, ...] = ()
    gifts: tuple[tuple[str, str, int], ...] = ()
    missiles_unlocked: bool = False
    winners: tuple[str, ...] | None = None
    """`None` until the game ends."""

    @property
    def atlas(self) -> Atlas:
        return self.board.atlas

    @cached_property
    def living(self) -> dict[str, Realm]:
        return {key: realm for key, realm in self.realms.items() if realm.alive}

    @cached_property
    def holdings(self) -> Mapping[str, list[str]]:
        held: dict[str, list[str]] = {key: [] for key in self.realms}
        for cell, owner in self.owners.items():
            held[owner].append(cell)
        return held

    @property
    def open_offers(self) -> list[Offer]:
        """An offer stands for the turn in which it was made and the next."""
        return [offer for offer in self.offers if offer.turn >= self.turn - 1]

    @property
    def neutral_count(self) -> int:
        return len(self.board.atlas.places) - len(self.owners) - len(self.wasteland)

    def is_neutral(self, cell: str) -> bool:
        return cell not in self.owners and cell not in self.wasteland

    def name(self, state: str) -> str:
        return self.realms[state].name

    def cell_names(self, cells: Iterable[str]) -> tuple[Name, ...]:
        return tuple(self.board.atlas.names[cell] for cell in cells)

    def cells_of(self, place: str) -> tuple[str, ...]:
        """The cells of a landmark, or of a realm."""
        if place in self.board.landmarks:
            return self.board.landmarks[place].cells
        return tuple(self.holdings[place.removeprefix(STATE_PREFIX)])

    def place_name(self, place: str) -> Name:
        return self.board.landmark_names.get(place) or Name(self.name(place.removeprefix(STATE_PREFIX)))

    def fresh(self, state: str) -> int:
        """This turn's points, not yet spent."""
        return self.balances.get(state, 0)

    def saved(self, state: str) -> int:
        return self.balances.get(savings_of(state), 0)

    def building(self, cell: str, kind: Works) -> Building | None:
        return next((building for building in self.buildings.get(cell, ()) if building.kind is kind), None)

    def sites(self, state: str, kind: Works) -> dict[str, Building]:
        """A realm's buildings of one kind, by cell."""
        found = ((cell, self.building(cell, kind)) for cell in self.buildings if self.owners.get(cell) == state)
        return {cell: building for cell, building in found if building}

    def runs(self, state: str, kind: Works) -> bool:
        return any(not building.mothballed for building in self.sites(state, kind).values())

    def allies(self, state: str) -> list[str]:
        return partners(self.alliances, state)

    def enemies(self, state: str) -> list[str]:
        return partners(self.wars, state)


def savings_of(state: str) -> str:
    """The ledger account of a realm's savings. Its fresh points are under its own id."""
    return f"{state}/saved"


def partners(pairs: Iterable[Pair], state: str) -> list[str]:
    return [one if other == state else other for one, other in pairs if state in (one, other)]
