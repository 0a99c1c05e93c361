"""A half-filled amendment, as the notepad keeps it across a restart."""

from typing import Any

from msgspec import Struct

from senate.kernel.amendment import Ruling
from senate.reports.logbook import Logbook

FORM = "amendments"


class AmendmentDraft(Struct, frozen=True):
    entry: int
    written: float
    """The entry's time. In a game restored from a backup, the same number may be another entry's."""
    striking: bool
    order: str
    """The replacement's tag."""
    fields: dict[str, Any]
    reason: str
    rulings: dict[int, Ruling]

    def belongs_to(self, logbook: Logbook) -> bool:
        return 1 <= self.entry <= len(logbook) and logbook.history.entry(self.entry).time == self.written
