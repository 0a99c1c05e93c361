import pytest
from msgspec.structs import replace

from senate.kernel.phrases import Problem
from senate.language import words_for
from senate.outside_undo.card_records import changed_cards
from senate.outside_undo.print_settings import set_base_address
from senate.printing.output import to_pdf
from senate.printing.tokens import read_card
from senate.rome.state import Unit
from senate.session import Session
from tests.support.pdfs import codes_of, page_texts, text_of
from tests.support.printed_games import handout, play, printed, sample, set_up, with_legions

LEGIONS = ["I", "II", "III", "IV", "V", "VI"]


def changes(session, state=None):
    return {change.unit: change.kind for change in changed_cards(session, state) if change.legion}


def units_on(session, pdf):
    return sorted(read_card(session, code).unit for code in codes_of(pdf))


def first_card(session):
    return handout(session, "cards").parts[0].document.cards[0]


def test_a_card_shows_its_legion_in_either_language(session):
    english, russian = (text_of(printed(session, "cards", language, units=("III",))) for language in ("en", "ru"))
    assert all(text in english for text in ("III", "Scipio", "Etruria", "12 · aedile 8", "printed in cycle 1"))
    assert all(text in russian for text in ("III", "Сципион", "Этрурия", "12 · эдилу 8", "ЛОЯЛЬНОСТЬ"))


def test_codes_hold_the_phone_address_when_there_is_one(session):
    (bare,) = codes_of(printed(session, "cards", units=("I",)))
    set_base_address(session, "http://192.168.1.5:8000/")
    assert bare.isdigit()
    assert codes_of(printed(session, "cards", units=("I",))) == [f"http://192.168.1.5:8000/c/{bare}"]


def test_only_a_real_print_is_remembered_and_it_survives_a_restart(session):
    to_pdf(handout(session, "cards"))
    assert changes(session) == dict.fromkeys(LEGIONS, "new")
    printed(session, "cards")
    with Session.open(session.path) as reopened:
        assert changes(reopened) == {}


def test_a_new_cycle_and_its_supply_change_no_card(session):
    codes = codes_of(printed(session, "cards"))
    play(session, "supply units=I,II by=cato\nloyalty unit=I change=2 reason=x\nnext\nnext\nnext\nnext")
    assert session.state.cycle == 2
    assert changes(session) == {}
    assert {read_card(session, code).status for code in codes} == {"current"}
    with pytest.raises(Problem):
        printed(session, "cards", only_changed=True)


@pytest.mark.parametrize(
    ("orders", "units", "why"),
    [
        ("assign units=I commander=marius", ["I"], "commander"),
        ("rename senator=marius name=Gaius", ["IV", "V", "VI"], "commander"),
        ("set_unit unit=II province=umbria", ["II"], "province"),
        ("price item=supply amount=13", LEGIONS, "supply price"),
    ],
)
def test_a_card_changes_with_a_field_printed_on_it(session, orders, units, why):
    printed(session, "cards")
    play(session, orders)
    assert {words_for("en").say(each.why) for each in changed_cards(session) if each.legion} == {f"Changed: {why}"}
    assert units_on(session, printed(session, "cards", only_changed=True)) == units
    assert changes(session) == {}
    session.undo()
    assert list(changes(session)) == units


def test_loyalty_is_printed_and_followed_only_by_the_setting(session):
    play(session, "loyalty unit=I change=9 reason=x")
    assert not any(step.marked for step in first_card(session).scale.steps)
    set_up(session, mark_loyalty=True)
    assert [step.label for step in first_card(session).scale.steps if step.marked] == ["+9"]
    printed(session, "cards")
    set_up(session, mark_loyalty=False)
    assert changes(session) == {}
    play(session, "loyalty unit=II change=-1 reason=x")
    assert changes(session) == {"II": "changed"}


def test_the_box_of_a_cycle_already_paid_comes_ticked(session):
    play(session, "set_game cycle=14\nsupply units=I by=cato")
    steps = first_card(session).boxes.steps
    assert [(step.label, step.marked) for step in steps[:2]] == [("14", True), ("15", False)]


def test_a_disbanded_legion_is_collected_once_and_never_printed(session):
    printed(session, "cards")
    play(session, "disband units=VI\nassign units=I commander=marius")
    assert changes(session) == {"I": "changed", "VI": "gone"}
    pdf = printed(session, "cards", only_changed=True)
    assert units_on(session, pdf) == ["I"]
    assert "I Card 1: Scipio Card 2: Marius Changed: commander VI Card 1: Marius —" in page_texts(pdf)[1]
    assert changes(session) == {}
    assert units_on(session, printed(session, "cards")) == LEGIONS[:5]


def test_changes_can_be_asked_for_a_state_that_has_not_come_about(session):
    printed(session, "cards")
    moved = replace(session.state, units=session.state.units | {"V": Unit("rome", "roma", commander="marius")})
    assert changes(session, moved) == {"V": "changed"}
    assert changes(session) == {}


def test_a_new_phone_address_is_mentioned_but_outdates_nothing(session):
    printed(session, "cards")
    set_base_address(session, "http://10.0.0.2:8000")
    assert changes(session) == {}
    assert "handout-cards-other-address" in [each.key for each in handout(session, "cards", only_changed=True).remarks]


def test_barbarians_have_cards_too(session):
    pdf = printed(session, "barbarians")
    assert units_on(session, pdf) == sorted(sample().units.keys() - sample().legions.keys())
    assert "Gauls" in text_of(pdf)


def test_backs_carry_the_rules_in_brief(session):
    set_up(session, backs=True)
    _, back = page_texts(printed(session, "cards"))
    assert back.count("Three provinces a turn") == 6


def test_three_hundred_legions_all_read_back_at_150_dpi(start):
    session = start(with_legions(300))
    set_base_address(session, "http://192.168.100.200:65000")
    pdf = printed(session, "cards")
    assert pdf.pages == 34
    assert units_on(session, pdf) == sorted(session.state.units)
