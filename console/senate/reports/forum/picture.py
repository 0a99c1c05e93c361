"""The map that the host posts: a PNG with its legend. It needs no display."""

import io
import math
from collections.abc import Mapping

from PIL import Image, ImageDraw

from senate.forum import colours
from senate.forum.world import World
from senate.language import Words
from senate.reports.forum.legend import legend
from senate.reports.forum.marks import Mark, cell_colours, marks_by_cell, realm_names
from senate.reports.forum.signs import INK, PAPER, fitted, font, sprite
from senate.reports.forum.survey import Survey, survey_of
from senate.reports.forum.terrain import LANE, Frame


def map_png(world: World, words: Words, flags: Mapping[str, bytes] | None = None) -> bytes:
    """In 256 colours, which look the same and keep a large map well under a board's limit on files."""
    data = io.BytesIO()
    draw_map(world, words, flags or {}).quantize(256, Image.Quantize.FASTOCTREE).save(data, "PNG", compress_level=1)
    return data.getvalue()


def draw_map(world: World, words: Words, flags: Mapping[str, bytes]) -> Image.Image:
    survey = survey_of(world.board, words.language)
    land = survey.painted(cell_colours(world))
    marks = marks_by_cell(world)
    _place_signs(land, survey, marks)
    _write_names(land, world, survey.frame, words)
    panel = legend(world, words, {mark for group in marks.values() for mark in group}, flags)
    sheet = Image.new("RGB", (land.width + panel.width, max(land.height, panel.height)), colours.SEA)
    sheet.paste(PAPER, (land.width, 0, *sheet.size))
    sheet.paste(land, (0, (sheet.height - land.height) // 2))
    sheet.paste(panel, (land.width, 0))
    return sheet


def _place_signs(land: Image.Image, survey: Survey, marks: Mapping[str, list[Mark]]) -> None:
    """Side by side, above the cell's id if it has one."""
    size = round(min(max(survey.room * 0.46, 12), 24))
    for cell, signs in marks.items():
        x, y = map(round, survey.frame.at(survey.board.positions[cell]))
        for place, mark in enumerate(signs):
            corner = (x + (2 * place - len(signs)) * size // 2, y - (size + 4 if survey.labelled else size // 2))
            land.paste(sprite(mark, size), corner, sprite(mark, size))


def _write_names(land: Image.Image, world: World, frame: Frame, words: Words) -> None:
    pen, room = ImageDraw.Draw(land), world.board.stride * frame.scale
    for caption in world.atlas.captions:
        _write_within(pen, land, frame.at(caption.position), words.say(caption.name), 19, halo=False)
    for name, cell, stretch in realm_names(world):
        x, y = frame.at(world.board.positions[cell])
        size = round(min(max(room * math.sqrt(stretch) / 10, 20), 32))
        text = fitted(name, font(size, bold=True), size * 12)
        _write_within(pen, land, (x, y + size * 0.5 + room * 0.2), text, size, halo=True)


def _write_within(
    pen: ImageDraw.ImageDraw, land: Image.Image, at: tuple[float, float], text: str, size: int, *, halo: bool
) -> None:
    face = font(size, bold=halo)
    half = face.getlength(text) / 2 + 6
    middle = (min(max(at[0], half), land.width - half), min(max(at[1], size), land.height - size))
    pen.text(middle, text, INK if halo else LANE, face, "mm", stroke_width=3 if halo else 0, stroke_fill=PAPER)
