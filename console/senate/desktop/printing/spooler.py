"""A print job that ends whole or is withdrawn.

Qt's `abort` does nothing on Windows or under CUPS, and its `end` sends whatever was drawn and then reports success.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from senate.causes import log_cause
from senate.kernel.phrases import Problem, phrase

_CUPS_OPTIONS = 0xFE00
_one_at_a_time = threading.Lock()
"""Qt has one handler for its messages."""


class Job:
    def __init__(self, printer: QPrinter) -> None:
        self._printer = printer
        self.painter = QPainter()
        self.complaints: list[str] = []

    def turn_page(self) -> None:
        self.require(self._printer.newPage())

    def require(self, success: bool) -> None:
        for complaint in self.complaints:
            log_cause(complaint)
        if not success or self.complaints:
            raise Problem(phrase("printing-printer-failed", printer=self._printer.printerName()))


@contextmanager
def spooling(printer: QPrinter) -> Iterator[Job]:
    """Raises a `Problem` unless the system took every page. Any exception inside withdraws the job."""
    job = Job(printer)
    with _one_at_a_time, _overhearing(job.complaints):
        try:
            job.require(job.painter.begin(printer))
            yield job
        except BaseException:
            if job.painter.isActive():
                _withdraw(printer)
                job.painter.end()
            raise
        job.require(job.painter.end() and printer.printerState() is not QPrinter.PrinterState.Error)


def _withdraw(printer: QPrinter) -> None:
    if printer.abort() or printer.outputFormat() is not QPrinter.OutputFormat.NativeFormat:
        return
    engine, keys = printer.printEngine(), QPrintEngine.PrintEnginePropertyKey
    if sys.platform == "win32":
        # Choosing the printer again deletes the device context, and with it the unfinished document.
        engine.setProperty(keys.PPK_PrinterName, printer.printerName())
    else:
        # CUPS refuses a job of no copies.
        engine.setProperty(keys(_CUPS_OPTIONS), ["copies", "0"])


@contextmanager
def _overhearing(complaints: list[str]) -> Iterator[None]:
    """Qt's Windows engine tells of a lost page or picture only in its log."""

    def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if "PrintEngine::" in message and " failed" in message:
            complaints.append(message)
        elif callable(earlier):
            earlier(kind, context, message)

    earlier = None
    earlier = qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(earlier)
