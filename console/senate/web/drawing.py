"""The map's geometry, as the SVG templates need it."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate
from statistics import median

from msgspec import Struct

from senate.kernel.atlas import Atlas, Line, Picture, Point
from senate.kernel.names import Name
from senate.reports.backgrounds import background
from senate.reports.maps import links, stacks
from senate.reports.rome.colours import faction_colours
from senate.rome.state import Game
from senate_printables.placement import Placement
from senate_printables.plane import midpoint

LETTERS_BETWEEN_NEIGHBOURS = 9.5
LONGEST_COUNTER = 3
_LETTER, _FAR = 12, 200
"""Labels are placed as if a letter were so many pixels high, and move no further than so many."""

links_of = links.links_of


class Counter(Struct, frozen=True):
    text: str
    colour: str
    roman: bool
    x: float
    y: float
    width: float


class Label(Struct, frozen=True):
    """A province's name, with its counters above and its marks after it. They move together."""

    name: str
    marks: str
    x: float
    y: float
    counters: list[Counter]
    home: Point | None
    """The province's centre, if the label had to leave it."""


class Frame(Struct, frozen=True):
    left: float
    top: float
    width: float
    height: float
    letter: float
    """The height of a province's name. Lines and counters are sized by it."""


def frame_of(atlas: Atlas) -> Frame:
    left, top, right, bottom = atlas.bounds
    gaps = [math.dist(*(atlas.places[end].position for end in border)) for border in atlas.borders]
    gap = median(gaps) if gaps and median(gaps) else (right - left) / math.sqrt(len(atlas.places))
    letter = gap / LETTERS_BETWEEN_NEIGHBOURS
    return Frame(left - 4 * letter, top - 4 * letter, right - left + 8 * letter, bottom - top + 8 * letter, letter)


def path(lines: Iterable[Line], closed: bool = False) -> str:
    return "".join("M" + " ".join(f"{x:.5g} {y:.5g}" for x, y in line) + "Z" * closed for line in lines if line)


def middle(line: Line) -> Point:
    return midpoint(line)


def picture_of(atlas: Atlas) -> Picture | None:
    """A picture that the console can't draw would hang a phone too."""
    pixels = background(atlas.picture).pixels
    return atlas.picture if pixels and atlas.picture and atlas.picture.format == "svg" else pixels


def roads(game: Game) -> str:
    return path(stacks.roads(game))


def counters(game: Game, letter: float) -> list[Counter]:
    """One for each faction in a province, in a row above its centre."""
    colours, places = faction_colours(game), game.atlas.places
    return [one for key in game.garrisons for one in _row(game, key, places[key].position, letter, colours)]


def labels(game: Game, frame: Frame, say: Callable[[Name], str]) -> list[Label]:
    """Those with units get the best places. No label covers another, unless the map is too crowded to help it."""
    letter, colours, found = frame.letter, faction_colours(game), []
    zoom = _LETTER / letter
    edges = frame.left, frame.top, frame.left + frame.width, frame.top + frame.height
    placement = Placement((edges[0] * zoom, edges[1] * zoom, edges[2] * zoom, edges[3] * zoom))
    for x, y in links_of(game.atlas).in_sight:
        placement.take((x * zoom - 6, y * zoom - 6, x * zoom + 6, y * zoom + 6))
    for key in sorted(game.provinces, key=lambda key: (key not in game.garrisons, not game.provinces[key].home)):
        land, (x, y), name = game.provinces[key], game.atlas.places[key].position, say(game.atlas.names[key])
        marks = f"{land.level or ''}{'═' * land.road}{'▣' * land.fort}{'⚔' * (key in game.battles)}"
        row = sum(counter.width for counter in _row(game, key, (x, y), _LETTER, colours))
        width = max(_LETTER * (0.6 * len(name) + 0.9 * len(marks) + (2 if marks else 0.4)), row)
        height = _LETTER * (3.1 if row else 1.25)
        dx, dy = placement.find(x * zoom, y * zoom, width, height, _FAR) or (0, 0)
        at = x + dx / zoom, y + dy / zoom + letter * (0.45 if row else -0.35)
        strayed = abs(dx) > width / 2 or abs(dy) > height / 2
        found.append(Label(name, marks, *at, _row(game, key, at, letter, colours), (x, y) if strayed else None))
    return found


def _row(game: Game, province: str, at: Point, letter: float, colours: Mapping[str, str]) -> list[Counter]:
    texts = [(stack, stack.label(LONGEST_COUNTER)) for stack in stacks.stacks(game, province)]
    widths = [letter * (0.52 * len(text) + 0.8) for _, text in texts]
    lefts = accumulate(widths, initial=at[0] - sum(widths) / 2)
    return [
        Counter(text, colours[stack.faction], stack.roman, left, at[1] - 1.5 * letter, width)
        for (stack, text), left, width in zip(texts, lefts, widths, strict=False)
    ]
