"""The keys go to what has just come up."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from senate.rome.settings import Item
from tests.support.desktop import button, click, open_window, press, sample_game, type_in

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def window(tmp_path):
    window = open_window(sample_game(tmp_path / "game.senate"))
    yield window
    window.close()


def search(window, text):
    press(window, Key.Key_K, CTRL)
    type_in(window.table.search, text, Key.Key_Return)


def pans(window, canvas):
    before = canvas.view.dx()
    press(window, Key.Key_Left)
    return canvas.view.dx() > before


def test_the_arrows_pan_the_map_at_once_and_on_coming_back(window):
    canvas = window.table.page("map").map
    assert pans(window, canvas)
    press(window, Key.Key_2, CTRL)
    press(window, Key.Key_1, CTRL)
    assert pans(window, canvas)


def test_so_they_do_at_a_post_that_was_nearly_left(window):
    window.hand_over("map")
    screen = window.shift.screen
    click(button(screen, "post-leave"))
    click(button(screen, "post-stay"))
    assert pans(window, screen.job.map)


def test_every_page_takes_the_focus(window):
    for key in window.table.tabs:
        window.table.operator.setFocus()
        window.table.console.jump("page", key)
        assert window.table.page(key).isAncestorOf(QApplication.focusWidget()), key


def test_so_does_every_job_that_has_a_page(window):
    for tag in window.table.workspace.homes:
        window.table.operator.setFocus()
        window.table.console.jump("job", tag)
        page = next(window.table.page(key) for key, tab in window.table.tabs.items() if tab.isChecked())
        assert page.isAncestorOf(QApplication.focusWidget()), tag


def test_a_price_can_be_typed_straight_after_the_search(window):
    search(window, "price")
    box = window.table.page("treasury").prices.boxes[Item.LEVEL]
    assert box.hasFocus()
    before = box.value()
    QTest.keyClick(box, Key.Key_Up)
    assert box.value() == before + 1


@pytest.mark.parametrize(("language", "title"), [("en", "Pay day"), ("ru", "Выплаты и налоги")])
def test_pay_day_is_found_by_its_tabs_title(window, language, title):
    window.ui.set_language(language)
    search(window, title)
    assert window.table.page("treasury").pay_day.amount.hasFocus()
