"""The Rome map in colour, on a page 400 mm wide or high. It shows only what players may see."""

import math
from collections.abc import Iterable, Iterator

from senate.exports.link_marks import barrier_marks, bridge_marks
from senate.exports.scene import Backing, Fill, Lettering, Mark, Scene, Stroke, closed, rectangle, text_width
from senate.forum.colours import channels, mixed
from senate.kernel.atlas import Line, Point
from senate.language import Words
from senate.reports.backgrounds import background
from senate.reports.maps.links import links_of
from senate.reports.maps.stacks import stacks
from senate.reports.rome.colours import faction_colours
from senate.rome.state import Game
from senate_printables.map_labels import place, strayed
from senate_printables.pen import Box
from senate_printables.plane import along

INK, PAPER, SEA, SEA_INK, FAR_LAND, ROCK = "#2b2118", "#fbf7ee", "#d5e5ec", "#35617d", "#e9e4d6", "#5c4630"
_SIDE, _NARROWEST, _MARGIN, _HEAD, _FOOT = 400, 260, 12, 16, 16
_MOST_ARRANGED = 300
"""On a map with more, labels stay where they belong: the search for room would take too long."""
_UNITS_IN_A_ROW = 4
_FORT = (
    *((0, 1), (0, 0), (0.24, 0), (0.24, 0.25), (0.38, 0.25), (0.38, 0)),
    *((0.62, 0), (0.62, 0.25), (0.76, 0.25), (0.76, 0), (1, 0), (1, 1)),
)


def rome_scene(game: Game, words: Words) -> Scene:
    return _Painter(game, words).scene()


class _Painter:
    def __init__(self, game: Game, words: Words) -> None:
        self.game, self.atlas, self.words = game, game.atlas, words
        self.colours, self.links = faction_colours(game), links_of(game.atlas)
        self.picture_fault = background(self.atlas.picture).fault
        left, top, right, bottom = self.atlas.bounds
        self.scale = (_SIDE - 2 * _MARGIN) / max(right - left, bottom - top)
        land = (right - left) * self.scale, (bottom - top) * self.scale
        self.frame = Box(0, _HEAD, max(land[0] + 2 * _MARGIN, _NARROWEST), land[1] + 2 * _MARGIN)
        x, y = self.frame.centre
        self.origin = x - (left + right) / 2 * self.scale, y - (top + bottom) / 2 * self.scale
        self.size = min(6, max(0.2, math.sqrt(land[0] * land[1] / len(game.provinces)) / 13))

    def scene(self) -> Scene:
        title = self.words.say(self.game.name)
        marks = [*self._land(), *self._links(), *self._labels(), *self._surround(title)]
        return Scene(title, (self.frame.width, self.frame.bottom + _FOOT), marks)

    def _spot(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def _placed(self, lines: Iterable[Line]) -> tuple[Line, ...]:
        return tuple(tuple(map(self._spot, line)) for line in lines)

    def _land(self) -> Iterator[Mark]:
        picture = self.atlas.picture if background(self.atlas.picture).pixels else None
        backdrop = self._placed(self.atlas.backdrop)
        yield Fill((self.frame.corners,), PAPER if picture else SEA)
        if picture:
            yield Backing(picture, self.origin, (picture.size[0] * self.scale, picture.size[1] * self.scale))
        elif backdrop:
            yield from (Fill(backdrop, FAR_LAND), Stroke(closed(backdrop), "#a9b4b3", 0.2))
        shapes = {key: self._placed(land.shape) for key, land in self.atlas.places.items() if land.shape}
        for key, shape in shapes.items():
            colour = self.colours.get(self.game.provinces[key].owner or "", PAPER)
            yield Fill(shape, colour, 0.35) if picture else Fill(shape, mixed(colour, PAPER, 0.55))
        yield Stroke(tuple(line for shape in shapes.values() for line in closed(shape)), "#6b5d4d", self.size / 14)
        for caption in self.atlas.captions:
            yield Lettering(self.words.say(caption.name), self._spot(caption.position), self.size, SEA_INK, "italic")

    def _links(self) -> Iterator[Mark]:
        links = self.links
        yield from bridge_marks(self._placed(links.bridges.values()), self.size)
        for ridge in self._placed(links.ridges):
            yield from (_peak(spot, self.size * 0.62) for spot in along(ridge, self.size * 0.7))
        for route in links.routes:
            yield Stroke(self._placed([route.course]), SEA_INK, self.size / 9, self.size / 3)
            yield Lettering(str(route.length), self._spot(route.middle), self.size * 0.9, SEA_INK, halo=PAPER)
        yield from barrier_marks(self._placed(links.closed), tuple(map(self._spot, links.crosses)), self.size)

    def _labels(self) -> Iterator[Mark]:
        anchors = [self._spot(land.position) for land in self.atlas.places.values()]
        sizes = [self._measure(key) for key in self.atlas.places]
        if len(anchors) <= _MOST_ARRANGED:
            signs = [Box(*self._spot(point), 0, 0).inset(-self.size / 2) for point in self.links.in_sight]
            boxes = place(anchors, sizes, self.frame, signs)
        else:
            boxes = [Box(x - w / 2, y - h / 2, w, h) for (x, y), (w, h) in zip(anchors, sizes, strict=True)]
        for anchor, box in zip(anchors, boxes, strict=True):
            if strayed(box, anchor):
                yield Stroke(((anchor, box.centre),), INK, self.size / 20)
        for key, box in zip(self.atlas.places, boxes, strict=True):
            yield from self._label(key, box)

    def _name(self, key: str) -> str:
        return _short(self.words.say(self.atlas.names[key]), 30)

    def _note(self, key: str) -> str:
        """The owner in words, for readers who can't tell the colours apart."""
        land = self.game.provinces[key]
        owner = _short(self.words.say(self.game.factions[land.owner].name), 20) if land.owner else ""
        return " · ".join(filter(None, (owner, str(land.level))))

    def _note_width(self, key: str) -> float:
        land = self.game.provinces[key]
        return text_width(self._note(key), self.size * 0.72, "italic") + (land.road + land.fort) * self.size * 0.8

    def _chips(self, key: str) -> list[list[tuple[str, float]]]:
        units = [unit for stack in stacks(self.game, key) for unit in stack.units]
        chips = [(unit, text_width(_short(unit, 12), self.size * 0.72) + self.size * 0.7) for unit in units]
        return [chips[start : start + _UNITS_IN_A_ROW] for start in range(0, len(chips), _UNITS_IN_A_ROW)]

    def _measure(self, key: str) -> Point:
        rows = [sum(width for _, width in row) for row in self._chips(key)]
        width = max(text_width(self._name(key), self.size), self._note_width(key), *rows)
        return width, self.size * (2.05 + 1.15 * len(rows))

    def _label(self, key: str, box: Box) -> Iterator[Mark]:
        size, x, land = self.size, box.centre[0], self.game.provinces[key]
        yield Lettering(self._name(key), (x, box.y + size * 0.55), size, INK, halo=PAPER)
        left, y = x - self._note_width(key) / 2, box.y + size * 1.55
        width = text_width(self._note(key), size * 0.72, "italic")
        yield Lettering(self._note(key), (left + width / 2, y), size * 0.72, INK, "italic", PAPER)
        for number, sign in enumerate([_road] * land.road + [_fort] * land.fort):
            yield sign((left + width + size * (0.5 + 0.8 * number), y), size * 0.56)
        for row in self._chips(key):
            left, y = x - sum(width for _, width in row) / 2, y + size * 1.15
            for unit, width in row:
                chip = (rectangle(left + size * 0.08, y - size / 2, width - size * 0.16, size),)
                colour = self.colours[self.game.units[unit].faction]
                yield from (Fill(chip, colour), Stroke(closed(chip), PAPER, size / 14))
                ink = INK if sum(channels(colour)) > 430 else "#ffffff"
                yield Lettering(_short(unit, 12), (left + width / 2, y), size * 0.72, ink)
                left += width

    def _surround(self, title: str) -> Iterator[Mark]:
        frame, words = self.frame, self.words
        yield Fill((rectangle(0, 0, frame.width, _HEAD),), PAPER)
        yield Fill((rectangle(0, frame.bottom, frame.width, _FOOT),), PAPER)
        yield Stroke(tuple(((0, y), (frame.width, y)) for y in (_HEAD, frame.bottom)), INK, 0.4)
        yield Lettering(_short(title, 60), (frame.width / 2, 6), 6.5, INK)
        when = words("exports-map-when", cycle=self.game.cycle, phase=words(f"phase-{self.game.phase}"))
        yield Lettering(when, (frame.width / 2, 12.3), 3.8, INK, "italic")
        keys = {key: words(f"exports-map-{key}") for key in ("level", "road", "fort", "mountains", "sea")}
        keys |= {kind: words(f"map-key-{kind}").lower() for kind in ("barrier", "link") if kind in self.links.kinds}
        widths = {key: text_width(text, 3.4, "italic") for key, text in keys.items()}
        step = min(14, (frame.width - sum(widths.values())) / len(keys))
        x, y = (frame.width - sum(widths.values()) - step * (len(keys) - 1) - 7) / 2, frame.bottom + 6
        for key, text in keys.items():
            if key == "level":
                yield Lettering("2", (x + 3, y), 3.6, INK, "italic")
            elif key == "sea":
                yield Stroke((((x, y), (x + 6, y)),), SEA_INK, 0.45, 1.2)
            elif key == "barrier":
                yield from barrier_marks((((x, y), (x + 6, y)),), ((x + 3, y),), 3)
            elif key == "link":
                yield from bridge_marks((((x, y), (x + 5.5, y)),), 3)
            else:
                yield {"road": _road, "fort": _fort, "mountains": _peak}[key]((x + 3, y), 2.8)
            yield Lettering(text, (x + 7 + widths[key] / 2, y), 3.4, INK, "italic")
            x += widths[key] + step
        foot = words.say(self.picture_fault) if self.picture_fault else self.atlas.credit
        yield Lettering(_short(foot, 200), (frame.width / 2, frame.bottom + 12), 2.4, "#6b5d4d", "italic")


def _road(centre: Point, size: float) -> Mark:
    left, top = centre[0] - size / 2, centre[1] - size * 0.35
    return Fill(tuple(rectangle(left, top + size * drop, size, size * 0.22) for drop in (0, 0.48)), INK)


def _fort(centre: Point, size: float) -> Mark:
    return Fill((tuple((centre[0] + (x - 0.5) * size, centre[1] + (y - 0.5) * size) for x, y in _FORT),), INK)


def _peak(centre: Point, size: float) -> Mark:
    x, y = centre
    return Fill((((x - size * 0.6, y + size * 0.4), (x, y - size * 0.6), (x + size * 0.6, y + size * 0.4)),), ROCK)


def _short(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
