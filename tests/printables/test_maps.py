import io
import random

import numpy
import pypdfium2
from msgspec.structs import replace
from PIL import Image

from senate_printables.documents import Chart, Key, Masthead, Part, Region, Route, Tag
from senate_printables.pdf import render
from senate_printables.pen import Box
from senate_printables.poster import MARGIN, OVERLAP
from tests.support.pdfs import collisions, page_texts, pages_of, picture, text_of


def square(column, row):
    box = Box(column * 10, row * 10, 10, 10)
    return Region(f"Land{column}x{row}", box.centre, (box.corners,), column * 4 + row, "2", ("road", "tower"))


CHART = Chart(
    masthead=Masthead("Map"),
    bounds=(0, 0, 60, 40),
    regions=tuple(square(column, row) for column in range(6) for row in range(4)),
    ridges=(((10, 0), (10, 20)),),
    routes=(Route(((0, 0), (30, 40)), "3"),),
    legend=(Key(1, "Gauls"), Key("ridge", "Alps"), Key(Tag("I"), "Legions"), Key(None, "Level")),
    poster_note="Glue",
)


def test_a_map_is_one_page_of_vectors():
    pdf = render([Part(CHART)])
    (page,) = pages_of(pdf)
    assert page.get_width() > page.get_height()
    assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    assert all(region.name in text_of(pdf) for region in CHART.regions)


def test_crowded_labels_move_apart():
    chance = random.Random(1)
    regions = tuple(
        Region(f"Провинция{number}.", (chance.uniform(25, 35), chance.uniform(15, 25)), tags=(Tag("XII XIV", True),))
        for number in range(60)
    )
    pdf = render([Part(replace(CHART, regions=regions))])
    assert not collisions(pages_of(pdf)[0])
    assert all(region.name in text_of(pdf) for region in regions)


def test_neighbouring_tiles_of_a_poster_repeat_a_strip():
    pdf = render([Part(replace(CHART, across=2))])
    assert all(f"{name} · Glue" in text for name, text in zip(("A1", "A2", "B1", "B2"), page_texts(pdf), strict=True))
    first, right, below = (numpy.asarray(picture(page, 126.999), float) for page in pages_of(pdf)[:3])
    edge, strip = MARGIN * 5, OVERLAP * 5
    inside = slice(edge + strip, 900)
    pairs = (
        (first[inside, 297 * 5 - edge - strip :][:, :strip], right[inside, edge : edge + strip]),
        (first[210 * 5 - edge - strip :, inside][:strip], below[edge : edge + strip, inside]),
    )
    for one, other in pairs:
        assert numpy.corrcoef(one.ravel(), other.ravel())[0, 1] > 0.95


def test_a_background_picture_shows_through_the_regions():
    saved = io.BytesIO()
    Image.new("L", (6, 4), 128).save(saved, "png")
    plain, backed = (
        numpy.median(picture(pages_of(render([Part(chart)]))[0], 100).crop((400, 300, 700, 500)))
        for chart in (CHART, replace(CHART, picture=saved.getvalue(), picture_size=(60, 40)))
    )
    assert backed == 128 < plain
