"""Replaces or strikes an old entry, and works out what that does to the play that followed."""

from collections.abc import Iterable, Mapping
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel import ledger
from senate.kernel.history import History
from senate.kernel.log import Act, EntryKind, TypedAct
from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import BadInput, Phrase, Refusal, bad_input
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Decision, Rulebook, State

Rulings = Mapping[int, str | None]
"""The organiser's word on conflicts, by entry: the reason for keeping it as an override, or `None` to drop it."""


class Revision(Struct, frozen=True):
    """A later entry that the amendment affects."""

    before: Act
    after: Act
    refusals: tuple[Refusal, ...] = ()
    """Why the rules would now refuse it. Empty where it only turns out otherwise."""
    settled: bool = True
    """False for a conflict on which the organiser has yet to rule; the preview goes on as if it were dropped."""

    @property
    def can_keep(self) -> bool:
        return not any(refusal.firm for refusal in self.refusals)


class Amendment(Struct, Generic[State], frozen=True):
    """A preview, good for as long as the log has `based_on` entries."""

    based_on: int
    original: Act
    replacement: Act
    refusals: tuple[Refusal, ...]
    """The rules' objections to the replacement itself."""
    revisions: tuple[Revision, ...]
    state: State

    @property
    def conflicts(self) -> tuple[Revision, ...]:
        return tuple(revision for revision in self.revisions if not revision.settled)

    @property
    def ok(self) -> bool:
        return not self.refusals and not self.conflicts

    @property
    def acts(self) -> tuple[Act, ...]:
        return (self.replacement, *(revision.after for revision in self.revisions))

    @property
    def differences(self) -> dict[str, int]:
        """How each account's balance changes."""
        old = ledger.net(_facts([self.original, *(revision.before for revision in self.revisions)]))
        new = ledger.net(_facts(self.acts))
        changes = {account: new.get(account, 0) - old.get(account, 0) for account in {**old, **new}}
        return {account: change for account, change in changes.items() if change}


class _LotsSeen(Lots):
    """For a replacement: a lot already drawn for this very purpose. A preview must not reveal a new one."""

    def __init__(self, act: Act, seen: Mapping[str, LotDrawn] | None = None) -> None:
        super().__init__(seen=seen)
        self.precedent = act.facts

    def draw(self, subject: str, sides: int, threshold: int = 0) -> LotDrawn:
        if subject not in self.seen:
            raise bad_input("amend-new-lot")
        return self.seen[subject]


class _LotsAsDrawn(_LotsSeen):
    """For a later order: the lots that it drew, even if the amendment has moved it to another turn."""

    def __init__(self, act: Act) -> None:
        super().__init__(act)
        self._drawn = [fact for fact in act.facts if isinstance(fact, LotDrawn)]

    def draw(self, subject: str, sides: int, threshold: int = 0) -> LotDrawn:
        if not self._drawn:
            raise bad_input("amend-new-lot")
        lot = next((lot for lot in self._drawn if lot.subject == subject), self._drawn[0])
        self._drawn.remove(lot)
        return lot


def plan_amendment(
    history: History[State], entry: int, order: Order | None, rulings: Rulings, drop_refused: bool = False
) -> Amendment[State]:
    rulebook = history.rulebook
    if history.entry(entry).kind is not EntryKind.ORDER or entry not in history.standing():
        raise bad_input("amend-not-in-force", entry=entry)
    fork, later = history.now.split(entry)
    struck: Act = TypedAct(entry, None)
    original = later.pop(0) if later and later[0].entry == entry else struck
    if original.order is None and order is None:
        raise bad_input("amend-not-in-force", entry=entry)
    old = new = history.state_of(fork)
    replacement = struck
    refusals: tuple[Refusal, ...] = ()
    if order is not None:
        last_played = history.entry(entry).acts[0] if original is struck else original
        decision = rulebook.decide(new, order, _LotsSeen(last_played, history.lots_seen))
        replacement, refusals = as_act(entry, decision), decision.refusals
        if not decision.overridable:
            return Amendment(len(history.entries), original, replacement, refusals, (), history.state)
    old, new = rulebook.fold(old, original.facts), rulebook.fold(new, replacement.facts)
    revisions = []
    for act in later:
        revision = _revise(rulebook, old, new, act)
        if revision and revision.refusals:
            revision = _rule_on(revision, rulings, drop_refused)
        if revision:
            revisions.append(revision)
        old, new = rulebook.fold(old, act.facts), rulebook.fold(new, (revision.after if revision else act).facts)
    return Amendment(len(history.entries), original, replacement, refusals, tuple(revisions), new)


def as_act(entry: int, decision: Decision) -> Act:
    return TypedAct(entry, decision.order, decision.facts, decision.codes)


def _revise(rulebook: Rulebook[State], old: State, new: State, act: Act) -> Revision | None:
    now = _decide_again(rulebook, new, act)
    fresh = tuple(objection for objection in now.objections if objection.firm or objection.code not in act.waived)
    if now.facts == act.facts and not fresh:
        return None
    # If today's rules answer alike with and without the change, the difference is a rule's, and the facts stand.
    before = _decide_again(rulebook, old, act)
    if (before.facts, before.codes) == (now.facts, now.codes):
        return None
    return Revision(act, as_act(act.entry, now), fresh)


def _decide_again(rulebook: Rulebook[State], state: State, act: Act) -> Decision:
    assert act.order is not None
    try:
        return rulebook.decide(state, act.order, _LotsAsDrawn(act))
    except BadInput as error:
        why: Phrase = error.phrases[0]
        return Decision(act.order, (), (Refusal("bad_order", why, firm=True),))


def _rule_on(conflict: Revision, rulings: Rulings, drop_refused: bool) -> Revision:
    entry, order = conflict.before.entry, conflict.after.order
    reason = rulings.get(entry)
    if reason and conflict.can_keep and order is not None:
        return replace(conflict, after=replace(conflict.after, order=replace(order, override=reason)))
    dropped = drop_refused or (entry in rulings and not reason)
    return replace(conflict, after=TypedAct(entry, None), settled=dropped)


def _facts(acts: Iterable[Act]) -> list[Fact]:
    return [fact for act in acts for fact in act.facts]
