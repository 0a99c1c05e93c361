import pytest

from senate.kernel.names import alphabetical
from senate.kernel.phrases import BadInput
from senate.language import words_for
from senate.reports import narration
from senate.reports.options import options
from tests.support.italy import italy, play, started


@pytest.fixture
def session(tmp_path):
    with started(tmp_path / "game.senate", italy(legions={"I": {"province": "roma", "loyalty": 5}})) as session:
        yield session


def paid(session, name):
    return play(session, f'transfer from=bank to="{name}" amount=1').decision.order.target


def complaint(session, line):
    with pytest.raises(BadInput) as caught:
        play(session, line)
    return words_for("en").explain(caught.value)


def test_the_exact_current_name_is_paid(session):
    play(session, "enrol name=Пётр", "enrol name=Петр", "rename senator=marius name=Felix")
    play(session, "rename senator=cato name=Marius")
    assert [paid(session, name) for name in ("Пётр", "Петр", "Marius", "FELIX")] == ["петр", "петр_2", "cato", "marius"]


@pytest.mark.parametrize(("second", "typed"), [("Петр", "ПЕТР"), ("Пётр", "Пётр"), ("пётр", "ПЁТР")])
def test_a_name_that_fits_two_is_refused(session, second, typed):
    play(session, "enrol name=Пётр", f"enrol name={second}")
    assert "петр, петр_2" in complaint(session, f"transfer from=bank to={typed} amount=1")


def test_namesakes_are_told_apart_in_lists_and_in_the_log(session):
    entry = play(session, "enrol name=Марк", "enrol name=Марк", "transfer from=bank to=марк_2 amount=1").entry
    listed = options(session.rulebook, session.state, "senator", words_for("ru"))
    assert (listed["марк"], listed["марк_2"]) == ("Марк (марк)", "Марк (марк_2)")
    assert "Марк (марк_2)" in narration.account_of_entry(session.history, entry).headline(words_for("ru"))


def test_names_sort_as_in_a_dictionary():
    ordered = ["Ägypten", "g2", "g10", "zama", "Апулия", "Ёлкино", "ель", "Жуково", "Икра", "Йемен"]
    assert sorted(set(ordered), key=alphabetical) == ordered


def test_an_order_that_cannot_be_batched_says_so(session):
    assert "“plunder” can't go inside another order" in complaint(session, 'batch item="plunder unit=I"')


def test_the_clerk_is_told_when_the_treasury_pays_for_a_rebel(session):
    play(session, "rebel commander=scipio", "set_unit unit=I supplied=no")
    remarks = [session.quote(session.parse(f"supply units=I by={by}")).remarks for by in ("cato", "scipio")]
    assert [[remark.key for remark in said] for said in remarks] == [["rome-remark-pays-enemy"], []]
