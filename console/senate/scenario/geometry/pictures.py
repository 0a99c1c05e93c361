"""Loads a background: upright, no larger than a screen can use, and refused before it is unpacked if too big."""

import io
import re
import warnings
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

from senate.kernel.atlas import Picture, Point
from senate.kernel.phrases import BadInput, bad_input
from senate.scenario import limits

LONGEST_SIDE = 4096
"""In pixels. A larger picture is scaled down to this."""

MAP_SIDE = 1600.0
"""The longer side in the map's own units."""

MOST_SVG_ELEMENTS = 500_000

_SVG_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS_IN = {"pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}


def load_picture(path: Path) -> Picture:
    """Judges the file by what it holds, whatever its name says."""
    data = limits.read_limited(path)
    is_raster = data.startswith((b"\x89PNG", b"\xff\xd8"))
    picture = _raster(data, path.name) if is_raster else _svg(data, path.name)
    if len(picture.data) > limits.PICTURE_BYTES:
        raise bad_input("geometry-picture-heavy", name=path.name, limit=limits.PICTURE_BYTES // limits.MEGABYTE)
    return picture


def pixels_of(picture: Picture) -> Image.Image:
    """A PNG or JPEG as colours on white."""
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(picture.data)) as image:
        return _on_white(image)


def _raster(data: bytes, name: str) -> Picture:
    too_large = bad_input("geometry-picture-large", name=name, limit=limits.PICTURE_PIXELS // 1_000_000)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as file:
            if file.width * file.height > limits.PICTURE_PIXELS:
                raise too_large
            is_photo = file.format != "PNG"
            shrink = min(1, LONGEST_SIDE / max(file.size))
            file.draft("RGB", (max(1, round(file.width * shrink)), max(1, round(file.height * shrink))))
            image = _on_white(ImageOps.exif_transpose(file))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise bad_input("geometry-picture-damaged", name=name) from error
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


def _svg(data: bytes, name: str) -> Picture:
    unknown = bad_input("geometry-picture-unknown", name=name)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise (bad_input("geometry-picture-damaged", name=name) if b"<svg" in data else unknown) from error
    if root.tag.rpartition("}")[2] != "svg":
        raise unknown
    _check_drawing(root, name)
    return Picture(data, "svg", _in_map_units(*_svg_size(root)))


def _check_drawing(root: ElementTree.Element, name: str) -> None:
    """Refuses a drawing that needs another file, or whose `use` elements multiply it beyond reason."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if "id" in element.attrib}

    def target(element: ElementTree.Element) -> str:
        return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""

    @cache
    def drawn(element: ElementTree.Element) -> int:
        used = by_id.get(target(element)) if element.tag.endswith("use") else None
        return 1 + sum(map(drawn, element)) + (0 if used is None else drawn(used))

    for element in root.iter():
        if element.tag.lower().endswith("image") and target(element) and not target(element).startswith(("data:", "#")):
            raise bad_input("geometry-picture-linked", name=name)
    try:
        if drawn(root) > MOST_SVG_ELEMENTS:
            raise _too_intricate(name)
    except RecursionError as error:
        raise _too_intricate(name) from error


def _too_intricate(name: str) -> BadInput:
    return bad_input("geometry-picture-intricate", name=name, limit=MOST_SVG_ELEMENTS)


def _svg_size(root: ElementTree.Element) -> Point:
    box = root.get("viewBox", "").replace(",", " ").split()[2:]
    for sides in (box, [root.get("width", ""), root.get("height", "")]):
        lengths = [
            float(found[1]) * _PIXELS_IN.get(found[2], 1) for found in map(_SVG_LENGTH.fullmatch, sides) if found
        ]
        if len(lengths) == 2 and all(0 < length < limits.COORDINATE for length in lengths):
            return lengths[0], lengths[1]
    return 4, 3


def _in_map_units(width: float, height: float) -> Point:
    scale = MAP_SIDE / max(width, height)
    return max(1, round(width * scale, 2)), max(1, round(height * scale, 2))
