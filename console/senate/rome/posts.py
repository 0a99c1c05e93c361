"""What a volunteer's post may do. Each order names its post beside its rule; this holds every face to that."""

from collections.abc import Iterator

from senate.kernel.lots import Lots
from senate.kernel.phrases import Phrase, Refusal, phrase
from senate.kernel.records import Order, tag_of
from senate.rome.facts.sitting import MotionDecided
from senate.rome.judging import rules
from senate.rome.nesting import Batch, Motion
from senate.rome.open_words import tell_openly
from senate.rome.orders import DECLARED, Post
from senate.rome.sitting import Close, items_of
from senate.rome.state import Game

NOT_YOUR_POST = "not_your_post"

tell_openly("rome-refusal", NOT_YOUR_POST)


def may_give(post: str, kind: type[Order]) -> bool:
    """With no post it is the organisers, who may give any order."""
    return not post or kind is Batch or DECLARED[kind].post == post


def beyond(post: Post, game: Game, order: Order) -> Iterator[Refusal]:
    """The first thing in an order that the post may not do. No override lifts it."""
    if why := next(_reasons(post, game, order), None):
        yield Refusal(NOT_YOUR_POST, why, firm=True)


def _reasons(post: Post, game: Game, order: Order) -> Iterator[Phrase]:
    if not may_give(post, type(order)):
        yield phrase("rome-refusal-not_your_post", order=phrase(f"order-{tag_of(order)}"), post=phrase(f"post-{post}"))
    if order.override is not None:
        yield phrase("rome-refusal-not_your_post-override")
    for item in order.items if isinstance(order, Batch) else ():
        yield from _reasons(post, game, item)
    for item in _decreed(game, order):
        if item.by_hand:
            yield phrase("rome-refusal-not_your_post-by_hand")
        elif item.override is not None:
            yield phrase("rome-refusal-not_your_post-override")


def _decreed(game: Game, order: Order) -> tuple[Order, ...]:
    """What the Senate decides is not the chair's own doing, so these need no post."""
    if isinstance(order, Motion):
        return order.items
    if isinstance(order, Close) and order.effects:
        passes = any(isinstance(one, MotionDecided) and one.passed for one in rules(game, order, Lots()))
        return tuple(items_of(game.questions[order.question])) if passes else ()
    return ()
