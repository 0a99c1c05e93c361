import random
from collections import Counter

import pytest

from senate.kernel.ledger import BANK, cost, net
from senate.kernel.phrases import Problem
from senate.language import words_for
from senate.reports.amendments import coin_differences
from senate.reports.rome import cash_flow, debts, treasury
from senate.rome.building import Build
from senate.rome.facts.money import Granted, PaidOut
from senate.rome.nesting import Motion
from senate.session import Session
from senate.staff import cash_box
from tests.support.battles import TO_THE_FIELD
from tests.support.desktop import sample_game

FORT = "build what=fort province=apulia by=brutus"
BOUNTY = (*TO_THE_FIELD, "move units=III path=liguria")


@pytest.fixture
def start(tmp_path):
    sessions = []

    def open_after(*orders):
        sessions.append(Session.open(sample_game(tmp_path / "game.senate", *orders)))
        return sessions[-1]

    yield open_after
    for session in sessions:
        session.close()


def owed(session):
    return [words_for("en").say(debts.demand(session.state, debt)) for debt in debts.debts(session)]


def amend(session, entry, line=None):
    amendment = session.preview_amendment(entry, line and session.parse(line), drop_refused=True)
    foreseen = debts.once_amended(session, amendment.acts)
    left = debts.left_by(session, session.amend(amendment))
    assert sorted(foreseen, key=lambda debt: debt.key) == sorted(left, key=lambda debt: debt.key)


def in_the_box(session):
    return cash_flow.cash_boxes(session)[-1].contents


def test_a_struck_purchase_is_a_refund_that_stays_in_the_box_until_ticked(start):
    session = start("next", FORT)
    amend(session, 2)
    with Session.open(session.path) as restarted:
        assert (owed(restarted), in_the_box(restarted)) == (["Give back 21: Brutus"], 21)
        cash_box.settle(restarted, *debts.debts(restarted))
    session.refresh()
    assert (owed(session), in_the_box(session)) == ([], 0)
    cash_box.reopen(session, *debts.settled(session))
    assert owed(session) == ["Give back 21: Brutus"]


def test_the_preview_of_an_amended_grant_agrees_with_the_list(start):
    session = start("grant amount=10 senators=brutus")
    amendment = session.preview_amendment(1, session.parse("grant amount=4 senators=brutus"))
    assert words_for("en").say(coin_differences(session, amendment)[-1]).endswith("Hand out 4")
    cash_box.settle(session, *debts.debts(session))
    assert words_for("en").say(coin_differences(session, amendment)[-1]).endswith("Collect 6")


def test_a_balance_set_by_a_motion_moves_no_coin_but_its_transfer_does(start):
    session = start()
    items = ("set_balance account=brutus amount=500", "transfer from=brutus to=bank amount=7")
    assert session.commit(Motion(id="m1", text="Mend the books", items=tuple(map(session.parse, items)))).entry
    assert session.commit(session.parse("close question=m1 outcome=passed")).entry
    assert (session.state.balances["brutus"], in_the_box(session)) == (493, 7)


def test_a_redo_cancels_a_refund_or_collects_one_that_was_paid(start):
    session = start("next", FORT)
    session.undo()
    session.redo()
    assert owed(session) == []
    session.undo()
    cash_box.settle(session, *debts.debts(session))
    session.redo()
    assert (owed(session), in_the_box(session)) == (["Collect 21: Brutus"], 0)


def test_a_new_payer_owes_and_the_first_is_repaid(start):
    session = start("next", FORT)
    amend(session, 2, "build what=fort province=apulia by=cato")
    assert [(debt.account, debt.amount) for debt in debts.debts(session)] == [("brutus", 21), ("state", -14)]
    session.undo()
    assert owed(session) == []


def test_an_amended_price_surcharges_later_sales(start):
    session = start("next", "price item=fort amount=22", FORT)
    amend(session, 2, "price item=fort amount=30")
    assert owed(session) == ["Collect 8: Brutus"]


def test_a_payout_ticked_as_the_first_release_did_is_collected_if_undone(start):
    session = start(*BOUNTY)
    session.store("handed_out", {"4/liguria/scipio/10": True})
    assert owed(session) == []
    session.undo()
    assert owed(session) == ["Collect 10: Scipio"]
    cash_box.settle(session, *debts.debts(session))
    session.redo()
    assert owed(session) == ["Hand out 10: Scipio"]


def test_a_payout_undone_before_it_was_handed_over_is_no_debt(start):
    session = start(*BOUNTY)
    assert len(treasury.coins_owed(session)) == len(owed(session)) == 1
    session.undo()
    assert owed(session) == []


def test_two_desks_ticking_one_refund_pay_it_once(start):
    session = start("next", FORT)
    session.undo()
    (refund,) = debts.debts(session)
    for _ in range(2):
        cash_box.settle(session, refund)
    assert owed(session) == []


def test_undoing_a_balance_set_by_hand_moves_no_coins(start):
    session = start("set_balance account=cato amount=5")
    session.undo()
    assert owed(session) == []


def tick_all(session):
    cash_box.settle(session, *debts.debts(session))


def test_a_ticked_grant_leaves_only_the_difference_when_amended_and_all_of_it_when_undone(start):
    session = start("grant amount=10 senators=cato,sulla")
    assert (owed(session), in_the_box(session)) == (["Hand out 10: Cato", "Hand out 10: Sulla"], 0)
    tick_all(session)
    amend(session, 1, "grant amount=15 senators=cato,brutus")
    assert owed(session) == ["Hand out 5: Cato", "Hand out 15: Brutus", "Collect 10: Sulla"]
    session.undo()
    assert (owed(session), in_the_box(session)) == ([], -20)
    session.undo()
    assert (owed(session), in_the_box(session)) == (["Collect 10: Cato", "Collect 10: Sulla"], -20)


def test_a_tax_is_collected_and_given_back_if_undone(start):
    session = start("grant amount=-4 senators=cato")
    assert (owed(session), in_the_box(session)) == (["Collect 4: Cato"], 0)
    tick_all(session)
    session.undo()
    assert (owed(session), in_the_box(session)) == (["Give back 4: Cato"], 4)


def test_the_states_coins_are_listed_but_never_counted_in_the_box(start):
    session = start("grant amount=7 senators=cato,sulla from=state", "grant amount=-3 senators=cato")
    totals = list(map(words_for("en").say, debts.totals(debts.debts(session))))
    assert totals == ["Cash box: collect 3.", "The state's coins: hand out 14."]
    tick_all(session)
    assert (owed(session), in_the_box(session)) == ([], 3)


def test_stipends_governors_and_a_motions_grant_are_listed(start):
    session = start(
        *('motion id=m text=Gift item="grant amount=3 senators=brutus"', "close question=m outcome=passed"),
        *("stipend id=a amount=5 senators=cato", "stipend id=b amount=5 senators=cato"),
        *("ruling name=governor_income_per_level value=2", "govern province=roma senator=sulla", *["next"] * 4),
    )
    income = 2 * session.state.provinces["roma"].level
    assert {"Hand out 3: Brutus", f"Hand out {income}: Sulla", "Hand out 10: Cato"} <= set(owed(session))


def test_a_sale_paid_short_is_collected_and_its_undo_gives_back_only_what_was_paid(start):
    session = start("next", FORT)
    for _ in range(2):
        cash_box.note_shortfall(session, session.history.entry(2), 6)
    assert (owed(session), in_the_box(session)) == (["Collect 15: Brutus"], 6)
    session.undo()
    assert owed(session) == ["Give back 6: Brutus"]
    session.redo()
    tick_all(session)
    assert (owed(session), in_the_box(session)) == ([], 21)


def test_balances_set_in_a_batch_move_no_coins(start):
    session = start('batch item="set_balance account=cato amount=500" item="set_balance account=sulla amount=0"')
    assert cash_flow.cash_boxes(session) == [treasury.CashBox(1, 0, 0, 0)]
    session.undo()
    assert owed(session) == []


@pytest.mark.parametrize("seed", range(4))
def test_coins_that_changed_hands_and_debts_always_add_up_to_the_books(start, seed):
    session, chance, hands = start(*TO_THE_FIELD[:1]), random.Random(seed), Counter()

    def order():
        by, province = chance.choice(["cato", "brutus", "sulla"]), chance.choice(["roma", "apulia", "umbria"])
        lines = (f"build what=level province={province} by={by}", f"price item=level amount={chance.randint(5, 40)}")
        lines += (
            f"grant amount={chance.choice([-4, 3, 9])} senators={by},scipio from={chance.choice([BANK, 'state'])}",
        )
        return chance.choice((*lines, "move units=III path=liguria", "move units=I path=etruria")) + " override=test"

    def sell():
        if entry := session.commit(session.parse(order())).entry:
            hands.update(net(fact for fact in entry.acts[0].facts if not isinstance(fact, PaidOut | Granted)))
            if isinstance(entry.acts[0].order, Build) and chance.random() < 0.3:
                cash_box.note_shortfall(session, entry, cost(entry.acts[0].facts) - 2)
                hands.update({entry.acts[0].order.account: 2, BANK: -2})

    def tick(listed, change, sign):
        for debt in chance.sample(listed, min(len(listed), 1)):
            change(session, debt)
            hands.update({debt.account: sign * debt.amount, debt.purse: -sign * debt.amount})

    steps = (
        *(sell, sell, sell, session.undo, session.undo, session.redo),
        lambda: amend(session, chance.randint(1, len(session.history.entries)), chance.choice([None, order()])),
        lambda: tick(debts.debts(session), cash_box.settle, 1),
        lambda: tick(debts.debts(session), cash_box.settle, 1),
        lambda: tick(debts.settled(session), cash_box.reopen, -1),
    )
    for _ in range(120):
        try:
            chance.choice(steps)()
        except Problem:
            continue
        assert in_the_box(session) == hands[BANK]
        for account in ("state", "brutus", "sulla", "scipio"):
            due = sum(debt.amount for debt in debts.debts(session) if debt.account == account)
            due -= sum(debt.amount for debt in debts.debts(session) if debt.purse == account)
            assert hands[account] + due == session.state.balances[account] - session.history.opening.balances[account]
