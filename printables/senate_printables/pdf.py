"""Binds documents into one PDF."""

import io
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product
from typing import assert_never

from msgspec import Struct
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from senate_printables.badge import badge_pages
from senate_printables.cards import deck_pages, has_backs
from senate_printables.documents import (
    PAPER_SIZES,
    Badge,
    Chart,
    Deck,
    Document,
    Gazette,
    Guide,
    Letters,
    NameTags,
    Paper,
    Part,
    Sheet,
    Slips,
    Tickets,
)
from senate_printables.fonts import Face
from senate_printables.gazette import gazette_pages
from senate_printables.guides import guide_pages
from senate_printables.letters import letter_pages
from senate_printables.name_tags import name_tag_pages
from senate_printables.pen import Box, Page, Pen
from senate_printables.poster import chart_pages
from senate_printables.sheets import sheet_pages, slip_pages
from senate_printables.text import Style
from senate_printables.tickets import ticket_pages

# ASCII85 makes a file a quarter larger, and reportlab encodes it slowly.
rl_config.useA85 = 0

# reportlab's fonts are global, and keep a read position while they are being embedded.
_ONE_AT_A_TIME = threading.Lock()


class Pdf(Struct, frozen=True):
    data: bytes
    originals: tuple[int | None, ...]
    """For each page, the first one like it, counted from 0. `None` for a blank."""
    paper: Paper
    duplex: bool
    """Meant for both sides of the paper, flipped on the long edge. Blank pages keep each document on its own sheets."""
    missing: dict[str, str]
    """Each character that no font has, with a line in which it was met. A question mark is printed for it."""

    @property
    def pages(self) -> int:
        return len(self.originals)

    @property
    def distinct(self) -> tuple[int, ...]:
        """The pages worth looking at."""
        return tuple(page for page, original in enumerate(self.originals) if page == original)


def render(
    parts: Sequence[Part],
    paper: Paper = "a4",
    title: str = "",
    progress: Callable[[int, int], None] | None = None,
    watermark: str = "",
) -> Pdf:
    """`progress(done, total)` is called after each page, and may raise to stop the work. A watermark lies under all."""
    with _ONE_AT_A_TIME:
        duplex = any(isinstance(part.document, Deck) and has_backs(part.document) for part in parts)
        pages = [page for part in parts for page in _pages(part.document, paper, duplex) * part.copies]
        output = io.BytesIO()
        canvas = Canvas(output, pageCompression=1)
        canvas.setTitle(title.encode(errors="replace").decode())
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Senate console")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        elif any(isinstance(part.document, Guide | Letters | NameTags | Tickets) for part in parts):
            # Or a printer that saves paper would put one letter on the back of another.
            canvas.setViewerPreference("Duplex", "Simplex")
        pen = Pen(canvas)
        copies = Counter(pages)
        for done, page in enumerate(pages, 1):
            canvas.setPageSize((page.width * mm, page.height * mm))
            with pen.at(0, -page.height * mm, mm):
                if watermark:
                    _draw_watermark(pen, page, watermark)
                if copies[page] > 1:
                    pen.stamp(page, page.draw)
                else:
                    page.draw(pen)
            canvas.showPage()
            if progress:
                progress(done, len(pages))
        canvas.save()
        first = {page: pages.index(page) for page in copies if page.draw is not _draw_nothing}
        return Pdf(output.getvalue(), tuple(map(first.get, pages)), paper, duplex, pen.missing)


def _pages(document: Document, paper: Paper, duplex: bool) -> list[Page]:
    pages = _laid_out(document, *PAPER_SIZES[paper])
    if not duplex or (isinstance(document, Deck) and has_backs(document)):
        return pages
    if isinstance(document, Sheet | Gazette):
        return [*pages, _blank(pages[-1])] if len(pages) % 2 else pages
    return [side for page in pages for side in (page, _blank(page))]


def _draw_watermark(pen: Pen, page: Page, text: str) -> None:
    """Once in each quarter, since slips are cut apart."""
    for across, down in product((0.25, 0.75), repeat=2):
        with pen.at(page.width * across, page.height * down, turn=50):
            pen.fill(text, Style(Face.SANS_BOLD, 60, 0.05, 0.78), Box(-62, -15, 124, 30))


def _blank(like: Page) -> Page:
    return like._replace(draw=_draw_nothing)


def _draw_nothing(pen: Pen) -> None:
    pass


def _laid_out(document: Document, width: float, height: float) -> list[Page]:
    match document:
        case Sheet():
            return sheet_pages(document, width, height)
        case Gazette():
            return gazette_pages(document, width, height)
        case Guide():
            return guide_pages(document, width, height)
        case Slips():
            return slip_pages(document, width, height)
        case Deck():
            return deck_pages(document, width, height)
        case Badge():
            return badge_pages(document, width, height)
        case NameTags():
            return name_tag_pages(document, width, height)
        case Letters():
            return letter_pages(document, width, height)
        case Tickets():
            return ticket_pages(document, width, height)
        case Chart():
            return chart_pages(document, width, height)
    assert_never(document)
