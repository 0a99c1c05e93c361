"""The committed maps, as their builders left them."""

import pytest
import shapely

from senate.rome.state import AEDILE, CONSUL
from senate.scenario.files import load_scenario
from senate.scenario.geometry.outlines import area_of
from tests.support.map_pictures import assert_sound, contacts, pairs


@pytest.fixture(scope="module")
def scenarios():
    return {name: load_scenario(name) for name in ("mediterranean", "europe", "world")}


@pytest.mark.parametrize("name", ["mediterranean", "europe", "world"])
def test_a_map_is_sound_and_named_in_both_languages(scenarios, name):
    atlas = scenarios[name].state.atlas
    assert scenarios[name].warnings == ()
    assert contacts(atlas) == pairs((*atlas.borders, *atlas.mountains))
    assert all(shapely.contains_xy(area_of(place.shape), *place.position) for place in atlas.places.values())
    assert all("ru" in caption.name.translations for caption in atlas.captions)
    assert "Natural Earth" in atlas.credit
    if name != "europe":
        assert_sound(atlas)


def test_the_mediterranean_starts_as_the_rulebook_does(scenarios):
    game = scenarios["mediterranean"].state
    assert 40 <= len(game.provinces) <= 50
    assert 8 <= sum(province.home for province in game.provinces.values()) <= 10
    assert all(province.goods for province in game.provinces.values())
    assert list(game.legions) == ["I", "II", "III", "IV", "V", "VI"]
    assert {legion.commander for legion in game.legions.values()} == set(game.holders(CONSUL))
    assert (len(game.holders(CONSUL)), len(game.holders(AEDILE)), len(game.senators)) == (2, 2, 12)
    assert {unit.faction for unit in game.units.values()} == set(game.factions)
    assert any(game.enemies_in(there, "rome") for there in game.atlas.neighbours[game.units["III"].province])


def test_the_alps_and_pyrenees_have_ways_round(scenarios):
    atlas = scenarios["mediterranean"].state.atlas
    assert {"raetia", "narbonensis"} <= set(atlas.beyond_mountains["cisalpina"])
    assert "aquitania" in atlas.beyond_mountains["tarraconensis"]
    assert {"raetia", "narbonensis", "aquitania", "baetica"} <= atlas.spread(["roma"], lambda _: True).keys()


def test_the_mediterranean_routes_run_from_shore_to_shore_over_water(scenarios):
    atlas = scenarios["mediterranean"].state.atlas
    areas = {key: area_of(place.shape) for key, place in atlas.places.items()}
    land = shapely.union_all([*areas.values(), area_of(atlas.backdrop)])
    for route in atlas.sea_routes:
        assert (shapely.LineString(route.course) & land).length < 1, route.between
        for end, point in zip(route.between, (route.course[0], route.course[-1]), strict=True):
            assert areas[end].distance(shapely.Point(point)) < 1, route.between


def test_europe_has_what_the_games_read(scenarios):
    board = scenarios["europe"].state.board
    assert len(board.atlas.places) >= 1500
    assert board.region_of.keys() == board.atlas.places.keys()
    assert all(region.bonus and len(region.cells) >= 5 for region in board.regions.values())
    assert {city.large for city in board.cities.values()} == {True, False}
    assert board.factories and board.ports and board.atlas.sea_routes
    assert board.areas["GR"].name.in_language("ru") == "Греция"
    athens = next(cell for cell, city in board.cities.items() if city.name.text == "Athens")
    assert athens in board.areas["GR"].cells
    assert board.shores[athens] == ("eastern_mediterranean",)


def test_the_world_has_the_six_regions_and_a_port_on_every_sea(scenarios):
    board = scenarios["world"].state.board
    assert 280 <= len(board.atlas.places) <= 320
    assert board.region_of.keys() == board.atlas.places.keys()
    bonuses = {"asia": 7, "europe": 5, "africa": 3, "north_america": 5, "south_america": 2, "australia": 2}
    assert {key: region.bonus for key, region in board.regions.items()} == bonuses
    assert all(len(set(sea.coast) & set(board.ports)) >= 2 for sea in board.seas.values())
