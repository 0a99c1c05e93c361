import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from senate.desk.questions import Topic
from senate.desktop.desk.page import DeskPage
from senate.session import Session
from senate.staff.shelf import parked
from tests.support.desk_game import play
from tests.support.desktop import click, settle

Key = Qt.Key


@pytest.fixture
def page(window):
    window.table.show_page("desk")
    settle()
    return window.findChild(DeskPage)


def keys(*strokes):
    """Into whatever has the focus, as a clerk would type."""
    for stroke in strokes:
        if isinstance(stroke, str):
            QTest.keyClicks(QApplication.focusWidget(), stroke)
        else:
            QTest.keyClick(QApplication.focusWidget(), *(stroke if isinstance(stroke, tuple) else (stroke,)))
        settle()


def test_a_whole_sale_by_keyboard_is_one_entry(page, session):
    entries = len(session.history.entries)
    keys(Key.Key_F4, "cat", Key.Key_Tab, Key.Key_F4, "road apu", Key.Key_Return, "supply II III", Key.Key_Return)
    keys("fort luc", Key.Key_Return, Key.Key_Backspace, Key.Key_Return, "30")
    texts = [label.text() for label in (page.till.total, page.till.saving, page.till.change)]
    assert texts == ["Take 24", "The aedile saves 12", "Change: 6"]
    assert len(session.history.entries) == entries
    keys(Key.Key_Return)
    assert len(session.history.entries) == entries + 1
    assert "Change: 6" in page.till.outcome.text()
    assert not page.till.basket.lines and page.ask.prompt.hasFocus()


def test_an_answer_becomes_a_sale_in_one_keystroke(page, session):
    keys("road gallia cato")
    assert "Cato pays 6" in page.ask.view.toPlainText()
    assert not session.state.provinces["narbonensis"].road
    keys((Key.Key_Return, Qt.KeyboardModifier.ControlModifier))
    assert session.state.provinces["narbonensis"].road


def test_a_refused_line_of_a_long_basket_is_in_sight(page):
    keys("supply II-VI cato", Key.Key_Return)
    for ware in ("road apulia", "road lucania", "fort etruria", "fort campania", "fort apulia"):
        keys(ware, Key.Key_Return)
    assert page.till.bill.lines[-1].objections and page.till.scroller.verticalScrollBar().value() > 0
    assert not page.till.lines.foremost.visibleRegion().isEmpty()


def test_enter_picks_the_first_likely_question_and_sells_nothing(page):
    keys("road in sa")
    assert "press Enter for the first" in page.ask.view.toPlainText()
    keys(Key.Key_Return)
    assert page.ask.reply.question.province == "samnium"
    assert not page.till.basket.lines


def test_the_planner_takes_several_legions_typed_at_once(page):
    keys(Key.Key_F3, "i, II", Key.Key_Return)
    assert page.planner.slots.pickers["units"].value() == ("I", "II")


def test_a_question_is_picked_from_the_list_and_narrowed(page):
    keys(Key.Key_Down)
    assert page.ask.reply.question.topic is Topic.COST
    for slot, value in (("item", "legion"), ("province", "samnium"), ("senator", "paullus")):
        page.ask.slots.pickers[slot].set_value(value)
    assert page.ask.reply.figure == 30
    keys(Key.Key_Return)
    assert page.till.total.text() == "Take 30"


def test_a_basket_is_parked_while_the_next_player_is_served(page, session):
    keys("road apulia cato", Key.Key_Return, Key.Key_F2, "fort lucania sulla", Key.Key_Return)
    assert (page.till.basket.payer, len(parked(session))) == ("sulla", 1)
    keys(Key.Key_F9)
    page.till.parked.menu.actions()[0].trigger()
    settle()
    assert (page.till.payer.value(), page.till.total.text(), parked(session)) == ("cato", "Take 6", [])
    keys(Key.Key_F8)
    assert len(parked(session)) == 1


def test_closing_the_game_parks_the_basket_in_hand(page, session, window):
    keys("road apulia cato", Key.Key_Return)
    window.close()
    with Session.open(session.path) as reopened:
        assert [waiting.basket.payer for waiting in parked(reopened)] == ["cato"]


def test_a_moved_price_is_asked_again(page, session, qtbot):
    keys("road apulia cato", Key.Key_Return)
    play(session, "price item=road amount=12")
    keys(Key.Key_F9)
    assert "now 8, not 6" in page.till.outcome.text() and not session.state.provinces["apulia"].road
    qtbot.waitUntil(lambda: not page.till.second_press.isActive())
    keys(Key.Key_F9)
    assert session.state.provinces["apulia"].road


def test_a_refused_basket_is_sold_with_a_reason(page, session):
    keys("fort umbria cato", Key.Key_Return, Key.Key_Return, Key.Key_Return)
    assert page.till.reason.hasFocus() and not session.state.provinces["umbria"].fort
    keys("a triumph", Key.Key_Return, Key.Key_Space)
    assert session.history.entries[-1].acts[0].order.override == "a triumph"


def test_a_sale_has_a_receipt(page, monkeypatch):
    shown = []
    monkeypatch.setattr("senate.desktop.printing.dialog.show_handout", lambda _, build, __: shown.append(build))
    keys("road apulia cato", Key.Key_Return, Key.Key_F9)
    click(page.till.receipt_button)
    assert shown[0](page.ui.words).parts


def test_what_is_half_typed_survives_a_change_and_the_page_fits_in_russian(page, session, window):
    keys("supply II III cato", Key.Key_Return, "fort l")
    play(session, "disband units=III")
    window.table.console.ui.set_language("ru")
    settle()
    assert (page.ask.prompt.text(), page.till.prompt.text()) == ("supply II III cato", "fort l")
    assert not page.till.take_button.isEnabled()
    page.ask.prompt.setText("снабжение II катон")
    settle()
    assert page.minimumSizeHint().width() <= 1200 and page.minimumSizeHint().height() <= 570


def test_the_planner_tells_and_draws_the_way(page):
    keys(Key.Key_F3, "VI", Key.Key_Return)
    page.planner.slots.pickers["province"].set_value("lucania")
    assert "Sicilia → Lucania (by sea); supply 12, fares 6" in page.planner.view.toPlainText()
    assert page.planner.map.ways == (("sicilia", "lucania"),)
