import json

import pytest
from PIL import Image

from senate.cli.app import main
from tests.support.forum_threads import FOUNDINGS, ROME, new_game, page


@pytest.fixture
def senate(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def test_roll_prints_a_line_a_post(senate):
    status, printed = senate("roll", "305911666", ">>305948155", "--game", "hegemony", "--json")
    assert (status, list(map(json.loads, printed.splitlines()))) == (
        0,
        [
            {"post": "305911666", "pattern": "double_triple", "points": 20, "weapon": "nuke"},
            {"post": "305948155", "pattern": "double", "points": 30, "weapon": None},
        ],
    )
    assert senate("roll", "305911666", "--game", "hegemony", "--founding") == (0, "305911666: double-triple, 60\n")


@pytest.mark.parametrize("words", [("12x", "--game", "gdp"), ("²", "--game", "gdp"), ("123", "--game", "missiles")])
def test_roll_refuses_bad_input(senate, words):
    assert senate("roll", *words)[0] == 2


def test_a_turn_without_the_window(senate, tmp_path):
    game, thread = tmp_path / "game.senate", tmp_path / "thread.txt"
    new_game(game, "gdp").close()
    thread.write_text(page(FOUNDINGS | {800157: f">>{ROME}\nвсё в Нарнию"}), "cp1251")
    assert senate("turn", "import", game, thread) == (0, "New posts: 4.\n")
    assert "unclear" in senate("turn", "queue", game)[1]
    status, printed = senate("turn", "resolve", game)
    assert status == 1 and "800157" in printed and "Нарнию" in printed
    assert senate("turn", "rule", game, 800157, "--order", "expand state=Рим toward=Греция")[0] == 0
    status, printed = senate("turn", "resolve", game, "-o", tmp_path / "map.png")
    assert status == 0 and "Рим: 3 roll (>>700001) − 3 land = 0 left. Cells: 0 → 4." in printed
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.format == "PNG"
    assert senate("turn", "results", game, "--turn", 1)[1] == printed
    assert senate("turn", "results", game, "--turn", 7)[0] == 2
    assert json.loads(senate("show", game, "--json")[1])["turn"] == 2
    assert senate("turn", "import", game, game)[0] == 2


def test_the_demo_writes_a_game_with_its_maps_and_texts(senate, tmp_path):
    assert senate("demo", tmp_path / "demo", "--game", "missiles")[0] == 0
    assert {"demo.senate", "turn-10.png", "turn-10.txt"} <= {path.name for path in (tmp_path / "demo").iterdir()}
