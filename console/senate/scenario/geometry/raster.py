"""Patches of pixels: finding them, growing them, and turning them into areas."""

from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray

from senate.kernel.atlas import Point
from senate.scenario.geometry.outlines import Area, faces_between, joined

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]
"""Each pixel's patch, from 1; 0 is none."""


def patches(mask: Mask) -> Labels:
    """Numbers the side-connected patches in reading order. It works on runs of pixels, so that numpy does the loops."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(mask.shape) * mask
    stacked = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    upper, lower = runs[:-1][stacked], runs[1:][stacked]
    roots = np.arange(int(starts.sum()) + 1, dtype=np.int32)
    while (apart := roots[upper] != roots[lower]).any():
        upper, lower = roots[upper[apart]], roots[lower[apart]]
        np.minimum.at(roots, np.maximum(upper, lower), np.minimum(upper, lower))
        while (roots[roots] != roots).any():
            roots = roots[roots]
    labels: Labels = np.unique(roots, return_inverse=True)[1].astype(np.int32)[runs]
    return labels


def grown(labels: Labels) -> Labels:
    """The patches spread over the pixels that have none, until they meet."""
    padded = np.pad(labels, 1)
    flat, width = padded.ravel(), padded.shape[1]
    vacant = np.pad(labels == 0, 1).ravel()
    steps = np.array([-1, 1, -width, width])
    front = np.flatnonzero(vacant)
    while len(front):
        beside = flat[front[:, None] + steps].max(axis=1)
        front = front[beside > 0]
        flat[front], vacant[front] = beside[beside > 0], False
        around = (front[:, None] + steps).ravel()
        front = np.unique(around[vacant[around]])
    return padded[1:-1, 1:-1]


def areas(labels: Labels, size: Point) -> dict[int, Area]:
    """The area of each label but 0, with the picture stretched to `size`. Neighbours share their points."""
    padded = np.pad(labels, 1)
    sides = np.concatenate([_level_sides(padded), _level_sides(padded.T)[:, :, ::-1]])
    if not len(sides):
        return {}
    scale = np.array(size) / labels.shape[::-1]
    borders = shapely.line_merge(cast(Area, shapely.multilinestrings(sides.astype(float)))).simplify(0.95)
    faces = faces_between([shapely.transform(borders, lambda points: points * scale)])
    x, y = (shapely.get_coordinates(shapely.point_on_surface(faces)) / scale).astype(int).T
    found = labels[y.clip(0, labels.shape[0] - 1), x.clip(0, labels.shape[1] - 1)].tolist()
    owners = {face: str(label) for face, label in enumerate(found) if label}
    return {int(label): area for label, area in joined(faces, owners).items()}


def _level_sides(padded: Labels) -> NDArray[np.intp]:
    """The horizontal stretches that part one pair of labels, each as its two ends."""
    above, below = padded[:-1], padded[1:]
    parted = above != below
    turning = (above[:, 1:] != above[:, :-1]) | (below[:, 1:] != below[:, :-1])
    rows, firsts = np.nonzero(parted[:, 1:] & turning)
    _, lasts = np.nonzero(parted[:, :-1] & turning)
    return np.stack([np.column_stack([firsts, rows]), np.column_stack([lasts, rows])], axis=1)
