import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from senate.desktop.rome.orders_menu import show_orders
from senate.games import rulebook_for
from senate.outside_undo import clock
from senate.reports.narration import order_title
from senate.rome.building import Build
from senate.rome.cycle import Note
from senate.rome.edits import SetProvince
from senate.rome.prices import Transfer
from senate.rome.rulebook import Batch
from senate.session import Session
from tests.support.desktop import button, click, notices, open_window, press, settle, type_in

CTRL = Qt.KeyboardModifier.ControlModifier
ENTER = Qt.Key.Key_Return


def test_the_sample_opens_in_one_click_and_is_then_recent(qtbot):
    window = open_window()
    qtbot.addWidget(window)
    click(window.screen_shown.sample)
    path = window.table.console.session.path
    click(button(window, "shell-close-game"))
    assert window.table is None
    click(window.screen_shown.recent.itemAt(0).widget())
    assert window.table.console.session.path == path


def test_a_file_that_is_no_game_is_named_and_left_alone(referee, tmp_path):
    (tmp_path / "list.senate").write_text("not a game")
    window = referee(path=tmp_path / "list.senate")
    assert "list.senate" in notices(window)
    assert (tmp_path / "list.senate").read_text() == "not a game"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_page_fits_a_small_laptop(referee, language):
    window = referee("next", "supply units=I by=cato", language=language)
    window.resize(1366, 700)
    for key, tab in window.table.tabs.items():
        tab.click()
        settle()
        page = window.table.show_page(key)
        assert (window.width(), window.height()) == (1366, 700)
        assert page.width() <= page.parentWidget().width(), key
        assert page.height() <= page.parentWidget().height(), key


def test_every_order_is_in_the_menu_and_has_a_form(referee):
    rulebook, table = rulebook_for("rome"), referee().table
    menu = show_orders(table.console, table)
    offered = [action.text() for part in (menu, *menu.findChildren(type(menu))) for action in part.actions()]
    menu.close()
    assert {table.console.ui.say(order_title(rulebook, kind)) for kind in rulebook.orders} <= set(offered)
    for kind in rulebook.orders:
        table.console.open_form(kind)
        assert table.drawer.forms[kind].quote.details.text()


def test_search_finds_things_and_orders_under_either_layout(referee):
    window = referee(language="ru")
    table = window.table
    press(window, Qt.Key.Key_K, CTRL)
    type_in(table.search, "'nhehbz", ENTER)
    assert table.show_page("map").province == "etruria"
    type_in(table.search, "", None)
    table.search.begin()
    type_in(table.search, "пердать деньги", ENTER)
    assert table.drawer.orders.value() is Transfer
    table.search.begin()
    type_in(table.search, "Катон", ENTER)
    assert table.tabs["senate"].isChecked()


def test_a_half_filled_form_survives_everything(referee):
    window = referee()
    table, console = window.table, window.table.console
    console.open_form(Transfer)
    editors = table.drawer.forms[Transfer].fields.editors
    type_in(editors["source"], "Crassus")
    type_in(editors["amount"], "17")
    type_in(editors["target"], "Brut")
    console.open_form(Note)
    with Session.open(console.session.path) as other:
        other.commit(other.parse("enrol name=Aemilius"))
    console.session.refresh()
    window.ui.set_language("ru")
    window.ui.set_theme("dark")
    click(table.tabs["legions"])
    console.open_form(Transfer)
    click(table.drawer.forms[Transfer].button)
    assert (console.state.balances["crassus"], console.state.balances["brutus"]) == (43, 32)


def test_half_filled_forms_outlive_a_restart(referee):
    first = referee()
    sitting = first.table.show_page("senate").sitting
    type_in(sitting.offices["aedile"], "Brutus", Qt.Key.Key_Tab)
    first.table.console.open_form(Build, what="fort", province="apulia")
    path = first.table.console.session.path
    first.close()
    table = referee(path=path).table
    click(table.show_page("senate").sitting.enact)
    assert table.console.state.holds_office("brutus", "aedile")
    table.console.open_form(Build)
    assert table.drawer.forms[Build].fields.entered() == {"what": "fort", "province": "apulia"}


def test_a_refusal_lists_its_reasons_and_can_be_overridden(referee):
    window = referee()
    console = window.table.console
    assert not console.run(Build("road", "roma", "cato"))
    assert "Economy" in notices(window)
    assert "already has a road" in notices(window)
    press(window, Qt.Key.Key_F12)
    type_in(window.focusWidget(), "a second road", Qt.Key.Key_F12)
    assert console.session.history.entries[-1].acts[0].order.override == "a second road"
    assert not window.notices.notices


def test_an_edit_sends_only_what_was_changed(referee):
    table = referee().table
    page = table.show_page("map")
    page.select("roma")
    click(button(page, "inspector-edit"))
    type_in(table.drawer.forms[SetProvince].fields.editors["level"], "7", ENTER)
    assert table.console.session.history.entries[-1].acts[0].order == SetProvince("roma", level=7)


def test_a_batch_can_be_loaded_into_a_form_and_read_back(referee):
    table = referee().table
    order = table.console.session.parse('batch item="approve legions=1" item="assign units=I,IV commander=marius"')
    table.console.open_form(Batch)
    table.drawer.forms[Batch].fields.load(order)
    assert table.drawer.forms[Batch].fields.order() == order


def test_undo_asks_before_taking_back_another_operators_entry(referee):
    window = referee()
    console = window.table.console
    type_in(window.table.operator, "Оля", ENTER)
    console.run(Note("hers"))
    type_in(window.table.operator, "Дима", ENTER)
    click(window.table.footer.undo)
    assert "Оля" in notices(window)
    assert console.session.history.to_undo
    click(button(window, "undo-anyway"))
    assert console.session.history.entries[-1].operator == "Дима"
    window.table.show_page("map").map.setFocus()
    press(window, Qt.Key.Key_Y, CTRL)
    assert console.session.history.to_undo


def test_typed_markup_stays_text(referee):
    window = referee("rename senator=scipio name='<h1>R&D</h1>'", "note text=<b>bold</b>")
    for key in ("map", "senate", "legions", "treasury"):
        window.table.show_page(key)
        settle()
    marked = [label for label in window.findChildren(QLabel) if "<" in label.text()]
    assert marked
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in marked)


def test_the_clock_runs_on_through_a_restart_and_rings(referee, monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(clock.uptime, "seconds", lambda: now[0])
    first = referee()
    click(first.table.header.clock.run)
    click(first.table.header.clock.more)
    path = first.table.console.session.path
    first.close()
    now[0] += 90
    window = referee(path=path)
    assert window.table.header.clock.dial.text() == "19:30"
    now[0] += 1200
    window.table.header.clock._tick()
    assert window.table.header.clock.dial.text() == "−0:30"
    assert "Time is up" in notices(window)
    click(window.table.header.next)
    next_phase = clock.current_clock(window.table.console.session)
    assert next_phase.running and next_phase.remaining() == 600


def test_a_double_click_ends_only_one_phase(referee):
    table = referee("supply units=I,II,III,IV,V,VI by=cato").table
    centre = table.header.next.mapTo(table.window(), table.header.next.rect().center())
    QTest.mouseDClick(table.window().windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    assert table.console.state.phase == "economy"


def test_undo_from_a_text_field_takes_back_the_order_and_says_what_to_refund(referee):
    window = referee()
    page = window.table.show_page("legions")
    type_in(page.reason, "half a thought")
    window.table.console.run(window.table.console.session.parse("supply units=I,II,III,IV,V,VI by=cato"))
    press(window, Qt.Key.Key_Z, CTRL)
    assert (window.table.footer.coins.text(), page.reason.text()) == ("Give back 48", "half a thought")


def test_a_legion_is_found_by_its_number_and_marched_by_keyboard(referee):
    window = referee("next", "supply units=III by=cato", "next", language="ru")
    press(window, Qt.Key.Key_K, CTRL)
    type_in(window.table.search, "легион 3", ENTER)
    type_in(window.focusWidget(), "Лиг", ENTER)
    assert window.table.console.state.units["III"].province == "liguria"


def test_a_sitting_left_unenacted_is_not_forgotten(referee):
    window = referee()
    type_in(window.table.show_page("senate").sitting.quota, "2")
    click(window.table.header.next)
    assert "The sitting is not enacted" in notices(window)
    assert window.table.console.state.phase == "senate"


def test_the_window_fits_a_laptop_at_125_percent(referee):
    window = referee(language="ru")
    window.resize(1093, 570)
    settle()
    page = window.table.show_page("map")
    assert page.width() <= page.parentWidget().width()
    assert window.table.minimumSizeHint().boundedTo(window.size()) == window.table.minimumSizeHint()
