"""What has become of each basket. All tills ask here, so no copy of a basket outlives its sale or a change of hands."""

import time
from operator import attrgetter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from senate.desk.basket import Basket
from senate.kernel.phrases import bad_input
from senate.kernel.topics import Topic
from senate.rome.state import Game
from senate.session import Session

MOST_PARKED = 50
MOST_REMEMBERED = 200
"""Of the baskets that were resumed or withdrawn. A sold one is remembered by the log, for good."""

Fate = Literal["open", "sold", "parked", "withdrawn", "taken"]
"""Of one copy of a basket. `taken` is a copy from before somebody resumed it."""


class Parked(Struct, frozen=True, omit_defaults=True):
    basket: Basket
    operator: str
    time: float
    since: Literal["resumed", "withdrawn"] | None = None
    """Why it is off the shelf, if it is."""
    claim: str = ""
    """The request that resumed or withdrew it, which may come again."""


PARKED_TOPIC = Topic("parked-baskets", Parked)


def fate_of(session: Session[Game], basket: Basket) -> Fate:
    if session.committed(basket.retry_key):
        return "sold"
    known = session.records(PARKED_TOPIC).get(basket.key)
    if known is None or not basket.version:
        return "open"
    behind = known.basket.version - basket.version
    if known.since is None:
        return "parked" if behind >= 0 else "open"
    return "open" if behind <= 0 else "withdrawn" if (known.since, behind) == ("withdrawn", 1) else "taken"


def parked(session: Session[Game]) -> list[Parked]:
    """The longest waiting first."""
    waiting = (each for each in session.records(PARKED_TOPIC).values() if each.since is None)
    return sorted((each for each in waiting if not session.committed(each.basket.retry_key)), key=attrgetter("time"))


def park(session: Session[Game], basket: Basket, operator: str) -> None:
    if not basket.lines:
        raise bad_input("desk-till-empty")
    session.revise(PARKED_TOPIC, lambda: _shelved(session, basket, operator))


def unpark(session: Session[Game], key: str) -> None:
    def forget() -> dict[str, None]:
        return {key: None} if (known := session.records(PARKED_TOPIC).get(key)) and known.since is None else {}

    if forget():
        session.revise(PARKED_TOPIC, forget)


def resume(session: Session[Game], key: str, version: int | None, in_hand: Basket, operator: str, claim: str) -> Basket:
    """Gives a parked basket to the first who asks, and parks the one in his hand. The same `claim` gets it again."""
    given: list[Basket] = []

    def hand_over() -> dict[str, Parked | None]:
        known = session.records(PARKED_TOPIC).get(key)
        if known and known.since == "resumed" and known.claim == claim:
            given.append(known.basket)
            return {}
        if known is None or known not in parked(session) or version not in (None, known.basket.version):
            raise bad_input("desk-till-taken")
        given.append(replace(known.basket, version=known.basket.version + 1))
        set_aside = _shelved(session, in_hand, operator, leaving=key) if in_hand.lines else {}
        return {**_forgotten(session), **set_aside, key: Parked(given[0], operator, time.time(), "resumed", claim)}

    session.revise(PARKED_TOPIC, hand_over)
    return given[0]


def withdraw(session: Session[Game], basket: Basket, claim: str = "") -> Fate:
    """Voids every try at selling this copy that is still on its way. Returns its fate, which may be `sold` already."""

    def void() -> dict[str, Parked | None]:
        if fate_of(session, basket) != "open":
            return {}
        successor = Basket(key=basket.key, version=basket.version + 1)
        return {**_forgotten(session), basket.key: Parked(successor, "", time.time(), "withdrawn", claim)}

    if basket.version:
        session.revise(PARKED_TOPIC, void)
    return fate_of(session, basket)


def claim_on(session: Session[Game], basket: Basket) -> str:
    """What this copy was withdrawn for, if it was."""
    known = session.records(PARKED_TOPIC).get(basket.key)
    return known.claim if known and fate_of(session, basket) == "withdrawn" else ""


def _shelved(session: Session[Game], basket: Basket, operator: str, leaving: str = "") -> dict[str, Parked]:
    if fate_of(session, basket) != "open":
        return {}
    if len({each.basket.key for each in parked(session)} - {basket.key, leaving}) >= MOST_PARKED:
        raise bad_input("desk-till-too-many-parked", limit=MOST_PARKED)
    return {basket.key: Parked(basket, operator, time.time())}


def _forgotten(session: Session[Game]) -> dict[str, None]:
    gone = sorted((each for each in session.records(PARKED_TOPIC).values() if each.since), key=attrgetter("time"))
    return dict.fromkeys(each.basket.key for each in gone[:-MOST_REMEMBERED])
