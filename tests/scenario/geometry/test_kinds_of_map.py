"""Each kind of picture that organisers bring gives the regions that a person would count."""

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageOps

from senate.reports.backgrounds import usable_pixels
from senate.scenario.geometry.doubts import doubts
from senate.scenario.geometry.pictures import load_picture, pixels_of
from senate.scenario.geometry.survey import surveyed
from tests.support.drawn_maps import SPOTS, as_jpeg, hand_drawn, provinces, true_borders

SEA, LAND = "#aed3ea", "#f1e4c4"
COLOURS = ("#f3d9a4", "#f2b8b0", "#bfe0b0", "#d7c0e8", "#9db8e8")


def found(image):
    survey = surveyed(image, image.size)
    water = survey.seas.water
    kinds = {doubt.kind for doubt in doubts(survey, water, np.zeros_like(water))}
    return survey, [field for field in survey.areas if not water[field]], kinds


def boxes(size, ground, cells, line="black"):
    image = Image.new("RGB", size, ground)
    for box, fill in cells:
        ImageDraw.Draw(image).rectangle(box, fill, line, 1)
    return image


def grid(left, top, columns, rows, side, fill=LAND):
    corners = [(left + side * column, top + side * row) for column in range(columns) for row in range(rows)]
    return [((x, y, x + side, y + side), fill) for x, y in corners]


def printed(sea, land, line, width, lettered=False):
    image = Image.new("RGB", (1600, 1200), sea)
    pen = ImageDraw.Draw(image)
    for number, area in enumerate(provinces().values()):
        pen.polygon(list(area.exterior.coords), land or COLOURS[number % 5])
    for area in provinces().values():
        pen.line(list(area.exterior.coords), line, width, "curve")
    for at in (*SPOTS.values(), (1150, 800)) if lettered else ():
        pen.text(at, "Boeotia", "black", font_size=26, anchor="mm")
    return image


PICTURES = {
    "hatched": hand_drawn,
    "faint broken hatching": lambda: hand_drawn(5, pencil=(200, 205, 215), spacing=34, slope=-0.3, short=25),
    "wide hatching": lambda: hand_drawn(2, spacing=50, slope=-1.5, table=False),
    "cross-hatched": lambda: hand_drawn(sea="crossed"),
    "squared paper": lambda: hand_drawn(9, squared=True),
    "gaps in the lines": lambda: hand_drawn(4, sea="blank", gaps=14),
    "wide white borders": lambda: printed("white", "#bbb", "white", 6),
    "blue land": lambda: printed("white", "#7aa6dc", "white", 2),
    "political": lambda: as_jpeg(printed("white", None, "#555", 2, lettered=True), 55),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_twelve_provinces_are_found_with_their_borders(kind):
    survey, land, _ = found(PICTURES[kind]())
    names = {survey.field_at(at): name for name, at in SPOTS.items()}
    assert sorted(names) == land and len(land) == 12
    for field, name in names.items():
        assert (survey.areas[field] ^ provinces()[name]).area < 0.15 * provinces()[name].area, name
    pairs = zip(survey.seams.ones, survey.seams.others, strict=True)
    assert {frozenset((names[a], names[b])) for a, b in pairs if a in names and b in names} == true_borders()


def test_a_frame_round_the_map_is_neither_land_nor_the_colour_of_the_sea():
    framed = ImageOps.expand(ImageOps.expand(printed(SEA, "white", "black", 2), 3, "black"), 60, "white")
    assert found(framed)[1:] == (list(range(3, 15)), set())


@pytest.mark.parametrize(("sea", "land"), [(SEA, LAND), ("white", "#c0c0c0"), ("white", "white")])
def test_a_continent_that_runs_off_the_edge_is_land_and_is_pointed_out(sea, land):
    survey, fields, kinds = found(
        boxes((700, 500), sea, [*grid(190, 130, 3, 3, 70, land), ((400, -5, 705, 340), land)])
    )
    assert len(fields) == 10 and survey.field_at((600, 100)) in fields and "vast" in kinds


def test_sea_zones_are_water_in_any_shade_of_blue():
    zones = [*grid(90, 90, 3, 1, 90, SEA), *grid(90, 180, 3, 1, 90, "#7fb2dd")]
    assert len(found(boxes((451, 361), LAND, [*grid(0, 0, 5, 4, 90), *zones]))[1]) == 14


CELLS = "".join(f'<path d="M{x} {y}h70v70h-70z"/>' for x in (50, 120, 190) for y in (50, 120))
DRAWINGS = {
    "hairlines": f'<g fill="#c4c4c4" stroke="white" stroke-width="0.06">{CELLS}</g>',
    "nested": f'<svg x="5" width="300" height="220"><g fill="#eec" stroke="black">{CELLS}</g></svg>',
    "clipped": f'<g fill="#eec" stroke="black">{CELLS}</g><clipPath id="top"><rect width="310" height="25"/></clipPath>'
    '<rect width="310" height="230" fill="#f5f9ff" clip-path="url(#top)"/>',
}


@pytest.mark.parametrize("kind", DRAWINGS)
def test_a_drawing_is_read_as_a_browser_shows_it(tmp_path, kind):
    path = tmp_path / "map.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 310 230">{DRAWINGS[kind]}</svg>')
    survey, land, _ = found(pixels_of(usable_pixels(load_picture(path))))
    assert len(land) == 6
    assert len(shapely.get_parts(survey.area_of(land))) == 1


BLOCK = grid(100, 100, 3, 2, 100)
DOUBTFUL = {
    "across": [*BLOCK, ((400, 190, 420, 200), LAND), *grid(420, 100, 2, 2, 100)],
    "strips": [*BLOCK, *(((100, y, 400, y + 30), LAND) for y in (300, 330))],
    "boxes": [*BLOCK, ((500, 380, 660, 440), LAND)],
    "broken": [*BLOCK, ((400, 100, 600, 300), LAND), ((500, 100, 500, 250), LAND)],
    "dry": grid(0, 0, 7, 5, 100),
}


@pytest.mark.parametrize("kind", DOUBTFUL)
def test_what_is_doubtful_is_named(kind):
    assert kind in found(boxes((700, 500), SEA, DOUBTFUL[kind]))[2]


def test_hatching_across_the_tables_grain_is_sea_and_a_pocket_that_is_left_is_named():
    _, land, kinds = found(hand_drawn(104, spacing=44, slope=-1.7, short=20))
    assert len(land) == 12 or (len(land) == 13 and "sealike" in kinds)


def test_dashed_borders_are_found_or_else_named():
    _, land, kinds = found(hand_drawn(3, dashed=True))
    assert len(land) == 12 or (len(land) == 11 and "broken" in kinds)


def test_a_large_area_taken_for_sea_on_its_size_alone_is_named_and_a_plain_map_raises_no_doubt():
    assert "dropped" in found(boxes((700, 500), "white", grid(0, 0, 4, 5, 100, "white")))[2]
    assert found(boxes((700, 500), SEA, BLOCK))[2] == set()


@pytest.mark.parametrize("size", [(1, 1), (2, 300), (900, 1), (9, 7), (60, 40)])
def test_no_picture_is_too_odd_to_be_looked_at(size):
    noise = np.random.default_rng(0).integers(0, 255, (*size[::-1], 3), np.uint8)
    for image in (Image.new("RGB", size), Image.fromarray(noise), Image.fromarray(noise[..., 0] > 127)):
        assert sum(area.area for area in found(image)[0].areas.values()) == pytest.approx(size[0] * size[1], rel=0.05)
