import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from senate.desktop.kit import notices as notice_module
from senate.language import LANGUAGES, words_for
from senate.rome.building import Build
from tests.support.desktop import button, click, notices, press, settle, type_in

ENTER, F12 = Qt.Key.Key_Return, Qt.Key.Key_F12


def places(window):
    widgets = (one for one in window.findChildren(QWidget) if one.isVisible())
    return {one: (one.mapTo(window, QPoint()), one.size()) for one in widgets if one is not window.notices}


@pytest.mark.parametrize("key", ["map", "legions", "desk"])
def test_a_notice_comes_and_goes_without_moving_anything(sit, key, qtbot, monkeypatch):
    monkeypatch.setattr(notice_module, "FADES_AFTER_MS", 30)
    table = sit()
    table.page(key)
    window, before = table.window, places(table.window)
    window.ui.notify("footer-empty", tone="warn")
    settle()
    with_one = places(window)
    window.ui.notify("footer-empty")
    assert len(window.notices.notices) == 2 and with_one.items() <= places(window).items()
    qtbot.waitUntil(lambda: len(window.notices.notices) == 1)
    assert places(window) == with_one and before.items() < with_one.items()
    undo = window.table.footer.undo
    assert window.childAt(undo.mapTo(window, undo.rect().center())) is undo
    window.notices.clear()
    assert places(window) == before and not window.notices.isVisible()


def test_an_override_needs_a_reason_and_enter_never_makes_one(sit):
    table = sit()
    window, entries = table.window, table.session.history.entries
    table.console.open_form(Build, what="road", province="roma", by="cato")
    for _ in range(3):
        press(window, ENTER)
    assert "Not done" in notices(window)
    click(button(window, "notice-anyway"))
    type_in(window.focusWidget(), "  ", F12)
    type_in(window.notices.notices[-1].reason, "a second road", ENTER)
    press(window, ENTER)
    assert not entries
    press(window, Qt.Key.Key_Space)
    assert [entry.acts[0].order.override for entry in entries] == ["a second road"]


def test_changing_a_form_withdraws_the_offer_to_override_it_as_it_was(sit):
    table = sit()
    table.console.open_form(Build, what="road", province="roma", by="cato")
    form = table.window.table.drawer.forms[Build]
    click(form.button)
    type_in(form.fields.editors["province"], "Apulia")
    assert not table.window.notices.notices


def test_notices_outlive_the_game_that_they_lay_over(sit):
    window = sit().window
    window.show_start()
    window.ui.notify("footer-empty", tone="warn")
    settle()
    assert window.notices.notices[0].isVisible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_redo_shares_no_word_with_a_refund(language):
    words = words_for(language)
    assert words("footer-redo") not in words("coins-refund", amount=45)
