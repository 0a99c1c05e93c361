from collections import Counter

import pytest

from senate.kernel.lots import Lots
from senate.language import words_for
from senate.reports import fairness, narration
from senate.rome import ties
from senate.scenario.files import DEFAULT_SCENARIO, load_scenario
from senate.session import Session

ELECTION = "election id=e office=consul seats=2 candidates=cato,brutus,sulla"
TIED = "close question=e votes=cato:5,brutus:3,sulla:3"


@pytest.fixture
def session(tmp_path):
    with Session.create(tmp_path / "game.senate", "rome", load_scenario(DEFAULT_SCENARIO).state, 1) as session:
        do(session, ELECTION)
        yield session


def do(session, line):
    return session.commit(session.parse(line))


def consuls(session):
    return set(session.state.holders("consul"))


def test_a_run_off_keeps_the_winner_of_the_first_round(session):
    do(session, f"{TIED} tie=run_off")
    run_off = session.state.questions["e1"]
    assert (run_off.seats, run_off.candidates, consuls(session)) == (1, ("brutus", "sulla"), {"cato"})
    do(session, "close question=e1 votes=brutus:4,sulla:6")
    assert consuls(session) == {"cato", "sulla"}


def test_a_lot_is_sealed_in_a_quote_and_falls_alike_however_the_election_is_called_again(session):
    assert session.quote(session.parse(f"{TIED} tie=lot")).facts == ()
    entry = do(session, f"{TIED} tie=lot").entry
    drawn = consuls(session)
    assert len(drawn) == 2 and "cato" in drawn and session.state.questions["e"].by_lot
    story = narration.account_of_entry(session.history, entry).headline(words_for("en"))
    assert story.startswith("A tie is settled by lot: Brutus, Sulla.") and "disband" not in story
    session.undo()
    session.undo()
    do(session, "election id=other office=консул seats=2 candidates=sulla,brutus,cato")
    do(session, "close question=other votes=sulla:2,brutus:2,cato:9 tie=lot")
    first, again = fairness.audit(session, "1")
    assert consuls(session) == drawn
    assert (first.values, first.stands, first.ok, again.stands, again.replaces) == (
        again.values,
        False,
        True,
        True,
        None,
    )


def test_escaping_a_lot_takes_an_override_that_verify_shows(session):
    entry = do(session, f"{TIED} tie=lot").entry
    (loser,) = {"brutus", "sulla"} - consuls(session)
    session.undo()
    escapes = (f"{TIED} winners=cato,{loser}", f"{TIED} tie=run_off")
    for line in (*escapes, "close question=e votes=cato:3,brutus:3,sulla:3 tie=lot"):
        assert do(session, line).decision.codes == ("lot_seen",)
    do(session, f"{escapes[0]} override=recount")
    last = fairness.audit(session, "1")[-1]
    assert (last.replaces, last.override, last.by_hand) == (entry.number, "recount", True)
    row = fairness.audit_table(session, [last], "", words_for("en")).rows[0]
    assert (row[1], row[5]) == ("consul", ", ".join(sorted(("Cato", loser.title()))))


def test_every_pair_of_three_is_as_likely(session):
    tied = ("cato", "brutus", "sulla")
    draws = (ties.draw(session.state, "consul", tied, 2, Lots(str(seed))) for seed in range(900))
    pairs = Counter(frozenset(ties.chosen(tied, drawn)) for drawn in draws)
    assert len(pairs) == 3 and all(250 < times < 350 for times in pairs.values())


def test_an_amendment_keeps_the_lot(session):
    do(session, f"{TIED} tie=lot")
    drawn = consuls(session)
    session.amend(session.preview_amendment(1, session.parse(f"{ELECTION},crassus")))
    assert consuls(session) == drawn and "crassus" in session.state.questions["e"].candidates
