"""Refused orders that a volunteer has passed to the organiser, who overrides or declines each."""

import secrets
import time

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.records import Order
from senate.kernel.syntax import write_order
from senate.kernel.topics import Topic
from senate.operators import operator_name
from senate.rome.state import Game
from senate.session import Declined, Receipt, Session

MOST_WAITING = 100
LONGEST_NOTE = 200


class Referral(Struct, frozen=True):
    """The rules' reasons are not kept: the organiser is shown those that hold when he comes to it."""

    order: str
    post: str
    operator: str
    time: float
    note: str = ""
    """What the volunteer or the player has to say."""


REFERRALS = Topic("referrals", Referral)


def waiting(session: Session[Game]) -> dict[str, Referral]:
    """Oldest first. One that was carried out is gone even if the console died before striking it off."""
    kept = sorted(session.records(REFERRALS).items(), key=lambda item: item[1].time)
    return {key: referral for key, referral in kept if not session.committed(_retry_key(key))}


def refer(session: Session[Game], order: Order, post: str, operator: str = "", note: str = "") -> None:
    """The same order passed on twice, as by a double tap, waits once."""
    written = write_order(replace(order, override=None))
    referral = Referral(written, post, operator_name(operator), time.time(), note[:LONGEST_NOTE])

    def added() -> dict[str, Referral]:
        others = waiting(session).values()
        if len(others) >= MOST_WAITING:
            raise Declined("too_many_referrals", most=MOST_WAITING)
        # The time would not do as a key: Windows' clock ticks only 64 times a second.
        return {} if any(other.order == written for other in others) else {secrets.token_hex(8): referral}

    session.revise(REFERRALS, added)


def grant(session: Session[Game], key: str, reason: str | None, operator: str = "", cost: int | None = None) -> Receipt:
    """Carries it out once, at the `cost` that was shown. With no reason, only if the rules now allow it."""
    if key not in session.records(REFERRALS):
        raise Declined("referral_settled")
    order = replace(session.parse(session.records(REFERRALS)[key].order), override=reason)
    receipt = session.commit(order, operator, retry_key=_retry_key(key), expected_cost=cost)
    if receipt.entry:
        decline(session, key)
    return receipt


def decline(session: Session[Game], key: str) -> None:
    session.store(REFERRALS, {key: None})


def _retry_key(key: str) -> str:
    return f"referral-{key}"
