"""A sale takes the sum that was quoted, from the account that was named."""

import pytest

from senate.desk.basket import Basket, Line, new_basket
from senate.desk.bill import bill_for, quoted
from senate.session import Declined
from senate.staff.till import Checkout, check_out, sell
from tests.support.desk_game import play

ROAD = Line("road", "apulia")


@pytest.mark.parametrize("price", [6, 12])
def test_a_price_that_has_moved_either_way_is_not_charged(session, price):
    play(session, f"price item=road amount={price}")
    with pytest.raises(Declined) as declined:
        sell(session, Basket("sulla", None, (ROAD,)), "Anna", quoted=9)
    assert declined.value.code == "price_moved" and not session.state.provinces["apulia"].road


@pytest.mark.parametrize(
    ("coins", "outcome", "tone"), [(8, "moved", "warn"), (9, "sold", "good"), (10, "sold", "good")]
)
def test_only_too_few_coins_are_asked_about(session, coins, outcome, tone):
    basket = quoted(session.state, new_basket().adding(Basket("sulla", None, (ROAD,))))
    result = check_out(session, Checkout(basket, "Anna", 9, tendered=coins))
    assert (result.outcome, result.tone) == (outcome, tone)


@pytest.mark.parametrize(
    "line",
    [ROAD, Line("fort", "lucania"), Line("supply", units=("II",))],
    ids=lambda one: one.ware,
)
def test_a_ware_is_charged_to_the_account_that_was_named(session, line):
    basket, before = Basket("sulla", "marius", (line,)), session.state.balances
    total = bill_for(session.state, basket).total
    assert sell(session, basket, "Anna", total).entry
    moved = {key: change for key, now in session.state.balances.items() if (change := now - before.get(key, 0))}
    assert moved == {"marius": -total, "bank": total}
