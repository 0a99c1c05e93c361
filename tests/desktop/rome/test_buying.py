import pytest

from senate.desk.basket import Basket, Line
from senate.desktop.desk.till import TillPanel
from senate.rome.building import Build
from senate.session import Session
from senate.staff.shelf import parked
from tests.support.desktop import button, click, click_row, notices, override, pay_at_till, settle, type_in
from tests.support.painted import painted_rows
from tests.support.painted_text import painted

REBELLION = ("next", "set_unit unit=I province=umbria", "loyalty unit=I change=5 reason=gold", "rebel commander=scipio")


def behind_its_back(table, line):
    """The window hears of another program's entry only on its next look."""
    with Session.open(table.path) as other:
        assert other.commit(other.parse(line)).entry


def panel_of(table, province):
    page = table.page("map")
    page.select(province)
    settle()
    return page.province_panel


def by_the_reminder(table):
    click(button(table.window.table.banner, "unpaid"))


def by_the_legions(table):
    page = table.page("legions")
    click_row(page.table, "I")
    click(page.pay)


def by_the_map(table):
    page = table.page("map")
    page.select(units=("I",))
    settle()
    click(page.unit_panel.supply)


@pytest.mark.parametrize(("way", "page"), [(by_the_reminder, "map"), (by_the_legions, "legions"), (by_the_map, "map")])
def test_every_way_to_pay_supply_leads_to_the_till_with_no_payer_and_back(sit, way, page):
    table = sit("next", "supply units=II,III,IV,V,VI by=cato")
    way(table)
    till = table.window.findChild(TillPanel)
    assert till.payer.hasFocus() and not till.payer.currentText() and not till.take_button.isEnabled()
    assert painted(till.saving) in till.take_button.toolTip()
    pay_at_till(table.window, "Brutus")
    assert table.game.units["I"].supplied and table.game.balances["brutus"] == 15 - 12
    assert table.window.table.tabs[page].isChecked()
    click(panel_of(table, "samnium").builds["road"])
    assert till.basket.payer is None and not till.payer.currentText()


def test_a_purchase_from_the_map_is_not_added_to_another_players_basket(sit):
    table = sit("next")
    till = table.page("desk").till
    till.add(Basket("crassus", lines=(Line("fort", "apulia"),)))
    click(panel_of(table, "samnium").builds["road"])
    assert (till.basket.payer, till.basket.lines) == (None, (Line("road", "samnium"),))
    assert [one.basket.payer for one in parked(table.session)] == ["crassus"]


def test_a_locked_purchase_says_why_and_is_overridden_at_the_till(sit):
    table = sit()
    road = panel_of(table, "samnium").builds["road"]
    assert "Economy" in road.toolTip()
    click(road)
    pay_at_till(table.window, "Cato")
    till = table.page("desk").till
    type_in(till.reason, "an omen")
    click(till.override_button)
    assert table.game.provinces["samnium"].road


def test_a_form_and_its_override_charge_only_the_price_that_was_shown(sit):
    table = sit()
    table.console.open_form(Build, what="road", province="samnium", by="cato")
    settle()
    click(table.window.table.drawer.forms[Build].button)
    behind_its_back(table, "price item=road amount=90")
    override(table.window)
    assert table.game.balances["state"] == 200


def test_rome_pays_a_rebel_legion_only_after_a_question(sit):
    table = sit(*REBELLION)
    by_the_legions(table)
    pay_at_till(table.window, "Cato")
    till = table.page("desk").till
    assert "enemy" in painted(till.outcome) and table.game.balances["state"] == 200
    till.second_press.stop()
    click(till.take_button)
    assert table.game.units["I"].supplied and table.game.balances["state"] < 200


@pytest.mark.parametrize("typed", ["", "Hannibal"])
def test_a_payer_who_is_nobody_stops_a_voyage(sit, typed):
    table = sit("next", "supply units=I by=cato", "next")
    page = table.page("map")
    page.select(units=("I",))
    page.unit_panel.pays_fare.setChecked(True)
    type_in(page.unit_panel.payer.by, typed)
    page.march_to("sardinia")
    assert (typed or "Fill in") in notices(table.window) and table.game.units["I"].province == "roma"


def test_a_refund_waits_on_every_page_and_through_a_restart(sit):
    table = sit("next", "build what=fort province=apulia by=brutus")
    table.session.amend(table.session.preview_amendment(2, None))
    table.restart()
    table.page("desk")
    assert painted(button(table.window.table.banner, "coins")) == "Give back 21: Brutus"
    table.console.jump("owed")
    box = table.page("treasury").cash_box
    assert painted_rows(box.payouts.table)[0][:3] == ["not yet", "Brutus", "Give back 21"]
    click(box.payouts.tick_all)
    assert painted_rows(box.payouts.table)[0][0] == "yes" and painted_rows(box.cycles)[-1][-1] == "0"
    assert "coins" not in [chip.objectName() for chip in table.window.table.banner.chips]
