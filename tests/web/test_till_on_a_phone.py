"""The phone's till in a real Chromium, one mishap at a time."""

import urllib.request

import pytest

from senate.desk.bill import purchases
from senate.printing.badge_codes import badge_code
from senate.staff.shelf import parked
from senate.web import staff_link
from tests.support.desk_game import WARES, play
from tests.support.pdfs import text_of
from tests.support.phone_till import Clerk, confirmed_entry, sales_in_log


@pytest.fixture
def anna(hire):
    clerk = hire("Anna")
    yield clerk
    assert not clerk.phone.errors()


def sales(session):
    return list(sales_in_log(session).values())


def test_what_is_typed_is_added_and_never_an_offer_for_earlier_letters(anna, session):
    anna.add("cato")
    anna.phone.type("#ware", "supply II")
    anna.phone.until(lambda: anna.phone.text("#wares") == "Supply of II")
    anna.link.offline = True
    anna.phone.type("#ware", "I")
    assert not anna.look("#wares button")["pressed"]
    anna.phone.type("#ware", "\n")
    assert "supply III" in anna.phone.text("#waiting")
    anna.link.calm()
    anna.phone.tap("#take")
    anna.phone.sees("#outcome", "Taken")
    assert sales(session) == [("Anna", 10, "state", ["supply_far III"])]


def test_an_answer_to_earlier_letters_cannot_go_to_the_till(anna):
    anna.phone.tap("[data-show=ask]")
    anna.phone.type("#question", "cato supply II")
    anna.phone.sees("#reply .figure", "8")
    held = anna.link.trap("hold_reply", "/ask")
    anna.phone.driver.execute_script("ask()")
    anna.phone.until(held.sprung.is_set)
    anna.link.offline = True
    anna.phone.type("#question", "I")
    held.release()
    assert not anna.look("#to-till")["pressed"]


def test_an_answer_goes_to_the_till_with_the_price_that_was_first_told(anna, session):
    anna.phone.tap("[data-show=ask]")
    anna.phone.type("#question", "fort lucania sulla\n")
    anna.phone.sees("#reply", "Sulla pays 21")
    anna.catch_up()
    play(session, "price item=fort amount=36")
    anna.phone.sees("#reply", "Sulla pays 36")
    anna.phone.tap("#to-till")
    anna.phone.sees("#bill", "Quoted at 21")


def test_a_price_that_moved_while_the_phone_was_away_is_asked_again(anna, session):
    assert anna.add("fort lucania sulla")["take"] == "Take 21"
    anna.link.offline = True
    play(session, "price item=fort amount=36")
    anna.reload()
    anna.link.calm()
    anna.add("road apulia")
    assert "Quoted at 21" in anna.phone.text("#bill")
    anna.phone.tap("#take")
    anna.phone.sees("#outcome", "now 45, not 30")
    assert (sales(session), anna.look()["take"]) == ([], "Confirm and take 45")
    anna.phone.tap("#take")
    anna.phone.sees("#outcome", "Taken: 45")
    assert sales(session) == [("Anna", 45, "sulla", ["fort lucania", "road apulia"])]


def test_an_unanswered_sale_can_be_withdrawn_even_across_a_reload(anna, session):
    anna.add("supply II cato")
    anna.link.offline = True
    anna.phone.tap("#take")
    anna.phone.tap("#withdraw")
    anna.reload()
    anna.phone.sees("#outcome", "won't be sent again")
    assert (anna.phone.text("#waiting"), anna.look()["take"]) == ("Cato: Supply of II", "Take 8")
    anna.link.calm()
    anna.phone.sees("#outcome", "didn't go through")
    assert anna.settle()["lines"] == {"Supply of II": "8"} and sales(session) == []


def test_a_sale_that_is_withdrawn_too_late_is_shown_as_sold(anna, session):
    anna.add("supply II cato")
    held = anna.link.trap("hold_reply", "/sell")
    anna.phone.tap("#take")
    anna.phone.until(held.sprung.is_set)
    anna.link.offline = True
    anna.reload()
    anna.phone.tap("#withdraw")
    anna.link.calm()
    anna.phone.sees("#outcome", "Taken: 8")
    assert len(sales(session)) == 1


def test_a_sale_from_an_earlier_phase_waits_for_the_clerk(anna, session):
    anna.add("supply II cato")
    anna.link.offline = True
    anna.phone.tap("#take")
    play(session, "supply units=II by=sulla", "next", "next", "next", "next")
    anna.link.calm()
    anna.phone.sees("#outcome", "another phase")
    assert sales(session) == [] and not session.state.units["II"].supplied


def test_a_sold_basket_never_comes_back_by_a_slow_reply_or_in_a_second_tab(anna, session, staff):
    anna.add("road apulia cato")
    tab = Clerk(anna.phone.another(), anna.link, staff, "Anna")
    assert tab.look()["lines"] == {"Road, Apulia": "6"}
    held = anna.link.trap("hold_reply", "/basket")
    anna.phone.driver.execute_script("till.look()")
    anna.phone.until(held.sprung.is_set)
    anna.phone.tap("#take")
    anna.phone.sees("#outcome", "Taken: 6")
    held.release()
    for each in (tab, anna):
        each.phone.sees("#outcome", "Taken: 6")
        each.catch_up()
        assert each.settle()["lines"] == {}
    assert len(sales(session)) == 1


def test_a_basket_whose_parking_was_not_heard_is_shown_as_sold_once_another_sells_it(anna, hire, session):
    boris = hire("Boris")
    anna.add("road apulia cato")
    held = anna.link.trap("hold_reply", "/basket")
    anna.phone.tap("#park")
    anna.phone.until(lambda: parked(session))
    anna.link.offline = True
    anna.reload()
    held.release()
    boris.phone.tap("[data-resume]")
    boris.phone.tap("#take")
    boris.phone.sees("#outcome", "Taken: 6")
    anna.link.calm()
    anna.phone.sees("#outcome", "sold already")
    assert (anna.settle()["lines"], parked(session), len(sales(session))) == ({}, [], 1)


def test_of_two_phones_that_resume_one_basket_one_gets_it_and_the_other_is_told(anna, hire):
    boris = hire("Boris")
    anna.add("road apulia cato")
    anna.phone.tap("#park")
    boris.phone.sees("#parked", "Road, Apulia")
    boris.link.offline = True
    boris.phone.tap("[data-resume]")
    anna.link.trap("lose_reply", "/basket")
    anna.phone.tap("[data-resume]")
    anna.phone.sees("#bill", "Road, Apulia")
    boris.link.calm()
    boris.phone.sees("#outcome", "Another clerk has taken")
    assert boris.settle()["lines"] == {}


@pytest.mark.parametrize("offline", [False, True])
def test_a_double_tap_removes_one_line_and_offline_shows_which(anna, offline):
    anna.add("supply II IV V cato")
    anna.link.offline = offline
    anna.phone.until(lambda: anna.phone.driver.execute_script("return !resting.size"))
    # The second tap comes the moment that the rows have moved, or at once if they can't.
    anna.phone.driver.execute_script("""
        const tap = () => document.querySelector("[data-remove]").click();
        const rows = new MutationObserver(() => (rows.disconnect(), resting.size && tap()));
        rows.observe(byId("bill"), { childList: true });
        tap();
        tap();
    """)
    if offline:
        anna.phone.sees("#outcome", "doesn't answer")
        assert anna.phone.text(".leaving b") == "Supply of II"
        anna.link.calm()
    shown = anna.settle()
    assert (list(shown["lines"]), shown["outcome"]) == (["Supply of IV", "Supply of V"], "")


def test_an_override_has_its_own_button_and_needs_a_reason(anna, session):
    anna.add("fort umbria cato")
    anna.phone.type("#reason", " \n")
    assert not anna.look("#take, #override")["pressed"]
    anna.phone.type("#reason", "a triumph")
    assert not anna.look("#take")["pressed"]
    anna.phone.tap("#override")
    anna.phone.sees("#outcome", "Taken")
    assert session.history.entries[-1].acts[0].order.override == "a triumph"


def test_a_barcode_is_no_amount_of_coins_and_too_few_are_asked_about(anna, session):
    anna.add("supply II sulla")
    for code in ("4600000000000", "00000020", "5000", "фыва"):
        anna.phone.driver.execute_script("byId('tendered').value = arguments[0]; draw()", code)
        assert not anna.look("#take")["pressed"] and "isn't an amount" in anna.phone.text("#change")
    anna.phone.driver.execute_script("setTyped(byId('tendered'), '5'); draw()")
    anna.phone.scan("#tendered", "4600000000000")
    assert anna.phone.value("#tendered") == "5" and "scanner" in anna.look()["outcome"]
    anna.phone.tap("#take")
    anna.phone.sees("#outcome", "5, are short of 12")
    assert sales(session) == []
    anna.phone.tap("#take")
    anna.phone.sees("#outcome.warn", "Short by 7")


def test_the_confirmation_stays_in_sight_and_every_figure_is_the_logs(anna, session, staff):
    before = session.state.balances["state"]
    shown = anna.add("supply II III cato", "road apulia")
    anna.phone.type("#tendered", "30")
    change = anna.phone.text("#change")
    anna.phone.tap("#take")
    anna.phone.sees("#outcome", "Taken")
    place = anna.phone.box("#outcome")
    ((entry, (_, cost, _, _)),) = sales_in_log(session).items()
    amounts = [str(bought.amount) for bought in purchases(session.history.entry(entry).acts[0].facts)]
    assert (list(shown["lines"].values()), shown["take"], change) == (amounts, f"Take {cost}", f"Change: {30 - cost}")
    assert f"Treasury, balance {before} → {session.state.balances['state']}" in shown["charged"]
    anna.phone.sees("#wares", "Supply of IV")
    anna.reload()
    # The offers and the bill come by separate requests, in either order.
    anna.settle()
    anna.phone.sees("#wares", "Supply of IV")
    assert confirmed_entry(anna.look()["outcome"]) == (entry, cost) and change in anna.look()["outcome"]
    assert anna.phone.box("#outcome") == place and 0 < place["top"] < place["bottom"] < anna.phone.box("nav")["top"]
    assert anna.phone.text(f"#recent [data-entry='{entry}'] .amount") == str(cost)
    address = anna.phone.driver.execute_script("return document.querySelector('#outcome a').href")
    assert staff[3:-1] not in address
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as receipt:
        assert f"{cost}" in text_of(receipt.read())
    session.undo()
    anna.phone.sees("#recent .cancelled", "cancelled since")
    assert "undone" in anna.look()["outcome"]


def test_a_secret_answer_is_shown_only_when_asked_for_and_revoking_clears_the_page(anna, session):
    play(session, "loyalty unit=III change=-71 reason=grudge")
    phone, loyalty = anna.phone, str(-session.state.units["III"].loyalty)
    phone.tap("[data-show=ask]")
    phone.type("#question", "loyalty III")
    phone.sees("#reply", "hidden until")
    assert loyalty not in phone.text("#reply")
    phone.tap("[data-reveal=yes]")
    phone.sees("#reply .secret .figure", loyalty)
    phone.tap("[data-show=till]")
    phone.tap("[data-show=ask]")
    assert loyalty not in phone.text("#reply")
    phone.tap("[data-reveal=yes]")
    phone.sees("#reply .secret .figure", loyalty)
    staff_link.revoke(session)
    phone.sees("#stale", "doesn't work any more")
    assert "loyalty" not in phone.driver.execute_script("return document.body.textContent").lower()


def test_a_ware_is_sold_to_a_badge_at_its_latest_price_and_not_by_a_held_key(anna, session):
    phone = anna.phone
    play(session, *WARES)
    anna.catch_up()
    phone.scan("#tendered", badge_code(session, "sulla"))
    phone.sees("#charged", "Sulla")
    for line in ("Храм", "Храм × 2"):
        phone.tap("#own button")
        phone.sees("#bill", line)
    assert phone.value("#tendered") == "" and "17 more" in phone.text("#own")
    assert phone.box("[name=account]")["width"] > 280
    play(session, "ware id=temple amount=27")
    # The news of a price rests the button, and may land between finding it and pressing it.
    phone.until(lambda: phone.text("#outcome") or phone.tap("#take"))
    phone.sees("#outcome", "54")
    play(session, "ware id=temple amount=36")
    anna.catch_up()
    assert (anna.look()["outcome"], anna.look()["take"]) == ("", "Take 72")
    phone.tap("#take")
    phone.until(
        lambda: phone.driver.execute_script("byId('take').focus(); return !byId('take').disabled && !!till.held.asked")
    )
    held = {"type": "keyDown", "key": "Enter", "text": "\r", "autoRepeat": True}
    phone.driver.execute_cdp_cmd("Input.dispatchKeyEvent", held)
    assert anna.settle()["take"].startswith("Confirm") and not sales(session)
    phone.tap("#take")
    phone.sees("#outcome", "Taken")
    assert sales(session) == [("Anna", 72, "sulla", ["ware None"])]
