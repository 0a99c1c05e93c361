"""All of a posted map that no turn changes. It is drawn once for a board, and each turn only tints it."""

import colorsys
import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from senate.forum import colours
from senate.forum.board import Board
from senate.reports.forum.signs import INK, PAPER, font
from senate.reports.forum.terrain import REGION_BORDER, Frame, Terrain

CELL_PIXELS = 38
"""Room for a cell's id, which players need in order to name it."""
SMALLEST_LABELLED = 27
SIDE_PIXELS = (2000, 2500)
LONGEST_LABEL = 24
MINIMAP_PIXELS = 564
MOST_TINTS = 253
_NUMBERS = 2**16
"""The length of the table through which Pillow maps a picture of numbers."""
_GOLDEN_TURN = 0.381966
_WATER, _NEUTRAL, _BORDER = 0, 1, 255

_latest: list["Survey"] = []


class Survey:
    def __init__(self, board: Board, language: str) -> None:
        self.board, self.language = board, language
        wanted = CELL_PIXELS / (board.stride * Frame.around(board, 1).scale)
        self.frame = Frame.around(board, min(max(wanted, SIDE_PIXELS[0]), SIDE_PIXELS[1]))
        self.room = board.stride * self.frame.scale
        """How many pixels across a usual cell is."""
        self.labelled = self.room >= SMALLEST_LABELLED
        terrain = Terrain(board, self.frame)
        terrain.land()
        terrain.borders(board.region_of, REGION_BORDER, 4)
        terrain.lanes()
        self._blank = terrain.picture()
        self._cell_numbers = terrain.cell_numbers()

    def painted(self, fills: Mapping[str, str]) -> Image.Image:
        """The land in its colours, with a line where two of them meet, and each cell's id."""
        tints = list(dict.fromkeys(fills.values()))[:MOST_TINTS]
        slots = {colour: slot for slot, colour in enumerate(tints, _NEUTRAL + 1)}
        by_cell = [_WATER, *(slots.get(fills.get(cell, ""), _NEUTRAL) for cell in self.board.atlas.places)]
        by_cell += [_WATER] * (_NUMBERS - len(by_cell))
        sides = np.asarray(self._cell_numbers.point(by_cell[:_NUMBERS], "L")).ravel()
        marked, shape = sides.copy(), self.frame.size[::-1]
        for step in (1, shape[1]):
            meet = np.flatnonzero(sides[step:] != sides[:-step])
            meet = meet[(sides[meet] != _WATER) & (sides[meet + step] != _WATER)]
            marked[meet] = marked[meet + step] = _BORDER
        palette = [colours.NEUTRAL, colours.NEUTRAL, *tints, *[INK] * (MOST_TINTS + 1 - len(tints))]
        land = ImageChops.multiply(self._blank, _coloured(marked.reshape(shape), palette))
        if self.labelled:
            inks = ["#f2f2f2" if colours.is_dark(colour) else "#474c54" for colour in palette]
            land.paste(_coloured(sides.reshape(shape), inks), mask=self.lettering)
        return land

    @cached_property
    def lettering(self) -> Image.Image:
        """A mask of all the ids. Each letter is set once, for every place where it stands."""
        size, (width, height) = round(min(max(self.room * 0.3, 10), 14)), self.frame.size
        corners: dict[str, list[int]] = defaultdict(list)
        for place in self.board.atlas.places.values():
            label = place.name.in_language(self.language)[:LONGEST_LABEL] or " "
            x, y = self.frame.at(place.position)
            tall, wide = _glyph(" ", size).shape[0], sum(_glyph(letter, size).shape[1] for letter in label)
            top = max(min(round(y) - tall // 2, height - tall), 0)
            corner = top * width + max(min(round(x) - wide // 2, width - wide), 0)
            for letter in label:
                corners[letter].append(corner)
                corner += _glyph(letter, size).shape[1]
        mask = np.zeros((height, width), np.uint8)
        for letter, places in corners.items():
            rows, columns = np.nonzero(glyph := _glyph(letter, size))
            mask.put(np.add.outer(places, rows * width + columns), glyph[rows, columns], mode="clip")
        return Image.fromarray(mask)

    @cached_property
    def minimap(self) -> Image.Image:
        """The regions in flat colours, each with its bonus."""
        board, frame = self.board, Frame.around(self.board, MINIMAP_PIXELS)
        tints = {region: _tint(place) for place, region in enumerate(board.regions)}
        shades = (tints.get(board.region_of.get(cell, ""), (255, 255, 255)) for cell in board.atlas.places)
        numbers = self._cell_numbers.resize((2 * frame.size[0], 2 * frame.size[1]), Image.Resampling.NEAREST)
        pixels = np.array([colours.channels(colours.SEA), *shades], np.uint8).take(np.asarray(numbers), axis=0)
        picture = Image.fromarray(pixels).reduce(2)
        pen = ImageDraw.Draw(picture)
        for region in board.regions.values():
            if region.cells:
                at = frame.at(board.positions[board.nearest(region.cells, board.centre(region.cells))])
                pen.text(at, f"+{region.bonus}", INK, font(17, bold=True), "mm", stroke_width=2, stroke_fill=PAPER)
        return picture


def _coloured(slots: NDArray[np.uint8], palette: list[str]) -> Image.Image:
    picture = Image.fromarray(slots)
    picture.putpalette(bytes.fromhex("".join(colour[1:] for colour in palette)))
    return picture.convert("RGB")


def _tint(place: int) -> tuple[int, ...]:
    """Each far from the one before, and none blue like the sea."""
    hue = (0.72 + place * _GOLDEN_TURN % 1 * 0.72) % 1
    levels = colorsys.hsv_to_rgb(hue, (0.35, 0.55, 0.45)[place % 3], (0.99, 0.93, 0.82)[place % 3])
    return tuple(round(level * 255) for level in levels)


def survey_of(board: Board, language: str) -> Survey:
    """Keeps the latest, since a host draws one board turn after turn."""
    survey = next((one for one in _latest if one.board is board and one.language == language), None)
    _latest[:] = [survey := survey or Survey(board, language)]
    return survey


@cache
def _glyph(letter: str, size: int) -> NDArray[np.uint8]:
    mask = Image.new("L", (math.ceil(font(size).getlength(letter) - 0.2) or 1, round(size * 1.3)))
    ImageDraw.Draw(mask).text((0, 0), letter, 255, font(size))
    return np.asarray(mask)
