from PySide6.QtCore import Qt

from tests.support.desktop import open_window, settle, type_in


def test_it_finds_by_name_or_office_and_enter_selects(sit):
    members = sit(language="ru").tab("senate", "members")
    type_in(members.finder, "ЭДИЛ")
    assert members.table.keys() == ["cato", "paullus"]
    type_in(members.finder, "консул мар", Qt.Key.Key_Return)
    assert members.table.keys() == members.table.selected() == ["marius"]
    type_in(members.finder, "брут")
    assert members.table.selected() == [] and not members.retire.isEnabled()
    type_in(members.finder, "никто", Qt.Key.Key_Escape)
    assert len(members.table.keys()) == 12


def test_a_senator_who_is_sought_or_added_is_never_hidden(sit):
    table = sit()
    members = table.tab("senate", "members")
    type_in(members.finder, "cato")
    table.console.jump("senator", "sulla")
    assert members.table.selected() == ["sulla"]
    type_in(members.finder, "cato")
    type_in(members.name, "Varro", Qt.Key.Key_Return)
    assert members.table.selected() == ["varro"]


def test_in_new_game_a_found_senator_can_be_renamed_out_of_the_search(qtbot):
    window = open_window()
    qtbot.addWidget(window)
    window.show_new_game()
    window.screen_shown.show_step("senate")
    settle()
    senators = window.screen_shown.senate.senators
    type_in(senators.finder, "sul", Qt.Key.Key_Return)
    type_in(senators.name, "Felix")
    assert senators.table.keys() == ["sulla"] and senators.game.senators["sulla"].name.text == "Felix"
    type_in(senators.new, "Varro", Qt.Key.Key_Return)
    assert senators.table.selected() == ["varro"] and len(senators.table.keys()) == 13
