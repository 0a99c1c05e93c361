"""The map that the host posts: a PNG with its legend. It needs no display."""

import io
import math
import re
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image, ImageDraw

from senate.forum import colours
from senate.forum.world import World
from senate.language import Words
from senate.reports.forum.legend import legend
from senate.reports.forum.marks import Mark, heartland, marks_by_cell
from senate.reports.forum.signs import INK, PAPER, fitted, font, sprite
from senate.reports.forum.terrain import LANE, REGION_BORDER, Frame, Terrain

CELL_PIXELS = 38
"""Room for a cell's id, which players need in order to name it."""
SMALLEST_LABELLED = 27
SIDE_PIXELS = (2000, 2600)


def map_png(world: World, words: Words, flags: Mapping[str, bytes] | None = None) -> bytes:
    data = io.BytesIO()
    draw_map(world, words, flags or {}).save(data, "PNG", compress_level=2)
    return data.getvalue()


def draw_map(world: World, words: Words, flags: Mapping[str, bytes]) -> Image.Image:
    board = world.board
    wanted = CELL_PIXELS / (board.stride * Frame.around(board, 1).scale)
    frame = Frame.around(board, min(max(wanted, SIDE_PIXELS[0]), SIDE_PIXELS[1]))
    fills = {cell: world.realms[state].colour for cell, state in world.owners.items()}
    fills |= dict.fromkeys(world.wasteland, colours.WASTELAND)
    terrain = Terrain(board, frame)
    terrain.land(lambda cell: fills.get(cell, colours.NEUTRAL))
    terrain.borders(world.owners, INK, 3)
    terrain.borders(board.region_of, REGION_BORDER, 5)
    terrain.lanes()
    land = terrain.picture()
    marks = marks_by_cell(world)
    _label_cells(land, world, frame, words, fills, marks)
    _write_names(land, world, frame, words)
    panel = legend(world, words, {mark for group in marks.values() for mark in group}, flags)
    sheet = Image.new("RGB", (land.width + panel.width, max(land.height, panel.height)), PAPER)
    sheet.paste(colours.SEA, (0, 0, land.width, sheet.height))
    sheet.paste(land, (0, (sheet.height - land.height) // 2))
    sheet.paste(panel, (land.width, 0))
    return sheet


def _label_cells(
    land: Image.Image,
    world: World,
    frame: Frame,
    words: Words,
    fills: Mapping[str, str],
    marks: Mapping[str, list[Mark]],
) -> None:
    room = world.board.stride * frame.scale
    sign_size, text_size = round(min(max(room * 0.48, 12), 24)), round(min(max(room * 0.3, 10), 14))
    labelled = room >= SMALLEST_LABELLED
    inks = {fill: _ink_on(fill) for fill in {*fills.values(), colours.NEUTRAL}}
    for cell, place in world.atlas.places.items():
        x, y = map(round, frame.at(place.position))
        signs = marks.get(cell, [])
        named = labelled and cell not in world.wasteland
        for order, mark in enumerate(signs):
            corner = (x + (2 * order - len(signs)) * sign_size // 2, y - (sign_size - 2 if named else sign_size // 2))
            land.paste(sprite(mark, sign_size), corner, sprite(mark, sign_size))
        if named:
            pieces = [_lettering(piece, text_size) for piece in re.findall(r"\d+|\D+", words.say(place.name)[:24])]
            x -= sum(piece.width for piece in pieces) // 2
            for piece in pieces:
                land.paste(inks[fills.get(cell, colours.NEUTRAL)], (x, y if signs else y - piece.height // 2), piece)
                x += piece.width


@lru_cache(maxsize=4096)
def _lettering(text: str, size: int) -> Image.Image:
    """Thousands of ids are made of a few hundred prefixes and numbers, so each is set only once."""
    mask = Image.new("L", (math.ceil(font(size).getlength(text)) or 1, round(size * 1.3)))
    ImageDraw.Draw(mask).text((0, 0), text, 255, font(size))
    return mask


def _ink_on(fill: str) -> tuple[int, int, int]:
    dark = colours.is_dark(fill)
    return colours.channels(colours.mixed(fill, colours.NEUTRAL if dark else colours.INK, 0.85 if dark else 0.7))


def _write_names(land: Image.Image, world: World, frame: Frame, words: Words) -> None:
    pen, room = ImageDraw.Draw(land), world.board.stride * frame.scale
    for caption in world.atlas.captions:
        _write_within(pen, land, frame.at(caption.position), words.say(caption.name), 19, halo=False)
    for state in world.living:
        if heart := heartland(world, state):
            x, y = frame.at(world.board.positions[heart[0]])
            size = round(min(max(room * math.sqrt(heart[1]) / 10, 20), 32))
            name = fitted(world.name(state), font(size, bold=True), size * 12)
            _write_within(pen, land, (x, y + size * 0.5 + room * 0.2), name, size, halo=True)


def _write_within(
    pen: ImageDraw.ImageDraw, land: Image.Image, at: tuple[float, float], text: str, size: int, *, halo: bool
) -> None:
    face = font(size, bold=halo)
    half = face.getlength(text) / 2 + 6
    middle = (min(max(at[0], half), land.width - half), min(max(at[1], size), land.height - size))
    pen.text(middle, text, INK if halo else LANE, face, "mm", stroke_width=3 if halo else 0, stroke_fill=PAPER)
