"""Pay day, by real clicks."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from senate.reports.rome import debts
from tests.support.desktop import button, click, click_row, override, settle, type_in
from tests.support.painted import painted_rows
from tests.support.painted_text import painted


class Clicks(QObject):
    """Counts presses of the mouse, each once however many widgets it passes through."""

    def __init__(self):
        super().__init__()
        self.times = set()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.MouseButtonPress:
            self.times.add(event.timestamp())
        return False


def open_form(table):
    page = table.page("treasury")
    page.tabs.setCurrentWidget(page.pay_day)
    settle()
    return page.pay_day


def owed(table):
    return {debt.account: debt.amount for debt in debts.debts(table.session)}


def test_sixty_senators_are_paid_in_three_clicks_and_ticked_off_in_one(sit):
    table = sit(*(f'enrol name="Квинт Цецилий Метелл {n}-й"' for n in range(48)), language="ru")
    before, clicks = table.game.balances, Clicks()
    QApplication.instance().installEventFilter(clicks)
    try:
        click(button(table.window, "page-treasury"))
        page = table.page("treasury")
        bar = page.tabs.tabBar()
        click(bar, bar.tabRect(page.tabs.indexOf(page.pay_day)).center())
        QTest.keyClicks(QApplication.focusWidget(), "10")
        settle()
        assert painted(page.pay_day.summary) == "60 сенаторов × 10 = 600 из банка."
        click(page.pay_day.confirm)
        assert len(clicks.times) == 3
        assert [table.game.balances[key] - before.get(key, 0) for key in table.game.senators] == [10] * 60
        payouts = page.cash_box.payouts
        assert (len(payouts.table.keys()), painted(payouts.totals)) == (60, "Ящик: выдать 600.")
        click(payouts.tick_all)
        assert (len(clicks.times), owed(table), len(table.session.history.entries)) == (4, {}, 49)
    finally:
        QApplication.instance().removeEventFilter(clicks)
    assert painted_rows(page.cash_box.cycles) == [["1", "0", "0", "600", "−600"]]


def test_a_minus_fines_those_of_an_office_and_a_party(sit):
    table = sit("party senators=scipio,cato name=Optimates")
    form = open_form(table)
    type_in(form.amount, "-3")
    form.office.set_value("consul")
    form.party.set_value("Optimates")
    click(form.from_state.other)
    assert painted(form.summary) == "1 senator × 3 = 3 to the treasury."
    assert painted_rows(form.chosen) == [["Scipio", "40", "37"]]
    click(form.confirm)
    assert (owed(table), table.game.balances["state"]) == ({"scipio": -3}, 203)


def test_a_choice_never_widens_to_everyone(sit):
    table = sit("party senators=cato name=Optimates")
    form = open_form(table)
    type_in(form.amount, "5")
    type_in(form.names, "Nobody")
    assert not form.confirm.isEnabled() and "Nobody" in painted(form.cautions)
    type_in(form.names, "cato")
    form.party.set_value("Optimates")
    table.session.undo()
    table.restart()
    form = open_form(table)
    assert (form.amount.value(), form.names.value(), form.party.value()) == (5, ("cato",), "Optimates")
    assert not form.confirm.isEnabled()


def test_a_refusal_keeps_the_form_and_can_be_overridden(sit):
    table = sit("ruling name=enforce_funds value=yes")
    form = open_form(table)
    type_in(form.amount, "100")
    click(form.from_state.other)
    click(form.confirm)
    assert (owed(table), form.amount.value()) == ({}, 100) and painted(form.cautions)
    override(table.window)
    assert (len(owed(table)), form.amount.value()) == (12, 0)


def test_a_stipend_is_listed_paid_at_the_new_cycle_and_ended(sit):
    table = sit()
    form = open_form(table)
    form.office.set_value("consul")
    click(form.each_cycle.other)
    type_in(form.amount, "4", Qt.Key.Key_Return)
    assert painted_rows(form.stipends.table)[0][::3] == ["Stipend 1", "8"] and owed(table) == {}
    table.play(*["next"] * 4)
    assert owed(table) == dict.fromkeys(table.game.holders("consul"), 4)
    click_row(form.stipends.table, "Stipend 1")
    click(form.stipends.end)
    assert not table.game.stipends and not form.stipends.table.isVisible()
