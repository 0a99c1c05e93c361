"""What has become of an entry's payments since it was written, so that two receipts of one number can be told apart."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from senate.kernel.history import History
from senate.kernel.ledger import Payment
from senate.kernel.log import Act, Entry, EntryKind
from senate.rome.edits import SetBalance
from senate.rome.state import Game


class Turn(Struct, frozen=True):
    """An entry that changed another's receipt."""

    what: Literal["amended", "struck", "undone", "redone", "amendment-undone", "amendment-redone"]
    entry: Entry


class Trail:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.turns: list[Turn] = []
        self._versions = {entry.number: payments_of(entry.acts[0])}
        """By the entry that wrote each."""
        self._standing = [entry.number]

    @property
    def payments(self) -> tuple[Payment, ...]:
        """As the entry stands. There are none if it is struck or undone."""
        return self._versions[self._standing[-1]] if self._standing else ()

    @property
    def replaced(self) -> tuple[Payment, ...]:
        """The latest payments that the entry had before these."""
        earlier = reversed(self._standing[:-1] or [self.entry.number])
        return next((self._versions[number] for number in earlier if self._versions[number]), ())

    @property
    def amended(self) -> bool:
        return len(self._standing) > 1

    def rewrite(self, amendment: Entry, act: Act) -> bool:
        """False if an amendment of another entry has left these payments as they were."""
        if amendment.target != act.entry and payments_of(act) == self.payments:
            return False
        self._versions[amendment.number] = payments_of(act)
        self._standing.append(amendment.number)
        self.turns.append(Turn("struck" if act.order is None else "amended", amendment))
        return True

    def step(self, entry: Entry) -> None:
        """Follows an undo or redo of the entry, or of an amendment that rewrote it."""
        assert entry.target
        own = entry.target == self.entry.number
        if entry.kind is EntryKind.UNDO:
            self._standing.pop()
            self.turns.append(Turn("undone" if own else "amendment-undone", entry))
        else:
            self._standing.append(entry.target)
            self.turns.append(Turn("redone" if own else "amendment-redone", entry))


def payments_of(act: Act) -> tuple[Payment, ...]:
    """No coin moves for a balance set by hand, and its receipt would give the balance away."""
    if isinstance(act.order, SetBalance):
        return ()
    return tuple(fact for fact in act.facts if isinstance(fact, Payment))


def order_behind(history: History[Game], number: int) -> int:
    """The order that an undo, redo or amendment is about."""
    while target := history.entry(number).target:
        number = target
    return number


def trails(history: History[Game], orders: Collection[int]) -> dict[int, Trail]:
    found = {number: Trail(history.entry(number)) for number in orders}
    written_by = {number: [trail] for number, trail in found.items()}
    for entry in history.entries[min(orders, default=len(history.entries)) :]:
        if entry.kind is EntryKind.AMEND:
            touched = ((found[act.entry], act) for act in entry.acts if act.entry in found)
            written_by[entry.number] = [trail for trail, act in touched if trail.rewrite(entry, act)]
        elif entry.target:
            for trail in written_by.get(entry.target, ()):
                trail.step(entry)
    return found
