"""Sends a PDF's pages to a printer through Qt, at true size. Safe on a worker thread.

The rasteriser is slow to load, so it is imported where it is used, which is off the window's thread.
"""

import math
import sys
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from senate.desktop.printing.spooler import spooling
from senate.kernel.phrases import Phrase, Problem, phrase
from senate_printables.documents import Paper

if TYPE_CHECKING:
    from senate_printables.pdf import Pdf

# Windows spools a picture uncompressed and in full colour, which at 600 dpi is over 100 MB a page.
FINEST_DPI = 300 if sys.platform == "win32" else 600
_BAND = 240
_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def printer_names() -> list[str]:
    """The default first. A network printer that is off can make this take seconds."""
    default = QPrinterInfo.defaultPrinterName()
    return sorted(QPrinterInfo.availablePrinterNames(), key=lambda name: name != default)


def open_printer(name: str) -> QPrinter:
    found = QPrinterInfo.printerInfo(name)
    if found.isNull():
        raise Problem(phrase("printing-printer-gone", printer=name) if name else phrase("printing-no-printer"))
    return QPrinter(found, QPrinter.PrinterMode.HighResolution)


def page_image(pdf: "Pdf", page: int, dpi: float) -> QImage:
    from senate_printables.raster import rasterise

    return _image(*rasterise(pdf.data, page, dpi))


def print_pdf(pdf: "Pdf", printer: QPrinter, title: str, progress: Callable[[int, int], None]) -> int:
    """Returns how many pages were sent. `progress(done, total)` may raise, which withdraws the job."""
    _set_up(printer, pdf.paper, pdf.duplex, title)
    one_sided = _is_one_sided(printer)
    originals = [original for original in pdf.originals if original is not None or not one_sided]
    dots = math.ceil(printer.resolution() / FINEST_DPI)
    # Copies are drawn from the same images, which Qt then sends only once.
    bands_of = lru_cache(maxsize=4)(partial(_bands, pdf, printer.resolution() / dots))
    with spooling(printer) as job:
        job.painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for page, original in enumerate(originals):
            if page:
                job.turn_page()
            for top, image in () if original is None else bands_of(original):
                job.painter.drawImage(QRect(0, top * dots, image.width() * dots, image.height() * dots), image)
            progress(page + 1, len(originals))
    return len(originals)


def cautions(pdf: "Pdf", printer: QPrinter) -> list[Phrase]:
    """What the organiser should know once a PDF has been sent."""
    return [phrase("printing-one-sided")] if pdf.duplex and _is_one_sided(printer) else []


def _is_one_sided(printer: QPrinter) -> bool:
    """Qt ignores a request for both sides that the printer can't meet."""
    return printer.duplex() is QPrinter.DuplexMode.DuplexNone


def _bands(pdf: "Pdf", dpi: float, page: int) -> list[tuple[int, QImage]]:
    """The page in strips, less the blank ones. Qt keeps Python's lock while it draws, so a whole page at once would
    freeze the window for a second."""
    from senate_printables.raster import rasterise

    data, width, height, stride = rasterise(pdf.data, page, dpi, upright=True)
    strips = ((top, data[top * stride : (top + _BAND) * stride]) for top in range(0, height, _BAND))
    return [(top, _image(strip, width, len(strip) // stride, stride)) for top, strip in strips if strip.strip(b"\xff")]


def _image(data: bytes, width: int, height: int, stride: int) -> QImage:
    return QImage(data, width, height, stride, QImage.Format.Format_Grayscale8).copy()


def _set_up(printer: QPrinter, paper: Paper, duplex: bool, title: str) -> None:
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    # Measure from the paper's corner, not the printable area's, or backs would miss their fronts.
    printer.setFullPage(True)
    printer.setColorMode(QPrinter.ColorMode.GrayScale)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if duplex else QPrinter.DuplexMode.DuplexNone)
