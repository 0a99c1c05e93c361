"""A post's powers and what it is told, in the session and on the command line."""

import json
import random

import pytest

from senate.cli.app import main
from senate.kernel.phrases import BadInput
from senate.kernel.records import tag_of
from senate.outside_undo import referrals
from senate.rome.rulebook import RULEBOOK, Batch
from senate.session import Declined, Session
from tests.rome.test_random_play import any_order
from tests.support.italy import italy, play, started

POWERS = {
    "till": "build raise supply buy transfer",
    "map": "move plunder occupy",
    "battles": "begin result lot retreat",
    "chair": "motion election close veto withdraw repeal attend proclaim appoint dismiss approve assign",
}
SECRETS = (
    'loyalty unit=I change=-737 reason="SECRET reason"',
    'describe senators=cato player="SECRET name" notes="SECRET notes" brief="SECRET brief"',
    'note text="SECRET note"',
    "transfer from=bank to=cato amount=4242 reason=SECRET",
    "transfer from=bank to=state amount=9191",
    'motion id=m text=Reward item="loyalty unit=II change=737 reason=SECRET"',
    "ware id=temple amount=20",
)


@pytest.fixture
def session(tmp_path):
    with started(tmp_path / "game.senate", italy(legions={"I": "roma", "II": "roma"}), *SECRETS) as session:
        yield session


@pytest.fixture
def senate(session, capsys):
    def run(command, *words):
        status = main([command, str(session.path), *words])
        out, err = capsys.readouterr()
        return status, json.loads(out.splitlines()[-1]) if "--json" in words else out + err

    return run


def at(session, post, line, operator=""):
    return session.commit(session.parse(line), operator, post=post)


def is_beyond(session, post, order):
    return session.quote(order, post=post).codes == ("not_your_post",)


@pytest.mark.parametrize("post", POWERS)
def test_every_order_is_tried_at_every_post(session, post):
    dice, allowed, tried = random.Random(1), set(), set()
    for kind in [kind for kind in RULEBOOK.orders if kind is not Batch] * 40:
        try:
            order = any_order(dice, session.state, kind)
            beyond = is_beyond(session, post, order)
            assert is_beyond(session, post, Batch((order,))) == beyond
        except BadInput:
            # Only what is the post's own is judged far enough to make no sense.
            beyond = False if tag_of(kind) in POWERS[post].split() else None
        tried |= set() if beyond is None else {kind}
        allowed |= {tag_of(kind)} if beyond is False else set()
    assert allowed == set(POWERS[post].split())
    assert len(tried) == len(RULEBOOK.orders) - 1


@pytest.mark.parametrize(
    ("post", "line"),
    [
        ("till", "build what=road province=roma by=cato override=so"),
        ("till", 'batch item="build what=road province=roma by=cato" item="price item=road amount=1"'),
        ("till", 'batch item="build what=road province=roma by=cato override=so"'),
        ("chair", 'motion text=Gift item="set_balance account=cato amount=99"'),
    ],
)
def test_no_way_round_a_post(session, post, line):
    before = len(session.history.entries)
    assert [refusal.code for refusal in at(session, post, line).decision.refusals] == ["not_your_post"]
    assert len(session.history.entries) == before


def test_the_chair_carries_out_the_senates_will_but_no_edit_by_hand(session):
    assert at(session, "chair", 'motion id=a text=Roads item="price item=road amount=3"').entry
    assert at(session, "chair", "close question=a for=3").entry
    assert session.state.prices["road"] == 3
    play(session, 'motion id=b text=Gift item="set_balance account=cato amount=1"')
    assert at(session, "chair", "close question=b for=3").decision.codes == ("not_your_post",)
    assert at(session, "chair", "close question=b against=3").entry


def test_a_post_takes_back_its_own_latest_entry_and_no_other(session):
    first = at(session, "till", "build what=fort province=roma by=cato", "Anna").entry
    second = at(session, "till", "buy ware=temple by=cato", "Anna").entry
    other = at(session, "chair", "approve legions=1").entry
    for post, operator, entry in (("till", "Anna", first), ("till", "Anna", other), ("till", "Boris", second)):
        with pytest.raises(Declined):
            session.take_back(post, operator, target=entry.number)
    owed = session.state.balances["state"]
    assert session.take_back("till", "Anna", target=second.number).post == "till"
    assert (session.state.balances["state"] - owed, session.state.quota) == (second.acts[0].facts[0].amount, 1)
    assert session.own_latest("till", "Anna") is None
    with Session.open(session.path) as reopened:
        assert reopened.history.entries == session.history.entries


def test_an_entry_that_others_built_on_or_changed_stays(session):
    quota = at(session, "chair", "approve legions=1").entry
    legion = at(session, "till", "raise province=roma by=cato").entry
    with pytest.raises(Declined, match="built_upon"):
        session.take_back("chair", target=quota.number)
    session.amend(session.preview_amendment(legion.number, session.parse("raise province=etruria by=cato")))
    assert session.own_latest("till") is None


def test_the_log_names_the_post(senate):
    assert senate("do", "buy ware=temple by=cato", "--post", "till")[0] == 0
    assert senate("log", "--json")[1]["post"] == "till"
    assert "[post: Till]" in senate("log", "--lang", "en")[1]
    assert senate("do", "next", "--post", "till", "--json")[1]["refusal"] == "not_your_post"
    status, said = senate("show", "--post", "cook", "--lang", "en")
    assert (status, "till, map, battles" in said) == (2, True)


@pytest.mark.parametrize("post", POWERS)
def test_no_command_tells_a_post_a_secret(session, senate, post):
    play(session, "next")
    commands = [
        ("show",),
        ("show", "--at", "7"),
        ("quote", "move units=I path=etruria"),
        ("quote", "close question=m for=3"),
    ]
    commands += [
        ("ask", question) for question in ("loyalty", "loyalty of I", "balance", "balance of cato", "move I etruria")
    ]
    commands += [("do", line, "--state") for line in ("move units=I path=etruria", "close question=m for=3")]
    said = str(
        [senate(*command, "--post", post, "--lang", "en", *form) for command in commands for form in ([], ["--json"])]
    )
    assert [secret for secret in ("SECRET", "737", "4242", "4,242", "defies_senate") if secret in said] == []
    assert ("9191" in said) == (post == "chair")
    assert ("won't obey" in said) == (post == "map")


def test_a_refused_order_waits_once_and_is_carried_out_once(session):
    order = session.parse("raise province=roma by=cato")
    for _ in range(2):
        referrals.refer(session, order, "till", "Anna", "the consul insists")
    (key,) = referrals.waiting(session)
    assert referrals.grant(session, key, None).decision.codes == ("no_quota",)
    assert referrals.grant(session, key, "so be it").entry.acts[0].order.override == "so be it"
    assert not referrals.waiting(session)
    with pytest.raises(Declined):
        referrals.grant(session, key, "again")


def test_orders_passed_on_within_one_tick_of_the_clock_all_wait(session, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)
    orders = [session.parse(f"transfer from=bank to=cato amount={amount}") for amount in (1, 2, 3)]
    referrals.refer(session, orders[0], "till")
    referrals.grant(session, next(iter(referrals.waiting(session))), None)
    for order in orders:
        referrals.refer(session, order, "till")
    assert {session.parse(each.order) for each in referrals.waiting(session).values()} == set(orders)
