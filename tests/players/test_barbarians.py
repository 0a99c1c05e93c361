"""The computer's turn on the small Italy, and in seeded random games."""

import json
import os
import subprocess
import sys
from typing import get_args

import pytest
from msgspec.structs import replace

from senate.cli.app import main
from senate.kernel.syntax import write_order
from senate.language import LANGUAGES, words_for
from senate.players.barbarians import aims_of, plan_turn, suggest
from senate.players.review import review
from senate.players.table import after
from senate.rome.facts.base import with_faction, with_province, with_units
from senate.rome.movement import Move
from senate.rome.options import options
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Capture, Phase, Temper
from senate.rome.viewing import view_for
from senate.scenario.files import load_scenario, save_scenario
from senate.session import Session
from tests.rome.test_options import positions
from tests.support.italy import italy, play, started

UNPAID = {"province": "etruria", "supplied": False}


def gauls(temper="raiding", target=None, legions=None, **bands):
    return with_faction(italy("barbarians", legions, bands), "gauls", temper=temper, target=target)


def orders(game):
    return [write_order(step.order) for step in suggest(game).steps]


def reasons(game):
    plan = suggest(game)
    return [words_for("en").say(why) for why in [step.reason for step in plan.steps] or [plan.idle["gauls"]]]


def sample():
    game = replace(load_scenario().state, phase=Phase.BARBARIANS)
    return with_units(game, game.legions, supplied=True)


@pytest.mark.parametrize(
    ("temper", "expected"),
    [
        ("passive", []),
        ("guarding", []),
        ("raiding", ["move units=g1 path=etruria", "plunder unit=g1"]),
        ("invading", ["move units=g1 path=etruria"]),
    ],
)
def test_what_is_open_is_taken_as_the_temper_says(temper, expected):
    game = gauls(temper, legions={"I": "roma"}, g1="gallia")
    assert orders(game) == expected
    assert not expected or reasons(game)[0] == "Etruria is undefended"


def test_it_defends_its_richest_land_and_takes_back_what_it_lost():
    game = gauls("guarding", legions={"I": "etruria"}, g1="germania")
    assert (orders(game), reasons(game)) == (["move units=g1 path=belgica,gallia"], ["Gallia is threatened by I"])
    lost = with_province(gauls("guarding", g1="gallia"), "liguria", owner="rome", capture=Capture(1))
    assert orders(lost) == ["move units=g1 path=liguria"]


def test_it_gathers_before_it_attacks_a_stronger_stack():
    legions = {"I": "etruria", "II": "etruria"}
    game = gauls("invading", "etruria", legions, g1="gallia", g2="raetia", g3="raetia")
    assert orders(game) == ["move units=g2,g3 path=germania,belgica,gallia"]
    assert reasons(game) == ["Gathering for an attack: Etruria is held by 8 checkers"]
    gathered = with_units(game, ["g2", "g3"], province="gallia")
    assert orders(gathered) == ["move units=g1,g2,g3 path=etruria"]
    assert reasons(gathered) == ["Etruria is worth a battle: checkers 12 against 8"]
    assert orders(gauls("invading", "etruria", legions, g1="gallia")) == []


def test_unpaid_legions_count_as_the_rules_count_them():
    fleeing = gauls(legions={"I": UNPAID, "II": UNPAID}, g1="gallia")
    assert reasons(fleeing) == ["Etruria is held by unpaid legions, which must retreat"]
    cornered = gauls(legions={"I": UNPAID | {"province": "sicilia"}}, g1="bruttium")
    assert reasons(cornered)[-1] == "Sicilia is worth a battle: checkers 4 against 2"
    assert orders(gauls(legions={"I": "etruria"}, g1="gallia")) == []


def test_it_keeps_alliances_and_leaves_neighbours_alone_unless_sent_against_them():
    allied = replace(gauls(g1="gallia"), alliances=(("rome", "gauls"),))
    assert orders(allied) == []
    beside_carthage = with_province(allied, "liguria", owner="carthage")
    assert orders(beside_carthage) == []
    assert orders(with_faction(beside_carthage, "gauls", target="liguria")) == ["move units=g1 path=liguria"]


def test_the_reason_names_land_taken_on_the_way_and_a_target_out_of_reach():
    game = gauls("invading", "umbria", g1="gallia")
    said = words_for("en").say(suggest(game).steps[0].explained(game))
    assert said.startswith("Umbria is undefended. This march takes Etruria, Roma")
    blocked = sample()
    assert words_for("en").say(suggest(blocked).idle["seleucids"]).startswith("No way to Apulia")


def test_it_occupies_and_retreats(tmp_path):
    assert orders(gauls("invading", legions={"I": "roma", "II": "roma"}, g1="etruria")) == ["occupy unit=g1"]
    beaten = ("move units=g1 path=etruria", "result province=etruria winner=draw attacker_left=4 defender_left=4")
    with started(tmp_path / "game.senate", gauls("passive", legions={"I": "etruria"}, g1="gallia"), *beaten) as session:
        assert orders(session.state) == ["retreat unit=g1 to=gallia"]


def test_in_random_games_every_order_is_listed_accepted_and_explained():
    given = 0
    for seed, temper in enumerate(get_args(Temper)[1:] * 2):
        for number, game in enumerate(positions(seed, 60)):
            target = list(game.provinces)[number % len(game.provinces)] if number % 2 else None
            game = with_faction(replace(game, phase=Phase.BARBARIANS), "gauls", temper=temper, target=target)
            for step in plan_turn(view_for(game), aims_of(game)).steps:
                listed = options(game, step.faction, type(step.order), step.units)
                ends = [one.path[-1] for one in listed if isinstance(one, Move) and one.units == step.units]
                assert step.order in listed or step.route[-1] in ends
                decision = RULEBOOK.decide(game, step.order)
                assert decision.ok, step
                assert all(words_for(language).say(step.reason) for language in LANGUAGES)
                game, given = RULEBOOK.fold(game, decision.facts), given + 1
    assert given > 200


def test_secrets_change_nothing_and_an_accepted_plan_leaves_nothing_to_add():
    game = sample()
    mutinous = with_units(game, game.legions, loyalties=dict.fromkeys(game.senators, -9))
    assert suggest(replace(mutinous, balances={}, stipends={})) == suggest(game)
    assert orders(after(game, [step.order for step in suggest(game).steps])) == []
    assert {(one.temper, one.target) for one in view_for(game).factions.values()} == {("raiding", None)}


def test_dropping_an_order_drops_what_needs_it_and_gives_the_new_odds():
    raid = gauls(legions={"I": "roma"}, g1="gallia")
    steps = suggest(raid).steps
    assert review(raid, steps, steps[:1])[0] == []
    pincer = gauls(legions={"I": "etruria"}, g1="gallia", g2="liguria")
    first, second = suggest(pincer).steps
    kept, (_, warning) = review(pincer, (first, second), [first])
    assert (kept, warning.parameters) == ([second], {"ours": 4, "theirs": 4})


def test_a_temper_is_undone_and_kept_in_a_scenario(tmp_path):
    with started(tmp_path / "game.senate", gauls(g1="gallia")) as session:
        play(session, "temper faction=gauls temper=invading target=roma")
        save_scenario(tmp_path / "saved.toml", "rome", session.state)
        session.undo()
        assert session.state.factions["gauls"].temper == "raiding"
    saved = load_scenario(tmp_path / "saved.toml").state.factions["gauls"]
    assert (saved.temper, saved.target) == ("invading", "roma")


def test_the_command_prints_the_same_in_any_process_and_do_takes_it(tmp_path, capsys):
    path, file = tmp_path / "game.senate", tmp_path / "orders.txt"
    started(path, sample()).close()
    assert main(["suggest", str(path)]) == 0
    printed = capsys.readouterr().out
    other = subprocess.check_output(
        [sys.executable, "-m", "senate", "suggest", path], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert other.decode().splitlines() == printed.splitlines()
    with Session.open(path) as session:
        assert not session.history.entries
    file.write_text(printed, "utf-8")
    assert main(["do", str(path), "--file", str(file)]) == 0
    capsys.readouterr()
    assert main(["suggest", str(path), "--json"]) == 0
    reply = json.loads(capsys.readouterr().out)
    assert [one["order"] for one in reply["orders"]] == ["move units=c1,c2 path=sicilia"]
    assert reply["battles"] == ["etruria", "sicilia"]


@pytest.mark.parametrize(
    ("game", "message"),
    [(italy("barbarians"), "no barbarian units"), (italy(bands={"g1": "gallia"}), "only in the barbarians' turn")],
)
def test_the_command_says_why_it_has_nothing_to_plan(tmp_path, capsys, game, message):
    started(tmp_path / "game.senate", game).close()
    assert main(["suggest", str(tmp_path / "game.senate")]) == 2
    assert message in capsys.readouterr().err
