"""Replaces or strikes an old entry, and works out what that does to the play that followed."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel import ledger
from senate.kernel.chances import ChanceRules
from senate.kernel.fields import fields_of
from senate.kernel.history import History
from senate.kernel.log import Act, EntryKind, TypedAct
from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import BadInput, Refusal, bad_input, phrase
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Decision, Rulebook, State


class Remedy(IntEnum):
    DROP_LINES = 1
    """Of a basket, only those that would be refused."""


Ruling = str | Remedy | None
Rulings = Mapping[int, Ruling]
"""The organiser's word on conflicts, by entry: the reason for keeping it as an override, or `None` to drop it."""


class Revision(Struct, frozen=True):
    """A later entry that the amendment affects."""

    before: Act
    after: Act
    refusals: tuple[Refusal, ...] = ()
    """Why the rules would now refuse it. Empty where it only turns out otherwise."""
    settled: bool = True
    """False for a conflict on which the organiser has yet to rule; the preview goes on as if it were dropped."""
    trimmed: Act | None = None
    """For a basket of which only some lines would be refused: the others."""
    refused_lines: tuple[Act, ...] = ()
    """The lines that `trimmed` lacks, as they were played."""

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
    rulings: Rulings = {}
    drop_refused: bool = False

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
        self.precedent, self.rewritten_from = act.facts, act.entry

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
    """Reads only what never changes in a history, so play may go on meanwhile on other threads."""
    rulebook, based_on = history.rulebook, len(history.entries)
    if history.entry(entry).kind is not EntryKind.ORDER or entry not in history.standing():
        raise bad_input("amend-not-in-force", entry=entry)
    now = history.moment_at(based_on)
    fork, original, later = now.around(entry)
    if original.order is None and order is None:
        raise bad_input("amend-not-in-force", entry=entry)
    before = history.state_of(fork)
    plan = Amendment(based_on, original, TypedAct(entry, None), (), (), before, dict(rulings), drop_refused)
    if order is not None:
        last_played = history.entry(entry).acts[0] if original.order is None else original
        decision = rulebook.decide(before, order, _LotsSeen(last_played, history.lots_seen))
        plan = replace(plan, replacement=as_act(entry, decision), refusals=decision.refusals)
        if not decision.overridable:
            return replace(plan, state=history.state_of(now))
    plan = replace(plan, state=rulebook.fold(before, plan.replacement.facts))
    return _followed(history, plan, rulebook.fold(before, original.facts), later)


def update_amendment(history: History[State], plan: Amendment[State]) -> Amendment[State] | None:
    """Takes in the entries written since a preview. `None` if they reach the amended entry, so it must start over."""
    based_on, entry = len(history.entries), plan.original.entry
    left, reached = history.moment_at(plan.based_on).parting(history.moment_at(based_on))
    gone, fresh = ([moment.act for moment in side if moment.act] for side in (left, reached))
    news = [act for written in history.entries[plan.based_on : based_on] for act in written.acts]
    if any(act.entry <= entry for act in (*gone, *fresh, *news)) or _rivals(history, plan, news):
        return None
    if any(refusal.firm for refusal in plan.refusals):
        return replace(plan, based_on=based_on, state=history.state_at(based_on))
    shared = (left[0].previous if left else None) or history.moment_at(plan.based_on)
    if gone:
        plan = replace(plan, revisions=tuple(one for one in plan.revisions if one.before.entry < gone[0].entry))
        fork, later = shared.split(entry)
        acts = {act.entry: act for act in (plan.replacement, *later, *plan.acts)}
        plan = replace(plan, state=history.rulebook.fold(history.state_of(fork), _facts(acts.values())))
    return _followed(history, replace(plan, based_on=based_on), history.state_of(shared), fresh)


def _followed(history: History[State], plan: Amendment[State], old: State, later: Sequence[Act]) -> Amendment[State]:
    """`old` is the position before `later` as it was played."""
    rulebook, new, revisions = history.rulebook, plan.state, list(plan.revisions)
    for act in later:
        revision = _revise(rulebook, old, new, act)
        if _moves_a_chance(rulebook.chances, old, new, act):
            revision, moved = revision or Revision(act, act), Refusal("lot_seen", phrase("amend-chance-moved"))
            after = replace(revision.after, waived=(*revision.after.waived, moved.code))
            revision = replace(revision, after=after, refusals=(*revision.refusals, moved))
        if revision:
            revisions.append(revision := _rule_on(revision, plan) if revision.refusals else revision)
        old, new = rulebook.fold(old, act.facts), rulebook.fold(new, (revision.after if revision else act).facts)
    return replace(plan, revisions=tuple(revisions), state=new)


def _moves_a_chance(rules: ChanceRules[State], old: State, new: State, act: Act) -> bool:
    """Where a chance belongs to its round, moving it to another leaves the first round free to be drawn again."""
    return not rules.lasting and rules.round_of(old) != rules.round_of(new) and any(rules.read(act.facts))


def _rivals(history: History[State], plan: Amendment[State], news: Sequence[Act]) -> bool:
    """Whether a chance settled since the preview is of the same party as one that the replacement settles."""
    read = history.rulebook.chances.read
    ours = {party for chance in read(plan.replacement.facts) for party in chance.parties}
    return any(not ours.isdisjoint(chance.parties) for act in news for chance in read(act.facts))


def as_act(entry: int, decision: Decision) -> Act:
    return TypedAct(entry, decision.order, decision.facts, decision.codes)


def _revise(rulebook: Rulebook[State], old: State, new: State, act: Act) -> Revision | None:
    now = _decide_again(rulebook, new, act)
    fresh = _fresh_objections(now, act)
    if now.facts == act.facts and not fresh:
        return None
    # If today's rules answer alike with and without the change, the difference is a rule's, and the facts stand.
    before = _decide_again(rulebook, old, act)
    if (before.facts, before.codes) == (now.facts, now.codes):
        return None
    revision = Revision(act, as_act(act.entry, now), fresh)
    return _with_lines_sorted(rulebook, old, new, revision) if fresh else revision


def _fresh_objections(now: Decision, act: Act) -> tuple[Refusal, ...]:
    return tuple(objection for objection in now.objections if objection.firm or objection.code not in act.waived)


def _with_lines_sorted(rulebook: Rulebook[State], old: State, new: State, conflict: Revision) -> Revision:
    """A basket is an order that is nothing but other orders. Each line is tried on what the sound ones leave."""
    act, basket = conflict.before, conflict.before.order
    assert basket is not None
    own = [field for field in fields_of(type(basket)) if field.attribute != "override"]
    if [(field.shape, field.many) for field in own] != [("order", True)]:
        return conflict

    def judged(state: State, *lines: Order) -> Decision:
        return _decide_again(rulebook, state, replace(act, order=replace(basket, **{own[0].attribute: lines})))

    start, sound, refused = new, [], []
    for line in getattr(basket, own[0].attribute):
        was, now = judged(old, line), judged(new, line)
        old = rulebook.fold(old, was.facts)
        if _fresh_objections(now, act):
            refused.append(TypedAct(act.entry, line, was.facts))
        else:
            sound.append(line)
            new = rulebook.fold(new, now.facts)
    if not (sound and refused) or _fresh_objections(rest := judged(start, *sound), act):
        return conflict
    return replace(conflict, trimmed=as_act(act.entry, rest), refused_lines=tuple(refused))


def _decide_again(rulebook: Rulebook[State], state: State, act: Act) -> Decision:
    assert act.order is not None
    try:
        decision = rulebook.decide(state, act.order, _LotsAsDrawn(act))
        if decision.order != act.order:
            _require_same_things(act.order, decision.order)
        return decision
    except BadInput as error:
        return Decision(act.order, (), (Refusal("bad_order", error.phrases[0], firm=True),))


def _require_same_things(stored: Order, decided: Order) -> None:
    """A stored id whose thing is gone must not pass for the name of another."""
    for field in fields_of(type(stored)):
        was, now = getattr(stored, field.attribute), getattr(decided, field.attribute)
        for one, other in zip(was, now, strict=False) if field.many else [(was, now)]:
            if field.shape == "order":
                _require_same_things(one, other)
            elif field.shape == "reference" and one not in (None, other):
                raise bad_input("input-unknown-name", kind=phrase(f"kind-{field.kind}"), word=one)


def _rule_on(conflict: Revision, plan: Amendment[State]) -> Revision:
    entry, order = conflict.before.entry, conflict.after.order
    reason = plan.rulings.get(entry)
    if reason is Remedy.DROP_LINES and conflict.trimmed:
        return replace(conflict, after=conflict.trimmed)
    if isinstance(reason, str) and reason and conflict.can_keep and order is not None:
        return replace(conflict, after=replace(conflict.after, order=replace(order, override=reason)))
    dropped = plan.drop_refused or (entry in plan.rulings and not reason)
    return replace(conflict, after=TypedAct(entry, None), settled=dropped)


def _facts(acts: Iterable[Act]) -> list[Fact]:
    return [fact for act in acts for fact in act.facts]
