"""What the till asks before it charges, and what becomes of a basket that changes hands."""

import msgspec
import pytest
from msgspec.structs import replace

from senate.desk.basket import Basket, Line, new_basket
from senate.desk.bill import bill_for, quoted
from senate.desk.wares import as_typed
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.session import Session
from senate.staff import shelf
from senate.staff.sales import recent_sales
from senate.staff.till import Checkout, check_out, sell
from tests.support.desk_game import play

EN = words_for("en")
ROAD, FORT = Line("road", "apulia"), Line("fort", "lucania")


def in_hand(session, payer, *lines, account=None):
    return quoted(session.state, new_basket().adding(Basket(payer, account, lines)))


def press(session, basket, **more):
    """As a clerk who has the present total before him."""
    return check_out(session, Checkout(basket, "Anna", bill_for(session.state, basket).total, **more))


def said(result):
    return " ".join(map(EN.say, result.told))


def asks_once(session, basket, words):
    entries, first = len(session.history.entries), press(session, basket)
    assert (first.outcome, len(session.history.entries)) == ("moved", entries) and words in said(first)
    assert press(session, first.basket, accepted=first.asked).outcome == "sold"


@pytest.mark.parametrize(
    ("meanwhile", "words"),
    [
        (["price item=road amount=15"], "now 36, not 30"),
        (["price item=road amount=12", "price item=fort amount=18"], "Prices have moved"),
        (["set_game cycle=3"], "another phase (cycle 2, Economy)"),
        (["retire senator=sulla"], "Sulla has left the game"),
        (["appoint senator=sulla office=aedile override=yes"], "now Treasury, not Sulla"),
    ],
)
def test_what_has_changed_since_the_quote_is_asked_about(session, meanwhile, words):
    basket = in_hand(session, "sulla", ROAD, FORT)
    play(session, *meanwhile)
    asks_once(session, basket, words)


def test_a_price_that_moves_again_is_asked_again(session):
    basket = in_hand(session, "sulla", ROAD)
    play(session, "price item=road amount=12")
    first = press(session, basket)
    play(session, "price item=road amount=15")
    assert "now 15, not 12" in said(press(session, first.basket, accepted=first.asked))


def test_another_payer_gets_quotes_of_his_own(session):
    basket = quoted(session.state, in_hand(session, "sulla", ROAD).paid_by("cato", None))
    assert press(session, basket).entry.acts[0].order.by == "cato"


def test_a_crossing_that_opens_a_battle_is_asked_about(session):
    play(session, "next")
    asks_once(session, in_hand(session, "cato", Line("voyage", units=("I",), path=("africa",))), "battle in Africa")


def test_the_treasury_pays_for_an_enemy_only_when_confirmed(session):
    commander = session.state.units["III"].commander
    play(session, "loyalty unit=III change=9 reason=gifts", f"rebel commander={commander} override=now")
    asks_once(session, in_hand(session, "cato", Line("supply", units=("III",))), "pay for its enemy: III")


def test_a_blank_reason_is_no_override(session):
    basket = in_hand(session, "cato", Line("fort", "umbria"))
    assert press(session, basket, override=" ", grounds=bill_for(session.state, basket).grounds).outcome == "refused"


def test_an_absurd_amount_of_coins_is_refused(session):
    with pytest.raises(BadInput):
        press(session, in_hand(session, "cato", ROAD), tendered=460_000_000)
    assert not session.state.provinces["apulia"].road


def test_a_basket_is_sold_once_whatever_a_copy_of_it_holds(session):
    basket = in_hand(session, "cato", ROAD)
    entry = press(session, basket).entry
    for copy in (basket.adding(Basket(lines=(FORT,))), basket.paid_by("cato", "cato"), basket.paid_by("sulla", None)):
        result = press(session, copy)
        assert (result.outcome, result.entry, result.basket.lines) == ("gone", entry, ())
    assert session.history.entries[-1] == entry


def test_only_the_latest_copy_of_a_basket_can_be_sold_or_parked_even_from_another_process(session):
    first = in_hand(session, "cato", ROAD)
    with Session.open(session.path) as other:
        shelf.park(other, first, "Anna")
        assert press(session, first).outcome == "gone"
        second = shelf.resume(other, first.key, first.version, Basket(), "Boris", "b")
        assert shelf.resume(session, first.key, first.version, Basket(), "Boris", "b") == second
        shelf.park(session, first, "Anna")
        assert (press(session, first).outcome, shelf.parked(session)) == ("gone", [])
        shelf.park(other, second, "Boris")
        with pytest.raises(BadInput):
            shelf.resume(session, first.key, first.version, Basket(), "Boris", "b")
        third = shelf.resume(other, first.key, second.version, Basket(), "Boris", "c")
        assert shelf.withdraw(other, third) == "withdrawn"
    back = press(session, third)
    assert (back.outcome, session.state.provinces["apulia"].road) == ("withdrawn", False)
    assert press(session, back.basket).outcome == "sold" == shelf.withdraw(session, back.basket)


def test_the_shelf_forgets_the_oldest_baskets_that_left_it_but_no_parked_one(session, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_REMEMBERED", 2)
    shelf.park(session, waiting := in_hand(session, "cato", ROAD), "Anna")
    for _ in range(6):
        shelf.withdraw(session, new_basket())
    assert len(session.records(shelf.PARKED_TOPIC, shelf.Parked)) == 4
    assert [each.basket for each in shelf.parked(session)] == [waiting]


def test_what_the_first_release_parked_or_sold_is_still_known(session):
    basket = {"payer": "cato", "account": None, "lines": [{"ware": "road", "province": "apulia"}], "key": "a1"}
    session.store(shelf.PARKED_TOPIC, {"a1": {"basket": basket, "operator": "Anna", "time": 1.0}})
    assert press(session, shelf.resume(session, "a1", 0, Basket(), "Boris", "b")).outcome == "sold"
    assert msgspec.convert(basket, Basket).retry_key == "till/1cda90d9f3753abb674bb42d1ca6481a"


def test_recent_sales_are_listed_as_they_now_stand(session):
    baskets = (Basket("sulla", None, (line,)) for line in (ROAD, FORT, Line("road", "samnium")))
    struck, amended, kept = (sell(session, each, "Anna", bill_for(session.state, each).total).entry for each in baskets)
    session.amend(session.preview_amendment(struck.number, None))
    session.amend(session.preview_amendment(amended.number, replace(amended.acts[0].order, by="cato", account="state")))
    listed = [(sale.entry, sale.amount, sale.since) for sale in recent_sales(session.history)[:3]]
    assert listed == [(kept.number, 9, None), (amended.number, 14, "amended"), (struck.number, 9, "cancelled")]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("road sicilia fort corsica", "road sicilia, fort corsica"),
        ("сицилия дорога корсика укрепление", "road sicilia, fort corsica"),
        ("road sicilia corsica fort apulia", "road sicilia, road corsica, fort apulia"),
        ("road sicilia road corsica cato", "road sicilia, road corsica"),
        ("legion roma level umbria", "legion roma, level umbria"),
        ("road sicilia legion roma", "road sicilia, legion roma"),
        ("road sicilia fort corsica supply legion II", "road sicilia, fort corsica, supply II"),
        ("road sicilia corsica", "road sicilia, road corsica"),
    ],
)
def test_each_ware_goes_with_the_province_beside_it(books, typed, lines):
    found = as_typed(books.game, typed).lines
    assert ", ".join(f"{line.ware} {line.province or line.units[0]}" for line in found) == lines


def test_typed_words_that_name_nothing_or_two_men_add_nothing(session):
    play(session, "enrol name=Пётр", "enrol name=Петр")
    for typed in ("road atlantis", "дорога апулия петр"):
        with pytest.raises(BadInput):
            as_typed(session.state, typed)
