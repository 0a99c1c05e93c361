import random
import sys

import pytest

from senate.kernel.fields import fields_of
from senate.kernel.phrases import BadInput
from senate.language import LANGUAGES, words_for
from senate.rome.facts.cycle import Noted
from senate.session import EVERYTHING, LOG, Declined, Session
from tests.support.small_game import assert_matches_file, create, do, pay, purse

TO_A_LOT = (
    "next",
    "supply units=I by=cato",
    "next",
    "move units=I path=gallia",
    "result province=gallia winner=attacker attacker_left=1 defender_left=0",
)


@pytest.fixture
def session(tmp_path):
    with create(tmp_path / "game.senate") as session:
        yield session


@pytest.fixture
def other(session):
    with Session.open(session.path) as other:
        yield other


def declined(action):
    with pytest.raises(Declined) as raised:
        action()
    return raised.value.code


def test_an_action_is_on_disk_before_anyone_hears_of_it(session, other):
    heard = []
    stop = session.subscribe(lambda topic: heard.append((topic, other.refresh(), purse(other))))
    pay(session, 4, operator="Аня")
    stop()
    pay(session)
    assert heard == [(LOG, True, 4)]
    assert other.history.entry(1).operator == "Аня"


def test_quotes_and_refusals_write_nothing(session):
    before = session.path.read_bytes()
    assert session.quote(session.parse("next")).ok
    receipt = session.commit(session.parse("build what=road province=roma by=cato"))
    assert (receipt.entry, receipt.decision.ok) == (None, False)
    assert session.path.read_bytes() == before


def test_undo_and_redo_survive_a_restart_at_every_step(session):
    for amount in (1, 10, 100):
        pay(session, amount)
    purses = []
    for step in (Session.undo, Session.undo, Session.redo, Session.undo, Session.undo, Session.redo, Session.redo):
        with Session.open(session.path) as restarted:
            step(restarted)
            purses.append(purse(restarted))
    assert purses == [11, 1, 11, 1, 0, 1, 11]
    pay(session, 1000)
    assert (purse(session), declined(session.redo)) == (1011, "nothing_to_redo")
    assert session.history.state_at(3).balances["cato"] == 111


def test_undo_takes_back_only_the_entry_that_was_meant(session, other):
    assert declined(session.undo) == "nothing_to_undo"
    mine = pay(session).entry
    pay(other)
    assert declined(lambda: session.undo(target=mine.number)) == "log_moved"
    assert purse(session) == 2


def test_undo_and_a_restart_give_the_same_lot(session):
    do(session, *TO_A_LOT)
    (unit, *_) = session.state.battles["gallia"].lots_owed
    assert session.quote(session.parse(f"lot unit={unit}")).facts == ()
    first = do(session, f"lot unit={unit}").decision.facts
    session.undo()
    with Session.open(session.path) as restarted:
        assert do(restarted, "note text=delay", f"lot unit={unit}").decision.facts == first


def test_a_retry_is_never_charged_twice(session, other):
    first = pay(session, 5, retry_key="phone-\udc80")
    again = pay(other, 5, retry_key="phone-\udc80")
    assert (again.repeated, again.entry, purse(other)) == (True, first.entry, 5)
    session.undo()
    with Session.open(session.path) as restarted:
        assert pay(restarted, 5, retry_key="phone-\udc80").repeated
        assert purse(restarted) == 0


def test_a_refusal_does_not_use_up_a_retry_key_and_an_empty_key_is_none(session):
    assert not session.commit(session.parse("build what=road province=roma by=cato"), retry_key="k").entry
    assert not any(pay(session, retry_key=key).repeated for key in ("k", "", ""))


def test_a_price_that_moved_is_not_charged(session, other):
    do(session, "next")
    order = session.parse("build what=road province=roma by=cato")
    cost = session.quote(order).cost
    do(other, "price item=road amount=90")
    assert declined(lambda: session.commit(order, expected_cost=cost)) == "price_moved"
    assert session.commit(order, expected_cost=60).entry


def test_an_amendment_is_saved_only_as_previewed(session, other):
    pay(session, 5)
    stale = session.preview_amendment(1, None)
    pay(other, 1)
    assert declined(lambda: session.amend(stale)) == "log_moved"
    session.amend(session.preview_amendment(1, session.parse("transfer from=bank to=cato amount=50")))
    assert purse(session) == 51
    assert_matches_file(session)
    other.undo()
    assert purse(other) == 6


def test_records_live_outside_undo_and_reach_other_processes(session, other):
    heard = []
    other.subscribe(heard.append)
    pay(session)
    session.store("clock", {"a": 1, "b": 2})
    session.undo()
    assert other.records("clock", int) == {}
    other.store("clock", {"a": None, "c": 3})
    other.store("cards", {"I": 1})
    assert (session.refresh(), session.refresh()) == (True, False)
    assert session.records("clock", int) == other.records("clock", int) == {"b": 2, "c": 3}
    assert heard == [EVERYTHING, "cards"]


def test_records_are_saved_all_or_none(session):
    with pytest.raises(BadInput):
        session.store("names", {"good": "Cato", "bad": "\ud800"})
    assert session.records("names", str) == {}


def test_a_broken_listener_does_not_make_a_saved_action_look_failed(session, monkeypatch):
    reported, heard = [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    session.subscribe(lambda _: 1 / 0)
    session.subscribe(heard.append)
    assert pay(session).entry
    assert (reported, heard) == ([ZeroDivisionError], [LOG])


def test_a_bug_in_a_rule_writes_nothing_and_leaves_the_game_usable(session, monkeypatch):
    monkeypatch.setattr(Noted, "applied_to", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        do(session, "note text=a")
    assert pay(session).entry.number == 1
    assert_matches_file(session)


def test_real_games_have_seeds_of_their_own(tmp_path):
    with create(tmp_path / "a.senate", None) as one, create(tmp_path / "b.senate", None) as two:
        assert len(one.reveal_seed()) == 32
        assert one.fingerprint != two.fingerprint


NOISE = ["", " ", "=", ",", ",,", '"', "'", "\\", "\0", "\n", "\ud800", "‮", "{ $x }", "%s", "<b>", "ё" * 300, "²", "٣"]
NUMBERS = ["0", "1", "2", "5", "-1", "+3", "1000000000", "9" * 29, "9" * 5000, "1.5", "1e3"]
NAMES = ["roma", "GALLIA", "roma,gallia", "I", "g1", "I,I", "I,g1", "cato", "катон", "scipio", "rome", "gauls", "bank"]


def random_order(chance, verbs):
    verb = chance.choice(list(verbs))
    words = [verb]
    for field in fields_of(verbs[verb]):
        if field.required or chance.random() < 0.5:
            fitting = {"number": NUMBERS, "flag": ["yes", "нет"]}.get(field.shape) or list(field.choices) or NAMES
            words.append(f"{field.key}={chance.choice(fitting if chance.random() < 0.93 else NOISE + NUMBERS)}")
    line = " ".join(words)
    if chance.random() < 0.25:
        at = chance.randrange(len(line))
        line = line[:at] + chance.choice(NOISE + words) + line[at + chance.randrange(3) :]
    return line


@pytest.mark.parametrize("seed", [1, 2])
def test_any_line_gets_a_result_or_a_clear_refusal(session, seed):
    chance, refused = random.Random(seed), 0
    for _ in range(1200):
        line = random_order(chance, session.rulebook.verbs)
        try:
            decision = session.commit(session.parse(line), chance.choice(NOISE)).decision
            phrases = (*(objection.why for objection in decision.objections), *decision.remarks)
        except BadInput as problem:
            phrases, refused = problem.phrases, refused + 1
        assert all(words_for(language).say(phrase) for phrase in phrases for language in LANGUAGES), line
        assert not list(session.rulebook.faults(session.state)), line
    assert min(refused, len(session.history.entries)) > 50
    assert_matches_file(session)
