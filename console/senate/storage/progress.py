"""How far a copy of a game has come, in its log and in its records, so that an older copy can be told from a later."""

import secrets
from typing import NamedTuple

REVISION_TOPIC = "revision"
"""The record that holds a game's `Revision`. Every transaction that changes another record changes it too."""
STAMPS_KEPT = 32


class Tip(NamedTuple):
    """Which game a file holds, and its last entry. A game with no entries has the time of its creation."""

    identity: str
    entries: int
    time: float


class Revision(NamedTuple):
    """How often the records have changed. The stamps, latest first, tell apart copies that changed equally often."""

    number: int = 0
    stamps: tuple[str, ...] = ()

    def next(self) -> "Revision":
        return Revision(self.number + 1, (secrets.token_hex(3), *self.stamps)[:STAMPS_KEPT])

    def continues(self, earlier: "Revision") -> bool:
        since = self.number - earlier.number
        return since >= 0 and self.stamps[since : since + 1] in ((), earlier.stamps[:1])


class Progress(NamedTuple):
    tip: Tip
    revision: Revision
