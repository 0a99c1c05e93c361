"""What may be wrong with a tracing, and where to look."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
import shapely

from senate.kernel.atlas import Point
from senate.scenario.geometry import raster
from senate.scenario.geometry.outlines import pole
from senate.scenario.geometry.raster import Mask
from senate.scenario.geometry.survey import Survey

Kind = Literal[
    "rough", "dropped", "vast", "broken", "sealike", "strips", "specks", "across", "boxes", "apart", "many", "dry"
]

_EVERYWHERE = ("rough", "apart", "many", "dry")
_STRIP, _THREAD = 7, 60
"""Half the outline, squared, over the area: 4 for a square, and 7 when it is five times as long as wide."""
_NECK = 45
"""A border is short if the picture is this many times as long."""


class Doubt(NamedTuple):
    kind: Kind
    spots: tuple[Point, ...] = ()


def doubts(survey: Survey, water: Mask, given: Mask) -> list[Doubt]:
    """`given` are the fields that the organiser has called sea or land himself."""
    return [doubt for doubt in _doubts(survey, water, given) if doubt.spots or doubt.kind in _EVERYWHERE]


def is_over_water(survey: Survey, water: Mask, middle: Point, length: float) -> bool:
    """Whether a border lies in the sea, or is a short one with sea at both ends, as where two coasts have merged."""
    if water[survey.field_at(middle)]:
        return True
    if length > max(survey.size) / _NECK:
        return False
    turns, radius = np.linspace(0, 2 * np.pi, 48, endpoint=False), length * 0.7 + 4 * survey.pixel
    wet = water[[survey.field_at((middle[0] + radius * np.cos(t), middle[1] + radius * np.sin(t))) for t in turns]]
    return bool((wet & ~np.roll(wet, 1)).sum() > 1)


def _doubts(survey: Survey, water: Mask, given: Mask) -> Iterator[Doubt]:
    def at(kind: Kind, fields: Mask, fewest: int = 1) -> Doubt:
        found = np.flatnonzero(fields).tolist() if fields.sum() >= fewest else []
        return Doubt(kind, tuple(pole(survey.areas[field]) for field in found[:200]))

    sizes, seams, shades = survey.sizes, survey.seams, survey.seas.shades
    real = np.isin(np.arange(len(sizes)), list(survey.areas))
    land = real & ~water
    usual = raster.typical(sizes[land])
    if survey.is_rough:
        yield Doubt("rough")
    yield at("dropped", real & water & ~survey.seas.sure & ~given & (sizes > max(usual / 2, 0.004)))
    yield at("vast", land & ~given & (sizes > 0.1) & ((sizes > 5 * usual) | (land.sum() < 3)))
    yield Doubt("broken", tuple((x, y) for x, y in survey.loose_ends.tolist() if land[survey.field_at((x, y))]))
    sea_shades = raster.totals(shades, sizes * water) > 2 * raster.totals(shades, sizes * land)
    is_own = sea_shades[shades] & ((land & sea_shades[shades]).sum() < land.sum() / 3)
    by_hatching, by_land = (seams.beside(fields) for fields in (survey.hatched & water, land))
    is_stub = by_hatching & by_land & (sizes < raster.weighted_median(sizes[land], sizes[land]) / 2)
    yield at("sealike", land & ~given & (survey.hatched | is_own | is_stub))
    shapes, strips = list(survey.areas.values()), np.zeros(len(sizes), bool)
    around = shapely.oriented_envelope(shapely.convex_hull(shapes))
    strips[real] = shapely.length(around) ** 2 > 4 * _STRIP * shapely.area(around)
    strips[real] |= shapely.length(shapes) ** 2 > 4 * _THREAD * shapely.area(shapes)
    yield at("strips", land & ~given & strips, max(2, land.sum() // 20))
    yield at("specks", land & ~given & (sizes < usual / 12))
    rims = raster.totals(seams.ones, seams.lengths, len(sizes)) + raster.totals(seams.others, seams.lengths, len(sizes))
    borders = land[seams.ones] & land[seams.others]
    borders &= seams.lengths > np.minimum(rims[seams.ones], rims[seams.others]) / 70
    wet = water & real
    coastal = seams.beside(wet)
    short = seams.lengths < np.sqrt(np.maximum(sizes[seams.ones], sizes[seams.others]) * survey.labels.size) / 2
    necks = borders & short & coastal[seams.ones] & coastal[seams.others]
    middles = [(x, y) for x, y in (seams.middles[necks] * survey.pixel).tolist()]
    lengths = (seams.lengths[necks] * survey.pixel).tolist()
    found = zip(middles, lengths, strict=True)
    yield Doubt("across", tuple(middle for middle, length in found if is_over_water(survey, wet, middle, length)))
    boxes = land & ~given
    boxes[seams.ones[borders]] = boxes[seams.others[borders]] = False
    boxes[real] &= shapely.area(shapes) > 0.95 * shapely.area(shapely.envelope(shapes))
    yield at("boxes", boxes)
    if land.sum() > 2 and borders.sum() < land.sum() / 3:
        yield Doubt("apart")
    if land.sum() > 100 and survey.is_photo:
        yield Doubt("many")
    if not wet.any():
        yield Doubt("dry")
