"""Placing, moving, reshaping, splitting, merging and deleting places."""

from collections.abc import Mapping

import shapely
from msgspec.structs import replace
from shapely.affinity import translate

from senate.kernel.atlas import Atlas, Line, Link, Place, Point
from senate.kernel.names import Name
from senate.kernel.phrases import bad_input
from senate.scenario import limits
from senate.scenario.editing.draft import Draft
from senate.scenario.editing.places import fresh_places, without
from senate.scenario.editing.places import unnamed as unnamed
from senate.scenario.geometry import reshaping
from senate.scenario.geometry.outlines import DECIMALS, Area, area_of, pole, polygons, rings_of, solid
from senate.scenario.geometry.pictures import MAP_SIDE
from senate.scenario.geometry.reshaping import BACKDROP, area_at, near, redrawn

MOST_LOOSE = 150
"""Beyond this, proposing every shape again at each click would be felt, so the shapes so far are kept."""

_REACH_TO_A_KNOWN_COAST = 1.7


def add_place(draft: Draft, point: Point, stem: str) -> tuple[Draft, str]:
    """A place at the point, called `stem` and a number, with the land that is nearer to it than to any other."""
    draft, key = _with_new_place(draft, rounded(point), stem)
    host = _drawn_place_at(draft, point)
    draft = _settled_at(draft, key, rounded(point))
    return _taking_after(draft, key, host), key


def fill_place(draft: Draft, point: Point, field: Area, stem: str) -> tuple[Draft, str]:
    """A place that fills the field round the point, or shares it with those that were filled into it before."""
    places, spot = draft.atlas.places, shapely.Point(point)
    fellows = {key: places[key].position for key in places if key in draft.filled}
    fellows = {key: at for key, at in fellows.items() if shapely.intersects_xy(field, *at)}
    taken = [area for key, area in near(draft.atlas, field).items() if key not in draft.loose and key not in fellows]
    free = solid(field - shapely.union_all([area_of(draft.water), *taken]))
    if not free.contains(spot) or any(spot.distance(shapely.Point(at)) < 2 for at in fellows.values()):
        return add_place(draft, point, stem)
    host = _drawn_place_at(draft, point)
    draft, key = _with_new_place(draft, rounded(point), stem)
    areas = reshaping.bisected(free, fellows | {key: point}) if fellows else {key: free}
    draft = _taking_after(_proposed(_drawn(draft, areas)), key, host)
    return replace(draft, filled=draft.filled.union(areas)), key


def move_place(draft: Draft, key: str, point: Point) -> Draft:
    """Within a drawn shape this moves the label. Otherwise the place goes where it is dropped."""
    point, area = rounded(point), area_at(draft.atlas, key)
    if key in draft.loose:
        return _settled_at(draft, key, point)
    start, moved = draft.atlas.places[key].position, _with_place(draft, key, position=point)
    if shapely.dwithin(area, shapely.Point(point), _span(draft.atlas) / 100):
        return moved
    shifted = translate(area, point[0] - start[0], point[1] - start[1])
    if not area.is_empty and near(draft.atlas, shifted).keys() <= {key}:
        return _drawn(moved, {key: shifted})
    return _settled_at(_drawn(draft, {key: shapely.Polygon()}), key, point)


def rename(draft: Draft, key: str, name: Name) -> Draft:
    return _with_place(draft, key, name=name)


def outline(draft: Draft, key: str | None, loop: Line, stem: str) -> tuple[Draft, str]:
    """Gives all within the loop to the place, or to a new one."""
    area = _enclosed(loop)
    if key is None:
        draft, key = _with_new_place(draft, pole(area), stem)
    return _drawn(draft, {key: area | area_at(draft.atlas, key)}), key


def flood(draft: Draft, sea: Area) -> Draft:
    """Turns the area into water."""
    if sea.is_empty:
        raise bad_input("editor-no-sea")
    atlas = draft.atlas
    dry = {key: solid(area - sea) for key, area in near(atlas, sea).items()}
    for key, land in dry.items():
        if key != BACKDROP and (
            land.is_empty or (key in draft.loose and sea.contains(shapely.Point(atlas.places[key].position)))
        ):
            raise bad_input("editor-would-drown", name=atlas.names[key])
    drawn = {key: land for key, land in dry.items() if key not in draft.loose}
    draft = replace(draft, water=rings_of(area_of(draft.water) | sea))
    return _proposed(draft.with_atlas(redrawn(atlas, drawn, relink=draft.relink)))


def flood_loop(draft: Draft, loop: Line) -> Draft:
    return flood(draft, _enclosed(loop))


def drained(draft: Draft) -> Draft:
    """Forgets what was marked as sea, so that proposed shapes may cover it again."""
    return _proposed(replace(draft, water=(), land=()))


def pull(draft: Draft, start: Point, end: Point, radius: float) -> Draft:
    return _drawn(draft, reshaping.pulled(draft.atlas, start, end, radius))


def split(draft: Draft, stroke: Line, stem: str) -> tuple[Draft, str]:
    """Cuts the place that the stroke runs through for longest. The side with the label stays what it was."""
    line = shapely.LineString(stroke if len(stroke) > 1 else None)
    crossed = {key: area for key, area in near(draft.atlas, line).items() if key != BACKDROP}
    for key in sorted(crossed, key=lambda key: -(crossed[key] & line).length)[:1]:
        part = reshaping.cut_off(crossed[key], stroke, draft.atlas.places[key].position)
        if not part.is_empty:
            whole = draft.atlas
            draft, child = _with_new_place(draft, pole(part), stem)
            draft = _drawn(draft, {child: part, key: crossed[key]})
            draft = _with_place(draft, key, position=pole(area_at(draft.atlas, key)))
            draft = draft.with_atlas(_with_links_shared(draft.atlas, whole, key, child))
            return _taking_after(draft, child, key), child
    raise bad_input("editor-cut-missed")


def merge(draft: Draft, gone: str, heir: str) -> Draft:
    """The heir gets the other's land, links and units."""
    if gone == heir:
        return draft
    atlas = draft.atlas
    joined = shapely.union_all([area_at(atlas, gone), area_at(atlas, heir)])
    atlas = without(atlas, gone, heir)
    place = replace(atlas.places[heir], shape=rings_of(joined))
    place = place if joined.is_empty else replace(place, position=pole(joined))
    merged = draft.with_atlas(replace(atlas, places=atlas.places | {heir: place}), heirs={gone: heir})
    return replace(merged, loose=merged.loose - {heir}, filled=merged.filled - {heir})


def delete(draft: Draft, key: str) -> Draft:
    """Proposed neighbours close over it. A drawn place becomes water, or unplayable land on a map that has some."""
    atlas = without(draft.atlas, key, None)
    if atlas.backdrop and key not in draft.loose:
        atlas = replace(atlas, backdrop=rings_of(area_at(atlas, BACKDROP) | area_at(draft.atlas, key)))
    return _proposed(draft.with_atlas(atlas)) if key in draft.loose else draft.with_atlas(atlas)


def propose_all(draft: Draft) -> Draft:
    """Forgets the drawn shapes, and proposes new ones from where the places stand. Borders no longer follow."""
    if len(draft.atlas.places) > MOST_LOOSE:
        raise bad_input("editor-too-many-to-propose", limit=MOST_LOOSE)
    return _proposed(replace(draft, loose=frozenset(draft.atlas.places), filled=frozenset(), relink=False))


def _with_new_place(draft: Draft, point: Point, stem: str) -> tuple[Draft, str]:
    atlas = draft.atlas
    if len(atlas.places) >= limits.THINGS:
        raise bad_input("scenario-too-many", limit=limits.THINGS)
    key, name = next(fresh_places(draft, stem, len(atlas.places) + 1))
    return draft.with_atlas(replace(atlas, places=atlas.places | {key: Place(name, point)})), key


def _taking_after(draft: Draft, child: str, parent: str | None) -> Draft:
    """Adds the child once more, this time as its parent's."""
    if not parent:
        return draft
    return replace(
        draft.with_atlas(without(draft.atlas, child, None)).with_atlas(draft.atlas, {child: parent}), loose=draft.loose
    )


def _with_links_shared(atlas: Atlas, whole: Atlas, parent: str, child: str) -> Atlas:
    """A cut opens no way through mountains or a closed border, and a sea route stays with its shore."""
    routes = {frozenset(route.between): route for route in atlas.sea_routes}
    for other in atlas.neighbours[child]:
        if other != parent and other not in whole.neighbours[parent]:
            barred = other in whole.beyond_mountains[parent]
            atlas = atlas.relinked(child, other, Link.MOUNTAINS if barred else Link.NONE)
    for route in whole.overseas[parent].values():
        ends = shapely.MultiPoint([route.course[0], route.course[-1]]) if route.course else None
        if ends and area_at(atlas, child).distance(ends) < area_at(atlas, parent).distance(ends):
            one, other = (child if end == parent else end for end in route.between)
            routes[frozenset(route.between)] = replace(route, between=(one, other))
    return replace(atlas, sea_routes=tuple(routes.values()))


def _with_place(draft: Draft, key: str, **changes: Name | Point) -> Draft:
    atlas = draft.atlas
    return draft.with_atlas(replace(atlas, places=atlas.places | {key: replace(atlas.places[key], **changes)}))


def _drawn_place_at(draft: Draft, point: Point) -> str | None:
    return next((key for key in near(draft.atlas, shapely.Point(point)) if key not in draft.loose), None)


def _settled_at(draft: Draft, key: str, point: Point) -> Draft:
    """Puts a place with no drawn shape at the point: it shares a drawn place there, or else is proposed."""
    span, host = _span(draft.atlas), _drawn_place_at(draft, point)
    for other, place in draft.atlas.places.items():
        if other != key and shapely.dwithin(shapely.Point(place.position), shapely.Point(point), span / 1000):
            raise bad_input("editor-too-close", name=place.name)
    draft = _with_place(draft, key, position=point)
    if host is None:
        loose = draft.loose if len(draft.loose) < MOST_LOOSE else frozenset()
        water = area_of(draft.water)
        if water.contains(shapely.Point(point)):
            water -= shapely.Point(point).buffer(span / 50, quad_segs=4)
        return _proposed(replace(draft, loose=loose | {key}, water=rings_of(water)))
    land = area_at(draft.atlas, host)
    if host == BACKDROP:
        claim = reshaping.proposed({key: point}, span, land, shapely.Polygon(), reach=0.8)
    else:
        claim = reshaping.bisected(land, {host: draft.atlas.places[host].position, key: point})
    return _proposed(_drawn(draft, {key: claim.get(key, shapely.Polygon())}))


def _proposed(draft: Draft) -> Draft:
    atlas = draft.atlas
    seeds = {key: place.position for key, place in atlas.places.items() if key in draft.loose}
    if not seeds:
        return draft
    span = _span(atlas)
    around = near(atlas, shapely.MultiPoint(list(seeds.values())).envelope.buffer(span / 2))
    barred = shapely.union_all([area_of(draft.water), *(area for key, area in around.items() if key not in seeds)])
    frame = shapely.box(0, 0, *atlas.picture.size) if atlas.picture else None
    if frame is not None and not frame.covers(shapely.MultiPoint(list(seeds.values()))):
        frame = None
    reach = _REACH_TO_A_KNOWN_COAST if area_of(draft.water).area > span**2 / 20 else 1
    areas = reshaping.proposed(seeds, span, frame, barred, reach)
    after = redrawn(atlas, {key: areas.get(key, shapely.Polygon()) for key in seeds}, relink=draft.relink)
    return draft.with_atlas(after)


def _drawn(draft: Draft, areas: Mapping[str, Area]) -> Draft:
    """Shapes made by hand, which no later proposal changes."""
    atlas = redrawn(draft.atlas, areas, relink=draft.relink)
    for key, place in atlas.places.items():
        if not place.shape and draft.atlas.places[key].shape and key not in areas:
            raise bad_input("editor-would-swallow", name=place.name)
    return replace(draft.with_atlas(atlas), loose=draft.loose.difference(areas), filled=draft.filled.difference(areas))


def _enclosed(loop: Line) -> Area:
    """A hand-drawn loop may cross itself; all that it goes round counts."""
    area = shapely.union_all([shapely.Polygon(piece.exterior) for piece in polygons(area_of([loop]))])
    if area.area < 1:
        raise bad_input("editor-loop-empty")
    return area


def _span(atlas: Atlas) -> float:
    """The size of the map, by which the size of a new place is judged."""
    if atlas.picture:
        return max(atlas.picture.size)
    left, top, right, bottom = atlas.bounds
    return MAP_SIDE if max(right - left, bottom - top) < 2 * MAP_SIDE else max(right - left, bottom - top)


def rounded(point: Point) -> Point:
    return round(point[0], DECIMALS), round(point[1], DECIMALS)
