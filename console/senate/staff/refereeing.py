"""A referee's calls from the boards. Each counts once, and only while its battle stands as he saw it."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, Struct

from senate.desk.basket import Id, Key
from senate.kernel.history import History
from senate.kernel.log import Entry
from senate.kernel.phrases import BadInput, Phrase, bad_input, phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.outside_undo import referrals
from senate.outside_undo.checkers.drafts import ResultDraft
from senate.rome.battle.checkers import Begin, armies
from senate.rome.battle.lots import Lot
from senate.rome.battle.retreat import Retreat, retreats_owed
from senate.rome.orders import Post
from senate.rome.rulebook import Batch
from senate.rome.state import Battle, Game
from senate.session import Session
from senate.views.battle_links import open_battle
from senate.views.discretion import discretion_of
from senate.views.posts import as_told_at

POST = Post.BATTLES.value
MOST_TOLD = 3


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    battle: Annotated[str, Meta(max_length=300)]
    as_of: Annotated[int, Meta(ge=0)]
    """How many entries the log had when his page was drawn."""
    step: Key
    """The same in every try at one call."""
    clerk: Annotated[str, Meta(max_length=60)]
    act: Literal["begin", "result", "lot", "retreat"]
    result: ResultDraft | None = None
    units: Annotated[tuple[Id, ...], Meta(max_length=100)] = ()
    outcome: Literal["disbanded", "survives"] | None = None
    """Of a lot drawn by hand."""
    to: Id = ""


class Verdict(Struct, frozen=True):
    outcome: Literal["entered", "overtaken", "refused", "referred"]
    told: tuple[Phrase, ...]
    entries: tuple[int, ...] = ()
    """All that the call wrote. Of several lots, some may be drawn before the next is stopped."""
    referable: bool = False


class _Overtaken(Exception):
    pass


def make_call(session: Session[Game], call: Call) -> Verdict:
    orders, written, stopped = _orders(session, call), [], None
    for key, order in orders.items():
        outcome = _enter(session, call, orders, key, order)
        if isinstance(outcome, Entry):
            written.append(outcome.number)
        else:
            stopped = stopped or outcome
    told = [phrase("referee-entered", entries=tuple(map(str, written)), count=len(written))] if written else []
    if not all(_stands(session.history, number) for number in written):
        told.append(phrase("referee-undone"))
    if stopped is None:
        return Verdict("entered", tuple(told), tuple(written))
    told.append(phrase("referee-rest-not-entered" if written else "referee-not-entered"))
    return Verdict(stopped.outcome, (*told, *stopped.told), tuple(written), stopped.referable)


def refer_call(session: Session[Game], call: Call) -> Verdict:
    """Leaves to the organiser what the call has not written."""
    orders = _orders(session, call)
    if news := _news(session, call, orders):
        return Verdict("overtaken", (phrase("referee-not-entered"), *news))
    for order in (order for key, order in orders.items() if not session.committed(key)):
        session.quote(order, post=POST)
        referrals.refer(session, order, POST, call.clerk.strip())
    return Verdict("referred", (phrase("post-passed-on", till=False),))


def _orders(session: Session[Game], call: Call) -> dict[str, Order]:
    """By retry key. They are read from the game as he saw it, so every try at a call makes the same ones."""
    if not call.clerk.strip():
        raise bad_input("referee-name-first")
    game = session.history.state_at(call.as_of)
    if (battle := open_battle(game, call.battle)) is None:
        raise bad_input("referee-no-such-battle")
    orders = _meant(game, battle, call)
    if not orders:
        raise bad_input("web-bad-request")
    return {f"call-{call.step}-{place}": order for place, order in enumerate(orders)}


def _meant(game: Game, battle: Battle, call: Call) -> list[Order]:
    if call.act == "begin":
        return [Begin(battle.province)] if battle.pieces is None else []
    if call.act == "result":
        return [order] if call.result and (order := call.result.order(battle.province)) else []
    owing = battle.lots_owed if call.act == "lot" else retreats_owed(game, battle)
    if not set(call.units) <= set(owing) or len(set(call.units)) != len(call.units):
        return []
    if call.act == "lot":
        return [Lot(unit, call.outcome) for unit in call.units]
    retreats = tuple(Retreat(unit, call.to) for unit in call.units)
    return [Batch(retreats)] if retreats[1:] else [*retreats]


def _enter(session: Session[Game], call: Call, orders: dict[str, Order], key: str, order: Order) -> Entry | Verdict:
    def guard(_: Decision) -> None:
        if _news(session, call, orders):
            raise _Overtaken

    try:
        receipt = session.commit(order, call.clerk.strip(), retry_key=key, guard=guard, post=POST)
        if receipt.entry:
            return receipt.entry
        told = as_told_at(session, POST, receipt.decision)
        refused = Verdict("refused", tuple(refusal.why for refusal in told.refusals), referable=told.overridable)
    except (BadInput, _Overtaken) as fault:
        refused = Verdict("refused", fault.phrases if isinstance(fault, BadInput) else ())
    return Verdict("overtaken", news) if (news := _news(session, call, orders)) else refused


def _news(session: Session[Game], call: Call, orders: dict[str, Order]) -> tuple[Phrase, ...]:
    """What others have entered in this battle since his page was drawn."""
    ours = {entry.number for entry in map(session.committed, orders) if entry}
    history, discretion = session.history, discretion_of(session)
    told: list[Phrase] = []
    for entry in _changes(history, call, ours)[:MOST_TOLD]:
        whose = entry.operator or phrase("referee-organiser")
        told.append(phrase("referee-overtaken", operator=whose, entry=str(entry.number)))
        told += discretion.account_of_entry(history, entry).story
    return tuple(told)


def _changes(history: History[Game], call: Call, ours: Container[int]) -> list[Entry]:
    """Even those that were undone since: a call that was once too late must stay so, for a copy may be on its way."""
    before, found = _situation(history.state_at(call.as_of), call.battle), []
    for entry in history.entries[call.as_of :]:
        after = _situation(history.state_at(entry.number), call.battle)
        if after != before and entry.number not in ours:
            found.append(entry)
        if found and (after is None or len(found) == MOST_TOLD):
            break
        before = after
    return found


def _situation(game: Game, code: str) -> object:
    battle = open_battle(game, code)
    return battle and (battle, None if battle.winner else armies(game, battle), retreats_owed(game, battle))


def _stands(history: History[Game], number: int) -> bool:
    return history.now.around(number)[1].order is not None
