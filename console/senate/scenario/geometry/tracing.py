"""Finds the regions of a clean outline map, and the sea in any picture."""

from collections.abc import Callable

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from senate.kernel.atlas import Point
from senate.kernel.phrases import bad_input
from senate.scenario import limits
from senate.scenario.geometry import raster
from senate.scenario.geometry.outlines import Area, polygons
from senate.scenario.geometry.raster import Labels, Mask

Progress = Callable[[float], None]
"""Told how much is done, from 0 to 1. It cancels the work by raising."""

Pixels = NDArray[np.uint8]

_CONTRAST = 36
_FEWEST_PIXELS = 12
_SEA_SIDE = 700
_SEA_TOLERANCE = 30


def regions(image: Image.Image, size: Point, progress: Progress = lambda _: None) -> list[Area]:
    """The land's regions in reading order, parted by lines or by a change of colour. Neighbours share their points."""
    pixels = np.asarray(image)
    ink = _ink(pixels)
    progress(0.15)
    labels = raster.patches(~ink)
    progress(0.35)
    counts = np.bincount(labels.ravel())
    totals = np.column_stack([np.bincount(labels.ravel(), pixels[..., n].ravel()) for n in range(3)])
    colours = totals / np.maximum(counts, 1)[:, None]
    kept = _worth_keeping(labels, counts, colours)
    if kept.sum() > limits.THINGS:
        raise bad_input("geometry-too-many-regions", limit=limits.THINGS)
    if kept.sum() < 2:
        raise bad_input("geometry-no-regions")
    progress(0.45)
    labels = raster.grown(labels * kept[labels])
    progress(0.6)
    water = _water(labels, kept, colours)
    areas = raster.areas(labels * ~water[labels], size)
    progress(0.9)
    if not areas:
        raise bad_input("geometry-no-regions")
    return _without_lettering([areas[label] for label in sorted(areas)])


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


def _ink(pixels: Pixels) -> Mask:
    """Pixels that are darker, in any colour, than one close by: lines, and one side of each change of colour."""
    brightest = pixels.copy()
    for view in (brightest, brightest.swapaxes(0, 1)):
        for _ in range(2):
            view[1:] = np.maximum(view[1:], view[:-1])
            view[:-1] = np.maximum(view[:-1], view[1:])
    darker = brightest - pixels > _CONTRAST
    ink: Mask = darker[..., 0] | darker[..., 1] | darker[..., 2]
    return ink


def _worth_keeping(labels: Labels, counts: NDArray[np.intp], colours: NDArray[np.float64]) -> Mask:
    """Not specks, and not the middle of a thick line, which is a long thin patch of its own."""
    rim = np.zeros(len(counts))
    for one, other in ((labels[1:], labels[:-1]), (labels[:, 1:], labels[:, :-1])):
        parted = one != other
        rim += np.bincount(one[parted], minlength=len(rim)) + np.bincount(other[parted], minlength=len(rim))
    width = 2 * counts / np.maximum(rim, 1)
    is_line = (width < 1.5) | ((colours.max(axis=1) < 110) & (width < max(labels.shape) / 100))
    kept: Mask = (counts >= _FEWEST_PIXELS) & ~is_line
    kept[0] = False
    return kept


def _water(labels: Labels, kept: Mask, colours: NDArray[np.float64]) -> Mask:
    """What surrounds the land, what dwarfs the other regions, and what has the sea's colour where that is its own."""
    counts = np.bincount(labels.ravel(), minlength=len(kept))
    frame = np.bincount(np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]), minlength=len(kept))
    inner = kept & (frame == 0)
    sizes = np.sort(counts[inner if inner.any() else kept])
    typical = sizes[np.searchsorted(np.cumsum(np.sqrt(sizes)), np.sqrt(sizes).sum() / 2)]
    surrounds = (frame > frame.sum() * 0.6) | ((frame > 0) & (counts > 6 * typical))
    water: Mask = kept & (surrounds | ((counts > labels.size / 5) & (counts > 8 * typical)))
    blue = kept & (colours[:, 2] > colours[:, 0] + 25) & (colours[:, 2] > colours[:, 1] - 10)
    for seas in (water.copy(), blue & (frame > 0) & (counts > 2 * typical)):
        if seas.any():
            alike = kept & (np.abs(colours - colours[(counts * seas).argmax()]).max(axis=1) < 12)
            if counts[alike & ~seas].sum() < counts[kept & ~seas].sum() / 2:
                water |= alike
    return water


def _without_lettering(areas: list[Area]) -> list[Area]:
    """The inside of a letter is a tiny region: within another it is filled in, and out at sea it is dropped."""
    sizes = shapely.area(areas)
    typical = np.sort(sizes)[np.searchsorted(np.cumsum(np.sort(sizes)), sizes.sum() / 2)]
    tree = shapely.STRtree(areas)
    found = dict(enumerate(areas))
    for small in np.flatnonzero(sizes < typical / 40).tolist():
        touching = [other for other in tree.query(areas[small], "intersects").tolist() if other != small]
        hosts = [other for other in touching if sizes[other] > 25 * sizes[small] and other in found]
        within = [n for n in hosts if any(shapely.Polygon(p.exterior).covers(areas[small]) for p in polygons(areas[n]))]
        if within:
            found[within[0]] |= found.pop(small)
        elif sizes[small] < typical / 150 and not hosts:
            del found[small]
    return list(found.values())
