"""Finds the regions of a map's picture, and the sea in any picture."""

import numpy as np
import shapely
from PIL import Image, ImageFilter

from senate.kernel.atlas import Point
from senate.kernel.phrases import bad_input
from senate.scenario.geometry import raster
from senate.scenario.geometry.ink import Pixels as Pixels
from senate.scenario.geometry.outlines import Area
from senate.scenario.geometry.survey import Progress as Progress
from senate.scenario.geometry.survey import surveyed

_SEA_SIDE = 700
_SEA_TOLERANCE = 30


def regions(image: Image.Image, size: Point, progress: Progress = lambda _: None) -> list[Area]:
    """The land's regions in reading order, parted by lines or by a change of colour. Neighbours share their points."""
    survey = surveyed(image, size, progress)
    land = [area for field, area in survey.areas.items() if not survey.seas.water[field]]
    if not land or len(survey.areas) < 2:
        raise bad_input("geometry-no-regions")
    return land


def sea_at(image: Image.Image, size: Point, point: Point) -> Area:
    """All that can be reached from the point without leaving its colour."""
    small = image.copy()
    small.thumbnail((_SEA_SIDE, _SEA_SIDE))
    pixels = np.asarray(small.filter(ImageFilter.GaussianBlur(0.6))).astype(np.float32)
    x, y = (int(np.clip(point[n] / size[n] * small.size[n], 0, small.size[n] - 1)) for n in (0, 1))
    sample = np.median(pixels[max(0, y - 3) : y + 4, max(0, x - 3) : x + 4].reshape(-1, 3), axis=0) + 1
    # A photo is lit unevenly, so the hue must match closely and the brightness only roughly.
    light = (pixels.sum(axis=2) + 3) / sample.sum()
    alike = np.abs((pixels + 1) / light[..., None] - sample).max(axis=2) < _SEA_TOLERANCE / 2
    alike &= (light > 0.72) & (light < 1.4)
    labels = raster.patches(alike)
    near = labels[max(0, y - 3) : y + 4, max(0, x - 3) : x + 4]
    if not near.any():
        return shapely.MultiPolygon()
    found = raster.areas((labels == np.bincount(near[near > 0]).argmax()).astype(np.int32), size)
    pixel = size[0] / small.width
    # Closing swallows lettering and sea routes drawn over the water.
    closed = shapely.union_all(list(found.values())).buffer(3 * pixel, quad_segs=2).buffer(-2 * pixel, quad_segs=2)
    return closed.simplify(pixel / 2)
