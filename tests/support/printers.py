"""A printer that writes a file, so that no test ever uses paper."""

from PySide6.QtPrintSupport import QPrinter

from senate.desktop.printing import printer


def file_printer(path, dpi=300):
    device = QPrinter(QPrinter.PrinterMode.HighResolution)
    device.setOutputFileName(str(path))
    device.setResolution(dpi)
    return device


def plug_in(monkeypatch, path):
    """From now on the only printer is "Office", and its latest job is the PDF at `path`."""
    monkeypatch.setattr(printer, "printer_names", lambda: ["Office"])
    monkeypatch.setattr(printer, "open_printer", lambda name: file_printer(path, 200))
    return path
