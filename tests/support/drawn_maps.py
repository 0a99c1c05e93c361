"""A map of twelve provinces drawn by an unsteady hand, and photographed on a table."""

import io
from functools import cache

import fontpkg
import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from shapely.ops import substring

from senate.scenario.geometry.carving import Zone, carve
from senate.scenario.geometry.outlines import polygons, rings_of, shared_lengths
from senate.scenario.geometry.wobble import Wobble

SIZE = 1600, 1200
EUROPE = (
    "150,640 170,420 380,400 400,170 900,130 1450,160 1470,560 1330,700 1220,640 1150,470 1000,440 1080,700 "
    "930,720 820,470 600,480 520,640 330,740"
)
AFRICA = "180,860 340,800 700,850 900,930 1200,900 1460,860 1470,1080 170,1080"
SICILY = "740,690 880,760 850,850 700,790"
SPOTS = {
    "Испания": (320, 560),
    "Галлия": (540, 320),
    "Реция": (850, 270),
    "Иллирия": (1120, 300),
    "Дакия": (1360, 290),
    "Греция": (1330, 550),
    "Рим": (960, 590),
    "Сицилия": (795, 775),
    "Мавретания": (330, 960),
    "Африка": (680, 980),
    "Ливия": (1020, 1000),
    "Египет": (1330, 980),
}
OPEN_SEA = 1150, 800


@cache
def provinces():
    wobble = Wobble(130, waves=6)
    shores = [[tuple(map(float, at.split(","))) for at in shore.split()] for shore in (EUROPE, AFRICA, SICILY)]
    lands = [wobble.bent(shapely.Polygon(shore)).buffer(0) for shore in shores]
    seeds = [[(name, at) for name, at in SPOTS.items() if shapely.contains_xy(land, *at)] for land in lands]
    return carve([Zone(*zone) for zone in zip(lands, seeds, strict=True)], wobble)


def true_borders():
    return set(map(frozenset, shared_lengths({name: rings_of(area) for name, area in provinces().items()})))


def hand_drawn(
    seed=0,
    sea="hatched",
    spacing=26,
    slope=0.7,
    pencil=(60, 80, 150),
    short=0,
    gaps=5,
    table=True,
    dashed=False,
    squared=False,
    names=SPOTS,
):
    """`short` is how far the hatching may stop before a coast, and `gaps` how far a border may."""
    dice, image = np.random.default_rng(seed), Image.new("RGB", SIZE, (244, 240, 228))
    pen, land = ImageDraw.Draw(image), shapely.union_all(list(provinces().values()))

    for at in range(0, SIZE[0], 38) if squared else ():
        pen.line([(at, 0), (at + 9, SIZE[1])], (195, 205, 220), 2)
        pen.line([(0, at), (SIZE[0], at - 12)], (195, 205, 220), 2)

    def stroke(line, colour, width, trim=0):
        if line.length > 2 * trim + 2:
            steps = np.arange(dice.uniform(0, trim), line.length - dice.uniform(0, trim), 6)
            points = shapely.get_coordinates(shapely.line_interpolate_point(line, steps))
            points = np.vstack([points, line.coords[-1:]]) if not trim else points
            pen.line((points + dice.normal(0, 0.45, points.shape)).ravel().tolist(), colour, width, "curve")

    water = shapely.box(40, 40, SIZE[0] - 40, SIZE[1] - 40) - land
    for tilt in {"hatched": [slope], "crossed": [slope, -1 / (slope or 1)]}.get(sea, []):
        for start in np.arange(-2500, 3500, spacing * np.hypot(1, tilt)):
            left, right = start + dice.normal(0, spacing / 9, 2)
            for part in shapely.get_parts(shapely.LineString([(0, left), (SIZE[0], right + tilt * SIZE[0])]) & water):
                stroke(part, pencil, 2, short)
    for x, y in dice.uniform((0, 0), SIZE, (400 if sea == "waves" else 0, 2)):
        if water.contains(wave := shapely.LineString([(x + 8 * n, y + 5 * (n % 2)) for n in range(7)])):
            stroke(wave, pencil, 2)
    for piece in polygons(land):
        stroke(piece.exterior, (40, 38, 45), 4)
    for one, other in sorted(map(sorted, true_borders())):
        for part in shapely.get_parts(shapely.line_merge(provinces()[one].boundary & provinces()[other].boundary)):
            for dash in [substring(part, at, at + 18) for at in range(0, int(part.length), 28)] if dashed else [part]:
                stroke(dash, (70, 68, 75), 3, 0 if dashed else gaps)
    letters = ImageFont.truetype(fontpkg.path("PT Sans"), 30)
    for name, at in zip(names, SPOTS.values(), strict=True):
        pen.text(at, name, (40, 38, 45), letters, "mm")
    if table:
        sheet = Image.new("L", SIZE)
        ImageDraw.Draw(sheet).polygon([(32, 14), (1584, 30), (1570, 1188), (12, 1172)], 255)
        wood = dice.normal(0, 14, (SIZE[1], 1, 1)) + np.full((1, SIZE[0], 3), (105, 72, 45))
        image = Image.composite(image, Image.fromarray(wood.clip(0, 255).astype(np.uint8)), sheet)
    y, x = np.indices(SIZE[::-1], np.float32)
    light = 1 - 0.25 * x / SIZE[0] - 0.25 * np.exp(-((x - 400) ** 2 + (y - 1100) ** 2) / 350**2)
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(1))) * light[..., None] + dice.normal(0, 4, (*x.shape, 1))
    return as_jpeg(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), 80)


def as_jpeg(image, quality):
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=quality)
    return Image.open(saved)
