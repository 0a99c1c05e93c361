import io

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from senate.kernel.atlas import Atlas, Place
from senate.kernel.names import Name
from senate.kernel.phrases import BadInput
from senate.scenario.files import load_scenario
from senate.scenario.geometry import raster, tracing
from senate.scenario.geometry.outlines import rings_of
from senate.scenario.geometry.reshaping import touching
from tests.support.map_pictures import drawing, honeycomb, pairs, photographed


@pytest.fixture(scope="module")
def sample():
    return load_scenario().state.atlas


def atlas_of(areas):
    return Atlas({str(n): Place(Name(""), shape=rings_of(area)) for n, area in enumerate(areas)})


def as_jpeg(image):
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=85)
    return Image.open(saved)


@pytest.mark.parametrize("style", ["thin", "thick", "blue sea", "dark sea", "colours", "jpeg", "photo", "lettered"])
def test_the_sample_is_found_again_in_its_own_outline(sample, style):
    fills = {}
    for key in sample.places:
        beside = {fills.get(other) for other in (*sample.neighbours[key], *sample.beyond_mountains[key])}
        fills[key] = next(fill for fill in ("khaki", "salmon", "lightgreen", "orchid", "peru") if fill not in beside)
    options = {
        "thin": {"line": 1},
        "thick": {"line": 5, "width": 2200},
        "blue sea": {"sea": "#a9cbe8"},
        "dark sea": {"sea": "#102040"},
        "colours": {"line": 0, "fills": fills},
    }
    image, to_pixel = drawing(sample, **options.get(style, {}))
    if style == "lettered":
        for place in sample.places.values():
            ImageDraw.Draw(image).text(to_pixel(place.position), "Do", "black", font_size=18, anchor="mm")
    image = {"jpeg": as_jpeg, "photo": photographed}.get(style, lambda same: same)(image)
    areas = tracing.regions(image, image.size)
    spots = shapely.points([to_pixel(place.position) for place in sample.places.values()])
    inside = shapely.STRtree(areas).query(spots, "intersects").T.tolist()
    found = {str(area): list(sample.places)[spot] for spot, area in inside}
    assert len(found) >= len(sample.places) - 2
    assert len(areas) < len(sample.places) + 25, "the rest are the larger islands"
    atlas = atlas_of(areas)
    borders = {frozenset((found[a], found[b])) for a, b in touching(atlas, atlas.places) if {a, b} <= found.keys()}
    assert len(borders ^ pairs((*sample.borders, *sample.mountains))) <= 6


def test_every_cell_of_a_honeycomb_is_found_with_its_six_neighbours():
    image = honeycomb(30, 20)
    atlas = atlas_of(tracing.regions(image, image.size))
    assert len(atlas.places) == 600
    assert len(touching(atlas, atlas.places)) == 30 * 19 + 29 * 39


def test_a_grid_with_no_sea_has_no_diagonal_borders():
    image = Image.new("RGB", (400, 300), "white")
    for at in range(50, 400, 50):
        ImageDraw.Draw(image).line([(at, 0), (at, 300)], "black", 4)
        ImageDraw.Draw(image).line([(0, at), (400, at)], "black", 4)
    atlas = atlas_of(tracing.regions(image, image.size))
    assert (len(atlas.places), len(touching(atlas, atlas.places))) == (48, 7 * 6 + 8 * 5)


def test_a_blank_picture_is_refused_and_work_can_be_cancelled():
    with pytest.raises(BadInput):
        tracing.regions(Image.new("RGB", (50, 50), "white"), (50, 50))

    def cancel(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tracing.regions(honeycomb(3, 3), (50, 50), cancel)


def test_the_sea_of_a_photo_is_found_by_its_colour(sample):
    image, to_pixel = drawing(sample, sea="#a9cbe8", land="#eadfc0")
    sea = tracing.sea_at(photographed(image), image.size, to_pixel(sample.captions[0].position))
    assert shapely.contains_xy(sea, *to_pixel(sample.captions[4].position))
    assert not any(shapely.contains_xy(sea, *to_pixel(sample.places[key].position)) for key in ("roma", "sicilia"))


def test_patches_agree_with_the_geometry_of_their_pixels():
    mask = np.random.default_rng(7).random((40, 50)) < 0.58
    labels = raster.patches(mask)
    whole = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for y, x in np.argwhere(mask)])
    assert sorted(np.bincount(labels.ravel())[1:]) == sorted(piece.area for piece in whole.geoms)
