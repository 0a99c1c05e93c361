import pytest
from msgspec.structs import replace

from senate.kernel.atlas import Link
from senate.language import words_for
from senate.scenario.editing import consequences, rome, shapes
from senate.scenario.editing.draft import Draft
from senate.scenario.files import load_scenario
from tests.support.printed_games import sample


def said(notes):
    assert all(words_for("ru").say(note) for note in notes)
    return " ".join(map(words_for("en").say, notes))


def merged(gone, heir, before=None):
    before = before or Draft("rome", sample())
    after = shapes.merge(before, gone, heir)
    return after.atlas, said(consequences.of_merge(before, after, gone, heir))


@pytest.mark.parametrize(("gone", "heir"), [("tripolitania", "africa"), ("africa", "tripolitania")])
def test_a_merge_keeps_the_shorter_sea_route_and_says_so(gone, heir):
    atlas, notes = merged(gone, heir)
    assert atlas.overseas[heir]["sicilia"].length == 1
    assert "route to Sicilia. The shorter stays, of length 1; the one of length 3 is gone" in notes


def test_a_merge_tells_of_buildings_units_owners_mountains_and_routes():
    assert "level 3, the road, the fort" in (notes := merged("africa", "numidia")[1]) and "moved over: c1, c2" in notes
    assert "mountains between the two" in (notes := merged("raetia", "cisalpina")[1]) and "lost to its owner" in notes
    assert "had an open border: Cisalpina, Noricum" in merged("raetia", "venetia")[1]
    assert "sea route between the two" in merged("corsica", "sardinia")[1]
    assert merged("lusitania", "cantabria")[1] == "Gone with Lusitania: goods (Cork)."


def test_a_deletion_tells_what_went_with_the_place():
    before = Draft("rome", sample())
    notes = said(consequences.of_deletion(before, shapes.delete(before, "africa"), "africa"))
    assert all(part in notes for part in ("routes are gone", "Sicilia", "the fort", "units are gone: c1, c2"))


def test_a_merge_of_cells_tells_of_the_city_that_is_lost():
    before = Draft("missiles", load_scenario("world", "missiles").state)
    cities = before.subject.cities
    gone, heir = next(pair for pair in before.atlas.borders if set(pair) <= cities.keys())
    assert f"the city {cities[gone].name.text}" in merged(gone, heir, before)[1]


def test_a_removed_senator_leads_no_faction():
    game = rome.with_faction(sample(), "gauls", leader="cato")
    assert rome.remove_senator(game, "cato").factions["gauls"].leader is None


def cut(before, key, across):
    (_, y), ring = before.atlas.places[key].position, max(before.atlas.places[key].shape, key=len)
    xs = [x for x, _ in ring]
    stroke = ((min(xs) - 1, y + across), (max(xs) + 1, y + across))
    after, child = shapes.split(before, stroke, "Province")
    return after.atlas, child, said(consequences.of_split(before, after, child))


def test_a_split_opens_no_way_through_mountains_or_a_closed_border():
    closed = replace(sample(), atlas=sample().atlas.relinked("raetia", "germania", Link.NONE))
    atlas, child, notes = cut(Draft("rome", closed), "raetia", 4)
    assert atlas.link(child, "cisalpina") is Link.MOUNTAINS and "behind mountains from" in notes
    atlas, child, _ = cut(Draft("rome", closed), "raetia", -4)
    assert atlas.link(child, "germania") is Link.NONE and atlas.link(child, "raetia") is Link.LAND


def test_a_sea_route_stays_with_its_shore_when_a_place_is_split():
    before = Draft("rome", sample())
    atlas, child, notes = cut(before, "africa", -4)
    assert atlas.overseas[child]["sicilia"].course == before.atlas.overseas["africa"]["sicilia"].course
    assert "sicilia" not in atlas.overseas["africa"] and "go with it" in notes and "Africa keeps: level 3" in notes
