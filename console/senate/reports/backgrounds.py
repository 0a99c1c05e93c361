"""A map's picture as pixels that can be shown. A stored game may hold one that can't, and then goes without."""

import hashlib
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from senate.folders import settings_folder
from senate.kernel.atlas import Picture
from senate.kernel.phrases import BadInput, Phrase, phrase
from senate.scenario.picture_faults import Unusable

_MOST_KEPT = 8
_PNG_END = b"IEND\xaeB`\x82"


class Background(Struct, frozen=True):
    pixels: Picture | None = None
    """A PNG or a JPEG, no larger than a screen can use."""
    fault: Phrase | None = None
    """That the picture is left out, and why."""


def background(picture: Picture | None) -> Background:
    """As in play, where a hidden picture is none."""
    return _prepared(picture) if picture and not picture.hidden else Background()


def as_pixels(picture: Picture) -> Picture:
    """A PNG or a JPEG is returned as it is."""
    return usable_pixels(picture) if picture.format == "svg" else picture


def usable_pixels(picture: Picture) -> Picture:
    """For work that can't go on without them."""
    found = background(replace(picture, hidden=False))
    if found.pixels is None:
        raise BadInput(found.fault or phrase("scenario-picture-damaged"))
    return found.pixels


@lru_cache(maxsize=2)
def _prepared(picture: Picture) -> Background:
    try:
        return Background(_drawn(picture) if picture.format == "svg" else _checked(picture))
    except Unusable as unusable:
        return Background(fault=phrase("map-picture-left-out", cause=unusable.of_background()))


def _checked(picture: Picture) -> Picture:
    from senate.scenario.geometry.pictures import scaled_down
    from senate.scenario.raster_check import check_raster

    check_raster(picture.data)
    return scaled_down(picture)


def _drawn(picture: Picture) -> Picture:
    """The latest few are kept on disk, so that only a game's first launch waits for its drawing."""
    name = hashlib.sha256(picture.data + repr(tuple(map(float, picture.size))).encode()).hexdigest()
    kept = settings_folder() / "drawings" / f"{name}.png"
    with suppress(OSError):
        if (png := kept.read_bytes()).endswith(_PNG_END):
            return Picture(png, "png", picture.size)
    from senate.scenario.picture_check import drawn_as_png

    png = drawn_as_png(picture.data, picture.size)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(png)
        for old in sorted(kept.parent.glob("*.png"), key=lambda path: path.stat().st_mtime)[:-_MOST_KEPT]:
            old.unlink()
    return Picture(png, "png", picture.size)
