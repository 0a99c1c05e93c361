"""The secret in the staff's address. It is kept in the game file, so a printed link outlives a restart."""

import hmac
import secrets

from senate.rome.state import Game
from senate.session import Session

TOPIC = "staff-link"
STAFF_PATH = "/s/"
RANDOM_BYTES = 24


def staff_token(session: Session[Game]) -> str:
    if "" not in session.records(TOPIC, str):
        session.revise(TOPIC, lambda: {} if "" in session.records(TOPIC, str) else {"": _fresh()})
    return session.records(TOPIC, str)[""]


def revoke(session: Session[Game]) -> None:
    """The old link stops working at once, and there is a new one."""
    session.store(TOPIC, {"": _fresh()})


def admits(session: Session[Game], token: str) -> bool:
    current = session.records(TOPIC, str).get("")
    return current is not None and hmac.compare_digest(current.encode(), token.encode(errors="replace"))


def _fresh() -> str:
    return secrets.token_urlsafe(RANDOM_BYTES)
