"""Whole games in memory, and `senate rehearse`."""

import json
import multiprocessing
from collections import Counter

import pytest
from msgspec.structs import replace

from senate.cli.app import main
from senate.language import words_for
from senate.players.table import after
from senate.rehearsal import running
from senate.rehearsal.findings import findings
from senate.rehearsal.play import play
from senate.rehearsal.report import Spread, spread, summarise
from senate.rehearsal.running import rehearse
from senate.rehearsal.terms import Terms
from senate.rome.factions import Rebel
from senate.rome.facts.base import with_units
from senate.rome.settings import Item, Rulings
from senate.scenario.files import load_scenario, save_scenario
from tests.rome.test_options import positions
from tests.support.italy import italy, started
from tests.support.pdfs import text_of

SAMPLE = load_scenario().state
SMALL = ["--games", "4", "--cycles", "3"]


@pytest.fixture
def senate(capsys):
    def run(*words):
        status = main(["rehearse", *map(str, words), "--json", "--lang", "en"])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_percentiles_are_by_nearest_rank():
    assert spread(range(200, 0, -1)) == Spread(20, 100, 180)
    assert spread([7]) == Spread(7, 7, 7)


def test_money_runs_out_when_arithmetic_says():
    """Two legions at 8 a cycle, 40 in the treasury, no income, and nobody to fight."""
    game = italy("senate", {key: {"province": "etruria", "supplied": False} for key in ("I", "II")})
    tally = play(replace(game, balances={"state": 40, "bank": -40}, provinces=_all_roman(game)), 4, 1, 0)
    assert tally.series["treasury"] == [24, 8, 0, 0]
    assert (tally.series["unpaid_legions"], tally.broke_in, tally.coins) == ([0, 0, 1, 2], 3, 40)


def test_the_findings_say_when_the_best_province_falls_and_the_war_dies():
    game = italy("senate", {"I": "bruttium"}, {"g1": "etruria"})
    tallies = [play(game, 4, 1, number) for number in range(2)]
    for tally, battles, falls in zip(tallies, ([1, 1, 0, 0], [0, 2, 0, 0]), ({"roma": 2}, {}), strict=True):
        tally.series["battles"], tally.turns, tally.captures = battles, [[30]], Counter(falls)
    said = " ".join(map(words_for("en").say, findings(summarise(game, tallies), 2)))
    assert "Roma, the best built of Rome's provinces, falls at least once in 1 of 2 games." in said
    assert "From cycle 3 on there is usually no battle." in said


def test_an_empty_treasury_with_no_army_is_not_called_solvent():
    game = italy("senate", None, {"g1": "etruria"})
    assert findings(summarise(game, [play(game, 2, 1, 0)]), 1)[0].key == "rehearsal-few-to-pay"


def _all_roman(game):
    return {key: replace(land, owner="rome", home=True) for key, land in game.provinces.items()}


def test_any_position_is_played_to_the_end_by_the_rules():
    openings = [game for seed in range(4) for game in list(positions(seed))[::3]]
    assert any(game.battles for game in openings)
    for number, game in enumerate(openings):
        tally = play(game, 2, 1, number)
        assert len(tally.series["treasury"]) == 2 and not tally.refused


def test_a_civil_war_is_fought_out_and_no_account_is_overdrawn():
    loyal = with_units(replace(SAMPLE, units=SAMPLE.legions), ["IV", "V"], loyalties={"marius": 5})
    game = after(replace(loyal, rulings=Rulings(enforce_funds=True)), [Rebel("marius")])
    tallies = [play(game, 4, 1, number) for number in range(4)]
    assert all(tally.series["battles"][0] and min(tally.series["treasury"]) >= 0 for tally in tallies)
    assert not any(tally.refused for tally in tallies)


def test_rome_rebuilds_from_no_legions_and_no_senators():
    barbarians = {key: unit for key, unit in SAMPLE.units.items() if key not in SAMPLE.legions}
    land = {key: replace(one, governor=None) for key, one in SAMPLE.provinces.items()}
    game = replace(SAMPLE, units=barbarians, senators={}, provinces=land, balances={"state": 900, "bank": -900})
    assert play(game, 1, 1, 0).series["treasury"][0] <= 900 - 2 * (16 + 8)


def test_processes_give_the_same_report_and_end_when_cancelled(monkeypatch):
    terms = Terms(4, 3, seed=5)
    alone = rehearse(SAMPLE, terms)
    assert alone != rehearse(SAMPLE, Terms(4, 3, seed=6))
    monkeypatch.setattr(running, "WORTH_A_PROCESS", 0)
    assert rehearse(SAMPLE, terms) == alone

    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        rehearse(SAMPLE, Terms(1000, 10), progress=cancel)
    assert not multiprocessing.active_children()


def test_a_game_is_left_as_it_was_and_its_seed_is_not_used(senate, tmp_path):
    paths = [tmp_path / f"{seed}.senate" for seed in (1, 2)]
    for seed, path in enumerate(paths):
        started(path, SAMPLE, "next", seed=seed).close()
    before = paths[0].read_bytes()
    status, report = senate(paths[0], *SMALL, "--against", paths[1])
    assert status == 0 and report["figures"] == report["against"]
    assert paths[0].read_bytes() == before


def test_dearer_supply_shows_in_the_comparison_and_the_pdf_has_the_same_figures(senate, tmp_path):
    save_scenario(tmp_path / "dear.toml", "rome", replace(SAMPLE, prices=SAMPLE.prices | {Item.SUPPLY: 90}))
    _, report = senate("mediterranean", *SMALL, "--against", tmp_path / "dear.toml", "-o", tmp_path / "r.pdf")
    assert report["against"]["unpaid_legions"]["low"] > report["figures"]["unpaid_legions"]["high"]
    cells = ("{median} ({low} … {high})".format(**report[side]["treasury"]) for side in ("figures", "against"))
    printed = text_of(tmp_path / "r.pdf")
    assert f"Treasury at the end {' '.join(cells)}" in printed
    assert all(finding in printed for finding in report["findings"])
    assert "12 against 90" in printed and "don't scheme" in printed


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["mediterranean", "--games", 1001], "from 1 to 1000 games"),
        (["mediterranean", "--cycles", 0], "from 1 to 50 cycles"),
        (["mediterranean", "--against", "europe"], "for the Rome game"),
        (["peace.toml"], "no barbarian units"),
        (["peace.toml", "-o", "peace.toml"], "another name"),
    ],
)
def test_what_cannot_be_rehearsed_is_explained(senate, tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    save_scenario(tmp_path / "peace.toml", "rome", italy("senate", {"I": "etruria"}))
    status, answer = senate(*words)
    assert status == 2 and said in answer["message"]
