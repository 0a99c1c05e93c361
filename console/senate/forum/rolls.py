"""Rolls made with a post's number. Only the ending counts, and of its patterns only the most valuable."""

from collections.abc import Iterator
from itertools import groupby

from senate.forum.facts import Armed, Rolled
from senate.forum.orders import Found, Roll
from senate.forum.policies import Outcomes, Table
from senate.forum.settings import RollTable
from senate.forum.world import Score, World
from senate.kernel.phrases import bad_input, phrase

_REPEATS = {5: "quintuple", 4: "quadruple", 3: "triple", 2: "double"}
_LAST_DIGIT = ("zero", *["low"] * 3, *["middle"] * 3, *["high"] * 3)


def runs(post: int) -> list[tuple[str, int]]:
    """The groups of equal digits, the last first."""
    return [(digit, len(list(group))) for digit, group in groupby(reversed(str(post)))]


def patterns(post: int) -> Iterator[tuple[str, str]]:
    """Each pattern that a number ends in, rarest first, with the row of the table that prices it."""
    digits = str(post)
    last, before = (*(length for _, length in runs(post)), 0)[:2]
    yield from ((name, name) for length, name in _REPEATS.items() if last >= length)
    if last == 3 and before >= 2:
        yield "double_triple", "double_triple"
    if last == 2 and before >= 3:
        yield "triple_double", "double_triple"
    if last == 2 and before >= 2:
        yield "double_double", "double_double"
    for length in (5, 4, 3):
        ending = digits[-length:]
        if len(ending) < length or last >= length:
            continue
        if ending in "0123456789" or ending in "9876543210":
            yield f"straight{length}", f"run{length}"
        elif ending == ending[::-1]:
            yield f"palindrome{length}", f"run{length}"
    yield "digit", _LAST_DIGIT[post % 10]


def host_endings(world: World, post: int) -> list[Score]:
    return [Score("custom", points) for ending, points in world.endings.items() if str(post).endswith(ending)]


def by_table(world: World, post: int, founding: bool = False) -> Score:
    assert isinstance(world.rulings, RollTable)
    found = [Score(name, getattr(world.rulings, f"roll_{row}")) for name, row in patterns(post)]
    return max(found + host_endings(world, post), key=lambda score: score.points)


def roll_by_post(table: Table, state: str, order: Found | Roll) -> Outcomes:
    assert table.policies.scorer is not None
    if order.dice:
        raise bad_input("forum-input-no-dice")
    if order.post is None:
        if isinstance(order, Roll):
            raise bad_input("input-missing-keys", verb="roll", keys=("post",))
        yield phrase("forum-remark-no-founding-roll")
        return
    world = table.world
    score = table.policies.scorer(world, order.post, world.realms[state].founded == world.turn)
    yield Rolled(state, score.pattern, score.points, str(order.post), order.post)
    if score.weapon:
        yield Armed(state, score.weapon, 1, "gained")
