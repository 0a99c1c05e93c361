"""Wares, grants and governors in the Treasury's books, the log and the debrief, as painted."""

from PySide6.QtCore import Qt

from senate.desktop.history.table import AMOUNT, PAYER
from senate.reports.stories.debrief import charts
from tests.support.desktop import click, click_row, settle, type_in
from tests.support.painted import painted_rows
from tests.support.painted_text import painted

PLAY = (
    *("ware id=temple name=Temple amount=30", "next", "buy ware=temple by=cato province=roma"),
    *("build what=fort province=apulia by=crassus", "grant amount=2 from=state", "grant amount=-1 office=consul"),
    *("transfer from=crassus to=brutus amount=7", "set_balance account=sulla amount=900"),
)


def tab(table, key, name):
    page = table.page(key)
    page.tabs.setCurrentWidget(getattr(page, name))
    settle()
    return getattr(page, name)


def test_a_ware_is_added_changed_bought_unlisted_and_put_back(sit):
    table = sit()
    wares = tab(table, "treasury", "prices").wares
    type_in(wares.name, "Road")
    type_in(wares.price, "31")
    assert painted(wares.aedile) == "Aedile: 21"
    click(wares.save)
    (key,) = table.game.wares
    type_in(wares.name, "road")
    assert not wares.save.isEnabled() and wares.taken.isVisible()
    click_row(wares.table, key)
    type_in(wares.name, "Temple")
    type_in(wares.price, "30", Qt.Key.Key_Return)
    table.play(f"buy ware={key} by=cato province=roma count=2")
    assert painted_rows(wares.table) == [["Temple", "30", "20", "2"]]
    assert painted_rows(wares.sales) == [["3", "Treasury (Cato)", "Temple × 2, Roma", "40"]]
    for action, listed in ((wares.unlist, False), (wares.save, True)):
        click_row(wares.table, key)
        click(action)
        assert table.game.wares[key].listed is listed


def test_the_books_know_wares_and_give_a_pay_day_one_line(sit):
    table = sit(*PLAY)
    grant, ware = painted_rows(tab(table, "treasury", "accounts").statement)
    assert (grant[3:], ware[2], ware[4:]) == (["12 senators × 2", "−24", "156"], "Temple, Roma", ["−20", "180"])
    assert ["Cato", "20", "0", "0", "20", "10"] in painted_rows(tab(table, "treasury", "aediles").totals)


def test_production_has_quantities_and_governors(sit):
    rulings = ("ruling name=goods_per_level value=4", "ruling name=governor_income_per_level value=2")
    table = sit(*rulings, "govern province=roma senator=sulla")
    (row,) = (row for row in painted_rows(tab(table, "treasury", "production").table) if row[0] == "Roma")
    assert (row[2], row[4:7]) == ("3", ["12", "Sulla", "6"])


def test_history_says_who_paid_and_how_much(sit):
    rows = painted_rows(sit(*PLAY).page("history").table)
    assert [(row[PAYER], row[AMOUNT]) for row in rows[:6]] == [
        *(("", ""), ("Crassus", "7"), ("Scipio, Marius", "2"), ("Treasury", "24")),
        *(("Crassus", "21"), ("Treasury (Cato)", "20")),
    ]


def test_the_debrief_says_who_grew_rich_and_who_built(sit):
    table = sit(*PLAY)
    people, purse = tab(table, "debrief", "people"), table.game.balances["brutus"]
    rich = painted_rows(people.rich)
    assert rich[:2] == [["Brutus", str(purse - 9), str(purse), "+9"], ["Sulla", "898", "900", "+2"]]
    assert painted_rows(people.builders) == [["Crassus", *"0010", "21", "21"], ["Cato", *"0001", "20", "0"]]
    assert sum(series.values[0] for series in charts(table.session.history)["spending"].series) == 41
