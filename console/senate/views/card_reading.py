"""Where a card's code leads, and what may be learned by reading one."""

from enum import StrEnum

from msgspec import Struct

from senate.kernel.phrases import Phrase

CARD_PATH = "/c/"
TRIAL_CODE = "75301234567890123456789753"
"""On the test page. It has a token's shape, so a scanner's keys are read as for a card, and no token's checksum."""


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
