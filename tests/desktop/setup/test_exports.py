from senate.desktop.exports import ExportPanel
from senate.scenario.files import load_scenario
from tests.support.desktop import sample_game, settle
from tests.support.setting_up import answer_dialog, notices, press, wait_until


def test_a_running_game_is_exported_and_a_failure_is_explained(window, tmp_path):
    window.open_game(sample_game(tmp_path / "game.senate", "next", "supply units=I by=cato"))
    page = window.table.show_page("settings")
    page.tabs.setCurrentIndex(page.tabs.count() - 1)
    settle()
    panel = page.findChild(ExportPanel)
    for path in (tmp_path / "Rome 12.05", tmp_path / "game.senate" / "now.toml"):
        press(panel, "exports-scenario")
        answer_dialog(panel, path)
        wait_until(lambda: not panel.work.busy)
    assert load_scenario(tmp_path / "Rome 12.05.toml").state == window.table.console.state
    assert [text.split()[0] for text in notices(window)] == ["Saved", "Can't"]
