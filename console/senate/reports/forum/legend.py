"""The panel beside the posted map: the realms, what the signs mean, and a small map of the regions' bonuses."""

import io
import textwrap
from collections.abc import Collection, Mapping
from pathlib import Path

from PIL import Image, ImageDraw

from senate.forum import colours
from senate.forum.world import World
from senate.kernel.phrases import bad_input
from senate.language import Words
from senate.reports.forum import standings
from senate.reports.forum.marks import Mark
from senate.reports.forum.signs import INK, PAPER, fitted, font, sprite
from senate.reports.forum.survey import survey_of
from senate.reports.forum.terrain import LANE
from senate.reports.maps.links import BARRIER, BRIDGE, links_of

WIDTH = 620
FLAG_SIZE = (66, 44)
_PAD = 28
_MUTED = "#5a616b"


class _Panel:
    """Written from the top down, on a strip that is cut to length afterwards."""

    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self.y = _PAD

    def write(self, text: str, size: int, x: int = _PAD, *, bold: bool = False, right: int = WIDTH - _PAD) -> None:
        face = font(size, bold=bold)
        self.pen.text((x, self.y), fitted(text, face, right - x), INK if bold else _MUTED, face)
        self.y += round(size * 1.25)

    def rule(self) -> None:
        self.pen.line((_PAD, self.y + 10, WIDTH - _PAD, self.y + 10), "#d5d9de", 2)
        self.y += 26


def legend(world: World, words: Words, marks: Collection[Mark], flags: Mapping[str, bytes]) -> Image.Image:
    panel = _Panel(1400 + 130 * len(world.living))
    stage = words("forum-turn", turn=world.turn) if world.winners is None else words("forum-text-over")
    panel.write(stage, 52, bold=True)
    panel.write(" · ".join(filter(None, (words(f"forum-game-{world.game}"), words.say(world.board.name)))), 24)
    panel.rule()
    for state in standings.ranked(world):
        _realm(panel, world, state, words, flags.get(state))
    panel.rule()
    _key(panel, world, words, marks)
    if world.board.regions:
        panel.rule()
        panel.write(words("forum-legend-regions"), 24, bold=True)
        minimap = survey_of(world.board, words.language).minimap
        panel.image.paste(minimap, (_PAD, panel.y + 6))
        panel.y += minimap.height + 16
    for line in textwrap.wrap(world.atlas.credit, 80, max_lines=4):
        panel.write(line, 14)
    return panel.image.crop((0, 0, WIDTH, panel.y + _PAD))


def _realm(panel: _Panel, world: World, state: str, words: Words, flag: bytes | None) -> None:
    top, text_at = panel.y + 5, _PAD + 60
    panel.pen.rounded_rectangle((_PAD, top, _PAD + 44, top + 44), 7, world.realms[state].colour, INK, 2)
    right = WIDTH - _PAD
    if flag:
        picture = Image.open(io.BytesIO(flag))
        panel.image.paste(picture, (right - picture.width, top), picture)
        right -= FLAG_SIZE[0] + 10
    panel.write(world.name(state), 26, text_at, bold=True, right=right)
    panel.write(" · ".join(standings.figures(world, state, words)), 20, text_at, right=right)
    for line in filter(
        None, (standings.arsenal(world, state, words), "; ".join(standings.relations(world, state, words)))
    ):
        panel.write(line, 18, text_at)
    panel.y += 8


def _key(panel: _Panel, world: World, words: Words, marks: Collection[Mark]) -> None:
    entries: list[tuple[Mark | str, str]] = [("neutral", "forum-legend-neutral")]
    entries += [("lane", "forum-legend-lane")] if world.atlas.sea_routes else []
    links, lines = links_of(world.atlas), {"lane": (LANE, 3), "barrier": (BARRIER, 5), "link": (BRIDGE, 3)}
    entries += [("barrier", "map-key-barrier")] if links.barriers or links.ridges else []
    entries += [("link", "map-key-link")] if links.bridges else []
    entries += [(mark, mark.key) for mark in sorted({Mark(mark.sign) for mark in marks})]
    entries += [(Mark("factory", idle=True), "forum-legend-idle")] if any(mark.idle for mark in marks) else []
    for place, (shown, key) in enumerate(entries):
        x, y = _PAD + place % 2 * (WIDTH // 2 - _PAD), panel.y + place // 2 * 34
        if isinstance(shown, str) and shown in lines:
            panel.pen.line((x, y + 13, x + 26, y + 13), *lines[shown])
        elif shown in ("neutral", Mark("wasteland")):
            panel.pen.rectangle(
                (x, y, x + 26, y + 26), colours.NEUTRAL if shown == "neutral" else colours.WASTELAND, _MUTED
            )
        if isinstance(shown, Mark):
            panel.image.paste(sprite(shown, 26), (x, y), sprite(shown, 26))
        panel.pen.text((x + 36, y + 13), words(key), _MUTED, font(20), "lm")
    panel.y += (len(entries) + 1) // 2 * 34


def read_flag(path: Path) -> bytes:
    """A picture file as the small PNG that the game keeps."""
    try:
        with Image.open(path) as source:
            source.thumbnail(FLAG_SIZE)
            flag = source.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise bad_input("forum-input-picture", path=str(path)) from error
    data = io.BytesIO()
    flag.save(data, "PNG")
    return data.getvalue()
