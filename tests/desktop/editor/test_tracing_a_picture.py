"""From a picture to a map, by clicks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from senate.desktop.kit.ui import Ui
from senate.desktop.rome.map.picture import RomeMap
from senate.kernel.atlas import Link
from senate.reports.backgrounds import background
from senate.rome.state import Phase
from senate.scenario.files import load_scenario
from senate.scenario.geometry.reshaping import area_at
from senate.session import Session
from tests.support.desktop import click
from tests.support.drawn_maps import OPEN_SEA, SPOTS, hand_drawn, provinces, true_borders
from tests.support.map_pictures import assert_sound


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    path = tmp_path_factory.mktemp("photo") / "map.webp"
    hand_drawn().save(path, quality=90, method=0)
    return path


def ids(hand):
    return {name.text: key for key, name in hand.atlas.names.items()}


def borders(hand):
    return {frozenset(hand.atlas.names[end].text for end in pair) for pair in hand.atlas.borders}


def name_at(hand, name):
    hand.click(SPOTS[name])
    hand.type(name)


def test_a_photo_of_twelve_provinces_is_playable_in_40_actions(open_editor, qtbot, tmp_path, photo):
    """An action is a click, a drag, or a name typed and entered."""
    actions = ["the picture's menu", "its entry", "the file"]

    def do(action, *arguments):
        actions.append(action)
        action(*arguments)
        hand.wait()

    def name_the_selected():
        hand.type(
            next(
                name
                for name, at in SPOTS.items()
                if hand.map.place_at(hand.map.to_screen(at)) == hand.document.selected
            )
        )
        hand.key(Qt.Key.Key_Return)

    hand = open_editor(picture=photo, language="ru")
    do(hand.press, "editor-picture-trace")
    assert (hand.work_area.review.summary.text(), hand.atlas.places) == ("Найдено 12 областей", {})
    do(hand.press, "editor-review-keep")
    for _ in SPOTS:
        do(name_the_selected)
    key = ids(hand)
    assert borders(hand) == true_borders()
    do(hand.use, "routes")
    for one, other in (("Рим", "Сицилия"), ("Сицилия", "Африка"), ("Греция", "Египет")):
        do(hand.drag, key[one], key[other])
    do(hand.use, "paint")
    do(hand.drag, key["Рим"], key["Реция"])
    do(hand.use, "units")
    actions.append("the list of factions")
    do(hand.work_area.tools["units"].picker.set_value, "barbarians")
    do(hand.click, key["Галлия"])
    do(hand.page, "units")
    do(hand.press, "editor-usual-start")
    assert hand.work_area.checks.check() == [] and hand.work_area.checks.findings == []
    do(hand.press, "editor-finish")
    assert len(actions) == 30

    game = load_scenario(hand.document.scenario_path).state
    session = Session.create(tmp_path / "ours.senate", "rome", game, 1)
    for _ in range(4):
        assert session.commit(session.parse("next")).entry
    assert (session.state.cycle, session.state.phase) == (2, Phase.SENATE)
    assert session.state.atlas.picture.hidden and background(session.state.atlas.picture).pixels is None
    session.close()


def test_the_photo_is_left_out_of_play_unless_it_is_asked_for(open_editor, qtbot, photo):
    def shows_bare_sea():
        played = RomeMap(ui := Ui("en"))
        qtbot.addWidget(played)
        played.resize(800, 600)
        played.show_game(hand.document.subject)
        return QColor(played.grab().toImage().pixel(played.to_screen((1500, 60)).toPoint())) == ui.theme.colour("sea")

    hand = open_editor(picture=photo)
    name_at(hand, "Рим")
    assert hand.map.shapes.picture and shows_bare_sea()
    hand.menu("editor-picture-in-play")
    assert not shows_bare_sea()


def test_points_fill_to_the_ink_and_all_that_was_given_survives_a_tracing(open_editor, photo):
    hand = open_editor(picture=photo)
    for name in ("Испания", "Мавретания", "Галлия", "Реция"):
        name_at(hand, name)
        assert (area_at(hand.atlas, ids(hand)[name]) ^ provinces()[name]).area < 0.06 * provinces()[name].area
    key = ids(hand)
    assert borders(hand) == {frozenset(("Испания", "Галлия")), frozenset(("Галлия", "Реция"))}
    hand.use("borders")
    hand.click(hand.border(key["Галлия"], key["Реция"]))
    hand.use("routes")
    hand.drag(key["Испания"], key["Мавретания"])
    hand.use("paint", ("owner", "rome"))
    hand.click(key["Реция"])
    hand.use("water")
    hand.click(SPOTS["Египет"])
    hand.drag((950, 1020), (1050, 1020), (1050, 1120), (950, 1120))
    for _ in range(2):
        hand.trace()
        assert len(hand.atlas.places) == 11 and key.items() <= ids(hand).items()
        assert not hand.map.place_at(hand.map.to_screen((1000, 1050)))
        assert hand.atlas.link(key["Галлия"], key["Реция"]) is Link.MOUNTAINS
        assert hand.atlas.link(key["Испания"], key["Мавретания"]) is Link.SEA
        assert hand.document.subject.provinces[key["Реция"]].owner == "rome"
        assert_sound(hand.atlas)


def test_two_names_in_one_field_share_it_and_both_survive(open_editor, photo):
    hand = open_editor(picture=photo)
    for name, at in (("Near", (250, 520)), ("Far", (400, 600))):
        hand.click(at)
        hand.type(name)
    shares = {key: area_at(hand.atlas, key).area for key in hand.atlas.places}
    assert sum(shares.values()) == pytest.approx(provinces()["Испания"].area, rel=0.05)
    hand.trace()
    assert len(hand.atlas.places) == 13 and frozenset(("Near", "Far")) in borders(hand)
    assert {key: area_at(hand.atlas, key).area for key in shares} == pytest.approx(shares, rel=0.01)
    assert_sound(hand.atlas)


def test_a_click_turns_an_area_or_a_colour_and_a_doubtful_result_is_kept_under_a_warning(open_editor, photo):
    hand = open_editor(picture=photo)
    review, before = hand.work_area.review, hand.document.draft
    hand.menu("editor-picture-trace")
    hand.click(SPOTS["Рим"])
    assert review.summary.text() == "Found 11 regions"
    click(hand.map.tool.whole_colour)
    hand.click(SPOTS["Галлия"])
    assert review.summary.text() == "Found 0 regions"
    hand.press("editor-review-drop")
    assert hand.document.draft is before and not review.isVisible()

    hand.menu("editor-picture-trace")
    click(hand.map.tool.whole_colour)
    hand.click(OPEN_SEA)
    assert review.summary.text() == "Found 13 regions" and review.doubts
    hand.press("editor-review-keep")
    hand.wait()
    assert [notice.message.tone for notice in hand.window.notices.notices] == ["warn"]
    hand.trace()
    assert len(hand.atlas.places) == 13


def test_proposed_shapes_that_meet_across_the_sea_are_pointed_out(open_editor, photo):
    hand = open_editor(picture=photo)
    click(hand.work_area.tools["add"].filling)
    for name, at in (("Spain", (330, 700)), ("Africa", (340, 850))):
        hand.click(at)
        hand.type(name)
    hand.work_area.checks.check()
    assert borders(hand) and any("water between them" in line for line in hand.work_area.checks.list.lines())


def test_no_named_province_is_lost_to_a_picture_of_some_other_map(open_editor, photo):
    sample = load_scenario().state
    hand = open_editor(state=sample, picture=photo)
    hand.trace()
    assert sample.atlas.names.items() <= hand.atlas.names.items() and hand.document.subject.units == sample.units
    assert "stand in no region" in hand.notices[-1] and hand.work_area.checks.check() == []
