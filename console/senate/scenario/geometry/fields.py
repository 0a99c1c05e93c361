"""Divides a picture into the fields that its lines enclose, forgiving gaps, lettering and hatching."""

from typing import NamedTuple

import numpy as np

from senate.scenario.geometry import raster
from senate.scenario.geometry.hatching import hatching
from senate.scenario.geometry.ink import Inked
from senate.scenario.geometry.raster import Contacts, Labels, Mask, Numbers

_FEWEST_PIXELS = 12
_LEAST_INKED = 0.56
"""Two fields with less ink than this along their common edge are one."""


class Fields(NamedTuple):
    labels: Labels
    """Every pixel has one. The table under a photographed sheet is a field too."""
    colours: Numbers
    hatched: Mask
    outside: Mask


def fields_of(picture: Inked) -> Fields:
    bare = _enclosed(picture)
    table = int(bare.max()) + 1
    bare[picture.table] = table
    colours, sizes = _colours(bare, picture, table + 1), raster.totals(bare, count=table + 1)
    rims = np.append(raster.rims(bare), 0)[: table + 1]
    widths, side = 2 * sizes / np.maximum(rims, 1), max(bare.shape)
    real = sizes >= _FEWEST_PIXELS
    real[[0, table]] = False
    slender = sizes / np.maximum(widths, 1) ** 2
    # The middle of a thick line is a field of its own.
    dark = colours.max(axis=1) < 0.5 * raster.weighted_median(colours.max(axis=1)[real], sizes[real])
    real &= ~dark | (widths > side / 130)
    hatched = hatching(picture, bare, real, widths)
    is_line = (widths < 1.5) | ((slender > 40) & (widths < side / 250))
    kept = real & ~is_line & ~hatched
    usual = raster.typical(sizes[kept])
    kept &= sizes > min(usual / 35, (side / (45 if picture.is_photo else 150)) ** 2)
    kept |= hatched
    kept[table] = sizes[table] > 0
    labels = bare * kept[bare]
    if (dense := _dense(labels == 0)).any():
        labels[dense] = table + 1
    if not labels.any():
        labels[:] = table + 1
    sizes, hatched = np.append(sizes, dense.sum()), np.append(hatched, True)
    colours = np.vstack([colours, picture.pixels[dense].mean(axis=0) if dense.any() else np.zeros(3)])
    return _gathered(raster.grown(labels), colours, sizes, hatched, table)


def _enclosed(picture: Inked) -> Labels:
    """A field is where a ball can roll that is too big for the gaps in its lines. Smaller balls take the rest."""
    free = ~picture.ink & ~picture.table
    side = max(free.shape)
    labels = np.zeros(free.shape, np.int32)
    for radius in (side // 80, side // 170, side // 400, 0) if picture.is_photo else (side // 400, 0):
        rest = free & (labels == 0)
        # Where dashed borders meet they look like a letter, so the largest ball keeps clear of letters too.
        barred = ~rest | picture.letters if radius > side / 100 else ~rest
        cores = raster.patches(~raster.widened(barred, radius))
        cores = raster.grown(cores, rest, 2 * radius) if radius else cores
        labels = np.where(cores > 0, cores + labels.max(), labels)
    if not labels.any():
        return labels
    merged: Labels = _rejoined(raster.contacts(raster.grown(labels), ~free), raster.totals(labels), side)[labels]
    return merged


def _rejoined(seams: Contacts, sizes: Numbers, side: int) -> Labels:
    """Each piece joins only the larger one to which it lies most open, so a nook at a gap can't join two fields."""
    group, count = np.arange(len(sizes), dtype=np.int32), len(sizes)
    while True:
        ends, size = np.sort([group[seams.ones], group[seams.others]], axis=0), raster.totals(group, sizes, count)
        pairs, row = np.unique(ends[0].astype(np.int64) * count + ends[1], return_inverse=True)
        ones, others = (end.astype(np.int32) for end in np.divmod(pairs, count))
        length, opening = (np.bincount(row, seams.lengths * part, len(pairs)) for part in (1, 1 - seams.marked))
        smaller = np.where(size[ones] < size[others], ones, others)
        is_nook = size[smaller] < (side / 60) ** 2
        joins = np.flatnonzero((ones != others) & (opening > length * np.where(is_nook, 0, 1 - _LEAST_INKED)))
        if not len(joins):
            return group
        joins = joins[np.argsort(-opening[joins], kind="stable")]
        joins = joins[np.unique(smaller[joins], return_index=True)[1]]
        group = raster.groups(count, ones[joins], others[joins])[group]


def _colours(labels: Labels, picture: Inked, count: int) -> Numbers:
    owners, pixels = (labels * ~picture.letters)[::2, ::2], picture.pixels[::2, ::2]
    sums = np.column_stack([raster.totals(owners, pixels[..., n], count) for n in range(3)])
    return sums / np.maximum(raster.totals(owners, count=count), 1)[:, None]


def _dense(unread: Mask) -> Mask:
    """Wide stretches of nothing but ink: fine hatching, stipple, scribble."""
    radius = max(max(unread.shape) // 130, 4)
    labels = raster.patches(raster.widened(~raster.widened(~unread, radius), radius - 2))
    wide: Mask = raster.totals(labels) > unread.size / 200
    wide[0] = False
    return wide[labels]


def _gathered(labels: Labels, colours: Numbers, sizes: Numbers, hatched: Mask, table: int) -> Fields:
    """Strips that lie side by side become one field, and all are numbered in reading order."""
    seams = raster.contacts(labels)
    joins = hatched[seams.ones] & hatched[seams.others]
    group = raster.groups(len(sizes), seams.ones[joins], seams.others[joins])
    flat = labels.ravel()
    met = group[flat[np.flatnonzero(np.diff(flat, prepend=-1))]]
    order = met[np.sort(np.unique(met, return_index=True)[1])]
    number = np.zeros(len(sizes), np.int32)
    number[order] = np.arange(1, len(order) + 1)
    number, count = number[group], len(order) + 1
    weights = np.maximum(raster.totals(number, sizes, count), 1)[:, None]
    mean = np.column_stack([raster.totals(number, colours[:, n] * sizes, count) for n in range(3)]) / weights
    is_field = np.arange(count) > 0
    is_hatched = (raster.totals(number, hatched, count) > 0) & is_field
    return Fields(number[labels], mean, is_hatched, (np.arange(count) == number[table]) & is_field)
