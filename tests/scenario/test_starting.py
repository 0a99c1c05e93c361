from senate.scenario import starting
from tests.support.scenarios import position, said

LEGIONS = {f"units.{key}": {"faction": "rome", "province": "roma", "commander": "scipio"} for key in ("I", "II", "III")}


def commanders(game):
    return [unit.commander for unit in game.legions.values()]


def test_a_new_consul_gets_his_share_and_a_dismissed_one_gives_it_up():
    game = starting.with_office(position(LEGIONS), ["cato"], "consul", held=True)
    assert commanders(game) == ["scipio", "scipio", "cato"]
    assert commanders(starting.with_office(game, ["scipio"], "consul", held=False)) == ["cato"] * 3
    assert commanders(starting.with_office(game, ["scipio", "cato"], "consul", held=False)) == [None] * 3


def test_commanders_chosen_by_hand_stand():
    game = position(LEGIONS | {"units.I.commander": "cato", "senators.brutus": {}})
    assert commanders(starting.with_office(game, ["brutus"], "consul", held=True)) == ["cato", "scipio", "scipio"]


def test_a_map_with_no_roman_land_says_why_it_has_no_legions():
    lost = {"units.I": None, "provinces.roma.owner": "gauls", "provinces.etruria.owner": "gauls"}
    game, remarks = starting.made_playable(position(lost))
    assert not game.legions
    assert "so it has no legions" in said(remarks)[0]
