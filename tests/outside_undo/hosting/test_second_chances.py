"""Nothing that a host can do with a turn's posts gives a second throw that the log doesn't mark."""

import random

import pytest

from senate.forum.facts import MissileFell, Rolled
from senate.kernel.lots import LotDrawn
from senate.outside_undo.hosting.inbox import Inbox
from tests.support.forum_threads import CARTHAGE, ROME, new_game, page, second_turn
from tests.support.scenarios import refusal

POSTS = {800157: f">>{ROME}\nролл", 800288: f">>{ROME}\nролл", 800357: f">>{CARTHAGE}\nролл"}


@pytest.fixture(params=["missiles", "gdp", "hegemony"])
def inbox(request, tmp_path):
    with new_game(tmp_path / "game.senate", request.param) as session:
        inbox = second_turn(session)
        inbox.take_in(page(POSTS))
        yield inbox


def rolls_since(session, start):
    """Each roll ever logged, standing or not, and whether it was an override."""
    acts = (act for entry in session.history.entries[start:] for act in entry.acts)
    return [(fact, bool(act.order.override)) for act in acts for fact in act.facts if isinstance(fact, Rolled)]


def test_a_turn_resolved_again_has_the_same_rolls(inbox):
    start = len(inbox.session.history.entries)
    for _ in range(2):
        assert inbox.resolve() and inbox.take_back()
    rolls = rolls_since(inbox.session, start)
    assert len(rolls) == 4 and rolls[:2] == rolls[2:]


def test_another_roll_waits_for_the_hosts_reason(inbox):
    assert inbox.resolve() and inbox.take_back()
    start = len(inbox.session.history.entries)
    post = 800288 if inbox.rulebook.policies.scorer else 800157
    seen = rolls_since(inbox.session, 0)[-2][0].shown
    dice = (1, 1) if seen == "6+6" else (6, 6)
    inbox.rule(post, roll=True, dice=() if inbox.rulebook.policies.scorer else dice)
    assert not inbox.resolve()
    assert [item.roll.decision.codes for item in inbox.review().open_items] == [("dice_seen",)]
    assert "reason" in refusal(inbox.allow, post, " ")[0]
    inbox.allow(post, "the board threw them")
    assert inbox.resolve()
    assert [(roll.post, marked) for roll, marked in rolls_since(inbox.session, start) if roll.state == "рим"] == [
        (post, True)
    ]


def test_a_reason_does_not_cover_other_dice(inbox):
    inbox.rule(800157, override="once")
    inbox.rule(800157, dice=(6, 6))
    assert inbox.verdicts[800157].override is None


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_verdicts_gives_a_free_roll(inbox, seed):
    session, chance = inbox.session, random.Random(seed)
    start = len(session.history.entries)
    moves = (
        lambda post: inbox.rule(post, skip=True),
        lambda post: inbox.rule(post, roll=chance.random() < 0.7),
        lambda post: inbox.rule(post, dice=(chance.randint(1, 6), chance.randint(1, 6))),
        lambda post: inbox.rule(post, state=chance.choice(["рим", "карфаген", "gaul"])),
        inbox.rule,
        lambda _: (inbox.forget_waiting(), inbox.take_in(page(POSTS))),
        lambda _: inbox.throw_dice(),
        *[lambda _: inbox.resolve(past_doubts=True) and inbox.take_back()] * 3,
    )
    for _ in range(30):
        chance.choice(moves)(chance.choice([*POSTS]))
        # The review that is kept from move to move is the one that a fresh start would give.
        assert inbox.review() == Inbox(session).review()
    first = {}
    for roll, marked in rolls_since(session, start):
        assert marked or first.setdefault(roll.state, roll.shown) == roll.shown
    assert first


def test_a_review_shows_no_die_that_was_not_thrown(tmp_path):
    with new_game(tmp_path / "game.senate", "missiles") as session:
        inbox = second_turn(session)
        inbox.take_in(page(POSTS))
        inbox.set_orders(800157, [session.parse('launch state=рим targets=H5 override="a test"')])
        for thrown in (False, True):
            steps = [step for item in inbox.review().items for step in item.all_steps if not step.done]
            assert steps and inbox.review().needs_dice != thrown
            assert not any(isinstance(fact, Rolled | LotDrawn | MissileFell) for step in steps for fact in step.facts)
            inbox.throw_dice()
