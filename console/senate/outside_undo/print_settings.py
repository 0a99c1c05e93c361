"""The organiser's print settings, kept in the game file outside undo."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field

from senate.kernel.topics import Topic
from senate.session import Session
from senate_printables.documents import Paper

ADDRESS = Topic("print-address", str)
MOST_COPIES = 200
WIDEST_POSTER = 6


class Kind(StrEnum):
    """The handouts, in the order in which a pack holds them."""

    PRICES = "prices"
    CARDS = "cards"
    BARBARIANS = "barbarians"
    ACTA = "acta"
    AEDILES = "aediles"
    PRODUCTION = "production"
    MAP = "map"
    POSTER = "poster"
    CHECKLIST = "checklist"
    BATTLES = "battles"
    RECEIPTS = "receipts"
    SLIPS = "slips"
    RULES = "rules"
    BADGE = "badge"
    CARRY_ON = "carry-on"
    BADGES = "badges"
    BRIEFS = "briefs"
    PURSES = "purses"
    PAYOUTS = "payouts"
    BALLOTS = "ballots"
    ROLL_CALL = "roll-call"
    MINUTES = "minutes"


USUAL_PACK = (Kind.PRICES, Kind.CARDS, Kind.ACTA, Kind.AEDILES, Kind.PRODUCTION, Kind.CHECKLIST, Kind.CARRY_ON)


class PrintSettings(Struct, frozen=True):
    paper: Paper = "a4"
    language: str | None = None
    """`None` follows the console's."""
    printer: str = ""
    """Where there is none of this name, the system's default is used."""
    backs: bool = False
    mark_loyalty: bool = False
    poster_across: int = 3
    pack: dict[Kind, int] = field(default_factory=lambda: dict.fromkeys(USUAL_PACK, 1))
    """Copies of each handout in the cycle pack."""


SETTINGS = Topic("print-settings", PrintSettings)


def print_settings(session: Session[Any]) -> PrintSettings:
    return session.records(SETTINGS).get("") or PrintSettings()


def save_print_settings(session: Session[Any], settings: PrintSettings) -> None:
    if settings != print_settings(session):
        session.store(SETTINGS, {"": settings})


def base_address(session: Session[Any]) -> str | None:
    """Where players' phones reach the console, such as `http://192.168.1.5:8000`."""
    return session.records(ADDRESS).get("")


def set_base_address(session: Session[Any], address: str | None) -> None:
    address = address.rstrip("/") if address else None
    if address != base_address(session):
        session.store(ADDRESS, {"": address})
