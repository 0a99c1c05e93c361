import pytest

from senate.kernel.lots import LotDrawn, lot_value
from senate.rome.battle.lots import Lot
from senate.session import Session
from tests.support.italy import italy, play, started

ATTACK = "move units=I,II path=gallia"
RESULT = "result province=gallia winner=attacker attacker_left=5 defender_left=4"


@pytest.fixture
def session(tmp_path):
    game = italy("romans", {"I": "etruria", "II": "etruria"}, {"g1": "gallia"})
    with started(tmp_path / "game.senate", game, ATTACK, f"{RESULT} damaged=I") as session:
        yield session


def lot_of(receipt):
    return next(fact for fact in receipt.decision.facts if isinstance(fact, LotDrawn))


def refusal_of(session, line):
    receipt = session.commit(session.parse(line))
    assert receipt.entry is None
    return receipt.decision.refusals[0].code


def test_undoing_back_to_the_march_and_reopening_gives_the_same_lot(session):
    first = lot_of(play(session, "lot unit=I"))
    for _ in range(3):
        session.undo()
    with Session.open(session.path) as reopened:
        again = play(reopened, "note text=meanwhile", "move units=II,I path=gallia", RESULT, "lot unit=I")
    assert lot_of(again) == first
    assert first.value == lot_value("1", "1/romans/gallia/1/I", 100)


def test_a_quote_gives_only_the_chance(session):
    quote = session.quote(Lot("I"))
    assert quote.ok
    assert not quote.facts
    assert quote.remarks[0].parameters["percent"] == 50


def test_changing_the_chance_after_seeing_a_lot_does_not_change_it(session):
    first = lot_of(play(session, "lot unit=I"))
    session.undo()
    again = play(session, f"ruling name=disband_percent value={0 if first.falls else 100}", "lot unit=I")
    assert lot_of(again).falls == first.falls


def test_a_redraw_is_an_override_and_is_then_the_lot(session):
    first = lot_of(play(session, "lot unit=I"))
    session.undo()
    assert refusal_of(session, "lot unit=I redraw=yes") == "lot_seen"
    assert refusal_of(session, f"lot unit=I outcome={'survives' if first.falls else 'disbanded'}") == "lot_seen"
    second = lot_of(play(session, 'lot unit=I redraw=yes override="the die fell off the table"'))
    assert second.subject != first.subject
    session.undo()
    assert lot_of(play(session, "lot unit=I")) == second


def test_naming_another_damaged_unit_after_a_lot_is_an_override(session):
    play(session, "lot unit=I")
    session.undo()
    session.undo()
    assert refusal_of(session, f"{RESULT} damaged=II") == "lot_seen"
    assert play(session, f'{RESULT} damaged=II override="misheard"').entry.acts[0].waived == ("lot_seen",)


def test_lots_are_spread_evenly():
    values = [lot_value("seed", str(number), 100) for number in range(4000)]
    assert (min(values), max(values)) == (1, 100)
    assert 1900 < sum(value <= 50 for value in values) < 2100


def test_an_amendment_cannot_hand_one_unit_anothers_lot(tmp_path):
    game = italy("romans", {"I": "etruria"}, {"g1": "gallia"})
    result = "result province=gallia winner=attacker attacker_left=1 defender_left=0"
    with started(
        tmp_path / "g.senate", game, "move units=I path=gallia", result, "lot unit=g1", "lot unit=I"
    ) as session:
        own = session.history.every_lot()[1][1]
        assert own in session.preview_amendment(3, Lot("I")).replacement.facts


def test_a_battle_keeps_its_lots_when_an_earlier_one_is_struck(tmp_path):
    game = italy("romans", {"I": "etruria", "II": "etruria"}, {"g1": "gallia"})
    scuffle = ("muster faction=rome province=gallia unit=X", "set_unit unit=X province=roma")
    with started(tmp_path / "g.senate", game, *scuffle, ATTACK, f"{RESULT} damaged=I") as session:
        first = lot_of(play(session, "lot unit=I"))
        session.undo()
        session.amend(session.preview_amendment(1, None, drop_refused=True))
        assert lot_of(play(session, "lot unit=I")) == first


def test_a_second_battle_has_lots_of_its_own_even_if_the_phase_is_set_back(session):
    first = session.state.battles["gallia"].key
    play(session, "lot unit=I outcome=survives", "retreat unit=g1 to=belgica", "next", "set_game phase=romans")
    play(session, "muster faction=gauls province=gallia")
    assert session.state.battles["gallia"].key != first
