"""Loading a picture and reading it, in the background."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from senate.desktop.editor.document import Document
from senate.desktop.kit.ui import Message
from senate.desktop.kit.work import by_share
from senate.kernel.atlas import Picture, Point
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
            offer = "editor-picture-trace", lambda: find_regions(document)
            document.noticed.emit(Message(("editor-picture-loaded",), actions=(offer,), key="problem"))
        elif not before.picture and len(before.places) <= shapes.MOST_LOOSE:
            offer = "editor-picture-loosen", lambda: loosen(document)
            document.noticed.emit(Message(("editor-picture-under-map",), actions=(offer,), key="problem"))

    document.work("editor-working-picture", lambda _: pictures.load_picture(path), loaded)


def loosen(document: Document) -> None:
    if document.apply("editor-shapes-propose", lambda: shapes.propose_all(document.draft)) is not None:
        document.noticed.emit(Message(("editor-loosened",), key="problem"))


def find_regions(document: Document) -> None:
    draft, stem, sea = document.draft, document.ui.words("editor-province"), document.ui.words("editor-sea")

    def trace(progress: Callable[[float], None]) -> Draft:
        return background.traced(draft, _pixels(draft), stem, sea, progress)

    def traced(after: Draft) -> None:
        document.apply("editor-picture-trace", lambda: after)
        document.renewed.emit()
        found = phrase("editor-traced", count=len(after.atlas.places), borders=len(after.atlas.borders))
        document.noticed.emit(
            Message((found, "editor-traced-over") if draft.atlas.places else (found,), "good", key="problem")
        )

    document.work("editor-working-trace", by_share(trace), traced)


def find_sea(document: Document, point: Point) -> None:
    draft = document.draft
    document.apply("editor-tool-water", lambda: background.with_sea_at(draft, _pixels(draft), point))


def _pixels(draft: Draft) -> Image.Image:
    if draft.atlas.picture is None:
        raise bad_input("editor-no-picture")
    return pictures.pixels_of(usable_pixels(draft.atlas.picture))
