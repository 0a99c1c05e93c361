import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from senate.desktop.kit.work import by_share
from senate.rome.settings import Item
from senate.scenario.files import load_scenario
from senate.scenario.sheets.vocabulary import Kind
from tests.support.desktop import click
from tests.support.scenarios import position
from tests.support.setting_up import answer_dialog, paste, press, wait_until
from tests.support.spreadsheets import PROVINCES, delimited


@pytest.fixture
def sheets(panel):
    press(panel, "setup-from-sheets")
    return panel.sheets


def settled(sheets):
    wait_until(lambda: not sheets.work.busy)


def test_a_problem_leads_to_its_cell_and_the_mended_file_is_read_again(panel, sheets, tmp_path):
    path = tmp_path / "map.csv"
    path.write_bytes(delimited(PROVINCES).replace("Венетия;Норик", "Венеция;Норик").encode("cp1251"))
    press(sheets, "setup-open-sheets")
    answer_dialog(sheets, path)
    settled(sheets)
    assert sheets.remarks.lines() == [
        "map.csv, row 3, column F (Соседи): There is no province “Венеция”. Did you mean “Венетия”?"
    ]
    assert sheets.preview.currentWidget().selected() == [3]
    assert not sheets.accept.isEnabled()
    path.write_bytes(delimited(PROVINCES).encode("cp1251"))
    press(sheets, "setup-read-again")
    settled(sheets)
    assert panel.setup.state == load_scenario().state
    click(sheets.accept)
    assert len(panel.setup.state.provinces) == 6


def test_a_new_map_keeps_the_senators_and_prices_entered_before_it(panel, sheets):
    panel.prices.boxes[Item.ROAD].setValue(3)
    for text in ("Senator\tOffice\nGracchus\taedile\n", delimited(PROVINCES, "\t")):
        paste(sheets, text)
        click(sheets.accept)
        press(panel, "setup-from-sheets")
    game = panel.setup.state
    assert (game.prices[Item.ROAD], game.holders("aedile"), len(game.provinces)) == (3, ["gracchus"], 6)


def test_provinces_fill_in_a_map_that_is_the_organisers_own(panel):
    panel.setup.start_from("rome", position(), own_work=True)
    press(panel, "setup-from-sheets")
    paste(panel.sheets, "Province\tGoods\nRoma\twine\n")
    click(panel.sheets.accept)
    game = panel.setup.state
    assert (game.atlas, game.provinces["roma"].goods.text) == (position().atlas, "wine")


def test_the_organiser_says_which_column_is_which_and_a_second_import_updates(panel, sheets, tmp_path):
    (path := tmp_path / "form.csv").write_text("When,Q1,Q2\n1.2.2026,Ann Lee,Mago\n2.2.2026,Bob Ray,Hanno\n")
    sheets.open_files([path])
    settled(sheets)
    chooser = sheets.chooser
    assert chooser.isVisible() and not sheets.accept.isEnabled()
    assert (chooser.table.item(2, 2).text(), chooser.heading.value()) == ("Mago", 1)
    chooser.pickers[1].set_value("player")
    assert not chooser.confirm.isEnabled()
    chooser.pickers[2].set_value("senator")
    click(chooser.confirm)
    settled(sheets)
    press(sheets, "setup-read-again")
    settled(sheets)
    click(sheets.accept)
    press(panel, "setup-from-sheets")
    paste(sheets, "Character\tPlayer\nMAGO\tCy Orr\nHanno\tBob Ray\n")
    assert sheets.remarks.lines()[0] == "Senators: 1 changed."
    click(sheets.accept)
    assert {key: one.player for key, one in panel.setup.state.senators.items()} == {
        "mago": "Cy Orr",
        "hanno": "Bob Ray",
    }


def test_plain_names_are_imported_unasked(panel, sheets):
    QApplication.clipboard().setText("Gracchus the Younger\nLepidus\n")
    QTest.keyClick(sheets, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settled(sheets)
    assert sheets.remarks.lines()[0] == "Senators: 2 added, 12 removed."
    sheets.keep[Kind.SENATORS].setChecked(True)
    settled(sheets)
    click(sheets.accept)
    assert len(panel.setup.state.senators) == 14


def test_cancelling_changes_nothing(panel, sheets):
    paste(sheets, delimited(PROVINCES, "\t"))
    press(sheets, "setup-cancel")
    assert panel.start.isVisible()
    assert panel.setup.state == load_scenario().state


def test_the_template_is_saved_and_read_back(sheets, tmp_path):
    press(sheets, "setup-template")
    answer_dialog(sheets, tmp_path / "ours.xlsx")
    sheets.open_files([tmp_path / "ours.xlsx"])
    settled(sheets)
    titles = [sheets.preview.tabText(position) for position in range(sheets.preview.count())]
    assert titles == ["Provinces · 5", "Senators · 4", "Legions · 7", "Prices · 10", "Map"]


def test_long_work_shows_a_bar_and_stops_when_told(sheets):
    ended, results = threading.Event(), []

    def endless(progress):
        try:
            while not ended.wait(0.01):
                progress(0.5)
        finally:
            ended.set()

    sheets.work.run(by_share(endless), results.append, results.append)
    wait_until(sheets.bar.isVisible)
    press(sheets, "setup-stop")
    wait_until(ended.is_set)
    assert (results, sheets.bar.isVisible()) == ([], False)
