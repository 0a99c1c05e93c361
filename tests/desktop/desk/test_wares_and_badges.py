"""The window's till with the organisers' wares, senators' badges and a key held down."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from senate.desk.bill import purchases
from senate.desktop.desk.page import DeskPage
from senate.desktop.rome.buying import OrderButton, PricedButton
from senate.outside_undo.print_settings import print_settings
from senate.printing.badge_codes import badge_code
from senate.printing.output import to_pdf
from senate.printing.receipts import receipt
from senate.rome.wares import Buy
from tests.support import scanners
from tests.support.desk_game import WARES, desk_session, play
from tests.support.desktop import click, notices, press, settle, type_in
from tests.support.painted_text import painted
from tests.support.pdfs import text_of

Key = Qt.Key


@pytest.fixture
def till(window):
    window.table.show_page("desk")
    settle()
    return window.findChild(DeskPage).till


def given(till, *orders):
    till.console.change(lambda session: play(session, *orders))
    settle()


def add(till, *texts):
    for text in texts:
        type_in(till.prompt, text, Key.Key_Return)


def scan(window, code):
    scanners.press(window, scanners.LAYOUTS["russian with caps lock"](code) + "\r")
    settle()


def repeat(key, marked):
    """As X11 does it: a release and a press at one instant. Returns whether a shortcut was kept from firing."""
    window, events = QApplication.focusWindow(), []
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
        events.append(event := QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", marked))
        event.setTimestamp(1000)
        event.ignore()
        QApplication.sendEvent(window, event)
    return events[1].isAccepted()


def test_twenty_wares_take_two_rows_and_each_can_be_sold(till, session):
    assert not till.wares.isVisible()
    given(till, *WARES)
    *buttons, more = (each for each in till.wares.findChildren(QPushButton) if each.isVisible())
    assert len({each.y() for each in (*buttons, more)}) == 2 and len(buttons) + len(more.menu().actions()) == 20
    click(buttons[0])
    click(buttons[0])
    more.menu().actions()[-1].trigger()
    add(till, "игры 3 умбрия катон")
    shown = painted(till)
    press(till, Key.Key_F9)
    entry = session.history.entries[-1]
    bought = [(each.ware, each.amount) for each in purchases(entry.acts[0].facts)]
    assert bought == [("temple", 40), ("rite6", 4), ("games", 42)]
    assert "Храм × 2" in shown and "Take 86" in shown
    assert "Игры × 3, Umbria" in text_of(
        to_pdf(receipt(session, entry.number, till.ui.words), print_settings(session).paper).data
    )


def test_a_ware_taken_off_sale_stays_in_the_basket_with_the_cause(till):
    given(till, WARES[0])
    add(till, "road apulia cato", "храм")
    given(till, "unlist ware=temple")
    assert "taken off sale" in painted(till.lines) and len(till.basket.lines) == 2
    assert not till.take_button.isEnabled() and not till.wares.isVisible()
    add(till, "храм")
    assert till.prompt.text() == "храм" and "taken off sale" in till.prompt.rows.item(0).text()


def test_a_badge_names_the_payer_from_any_page(window, session):
    play(session, "enrol senator=гракх name=Гракх")
    scan(window, badge_code(session, "гракх"))
    till = window.findChild(DeskPage).till
    assert till.isVisible() and till.basket.payer == till.payer.value() == "гракх"
    add(till, "road apulia")
    scan(window, badge_code(session, "cato"))
    assert (till.basket.payer, till.basket.lines) == ("cato", ()) and "1" in till.parked.button.text()


def test_a_bad_badge_says_why_and_leaves_the_basket(window, till, session, tmp_path):
    with desk_session(tmp_path / "other.senate") as other:
        foreign = badge_code(other, "sulla")
    add(till, "road apulia cato")
    given(till, "retire senator=crassus")
    basket, good = till.basket, badge_code(session, "sulla")
    misread = good[:-1] + str((int(good[-1]) + 1) % 10)
    gone, undone = badge_code(session, "crassus"), badge_code(session, "nobody")
    for code, why in (foreign, "another game"), (gone, "left the game"), (undone, "not on the"), (misread, "misread"):
        scan(window, code)
        assert why in notices(window) and till.basket == basket


@pytest.mark.parametrize("marked", [True, False])
def test_a_held_key_neither_sells_nor_confirms(till, session, marked):
    entries = len(session.history.entries)
    add(till, "road apulia cato")
    press(till, Key.Key_Return)
    repeat(Key.Key_Return, marked)
    type_in(till.tendered, "1", Key.Key_Return)
    for widget in (till.tendered, till.take_button):
        widget.setFocus()
        for key in (Key.Key_Return, Key.Key_Enter, Key.Key_F9):
            till.second_press.stop()
            assert repeat(key, marked)
    assert len(session.history.entries) == entries and "Confirm" in till.take_button.text()
    press(till, Key.Key_F9)
    assert len(session.history.entries) == entries + 1


def test_repeats_that_are_not_marked_keep_the_confirmation_waiting(till):
    add(till, "road apulia cato")
    type_in(till.tendered, "1", Key.Key_Return)
    waiting = till.second_press.timerId()
    till.take()
    assert till.second_press.isActive() and till.second_press.timerId() != waiting


def test_a_held_enter_buys_once_at_a_priced_button(window, till, session):
    given(till, WARES[0])
    entries, button = len(session.history.entries), OrderButton(till.console, "buy", "cash")
    window.table.show_page("map").layout().addWidget(button)
    button.offer("order-buy", Buy("temple", "cato"))
    settle()
    button.setFocus()
    press(button, Key.Key_Return)
    repeat(Key.Key_Return, True)
    assert len(session.history.entries) == entries + 1


def test_a_question_goes_when_its_figures_do(till):
    add(till, "road apulia sulla")
    given(till, "price item=road amount=27")
    press(till, Key.Key_F9)
    assert "27" in till.outcome.text()
    given(till, "price item=road amount=36")
    assert not till.outcome.isVisible() and "Take 36" in painted(till) and "Confirm" not in till.take_button.text()
    till.second_press.stop()
    type_in(till.tendered, "5", Key.Key_Return)
    assert "5" in till.outcome.text()
    type_in(till.tendered, "40")
    assert not till.outcome.isVisible() and till.basket.lines


def test_the_till_shows_the_balance_of_the_account_charged_and_no_other(till, session):
    given(till, "transfer from=bank to=cato amount=7000", "transfer from=bank to=state amount=9000")
    his, states = (f"{session.state.balances[key]:,}" for key in ("cato", "state"))
    add(till, "road apulia cato")
    assert states in painted(till) and his not in painted(till)
    till.account.set_value("cato")
    settle()
    assert his in painted(till) and states not in painted(till)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_no_caption_is_cut_short(window, till, language):
    window.ui.set_language(language)
    add(till, "road apulia cato")
    type_in(till.tendered, "1", Key.Key_Return)
    assert all(each.width() >= each.sizeHint().width() for each in (till.take_button, till.park_button))
    for province in ("roma", "liguria", "umbria"):
        till.console.jump("province", province)
        settle()
        titles = [each.title for each in window.findChildren(PricedButton) if each.isVisible()]
        assert titles and not [title.text() for title in titles if "…" in painted(title)]
