import pytest

from senate.kernel.syntax import parse_order
from senate.language import words_for
from senate.reports import narration
from senate.rome.reach import likeliest_path, reachable
from senate.rome.rulebook import RULEBOOK
from tests.support.italy import italy

UNPAID = {"I": {"province": "roma", "supplied": False}, "II": {"province": "liguria", "supplied": False}}


@pytest.mark.parametrize(
    ("language", "line", "expected"),
    [
        ("en", "supply units=I by=cato", "8 (12 ÷ 1.5: Cato is an aedile)"),
        ("ru", "supply units=I by=cato", "8 (12 ÷ 1,5: Cato — эдил)"),
        ("en", "supply units=II by=brutus", "no road links Liguria to Roman land (our ruling)"),
        ("en", "supply units=I by=cato for=brutus", "an aedile pays the list price for another player"),
        ("en", "build what=road province=roma by=cato", "Roma already has a road (our ruling)."),
        ("en", "raise province=roma by=brutus", "and Brutus is not one. The Senate has approved no more"),
        ("en", "rebel commander=scipio override=so", "New faction: Scipio."),
        ("en", "rebel commander=scipio override=so", "against the Senate. No legion follows him."),
        ("en", "appoint senator=brutus office=aedlie", "Did you mean “aedile”?"),
    ],
)
def test_an_answer_explains_itself(language, line, expected):
    game = italy(legions=UNPAID)
    quote = RULEBOOK.decide(game, parse_order(line, RULEBOOK.verbs))
    assert expected in " ".join(narration.forecast(RULEBOOK, game, quote, words_for(language)))


def test_reach_takes_the_road_rather_than_the_short_cut():
    routes = reachable(italy("romans", {"I": "roma"}), ("I",))
    assert routes["bruttium"].path == ("umbria", "picenum", "apulia", "lucania", "bruttium")
    assert (routes["numidia"].sea_length, routes["numidia"].steps_left) == (3, 0)
    assert not {"roma", "sicilia", "mauretania", "raetia"} & routes.keys()


def test_reach_stops_at_the_enemy_and_a_refused_path_goes_round_it():
    game = italy("romans", {"I": "roma"}, {"g1": "gallia", "g2": "campania"})
    assert "gallia" in reachable(game, ("I",))
    assert "belgica" not in reachable(game, ("I",))
    assert "campania" not in likeliest_path(game, "roma", "sicilia", "rome")
