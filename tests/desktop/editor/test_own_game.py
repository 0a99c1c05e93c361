"""An organiser's evening: a photo and a list of senators become a game."""

import pytest
from PySide6.QtCore import Qt

from senate.kernel.atlas import Link
from senate.rome.state import Phase
from senate.scenario.files import load_scenario
from senate.session import Session
from tests.support.desktop import click, open_window
from tests.support.editor import photo_of_the_sample
from tests.support.map_pictures import honeycomb

SENATORS = "Имя;Должность\nКатон;эдил\nСципион;консул\nМарий;консул\nБрут;\n"


def test_a_map_drawn_over_a_photo_with_imported_senators_plays_a_cycle(open_editor, qtbot, tmp_path):
    sea, places = photo_of_the_sample(tmp_path / "photo.jpg")
    hand = open_editor(picture=tmp_path / "photo.jpg", language="ru")
    hand.use("water")
    hand.click(sea)
    hand.use("add")
    ids = {}
    for key in ("roma", "etruria", "campania", "apulia", "lucania", "sicilia", "cisalpina", "raetia", "narbonensis"):
        point, name = places[key]
        hand.click(point)
        hand.type(name.in_language("ru"))
        ids[key] = hand.document.selected
    assert hand.atlas.link(ids["roma"], ids["etruria"]) is Link.LAND
    assert hand.atlas.neighbours[ids["sicilia"]] == ()

    hand.use("borders")
    hand.click(hand.border(ids["cisalpina"], ids["raetia"]))
    hand.use("routes")
    hand.drag(ids["roma"], ids["sicilia"])
    hand.type("2")
    hand.use("paint", ("owner", "rome"))
    hand.drag(*(ids[key] for key in ("etruria", "roma", "campania", "apulia", "lucania")))
    hand.use("units", "barbarians")
    hand.click(ids["narbonensis"])

    (tmp_path / "senators.csv").write_text(SENATORS, "cp1251")
    hand.press("editor-import")
    importer = hand.window.importer
    importer.open_files([tmp_path / "senators.csv"])
    hand.wait(importer.accept.isEnabled)
    click(importer.accept)
    hand.page("units")
    hand.press("editor-usual-start")
    with qtbot.waitSignal(hand.window.finished) as finished:
        hand.press("editor-finish")
    game = finished.args[0]
    assert not hand.window.isVisible()
    assert load_scenario(hand.document.scenario_path).state == game
    assert game.atlas.link(ids["cisalpina"], ids["raetia"]) is Link.MOUNTAINS
    assert game.atlas.overseas[ids["roma"]][ids["sicilia"]].length == 2

    Session.create(tmp_path / "ours.senate", "rome", game, 1).close()
    window = open_window(tmp_path / "ours.senate", "ru")
    qtbot.addWidget(window)
    session = window.table.console.session
    for line in (
        "next",
        "build what=road province=Этрурия by=Катон",
        "supply units=I,II by=Катон",
        "next",
        "move units=I path=Этрурия,Цизальпина",
        "move units=II path=Сицилия",
        "next",
        "next",
    ):
        assert session.commit(session.parse(line)).entry, line
    assert (session.state.cycle, session.state.phase) == (2, Phase.SENATE)
    assert {session.state.provinces[ids[key]].owner for key in ("cisalpina", "sicilia")} == {"rome"}
    assert session.state.atlas.picture == game.atlas.picture
    window.close()


def test_a_name_being_typed_is_one_step_and_ctrl_z_reaches_past_its_box(open_editor):
    hand = open_editor()
    hand.click((400, 400))
    hand.type("New Rome ")
    assert hand.field("editor-name").text() == "New Rome "
    assert hand.atlas.names["p1"].text == "New Rome"
    hand.undo()
    assert hand.field("editor-name").text() == "Province 1"
    hand.undo()
    assert hand.atlas.places == {}
    for _ in range(2):
        hand.key(Qt.Key.Key_Y, Qt.KeyboardModifier.ControlModifier)
    assert hand.atlas.names["p1"].text == "New Rome"


def test_provinces_from_a_list_are_dragged_onto_a_photo_and_keep_their_borders(open_editor, tmp_path):
    _, places = photo_of_the_sample(tmp_path / "photo.jpg")
    hand = open_editor()
    (tmp_path / "provinces.csv").write_text(
        "Province,Owner,Borders\nroma,Rome,etruria\netruria,Rome,dacia\ndacia,Gauls,\n"
    )
    hand.window.import_sheets((tmp_path / "provinces.csv",))
    hand.wait(hand.window.importer.accept.isEnabled)
    click(hand.window.importer.accept)
    borders = hand.atlas.borders
    hand.window.load_picture(tmp_path / "photo.jpg")
    hand.wait()
    hand.press("editor-picture-loosen")
    hand.use("select")
    for key in ("etruria", "dacia"):
        hand.drag(key, places[key][0])
        assert hand.atlas.places[key].position == pytest.approx(places[key][0], abs=3)
    assert hand.atlas.borders == borders


def test_traced_provinces_are_named_from_the_keyboard(open_editor, tmp_path):
    honeycomb(2, 2, radius=60).save(tmp_path / "outline.png")
    hand = open_editor(picture=tmp_path / "outline.png")
    hand.trace()
    hand.click("p2")
    hand.key(Qt.Key.Key_F2)
    for name in ("Gallia", "Roma", "Africa", "Asia"):
        hand.type(name)
        hand.key(Qt.Key.Key_Return)
    assert [name.text for name in hand.atlas.names.values()] == ["Asia", "Gallia", "Roma", "Africa"]
