"""A forum game's map as a drawing: who holds which cell, with the signs and the legend of the posted map."""

import io
from collections.abc import Iterable, Iterator, Mapping

from PIL import Image

from senate.exports.link_marks import barrier_marks, bridge_marks
from senate.exports.scene import Backing, Fill, Lettering, Mark, Scene, Stroke, closed, rectangle
from senate.forum import colours
from senate.forum.world import World
from senate.kernel.atlas import Line, Picture, Point
from senate.language import Words
from senate.reports.backgrounds import background
from senate.reports.forum.legend import legend
from senate.reports.forum.marks import cell_colours, marks_by_cell, realm_names
from senate.reports.forum.signs import PAPER, sprite
from senate.reports.maps.links import borders_between, links_of

_SIDE, _MARGIN, _LEGEND_WIDTH = 600, 8, 140
_SIGN_PIXELS = 64
_LANE, _CELL_BORDER = "#35617d", "#9a9a9a"


def forum_scene(world: World, words: Words, flags: Mapping[str, bytes]) -> Scene:
    atlas, board = world.atlas, world.board
    left, top, right, bottom = atlas.bounds
    scale = (_SIDE - 2 * _MARGIN) / max(right - left, bottom - top)
    room = min(board.stride * scale, 30)
    size = (right - left) * scale + 2 * _MARGIN, (bottom - top) * scale + 2 * _MARGIN
    signs = marks_by_cell(world)
    sprites = {sign: _picture(sprite(sign, _SIGN_PIXELS)) for group in signs.values() for sign in group}
    panel = _picture(legend(world, words, sprites, flags))
    panel_size = _LEGEND_WIDTH, _LEGEND_WIDTH * panel.size[1] / panel.size[0]
    height = max(size[1], panel_size[1])
    links, fault = links_of(atlas), background(atlas.picture).fault

    def spot(point: Point, lower: float = 0) -> Point:
        return _MARGIN + (point[0] - left) * scale, _MARGIN + (point[1] - top) * scale + lower

    def placed(lines: Iterable[Line]) -> tuple[Line, ...]:
        return tuple(tuple(map(spot, line)) for line in lines)

    def marks() -> Iterator[Mark]:
        yield Fill((rectangle(0, 0, size[0], height),), colours.SEA)
        if picture := atlas.picture if background(atlas.picture).pixels else None:
            yield Backing(picture, spot((0, 0)), (picture.size[0] * scale, picture.size[1] * scale))
        yield Fill(placed(atlas.backdrop), "#e4e4e4")
        fills = cell_colours(world)
        shapes = {cell: placed(place.shape) for cell, place in atlas.places.items()}
        for cell, shape in shapes.items():
            yield Fill(shape, fills.get(cell, colours.NEUTRAL), 0.6 if picture else 1)
        yield Stroke(tuple(line for shape in shapes.values() for line in closed(shape)), _CELL_BORDER, room / 50)
        for parts, width in ((board.region_of, room / 22), (world.owners, room / 14)):
            yield Stroke(placed(borders_between(atlas, parts)), colours.INK, width)
        yield Stroke(placed(route.course for route in links.routes), _LANE, room / 18, room / 5)
        yield from bridge_marks(placed(links.bridges.values()), room / 3)
        yield from barrier_marks(placed((*links.closed, *links.ridges)), tuple(map(spot, links.crosses)), room / 3)
        for cell, place in atlas.places.items():
            halo = colours.NEUTRAL if cell in fills else None
            yield Lettering(words.say(place.name), spot(place.position), room / 4.5, colours.INK, halo=halo)
        side = room * 0.36
        for cell, group in signs.items():
            x, y = spot(board.positions[cell], -side * 1.3)
            for number, sign in enumerate(group):
                yield Backing(sprites[sign], (x + (number - len(group) / 2) * side, y), (side, side))
        for cell, city in board.cities.items():
            at = spot(board.positions[cell], room / 4)
            yield Lettering(words.say(city.name), at, room / 3.6, colours.INK, "italic", colours.NEUTRAL)
        for caption in atlas.captions:
            yield Lettering(words.say(caption.name), spot(caption.position), room / 2, _LANE, "italic")
        for name, cell, _ in realm_names(world):
            yield Lettering(name, spot(board.positions[cell], room / 2), room * 0.6, colours.INK, halo=colours.NEUTRAL)
        if fault:
            yield Lettering(words.say(fault), (size[0] / 2, _MARGIN / 2), 4, colours.INK, "italic", colours.NEUTRAL)
        yield Fill((rectangle(size[0], 0, _LEGEND_WIDTH, height),), PAPER)
        yield Backing(panel, (size[0], 0), panel_size)

    return Scene(words.say(board.name), (size[0] + _LEGEND_WIDTH, height), list(marks()))


def _picture(image: Image.Image) -> Picture:
    data = io.BytesIO()
    image.save(data, "PNG")
    return Picture(data.getvalue(), "png", image.size)
