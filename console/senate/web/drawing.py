"""The map's geometry, as the SVG templates need it."""

import math
from collections.abc import Iterable
from statistics import median

from msgspec import Struct

from senate.kernel.atlas import Atlas, Line, Point
from senate.reports.rome.colours import faction_colours
from senate.rome.state import Game

LETTERS_BETWEEN_NEIGHBOURS = 9.5
LONGEST_COUNTER = 3


class Counter(Struct, frozen=True):
    text: str
    colour: str
    roman: bool
    x: float
    y: float
    width: float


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
    (x1, y1), (x2, y2) = line[(len(line) - 1) // 2], line[len(line) // 2]
    return (x1 + x2) / 2, (y1 + y2) / 2


def roads(game: Game) -> str:
    places = game.atlas.places
    paved = {key for key, land in game.provinces.items() if land.road}
    pairs = ((key, other) for key in sorted(paved) for other in game.atlas.neighbours[key] if key < other in paved)
    return path((places[one].position, places[other].position) for one, other in pairs)


def counters(game: Game, letter: float) -> list[Counter]:
    """One for each faction in a province, in a row above its name."""
    colours, found = faction_colours(game), []
    for province, garrison in game.garrisons.items():
        by_faction: dict[str, list[str]] = {}
        for key in garrison:
            by_faction.setdefault(game.units[key].faction, []).append(key)
        texts = {
            faction: " ".join(units) if len(units) <= LONGEST_COUNTER else f"×{len(units)}"
            for faction, units in by_faction.items()
        }
        widths = {faction: letter * (0.52 * len(text) + 0.8) for faction, text in texts.items()}
        x, y = game.atlas.places[province].position
        x -= sum(widths.values()) / 2
        for faction, text in texts.items():
            found.append(Counter(text, colours[faction], game.is_roman(faction), x, y - 1.5 * letter, widths[faction]))
            x += widths[faction]
    return found
