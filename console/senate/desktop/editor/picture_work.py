"""Loading a picture and reading it, in the background."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from senate.desktop.editor.document import Document
from senate.desktop.kit.work import by_share
from senate.kernel.atlas import Picture
from senate.kernel.phrases import bad_input, phrase
from senate.reports.backgrounds import usable_pixels
from senate.scenario.editing import background, shapes
from senate.scenario.editing.draft import Draft
from senate.scenario.geometry import pictures


def load_picture(document: Document, path: Path) -> None:
    def loaded(picture: Picture) -> None:
        before = document.draft.atlas
        document.apply("editor-picture-load", lambda: background.with_picture(document.draft, picture))
        if not before.places:
            document.notify("editor-picture-loaded", offer=("editor-picture-trace", lambda: find_regions(document)))
        elif not before.picture and len(before.places) <= shapes.MOST_LOOSE:
            document.notify("editor-picture-under-map", offer=("editor-picture-loosen", lambda: loosen(document)))

    document.work("editor-working-picture", lambda _: pictures.load_picture(path), loaded)


def loosen(document: Document) -> None:
    if document.apply("editor-shapes-propose", lambda: shapes.propose_all(document.draft)) is not None:
        document.notify("editor-loosened")


def find_regions(document: Document) -> None:
    draft, stem, sea = document.draft, document.ui.words("editor-province"), document.ui.words("editor-sea")

    def trace(progress: Callable[[float], None]) -> Draft:
        return background.traced(draft, pixels_under(draft), stem, sea, progress)

    def traced(after: Draft) -> None:
        document.apply("editor-picture-trace", lambda: after)
        document.renewed.emit()
        found = phrase("editor-traced", count=len(after.atlas.places), borders=len(after.atlas.borders))
        document.notify(found, *(["editor-traced-over"] if draft.atlas.places else []), tone="good")

    document.work("editor-working-trace", by_share(trace), traced)


def pixels_under(draft: Draft) -> Image.Image:
    if draft.atlas.picture is None:
        raise bad_input("editor-no-picture")
    return pictures.pixels_of(usable_pixels(draft.atlas.picture))
