"""Each figure is read from the page as Chromium shows it, and compared with the log."""

import re

import pytest

from senate.desk.bill import purchases
from senate.outside_undo import clock
from senate.outside_undo.publicity import publish_loyalty
from senate.printing.tokens import card_token
from tests.support.desk_game import play


@pytest.fixture
def phone(browser, server, session):
    window = browser.another()
    window.driver.get(f"{server.players_url}c/{card_token(session, 'III')}?lang=en")
    yield window
    browser.close_others()
    browser.forget(server.urls[0])


def charged(session, order):
    play(session, order)
    return str(purchases(session.history.entries[-1].acts[0].facts)[0].amount)


def test_prices_answers_and_a_legions_supply_are_what_the_log_then_charges(phone, session):
    play(session, "price item=road amount=11", "set_game quota=7", "price item=supply_far amount=19")
    phone.sees("#legion", "19")
    supply = re.findall(r"\d+", phone.text("#legion .headline"))
    phone.tap("[data-show=prices]")
    road = re.search(r"Road\t(\d+)\t(\d+)", phone.text("#prices")).groups()
    assert phone.text("#prices dd:last-child") == str(session.state.quota)
    phone.tap("[data-show=ask]")
    phone.type("#question", "road in lucania cato\n")
    phone.sees("#reply", "Cato pays")
    answer = phone.text("#reply .figure")
    anyone = charged(session, "build what=road province=apulia by=sulla")
    aedile = charged(session, "build what=road province=lucania by=cato")
    assert (*road, answer) == (anyone, aedile, aedile)
    assert supply[0] == charged(session, "supply units=III by=sulla")


def test_the_turn_the_clock_the_map_and_the_news_follow_the_log(phone, session):
    play(session, "set_game cycle=14", "set_province province=umbria level=3", "approve legions=5 override=late")
    play(session, "set_unit unit=III province=apulia")
    game = session.state
    phone.tap("[data-show=map]")
    phone.sees("#forces", f"Apulia: {game.units['III'].name.text} (III)")
    assert f"Cycle {game.cycle}" in phone.text("#turn")
    assert phone.text("#dial") == "{}:{:02}".format(*divmod(round(clock.current_clock(session).remaining()), 60))
    drawn = phone.driver.execute_script("return byId('map').textContent")
    assert re.search(r"Umbria\s*(\d+)", drawn)[1] == str(game.provinces["umbria"].level)
    phone.tap("[data-show=news]")
    assert re.findall(r"\d+", phone.text("#news .item")) == [str(session.history.entries[-2].acts[0].order.legions)]


def test_loyalty_leaves_an_open_page_when_it_is_unpublished(phone, session):
    play(session, "loyalty unit=III change=731 reason=gifts")
    loyalty = f"+{session.state.units['III'].loyalty}"
    phone.tap("[data-show=ask]")
    phone.type("#question", "loyalty III\n")
    publish_loyalty(session, True)
    phone.sees("#reply .figure", loyalty)
    phone.until(lambda: loyalty in phone.driver.execute_script("return byId('legion').textContent"))
    publish_loyalty(session, False)
    phone.until(lambda: loyalty not in phone.driver.execute_script("return document.body.textContent"))
