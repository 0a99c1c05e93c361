"""Loading a picture and reading it, in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from senate.desktop.editor.document import Document
from senate.desktop.kit.work import by_share
from senate.kernel.atlas import Picture
from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.reports.backgrounds import usable_pixels
from senate.scenario.editing import background, retracing, shapes
from senate.scenario.editing.draft import Draft
from senate.scenario.editing.retracing import Reading
from senate.scenario.geometry import pictures
from senate.scenario.geometry.survey import Progress, Survey, surveyed


def load_picture(document: Document, path: Path) -> None:
    def load(progress: Progress) -> tuple[Picture, Survey | None]:
        picture = pictures.load_picture(path)
        return picture, _survey_if_any(picture, progress)

    def loaded(outcome: tuple[Picture, Survey | None]) -> None:
        (picture, survey), before = outcome, document.draft.atlas
        # Under a map that is already drawn, a picture may be meant as scenery.
        picture = replace(picture, hidden=before.picture.hidden if before.picture else not before.places)
        document.surveyed = picture.data, survey
        document.apply("editor-picture-load", lambda: background.with_picture(document.draft, picture))
        if not before.places or before.picture:
            document.notify("editor-picture-loaded", offer=("editor-picture-trace", lambda: find_regions(document)))
        elif len(before.places) <= shapes.MOST_LOOSE:
            document.notify("editor-picture-under-map", offer=("editor-picture-loosen", lambda: loosen(document)))

    document.work("editor-working-picture", by_share(load), loaded)


def with_survey(document: Document, then: Callable[[Survey | None], object]) -> None:
    """At once if the picture has been read, as it is on loading. One that came in a scenario is read first."""
    picture = document.draft.atlas.picture
    if picture is None or (document.surveyed and document.surveyed[0] == picture.data):
        then(document.survey)
        return

    def read(survey: Survey | None) -> None:
        document.surveyed = picture.data, survey
        then(survey)

    document.work("editor-working-trace", by_share(partial(_survey_if_any, picture)), read)


def loosen(document: Document) -> None:
    if document.apply("editor-shapes-propose", lambda: shapes.propose_all(document.draft)) is not None:
        document.notify("editor-loosened")


def find_regions(document: Document) -> None:
    """Offers them. The map changes only in `keep_regions`."""
    draft, stem = document.draft, document.ui.words("editor-province")
    known = document.survey

    def read(progress: Progress) -> Reading:
        picture = draft.atlas.picture
        if picture is None:
            raise bad_input("editor-no-picture")
        survey = known or surveyed(pixels_under(draft), picture.size, progress)
        if len(survey.areas) < 2:
            raise bad_input("geometry-no-regions")
        return Reading.of(draft, survey, stem)

    def offer(reading: Reading) -> None:
        if picture := draft.atlas.picture:
            document.surveyed = picture.data, reading.survey
        document.withdrawn.emit("problem")
        document.found.emit(reading)

    document.work("editor-working-trace", by_share(read), offer)


def keep_regions(document: Document, reading: Reading, doubtful: bool) -> None:
    draft, stem, sea = document.draft, document.ui.words("editor-province"), document.ui.words("editor-sea")

    def done(after: Draft) -> None:
        document.apply("editor-picture-trace", lambda: after)
        document.renewed.emit()
        atlas, unnamed = after.atlas, retracing.nameless(after, stem)
        lines = [phrase("editor-traced", count=len(atlas.places), borders=len(atlas.borders), rome=draft.is_rome)]
        adrift = [
            place.name
            for key, place in atlas.places.items()
            if key not in unnamed and reading.survey.field_at(place.position) not in reading.land
        ]
        lines += [phrase("editor-traced-adrift", names=tuple(adrift[:8]))] if adrift else []
        lines += [phrase("editor-traced-doubtful")] if doubtful else []
        # Never green: only the organiser can tell that a tracing is right.
        document.notify(*lines, tone="warn" if doubtful or adrift else "info")
        if draft.is_rome and (first := next((key for key in atlas.places if key in unnamed), None)):
            document.select(first)
            document.naming.emit()

    document.work("editor-working-trace", by_share(partial(retracing.kept, draft, reading, stem, sea)), done)


def _survey_if_any(picture: Picture, progress: Progress) -> Survey | None:
    """A picture in which nothing can be found still serves to place points on."""
    try:
        return surveyed(pictures.pixels_of(usable_pixels(picture)), picture.size, progress)
    except BadInput:
        return None


def pixels_under(draft: Draft) -> Image.Image:
    if draft.atlas.picture is None:
        raise bad_input("editor-no-picture")
    return pictures.pixels_of(usable_pixels(draft.atlas.picture))
