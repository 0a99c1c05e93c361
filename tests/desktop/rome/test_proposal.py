"""The computer's proposal on the map page."""

import pytest

from senate.desktop.rome.map.page import MapPage
from senate.kernel.syntax import write_order
from senate.session import Session
from tests.support.desktop import button, click, notices
from tests.support.italy import play
from tests.support.posts import hand_over, within_reach

TO_THEIR_TURN = ("next", "supply units=I,II,III,IV,V,VI by=cato", "next", "next")


@pytest.fixture
def page(referee, qtbot):
    window = referee(*TO_THEIR_TURN)
    window.table.show_page("map")
    click(button(window, "computer-propose"))
    page = window.findChild(MapPage)
    qtbot.waitUntil(lambda: bool(page.proposal.rows))
    return page


def lines(page):
    return {row.title.text(): row for row in page.proposal.rows}


def given(page):
    return [write_order(entry.acts[0].order) for entry in page.console.session.history.entries[len(TO_THEIR_TURN) :]]


def test_what_is_kept_is_drawn_and_given(page):
    attack = lines(page)["g1, g2 → Etruria, battle"]
    assert attack.reason.text() == "Etruria is worth a battle: checkers 8 against 4"
    click(lines(page)["d1 → Umbria"].kept)
    assert not lines(page)["d1: plunder"].kept.isEnabled()
    routes = [route for route, _ in page.map.arrows]
    assert ("cisalpina", "etruria") in routes and ("illyricum", "umbria") not in routes
    kept = [write_order(step.order) for step in page.proposal.kept]
    click(page.proposal.accept)
    assert given(page) == kept and page.state.provinces["umbria"].owner == "rome"
    assert "etruria" in page.state.battles and not page.map.arrows and not page.proposal.isVisible()


@pytest.mark.parametrize("since", [(), ("note text=later",)])
def test_the_whole_turn_is_undone_at_once_unless_something_has_followed(page, since):
    before = page.state
    assert lines(page)["t1 → Aquitania"].reason.text().endswith("This march takes Belgica, Celtica, Aquitania")
    click(page.proposal.accept)
    play(page.console.session, *since)
    accepted = page.state
    click(button(page.window(), "computer-undo-all"))
    assert accepted != before and page.state == (accepted if since else before)


def test_a_changed_order_is_given_and_the_rest_is_planned_round_it(page, qtbot):
    click(lines(page)["d1 → Umbria"].kept)
    click(lines(page)["g1, g2 → Etruria, battle"].change)
    page.march_to("liguria")
    qtbot.waitUntil(lambda: bool(page.proposal.rows))
    assert given(page) == ["move units=g1,g2 path=liguria"] and page.proposal.isVisible()
    assert not {"g1", "g2", "d1"} & {unit for step in page.proposal.kept for unit in step.units}


def test_an_overtaken_proposal_is_not_applied(page, qtbot):
    with Session.open(page.console.session.path) as elsewhere:
        play(elsewhere, "temper faction=gauls temper=passive")
    page.proposal.accept.click()
    assert given(page) == ["temper faction=gauls temper=passive"]
    assert "here is a fresh one" in notices(page.window())
    qtbot.waitUntil(lambda: bool(page.proposal.rows))
    assert "gauls" not in {step.faction for step in page.proposal.kept}


def test_only_the_organiser_is_offered_it_and_only_in_their_turn(referee):
    assert "computer-propose" not in within_reach(referee("next"))
    assert "computer-propose" not in within_reach(hand_over(referee(*TO_THEIR_TURN), "map"))
