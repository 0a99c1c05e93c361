"""Renders a scene as PNG: its SVG, rasterised."""

import io

from msgspec.structs import replace
from PIL import Image

from senate.exports.scene import Backing, Scene
from senate.exports.svg import svg_bytes
from senate.reports.backgrounds import usable_pixels
from senate.scenario.sheets.grids import Progress
from senate.scenario.svg_painter import rasterised

LONGEST_SIDE = 2800


def png_bytes(scene: Scene, progress: Progress) -> bytes:
    # A user's drawing is drawn apart, within limits.
    marks = [
        replace(one, picture=usable_pixels(one.picture)) if isinstance(one, Backing) else one for one in scene.marks
    ]
    progress(0.2)
    png = rasterised(svg_bytes(replace(scene, marks=marks)).decode(), LONGEST_SIDE, LONGEST_SIDE)
    progress(0.8)
    opaque = io.BytesIO()
    Image.open(io.BytesIO(png)).convert("RGB").save(opaque, "PNG", compress_level=4)
    return opaque.getvalue()
