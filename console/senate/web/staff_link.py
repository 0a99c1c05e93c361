"""The secret in the staff's address. It is kept in the game file, so a printed link outlives a restart."""

import hmac
import secrets

from senate.kernel.topics import Topic
from senate.rome.state import Game
from senate.session import Session
from senate.storage import revoked

TOPIC = Topic("staff-link", str)
STAFF_PATH = "/s/"
RANDOM_BYTES = 24


def staff_token(session: Session[Game]) -> str:
    if _current(session) is None:
        session.revise(TOPIC, lambda: {} if _current(session) else {"": _fresh()})
    return session.records(TOPIC)[""]


def revoke(session: Session[Game]) -> None:
    """The old link stops working at once, and there is a new one."""
    old = _current(session)
    session.store(TOPIC, {"": _fresh()})
    if old:
        revoked.add(old)


def admits(session: Session[Game], token: str) -> bool:
    current = _current(session)
    return current is not None and hmac.compare_digest(current.encode(), token.encode(errors="replace"))


def _current(session: Session[Game]) -> str | None:
    """An older copy of the game may hold a link that has been revoked since."""
    stored = session.records(TOPIC).get("")
    return None if stored is None or revoked.holds(stored) else stored


def _fresh() -> str:
    return secrets.token_urlsafe(RANDOM_BYTES)
