import pytest

from senate.language import words_for
from senate.reports.rome.treasury import cash_box
from senate.reports.stories.battles import battles_fought, chronicle
from senate.reports.stories.debrief import caption, charts, scenes
from senate.session import Session
from tests.support.battles import CAMPAIGN
from tests.support.desktop import sample_game

WORDS = words_for("en")


@pytest.fixture
def session(tmp_path):
    with Session.open(sample_game(tmp_path / "game.senate", *CAMPAIGN)) as opened:
        yield opened


def figures(session, chart):
    return {WORDS.say(series.name): series.values for series in charts(session.history)[chart].series}


def test_figures_by_cycle(session):
    assert figures(session, "provinces")["Rome"] == (10, 12, 14, 14)
    assert {sum(column) for column in zip(*figures(session, "provinces").values(), strict=True)} == {50}
    assert figures(session, "legions") == {"Rome": (6, 6, 8, 8), "Barbarians": (16, 16, 14, 14)}
    assert figures(session, "loyalty") == {"Scipio": (0, 0.7, 1.3, 1.3), "Marius": (0, 0, 0, -0.6)}


def test_spending_agrees_with_the_cash_box(session):
    totals = [sum(column) for column in zip(*figures(session, "spending").values(), strict=True)]
    assert totals == [box.taken for box in cash_box(session.history)]


def test_figures_follow_an_amendment_and_a_civil_war(session):
    session.amend(session.preview_amendment(3, None))
    for line in ("loyalty unit=I change=9 reason=gifts", "rebel commander=scipio"):
        assert session.commit(session.parse(line)).entry
    assert figures(session, "spending")["Building"][0] == 0
    rome, rebels, _ = figures(session, "legions").values()
    assert (rome[-1], rebels) == (7, (0, 0, 0, 1))


def test_the_replay_tells_no_secrets(session):
    told = " ".join(WORDS.say(line) for scene in scenes(session.history) for line in caption(session.history, scene))
    assert "Venetia" in told and "arrears" not in told and "oyalty" not in told


def test_each_chronicle_keeps_to_its_own_battle(session):
    venetia, cisalpina = (chronicle(session.history, f.province, f.key) for f in battles_fought(session.history))
    assert [(lot.unit, lot.disbanded, lot.drawn) for lot in venetia.lots] == [("g2", True, None), ("g1", True, None)]
    assert (cisalpina.lots, cisalpina.closed_by, venetia.closed_by) == ((), 9, 25)
    assert sum("retreats" in WORDS.say(line) for line in cisalpina.aftermath) == 2
