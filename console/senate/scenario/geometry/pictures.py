"""Loads a background: upright, no larger than a screen can use, and refused before it is unpacked if too big."""

import io
import warnings
from pathlib import Path
from xml.etree.ElementTree import iterparse

from PIL import Image, ImageOps

from senate.kernel.atlas import Picture, Point
from senate.kernel.phrases import BadInput
from senate.scenario import limits, picture_faults
from senate.scenario.picture_check import check_drawing, drawn_as_png
from senate.scenario.picture_faults import Fault, Unusable
from senate.scenario.raster_check import SIGNATURES, check_raster
from senate.scenario.svg_painter import own_size

LONGEST_SIDE = 4096
"""In pixels. A larger picture is scaled down to this."""

MAP_SIDE = 1600.0
"""The longer side in the map's own units."""

MOST_SVG_ELEMENTS = picture_faults.MOST_SVG_ELEMENTS


def load_picture(path: Path) -> Picture:
    """Judges the file by what it holds, whatever its name says."""
    data = limits.read_limited(path)
    try:
        picture = _raster(data) if data.startswith(SIGNATURES) else _svg(data)
        if len(picture.data) > limits.PICTURE_BYTES:
            raise Unusable(Fault.HEAVY)
    except Unusable as unusable:
        raise BadInput(unusable.of_file(path.name)) from unusable
    return picture


def scaled_down(picture: Picture) -> Picture:
    """A sound PNG or JPEG, as it is unless it is larger than a screen can use."""
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(picture.data)) as file:
        if max(file.size) <= LONGEST_SIDE:
            return picture
    smaller = _resaved(picture.data, upright=False)
    return Picture(smaller.data, smaller.format, picture.size)


def pixels_of(picture: Picture) -> Image.Image:
    """A PNG or JPEG as colours on white."""
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(picture.data)) as image:
        return _on_white(image)


def _raster(data: bytes) -> Picture:
    check_raster(data)
    return _resaved(data, upright=True)


def _resaved(data: bytes, upright: bool) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as file:
            is_photo = file.format != "PNG"
            shrink = min(1, LONGEST_SIDE / max(file.size))
            file.draft("RGB", (max(1, round(file.width * shrink)), max(1, round(file.height * shrink))))
            image = _on_white(ImageOps.exif_transpose(file) if upright else file)
    except (OSError, ValueError, SyntaxError) as error:
        raise Unusable(Fault.DAMAGED) from error
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Saving afresh also drops a photo's metadata, which may say where it was taken.
    image.info.clear()
    saved = io.BytesIO()
    image.save(saved, "JPEG" if is_photo else "PNG", quality=88, compress_level=3)
    return Picture(saved.getvalue(), "jpeg" if is_photo else "png", _in_map_units(*image.size))


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Sixteen bits of grey would otherwise be clipped to white rather than scaled.
        image = image.point(lambda level: level / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    see_through, white = image.convert("RGBA"), Image.new("RGB", image.size, "white")
    white.paste(see_through, mask=see_through)
    return white


def _svg(data: bytes) -> Picture:
    if len(data) > limits.PICTURE_BYTES:
        raise Unusable(Fault.HEAVY)
    check_drawing(data)
    _, root = next(iterparse(io.BytesIO(data), ["start"]))
    size = _in_map_units(*own_size(root) or (4, 3))
    # Loading is background work, and the window then finds the pixels ready.
    drawn_as_png(data, size)
    return Picture(data, "svg", size)


def _in_map_units(width: float, height: float) -> Point:
    scale = MAP_SIDE / max(width, height)
    return max(1, round(width * scale, 2)), max(1, round(height * scale, 2))
