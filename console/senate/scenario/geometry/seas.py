"""Guesses which of a picture's fields are water, by colour before size, and says which guesses are safe."""

from typing import NamedTuple

import numpy as np

from senate.scenario.geometry import raster
from senate.scenario.geometry.fields import Fields
from senate.scenario.geometry.raster import Contacts, Labels, Mask, Numbers

_SAME_COLOUR = 13
_MOST_COLOURS = 200


class Seas(NamedTuple):
    water: Mask
    sure: Mask
    """Water beyond reasonable doubt."""
    shades: Labels
    """Fields that look alike share a number."""


def seas_of(fields: Fields, seams: Contacts, is_photo: bool) -> Seas:
    sizes = raster.totals(fields.labels, count=len(fields.colours))
    outside, frame = _margins(fields, seams, sizes)
    inside = (sizes > 0) & ~outside
    shades = _shades(fields, sizes * inside, is_photo)
    usual = raster.typical(sizes[inside])
    water = sure = _blue(fields, seams, shades, sizes * inside, frame, usual, is_photo)
    if not water.any() and (hatched := fields.hatched & inside).any():
        water = sure = hatched | (frame > (0.4 if frame[hatched].sum() < 0.1 else 0.6))
    if not water.any():
        water = _of_its_own_colour(shades, sizes * inside, frame, usual)
        sure = water & (frame[water].sum() > 0.5)
    if not water.any():
        water = _by_size(seams, sizes * inside, frame, usual)
        sure = water & (frame > 0.6)
    if is_photo and water.any():
        # A sea that is shaded by hand seldom reaches the paper's edge, and leaves bits there that touch no land.
        at_edge = (frame > 0) & (sizes < usual) & ~water
        outside |= at_edge & ~seams.beside(inside & ~water & ~at_edge)
    return Seas(outside | water, outside | sure, shades)


def _margins(fields: Fields, seams: Contacts, sizes: Numbers) -> tuple[Mask, Numbers]:
    """The table and the border round a framed map, and each other field's share of the edge within them."""
    labels, outside = fields.labels, fields.outside.copy()
    edge = raster.totals(np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]), count=len(sizes))
    while True:
        frame = edge.copy()
        for near, far in ((seams.ones, seams.others), (seams.others, seams.ones)):
            frame += raster.totals(near, seams.lengths * outside[far], len(sizes))
        frame = frame * ~outside / max(frame[~outside].sum(), 1)
        widest = int(frame.argmax())
        within = ~(outside | (np.arange(len(sizes)) == widest))[labels[::4, ::4]]
        boxed = within.any(axis=0).sum() * within.any(axis=1).sum()
        if frame[widest] < 0.95 or within.mean() < 0.55 or within.sum() < 0.93 * boxed:
            return outside, frame
        outside[widest] = True


def _shades(fields: Fields, sizes: Numbers, is_photo: bool) -> Labels:
    """A photo is lit unevenly, so there the hue must match closely and the brightness only roughly."""
    looks = fields.colours
    if is_photo:
        light = looks.mean(axis=1, keepdims=True) + 1
        looks = np.hstack([looks / light * 200, np.log(light) * 25])
    looks = np.column_stack([looks, fields.hatched * 255])
    shades = np.zeros(len(sizes), np.int32)
    for shade in range(1, _MOST_COLOURS):
        if not (left := sizes * (shades == 0)).any():
            break
        shades[(left > 0) & (np.abs(looks - looks[left.argmax()]).max(axis=1) < _SAME_COLOUR)] = shade
    return shades


def _blue(
    fields: Fields, seams: Contacts, shades: Labels, sizes: Numbers, frame: Numbers, usual: float, is_photo: bool
) -> Mask:
    """The chief blue, unless it is the land's own colour or just one of those that tell countries apart."""
    colours, nothing = fields.colours, np.zeros(len(sizes), bool)
    red, green, blue = colours.T
    bluish = (sizes > 0) & (blue > red + 12) & (blue > green - 14) & (green > red)
    if is_photo:
        # Daylight makes the paper itself blue.
        bluish &= blue - red > np.quantile((blue - red)[sizes > 0], 0.1) + 15
    if not bluish.any():
        return nothing
    sea: Mask = (shades == raster.totals(shades, sizes * bluish).argmax()) & (sizes > 0)
    rest = (sizes > usual / 10) & ~bluish
    if rest.sum() < max(2, (sea & (sizes > usual / 10)).sum() / 4) or sizes[sea].sum() < sizes.sum() / 40:
        return nothing
    if (raster.totals(shades, sizes * rest) > sizes[rest].sum() / 25).sum() <= 2:
        return np.asarray(bluish | sea)
    in_zones = (sea[seams.ones] & sea[seams.others] & (seams.lengths > np.sqrt(usual) / 4)).sum() >= sea.sum() / 2
    is_vast = sizes[sea].max() > 3 * usual and sizes[sea].sum() > sizes[(frame > 0.5) & ~sea].sum()
    return sea if in_zones or is_vast or frame[sea].sum() > 0.4 else nothing


def _of_its_own_colour(shades: Labels, sizes: Numbers, frame: Numbers, usual: float) -> Mask:
    """Land is cut into many fields and sea into few, so the colour with much room and few fields is the sea's."""
    counted = sizes > usual / 10
    room, edge, pieces = (raster.totals(shades, values) for values in (sizes / max(sizes.sum(), 1), frame, counted))
    largest = np.zeros(len(room))
    np.maximum.at(largest, shades, sizes)
    likely = (pieces <= counted.sum() / 2) & (room > 0.08) & ((largest > 4 * usual) | (edge > 0.5))
    # Where the land has the colour of what surrounds it, a differently coloured country is still no sea.
    likely &= (edge > 0.15) | (frame.max() < 0.5)
    sea: Mask = (shades == ((room + edge) * likely).argmax()) & (sizes > 0) & likely.any()
    return sea


def _by_size(seams: Contacts, sizes: Numbers, frame: Numbers, usual: float) -> Mask:
    """With no colour to go by: what surrounds the land or dwarfs it. Beyond a sea's coast is land, however large."""
    water = np.zeros(len(sizes), bool)
    share = sizes / max(sizes.sum(), 1)
    likely = (
        (frame > 0.5) | ((frame > 0) & (sizes > 5 * usual) & (share > 0.03)) | ((share > 0.1) & (sizes > 6 * usual))
    )
    for field in sorted(np.flatnonzero(likely).tolist(), key=lambda field: -share[field] - frame[field]):
        own = (seams.ones == field) | (seams.others == field)
        coast = own & (water[seams.ones] | water[seams.others])
        water[field] = seams.lengths[coast].sum() <= seams.lengths[own].sum() / 20
    return water
