"""Tells a picture's lines from its fields, whether it was drawn by a program, saved as a JPEG or photographed."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from senate.scenario.geometry import raster
from senate.scenario.geometry.raster import Mask

Pixels = NDArray[np.uint8]

_PHOTO_SIDE, _DOUBLED_UP_TO = 1600, 1000
_CLEAN_CONTRAST, _JPEG_CONTRAST, _PHOTO_CONTRAST = 6, 16, 0.07


class Inked(NamedTuple):
    pixels: Pixels
    ink: Mask
    """Lines, darker or lighter than their ground, and changes of colour. Lettering is left out."""
    letters: Mask
    table: Mask
    """What a photographed sheet lies on."""
    is_photo: bool


def inked(image: Image.Image) -> Inked:
    image, is_photo = image.convert("RGB"), _is_photo(image)
    if is_photo:
        scale = min(_PHOTO_SIDE / max(image.size), 2)
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        image = image.resize(size, Image.Resampling.BILINEAR).filter(ImageFilter.GaussianBlur(0.7))
    elif max(image.size) <= _DOUBLED_UP_TO:
        image = image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)
    pixels = np.asarray(image)
    table = _table(image) if is_photo else np.zeros(pixels.shape[:2], bool)
    marks = _darker(pixels, table) if is_photo else _changing(pixels)
    letters = _letters(marks)
    return Inked(pixels, marks & ~letters, letters, table, is_photo)


def _is_photo(image: Image.Image) -> bool:
    """In a drawing, a pixel is mostly of the very same colour as one a little way off."""
    sample = np.asarray(image.resize((96, 96), Image.Resampling.NEAREST).convert("RGB"))
    return bool((sample[1:, 1:] == sample[:-1, :-1]).all(axis=2).mean() < 0.25) and (
        np.sort(np.unique(sample.reshape(-1, 3), axis=0, return_counts=True)[1])[-8:].sum() < 96 * 96 / 3
    )


def _strongest(channels: Pixels) -> Pixels:
    return np.maximum(np.maximum(channels[..., 0], channels[..., 1]), channels[..., 2])


def _changing(pixels: Pixels) -> Mask:
    """The faintest hairline counts, unless compression has left ripples that are as strong."""
    change = _strongest(raster.widened(pixels, 1) - ~raster.widened(~pixels, 1))
    rippled = ((change > 0) & (change <= _CLEAN_CONTRAST))[::3, ::3].mean() > 0.02
    return change > (_JPEG_CONTRAST if rippled else _CLEAN_CONTRAST)


def _darker(pixels: Pixels, table: Mask) -> Mask:
    """Judged against the paper close by and against its grain, so that neither shadow nor noise is taken for ink."""
    paper = raster.widened(pixels, 3)
    share = _strongest(paper - pixels) / (_strongest(paper) + np.float32(20))
    least = max(_PHOTO_CONTRAST, 3.5 * float(np.quantile(share[::4, ::4], 0.25)))
    darker: Mask = share > max(least, 1.4 * _ruling(np.where(table, np.nan, share)))
    return darker


def _ruling(darkness: NDArray[np.float32]) -> float:
    """How dark the squares of a notebook's page are: what nearly every part has, if the drawing is far darker."""
    step = max(max(darkness.shape) // 28, 1)
    rows, columns = (side // step for side in darkness.shape)
    if not rows or not columns:
        return 0
    parts = darkness[: rows * step, : columns * step].reshape(rows, step, columns, step).max(axis=(1, 3))
    nearly_all, drawn = np.quantile(np.append(parts[~np.isnan(parts)], 0), (0.1, 0.93)).tolist()
    return float(nearly_all) if drawn > 2 * nearly_all else 0


def _letters(marks: Mask) -> Mask:
    """Small marks that stand alone. Straight ones may be the dashes of a border or of hatching, and stay."""
    labels = raster.patches(marks)
    (y, x), owner = np.nonzero(marks), labels[marks]
    counts = np.maximum(raster.totals(owner, count=1), 1)
    dx, dy = (along - (raster.totals(owner, along, 1) / counts)[owner] for along in (x, y))
    xx, yy, xy = (raster.totals(owner, moment, 1) / counts for moment in (dx * dx, dy * dy, dx * dy))
    skew = np.hypot((xx - yy) / 2, xy)
    long, short = np.sqrt((xx + yy) / 2 + skew), np.sqrt(np.maximum((xx + yy) / 2 - skew, 0))
    side = max(marks.shape)
    dense = counts > 3.2 * long * short
    is_stroke = (short < side / 500) & (long > 1.5 * short)
    is_stroke |= (counts < long * side / 40) & (long > 2.5 * short)
    is_letter: Mask = (short < side / 140) & (long < side / 14) & dense & ~is_stroke
    is_letter[0] = False
    is_letter[labels[_round_hollows(marks)]] = False
    return is_letter[labels]


def _round_hollows(marks: Mask) -> Mask:
    """The marks round small spaces that are roomier than a letter's inside: the coasts of islands."""
    side, spaces = max(marks.shape), raster.patches(~marks)
    sizes = raster.totals(spaces)
    is_hollow = (sizes > (side / 130) ** 2) & (sizes < (side / 15) ** 2)
    is_hollow[0] = False
    coasts: Mask = marks & raster.widened(is_hollow[spaces], 1)
    return coasts


def _table(image: Image.Image) -> Mask:
    """All outside a bright sheet with straight sides, if the picture's edge is much darker than that sheet."""
    step, nothing = 8, np.zeros(image.size[::-1], bool)
    light = raster.widened(np.asarray(image.convert("L").reduce(step)), 1)
    bright = raster.patches(light > 0.62 * np.quantile(light, 0.8))
    if not bright.any():
        return nothing
    sheet = bright == raster.totals(bright)[1:].argmax() + 1
    hull = shapely.MultiPoint(
        np.argwhere(sheet & raster.widened(~np.pad(sheet, 1), 1)[1:-1, 1:-1])[:, ::-1]
    ).convex_hull
    if not 0.3 * sheet.size < hull.area < sheet.sum() / 0.93 or sheet.mean() > 0.985:
        return nothing
    outside = Image.new("1", image.size, 1)
    if len(corners := (shapely.get_coordinates(hull.buffer(-2)) + 0.5) * step) < 3:
        return nothing
    ImageDraw.Draw(outside).polygon(corners.ravel().tolist(), 0)
    return np.array(outside)
