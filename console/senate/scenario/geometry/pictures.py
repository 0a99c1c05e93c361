"""Loads a background: upright, no larger than a screen can use, and refused before it is unpacked if too big."""

import gzip
import io
import struct
import warnings
import zlib
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import iterparse

import numpy as np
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

_NOT_PICTURES = ("EPS", "WMF", "MPEG", "BUFR", "GRIB", "HDF5")
"""Pillow knows these by sight, but needs another program to read them."""
_WEAKLY_SIGNED = ("TGA", "CUR", "DIB", "PCX", "PPM", "GBR", "FLI")
"""A text file may begin as these do."""
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, RuntimeError, struct.error)
_GZIP, _SEA, _MOST_DRAWN_COLOURS = b"\x1f\x8b", "#c6dcec", 50_000


def load_picture(path: Path) -> Picture:
    """Judges the file by what it holds, whatever its name says."""
    data = limits.read_limited(path)
    try:
        if data.startswith(SIGNATURES):
            check_raster(data)
            picture = _resaved(data, upright=True)
        elif kind := _kind(data):
            picture = _resaved(data, upright=True, kinds=(kind,))
        else:
            picture = _svg(_unzipped(data) if data.startswith(_GZIP) else data)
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


def _kind(data: bytes) -> str | None:
    """Pillow's name for the format."""
    Image.init()
    for kind, (_, accepts) in Image.OPEN.items():
        with suppress(IndexError, struct.error):
            if accepts and kind not in _NOT_PICTURES and accepts(data[:16]) and kind not in _WEAKLY_SIGNED:
                return kind
    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(io.BytesIO(data), formats=_WEAKLY_SIGNED).format
    except Image.DecompressionBombError as error:
        raise Unusable(Fault.LARGE) from error
    except _UNREADABLE:
        return None


def _resaved(data: bytes, upright: bool, kinds: tuple[str, ...] = ("PNG", "JPEG")) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=kinds) as file:
            if file.width * file.height > limits.PICTURE_PIXELS:
                raise Unusable(Fault.LARGE)
            shrink = min(1, LONGEST_SIDE / max(file.size))
            file.draft("RGB", (max(1, round(file.width * shrink)), max(1, round(file.height * shrink))))
            kind, image = file.format, _on_white(ImageOps.exif_transpose(file) if upright else file)
    except Image.DecompressionBombError as error:
        raise Unusable(Fault.LARGE) from error
    except _UNREADABLE as error:
        raise Unusable(Fault.DAMAGED) from error
    is_photo = kind in ("JPEG", "MPO") or (kind != "PNG" and image.getcolors(_MOST_DRAWN_COLOURS) is None)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Saving afresh also drops a photo's metadata, which may say where it was taken.
    image.info.clear()
    saved = io.BytesIO()
    image.save(saved, "JPEG" if is_photo else "PNG", quality=88, compress_level=3)
    return Picture(saved.getvalue(), "jpeg" if is_photo else "png", _in_map_units(*image.size))


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Deep greys would otherwise be clipped to white rather than scaled.
        levels = np.asarray(image)
        top = float(levels.max())
        white = 65535 if image.mode.startswith("I;16") else next((n for n in (1, 255, 65535) if top <= n), top)
        image = Image.fromarray(np.nan_to_num(levels * np.float32(256 / white)).clip(0, 255).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    see_through = image.convert("RGBA")
    sample = np.asarray(see_through.resize((64, 64), Image.Resampling.NEAREST))
    painted = sample[sample[..., 3] > 127][:, :3]
    # White land on nothing would be lost on white.
    ground = Image.new("RGB", image.size, _SEA if len(painted) and np.median(painted.min(axis=1)) > 245 else "white")
    ground.paste(see_through, mask=see_through)
    return ground


def _unzipped(data: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.PICTURE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Unusable(Fault.DAMAGED) from error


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
