"""The picture under the map, and the places and sea that can be read from it."""

import shapely
from msgspec.structs import replace
from PIL import Image

from senate.kernel.atlas import Atlas, Line, Picture, Place, Point
from senate.kernel.phrases import bad_input
from senate.scenario.editing import shapes
from senate.scenario.editing.draft import Draft
from senate.scenario.editing.retracing import Reading, kept, marked, nameless
from senate.scenario.geometry import tracing
from senate.scenario.geometry.outlines import DECIMALS, area_of
from senate.scenario.geometry.reshaping import area_at
from senate.scenario.geometry.survey import Survey, surveyed

_OPEN_SEA = 0.1
"""Of the picture. A smaller field that was taken for water is land if the organiser puts a place in it."""


def with_picture(draft: Draft, picture: Picture | None) -> Draft:
    """A picture starts at the origin, so a map that was drawn without one is moved and scaled to lie on it."""
    atlas = draft.atlas
    if picture and atlas.places and not atlas.picture:
        left, top, right, bottom = atlas.bounds
        scale = 0.94 * min(picture.size[0] / (right - left), picture.size[1] / (bottom - top))
        shift = (picture.size[0] - (left + right) * scale) / 2, (picture.size[1] - (top + bottom) * scale) / 2
        draft, atlas = replace(draft, water=()), _transformed(atlas, scale, shift)
    return draft.with_atlas(replace(atlas, picture=picture))


def with_picture_hidden(draft: Draft, hidden: bool) -> Draft:
    return draft.with_atlas(replace(draft.atlas, picture=replace(_picture_of(draft), hidden=hidden)))


def traced(draft: Draft, image: Image.Image, stem: str, sea_name: str, progress: tracing.Progress) -> Draft:
    """Redraws the map as the regions of the picture, whose pixels are `image`."""
    found = Reading.of(draft, surveyed(image, _picture_of(draft).size, progress), stem)
    return kept(draft, found, stem, sea_name, progress)


def with_place_at(draft: Draft, survey: Survey | None, point: Point, stem: str) -> tuple[Draft, str]:
    """The place fills to the ink round the point. In the open sea, or with no ink to go by, it is proposed."""
    field = survey.field_at(point) if survey and not survey.is_rough and len(survey.areas) > 1 else 0
    if not survey or not field or (survey.seas.water[field] and survey.sizes[field] > _OPEN_SEA):
        return shapes.add_place(draft, point, stem)
    after, key = shapes.fill_place(draft, point, survey.areas[field], stem)
    return with_picture_hidden(after, True) if key in after.filled and not draft.filled else after, key


def with_fields_turned(draft: Draft, survey: Survey, point: Point, whole_colour: bool, stem: str) -> Draft:
    """Marks the field at the point as water, or as land if it is marked already. Nameless places there go under."""
    if not (field := survey.field_at(point)):
        raise bad_input("editor-no-sea")
    fields = survey.alike(field) if whole_colour else [field]
    if shapely.intersects_xy(area_of(draft.water), *point):
        return marked(draft, survey, wet=[], dry=fields)
    sea = survey.area_of(fields)
    for key in sorted(nameless(draft, stem) - draft.loose):
        if (area := area_at(draft.atlas, key)).intersection(sea).area > 0.9 * area.area > 0:
            draft = shapes.delete(draft, key)
    return marked(shapes.flood(draft, sea), survey, wet=fields, dry=[])


def with_sea_at(draft: Draft, image: Image.Image, point: Point) -> Draft:
    """Marks as water all that has the picture's colour at the point, and can be reached from it."""
    return shapes.flood(draft, tracing.sea_at(image, _picture_of(draft).size, point))


def _picture_of(draft: Draft) -> Picture:
    if draft.atlas.picture is None:
        raise bad_input("editor-no-picture")
    return draft.atlas.picture


def _transformed(atlas: Atlas, scale: float, shift: Point) -> Atlas:
    def moved(point: Point) -> Point:
        return round(point[0] * scale + shift[0], DECIMALS), round(point[1] * scale + shift[1], DECIMALS)

    def along(line: Line) -> Line:
        return tuple(map(moved, line))

    return replace(
        atlas,
        places={key: Place(p.name, moved(p.position), tuple(map(along, p.shape))) for key, p in atlas.places.items()},
        sea_routes=tuple(replace(route, course=along(route.course)) for route in atlas.sea_routes),
        backdrop=tuple(map(along, atlas.backdrop)),
        captions=tuple(replace(caption, position=moved(caption.position)) for caption in atlas.captions),
    )
