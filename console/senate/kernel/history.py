"""Reads the log as a tree of play, so that undo, redo and looking back cost next to nothing."""

from collections.abc import Iterator
from typing import Generic

from senate.kernel.chances import SeenLots, Settling
from senate.kernel.log import Act, Entry, EntryKind, TypedAct
from senate.kernel.lots import LotDrawn
from senate.kernel.phrases import bad_input
from senate.kernel.rulebook import Rulebook, State

CHECKPOINT_SPACING = 64


class Moment(Generic[State]):
    """A point in play: one act, and the moment before it. Every so often one remembers its state."""

    __slots__ = ("act", "checkpoint", "depth", "previous")

    def __init__(self, previous: "Moment[State] | None" = None, act: Act | None = None) -> None:
        self.previous = previous
        self.act = act
        self.depth: int = previous.depth + 1 if previous else 0
        self.checkpoint: State | None = None

    def backwards(self) -> Iterator[Act]:
        """The acts in force, latest first."""
        moment = self
        while moment.previous and moment.act:
            yield moment.act
            moment = moment.previous

    def acts(self) -> list[Act]:
        """The acts in force, in the order of play."""
        return list(self.backwards())[::-1]

    def split(self, entry: int) -> "tuple[Moment[State], list[Act]]":
        """The moment before an entry, and the acts from that entry on."""
        moment, later = self, []
        while moment.previous and moment.act and moment.act.entry >= entry:
            later.append(moment.act)
            moment = moment.previous
        return moment, later[::-1]

    def around(self, entry: int) -> "tuple[Moment[State], Act, list[Act]]":
        """The moment before an entry, its act (with no order, if it is struck), and the acts after it."""
        fork, later = self.split(entry)
        return fork, later.pop(0) if later and later[0].entry == entry else TypedAct(entry, None), later

    def parting(self, other: "Moment[State]") -> "tuple[list[Moment[State]], list[Moment[State]]]":
        """The moments that lead only here, and those that lead only to `other`, each in the order of play."""
        here, there, ours, theirs = self, other, [], []
        while here is not there:
            if here.depth >= there.depth and here.previous:
                ours.append(here)
                here = here.previous
            elif there.previous:
                theirs.append(there)
                there = there.previous
        return ours[::-1], theirs[::-1]


class History(Generic[State]):
    def __init__(self, rulebook: Rulebook[State], opening: State) -> None:
        self.rulebook = rulebook
        self.opening = opening
        self.entries: list[Entry] = []
        self.lots_seen = SeenLots(rulebook.chances.lasting)
        start: Moment[State] = Moment()
        start.checkpoint = opening
        self._after_entry = [start]
        self._undoable: list[Entry] = []
        self._redoable: list[Entry] = []
        self._latest = (start, opening)

    @property
    def now(self) -> Moment[State]:
        return self._after_entry[-1]

    @property
    def state(self) -> State:
        now = self.now
        state = self.state_of(now)
        self._latest = (now, state)
        return state

    @property
    def to_undo(self) -> Entry | None:
        return self._undoable[-1] if self._undoable else None

    @property
    def to_redo(self) -> Entry | None:
        return self._redoable[-1] if self._redoable else None

    def entry(self, number: int) -> Entry:
        if not 1 <= number <= len(self.entries):
            raise bad_input("log-no-such-entry", entry=str(number), last=len(self.entries))
        return self.entries[number - 1]

    def standing(self) -> set[int]:
        """The orders and amendments that have not been undone."""
        return {entry.number for entry in self._undoable}

    def is_in_force(self, number: int) -> bool:
        """Whether that order has been neither undone nor struck out."""
        return self.now.around(number)[1].order is not None

    def every_lot(self) -> list[tuple[int, LotDrawn]]:
        """Each lot with its entry's number, undone ones included."""
        facts = ((entry.number, fact) for entry in self.entries for act in entry.acts for fact in act.facts)
        return [(number, fact) for number, fact in facts if isinstance(fact, LotDrawn)]

    def moment_at(self, number: int) -> Moment[State]:
        """Play as it stood just after an entry was written; 0 is the start."""
        return self._after_entry[number and self.entry(number).number]

    def state_at(self, number: int) -> State:
        return self.state_of(self.moment_at(number))

    def state_of(self, moment: Moment[State]) -> State:
        latest, state = self._latest
        pending = []
        while moment is not latest and moment.checkpoint is None and moment.previous:
            pending.append(moment)
            moment = moment.previous
        if moment.checkpoint is not None:
            state = moment.checkpoint
        for step in reversed(pending):
            state = self.rulebook.fold(state, step.act.facts if step.act else ())
            if step.depth % CHECKPOINT_SPACING == 0:
                step.checkpoint = state
        return state

    def replay(self, moment: Moment[State] | None = None) -> Iterator[tuple[Act, State]]:
        """Each act in force, with the state after it."""
        state = self.opening
        for act in (moment or self.now).acts():
            state = self.rulebook.fold(state, act.facts)
            yield act, state

    def append(self, entry: Entry) -> None:
        """Raises `ValueError` for an entry that can't follow the ones before it."""
        if entry.number != len(self.entries) + 1:
            raise ValueError(f"entry {entry.number} follows entry {len(self.entries)}")
        if entry.kind is EntryKind.UNDO:
            moment = self._after_entry[self._shift(entry, self._undoable, self._redoable) - 1]
        elif entry.kind is EntryKind.REDO:
            moment = self._after_entry[self._shift(entry, self._redoable, self._undoable)]
        else:
            moment = self._extended(entry)
            self._undoable.append(entry)
            self._redoable.clear()
        if entry.kind is EntryKind.ORDER:
            self._note_chances(entry, moment)
        else:
            self._shift_chances(entry, moment)
        # In this order, so that another thread finds a moment for every entry that it sees.
        self._after_entry.append(moment)
        self.entries.append(entry)

    def _extended(self, entry: Entry) -> Moment[State]:
        moment, acts = self.now, list(entry.acts)
        if entry.kind is EntryKind.AMEND:
            rewritten = {act.entry: act for act in acts}
            moment, later = moment.split(min(rewritten))
            merged = {act.entry: act for act in later} | rewritten
            acts = [merged[number] for number in sorted(merged)]
        for act in acts:
            if act.order is not None:
                moment = Moment(moment, act)
        return moment

    def _shift_chances(self, entry: Entry, to: Moment[State]) -> None:
        left, reached = self.now.parting(to)
        for moments, in_force in ((left, False), (reached, True)):
            for moment in moments:
                if moment.act:
                    self.lots_seen.set_in_force(moment.act, in_force)
        for moment in reached if entry.kind is EntryKind.AMEND else ():
            if moment.act and not self.lots_seen.knows(moment.act):
                self._note_chances(entry, moment)

    def _note_chances(self, entry: Entry, moment: Moment[State]) -> None:
        rules, act, before = self.rulebook.chances, moment.act, moment.previous
        if act is None or before is None or rules.facts.isdisjoint(map(type, act.facts)):
            return
        for chance in rules.read(act.facts):
            self.lots_seen.add(Settling(entry.number, act, chance, lambda: rules.round_of(self.state_of(before))))
            for lot in chance.lots:
                self.lots_seen.setdefault(lot.subject, lot)

    @staticmethod
    def _shift(entry: Entry, source: list[Entry], destination: list[Entry]) -> int:
        if not source or source[-1].number != entry.target:
            raise ValueError(f"entry {entry.number} can't {entry.kind} entry {entry.target}")
        destination.append(source.pop())
        return destination[-1].number
