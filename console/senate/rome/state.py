"""A position in the Rome game. The opening one is stored in the game file, so a new field needs a default."""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from senate.kernel.atlas import Atlas, Pair
from senate.kernel.ledger import BANK
from senate.kernel.names import Name, told_apart
from senate.rome.settings import PUBLISHED_PRICES, Item, Rulings

STATE = "state"
"""The Republic's account."""
STATE_NAME = Name("Treasury", {"ru": "Казна"})
BANK_NAME = Name("Bank", {"ru": "Банк"})

CONSUL = "consul"
AEDILE = "aedile"

LOWEST_OBEDIENT_LOYALTY = -3
HIGHEST_LAWFUL_LOYALTY = 4

Turn = Literal["romans", "barbarians"]
Side = Literal["attacker", "defender"]
Winner = Literal["attacker", "defender", "draw"]
SIDES: tuple[Side, Side] = ("attacker", "defender")


class Phase(StrEnum):
    SENATE = "senate"
    ECONOMY = "economy"
    ROMANS = "romans"
    BARBARIANS = "barbarians"


class Faction(Struct, frozen=True):
    name: Name
    kind: Literal["roman", "barbarian"] = "barbarian"
    colour: str | None = None
    """`#rrggbb`; without one, the console picks."""
    dissolved: bool = False
    """Merged back into Rome, and kept only so that the log can name it."""
    leader: str | None = None
    """The senator whose rebellion it is."""


class Senator(Struct, frozen=True):
    name: Name
    offices: tuple[str, ...] = ()
    retired: bool = False


class Capture(Struct, frozen=True):
    cycle: int
    from_romans: bool = False


class Province(Struct, frozen=True):
    owner: str | None = None
    home: bool = False
    level: int = 0
    road: bool = False
    fort: bool = False
    goods: Name | None = None
    producing: bool = True
    built: bool = False
    """Has had its one structure this cycle."""
    raised: bool = False
    """Has had its one legion this cycle."""
    capture: Capture | None = None
    bounty_paid: bool = False


class March(Struct, frozen=True):
    """How much of its turn a unit has used."""

    steps: int = 0
    off_road: bool = False
    """Has touched a province with no road, or sailed."""
    spent: bool = False


UNMOVED = March()


class Unit(Struct, frozen=True):
    faction: str
    province: str
    name: Name | None = None
    commander: str | None = None
    loyalties: dict[str, int] = field(default_factory=dict)
    """By commander, former ones included."""
    supplied: bool = False
    """Means nothing for barbarians: ask `Game.is_supplied`."""
    paid_by: str | None = None
    march: March = UNMOVED

    @property
    def loyalty(self) -> int:
        return self.loyalties.get(self.commander or "", 0)

    @property
    def obeys(self) -> bool:
        return self.loyalty >= LOWEST_OBEDIENT_LOYALTY

    @property
    def defies_senate(self) -> bool:
        return self.loyalty > HIGHEST_LAWFUL_LOYALTY


class Attack(Struct, frozen=True):
    unit: str
    faction: str
    origin: str
    target: str


class Battle(Struct, frozen=True):
    """A side is a set of factions; its units are whichever of theirs stand in the province."""

    province: str
    key: str
    """Cycle, phase, province and which battle there it is. Lots and the on-screen board are tied to it."""
    attacking: tuple[str, ...]
    defending: tuple[str, ...]
    pieces: tuple[int, int] | None = None
    """The attacker's and the defender's checkers, once play has begun."""
    winner: Winner | None = None
    left: tuple[int, int] | None = None
    lots_owed: tuple[str, ...] = ()

    def factions(self, side: Side) -> tuple[str, ...]:
        return self.attacking if side == "attacker" else self.defending


class Game(Struct, frozen=True, kw_only=True, dict=True):
    name: Name
    description: Name | None = None
    atlas: Atlas
    factions: dict[str, Faction]
    provinces: dict[str, Province]
    senators: dict[str, Senator] = field(default_factory=dict)
    units: dict[str, Unit] = field(default_factory=dict)
    alliances: tuple[Pair, ...] = ()
    rulings: Rulings = field(default_factory=Rulings)
    prices: dict[Item, int] = field(default_factory=PUBLISHED_PRICES.copy)
    balances: dict[str, int] = field(default_factory=dict)
    """With the bank's, they sum to zero. An account that is absent holds nothing."""
    cycle: int = 1
    phase: Phase = Phase.SENATE
    first: Turn = "romans"
    first_next_cycle: Turn | None = None
    quota: int = 0
    battles: dict[str, Battle] = field(default_factory=dict)
    battles_opened: dict[str, int] = field(default_factory=dict)
    """By province, the number of its latest battle."""
    attacks: tuple[Attack, ...] = ()
    """Made in this turn."""
    disbanded: tuple[str, ...] = ()

    @cached_property
    def rome(self) -> str:
        """The first Roman faction."""
        return next(key for key, faction in self.factions.items() if faction.kind == "roman")

    @cached_property
    def garrisons(self) -> dict[str, list[str]]:
        """The units in each province that has any."""
        found: dict[str, list[str]] = {}
        for key, unit in self.units.items():
            found.setdefault(unit.province, []).append(key)
        return found

    @cached_property
    def shared_provinces(self) -> set[str]:
        """Where units of more than one faction stand."""
        first: dict[str, str] = {}
        units = self.units.values()
        return {unit.province for unit in units if first.setdefault(unit.province, unit.faction) != unit.faction}

    @cached_property
    def account_names(self) -> dict[str, Name]:
        """Senators who share a name, with each other or with the treasury or the bank, carry their ids."""
        institutions = {STATE: STATE_NAME, BANK: BANK_NAME}
        return told_apart(institutions | {key: senator.name for key, senator in self.senators.items()}) | institutions

    @cached_property
    def faction_names(self) -> dict[str, Name]:
        standing = told_apart({key: faction.name for key, faction in self.factions.items() if not faction.dissolved})
        return {key: standing.get(key, faction.name) for key, faction in self.factions.items()}

    @property
    def legions(self) -> dict[str, Unit]:
        return {key: unit for key, unit in self.units.items() if self.is_roman(unit.faction)}

    def stands_as(self, other: "Game") -> bool:
        """A quick yes where no fact between the two has touched the units, the battles or who is at war."""
        return self.units is other.units and self.alliances is other.alliances and self.battles is other.battles

    def is_roman(self, faction: str | None) -> bool:
        return faction is not None and self.factions[faction].kind == "roman"

    def is_rebel(self, faction: str) -> bool:
        return self.is_roman(faction) and self.are_enemies(self.rome, faction)

    def is_legion(self, unit: str) -> bool:
        return self.is_roman(self.units[unit].faction)

    def is_supplied(self, unit: str) -> bool:
        return self.units[unit].supplied or not self.is_legion(unit)

    def are_enemies(self, one: str, other: str | None) -> bool:
        return one != other and (one, other) not in self.alliances and (other, one) not in self.alliances

    def enemies_in(self, province: str, faction: str) -> list[str]:
        return [key for key in self.garrisons.get(province, ()) if self.are_enemies(faction, self.units[key].faction)]

    def holds_office(self, senator: str | None, office: str) -> bool:
        return senator in self.senators and office in self.senators[senator].offices

    def holders(self, office: str) -> list[str]:
        return [key for key, senator in self.senators.items() if office in senator.offices]

    def turn_of(self, faction: str) -> Phase:
        return Phase.ROMANS if self.is_roman(faction) else Phase.BARBARIANS

    def province_name(self, province: str) -> Name:
        return self.atlas.distinct_names[province]
