"""A smooth, reversible bending of the plane that makes ruled lines look like rivers and ridges."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from senate.scenario.geometry.outlines import Area

Points = NDArray[np.float64]

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SHORTENING = 0.8


class Wobble:
    """A chain of sine shears, each shorter than the last. A shear never folds, so no line comes to cross another."""

    def __init__(self, longest: float, waves: int = 10, strength: float = 0.042) -> None:
        self.step = longest * _SHORTENING**waves / 2.5
        self._shears = [(longest * _SHORTENING**n, (n + 1) * _GOLDEN_ANGLE) for n in range(waves)]
        self._strength = strength

    def bent(self, geometry: Area) -> Area:
        return shapely.transform(shapely.segmentize(geometry, self.step), self.forward)

    def forward(self, points: Points) -> Points:
        for wavelength, angle in self._shears:
            points = points + self._shift(points, wavelength, angle)
        return points

    def backward(self, points: Points) -> Points:
        for wavelength, angle in reversed(self._shears):
            points = points - self._shift(points, wavelength, angle)
        return points

    def _shift(self, points: Points, wavelength: float, angle: float) -> Points:
        cos, sin = math.cos(angle), math.sin(angle)
        phase = (points[:, 0] * cos + points[:, 1] * sin) * math.tau / wavelength + 7 * angle
        return np.outer(np.sin(phase) * wavelength * self._strength, (-sin, cos))
