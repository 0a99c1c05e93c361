"""The entries that were undone or amended. Kept up as the log grows, so reports needn't walk it."""

import threading
from collections import defaultdict
from weakref import WeakKeyDictionary

from msgspec import Struct

from senate.kernel.history import History
from senate.kernel.log import Act, Entry, EntryKind
from senate.rome.state import Game


class Revised(Struct, frozen=True):
    versions: tuple[Act, ...]
    """As first written, and then as each amendment had it."""
    in_force: Act | None


class _Revisions:
    def __init__(self) -> None:
        self.read = 0
        self.revised: dict[int, Revised] = {}
        self._replaced_by: dict[int, dict[int, Act | None]] = defaultdict(dict)

    def follow(self, history: History[Game]) -> None:
        for entry in history.entries[self.read :]:
            self.read += 1
            if entry.kind is not EntryKind.ORDER:
                self._add(history, entry)

    def _add(self, history: History[Game], entry: Entry) -> None:
        subject = subject_of(history, entry)
        for act in subject.acts:
            first = history.entry(act.entry).acts[0]
            before = self.revised.get(act.entry) or Revised((first,), first)
            if entry.kind is EntryKind.AMEND:
                self._replaced_by[entry.number][act.entry] = before.in_force
                self.revised[act.entry] = Revised((*before.versions, act), act)
            elif entry.kind is EntryKind.REDO:
                self.revised[act.entry] = Revised(before.versions, act)
            else:
                earlier = self._replaced_by[subject.number][act.entry] if subject.kind is EntryKind.AMEND else None
                self.revised[act.entry] = Revised(before.versions, earlier)


_revisions: WeakKeyDictionary[History[Game], _Revisions] = WeakKeyDictionary()
_lock = threading.Lock()


def revised_entries(history: History[Game]) -> dict[int, Revised]:
    """By number, every entry that an undo, a redo or an amendment has touched."""
    with _lock:
        if history not in _revisions:
            _revisions[history] = _Revisions()
        _revisions[history].follow(history)
        return dict(_revisions[history].revised)


def subject_of(history: History[Game], entry: Entry) -> Entry:
    """The entry that holds the acts: itself, or the one that it undoes or redoes."""
    return entry if entry.acts else history.entry(entry.target or 0)
