"""A position in the Rome game. The opening one is stored in the game file, so a new field needs a default.

Every field says who may see it. `viewing.py` blanks all that is not `Public`.
"""

from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from senate.kernel.atlas import Atlas, Pair
from senate.kernel.audience import Public, Secret
from senate.kernel.ledger import BANK
from senate.kernel.names import Name, told_apart
from senate.rome.settings import PUBLISHED_PRICES, Item, Rulings
from senate.rome.sitting_state import Question

STATE = "state"
"""The Republic's account."""
STATE_NAME = Name("Treasury", {"ru": "Казна"})
BANK_NAME = Name("Bank", {"ru": "Банк"})

CONSUL = "consul"
AEDILE = "aedile"

LOWEST_OBEDIENT_LOYALTY = -3
HIGHEST_LAWFUL_LOYALTY = 4

Turn = Literal["romans", "barbarians"]
Purse = Literal["bank", "state"]
Side = Literal["attacker", "defender"]
Winner = Literal["attacker", "defender", "draw"]
Temper = Literal["passive", "guarding", "raiding", "invading"]
USUAL_TEMPER: Temper = "raiding"
SIDES: tuple[Side, Side] = ("attacker", "defender")


class Phase(StrEnum):
    SENATE = "senate"
    ECONOMY = "economy"
    ROMANS = "romans"
    BARBARIANS = "barbarians"


class Faction(Struct, frozen=True):
    name: Public[Name]
    kind: Public[Literal["roman", "barbarian"]] = "barbarian"
    colour: Public[str | None] = None
    """`#rrggbb`; without one, the console picks."""
    dissolved: Public[bool] = False
    """Merged back into Rome, and kept only so that the log can name it."""
    leader: Public[str | None] = None
    """The senator whose rebellion it is."""
    temper: Secret[Temper] = USUAL_TEMPER
    """How the computer plays it, if it is barbarian."""
    target: Secret[str | None] = None
    """The province that the computer is to take or guard."""


class Senator(Struct, frozen=True):
    name: Public[Name]
    offices: Public[tuple[str, ...]] = ()
    retired: Public[bool] = False
    present: Public[bool] = True
    """Means nothing for the retired: ask `Game.present`."""
    party: Public[str | None] = None
    player: Secret[str] = ""
    """The player's real name."""
    notes: Secret[str] = ""
    brief: Secret[str] = ""
    """His goals and secrets, printed for him alone."""


class Capture(Struct, frozen=True):
    cycle: Public[int]
    from_romans: Public[bool] = False


class Province(Struct, frozen=True):
    owner: Public[str | None] = None
    home: Public[bool] = False
    level: Public[int] = 0
    road: Public[bool] = False
    fort: Public[bool] = False
    goods: Public[Name | None] = None
    producing: Public[bool] = True
    built: Public[bool] = False
    """Has had its one structure this cycle."""
    raised: Public[bool] = False
    """Has had its one legion this cycle."""
    capture: Public[Capture | None] = None
    bounty_paid: Public[bool] = False
    governor: Public[str | None] = None


class March(Struct, frozen=True):
    """How much of its turn a unit has used."""

    steps: Public[int] = 0
    off_road: Public[bool] = False
    """Has touched a province with no road, or sailed."""
    spent: Public[bool] = False


UNMOVED = March()


class Unit(Struct, frozen=True):
    faction: Public[str]
    province: Public[str]
    name: Public[Name | None] = None
    commander: Public[str | None] = None
    loyalties: Secret[dict[str, int]] = field(default_factory=dict)
    """By commander, former ones included."""
    supplied: Public[bool] = False
    """Means nothing for barbarians: ask `Game.is_supplied`."""
    paid_by: Public[str | None] = None
    march: Public[March] = UNMOVED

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
    unit: Public[str]
    faction: Public[str]
    origin: Public[str]
    target: Public[str]


class Battle(Struct, frozen=True):
    """A side is a set of factions; its units are whichever of theirs stand in the province."""

    province: Public[str]
    key: Public[str]
    """Cycle, phase, province and which battle there it is. Lots and the on-screen board are tied to it."""
    attacking: Public[tuple[str, ...]]
    defending: Public[tuple[str, ...]]
    pieces: Public[tuple[int, int] | None] = None
    """The attacker's and the defender's checkers, once play has begun."""
    winner: Public[Winner | None] = None
    left: Public[tuple[int, int] | None] = None
    lots_owed: Public[tuple[str, ...]] = ()

    def factions(self, side: Side) -> tuple[str, ...]:
        return self.attacking if side == "attacker" else self.defending


class Ware(Struct, frozen=True):
    name: Public[Name]
    price: Public[int]
    discount: Public[bool] = True
    listed: Public[bool] = True
    """One that is off sale is kept so that the log can name it."""


class Allowance(Struct, frozen=True):
    """So much to each senator whom the selectors choose, or from each if it is negative."""

    amount: int
    senators: tuple[str, ...] = ()
    office: str | None = None
    party: str | None = None
    source: Purse = "bank"


class Game(Struct, frozen=True, kw_only=True, dict=True):
    name: Public[Name]
    description: Public[Name | None] = None
    atlas: Public[Atlas]
    factions: Public[dict[str, Faction]]
    provinces: Public[dict[str, Province]]
    senators: Public[dict[str, Senator]] = field(default_factory=dict)
    units: Public[dict[str, Unit]] = field(default_factory=dict)
    alliances: Public[tuple[Pair, ...]] = ()
    rulings: Public[Rulings] = field(default_factory=Rulings)
    prices: Public[dict[Item, int]] = field(default_factory=PUBLISHED_PRICES.copy)
    balances: Secret[dict[str, int]] = field(default_factory=dict)
    """With the bank's, they sum to zero. An account that is absent holds nothing."""
    cycle: Public[int] = 1
    phase: Public[Phase] = Phase.SENATE
    first: Public[Turn] = "romans"
    first_next_cycle: Public[Turn | None] = None
    quota: Public[int] = 0
    battles: Public[dict[str, Battle]] = field(default_factory=dict)
    battles_opened: Public[dict[str, int]] = field(default_factory=dict)
    """By province, the number of its latest battle."""
    attacks: Public[tuple[Attack, ...]] = ()
    """Made in this turn."""
    disbanded: Public[tuple[str, ...]] = ()
    wares: Public[dict[str, Ware]] = field(default_factory=dict)
    stipends: Secret[dict[str, Allowance]] = field(default_factory=dict)
    questions: Public[dict[str, Question]] = field(default_factory=dict)
    proclamations: Public[tuple[str, ...]] = ()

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

    @cached_property
    def present(self) -> tuple[str, ...]:
        return tuple(key for key, senator in self.senators.items() if senator.present and not senator.retired)

    @property
    def wares_on_sale(self) -> dict[str, Ware]:
        return {key: ware for key, ware in self.wares.items() if ware.listed}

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
