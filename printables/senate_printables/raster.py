"""Turns a PDF's pages into greyscale pixels, for a preview or a printer."""

import threading
from contextlib import closing
from typing import NamedTuple

import pypdfium2

# PDFium must never be entered by two threads at once, even for different documents.
PDFIUM_LOCK = threading.Lock()


class Pixels(NamedTuple):
    """One byte a pixel."""

    data: bytes
    width: int
    height: int
    stride: int


def rasterise(pdf: bytes, page: int, dpi: float, *, upright: bool = False) -> Pixels:
    """With `upright`, a landscape page is turned to lie on portrait paper."""
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[page]) as sheet:
        turn = 270 if upright and sheet.get_width() > sheet.get_height() else 0
        with closing(sheet.render(scale=dpi / 72, rotation=turn, grayscale=True)) as bitmap:
            return Pixels(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)
