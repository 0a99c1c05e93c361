"""The window's till charges what was quoted, to the account shown, and keeps secrets from the player beside it."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from senate.desk.basket import Basket, Line
from senate.desk.bill import purchases
from senate.desk.questions import Topic
from senate.desktop.desk.page import DeskPage
from senate.outside_undo.publicity import publish_loyalty
from senate.staff import shelf
from senate.staff.shelf import park, parked
from tests.support.desk_game import play
from tests.support.desktop import click, notices, press, settle, type_in
from tests.support.painted import in_view
from tests.support.painted_text import painted, painted_runs

Key = Qt.Key


@pytest.fixture
def page(window):
    window.table.show_page("desk")
    settle()
    return window.findChild(DeskPage)


def add(page, *wares):
    for ware in wares:
        type_in(page.till.prompt, ware, Key.Key_Return)


def sell(page):
    """F9, after time enough to have read the last answer."""
    page.till.second_press.stop()
    press(page, Key.Key_F9)


def bought(session):
    return purchases(session.history.entries[-1].acts[0].facts)


def changed(page, session, *orders):
    play(session, *orders)
    page.ask.invalidate()
    page.till.invalidate()
    settle()


def test_every_figure_that_is_painted_is_the_logs(page, session):
    before = session.state.balances["state"]
    type_in(page.ask.prompt, "supply II III cato")
    answer = painted(page.ask.view.viewport())
    press(page, Key.Key_Return)
    add(page, "road apulia")
    type_in(page.till.tendered, "30")
    rows, whole = [text for _, text in painted_runs(page.till.lines)], painted(page.till)
    sell(page)
    amounts, entry = [each.amount for each in bought(session)], session.history.entries[-1].number
    assert [int(row) for row in rows if row.isdigit()] == amounts
    assert f"Cato pays {sum(amounts[:2])}" in answer
    assert f"Take {sum(amounts)}" in whole and f"Change: {30 - sum(amounts)}" in whole
    assert f"saves {sum(each.saving for each in bought(session))}" in whole
    assert f"Treasury, balance {before} → {session.state.balances['state']}" in whole
    assert f"Taken: {sum(amounts)}. Entry {entry}. Charged to: Treasury." in painted(page.till.outcome)
    session.undo()
    page.till.invalidate()
    assert "undone" in page.till.outcome.text() and not page.till.receipt_button.isVisible()


def test_no_key_that_sells_overrides_and_nothing_does_without_a_reason(page, session):
    entries = len(session.history.entries)
    add(page, "fort umbria cato")
    sell(page)
    assert page.till.reason.hasFocus()
    type_in(page.till.reason, "  ", Key.Key_Return)
    assert not page.till.override_button.isEnabled()
    type_in(page.till.reason, "a triumph", Key.Key_Return)
    press(page, Key.Key_Return)
    sell(page)
    assert len(session.history.entries) == entries
    click(page.till.override_button)
    assert session.history.entries[-1].acts[0].order.override == "a triumph"


@pytest.mark.parametrize("meanwhile", ["adding", "parking"])
def test_a_line_remembers_its_quote(page, session, meanwhile):
    add(page, "fort lucania sulla")
    if meanwhile == "parking":
        page.till.park()
    changed(page, session, "price item=fort amount=36")
    if meanwhile == "parking":
        page.till.resume(parked(session)[0].basket)
    add(page, "road apulia")
    assert "Quoted at 21" in painted(page.till.lines)
    sell(page)
    assert "now 45, not 30" in page.till.outcome.text() and not session.state.provinces["lucania"].fort
    sell(page)
    assert [each.amount for each in bought(session)] == [36, 9]


def test_an_answer_whose_price_has_just_moved_is_not_sold_at_once(page, session):
    type_in(page.ask.prompt, "road apulia cato")
    changed(page, session, "price item=road amount=12")
    page.ask.sell_button.click()
    assert not session.state.provinces["apulia"].road and "it was 6" in page.till.charge.cautions.text()


def test_a_basket_that_a_phone_has_resumed_is_not_given_twice(page, session, window):
    park(session, basket := Basket("cato", None, (Line("road", "apulia"),)), "Anna")
    shelf.resume(session, basket.key, None, Basket(), "Boris", "a")
    page.till.resume(basket)
    assert not page.till.basket.lines and "Another clerk" in notices(window)


def test_an_overdraft_is_told_before_the_sale_and_after(page, session):
    changed(page, session, "set_balance account=state amount=4 reason=war")
    type_in(page.ask.prompt, "road apulia cato")
    click(page.ask.sell_button)
    assert page.till.account.currentText() == "Treasury (as usual)"
    assert "balance 4 → -2. This leaves the account below zero" in page.till.charge.account.text()
    sell(page)
    assert "Treasury, now below zero" in page.till.outcome.text()


def test_an_absurd_amount_sells_nothing_and_a_short_one_asks(page, session):
    add(page, "road apulia cato")
    type_in(page.till.tendered, "460000000", Key.Key_Return)
    assert "isn't an amount" in page.till.change.text() and not page.till.take_button.isEnabled()
    type_in(page.till.tendered, "5", Key.Key_Return)
    assert "short of 6" in page.till.outcome.text() and not session.state.provinces["apulia"].road
    sell(page)
    assert "Short by 1" in page.till.outcome.text() and page.till.outcome.property("role") == "warn"


def test_a_double_click_removes_one_line(page):
    add(page, "supply II IV V cato")
    page.till.lines.second_click.setInterval(60_000)
    for _ in range(2):
        click(next(one for one in page.till.lines.findChildren(QToolButton) if one.isVisible()))
    assert [line.units for line in page.till.basket.lines] == [("IV",), ("V",)]


def test_text_that_a_picker_does_not_know_is_not_dropped_from_a_sale(page, session, window):
    type_in(page.ask.prompt, "road apulia cato")
    type_in(page.ask.slots.pickers["account"], "Hannibal")
    page.ask.sell_button.click()
    settle()
    assert not session.state.provinces["apulia"].road and "Hannibal" in notices(window)


@pytest.fixture
def secrets(page, session):
    changed(
        page,
        session,
        *("loyalty unit=VI change=-7351 reason=canary", "set_balance account=sulla amount=-8264 reason=canary"),
        *("supply units=VI by=cato", "note text=canary", "next", "ruling name=enforce_funds value=yes"),
    )
    return re.compile(r"73\d\d|7,3\d\d|82\d\d|8,2\d\d|canary|VI takes no orders")


def test_no_answer_shows_a_secret_until_it_is_asked_for(page, secrets):
    for position in range(len(Topic)):
        page.ask.prompt.chosen.emit(position)
        for slot, value in (("units", ["VI"]), ("province", "lucania"), ("senator", "sulla"), ("account", "sulla")):
            page.ask.slots.pickers[slot].set_value(value)
        assert not secrets.search(page.ask.view.toPlainText() + page.ask.secret_view.toPlainText())
    type_in(page.ask.prompt, "loyalty VI")
    assert not secrets.search(in_view(page))
    press(page, Key.Key_Return)
    assert secrets.search(in_view(page)) and "Secret" in painted(page.ask)
    type_in(page.ask.prompt, "can VI reach lucania")
    assert not secrets.search(in_view(page))
    click(page.ask.secret.ask)
    assert "takes no orders" in page.ask.secret_view.toPlainText()


def test_the_till_keeps_loyalty_and_anothers_balance_until_they_are_asked_for(page, session, secrets):
    page.till.add(Basket("marius", "sulla", (Line("voyage", units=("VI",), path=("lucania",)),)))
    settle()
    assert not secrets.search(in_view(page)) and "Charged to: Sulla" in painted(page.till)
    click(page.till.charge.secret.ask)
    assert len(secrets.findall(page.till.charge.secret.label.text())) >= 3 and "Secret" in painted(page.till)


def test_published_loyalty_needs_no_asking_until_it_is_unpublished(page, session, secrets):
    for published in (True, False):
        publish_loyalty(session, published)
        type_in(page.ask.prompt, "loyalty VI")
        assert bool(secrets.search(in_view(page))) is published


def test_payers_are_listed_as_the_language_sorts_and_namesakes_apart(page, session):
    changed(page, session, *(f"enrol name={name}" for name in ("Яков", "Ёж", "Пётр", "Петр", "аврелий")))
    names = [page.till.payer.itemText(row) for row in range(page.till.payer.count())][-5:]
    assert [name[0] for name in names] == ["а", "Ё", "П", "П", "Я"] and "(" in names[2] and "(" in names[3]
