"""Why a picture can't be used."""

from enum import StrEnum

from senate.kernel.phrases import Phrase, phrase
from senate.scenario import limits

MOST_SVG_ELEMENTS = 500_000
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".svg",
    ".svgz",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".avif",
)
"""The usual ones. A file is judged by what it holds."""


class Fault(StrEnum):
    UNKNOWN = "unknown"
    DAMAGED = "damaged"
    LARGE = "large"
    HEAVY = "heavy"
    INTRICATE = "intricate"
    SLOW = "slow"
    LINKED = "linked"
    UNDRAWN = "undrawn"


EXIT_CODES = {fault: code for code, fault in enumerate(Fault, 10)}
"""How the process that draws an SVG names a fault. Any other failure means that it was too much to draw."""

_LIMITS = {
    Fault.LARGE: limits.PICTURE_PIXELS // 1_000_000,
    Fault.HEAVY: limits.PICTURE_BYTES // limits.MEGABYTE,
    Fault.INTRICATE: MOST_SVG_ELEMENTS,
}
_SCENARIO_KEYS = {
    Fault.UNKNOWN: "scenario-picture-damaged",
    Fault.DAMAGED: "scenario-picture-damaged",
    Fault.LARGE: "scenario-picture-too-large",
}


class Unusable(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
        self._limit = {"limit": _LIMITS[fault]} if fault in _LIMITS else {}

    def of_file(self, name: str) -> Phrase:
        return phrase(f"geometry-picture-{self.fault}", name=name, **self._limit)

    def of_background(self) -> Phrase:
        return phrase(_SCENARIO_KEYS.get(self.fault, f"geometry-background-{self.fault}"), **self._limit)
