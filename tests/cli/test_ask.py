import json

import pytest

from senate.cli.app import main
from tests.support.desk_game import desk_session


@pytest.fixture
def game(tmp_path):
    desk_session(tmp_path / "game.senate").close()
    return str(tmp_path / "game.senate")


def test_ask_gives_the_figure_the_arithmetic_and_the_rule(game, capsys):
    assert main(["ask", game, "дорога", "в", "галлии", "катон", "--lang", "ru"]) == 0
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("Катон платит 6", "9 ÷ 1,5", "Правило"))


def test_ask_as_json_and_as_a_player(game, capsys):
    assert main(["ask", game, "money in the treasury", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["figure"] == 170
    assert main(["ask", game, "money in the treasury", "--json", "--public"]) == 0
    assert json.loads(capsys.readouterr().out)["figure"] is None


def test_when_unsure_it_offers_questions_and_with_no_words_it_lists_them(game, capsys):
    assert main(["ask", game, "road in Atlantis"]) == 2
    assert "Not recognised: atlantis" in capsys.readouterr().out
    assert main(["ask", game]) == 0
    assert "What does a fort do?" in capsys.readouterr().out
