import base64
import io
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from senate.games import rulebook_for
from senate.kernel.lots import Lots
from senate.kernel.names import Name
from senate.kernel.phrases import Problem
from senate.kernel.syntax import parse_order
from senate.rome.settings import Item
from senate.scenario import limits
from senate.scenario.files import bundled_scenarios, load_scenario, read_scenario, save_scenario, scenario_text
from senate.scenario.toml_text import toml_text
from tests.support.scenarios import document, position, refusal, said


def picture_keys(size=(8, 6), mode="RGB"):
    data = io.BytesIO()
    Image.new(mode, size).save(data, "PNG")
    return {"format": "png", "size": [400, 100], "data": base64.b64encode(data.getvalue()).decode()}


def test_what_a_file_leaves_out_has_its_default():
    game = position()
    assert (game.cycle, game.phase, game.prices[Item.ROAD]) == (1, "senate", 9)
    assert [key for key, land in game.provinces.items() if land.home] == ["roma", "etruria"]
    assert (game.units["I"].supplied, game.units["I"].loyalty) == (False, 0)
    assert game.senators["cato"].name == Name("Cato", {"ru": "Катон"})


def test_opening_coins_come_from_the_bank():
    assert position({"balances": {"state": 100, "Катон": 5}}).balances == {"state": 100, "cato": 5, "bank": -105}


def test_a_lowest_level_of_one_lifts_lower_provinces():
    game = position({"rulings.lowest_level": 1, "provinces.roma.level": 0, "provinces.gallia.level": 3})
    assert (game.provinces["roma"].level, game.provinces["gallia"].level) == (1, 3)


def test_a_map_without_geometry_is_laid_out():
    lands = document()["provinces"]
    game = position({f"provinces.{key}.{part}": None for key in lands for part in ("position", "shape")})
    assert len({place.position for place in game.atlas.places.values()}) == 4
    assert all(place.shape for place in game.atlas.places.values())


def test_every_problem_is_reported_at_once_with_its_key():
    changes = {
        "phase": "war",
        "borders": [["roma", "etrura"], ["roma"]],
        "provinces.roma.levle": 2,
        "provinces.gallia.road": "yes",
        "rulings.disband_percent": 150,
        "units.I.commander": "scipo",
        "units.g1.province": "roma",
        "units.g2": {"faction": "gauls"},
    }
    assert sorted(refusal(read_scenario, document(changes))) == [
        "borders[1]: There is no province “etrura”. Did you mean “Etruria”?",
        'borders[2]: Expected two names, such as ["roma", "etruria"], not [\'roma\'].',
        "phase: It can't be “war”. Choose from: senate, economy, romans, barbarians.",
        "provinces.gallia.road: Expected true or false without quotes, not “yes”.",
        "provinces.roma.levle: There is no such key. Did you mean “level”?",
        "rulings.disband_percent: Expected a number from 0 to 100, not 150.",
        "units.I.commander: There is no senator “scipo”. Did you mean “Scipio”?",
        "units.g1.province: Enemies stand together in Roma: I and g1. Move one of them, or ally their factions.",
        "units.g2.province: This key is needed.",
    ]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"senators.State": {"name": "S"}}, "senators.State: A senator's id can't be"),
        ({"senators.a,b": {"name": "S"}}, "can't be an id"),
        ({"factions.rome.kind": "barbarian"}, "No faction is Roman"),
        ({"format": 2}, "newer console"),
        ({"game": "chess"}, "game: It can't be “chess”"),
        ({"provinces.roma.position": [float("nan"), 1]}, "Expected two numbers"),
        ({"provinces.roma.shape": ["0,0 1,1 inf,2"]}, "at least 3 points"),
        ({"provinces.roma.level": True}, "whole number"),
        ({"prices.road": -1}, "prices.road: Expected a number from 0"),
        ({"mountains": [["roma", "Roma"]]}, "paired with itself"),
        ({"picture": picture_keys() | {"data": "AAAA"}}, "picture is damaged"),
        ({"battles.roma": {"key": "k", "attacking": ["gauls"], "defending": ["rome"]}}, "doesn't match the units"),
    ],
)
def test_a_senseless_scenario_is_refused(changes, expected):
    (message,) = refusal(read_scenario, document(changes))
    assert expected in message


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"senators.cato.offices": []}, "Nobody is an aedile"),
        ({"sea_routes": []}, "provinces.africa: No border or sea route leads from the rest of the map to: Africa."),
        ({"provinces.gallia.name": "ROMA"}, "is used more than once (roma, gallia)"),
        ({"senators.Cato": {"name": "Cato Minor"}}, "differ only in letter case"),
        ({"units.I.commander": None}, "Legion I has no commander"),
    ],
)
def test_a_doubtful_scenario_plays_with_a_warning(changes, expected):
    (message,) = said(read_scenario(document(changes)).warnings)
    assert expected in message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_hand_edited_file_may_be_saved_in_any_usual_way(tmp_path, encoding, line_end):
    path = tmp_path / "мой сценарий.toml"
    path.write_bytes(scenario_text("rome", position()).replace("\n", line_end).encode(encoding))
    assert load_scenario(str(path)).state == position()


def test_a_scenario_copied_from_a_chat_is_read(tmp_path):
    text = scenario_text("rome", position({"name": "Май"})).replace(" = ", "\xa0=\xa0").replace("й", "и\u0306")
    (tmp_path / "chat.toml").write_text(text, "utf-8")
    assert load_scenario(tmp_path / "chat.toml").state == position({"name": "Май"})


def test_each_line_that_is_not_toml_is_named(tmp_path):
    path = tmp_path / "typos.toml"
    path.write_text('name = Italy\nphase = "senate"\nphase = "economy"\ncycle = 1 2\n')
    assert [message.split(":")[0] for message in refusal(load_scenario, path)] == [
        "Line 1, column 8",
        "Line 3",
        "Line 4, column 11",
    ]


def test_the_wrong_kind_of_file_is_named_for_what_it_is(tmp_path):
    (tmp_path / "empty.toml").write_text("")
    (tmp_path / "game.toml").write_bytes(b"SQLite format 3\0" + bytes(100))
    assert "is empty" in refusal(load_scenario, tmp_path / "empty.toml")[0]
    assert "is a game" in refusal(load_scenario, tmp_path / "game.toml")[0]
    assert "is a folder" in refusal(load_scenario, tmp_path)[0]
    assert "There is no file" in refusal(load_scenario, tmp_path / "absent.toml")[0]
    assert "Did you mean “mediterranean”?" in refusal(load_scenario, "mediteranean")[0]


def test_input_beyond_the_limits_is_refused(tmp_path):
    with (tmp_path / "huge.toml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "limit of 50 MB" in refusal(load_scenario, tmp_path / "huge.toml")[0]
    crowd = {f"p{number}": {} for number in range(limits.THINGS + 1)}
    assert "limit of 20,000" in refusal(read_scenario, document({"provinces": crowd}))[0]
    bomb = picture_keys((10_001, 10_000), "1")
    assert "100 megapixels" in refusal(read_scenario, document({"picture": bomb}))[0]


def test_a_position_in_mid_battle_comes_back_whole(tmp_path):
    rules = rulebook_for("rome")
    state = position({"picture": picture_keys(), "phase": "economy", "provinces.roma.goods": "wine"})
    for line in (
        "approve legions=2",
        "build what=road province=roma by=cato",
        "raise province=etruria by=cato unit=II commander=scipio",
        'loyalty unit=I change=3 reason="a speech"',
        'assign units=I commander=cato override="for a day"',
        "supply units=I,II by=cato",
        "next",
        "move units=I path=africa",
        "move units=II path=gallia",
        "result province=gallia winner=attacker attacker_left=3 defender_left=0",
    ):
        decision = rules.decide(state, parse_order(line, rules.verbs), Lots("seed"))
        assert decision.ok, line
        state = rules.fold(state, decision.facts)
        save_scenario(tmp_path / "now.toml", "rome", state)
        assert load_scenario(tmp_path / "now.toml").state == state, line
    assert state.battles["gallia"].lots_owed


def test_saving_never_replaces_a_game(tmp_path):
    (tmp_path / "game.toml").write_bytes(b"SQLite format 3\0")
    with pytest.raises(Problem):
        save_scenario(tmp_path / "game.toml", "rome", position())
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"SQLite format 3\0"]


def test_the_default_scenario_is_bundled_and_has_no_warnings():
    assert next(iter(bundled_scenarios())) == "mediterranean"
    assert load_scenario().warnings == ()


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.dictionaries(st.text(), st.dictionaries(st.text(), st.text() | st.integers(-9, 9) | st.lists(st.text()))))
def test_any_text_survives_the_writer(table):
    assert tomllib.loads(toml_text({"things": table, **table})) == {"things": table, **table}


def test_the_example_in_the_manual_is_sound():
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")
    scenario = read_scenario(tomllib.loads(manual.partition("```toml")[2].partition("```")[0]))
    assert (scenario.warnings, scenario.state.balances) == ((), {"state": 100, "bank": -100})


def test_a_misspelt_office_is_pointed_out():
    warnings = said(read_scenario(document({"senators.cato.offices": ["edile", "augur"]})).warnings)
    assert warnings[0] == "senators.cato.offices: “edile” became an office with no powers. Did you mean “aedile”?"
    assert "augur" not in " ".join(warnings)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("map.CSV", b"Province,Owner\nRoma,Rome\n", "is a spreadsheet"),
        ("map.xlsx", b"PK\x03\x04" + bytes(range(32)) * 9, "is a spreadsheet"),
        ("map.svg", b"<svg/>", "is a picture"),
        ("log.json", b'{"game": "rome"}', "export it as .toml"),
    ],
)
def test_another_kind_of_file_is_told_for_what_it_is(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    (message,) = refusal(load_scenario, tmp_path / name)
    assert cause in message
