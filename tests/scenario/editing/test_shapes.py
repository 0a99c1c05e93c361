import random

import pytest
import shapely
from msgspec.structs import replace

from senate.kernel.atlas import Link, Picture
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput
from senate.scenario.editing import background, links, shapes
from senate.scenario.editing.draft import Draft, blank
from senate.scenario.files import load_scenario, parse_document, read_scenario, scenario_text
from senate.scenario.findings import Severity
from senate.scenario.geometry.outlines import area_of
from senate.scenario.geometry.reshaping import area_at
from tests.support.map_pictures import assert_sound, contacts, pairs


@pytest.fixture(scope="module")
def sample():
    return Draft("rome", load_scenario().state)


def clicked(*points, draft=None):
    draft = draft or blank("rome", Name("Test"))
    for point in points:
        draft, _ = shapes.add_place(draft, point, "Province")
    return draft


def test_clicks_in_a_row_make_a_chain_of_neighbours_and_a_far_one_an_island():
    draft = clicked((200, 200), (350, 210), (500, 200), (650, 190), (1400, 900))
    assert pairs(draft.atlas.borders) == pairs([("p1", "p2"), ("p2", "p3"), ("p3", "p4")])
    assert draft.atlas.names["p5"] == Name("Province 5")
    assert_sound(draft.atlas)


def test_a_click_between_two_parts_them_and_deleting_it_joins_them_again():
    draft = clicked((200, 200), (440, 200), (320, 200))
    assert draft.atlas.neighbours["p1"] == ("p3",)
    assert shapes.delete(draft, "p3").atlas.neighbours["p1"] == ("p2",)


@pytest.mark.parametrize("link", [Link.MOUNTAINS, Link.NONE])
def test_a_border_set_by_hand_survives_later_clicks(link):
    draft = links.with_land_link(clicked((200, 200), (350, 200)), "p1", "p2", link)
    assert clicked((500, 220), (280, 400), draft=draft).atlas.link("p1", "p2") is link


def test_borders_stay_as_they_are_when_they_dont_follow_shapes():
    draft = replace(clicked((200, 200), (350, 200)), relink=False)
    assert shapes.move_place(draft, "p2", (1200, 900)).atlas.borders == draft.atlas.borders


def test_water_stays_water_and_may_not_drown_a_point():
    strait = ((260, -300), (290, -300), (290, 900), (260, 900))
    draft = clicked((200, 350), draft=shapes.flood_loop(clicked((200, 200), (350, 200)), strait))
    assert pairs(draft.atlas.borders) == pairs([("p1", "p3")])
    with pytest.raises(BadInput):
        shapes.flood_loop(draft, ((150, 150), (250, 150), (250, 250), (150, 250)))


def test_a_click_in_a_drawn_province_shares_it_and_leaves_the_rest(sample):
    x, y = sample.atlas.places["numidia"].position
    draft, key = shapes.add_place(sample, (x - 70, y - 20), "Province")
    shared = area_at(draft.atlas, key).area + area_at(draft.atlas, "numidia").area
    assert shared == pytest.approx(area_at(sample.atlas, "numidia").area, abs=1)
    assert draft.state.provinces[key].owner == "carthage"
    assert set(draft.atlas.neighbours[key]) == {"mauretania", "numidia"}
    assert draft.atlas.link("mauretania", "numidia") is Link.NONE
    assert draft.atlas.places["roma"] == sample.atlas.places["roma"]


def test_unplayable_land_can_be_claimed_and_given_back(sample):
    x, y = sample.atlas.places["germania"].position
    draft, key = shapes.add_place(sample, (x + 200, y), "Province")
    assert "germania" in draft.atlas.neighbours[key]
    assert area_of(shapes.delete(draft, key).atlas.backdrop).area == pytest.approx(
        area_of(sample.atlas.backdrop).area, abs=5
    )


def test_split_then_merge_gives_the_land_and_links_back(sample):
    x, y = sample.atlas.places["sicilia"].position
    draft, key = shapes.split(sample, ((x - 20, y - 45), (x - 25, y), (x - 20, y + 60)), "Province")
    assert draft.atlas.neighbours[key] == ("sicilia",)
    assert draft.state.provinces[key].home
    merged = shapes.merge(draft, key, "sicilia")
    assert area_at(merged.atlas, "sicilia").area == pytest.approx(area_at(sample.atlas, "sicilia").area, abs=1)
    assert pairs(merged.atlas.borders) == pairs(sample.atlas.borders)
    with pytest.raises(BadInput):
        shapes.split(sample, ((x, y), (x + 3, y)), "Province")


def test_a_merge_hands_over_units_routes_and_mountains(sample):
    draft = shapes.merge(shapes.merge(sample, "roma", "etruria"), "cisalpina", "liguria")
    assert draft.state.garrisons["etruria"] == ["I", "II", "III"]
    assert draft.atlas.overseas["etruria"]["africa"].length == 3
    assert draft.atlas.link("liguria", "raetia") is Link.MOUNTAINS
    assert draft.atlas.link("liguria", "narbonensis") is Link.LAND
    assert draft.findings() == []


def test_pulling_a_border_moves_it_for_both_sides(sample):
    frontier = max(sample.atlas.frontier("numidia", "mauretania"), key=len)
    x, y = frontier[len(frontier) // 2]
    draft = shapes.pull(sample, (x, y), (x + 40, y), 30)
    assert shapely.contains_xy(area_at(draft.atlas, "mauretania"), x + 30, y)
    assert contacts(draft.atlas) == contacts(sample.atlas)
    assert_sound(draft.atlas)


def test_an_island_dragged_over_open_water_keeps_its_shape_and_routes(sample):
    x, y = sample.atlas.places["creta"].position
    atlas = shapes.move_place(sample, "creta", (x - 150, y + 50)).atlas
    assert area_at(atlas, "creta").area == pytest.approx(area_at(sample.atlas, "creta").area, abs=1)
    assert area_at(atlas, "creta").distance(shapely.LineString(atlas.overseas["creta"]["aegyptus"].course)) < 1


def test_a_picture_takes_an_existing_map_onto_itself(sample):
    atlas = background.with_picture(sample, Picture(b"<svg/>", "svg", (800, 1600))).atlas
    assert atlas.bounds == (0, 0, 800, 1600)
    assert contacts(atlas) == contacts(sample.atlas)


def random_edit(draft, dice):
    def spot():
        return dice.uniform(0, 900), dice.uniform(0, 600)

    keys = list(draft.atlas.places)
    x, y = start = spot()
    loop = (start, (x + 120, y + 10), (x + 90, y + 130), (x - 20, y + 70))
    edits = [
        *[lambda: shapes.add_place(draft, start, "Province")[0]] * 4,
        lambda: shapes.move_place(draft, dice.choice(keys), start),
        lambda: shapes.outline(draft, dice.choice([None, *keys]), loop, "Province")[0],
        lambda: shapes.flood_loop(draft, loop),
        lambda: shapes.pull(draft, start, (x + dice.uniform(-90, 90), y + 40), 50),
        lambda: shapes.split(draft, (start, spot(), spot()), "Province")[0],
        lambda: shapes.merge(draft, *dice.sample(keys, 2)),
        lambda: shapes.delete(draft, dice.choice(keys)),
        lambda: links.with_sea_route(draft, *dice.sample(keys, 2), 2),
    ]
    return dice.choice(edits if len(keys) > 2 else edits[:1])()


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_leave_a_sound_map_that_saves_and_loads(sample, seed):
    dice = random.Random(seed)
    draft = sample if seed % 4 == 0 else blank("rome" if seed % 2 else "hegemony", Name("Test"))
    for _ in range(20):
        try:
            draft = random_edit(draft, dice)
        except BadInput:
            continue
    assert_sound(draft.atlas)
    assert all(place.shape for place in draft.atlas.places.values())
    errors = {finding.phrase.key for finding in draft.findings() if finding.severity is Severity.ERROR}
    assert errors <= {"scenario-enemies-together"}
    if not errors:
        assert read_scenario(parse_document(scenario_text(draft.game, draft.state))).state.atlas == draft.atlas
