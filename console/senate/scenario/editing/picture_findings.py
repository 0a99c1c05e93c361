"""Where a map says something that the picture under it doesn't."""

from collections.abc import Iterator

import shapely

from senate.kernel.phrases import phrase
from senate.scenario.editing.draft import Draft
from senate.scenario.findings import Finding, warning
from senate.scenario.geometry.doubts import is_over_water
from senate.scenario.geometry.survey import Survey

_MOST_BORDERS = 600
"""The checks run after every edit. A larger map's borders are looked over only when it is traced."""


def picture_findings(draft: Draft, survey: Survey | None) -> Iterator[Finding]:
    atlas = draft.atlas
    if atlas.picture and len(draft.loose) > 1 and atlas.borders and not draft.water:
        yield warning(phrase("editor-doubt-unmarked"))
    if survey is None or survey.is_rough or len(survey.areas) < 2 or len(atlas.borders) > _MOST_BORDERS:
        return
    water = survey.seas.water.copy()
    homes = [survey.field_at(place.position) for key, place in atlas.places.items() if key not in draft.loose]
    water[[0, *homes, *map(survey.field_at, draft.land)]] = False
    for one, other in atlas.borders:
        if lines := atlas.frontier(one, other):
            frontier = shapely.MultiLineString(list(lines))
            middle = frontier.interpolate(0.5, normalized=True)
            if is_over_water(survey, water, (middle.x, middle.y), frontier.length):
                yield warning(phrase("editor-doubt-border", one=atlas.names[one], other=atlas.names[other]), place=one)
