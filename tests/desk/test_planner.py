import pytest

from senate.desk.planner import plan
from senate.rome.cycle import Next
from senate.rome.movement import Move
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Phase
from senate.rome.supply import Supply
from tests.support.desk_game import play


def paths(campaign):
    return [stage.path for stage in campaign.stages]


def test_the_quickest_way_sails_and_the_cheapest_walks(session):
    play(session, "price item=sea amount=30")
    plans = plan(session.state, ("IV", "V"), "sicilia")
    assert (paths(plans.quickest), plans.quickest.cost) == ([("lucania", "sicilia")], 2 * 12 + 2 * 30)
    plans = plan(session.state, ("II",), "tarraconensis")
    assert len(plans.quickest.stages) == 2 and plans.quickest == plans.cheapest
    plans = plan(session.state, ("II",), "corsica")
    assert (paths(plans.quickest), plans.quickest.cost) == ([("etruria", "corsica")], 12 + 30)
    plans = plan(session.state, ("II",), "sardinia")
    assert (paths(plans.quickest), plans.quickest.cost) == ([("sardinia",)], 12 + 60)
    plans = plan(session.state, ("II",), "numidia")
    assert len(plans.quickest.stages) < len(plans.cheapest.stages)
    assert plans.quickest.cost > plans.cheapest.cost


@pytest.mark.parametrize("payer", ["cato", "scipio"])
def test_a_plan_can_be_played_and_costs_what_it_says(books, payer):
    played = 0
    for goal in list(books.game.provinces)[1::2]:
        plans = plan(books.game, ("I", "II"), goal, payer)
        assert len(plans.quickest.stages) <= len(plans.cheapest.stages) and plans.cheapest.cost <= plans.quickest.cost
        for campaign in (plans.quickest, plans.cheapest):
            if any(stage.enemies for stage in campaign.stages):
                continue
            game, spent = books.game, 0
            for stage in campaign.stages:
                while (game.cycle, game.phase) != (stage.cycle, Phase.ROMANS):
                    game = RULEBOOK.fold(game, RULEBOOK.decide(game, Next()).facts)
                unpaid = tuple(key for key in ("I", "II") if not game.units[key].supplied)
                for order in (Supply(unpaid, payer), Move(("I", "II"), stage.path, payer)):
                    decision = RULEBOOK.decide(game, order)
                    assert decision.ok
                    game, spent = RULEBOOK.fold(game, decision.facts), spent + decision.cost
            assert (game.units["I"].province, spent) == (goal, campaign.cost)
            played += 1
    assert played > 20


def test_a_plan_marches_round_an_enemy_and_warns_of_one_at_the_goal(books):
    plans = plan(books.game, ("VI",), "numidia")
    assert not any(stage.enemies for stage in plans.quickest.stages)
    assert [(stage.path, stage.enemies) for stage in plans.fighting.stages] == [
        (("africa",), ("c1", "c2")),
        (("numidia",), ()),
    ]
    assert plan(books.game, ("I",), "cisalpina").quickest.stages[-1].enemies == ("g1", "g2")


def test_a_used_turn_is_waited_out_and_a_past_one_is_skipped(session):
    play(session, "next", "set_unit unit=I spent=yes")
    assert [
        (stage.cycle, stage.path, stage.cost) for stage in plan(session.state, ("I",), "umbria").quickest.stages
    ] == [
        (2, (), 0),
        (3, ("umbria",), 12),
    ]
    play(session, "next")
    assert [(stage.cycle, stage.cost) for stage in plan(session.state, ("I",), "umbria").quickest.stages] == [(3, 12)]


def test_there_may_be_no_way(session):
    play(session, *(f"border province=cyprus other={port} link=none" for port in ("cilicia", "syria", "aegyptus")))
    assert plan(session.state, ("I",), "cyprus") is None
