"""Where a card's code leads, and what may be learned by reading one."""

from enum import StrEnum

from msgspec import Struct

from senate.kernel.phrases import Phrase

CARD_PATH = "/c/"


class CardStatus(StrEnum):
    CURRENT = "current"
    OUTDATED = "outdated"
    GONE = "gone"
    """The unit has been disbanded."""
    FOREIGN = "foreign"
    """From another game."""
    UNREADABLE = "unreadable"


class Reading(Struct, frozen=True):
    status: CardStatus
    unit: str | None
    verdict: Phrase
