"""Patches of pixels: finding them, growing them, and turning them into areas."""

from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
import shapely
from numpy.typing import NDArray

from senate.kernel.atlas import Point
from senate.scenario.geometry.outlines import Area, faces_between, joined

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]
"""Each pixel's patch, from 1; 0 is none."""
Numbers = NDArray[np.float64]
_Value = TypeVar("_Value", bound=np.generic)


def patches(mask: Mask) -> Labels:
    """Numbers the side-connected patches in reading order. It works on runs of pixels, so that numpy does the loops."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(mask.shape) * mask
    stacked = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    labels: Labels = groups(int(starts.sum()) + 1, runs[:-1][stacked], runs[1:][stacked])[runs]
    return labels


def groups(count: int, ones: Labels, others: Labels) -> Labels:
    """For each of `count` things, the number of its group, once each of `ones` has joined its fellow in `others`."""
    roots = np.arange(count, dtype=np.int32)
    while (apart := roots[ones] != roots[others]).any():
        ones, others = roots[ones[apart]], roots[others[apart]]
        np.minimum.at(roots, np.maximum(ones, others), np.minimum(ones, others))
        while (roots[roots] != roots).any():
            roots = roots[roots]
    return np.unique(roots, return_inverse=True)[1].astype(np.int32)


def grown(labels: Labels, within: Mask | None = None, most_steps: int = -1) -> Labels:
    """The patches spread over the pixels that have none, until they meet."""
    padded = np.pad(labels, 1)
    flat, width = padded.ravel(), padded.shape[1]
    free = labels == 0 if within is None else within & (labels == 0)
    vacant = np.pad(free, 1).ravel()
    steps = (-1, 1, -width, width)
    front = np.flatnonzero(np.pad(free & widened(labels > 0, 1), 1))
    while len(front) and most_steps:
        beside = np.maximum.reduce([flat[front + step] for step in steps])
        front = front[beside > 0]
        flat[front], vacant[front] = beside[beside > 0], False
        reached = []
        for step in steps:
            reached.append((front + step)[vacant[front + step]])
            vacant[reached[-1]] = False
        front, most_steps = np.concatenate(reached), most_steps - 1
    return padded[1:-1, 1:-1]


def widened(values: NDArray[_Value], radius: int) -> NDArray[_Value]:
    """The greatest value in the square round each pixel."""
    widest = values.copy()
    for view in (widest, widest.swapaxes(0, 1)):
        done = 0
        while done < radius:
            step = min(done + 1, radius - done)
            view[step:] = np.maximum(view[step:], view[:-step])
            view[:-step] = np.maximum(view[:-step], view[step:])
            done += step
    return widest


class Contacts(NamedTuple):
    """A row for each two patches that touch. The lower label comes first."""

    ones: Labels
    others: Labels
    lengths: Numbers
    marked: Numbers
    """The share of that length which runs over the given mask."""
    middles: Numbers

    def beside(self, chosen: Mask) -> Mask:
        """The patches that touch a chosen one."""
        found = np.zeros_like(chosen)
        found[self.ones[chosen[self.others]]] = found[self.others[chosen[self.ones]]] = True
        return found


def contacts(labels: Labels, mask: Mask | None = None) -> Contacts:
    width, flat, count = labels.shape[1], labels.ravel(), int(labels.max()) + 1
    across = np.flatnonzero(np.pad(labels[:, 1:] != labels[:, :-1], ((0, 0), (0, 1))))
    down = np.flatnonzero(labels[1:] != labels[:-1])
    here, there = np.concatenate([across, down]), np.concatenate([across + 1, down + width])
    codes = np.minimum(flat[here], flat[there]).astype(np.int64) * count + np.maximum(flat[here], flat[there])
    pairs, row, lengths = np.unique(codes, return_inverse=True, return_counts=True)
    over = np.zeros(len(here)) if mask is None else mask.ravel()[here] | mask.ravel()[there]
    marked, x, y = (np.bincount(row, values, len(pairs)) / lengths for values in (over, here % width, here // width))
    ones, others = (end.astype(np.int32) for end in np.divmod(pairs, count))
    return Contacts(ones, others, lengths.astype(float), marked, np.column_stack([x, y]))


def totals(labels: Labels, values: NDArray[Any] | None = None, count: int = 0) -> Numbers:
    """The sum of the values over each patch, or else the number of its pixels."""
    return np.bincount(labels.ravel(), None if values is None else values.ravel(), count).astype(float)


def rims(labels: Labels) -> Numbers:
    """The length of each patch's outline, apart from the picture's edge."""
    count, rim = int(labels.max()) + 1, np.zeros(1)
    for one, other in ((labels[1:], labels[:-1]), (labels[:, 1:], labels[:, :-1])):
        parted = one != other
        rim = rim + totals(one[parted], count=count) + totals(other[parted], count=count)
    return rim


def weighted_median(values: Numbers, weights: Numbers) -> float:
    order = np.argsort(values)
    return float(values[order][np.searchsorted(np.cumsum(weights[order]), weights.sum() / 2)]) if len(values) else 0.0


def typical(sizes: Numbers) -> float:
    """The size of a usual region, swayed neither by one ocean nor by a swarm of islets."""
    return weighted_median(sizes, np.minimum(np.sqrt(sizes), np.sqrt(np.sort(sizes)[-3:][:1])))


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
