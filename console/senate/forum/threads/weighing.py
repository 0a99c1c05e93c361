"""A post as it was read, and a realm's posts weighed together: which is its roll, and which are at odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from msgspec.structs import replace

from senate.forum.orders import Dealing, Found
from senate.forum.policies import Policies
from senate.forum.threads import context, etiquette
from senate.forum.threads.filing import Verdict
from senate.forum.threads.posts import Post
from senate.forum.threads.understanding import takes_the_rest
from senate.forum.world import World
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.records import Order


@dataclass
class Reading:
    post: Post
    verdict: Verdict
    kind: Literal["play", "talk", "host", "skipped"] = "play"
    state: str | None = None
    claim: int = 0
    """How plainly it is a roll: 0 not at all, 1 by spending points, 2 by saying so or taking land, 3 by the host."""
    says_roll: bool = False
    rolls: bool = False
    saves: bool = False
    dice: list[tuple[int, ...]] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)
    draft: dict[str, str] = field(default_factory=dict)
    """What could be read of an unclear founding, for the host to complete."""
    stated_bonus: int | None = None
    spent_bonus: int | None = None
    """The second figures of its sums, such as 10+3, added up."""
    doubts: list[Phrase] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    wishes: bool = False
    waived: list[Phrase] = field(default_factory=list)
    """The doubts in spite of which the host let it stand."""

    @property
    def guessed(self) -> bool:
        """Some of its words may change all that it says, so its orders wait for the host's word."""
        return any(doubt.key in context.OF_THE_WHOLE_POST for doubt in self.doubts)

    @property
    def spends(self) -> bool:
        return any(not isinstance(order, Found | Dealing) or hasattr(order, "points") for order in self.orders)

    @property
    def founds(self) -> bool:
        return any(isinstance(order, Found) for order in self.orders)


def choose_roll(world: World, policies: Policies, state: str, readings: list[Reading]) -> None:
    """A realm's first roll of the turn is the one that counts; a founding is that turn's roll."""
    throw, realm = world.throws.get(state), world.realms[state]
    first = max((reading for reading in readings if reading.claim), key=lambda one: one.claim, default=None)
    counted = throw.post if throw else realm.post if realm.founded == world.turn else None
    if throw or counted:
        first = next((reading for reading in readings if reading.post.number == counted), None)
    if first:
        first.rolls = True
        opening = next((reading for reading in readings if reading.claim), first)
        if opening is not first and first.claim == 2 and policies.scorer:
            first.warnings.append(phrase("forum-warning-late-roll", post=str(opening.post.number)))
    # «Ну давай, трипл» may be the roll, unless another post plainly is. An order that follows it is not plainly so.
    implied = first and policies.scorer and first.orders and not (first.says_roll or first.verdict.roll or counted)
    if not throw and (implied or not first):
        earlier = takewhile(lambda one: one is not first, readings)
        wish = next((one for one in earlier if one.wishes and one.kind == "talk"), None)
        if wish and wish.verdict.roll is None:
            wish.doubts.append(phrase("forum-doubt-maybe-roll"))


def warn(world: World, policies: Policies, posts: Mapping[int, Post], state: str, readings: list[Reading]) -> None:
    bonus, shared = world.realms[state].bonus, sum(reading.spent_bonus or 0 for reading in readings)
    for reading in readings:
        if (reading.says_roll or reading.verdict.roll) and not reading.rolls:
            reading.warnings.append(phrase("forum-warning-second-roll"))
        if reading.kind == "play" and not reading.founds and reading.verdict.orders is None:
            replied = (posts.get(number) for number in reading.post.replies)
            to_host = any(post.host for post in replied if post)
            rolls = reading.rolls
            # A bonus may be shared out between posts.
            spent = bonus if reading.spent_bonus is not None and shared == bonus else reading.spent_bonus
            claims = (reading.stated_bonus, spent)
            reading.warnings += etiquette.bonus_warnings(policies.customs, claims, bonus, rolls=rolls)
            reading.warnings += etiquette.link_warnings(policies.customs, reading.orders, rolls=rolls, to_host=to_host)


def question_second_plans(readings: Sequence[Reading]) -> None:
    """Once a post has placed all of a realm's points, another that places them elsewhere may be meant instead."""
    plan: tuple[int, Order] | None = None
    for reading in readings:
        for order in filter(takes_the_rest, reading.orders):
            if plan is None:
                plan = reading.post.number, replace(order, post=None)
            elif plan[0] != reading.post.number and plan[1] != replace(order, post=None) and not reading.doubts:
                reading.doubts.append(phrase("forum-doubt-second-plan", post=str(plan[0])))
