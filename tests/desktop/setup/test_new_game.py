import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from senate.desktop.printing.dialog import HandoutDialog
from senate.rome.settings import Item
from senate.scenario.editing import shapes
from senate.scenario.files import load_scenario, save_scenario
from senate.session import Session
from tests.support.desktop import click, settle
from tests.support.scenarios import position
from tests.support.setting_up import (
    answer_dialog,
    notices,
    paint_owner,
    paste,
    photo_of_a_map,
    place_provinces,
    press,
    wait_until,
)


def started(window, panel):
    click(panel.start)
    return window.table.console.state


def test_a_map_drawn_over_a_picture_gets_its_senators_and_plays_a_cycle(window, panel, tmp_path):
    press(panel, "setup-from-picture")
    answer_dialog(panel, photo_of_a_map(tmp_path / "photo.jpg"))
    editor = panel.editing.editor
    wait_until(lambda: editor.document.draft.atlas.picture)
    assert not panel.start.isVisible()
    place_provinces(editor, ["Лаций", "Умбрия", "Галлия", "Самний", "Апулия", "Эпир"])
    paint_owner(editor, "rome", list(editor.document.draft.atlas.places)[:2])
    press(editor, "editor-finish")
    wait_until(panel.start.isVisible)

    press(panel, "setup-step-senate")
    press(panel, "setup-senate-import")
    others = "".join(f"Сенатор {number}\t\n" for number in range(57))
    paste(panel.sheets, f"Имя\tДолжность\nСулла\tконсул\nПомпей\tКонсул\nКрасс\tэдил\n{others}")
    click(panel.sheets.accept)
    (tmp_path / "photo.jpg").unlink()
    game = started(window, panel)
    assert (len(game.provinces), len(game.senators), len(game.legions)) == (6, 60, 6)
    assert {unit.commander for unit in game.units.values()} == {"сулла", "помпей"}
    assert game.atlas.picture.format == "jpeg"

    console = window.table.console
    for orders in (
        (),
        ("build what=road province=Лаций by=Красс", "supply units=I,II,III,IV,V,VI by=Красс"),
        ("move units=I path=Умбрия,Галлия",),
        (),
    ):
        assert all(console.run(console.session.parse(line)) for line in (*orders, "next")), notices(window)
    game = console.state
    assert (game.cycle, game.phase, game.provinces[game.units["I"].province].owner) == (2, "senate", "rome")
    assert game.balances["state"] == -(6 + 6 * 8)


def test_one_click_starts_the_bundled_game_and_never_replaces_another(window, panel):
    assert started(window, panel) == load_scenario().state
    first = window.table.console.session.path
    window.show_new_game()
    settle()
    started(window, window.screen_shown)
    assert window.table.console.session.path.name == f"{first.stem} 2.senate"


def test_prices_rulings_name_and_folder_reach_the_game(window, panel, tmp_path):
    press(panel, "setup-review-oddities")
    for name, value in (("fort_checkers", 2), ("lowest_level", 1)):
        panel.rulings.editor.editors[name].set_value(value)
    press(panel, "setup-step-prices")
    panel.prices.boxes[Item.ROAD].setValue(12)
    press(panel, "setup-step-finish")
    panel.finish.name.setText("Рим: весна?")
    window.ui.set_language("ru")
    press(panel, "setup-change-folder")
    answer_dialog(panel, tmp_path)
    game = started(window, panel)
    assert (game.name.text, game.prices[Item.ROAD], game.rulings.fort_checkers) == ("Рим: весна?", 12, 2)
    assert min(land.level for land in game.provinces.values()) == 1
    assert window.table.console.session.path == tmp_path / "Рим весна.senate"


def test_a_senseless_ruling_holds_the_start_and_shows_itself(window, panel):
    panel.rulings.editor.editors["disband_percent"].input.setText("150")
    click(panel.start)
    assert window.table is None
    assert panel.rulings.isVisible()
    assert "from 0 to 100" in notices(window)[0]


def test_offices_and_legions_are_chosen(window, panel):
    press(panel, "setup-step-senate")
    senators, legions = panel.senate.senators, panel.senate.legions
    senators.table.select(["marius"])
    click(senators.offices["consul"], QPointF(8, 10))
    QTest.keyClicks(senators.new, "Pompey")
    QTest.keyClick(senators.new, Qt.Key.Key_Return)
    click(senators.offices["consul"], QPointF(8, 10))
    senators.coins.setValue(70)
    press(panel, "setup-add-legion")
    legions.province.setEditText("apul")
    QTest.keyClick(legions.province.lineEdit(), Qt.Key.Key_Return)
    game = started(window, panel)
    assert (game.holders("consul"), game.balances["pompey"], sum(game.balances.values())) == (
        ["scipio", "pompey"],
        70,
        0,
    )
    assert [unit.commander for unit in game.legions.values()][:6] == ["scipio"] * 3 + ["pompey"] * 3
    assert game.units["VII"].province == "apulia"


def test_a_removal_and_a_replaced_map_can_be_taken_back(window, panel):
    press(panel, "setup-step-senate")
    panel.senate.senators.treasury.setValue(5)
    mine = panel.setup.state
    panel.senate.senators.table.select(["scipio", "cato"])
    press(panel.senate.senators, "setup-remove")
    assert "scipio" not in panel.setup.state.senators
    press(window, "setup-restore")
    press(panel, "setup-step-map")
    press(panel, "setup-game-missiles")
    wait_until(lambda: panel.setup.game == "missiles")
    press(window, "setup-restore")
    assert (panel.setup.game, panel.setup.state) == ("rome", mine)


def test_an_unfinished_set_up_is_offered_again_until_its_game_starts(window, panel):
    panel.prices.boxes[Item.SEA].setValue(7)
    press(panel, "setup-back")
    window.show_new_game()
    settle()
    press(window, "setup-resume")
    assert started(window, window.screen_shown).prices[Item.SEA] == 7
    window.show_new_game()
    settle()
    assert notices(window) == []


def test_a_map_left_in_the_editor_is_offered_again(window, panel, tmp_path):
    panel.editing.draw_anew(photo_of_a_map(tmp_path / "photo.jpg"))
    editor = panel.editing.editor
    wait_until(lambda: editor.document.draft.atlas.picture)
    place_provinces(editor, ["Latium"])
    editor.close()
    wait_until(panel.start.isVisible)
    window.show_new_game()
    settle()
    press(window, "setup-resume")
    editor = window.screen_shown.editing.editor
    assert [name.text for name in editor.document.draft.atlas.names.values()] == ["Latium"]
    editor.close()


def test_an_unwanted_map_can_be_deleted_where_it_is_offered(window, panel):
    panel.editing.edit()
    document = panel.editing.editor.document
    document.apply("editor-delete", lambda: shapes.delete(document.draft, "creta"))
    panel.editing.editor.close()
    wait_until(panel.start.isVisible)
    window.show_new_game()
    settle()
    press(window, "editor-draft-discard")
    window.show_new_game()
    settle()
    assert notices(window) == []


def test_a_scenario_file_is_opened_or_its_problems_are_shown(window, panel, tmp_path):
    (tmp_path / "bad.toml").write_text("cycel = 1")
    save_scenario(tmp_path / "good.toml", "rome", position({"sea_routes": []}))
    for name in ("bad.toml", "good.toml"):
        press(panel, "setup-from-file")
        answer_dialog(panel, tmp_path / name)
        wait_until(lambda: not panel.work.busy)
    assert "Did you mean “cycle”?" in notices(window)[0]
    panel.map.findings.setCurrentRow(0)
    assert panel.map.rome_map.focus == "africa"
    press(panel, "setup-step-finish")
    press(panel, "setup-keep-scenario")
    answer_dialog(panel, tmp_path / "again.toml")
    assert load_scenario(tmp_path / "again.toml").state == position({"sea_routes": []})


@pytest.mark.parametrize("game", ["gdp", "hegemony", "missiles"])
def test_a_forum_game_is_created_with_its_settings(window, panel, game):
    paths = []
    panel.created.disconnect()
    panel.created.connect(paths.append)
    press(panel, f"setup-game-{game}")
    wait_until(lambda: panel.setup.game == game)
    press(panel, "setup-next")
    assert panel.rulings.isVisible()
    panel.rulings.editor.editors["income_needs_roll"].set_value(False)
    click(panel.start)
    with Session.open(paths[0]) as session:
        assert (session.rulebook.name, session.state.rulings.income_needs_roll) == (game, False)


def test_a_folder_that_cannot_be_written_loses_nothing(window, panel, tmp_path):
    (tmp_path / "file").write_text("")
    panel.finish.set_folder(tmp_path / "file" / "games")
    panel.prices.boxes[Item.SEA].setValue(7)
    click(panel.start)
    assert panel.finish.isVisible()
    assert len(notices(window)) == 1
    panel.finish.set_folder(tmp_path)
    assert started(window, panel).prices[Item.SEA] == 7


def test_the_test_page_opens_with_no_game(panel):
    press(panel, "setup-step-finish")
    press(panel, "setup-trial")
    (dialog,) = panel.findChildren(HandoutDialog)
    wait_until(lambda: dialog.pane.preview.image is not None)
    dialog.close()
