"""Pictures of maps, as organisers bring them, and checks on a map's geometry."""

import math

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from senate.scenario.geometry.outlines import area_of, shared_lengths


def drawing(atlas, width=1600, sea="white", land="white", line=2, fills=None):
    """The outlines of a map, and the function that takes a point of the map to its pixel."""
    left, top, right, bottom = atlas.bounds
    margin = width / 40
    scale = (width - 2 * margin) / (right - left)

    def to_pixel(point):
        return (point[0] - left) * scale + margin, (point[1] - top) * scale + margin

    image = Image.new("RGB", (width, round((bottom - top) * scale + 2 * margin)), sea)
    pen = ImageDraw.Draw(image)
    rings = [(key, [*map(to_pixel, ring)]) for key, place in atlas.places.items() for ring in place.shape]
    for key, ring in rings:
        pen.polygon(ring, fill=(fills or {}).get(key, land))
    for _, ring in rings if line else ():
        pen.line([*ring, ring[0]], fill=(40, 35, 30), width=line, joint="curve")
    return image, to_pixel


def photographed(image):
    """Soft, grainy and lit from one side."""
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.8))).astype(float)
    light = np.linspace(1.0, 0.82, image.width)[None, :, None]
    grain = np.random.default_rng(1).normal(0, 3, pixels.shape)
    return Image.fromarray((pixels * light + grain).clip(0, 255).astype(np.uint8))


def honeycomb(columns, rows, radius=14):
    image = Image.new("RGB", (round(1.5 * radius * (columns + 6)), round(1.74 * radius * (rows + 6))), "white")
    pen = ImageDraw.Draw(image)
    for column in range(columns):
        for row in range(rows):
            x, y = 1.5 * radius * (column + 3), math.sqrt(3) * radius * (row + 3 + column % 2 / 2)
            corners = [
                (x + radius * math.cos(n * math.pi / 3), y + radius * math.sin(n * math.pi / 3)) for n in range(7)
            ]
            pen.line([(round(x, 3), round(y, 3)) for x, y in corners], fill="black", width=2)
    return image


def pairs(links):
    return set(map(frozenset, links))


def contacts(atlas):
    return pairs(shared_lengths({key: place.shape for key, place in atlas.places.items()}))


def assert_sound(atlas):
    """No two shapes overlap, and any two that run side by side share their points."""
    keys = list(atlas.places)
    areas = [area_of(atlas.places[key].shape) for key in keys]
    shared = contacts(atlas)
    for one, other in shapely.STRtree(areas).query(areas, "dwithin", 0.02).T.tolist():
        if one < other:
            assert (areas[one] & areas[other]).area < 0.5, (keys[one], keys[other])
            alongside = (areas[one].boundary & areas[other].buffer(0.02)).length
            assert alongside < 3 or frozenset((keys[one], keys[other])) in shared, (keys[one], keys[other])
