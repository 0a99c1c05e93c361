import math
from itertools import pairwise

import pytest
import shapely
from msgspec.structs import replace

from senate.kernel.atlas import Atlas, Place, SeaRoute
from senate.kernel.names import Name
from senate.scenario.files import load_scenario
from senate.scenario.geometry.layout import laid_out
from senate.scenario.geometry.outlines import area_of
from tests.support.map_pictures import assert_sound, contacts, pairs


def bare(keys, borders=(), routes=()):
    return Atlas({key: Place(Name(key)) for key in keys}, tuple(map(tuple, borders)), sea_routes=tuple(routes))


def assert_labels_inside(atlas):
    for key, place in atlas.places.items():
        assert shapely.contains_xy(area_of(place.shape), *place.position), key


def test_neighbours_touch_and_no_others():
    borders = ("ab", "bc", "cd", "da", "de", "ef", "fd", "gh")
    atlas = laid_out(bare("abcdefghi", borders, [SeaRoute(("a", "g")), SeaRoute(("h", "i"))]), set())
    assert contacts(atlas) == pairs(borders)
    assert_sound(atlas)
    assert_labels_inside(atlas)
    assert all(route.course for route in atlas.sea_routes)


def test_the_sample_stripped_of_its_geometry_comes_out_legible_and_the_same_each_time():
    sample = load_scenario().state.atlas
    stripped = replace(bare(sample.places, sample.borders), mountains=sample.mountains)
    stripped = replace(stripped, sea_routes=tuple(SeaRoute(route.between) for route in sample.sea_routes))
    atlas = laid_out(stripped, set())
    links = pairs((*sample.borders, *sample.mountains))
    assert contacts(atlas) <= links
    assert len(contacts(atlas)) > 0.9 * len(links)
    assert_labels_inside(atlas)
    assert atlas == laid_out(stripped, set())


def test_given_positions_and_shapes_are_kept():
    square = (((0.0, 0.0), (10.0, 0.0), (10.0, 10.0), (0.0, 10.0)),)
    places = {"a": Place(Name("a"), shape=square), "b": Place(Name("b"), (15.0, 5.0)), "c": Place(Name("c"))}
    atlas = laid_out(Atlas(places, (("a", "b"), ("b", "c"))), {"b"})
    assert atlas.places["a"].shape == square
    assert atlas.places["b"].position == (15.0, 5.0)
    assert 5 < math.dist(atlas.places["c"].position, (15, 5)) < 20
    assert (area_of(square) & area_of(atlas.places["b"].shape)).area == 0
    assert_labels_inside(atlas)


def test_places_given_one_position_each_get_a_shape():
    atlas = laid_out(bare("abc", ["ab"]), set("abc"))
    assert all(place.shape for place in atlas.places.values())


@pytest.mark.parametrize("count", [1, 2, 30, 1500])
@pytest.mark.parametrize("kind", ["unlinked", "chain", "star"])
def test_any_graph_gets_a_spot_for_each_place(count, kind):
    keys = [str(n) for n in range(count)]
    borders = {"unlinked": [], "chain": pairwise(keys), "star": [("0", key) for key in keys[1:]]}
    atlas = laid_out(bare(keys, borders[kind]), set())
    assert len({place.position for place in atlas.places.values()}) == count
    assert_labels_inside(atlas)
