import json

import shapely

from senate.kernel.names import Name
from senate.scenario.cartography.cells import cut
from senate.scenario.cartography.nations import nation_name
from senate.scenario.cartography.natural_earth import countries


def test_topojson_arcs_are_joined_reversed_and_carried_over_the_date_line(tmp_path):
    def country(name, arcs):
        return {"type": "Polygon", "arcs": [arcs], "properties": {"name": name}}

    arcs = [[[170, 0], [0, 10]], [[170, 10], [-10, 0], [0, -10], [10, 0]], [[170, 0], [-345, 0], [0, 10], [345, 0]]]
    topology = {
        "transform": {"scale": [1, 2], "translate": [0, 5]},
        "arcs": arcs,
        "objects": {"countries": {"geometries": [country("West", [0, 1]), country("East", [2, -1])]}},
    }
    (tmp_path / "countries.json").write_text(json.dumps(topology))
    west, east = countries(tmp_path / "countries.json")
    assert (west.land.bounds, east.land.bounds) == ((160, 5, 170, 25), (170, 5, 185, 25))


def test_countries_are_cut_by_size_and_a_tiny_one_joins_its_neighbour():
    lands = {"AA": shapely.box(0, 0, 200, 100), "BB": shapely.box(200, 0, 300, 100), "CC": shapely.box(300, 0, 305, 20)}
    cells = cut(lands, size=1000, density={"BB": 0.5})
    assert [sum(code == wanted for code, _ in cells) for wanted in lands] == [20, 5, 0]
    assert abs(sum(area.area for _, area in cells) - 30_100) < 30


def test_countries_are_named_as_players_write_them():
    assert nation_name("GR") == Name("Greece", {"ru": "Греция"})
    assert nation_name("US") == Name("USA", {"ru": "США"})
