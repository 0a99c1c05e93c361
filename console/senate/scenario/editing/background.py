"""The picture under the map, and the places and sea that can be read from it."""

from msgspec.structs import replace
from PIL import Image

from senate.kernel.atlas import Atlas, Line, Picture, Place, Point
from senate.kernel.names import Name
from senate.kernel.phrases import bad_input
from senate.scenario.editing import forum, shapes
from senate.scenario.editing.draft import Draft
from senate.scenario.geometry import tracing
from senate.scenario.geometry.outlines import DECIMALS, pole, rings_of
from senate.scenario.geometry.reshaping import touching


def with_picture(draft: Draft, picture: Picture | None) -> Draft:
    """A picture starts at the origin, so a map that was drawn without one is moved and scaled to lie on it."""
    atlas = draft.atlas
    if picture and atlas.places and not atlas.picture:
        left, top, right, bottom = atlas.bounds
        scale = 0.94 * min(picture.size[0] / (right - left), picture.size[1] / (bottom - top))
        shift = (picture.size[0] - (left + right) * scale) / 2, (picture.size[1] - (top + bottom) * scale) / 2
        draft, atlas = replace(draft, water=()), _transformed(atlas, scale, shift)
    return draft.with_atlas(replace(atlas, picture=picture))


def traced(draft: Draft, image: Image.Image, stem: str, sea_name: str, progress: tracing.Progress) -> Draft:
    """Replaces every place with the regions of the picture, whose pixels are `image`."""
    picture = _picture_of(draft)
    places = {}
    for number, area in enumerate(tracing.regions(image, picture.size, progress), 1):
        key, name = (f"p{number}", f"{stem} {number}") if draft.is_rome else (str(number), str(number))
        places[key] = Place(Name(name), pole(area), rings_of(area))
        if number % 200 == 0:
            progress(0.95)
    atlas = Atlas(places, picture=picture)
    emptied = draft.with_atlas(Atlas({}))
    draft = replace(emptied.with_atlas(replace(atlas, borders=tuple(touching(atlas, places)))), water=())
    if draft.is_rome:
        return draft
    return draft.with_subject(forum.with_coast(replace(draft.subject, regions={}, areas={}, seas={}), sea_name))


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
