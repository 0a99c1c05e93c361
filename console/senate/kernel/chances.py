"""Every chance that a game has settled, undone ones too, so that none is quietly taken twice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from msgspec import Struct

from senate.kernel.log import Act
from senate.kernel.records import Fact, Publicity

Position = TypeVar("Position")


class LotDrawn(Fact, frozen=True, tag="kernel.lot_drawn"):
    """A number from 1 to `sides`. It changes no state; it is the record that anyone can verify."""

    publicity = Publicity.OPEN

    subject: str
    sides: int
    value: int
    threshold: int = 0
    """For a yes-or-no lot, the highest value that means yes."""

    @property
    def falls(self) -> bool:
        return self.value <= self.threshold


class Chance(Struct, frozen=True):
    """How one chance came out, by the console's lots or by hand."""

    parties: tuple[str, ...]
    """Whose chance it is, then any other marks by which it is known again."""
    outcome: str
    """Empty where an override set the chance aside."""
    lots: tuple[LotDrawn, ...] = ()
    stakes: tuple[str, ...] = ()
    """The places that it was drawn over."""


@dataclass(frozen=True)
class ChanceRules(Generic[Position]):
    """How a game's chances are read from its log."""

    facts: frozenset[type[Fact]] = frozenset()
    """Only an act with one of these is read."""
    read: Callable[[Sequence[Fact]], Iterable[Chance]] = lambda _: ()
    round_of: Callable[[Position], int] = lambda _: 0
    lasting: bool = False
    """A chance that was taken back stays with its party in later rounds too."""


@dataclass
class Settling:
    entry: int
    act: Act
    chance: Chance
    find_round: Callable[[], int]

    @cached_property
    def round(self) -> int:
        """It takes a past position, so it is worked out only when asked for."""
        return self.find_round()


class Series:
    """All the settlings of one chance. At most one is in force."""

    def __init__(self) -> None:
        self.settlings: list[Settling] = []
        self.in_force: Settling | None = None

    @property
    def latest(self) -> Settling:
        return next((one for one in reversed(self.settlings) if one.chance.outcome), self.settlings[-1])

    @property
    def drawn(self) -> Chance | None:
        """What the console itself drew last."""
        return next((one.chance for one in reversed(self.settlings) if one.chance.lots), None)

    def is_void(self, rewritten_from: int | None) -> bool:
        return self.in_force is None or bool(rewritten_from and self.in_force.act.entry >= rewritten_from)

    def was_at(self, round: int, stakes: tuple[str, ...]) -> bool:
        return self.latest.chance.stakes == stakes and self.latest.round == round

    def is_changed_by(self, outcome: str | None) -> bool:
        """`None` leaves it to the console, which repeats what it drew, if it drew at all."""
        if outcome is None and self.drawn:
            outcome = self.drawn.outcome
        return outcome != self.latest.chance.outcome


class SeenLots(dict[str, LotDrawn]):
    """The console's lots by subject, and the series that each settling belongs to."""

    def __init__(self, lasting: bool = False) -> None:
        super().__init__()
        self.series: list[Series] = []
        self._lasting = lasting
        self._by_party: dict[str, list[Series]] = {}
        self._by_act: dict[int, list[tuple[Series, Settling]]] = {}

    def taken_back(
        self, parties: Sequence[str], round: int, stakes: tuple[str, ...] = (), *, rewritten_from: int | None = None
    ) -> Series | None:
        """The chance that a new settling would repeat or replace. An amendment takes back all from its entry on."""
        void = [one for one in self._void(parties, rewritten_from) if self._lasting or one.latest.round == round]
        return next((one for one in void if one.was_at(round, stakes)), void[0] if void else None)

    def taken_back_at(self, round: int, stakes: tuple[str, ...], rewritten_from: int | None) -> list[Series]:
        return [one for one in self.series if one.is_void(rewritten_from) and one.was_at(round, stakes)]

    def knows(self, act: Act) -> bool:
        return id(act) in self._by_act

    def add(self, settling: Settling) -> None:
        chance = settling.chance
        series = None
        if self._void(chance.parties, None):
            series = self.taken_back(chance.parties, settling.round, chance.stakes)
        if series is None:
            self.series.append(series := Series())
        series.settlings.append(settling)
        series.in_force = settling
        for party in chance.parties:
            if series not in (known := self._by_party.setdefault(party, [])):
                known.append(series)
        self._by_act.setdefault(id(settling.act), []).append((series, settling))

    def set_in_force(self, act: Act, in_force: bool) -> None:
        for series, settling in self._by_act.get(id(act), ()):
            series.in_force = settling if in_force else None

    def _void(self, parties: Sequence[str], rewritten_from: int | None) -> list[Series]:
        return [one for party in parties for one in self._by_party.get(party, ()) if one.is_void(rewritten_from)]
