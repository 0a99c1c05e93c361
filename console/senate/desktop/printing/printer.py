"""Sends a PDF's pages to a printer through Qt, at true size. Safe on a worker thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from senate.kernel.phrases import Problem, phrase
from senate_printables.documents import Paper

if TYPE_CHECKING:
    from senate_printables.pdf import Pdf

FINEST_DPI = 600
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


def page_image(pdf: "Pdf", page: int, dpi: float, *, upright: bool = False) -> QImage:
    from senate_printables.raster import rasterise

    pixels = rasterise(pdf.data, page, dpi, upright=upright)
    return QImage(pixels.data, pixels.width, pixels.height, pixels.stride, QImage.Format.Format_Grayscale8).copy()


def print_pdf(pdf: "Pdf", printer: QPrinter, title: str, progress: Callable[[int, int], None]) -> None:
    """`progress(done, total)` may raise, which withdraws the job."""
    _set_up(printer, pdf.paper, pdf.duplex, title)
    painter = QPainter()
    if not painter.begin(printer):
        raise _failure(printer)
    try:
        dpi = min(printer.resolution(), FINEST_DPI)
        dots = printer.resolution() / dpi
        for page in range(pdf.pages):
            if page and not printer.newPage():
                raise _failure(printer)
            image = page_image(pdf, page, dpi, upright=True)
            painter.drawImage(QRectF(0, 0, image.width() * dots, image.height() * dots), image)
            progress(page + 1, pdf.pages)
    except BaseException:
        printer.abort()
        painter.end()
        raise
    if not painter.end() or printer.printerState() is QPrinter.PrinterState.Error:
        raise _failure(printer)


def _set_up(printer: QPrinter, paper: Paper, duplex: bool, title: str) -> None:
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    # Measure from the paper's corner, not the printable area's, or backs would miss their fronts.
    printer.setFullPage(True)
    printer.setColorMode(QPrinter.ColorMode.GrayScale)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if duplex else QPrinter.DuplexMode.DuplexNone)


def _failure(printer: QPrinter) -> Problem:
    return Problem(phrase("printing-printer-failed", printer=printer.printerName()))
