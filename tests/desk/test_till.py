import pytest
from msgspec.structs import replace

from senate.desk.basket import MOST_LINES, Basket, Line
from senate.desk.bill import bill_for
from senate.desk.wares import offers, supply_lines
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.session import Declined, Session
from senate.staff import till
from senate.staff.shelf import park, parked, unpark
from senate.staff.till import sell
from tests.support.desk_game import play

EN = words_for("en")
ROAD = Line("road", "apulia")


def test_a_basket_has_one_total_and_is_one_entry_and_one_undo(session):
    lines = (*supply_lines(("II", "III", "IV", "V", "VI")), Line("legion", "samnium"), Line("legion", "roma"))
    basket, before = Basket("cato", None, (*lines, Line("level", "roma"), Line("fort", "etruria"))), session.state
    bill = bill_for(before, basket)
    assert (bill.total, bill.saving, bill.objections) == (116, 58, ())
    assert [EN.say(bill.change(coins)) for coins in (120, 100)] == ["Change: 4", "Short by 16"]
    assert session.state is before
    receipt = sell(session, basket, "Anna", 116)
    assert (receipt.entry.operator, receipt.decision.cost, session.state.quota) == ("Anna", 116, 0)
    session.undo()
    assert session.state == before


def test_two_structures_in_one_province_are_refused_together_unless_overridden(session):
    basket = Basket("cato", None, (ROAD, Line("fort", "apulia")))
    bill = bill_for(session.state, basket)
    assert bill.grounds == ("1/already_built",)
    assert sell(session, basket, "", bill.total).entry is None
    assert not session.state.provinces["apulia"].road
    assert sell(session, basket, "", bill.total, "a triumph", bill.grounds).entry.acts[0].waived == ("already_built",)


def test_an_override_does_not_lift_what_the_clerk_never_saw(session):
    play(session, "next")
    basket = Basket("cato", None, (ROAD,))
    bill = bill_for(session.state, basket)
    play(session, "build what=fort province=apulia by=sulla override=late")
    assert sell(session, basket, "", bill.total, "late", bill.grounds).entry is None


def test_a_second_try_charges_nothing_even_after_an_undo(session):
    basket = Basket("cato", None, (ROAD,))
    first, second = sell(session, basket, "", 6), sell(session, basket, "", 6)
    assert second.repeated and second.entry == first.entry
    session.undo()
    assert "undone" in EN.say(till.confirmation(session, sell(session, basket, "", 6))[-1])
    assert not sell(session, replace(basket, key="another"), "", 6).repeated


def test_a_moved_price_is_not_charged(session):
    play(session, "price item=road amount=12")
    with pytest.raises(Declined):
        sell(session, Basket("cato", None, (ROAD,)), "", 6)
    assert not session.state.provinces["apulia"].road


def test_a_parked_basket_outlives_undo_and_a_restart(session):
    basket = Basket("sulla", None, (ROAD,))
    park(session, basket, "Anna")
    session.undo()
    with Session.open(session.path) as reopened:
        assert [waiting.basket for waiting in parked(reopened)] == [basket]
    unpark(session, basket.key)
    assert parked(session) == []


def test_a_line_about_what_is_gone_is_marked_and_no_override_sells_it(session):
    play(session, "disband units=II")
    bill = bill_for(session.state, Basket("cato", None, (*supply_lines(("II",)), ROAD)))
    assert [line.amount for line in bill.lines] == [None, 6]
    assert not bill.overridable


def test_a_basket_needs_a_payer_and_has_a_limit(session):
    with pytest.raises(BadInput):
        sell(session, Basket(lines=(ROAD,)), "", 9)
    full = Basket(lines=tuple(Line("road", str(number)) for number in range(MOST_LINES)))
    with pytest.raises(BadInput):
        full.adding(Basket(lines=(ROAD,)))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", "Supply of II, III, IV, V, VI"),
        ("до", "Road, Samnium"),
        ("road a", "Road, Achaia"),
        ("road apu", "Road, Apulia"),
        ("сна 2 3", "Supply of II, III"),
        ("supply v", "Supply of V"),
        ("ajhn hbv rfnjy", "Fort, Roma, Cato pays"),
        ("legion roma", "New legion, Roma"),
        ("road atlantis", None),
        ("supply IX", None),
    ],
)
def test_the_till_offers_what_is_typed(books, typed, first):
    assert next((EN.say(offer.title) for offer in offers(books.game, typed)), None) == first
