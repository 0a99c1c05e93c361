"""Renders a scene as PNG, with no display."""

import io
import math
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from senate.exports.scene import Backing, Fill, Lettering, Scene, Stroke, baseline, font
from senate.kernel.atlas import Line, Point
from senate.reports.backgrounds import as_pixels
from senate.scenario.geometry.pictures import pixels_of
from senate.scenario.sheets.grids import Progress

LONGEST_SIDE = 2800
_OVERSAMPLING = 2
"""Pillow draws hard edges, so the picture is drawn larger and then reduced."""


def png_bytes(scene: Scene, progress: Progress) -> bytes:
    scale = LONGEST_SIDE * _OVERSAMPLING / max(scene.size)

    def pixel(point: Point) -> tuple[int, int]:
        return round(point[0] * scale), round(point[1] * scale)

    image = Image.new("RGB", pixel(scene.size), "white")
    pen = ImageDraw.Draw(image)
    for number, mark in enumerate(scene.marks):
        if number % 100 == 0:
            progress(0.8 * number / len(scene.marks))
        match mark:
            case Fill():
                _fill(image, [list(map(pixel, ring)) for ring in mark.rings if len(ring) > 2], mark)
            case Stroke():
                lines = [dash for line in mark.lines for dash in _dashes(line, mark.dash)] if mark.dash else mark.lines
                for line in lines:
                    pen.line(list(map(pixel, line)), mark.colour, max(1, round(mark.width * scale)))
            case Lettering():
                face, halo = font(mark.style, round(mark.size * scale)), round(mark.size * scale / 10)
                text, at = " ".join(mark.text.split()), pixel(baseline(mark))
                pen.text(
                    at, text, mark.colour, face, "ms", stroke_width=halo if mark.halo else 0, stroke_fill=mark.halo
                )
            case Backing():
                width, height = pixel(mark.size)
                image.paste(pixels_of(as_pixels(mark.picture)).resize((width or 1, height or 1)), pixel(mark.corner))
    output = io.BytesIO()
    image.reduce(_OVERSAMPLING).save(output, "PNG", compress_level=4)
    return output.getvalue()


def _fill(image: Image.Image, rings: list[list[tuple[int, int]]], mark: Fill) -> None:
    if len(rings) == 1 and mark.opacity == 1:
        ImageDraw.Draw(image).polygon(rings[0], mark.colour)
        return
    left, top, right, bottom = _box([point for ring in rings for point in ring], image)
    if left >= right or top >= bottom:
        return
    mask = Image.new("L", (right - left, bottom - top))
    for ring in rings:
        box = _box([(x - left, y - top) for x, y in ring], mask)
        if box[0] < box[2] and box[1] < box[3]:
            inside = Image.new("L", (box[2] - box[0], box[3] - box[1]))
            moved = [(x - left - box[0], y - top - box[1]) for x, y in ring]
            ImageDraw.Draw(inside).polygon(moved, round(255 * mark.opacity))
            mask.paste(ImageChops.difference(mask.crop(box), inside), box)
    image.paste(mark.colour, (left, top, right, bottom), mask)


def _box(points: list[tuple[int, int]], within: Image.Image) -> tuple[int, int, int, int]:
    xs, ys = zip(*points or [(-1, -1)], strict=True)
    return max(min(xs), 0), max(min(ys), 0), min(max(xs) + 1, within.width), min(max(ys) + 1, within.height)


def _dashes(line: Line, length: float) -> Iterator[Line]:
    drawn, left = True, length
    for here, end in pairwise(line):
        while (distance := math.dist(here, end)) > 0:
            share = min(1, left / distance)
            there = end if share == 1 else (here[0] + (end[0] - here[0]) * share, here[1] + (end[1] - here[1]) * share)
            if drawn:
                yield here, there
            here, left = there, left - distance
            if left <= 0:
                drawn, left = not drawn, length
