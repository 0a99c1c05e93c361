import re
import tomllib

import pytest

from senate.language import words_for
from senate.scenario.checks import findings
from senate.scenario.editing import rome as edits
from senate.scenario.files import load_scenario, read_scenario, scenario_text
from senate.scenario.sample import in_language
from tests.frozen.scenarios import in_full, unused_keys
from tests.support.scenarios import document, position, refusal, said


def test_every_key_is_written_and_read_back():
    text = scenario_text("rome", game := in_full("rome", None))
    assert unused_keys("rome", text) == []
    assert read_scenario(tomllib.loads(text)).state == game


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("provinces.roma.governor", "Cata", "There is no senator “Cata”. Did you mean “Cato”?"),
        ("senators.cato.brief", "x" * 5001, "limit of 5,?000"),
        ("wares.temple", {"name": "Temple"}, "wares.temple.price: This key is needed."),
        ("wares.road", {"price": 1}, "one of the rulebook's prices has it"),
        ("stipends.pay", {"amount": 0}, "an amount other than zero"),
        ("stipends.pay", {"amount": 1, "from": "cato"}, "Choose from: bank, state"),
        ("questions.m1", {}, "A motion needs its text"),
        ("questions.m1", {"text": "War", "items": ["aprove legions=1"]}, "not an order that a motion can carry out"),
        ("questions.m1", {"text": "War", "outcome": "elected"}, "It can't be “elected”"),
        ("questions.e1", {"office": "consul"}, "An election needs candidates"),
        ("questions.e1", {"office": "consul", "candidates": ["cato"], "winners": ["scipio"]}, "not among the cand"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_value_is_named(key, value, message):
    (problem,) = refusal(position, {key: value})
    assert re.search(message.replace("”?", "”."), problem)


def test_an_open_motion_that_names_what_is_gone_is_only_a_warning():
    motion = {"text": "Send him", "items": ["assign units=X commander=scipio"]}
    (warning,) = said(read_scenario(document({"questions.m1": motion})).warnings)
    assert "The motion m1 can't be carried out as it stands." in warning


def test_the_editor_keeps_the_hall_and_takes_a_struck_senator_out_of_it():
    game = in_full("rome", None)
    assert edits.following(game, {}, {}) == game
    after = edits.remove_senator(game, "cato")
    assert (after.stipends, after.provinces["etruria"].governor, list(after.questions)) == (
        {},
        None,
        ["m1", "m2", "m3"],
    )
    assert (after.questions["m3"].tally.in_favour, after.questions["m3"].tally.ayes) == (4, ())
    assert not [finding for finding in findings("rome", after) if finding.severity == "error"]


def test_the_sample_speaks_russian_in_a_russian_game():
    game = in_language(load_scenario().state, words_for("ru"))
    texts = [*game.stipends, *(f"{senator.party or ''} {senator.brief}" for senator in game.senators.values())]
    assert len(texts) == 14
    assert not re.search("[a-z]", "".join(texts))
