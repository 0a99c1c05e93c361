import pytest
from PIL import Image
from PySide6.QtCore import Qt

from senate.kernel.atlas import Link
from senate.kernel.names import Name
from senate.scenario.boards import read_board
from senate.scenario.files import load_scenario
from senate.scenario.geometry.reshaping import area_at
from tests.support.desktop import click
from tests.support.map_pictures import honeycomb


@pytest.fixture(scope="module")
def sample():
    return load_scenario().state


@pytest.fixture
def hand(open_editor, sample):
    return open_editor(state=sample)


def test_every_shaping_tool_works_on_the_sample_and_is_undone_exactly(hand, sample):
    x, y = sample.atlas.places["numidia"].position
    hand.use("split")
    hand.drag((x - 50, y - 150), (x - 45, y), (x - 50, y + 130))
    new = hand.document.selected
    assert set(hand.atlas.neighbours[new]) == {"mauretania", "numidia"}

    hand.use("reshape")
    before, (bx, by) = area_at(hand.atlas, "numidia").area, hand.border("numidia", "africa")
    hand.drag((bx, by), (bx + 15, by), (bx + 30, by))
    assert area_at(hand.atlas, "numidia").area > before + 500

    hand.use("merge")
    hand.click(new)
    hand.click("mauretania")
    assert new not in hand.atlas.places

    hand.use("outline")
    hand.drag((940, 720), (1000, 720), (1000, 760), (940, 760))
    island = hand.document.selected
    hand.use("select")
    hand.drag(island, (1080, 700))
    assert hand.atlas.places[island].position == pytest.approx((1080, 700), abs=3)
    hand.key(Qt.Key.Key_Delete)
    assert hand.atlas.places.keys() == sample.atlas.places.keys()

    for _ in range(6):
        hand.undo()
    assert hand.document.subject == sample


def test_a_border_goes_round_from_open_to_mountains_to_none(hand):
    hand.use("borders")
    for link in (Link.MOUNTAINS, Link.NONE, Link.LAND):
        hand.click(hand.border("numidia", "mauretania"))
        assert hand.atlas.link("numidia", "mauretania") is link
    hand.drag("sicilia", "africa")
    assert hand.atlas.link("sicilia", "africa") is Link.LAND


def test_a_route_is_picked_by_its_line_then_measured_and_removed(hand):
    course = hand.atlas.overseas["sicilia"]["achaia"].course
    hand.use("routes")
    hand.click(course[len(course) // 2])
    hand.type("12")
    assert hand.atlas.overseas["sicilia"]["achaia"].length == 12
    hand.press("editor-route-remove")
    assert hand.atlas.link("sicilia", "achaia") is Link.NONE


def test_a_route_drawn_round_a_cape_keeps_to_that_line(hand):
    hand.use("routes")
    hand.drag("apulia", (950, 600), (900, 720), (800, 760), "africa")
    assert pytest.approx((900, 720), abs=3) in hand.atlas.overseas["apulia"]["africa"].course


def test_the_province_page_edits_names_goods_and_links(hand):
    hand.click("germania")
    hand.field("field-goods").setFocus()
    hand.field("field-goods").selectAll()
    hand.type("Fur")
    hand.window.ui.set_language("ru")
    assert hand.field("editor-name").text() == "Германия"
    hand.field("editor-name").setFocus()
    hand.type("!")
    hand.field("editor-links-land").set_value(["belgica", "dacia"])
    assert hand.atlas.names["germania"] == Name("Germania", {"ru": "Германия!"})
    assert hand.document.subject.provinces["germania"].goods == Name("Fur")
    assert set(hand.atlas.neighbours["germania"]) == {"belgica", "dacia"}


def test_senators_are_added_given_offices_and_removed(hand):
    page = hand.page("senators")
    page.new_name.setFocus()
    hand.type("Цезарь")
    hand.key(Qt.Key.Key_Return)
    hand.field("editor-office-aedile").click()
    hand.field("editor-other-offices").setFocus()
    hand.type("претор, консуляр")
    hand.field("editor-coins").setValue(70)
    assert hand.document.subject.senators["цезарь"].offices == ("aedile", "претор", "консуляр")
    assert hand.document.subject.balances["цезарь"] == 70
    hand.press("editor-delete")
    assert "цезарь" not in {*hand.document.subject.senators, *hand.document.subject.balances}


def test_an_office_is_shown_in_the_windows_language(hand):
    hand.window.ui.set_language("ru")
    page = hand.page("senators")
    page.choose("gracchus")
    assert page.table.currentIndex().siblingAtColumn(1).data() == "Трибун"
    assert hand.field("editor-other-offices").text() == "трибун"


def test_an_error_is_listed_leads_to_its_place_and_holds_up_saving(hand, tmp_path):
    hand.use("units", "gauls")
    hand.click("roma")
    hand.use("select")
    hand.click("africa")
    checks = hand.work_area.checks
    hand.wait(lambda: checks.findings)
    assert "Roma" in checks.list.item(0).text()
    click(checks.list.viewport(), checks.list.visualItemRect(checks.list.item(0)).center())
    assert (hand.document.selected, hand.work_area.pages["units"].current()) == ("roma", "g4")
    hand.press("editor-finish")
    assert not hand.window.filing.save_as(tmp_path / "ours.toml")
    assert hand.window.isVisible()
    hand.field("field-province").set_value("liguria")
    assert hand.window.filing.save_as(tmp_path / "ours.toml")


def test_a_blank_outline_becomes_a_painted_forum_map(open_editor, tmp_path):
    honeycomb(8, 6, radius=30).save(tmp_path / "blank.png")
    hand = open_editor("hegemony", picture=tmp_path / "blank.png")
    hand.trace()
    assert len(hand.atlas.places) == 48
    hand.page("regions").new_name.setFocus()
    hand.type("Север")
    hand.key(Qt.Key.Key_Return)
    hand.field("editor-bonus").setValue(3)
    hand.use("paint")
    hand.drag("1", "5", "2")
    for feature in ("city", "port"):
        hand.use("paint", ("feature", feature))
        hand.click("1")
    hand.click("20")
    assert "on no sea" in hand.notices[-1]
    hand.window.filing.save_as(tmp_path / "ours.toml")
    board = read_board(tmp_path / "ours.toml")
    assert (board.regions["север"].cells, board.regions["север"].bonus) == (("1", "5", "2"), 3)
    assert (board.cities["1"].large, board.ports) == (True, ("1",))
    assert load_scenario(tmp_path / "ours.toml", "missiles").state.board == board


def test_lettering_is_written_moved_removed_and_undone(hand, sample):
    def written():
        return [caption for caption in hand.atlas.captions if caption not in sample.atlas.captions]

    here, there = (sample.atlas.places[key].position for key in ("dacia", "numidia"))
    hand.use("captions")
    hand.click(here)
    hand.type("Дикие земли")
    hand.drag(here, "roma", there)
    (caption,) = written()
    assert caption.name == Name("Дикие земли")
    assert caption.position == pytest.approx(there, abs=5)

    hand.click(sample.atlas.captions[0].position)
    hand.key(Qt.Key.Key_Delete)
    assert sample.atlas.captions[0] not in hand.atlas.captions
    for _ in range(3):
        hand.undo()
    assert hand.document.subject == sample


def test_the_description_is_edited_while_nothing_is_selected(hand, sample):
    box = hand.field("editor-description")
    assert box.toPlainText() == sample.description.text
    box.setFocus()
    box.selectAll()
    hand.type("Наша игра")
    assert hand.document.subject.description == Name("Наша игра")
    hand.undo()
    assert (hand.document.subject, box.toPlainText()) == (sample, sample.description.text)
    hand.click("roma")
    assert not box.isVisible()


def test_the_map_stays_still_when_an_edit_withdraws_a_notice(open_editor, tmp_path):
    Image.new("RGB", (600, 800), "white").save(tmp_path / "map.png")
    hand = open_editor(picture=tmp_path / "map.png")
    hand.map.fit()
    assert hand.notices
    aimed = hand.spot((300, 700))
    hand.click((200, 200))
    hand.wait(lambda: not hand.notices)
    assert hand.spot((300, 700)) == aimed


def test_a_merge_and_a_deletion_say_what_else_they_changed(open_editor):
    hand = open_editor(state=load_scenario("mediterranean").state)
    hand.use("merge")
    hand.drag("tripolitania", "africa")
    assert "The shorter stays, of length 1" in hand.notices[0]
    hand.window.work_area.place_page.delete()
    assert "Its units are gone: c1, c2" in hand.notices[0] and len(hand.notices) == 1
    hand.undo()
    assert "africa" in hand.atlas.places and not hand.notices
