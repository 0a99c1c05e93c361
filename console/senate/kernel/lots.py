"""Lots: a keyed hash of the game's secret seed and what is drawn for, so a retry can't change one."""

import hashlib
import hmac
from collections.abc import Mapping, Sequence

from senate.kernel.chances import LotDrawn as LotDrawn
from senate.kernel.chances import SeenLots, Series
from senate.kernel.records import Fact


def lot_value(seed: str, subject: str, sides: int) -> int:
    digest = hmac.digest(seed.encode(), subject.encode(), "sha256")
    return int.from_bytes(digest) % sides + 1


def fingerprint(seed: str) -> str:
    """Commits the organisers to a seed without giving it away."""
    digits = hashlib.sha256(seed.encode()).hexdigest()[:32]
    return " ".join(digits[start : start + 4] for start in range(0, len(digits), 4))


class Lots:
    """The rules' only source of chance.

    `seen` holds every lot ever drawn in the game, undone ones too. Without a seed the lots are sealed, as for a quote.
    """

    precedent: tuple[Fact, ...] = ()
    """What an order did the first time, while an amendment decides it again. A rule keeps from it what can't be
    played over, such as the game of checkers that really took place."""
    rewritten_from: int | None = None
    """The entry that an amendment replaces."""

    def __init__(self, seed: str | None = None, seen: Mapping[str, LotDrawn] | None = None) -> None:
        self._seed = seed
        self.seen: Mapping[str, LotDrawn] = seen if seen is not None else {}

    def taken_back(self, parties: Sequence[str], round: int, stakes: tuple[str, ...] = ()) -> Series | None:
        """A chance of these parties that was settled and no longer stands."""
        if not isinstance(self.seen, SeenLots):
            return None
        return self.seen.taken_back(parties, round, stakes, rewritten_from=self.rewritten_from)

    def taken_back_at(self, round: int, stakes: tuple[str, ...]) -> list[Series]:
        """Those of any party."""
        return self.seen.taken_back_at(round, stakes, self.rewritten_from) if isinstance(self.seen, SeenLots) else []

    def draw(self, subject: str, sides: int, threshold: int = 0) -> LotDrawn | None:
        """The lot, for the rule to yield. `None` when sealed: the rule then says the chance and stops."""
        if self._seed is None:
            return None
        return self.seen.get(subject) or LotDrawn(subject, sides, lot_value(self._seed, subject, sides), threshold)
