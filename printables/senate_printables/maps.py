"""Draws a chart, with its title and legend, at any size."""

import io
import math
from collections.abc import Iterable

from msgspec.structs import replace
from PIL import Image

from senate_printables import map_signs
from senate_printables.documents import Chart, Key, Line, Point, Region, Tag
from senate_printables.fonts import Face
from senate_printables.map_labels import draw_labels, place
from senate_printables.ornaments import frame, meander
from senate_printables.pen import BLACK, WHITE, Box, Pen
from senate_printables.plane import circle, midpoint
from senate_printables.text import Style

_HEAD, _FOOT, _KEY_WIDTH, _KEY_HEIGHT = 13, 4.5, 38, 4.8
_MARGIN = 5
"""Between the outermost land and the frame."""
_LETTERING = Style(Face.ITALIC, 7, 0.1, 0.3)


def natural_height(chart: Chart, width: float) -> float:
    """The height at which the map fills its frame."""
    left, top, right, bottom = chart.bounds
    land = (width - 2 * _MARGIN) * (bottom - top) / (right - left)
    return land + 2 * _MARGIN + _HEAD + _FOOT + _legend_height(chart, width)


def draw_chart(pen: Pen, chart: Chart, width: float, height: float) -> None:
    masthead = chart.masthead
    pen.fill(masthead.title, Style(Face.BOLD, 16, 0.03), Box(width * 0.3, 0, width * 0.4, 7.2))
    pen.fill(masthead.subtitle, Style(Face.ITALIC, 9), Box(width * 0.3, 7.2, width * 0.4, 4.4))
    for x in (0, width * 0.72):
        meander(pen, Box(x, 4, width * 0.28, 3.4))
    legend = min(_legend_height(chart, width), height / 4)
    area = Box(0, _HEAD, width, height - _HEAD - _FOOT - legend)
    with pen.within([area.inset(0.8).corners]):
        _draw_land(pen, chart, area)
    frame(pen, area)
    with pen.at(0, area.bottom, legend / _legend_height(chart, width)):
        across = _keys_across(width)
        for index, key in enumerate(chart.legend):
            with pen.at(index % across * width / across, 2 + index // across * _KEY_HEIGHT):
                _draw_key(pen, key, width / across, sheer=bool(chart.picture))
    pen.fill(masthead.footer, Style(Face.SANS, 6, grey=0.2), Box(0, height - _FOOT, width, _FOOT))


def _keys_across(width: float) -> int:
    return max(int(width // _KEY_WIDTH), 1)


def _legend_height(chart: Chart, width: float) -> float:
    return math.ceil(len(chart.legend) / _keys_across(width)) * _KEY_HEIGHT + 2


def _draw_land(pen: Pen, chart: Chart, area: Box) -> None:
    left, top, right, bottom = chart.bounds
    margin = _MARGIN if all(region.shape for region in chart.regions) else 3 * _MARGIN
    scale = min((area.width - 2 * margin) / (right - left), (area.height - 2 * margin) / (bottom - top))
    x, y = area.centre[0] - (left + right) / 2 * scale, area.centre[1] - (top + bottom) / 2 * scale

    def spot(point: Point) -> Point:
        return x + point[0] * scale, y + point[1] * scale

    def placed(lines: Iterable[Line]) -> tuple[Line, ...]:
        return tuple(tuple(map(spot, line)) for line in lines)

    regions = [replace(region, position=spot(region.position), shape=placed(region.shape)) for region in chart.regions]
    outlines, backdrop = [ring for region in regions for ring in region.shape], placed(chart.backdrop)
    if chart.picture:
        pen.picture(_in_grey(chart.picture), Box(x, y, chart.picture_size[0] * scale, chart.picture_size[1] * scale))
    else:
        # Ripples along the shore, as on an engraved map. The land then covers their inner half.
        for weight, grey in ((2.3, 0.8), (2.1, WHITE), (1.1, 0.6), (0.9, WHITE)):
            pen.shape([*outlines, *backdrop], None, grey, weight)
    pen.shape(backdrop, 0.93, 0.55, 0.1)
    # A link runs over the land between its ends, but under the discs of a map that has no outlines.
    over_land = any(region.shape for region in regions)
    map_signs.draw_links(pen, () if over_land else placed(chart.links))
    for region in regions:
        if region.shape:
            map_signs.fill_pattern(pen, region.shape, region.pattern, sheer=bool(chart.picture))
        else:
            disc = [circle(region.position, _disc_radius(region, regions), 48)]
            pen.shape(disc, WHITE)
            map_signs.fill_pattern(pen, disc, region.pattern, sheer=bool(chart.picture))
            pen.shape(disc, None, BLACK, 0.22)
    pen.shape(outlines, None, BLACK, 0.22)
    map_signs.draw_links(pen, placed(chart.links) if over_land else ())
    peaks = [peak for ridge in placed(chart.ridges) for peak in map_signs.draw_ridge(pen, ridge)]
    crosses = map_signs.draw_barriers(pen, placed(chart.barriers))
    courses = placed(route.course for route in chart.routes)
    pen.lines(courses, 0.25, dash=map_signs.ROUTE_DASH)
    inner = area.inset(1.5)
    taken = place([midpoint(course) for course in courses], [(2.4, 2.4)] * len(courses), inner)
    for route, box in zip(chart.routes, taken, strict=True):
        pen.box(box, WHITE, None)
        pen.fill(route.label, Style(Face.SANS_BOLD, 6.5, spacing=1), box)
    sizes = [(min(_LETTERING.width(lettering.text) + 0.5, 45), _LETTERING.leading) for lettering in chart.letterings]
    boxes = place([spot(lettering.position) for lettering in chart.letterings], sizes, inner, taken)
    for lettering, box in zip(chart.letterings, boxes, strict=True):
        pen.fill(lettering.text, _LETTERING, box)
    spans = [Box(*midpoint(link), 0, 0).inset(-1) for link in placed(chart.links) if over_land]
    draw_labels(pen, regions, inner, [*taken, *boxes, *peaks, *crosses, *spans])


def _in_grey(picture: bytes) -> bytes:
    """On white where it is transparent. A photo stays a JPEG, which goes into the file as it is."""
    saved = io.BytesIO()
    with Image.open(io.BytesIO(picture)) as image:
        image.draft("L", None)
        # Sixteen bits of grey would otherwise be clipped to white rather than scaled.
        levels = image.point(lambda level: level / 256) if image.mode.startswith("I") else image
        grey = levels.convert("L")
        if image.has_transparency_data:
            grey = Image.composite(grey, Image.new("L", image.size, 255), levels.convert("RGBA"))
        grey.save(saved, "PNG" if image.format == "PNG" else "JPEG", quality=88, compress_level=1)
    return saved.getvalue()


def _disc_radius(region: Region, regions: Iterable[Region]) -> float:
    """For a region with no outline: small enough to leave the links to its neighbours in sight."""
    gaps = (math.dist(region.position, other.position) for other in regions if other is not region)
    return min(max(0.38 * min(gaps, default=math.inf), 1), 9)


def _draw_key(pen: Pen, key: Key, width: float, sheer: bool) -> None:
    sample = Box(0, 0.4, 7, 3.6)
    x, y = sample.centre
    match key.sample:
        case int():
            map_signs.fill_pattern(pen, [sample.corners], key.sample, sheer)
            pen.box(sample)
        case Tag():
            map_signs.draw_tag(pen, key.sample, [key.sample.text], Box(1, y - map_signs.SIGN / 2, 5, map_signs.SIGN))
        case None:
            map_signs.draw_number(pen, "2", (x, y))
        case sign:
            map_signs.draw_sign(pen, sign, x - map_signs.SIGN / 2, y - map_signs.SIGN / 2)
    pen.fill(key.meaning, Style(Face.SERIF, 7, spacing=1), Box(8.3, 0, width - 9.3, 4.4), "left")
