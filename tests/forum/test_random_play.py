"""Seeded games of random orders, with every invariant checked after each."""

import random

import pytest

from senate.forum import facts
from senate.forum.advance import Advance
from senate.forum.orders import Expand, Next
from senate.forum.policies import Table
from senate.forum.world import Works
from senate.kernel.fields import fields_of
from senate.kernel.log import TypedAct
from senate.kernel.phrases import BadInput
from senate.kernel.records import tag_of
from senate.kernel.syntax import parse_order, write_order
from senate.language import words_for
from senate.reports.narration import answer
from senate.storage.codec import Codec, encode
from tests.support.forum_boards import GAMES, Play, founding_lines

ORDERS_A_GAME = 450
OFTEN = {"roll": 6, "expand": 4, "attack": 4, "next": 3, "build": 3, "buy": 3, "strike": 3, "launch": 3, "grant": 2}
NEVER = {"finish", "ruling", "ending", "paint"}


def random_order(dice, play, overriding):
    verbs = [verb for verb in play.rulebook.verbs if verb not in NEVER]
    kind = play.rulebook.verbs[dice.choices(verbs, [OFTEN.get(verb, 1) for verb in verbs])[0]]
    values = {"override": "test"} if overriding and dice.random() < 0.3 else {}
    for field in fields_of(kind):
        if field.key not in ("override", "dice") and (field.required or field.key == "post" or dice.random() < 0.3):
            picks = tuple(random_value(dice, play, kind, field) for _ in range(dice.randint(1, 4)))
            values[field.attribute] = picks if field.many else picks[0]
    return kind(**values)


def random_value(dice, play, kind, field):
    if field.shape == "reference":
        return dice.choice(list(play.rulebook.directory(play.world, field.kind)))
    if field.key == "post":
        return dice.randrange(10**5, 10**6) * 1000 + dice.choice([dice.randrange(1000), 666, 777, 155])
    if field.shape == "number":
        return dice.randint(1, 300 if tag_of(kind) == "grant" and play.world.game == "gdp" else 12)
    if field.shape == "choice":
        return dice.choice(list(field.choices.values()))
    return dice.random() < 0.5 if field.shape == "flag" else f"#{dice.randrange(1 << 24):06x}"


def check_lawful(play, before, decision):
    """What holds only while the host overrides nothing."""
    world = play.world
    assert before.wasteland <= world.wasteland
    assert all(world.building(cell, Works.PORT) for cell in before.buildings if before.building(cell, Works.PORT))
    assert all(len(world.allies(state)) <= 2 for state in world.living)
    assert all(count == 1 for count in world.salvos.values())
    assert all(building.upgrades <= 6 for group in world.buildings.values() for building in group)
    rolled = [fact.state for fact in decision.facts if isinstance(fact, facts.Rolled)]
    assert not before.throws.keys() & set(rolled)
    if isinstance(decision.order, Expand):
        advance = Advance(
            Table(play.rulebook.policies, before, play.lots), decision.order.state, before.is_neutral, 999
        )
        assert not advance.take_listed(decision.order.cells)
        assert len(advance.cells) == len(decision.order.cells) <= decision.cost
    if isinstance(decision.order, Next):
        fought = [fact for fact in decision.facts if isinstance(fact, facts.Fought)]
        assert all(0 <= war.taken <= war.stake - war.counter for war in fought)
        assert not world.stakes
        assert all(world.holdings[state] and not world.fresh(state) for state in world.living)
        assert world.game != "missiles" or all(world.saved(state) <= 5 for state in world.living)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_random_play_keeps_the_invariants(game, seed):
    dice, play, overriding = random.Random(seed), Play(game).do(*founding_lines(game)), seed % 2
    codec, words, accepted = Codec(play.rulebook), words_for(("en", "ru")[seed // 2]), 0
    for _ in range(ORDERS_A_GAME):
        before, order = play.world, random_order(dice, play, overriding)
        try:
            decision = play.attempt(order)
        except BadInput as problem:
            assert words.explain(problem)
            continue
        assert answer(play.rulebook, play.world, decision, words)
        if not decision.ok:
            continue
        accepted += 1
        assert not list(play.rulebook.faults(play.world)), write_order(order)
        assert codec.acts(encode([TypedAct(1, decision.order, decision.facts)]))[0].facts == decision.facts
        logged = parse_order(write_order(decision.order), play.rulebook.verbs)
        assert play.rulebook.decide(before, logged, play.lots).facts == decision.facts, write_order(order)
        if not overriding:
            check_lawful(play, before, decision)
    assert accepted > 50
    assert codec.state(encode(play.world)) == play.world
