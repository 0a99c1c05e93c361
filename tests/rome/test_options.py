"""The list of legal orders, in seeded random games with overrides and edits."""

import random
from contextlib import suppress

from msgspec.structs import replace

from senate.kernel.lots import Lots
from senate.kernel.phrases import BadInput
from senate.rome.movement import Move
from senate.rome.options import legal_orders, options
from senate.rome.orders import OPTIONS
from senate.rome.rulebook import RULEBOOK
from tests.rome.test_random_play import any_order, offered, opening
from tests.support.italy import italy


def positions(seed, count=150):
    dice, game = random.Random(seed), replace(opening(), quota=2)
    for _ in range(count):
        yield game
        listed = [order for faction in game.factions for order in legal_orders(game, faction)]
        kind = dice.choice([*dict.fromkeys(map(type, listed)), None])
        order = dice.choice([order for order in listed if type(order) is kind] or list(offered(dice, game)))
        if dice.random() < 0.3:
            order = replace(any_order(dice, game, dice.choice(RULEBOOK.orders)), override="so")
        with suppress(BadInput):
            if (decision := RULEBOOK.decide(game, order, Lots("seed"))).ok:
                game = RULEBOOK.fold(game, decision.facts)


def test_every_listed_order_is_accepted():
    seen = set()
    for game in (game for seed in range(8) for game in positions(seed)):
        for order in (order for faction in game.factions for order in legal_orders(game, faction)):
            assert RULEBOOK.decide(game, order).ok, order
            seen.add(type(order))
    assert seen == OPTIONS.keys()


def test_a_stack_is_listed_whole_and_any_part_of_it_on_request():
    game = italy("barbarians", legions={"I": "etruria"}, bands={"g1": "gallia", "g2": "gallia"})
    goals = {"etruria", "liguria", "belgica", "germania", "raetia"}
    assert {(one.units, one.path[-1]) for one in legal_orders(game, "gauls")} == {(("g1", "g2"), to) for to in goals}
    assert {(one.units, one.path[-1]) for one in options(game, "gauls", Move, ["g2"])} == {
        (("g2",), to) for to in goals
    }
