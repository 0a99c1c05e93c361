"""The cash box's rows add up as painted, and its list is ticked off with a queue waiting."""

from PySide6.QtCore import Qt

from senate.reports.rome import debts
from senate.staff import cash_box
from tests.support.desktop import button, click, click_row, notices, press, settle, type_in
from tests.support.painted import number, painted_rows
from tests.support.painted_text import painted


def open_box(table):
    table.console.jump("owed")
    return table.page("treasury").cash_box


def owed(table):
    return {debt.account: debt.amount for debt in debts.debts(table.session)}


def test_each_row_adds_up_and_counts_only_coins_that_changed_hands(sit):
    table = sit(
        *("next", "build what=fort province=apulia by=brutus", "grant amount=5 senators=cato,sulla"),
        *("set_balance account=sulla amount=500", "next", "next", "next", "grant amount=-2 senators=cato"),
    )
    cash_box.note_shortfall(table.session, table.session.history.entry(2), 15)
    box = open_box(table)

    def rows():
        return [list(map(number, row)) for row in painted_rows(box.cycles)]

    assert rows() == [[1, 0, 15, 0, 15], [2, 15, 0, 0, 15]]
    assert painted(box.payouts.totals) == "Cash box: hand out 10, collect 8."
    click(box.payouts.tick_all)
    assert rows() == [[1, 0, 21, 10, 11], [2, 11, 2, 0, 13]]
    table.session.amend(table.session.preview_amendment(2, None))
    settle()
    assert (rows()[0], painted(box.now)) == ([1, 0, 21, 10, 11], "The box should hold 13 more")
    click(box.payouts.tick_all)
    assert rows() == [[1, 0, 21, 31, -10], [2, -10, 2, 0, -8]]
    assert painted(box.now) == "The box should hold 8 less"


def test_a_click_or_a_key_ticks_a_row_and_moves_none(sit):
    table = sit("grant amount=5 senators=sulla,cato,brutus,marius")
    payouts = open_box(table).payouts
    keys = payouts.table.keys()
    press(table.window, Qt.Key.Key_Down)
    for _ in range(2):
        press(table.window, Qt.Key.Key_Space)
    click_row(payouts.table, keys[3])
    assert (owed(table), payouts.table.keys()) == ({"marius": 5}, keys)
    click_row(payouts.table, keys[0])
    marks = [row[:2] for row in painted_rows(payouts.table)]
    assert marks == [["not yet", "Brutus"], ["yes", "Cato"], ["not yet", "Marius"], ["yes", "Sulla"]]


def test_enter_ticks_the_one_man_that_the_letters_mean(sit):
    table = sit('enrol senator=junior name="Cato Minor"', "grant amount=5 senators=cato,junior,sulla")
    payouts = open_box(table).payouts
    type_in(payouts.search, "cat", Qt.Key.Key_Return)
    assert len(owed(table)) == 3 and "more than one name" in notices(table.window)
    type_in(payouts.search, "cato", Qt.Key.Key_Return)
    assert (owed(table), payouts.search.text()) == ({"junior": 5, "sulla": 5}, "")
    type_in(payouts.search, "cato", Qt.Key.Key_Return)
    assert len(owed(table)) == 2 and "already" in notices(table.window)


def test_ticking_all_can_be_taken_back(sit):
    table = sit("grant amount=5 senators=cato,sulla")
    click(open_box(table).payouts.tick_all)
    assert owed(table) == {}
    click(button(table.window.notices, "treasury-untick"))
    assert owed(table) == {"cato": 5, "sulla": 5}


def test_a_tick_is_not_given_to_a_debt_that_changed_under_the_selection(sit):
    table = sit("grant amount=5 senators=cato")
    open_box(table)
    press(table.window, Qt.Key.Key_Down)
    table.session.amend(table.session.preview_amendment(1, table.session.parse("grant amount=9 senators=cato")))
    settle()
    press(table.window, Qt.Key.Key_Space)
    assert owed(table) == {"cato": 9}
