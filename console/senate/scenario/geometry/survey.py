"""All that is read from a picture, once: its fields, their shapes, and which of them seem to be water."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image

from senate.kernel.atlas import Point
from senate.kernel.phrases import bad_input
from senate.scenario import limits
from senate.scenario.geometry import raster
from senate.scenario.geometry.fields import Fields, fields_of
from senate.scenario.geometry.ink import inked
from senate.scenario.geometry.outlines import Area
from senate.scenario.geometry.raster import Contacts, Labels, Mask, Numbers
from senate.scenario.geometry.seas import Seas, seas_of

Progress = Callable[[float], None]
"""Told how much is done, from 0 to 1. It cancels the work by raising."""


class Survey(NamedTuple):
    size: Point
    labels: Labels
    areas: dict[int, Area]
    """By label, in reading order. Neighbours share their points."""
    sizes: Numbers
    """Each field's share of the picture."""
    seams: Contacts
    seas: Seas
    hatched: Mask
    loose_ends: Numbers
    """Points on long lines that run into a field and part nothing."""
    is_photo: bool
    is_rough: bool
    """So full of marks, like a painting or a relief map, that its fields mean little."""

    @property
    def pixel(self) -> float:
        return self.size[0] / int(self.labels.shape[1])

    def field_at(self, point: Point) -> int:
        """0 beyond the picture."""
        x, y = (int(along // self.pixel) for along in point)
        height, width = self.labels.shape
        field = int(self.labels[y, x]) if 0 <= x < width and 0 <= y < height else 0
        return field if field in self.areas else 0

    def alike(self, field: int) -> list[int]:
        return [other for other in self.areas if self.seas.shades[other] == self.seas.shades[field]]

    def area_of(self, fields: list[int]) -> Area:
        return shapely.union_all([self.areas[field] for field in fields])


def surveyed(image: Image.Image, size: Point, progress: Progress = lambda _: None) -> Survey:
    picture = inked(image)
    progress(0.2)
    fields = fields_of(picture)
    if len(fields.colours) > limits.THINGS + 2:
        raise bad_input("geometry-too-many-regions", limit=limits.THINGS)
    progress(0.6)
    seas = seas_of(fields, raster.contacts(fields.labels), picture.is_photo)
    labels = _without_channels(_without_offcuts(_without_lettering(fields, seas), seas), seas.water)
    progress(0.7)
    areas = dict(sorted(raster.areas(labels, size).items()))
    progress(0.9)
    sizes = raster.totals(labels, count=len(seas.water)) / labels.size
    dry = ~seas.water[labels[::4, ::4]]
    is_rough = not dry.any() or picture.ink[::4, ::4][dry].mean() > (0.4 if picture.is_photo else 0.7)
    seams, loose = raster.contacts(labels), _loose_ends(picture.ink, labels) * size[0] / labels.shape[1]
    return Survey(size, labels, areas, sizes, seams, seas, fields.hatched, loose, picture.is_photo, bool(is_rough))


def _loose_ends(ink: Mask, labels: Labels) -> Numbers:
    step = max(max(labels.shape) // 400, 1)
    labels, ink = labels[::step, ::step], raster.widened(ink, step)[::step, ::step]
    framed = np.pad(labels, 1)
    lines = raster.patches(ink & (raster.widened(framed, 5) == -raster.widened(-framed, 5))[1:-1, 1:-1])
    (y, x), owners = np.nonzero(lines), lines[lines > 0]
    counts = np.maximum(raster.totals(owners, count=1), 1)
    middles = np.column_stack([raster.totals(owners, along, 1) / counts for along in (x, y)])
    spread = raster.totals(owners, (x - middles[owners, 0]) ** 2 + (y - middles[owners, 1]) ** 2, 1) / counts
    length = np.sqrt(12 * spread)
    # A word is as long, but thicker.
    ends: Numbers = middles[(length > max(labels.shape) / 16) & (counts < 5 * length)] * step
    return ends


def _without_lettering(fields: Fields, seas: Seas) -> Labels:
    """A small field within one other is a letter's inside or a city's sign. Only at sea may it be an island."""
    seams, count = raster.contacts(fields.labels), len(seas.water)
    sizes = raster.totals(fields.labels, count=count)
    ends, fellows = np.concatenate([seams.ones, seams.others]), np.concatenate([seams.others, seams.ones])
    host = np.arange(count, dtype=np.int32)
    host[ends] = fellows
    usual = raster.typical(sizes[~seas.water & (sizes > 0)])
    small = (sizes < usual / np.where(seas.water[host], 60, 15)) & (sizes < sizes[host] / 15)
    within = small & (raster.totals(ends, count=count) == 1)
    labels: Labels = np.where(within, host, np.arange(count, dtype=np.int32))[fields.labels]
    return labels


def _without_offcuts(labels: Labels, seas: Seas) -> Labels:
    """Where neighbours are told apart by colour, a small piece of its neighbour's colour was cut off by a name."""
    seams, sizes = raster.contacts(labels), raster.totals(labels, count=len(seas.water))
    inland = ~seas.water[seams.ones] & ~seas.water[seams.others]
    alike = inland & (seas.shades[seams.ones] == seas.shades[seams.others])
    if not 0 < alike.sum() < inland.sum() / 4:
        return labels
    usual, smaller = raster.typical(sizes[~seas.water]), np.minimum(sizes[seams.ones], sizes[seams.others])
    alike &= (smaller < usual / 3) & (seams.lengths > np.sqrt(smaller) / 2)
    group = raster.groups(len(sizes), seams.ones[alike], seams.others[alike])
    first: Labels = np.unique(group, return_index=True)[1].astype(np.int32)[group][labels]
    return first


def _without_channels(labels: Labels, water: Mask) -> Labels:
    """Borders of the sea's own colour leave each country an island. They are told from straits by being the rule."""

    def borders(labels: Labels) -> int:
        seams = raster.contacts(labels)
        return int((~water[seams.ones] & ~water[seams.others] & (seams.lengths > max(labels.shape) / 100)).sum())

    before, wet = borders(labels), water[labels]
    if before > (~water).sum() or wet.all():
        return labels
    radius = max(labels.shape) // 250 + 1
    channels = wet & ~raster.widened(~raster.widened(~wet, radius), radius)
    closed = raster.grown(labels * ~wet, channels)
    closed = np.where(closed > 0, closed, labels)
    return closed if borders(closed) > 2 * before + 2 else labels
