"""The secrets in the staff's and the posts' addresses. They are in the game file, so a link outlives a restart."""

import hmac
import secrets

from senate.kernel.topics import Topic
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session
from senate.storage import revoked

TOPIC = Topic("staff-link", str)
"""By post. The staff's own link has none."""
STAFF_PATH = "/s/"
POST_PATHS: dict[str, str] = {Post.TILL.value: "/till/", Post.BATTLES.value: "/battles/"}
PATHS = {"": STAFF_PATH, **POST_PATHS}
RANDOM_BYTES = 24


def staff_token(session: Session[Game], post: str = "") -> str:
    if _current(session, post) is None:
        session.revise(TOPIC, lambda: {} if _current(session, post) else {post: _fresh()})
    return session.records(TOPIC)[post]


def link_path(session: Session[Game], post: str = "") -> str:
    return f"{PATHS[post]}{staff_token(session, post)}/"


def revoke(session: Session[Game], post: str = "") -> None:
    """The old link stops working at once, and there is a new one."""
    old = _current(session, post)
    session.store(TOPIC, {post: _fresh()})
    if old:
        revoked.add(old)


def admits(session: Session[Game], token: str, post: str = "") -> bool:
    current = _current(session, post)
    return current is not None and hmac.compare_digest(current.encode(), token.encode(errors="replace"))


def _current(session: Session[Game], post: str) -> str | None:
    """An older copy of the game may hold a link that has been revoked since."""
    stored = session.records(TOPIC).get(post)
    return None if stored is None or revoked.holds(stored) else stored


def _fresh() -> str:
    return secrets.token_urlsafe(RANDOM_BYTES)
