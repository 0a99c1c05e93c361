"""What holds on every page of the organiser's window, and at every post."""

from pathlib import Path

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QTabWidget, QToolTip, QWidget

import senate.desktop
from senate.desk.basket import Basket, Line
from senate.desktop.kit.greyed import REASON
from senate.desktop.rome.orders_menu import EVERYDAY
from senate.kernel.records import tag_of
from senate.rome.orders import Post
from tests.support.battles import TWO_BATTLES
from tests.support.desktop import button, click, press, settle, type_in
from tests.support.posts import hand_over

Key = Qt.Key
EVERYWHERE = ["F1", "F11", "F12", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9"]


def every_tab_of(screen):
    settle()
    yield screen
    for tabs in screen.findChildren(QTabWidget):
        for position in range(tabs.count()):
            tabs.setCurrentIndex(position)
            settle()
            yield screen


def says_why(control):
    reason = (control.property(REASON) or "").removeprefix("<qt>")
    return bool(reason) and control.toolTip().endswith(reason)


def greyed_without_a_reason(screen):
    greyed = (one for one in screen.findChildren(QWidget) if one.isVisible() and not one.isEnabled())
    outermost = (one for one in greyed if one.parentWidget().isEnabled())
    return [one.objectName() or one for one in outermost if not says_why(one)]


def function_keys(window):
    live = (one for one in window.findChildren(QShortcut) if one.isEnabled() and one.parent().isVisible())
    keys = (key.toString() for sequences in map(QShortcut.keys, live) for key in sequences)
    return sorted(key for key in keys if key[0] == "F" and key[1:].isdigit())


@pytest.mark.parametrize("orders", [(), TWO_BATTLES])
def test_on_every_page_a_greyed_control_says_why_and_each_function_key_is_bound_once(sit, orders):
    table = sit(*orders, language="ru")
    for key in table.window.table.tabs:
        for _ in every_tab_of(table.page(key)):
            assert greyed_without_a_reason(table.window) == [], key
            assert function_keys(table.window) == EVERYWHERE, key


@pytest.mark.parametrize("post", Post)
def test_so_it_is_at_a_post_which_has_only_the_keys_of_its_job(sit, post):
    table = sit(*TWO_BATTLES)
    for screen in every_tab_of(hand_over(table.window, post)):
        assert greyed_without_a_reason(screen) == []
        own = set(function_keys(table.window)) - {"F1", "F12"}
        assert own == ({"F2", "F4", "F7", "F8", "F9"} if post == Post.TILL else set())


def test_no_page_greys_a_control_but_through_the_kit():
    folders = ("rome", "desk", "history", "posts", "printing", "safety", "sheets", "shell")
    files = (path for folder in folders for path in Path(senate.desktop.__file__).parent.glob(f"{folder}/**/*.py"))
    # A post's console disables what it also hides.
    assert [path.name for path in files if ".setEnabled(" in path.read_text("utf-8")] == ["console.py"]


def test_a_reason_goes_under_the_controls_own_tooltip_and_leaves_with_the_grey(sit):
    table = sit()
    undo = table.window.table.footer.undo
    assert "Ctrl+Z<br>" in undo.toolTip() and table.console.ui.words("declined-nothing_to_undo") in undo.toolTip()
    table.window.ui.set_language("ru")
    assert undo.toolTip() == "<qt>Ctrl+Z<br>Отменять нечего.</qt>"
    QTest.mouseClick(
        table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=undo.mapTo(table.window, undo.rect().center())
    )
    settle()
    assert "Отменять нечего." in QToolTip.text()
    table.play("next")
    assert undo.isEnabled() and "Ctrl+Z" in undo.toolTip() and "нечего" not in undo.toolTip()


def test_the_desks_keys_work_from_every_page_and_never_sell_or_park_unseen(sit):
    table = sit("next")
    desk = table.page("desk")
    desk.till.add(Basket("crassus", lines=(Line("road", "samnium"),)))
    goals = {Key.Key_F2: desk.ask, Key.Key_F3: desk.planner}
    goals |= dict.fromkeys((Key.Key_F4, Key.Key_F8, Key.Key_F9), desk.till)
    for page in table.window.table.tabs.keys() - {"desk"}:
        for key, goal in goals.items():
            table.page(page).setFocus()
            press(table.window, key)
            assert goal.isAncestorOf(QApplication.focusWidget()) and desk.till.basket.lines, (page, key)
    press(table.window, Key.Key_F9)
    assert table.game.provinces["samnium"].road


def test_rare_pages_wait_under_more_and_in_the_search(sit):
    table = sit().window.table
    assert [key for key, tab in table.tabs.items() if not tab.isVisible()] == ["debrief", "phones", "settings"]
    click(button(table, "shell-more"))
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    menu.actions()[-1].trigger()
    menu.close()
    assert table.tabs["settings"].isChecked() and table.tabs["settings"].isVisible()
    table.search.begin()
    type_in(table.search, "debrief", Key.Key_Return)
    assert table.tabs["debrief"].isVisible() and not table.tabs["settings"].isVisible()


def test_an_order_that_has_a_page_leads_there_and_any_other_opens_its_form(sit):
    table = sit().window.table
    tags = [tag_of(kind) for kind in table.console.session.rulebook.orders]
    assert {*table.workspace.homes, *EVERYDAY} <= set(tags)
    for tag in tags:
        table.show_page("map")
        table.console.jump("job", tag)
        assert table.drawer.isVisible() == table.tabs["map"].isChecked() == (tag not in table.workspace.homes), tag


def test_the_commander_button_leads_to_the_senates_list(sit):
    table = sit()
    page = table.page("map")
    page.select(units=("IV", "V"))
    settle()
    click(button(page, "field-commander"))
    sitting = table.page("senate").sitting
    assert sitting.legions.selected() == ["IV", "V"] and sitting.commander.hasFocus()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_home_provinces_read_at_first_sight_and_the_world_is_a_click_away(sit, language):
    table = sit(language=language)
    chart = table.page("map").map
    home = {key for key, land in table.game.provinces.items() if land.home}
    signs = [(sign, at) for sign, at in chart._on_screen() if sign.province in home]
    assert {sign.province for sign, _ in signs if not sign.counters} == home
    assert {unit for sign, _ in signs for part in sign.parts for unit in part.units} == set(table.game.legions)
    boxes = [(sign, part.box.translated(at).adjusted(1, 1, -1, -1)) for sign, at in signs for part in sign.parts]
    for sign, box in boxes:
        assert QRectF(chart.rect()).contains(box)
        assert not any(box.intersects(other) for owner, other in boxes if owner is not sign), sign.province
    click(button(table.window, "map-whole"))
    assert all(chart.rect().contains(chart.position_of(key).toPoint()) for key in table.game.provinces)


def test_in_the_new_game_wizard_a_greyed_control_says_why(sit):
    window = sit().window
    window.show_new_game()
    for step in ("map", "senate", "prices", "rulings", "finish"):
        window.screen_shown.show_step(step)
        settle()
        assert greyed_without_a_reason(window) == [], step
