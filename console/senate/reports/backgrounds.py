"""A map's picture as pixels that can be shown. A stored game may hold one that can't, and then goes without."""

from functools import lru_cache

from msgspec import Struct

from senate.kernel.atlas import Picture
from senate.kernel.phrases import BadInput, Phrase, phrase

_PATIENCE = 3
"""A drawing that was let in must still be drawn on a slower laptop."""


class Background(Struct, frozen=True):
    pixels: Picture | None = None
    """A PNG or a JPEG, no larger than a screen can use."""
    fault: Phrase | None = None
    """That the picture is left out, and why."""


def background(picture: Picture | None) -> Background:
    return _prepared(picture) if picture else Background()


def as_pixels(picture: Picture) -> Picture:
    """A PNG or a JPEG is returned as it is."""
    return usable_pixels(picture) if picture.format == "svg" else picture


def usable_pixels(picture: Picture) -> Picture:
    """For work that can't go on without them."""
    found = background(picture)
    if found.pixels is None:
        raise BadInput(found.fault or phrase("scenario-picture-damaged"))
    return found.pixels


@lru_cache(maxsize=2)
def _prepared(picture: Picture) -> Background:
    from senate.scenario.geometry.pictures import scaled_down
    from senate.scenario.picture_check import check_drawing, check_raster
    from senate.scenario.picture_faults import Unusable
    from senate.scenario.svg_check import drawn_as_png

    try:
        if picture.format != "svg":
            check_raster(picture.data)
            return Background(scaled_down(picture))
        check_drawing(picture.data)
        return Background(Picture(drawn_as_png(picture.data, picture.size, _PATIENCE), "png", picture.size))
    except Unusable as unusable:
        return Background(fault=phrase("map-picture-left-out", cause=unusable.of_background()))
