"""The rulebooks' demands on how a post is written. Breaking one earns a warning, never a refusal."""

from collections.abc import Collection, Iterator, Sequence

from senate.forum.orders import Ally, Attack, Declare, Expand, Leave, Peace
from senate.forum.policies import Custom
from senate.forum.threads.clauses import Clause
from senate.forum.threads.posts import Post
from senate.kernel.names import fold
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Order


def founding_warnings(customs: Collection[Custom], post: Post, written: Sequence[str]) -> Iterator[Phrase]:
    """Words around a part, as in "I start in Sicily", need not be bold."""
    plain = [piece for piece in written if not any(fold(bold) in fold(piece) for bold in post.bold or ())]
    if "bold_founding" in customs and not _all_bold(post, plain):
        yield phrase("forum-warning-founding-not-bold")


def bonus_warnings(
    customs: Collection[Custom], claims: Sequence[int | None], bonus: int, *, rolls: bool
) -> Iterator[Phrase]:
    stated = [claim for claim in claims if claim is not None]
    if wrong := [claim for claim in stated if claim != bonus]:
        yield phrase("forum-warning-wrong-bonus", stated=wrong[0], bonus=bonus)
    elif "state_bonus" in customs and rolls and not stated:
        yield phrase("forum-warning-no-bonus", bonus=bonus)


def order_warnings(
    customs: Collection[Custom], post: Post, found: Sequence[Clause], orders: Sequence[Order]
) -> Iterator[Phrase]:
    advances = (order for order in orders if isinstance(order, Expand | Attack))
    counts = (order.count if isinstance(order, Expand) else order.points for order in advances)
    if not any(counts):
        return
    counted = [clause for clause in found if clause.amounts]
    if "state_bonus" in customs and counted and all(clause.amounts[0][1] is None for clause in counted):
        yield phrase("forum-warning-not-apart")
    names = [mention.words for clause in counted for mention in clause.mentions]
    numbers = [str(clause.amounts[0][0]) for clause in counted]
    if "bold_orders" in customs and not _all_bold(post, [*names, *numbers]):
        yield phrase("forum-warning-order-not-bold")


def link_warnings(
    customs: Collection[Custom], orders: Sequence[Order], *, rolls: bool, to_host: bool
) -> Iterator[Phrase]:
    """The host's posts are for diplomatic notices, and for nothing else."""
    if "no_roll_on_host" not in customs:
        return
    notice = any(isinstance(order, Ally | Declare | Leave | Peace) for order in orders)
    if to_host and rolls:
        yield phrase("forum-warning-roll-on-host")
    elif notice and not to_host and not rolls:
        yield phrase("forum-warning-notice-unlinked")


def _all_bold(post: Post, pieces: Sequence[str]) -> bool:
    if post.bold is None:
        return True
    bold = fold(" ".join(post.bold).replace("-", " "))
    return bool(bold) and all(fold(piece.replace("-", " ")) in bold for piece in pieces)
