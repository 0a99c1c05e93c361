"""Finds the fields that are only the spaces in hatching."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from senate.scenario.geometry import raster
from senate.scenario.geometry.ink import Inked
from senate.scenario.geometry.raster import Contacts, Labels, Mask, Numbers

_FAINT = 0.012
"""The change of light from one pixel to the next that counts as half a stroke."""
_STRIP, _STUB = 9, 5
"""Area over width squared, which is 4 for a square and 9 for a strip seven times as long as it is wide."""


def hatching(picture: Inked, labels: Labels, real: Mask, widths: Numbers) -> Mask:
    """`labels` are 0 on the ink. Scraps that lie against hatching are the corners that it left."""
    sizes = raster.totals(labels, count=len(real))
    ruled, way = _ruled(picture, labels * real[labels], len(real)) if picture.is_photo else (real & False, 0j)
    hatched = _striped(labels, real, sizes, widths, ruled, way)
    if picture.is_photo and not hatched.any():
        hatched = _meshed(labels, real, sizes)
    if not hatched.any():
        return hatched
    usual = raster.weighted_median(sizes[real & ~hatched], sizes[real & ~hatched])
    scraps = real & (sizes < min(usual / 16, labels.size / 500))
    return _spread(hatched, hatched | scraps, raster.contacts(raster.grown(labels * real[labels]))) & real


def _spread(seeds: Mask, over: Mask, seams: Contacts) -> Mask:
    inner = over[seams.ones] & over[seams.others]
    group = raster.groups(len(seeds), seams.ones[inner], seams.others[inner])
    return np.isin(group, group[seeds])


def _meshed(labels: Labels, real: Mask, sizes: Numbers) -> Mask:
    """Cross-hatching: a great many small cells, and apart from them a few far larger fields."""
    cell = np.median(sizes[real]) if real.any() else 0
    cells, large = real & (sizes < 3 * cell), real & (sizes > 12 * cell)
    is_mesh = cells.sum() > 100 and large.sum() > 3 and (real & ~cells & ~large).sum() < cells.sum() / 15
    meshed: Mask = cells & (is_mesh and sizes[large].sum() > labels.size / 5)
    return meshed


def _ruled(picture: Inked, labels: Labels, count: int) -> tuple[Mask, complex]:
    """Fields with strokes all over their inside that run one way, however faint or broken, and that way."""
    labels, nothing = raster.grown(labels), (np.zeros(count, bool), 0j)
    inside = (raster.widened(labels, 8) == -raster.widened(-labels, 8)) & ~raster.widened(picture.letters, 4)
    # A table has a grain of its own.
    inside &= ~raster.widened(picture.table, 16)
    light = np.asarray(Image.fromarray(picture.pixels.min(axis=2)).filter(ImageFilter.GaussianBlur(1.2)), np.float32)
    dy, dx = np.gradient(np.log(light + 20))
    doubled, owners = (dx[inside] + 1j * dy[inside]) ** 2, labels[inside]
    doubled /= abs(doubled) + _FAINT**2
    sizes = raster.totals(owners, count=count)
    grain = raster.totals(owners, doubled.real, count) + 1j * raster.totals(owners, doubled.imag, count)
    grain[0] = 0
    way = complex(np.exp(1j * np.angle(grain.sum())))
    ruled: Mask = ((grain / way).real > 0.035 * sizes) & (sizes > labels.size / 400)
    return (ruled, way) if labels.size / 12 < sizes[ruled].sum() < 0.85 * sizes.sum() else nothing


def _striped(labels: Labels, real: Mask, sizes: Numbers, widths: Numbers, ruled: Mask, way: complex) -> Mask:
    """Many strips that run one way, and the stubs of the same strips where they cross a narrow sea."""
    count, side = len(sizes), max(labels.shape)
    slender = sizes / np.maximum(widths, 1) ** 2
    strips: Mask = real & (slender > (_STUB if way else _STRIP)) & (widths < side / 22)
    if not way and slender[strips].sum() < 100:
        return ruled
    grain = _grain(labels, count)
    strips &= np.abs(grain) > 0.4
    way = way or np.exp(1j * np.angle((grain * slender)[strips].sum()))
    along = (grain / way).real
    strips &= along > (0.4 if ruled.any() else 0.6)
    seams = raster.contacts(raster.grown(labels * real[labels]))
    side_by_side = (strips[seams.ones] & strips[seams.others]).sum() >= strips.sum() / 2
    is_many = side_by_side and slender[strips].sum() > 100 and sizes[strips].sum() > labels.size / 40
    if not is_many and not (ruled.any() and strips.sum() > 2):
        return ruled
    spacing = raster.weighted_median(widths[strips], np.minimum(slender[strips], 25))
    y, x = np.indices(labels.shape, np.float32)[:, ::2, ::2]
    owners, across = labels[::2, ::2], x * np.cos(np.angle(way) / 2) + y * np.sin(np.angle(way) / 2)
    pixels = np.maximum(raster.totals(owners, count=count), 1)
    mean, square = (raster.totals(owners, moment, count) / pixels for moment in (across, across**2))
    thickness = np.sqrt(12 * np.maximum(square - mean**2, 0))
    # Strips that have run together are thick, and short ones seem narrow.
    pitch = np.clip(np.median(thickness[strips]), spacing, 1.5 * spacing)
    stubs = strips | (real & ((thickness < 1.5 * pitch) | ((along > 0.3) & (widths < 1.3 * spacing))))
    return _spread(strips | ruled | (stubs & (along > 0.4)), stubs | ruled, seams)


def _grain(labels: Labels, count: int) -> NDArray[np.complex128]:
    """How far each field's outline runs one way, from 0 to 1, turned by twice the angle of its normal."""
    smooth = (labels > 0).astype(np.float32)
    for view in (smooth, smooth.T) * 2:
        view[1:-1] = (view[:-2] + view[1:-1] + view[2:]) / 3
    dy, dx = np.asarray(np.gradient(smooth))
    edge = (labels > 0) & (smooth < 0.99)
    doubled, owners = (dx[edge] + 1j * dy[edge]) ** 2, labels[edge]
    real, imaginary, whole = (raster.totals(owners, part, count) for part in (doubled.real, doubled.imag, abs(doubled)))
    return np.asarray((real + 1j * imaginary) / np.maximum(whole, 1e-9))
