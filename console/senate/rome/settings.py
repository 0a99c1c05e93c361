"""The prices and rulings that organisers may change, with their defaults."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Struct

from senate.kernel.audience import wholly_public
from senate.kernel.records import Count, ShortText, Within


class Item(StrEnum):
    LEVEL = "level"
    ROAD = "road"
    FORT = "fort"
    LEGION = "legion"
    LEGION_LOWEST = "legion_lowest"
    SEA = "sea"
    SUPPLY = "supply"
    SUPPLY_FAR = "supply_far"
    BOUNTY = "bounty"


PUBLISHED_PRICES = {
    Item.LEVEL: 21,
    Item.ROAD: 9,
    Item.FORT: 21,
    Item.LEGION: 24,
    Item.LEGION_LOWEST: 45,
    Item.SEA: 6,
    Item.SUPPLY: 12,
    Item.SUPPLY_FAR: 15,
    Item.BOUNTY: 10,
}


@wholly_public
class Rulings(Struct, frozen=True):
    """Our answers where the rulebook is silent or can be read two ways."""

    aedile_sea_discount: bool = True
    enforce_funds: bool = False
    income_per_level: Count = 0
    max_level: Count | None = None
    lowest_level: Annotated[int, Within(0, 1)] = 0
    commanders: Literal["consuls", "anyone"] = "consuls"
    roman_land: Literal["home", "held"] = "home"
    road_at_start: bool = True
    bounty_once: bool = False
    plunder_window: Literal["next_cycle", "any_later"] = "next_cycle"
    outnumbered: Literal["published", "always"] = "published"
    fort_checkers: Annotated[int, Within(0, 12)] = 0
    checkers: Literal["russian", "english", "brazilian"] = "russian"
    lots_for: Literal["both", "loser"] = "both"
    disband_percent: Annotated[int, Within(0, 100)] = 50
    loyalty_victory: int = 1
    loyalty_defeat: int = -1
    loyalty_capture: int = 0
    loyalty_plunder: int = 0
    loyalty_unpaid: int = 0
    retreat_by_sea: bool = False
    governor_income_per_level: Count = 0
    goods_per_level: Count = 1
    quorum: Count = 0
    veto_office: ShortText = "tribune"
