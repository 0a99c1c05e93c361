import pytest

from senate.rome.supply import Supply
from senate.session import Session
from tests.support.desktop import button, click, click_row, notices, override, settle, type_in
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


def form_button(table):
    table.console.open_form(Supply, units=("I",), by="cato")
    return table.window.table.drawer.forms[Supply].button


def legions_button(table):
    page = table.page("legions")
    click_row(page.table, "I")
    return page.pay_selected


def map_button(table):
    page = table.page("map")
    page.select(units=("I",))
    return page.unit_panel.supply


WAYS_TO_SUPPLY = (form_button, legions_button, map_button)


@pytest.mark.parametrize("way", [*WAYS_TO_SUPPLY, lambda table: table.page("legions").pay_all])
def test_a_button_charges_only_the_price_that_it_showed(sit, way):
    table = sit("next")
    pay = way(table)
    settle()
    behind_its_back(table, "price item=supply amount=30")
    pay.click()
    assert table.game.balances["state"] == 200 and notices(table.window)
    settle()
    click(pay)
    assert table.game.balances["state"] in (200 - 20, 200 - 6 * 20)


def test_an_override_too_charges_only_the_price_that_was_shown(sit):
    table = sit()
    click(panel_of(table, "samnium").builds["road"])
    table.play("price item=road amount=90")
    override(table.window)
    assert table.game.balances["state"] == 200


@pytest.mark.parametrize("way", WAYS_TO_SUPPLY)
def test_rome_pays_a_rebel_legion_only_after_a_question(sit, way):
    table = sit(*REBELLION)
    pay = way(table)
    settle()
    click(pay)
    assert "enemy" in notices(table.window) and table.game.balances["state"] == 200
    click(button(table.window, "pay-enemy-anyway"))
    assert table.game.units["I"].supplied and table.game.balances["state"] < 200


def test_an_overdraft_is_foretold_with_its_account_and_moves_no_button(sit):
    table = sit("next", "set_balance account=state amount=16")
    panel = panel_of(table, "samnium")
    road = panel.builds["road"]
    assert not panel.payer.warning.isVisible() and "Charged to: " in road.toolTip()
    place = road.pos()
    table.play("build what=road province=apulia by=cato override=test")
    treasury = table.console.name("payer", "state")
    assert painted(panel.payer.warning) == f"Not enough in the account: {treasury}."
    assert [what for what, one in panel.builds.items() if one.warnings] == ["level", "fort"]
    assert road.pos() == place
    page = table.page("legions")
    assert treasury in painted(page.quote.warning)
    click(page.quote.secret.ask)
    assert painted(page.quote.secret.label) == f"{treasury}: 10 now, −38 after this."


def test_a_payer_who_is_nobody_stops_a_purchase_and_a_voyage(sit):
    table = sit("next", "supply units=I by=cato", "next")
    panel = panel_of(table, "samnium")
    type_in(panel.payer.account, "Hannibal")
    assert "Hannibal" in painted(panel.payer.warning) and not panel.builds["road"].isEnabled()
    page = table.page("map")
    page.select(units=("I",))
    page.unit_panel.pays_fare.setChecked(True)
    type_in(page.unit_panel.payer.by, "Hannibal")
    page.march_to("sardinia")
    assert "Hannibal" in notices(table.window) and table.game.units["I"].province == "roma"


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
