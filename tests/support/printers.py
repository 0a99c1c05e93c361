"""A printer that writes a file, so that no test ever uses paper."""

from PySide6.QtPrintSupport import QPrinter

from senate.desktop.printing import printer


def file_printer(path, dpi=300):
    device = QPrinter(QPrinter.PrinterMode.HighResolution)
    device.setOutputFileName(str(path))
    device.setResolution(dpi)
    return device


def earlier(path):
    return path.with_stem("earlier job")


def plug_in(monkeypatch, path):
    """From now on the only printer is "Office". Its latest job is the PDF at `path`, the one before at `earlier`."""

    def open_printer(name):
        if path.exists():
            path.replace(earlier(path))
        return file_printer(path, 200)

    monkeypatch.setattr(printer, "printer_names", lambda: ["Office"])
    monkeypatch.setattr(printer, "open_printer", open_printer)
    return path
