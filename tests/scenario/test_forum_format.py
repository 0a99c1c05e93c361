import pytest

from senate.kernel.phrases import BadInput
from senate.scenario.boards import read_board, write_board
from senate.scenario.files import load_scenario, save_scenario
from senate.scenario.forum_format import opening
from tests.support.forum_boards import GAMES, Play, chessboard, founding_lines


@pytest.mark.parametrize("game", GAMES)
def test_one_board_serves_every_game(game, tmp_path):
    write_board(chessboard(), tmp_path / "board.toml")
    world = load_scenario(tmp_path / "board.toml", game).state
    assert (world.game, world.board.regions, world.board.cities) == (game, chessboard().regions, chessboard().cities)
    assert (world.atlas, set(world.board.ports)) == (chessboard().atlas, {"J5", "A5"})


def test_a_game_under_way_exports_as_a_scenario(tmp_path):
    orders = ("ruling name=base_price value=40", "roll state=Red points=9", "build state=Red what=factory")
    play = Play("gdp", None).do(
        *founding_lines("gdp"), *orders, "attack state=Red against=Blue", "paint waste=yes cells=A1"
    )
    save_scenario(tmp_path / "position.toml", "gdp", play.world)
    loaded = load_scenario(tmp_path / "position.toml").state
    assert loaded == type(loaded)(
        **{name: getattr(play.world, name) for name in loaded.__struct_fields__} | {"board": loaded.board}
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [("bonus = 3", "bonus = -3"), ('cells = ["A1"', 'cells = ["Q9"'), ("[cells.E3]", "[cells.E3]\nport = true")],
)
def test_a_faulty_board_is_refused(old, new, tmp_path):
    path = tmp_path / "board.toml"
    write_board(chessboard(), path)
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(BadInput):
        read_board(path)


def test_an_unknown_setting_is_refused():
    assert opening("gdp", chessboard(), {"base_price": 12}).rulings.base_price == 12
    with pytest.raises(BadInput):
        opening("missiles", chessboard(), {"base_price": 12})
