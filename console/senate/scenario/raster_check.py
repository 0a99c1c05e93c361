"""Finds whether a PNG or JPEG is whole, without unpacking a large one."""

import io
import math
import struct
import warnings
import zlib
from collections.abc import Iterator

from PIL import Image

from senate.scenario import limits
from senate.scenario.picture_faults import Fault, Unusable

SIGNATURES = (b"\x89PNG", b"\xff\xd8")
_MOST_UNPACKED = 25_000_000
"""Pixels. Unpacking more would take more memory than a refusal may."""
_MOST_SCANNED = 1_500_000_000
"""A progressive JPEG's pixels times its passes."""
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_METADATA_SCANS = 10


def check_raster(data: bytes, most_pixels: int = limits.PICTURE_PIXELS) -> int:
    """Returns how many pixels it has."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            if (pixels := image.width * image.height) > most_pixels:
                raise Unusable(Fault.LARGE)
            (_check_png if image.format == "PNG" else _check_jpeg)(image, data)
    except Image.DecompressionBombError as error:
        raise Unusable(Fault.LARGE) from error
    except (OSError, ValueError, SyntaxError, IndexError, struct.error, zlib.error) as error:
        raise Unusable(Fault.DAMAGED) from error
    return pixels


def _check_jpeg(image: Image.Image, data: bytes) -> None:
    pixels, progressive = image.width * image.height, "progressive" in image.info
    if progressive and pixels * (data.count(_SCAN) - _METADATA_SCANS) > _MOST_SCANNED:
        raise Unusable(Fault.SLOW)
    if not progressive or pixels <= _MOST_UNPACKED:
        image.draft(None, (1, 1))
        image.load()
    elif data.rfind(_END) < data.rfind(_SCAN):
        raise Unusable(Fault.DAMAGED)


def _check_png(image: Image.Image, data: bytes) -> None:
    image.verify()
    if image.width * image.height <= _MOST_UNPACKED:
        Image.open(io.BytesIO(data)).load()
    # Pillow forgives rows that are missing, and Qt doesn't.
    depth, colours, _, _, interlaced = data[24:29]
    row = 1 + math.ceil(image.width * depth * {2: 3, 4: 2, 6: 4}.get(colours, 1) / 8)
    unpacked = 0
    for piece in _inflated(data):
        # Each row begins with one of five filters.
        if not interlaced and max(piece[-unpacked % row :: row], default=0) > 4:
            break
        if (unpacked := unpacked + len(piece)) >= row * image.height:
            return
    raise Unusable(Fault.DAMAGED)


def _inflated(png: bytes) -> Iterator[bytes]:
    """A PNG's rows, a few megabytes at a time."""
    stream, at = zlib.decompressobj(), 8
    while at + 8 <= len(png) and not stream.eof:
        length, kind = struct.unpack_from(">I4s", png, at)
        for start in range(at + 8, at + 8 + length, 8192) if kind == b"IDAT" else ():
            yield stream.decompress(png[start : min(start + 8192, at + 8 + length)])
        at += length + 12
