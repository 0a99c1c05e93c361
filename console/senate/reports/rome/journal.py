"""The facts in force, each dated by cycle and phase. Kept up as the log grows, so reports needn't walk it."""

import threading
from collections import defaultdict
from heapq import merge
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from msgspec import Struct

from senate.kernel.history import History, Moment
from senate.kernel.records import Fact
from senate.rome.facts.cycle import CycleBegan, CycleSet, PhaseBegan
from senate.rome.state import Game, Phase

AnyFact = TypeVar("AnyFact", bound=Fact)


class Dated(Struct, Generic[AnyFact], frozen=True):
    entry: int
    position: int
    """Among its entry's facts."""
    cycle: int
    phase: Phase
    fact: AnyFact


class _Journal:
    def __init__(self, opening: Game) -> None:
        self.moments: list[Moment[Game]] = []
        self.dates = [(opening.cycle, opening.phase)]
        self.by_type: dict[type[Fact], list[Dated[Any]]] = defaultdict(list)

    def follow(self, now: Moment[Game]) -> None:
        fresh = []
        while now.previous and (now.depth > len(self.moments) or self.moments[now.depth - 1] is not now):
            fresh.append(now)
            now = now.previous
        if now.depth < len(self.moments):
            last_kept = now.act.entry if now.act else 0
            del self.moments[now.depth :], self.dates[now.depth + 1 :]
            for dated in self.by_type.values():
                while dated and dated[-1].entry > last_kept:
                    dated.pop()
        for moment in reversed(fresh):
            self._add(moment)

    def _add(self, moment: Moment[Game]) -> None:
        assert moment.act
        cycle, phase = self.dates[-1]
        for position, fact in enumerate(moment.act.facts):
            if type(fact) is CycleBegan or type(fact) is CycleSet:
                cycle = fact.cycle
            elif type(fact) is PhaseBegan:
                phase = fact.phase
            self.by_type[type(fact)].append(Dated(moment.act.entry, position, cycle, phase, fact))
        self.moments.append(moment)
        self.dates.append((cycle, phase))


_journals: WeakKeyDictionary[History[Game], _Journal] = WeakKeyDictionary()
_lock = threading.Lock()


def facts_in_force(history: History[Game], *kinds: type[AnyFact], latest: int | None = None) -> list[Dated[AnyFact]]:
    """The facts of some kinds that no undo or amendment has removed, in the order of play."""
    with _lock:
        if history not in _journals:
            _journals[history] = _Journal(history.opening)
        journal = _journals[history]
        journal.follow(history.now)
        start = -latest if latest else 0
        lists = [dated[start:] for kind, dated in journal.by_type.items() if issubclass(kind, kinds)]
    if len(lists) == 1:
        return lists[0]
    return list(merge(*lists, key=lambda dated: (dated.entry, dated.position)))[start:]
