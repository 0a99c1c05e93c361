"""The entries that were undone or amended. Kept up as the log grows, so reports needn't walk it."""

import threading
from weakref import WeakKeyDictionary

from msgspec import Struct

from senate.kernel.history import History
from senate.kernel.log import Act, Entry, EntryKind
from senate.rome.state import Game


class Revised(Struct, frozen=True):
    first: Act
    standing: tuple[Act, ...]
    """The version in force comes last, after those that undoing its amendments would bring back."""
    turns: tuple[tuple[Entry, Act], ...] = ()
    """Each undo, redo and amendment, with the version that it was about."""

    @property
    def versions(self) -> tuple[Act, ...]:
        return self.first, *(act for entry, act in self.turns if entry.kind is EntryKind.AMEND)

    @property
    def in_force(self) -> Act | None:
        return self.standing[-1] if self.standing else None


class _Revisions:
    def __init__(self) -> None:
        self.read = 0
        self.revised: dict[int, Revised] = {}

    def follow(self, history: History[Game]) -> None:
        for entry in history.entries[self.read :]:
            self.read += 1
            for act in () if entry.kind is EntryKind.ORDER else subject_of(history, entry).acts:
                first = history.entry(act.entry).acts[0]
                before = self.revised.get(act.entry) or Revised(first, (first,))
                standing = before.standing[:-1] if entry.kind is EntryKind.UNDO else (*before.standing, act)
                self.revised[act.entry] = Revised(first, standing, (*before.turns, (entry, act)))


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
