"""The map that the host posts: a PNG with its legend. It needs no display."""

import io
import math
from collections.abc import Mapping

from PIL import Image

from senate.forum import colours
from senate.forum.world import World
from senate.language import Words
from senate.reports.forum.captions import Captions
from senate.reports.forum.legend import legend
from senate.reports.forum.marks import Mark, cell_colours, marks_by_cell, realm_names
from senate.reports.forum.signs import PAPER, fitted, font, sprite
from senate.reports.forum.survey import Survey, survey_of


def map_png(world: World, words: Words, flags: Mapping[str, bytes] | None = None) -> bytes:
    """In 256 colours, which look the same and keep a large map well under a board's limit on files."""
    data = io.BytesIO()
    draw_map(world, words, flags or {}).quantize(256, Image.Quantize.FASTOCTREE).save(data, "PNG", compress_level=1)
    return data.getvalue()


def draw_map(world: World, words: Words, flags: Mapping[str, bytes]) -> Image.Image:
    survey = survey_of(world.board, words.language)
    land = survey.painted(cell_colours(world))
    marks = marks_by_cell(world)
    captions = Captions(land, survey.lettering if survey.labelled else None)
    _place_signs(land, survey, marks, captions)
    _write_names(captions, world, survey, words)
    panel = legend(world, words, {mark for group in marks.values() for mark in group}, flags)
    sheet = Image.new("RGB", (land.width + panel.width, max(land.height, panel.height)), colours.SEA)
    sheet.paste(PAPER, (land.width, 0, *sheet.size))
    sheet.paste(land, (0, (sheet.height - land.height) // 2))
    sheet.paste(panel, (land.width, 0))
    return sheet


def _place_signs(land: Image.Image, survey: Survey, marks: Mapping[str, list[Mark]], captions: Captions) -> None:
    """Side by side, above the cell's id if it has one."""
    size = round(min(max(survey.room * 0.46, 12), 24))
    for cell, signs in marks.items():
        x, y = map(round, survey.frame.at(survey.board.positions[cell]))
        for place, mark in enumerate(signs):
            corner = (x + (2 * place - len(signs)) * size // 2, y - (size + 4 if survey.labelled else size // 2))
            land.paste(sprite(mark, size), corner, sprite(mark, size))
            captions.reserve(*corner, size, size)


def _write_names(captions: Captions, world: World, survey: Survey, words: Words) -> None:
    frame, room = survey.frame, survey.room
    for name, cell, stretch in realm_names(world):
        size = 2 * round(min(max(room * math.sqrt(stretch) / 10, 20), 32) / 2)
        text, reach = fitted(name, font(size, bold=True), size * 12), room * max(1.2, math.sqrt(stretch) / 3)
        captions.write(text, frame.at(world.board.positions[cell]), size, reach, bold=True)
    for caption in world.atlas.captions:
        captions.write(words.say(caption.name), frame.at(caption.position), 19, 3 * room, bold=False)
