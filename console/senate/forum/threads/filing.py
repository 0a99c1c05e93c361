"""Sorts posts into turns, and holds what the host has decided about each."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from senate.forum.threads.posts import Post
from senate.kernel.names import Name

_ANNOUNCEMENT = re.compile(
    r"^[\W_]{0,20}(?:новый |new )?(?:ход|turn) ?[№#]? ?([0-9]{1,4})(?:[\W_]{0,20}$|[.!:] )",
    re.IGNORECASE | re.MULTILINE,
)
_OUR_HEADING = re.compile(r"^=== [^=\n]{0,40}(?:ход|turn)[^=\n]{0,20} ===$", re.IGNORECASE | re.MULTILINE)


class Filed(Struct, frozen=True):
    post: Post
    turn: int
    late: bool = False
    """Written for a turn that was already resolved: it came before the host announced this one."""
    left_out: tuple[Name, ...] = ()
    """What of it did not count when its turn was resolved, and why, in every language."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """The host's word on a post. What it leaves open stays as the console understood it."""

    skip: bool = False
    state: str | None = None
    roll: bool | None = None
    dice: tuple[int, ...] = ()
    orders: tuple[str, ...] | None = None
    """In the written form of orders."""
    settled: bool = False
    """The host has seen the doubts and lets the post stand."""
    override: str | None = None
    """Why its roll counts, though the rules refuse it."""
    with_rest: bool = False
    """The orders mend only its founding, and the rest of the post is still to be read."""
    dropped: tuple[Name, ...] = ()
    """Why the host took orders out of it, in every language."""


def announced_turn(post: Post) -> int | None:
    found = _ANNOUNCEMENT.findall(post.text) if post.host else []
    return int(found[-1]) if found else None


def file_posts(posts: Iterable[Post], seen: Mapping[int, Filed], turn: int) -> list[Filed]:
    """The posts not seen before. Those after the host's announcement of a later turn wait for it."""
    fresh = {post.number: _marked(post) for post in posts if post.number not in seen}
    everything = sorted([*fresh.values(), *(filed.post for filed in seen.values())], key=lambda post: post.number)
    opened_at = min((post.number for post in everything if announced_turn(post) == turn), default=0)
    filed, current = [], turn
    for post in everything:
        if announced_turn(post) == current + 1:
            current += 1
        if post.number in fresh:
            filed.append(Filed(post, current, late=turn > 1 and post.number < opened_at and not post.host))
    return filed


def _marked(post: Post) -> Post:
    """A page may not show who the host is, but the console's own headings do."""
    headings = _OUR_HEADING.findall(post.text) if "===" in post.text else []
    # A player who types one heading into a reply has not become the host.
    ours = len(headings) > 1 or (headings and not post.text.startswith(">>"))
    return replace(post, host=True) if ours else post
