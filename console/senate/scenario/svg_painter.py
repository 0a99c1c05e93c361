"""Draws an SVG as a PNG. It is a program of its own, so that a drawing that never finishes can be stopped.

Arguments: the drawing's file, the picture's file, its width and height, and the seconds allowed.
"""

import faulthandler
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

UNREADABLE = 3
"""The exit code for a file that is no drawing. Any other failure means that it was too much to draw."""
_MEMORY_MB, _BUFFER_MB = 230, 128
_QUICK_COMPRESSION = 15


def main(arguments: Sequence[str]) -> int:
    from PySide6.QtGui import QGuiApplication, QImage, QImageReader, QImageWriter, QPainter
    from PySide6.QtSvg import QSvgRenderer

    source, target, width, height, seconds = arguments
    # Qt aborts on lettering unless an application exists, and on Windows an offscreen one has no fonts.
    _ = QGuiApplication(["senate", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
    QImageReader.setAllocationLimit(_BUFFER_MB)
    image = QImage(int(width), int(height), QImage.Format.Format_RGB32)
    image.fill("white")
    with _limited(float(seconds)):
        drawing = QSvgRenderer(source)
        if not drawing.isValid():
            return UNREADABLE
        with QPainter(image) as painter:
            drawing.render(painter)
    writer = QImageWriter(target, b"png")
    writer.setCompression(_QUICK_COMPRESSION)
    return 0 if writer.write(image) else 1


@contextmanager
def _limited(seconds: float) -> Iterator[None]:
    """Ends the process from outside Python, which gets no turn while Qt draws."""
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(2 * seconds, exit=True, file=2)
        yield
        faulthandler.cancel_dump_traceback_later()
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (int(_MEMORY_MB * 1e6 * max(seconds, 1)),) * 2)
        # Processor time, so that a busy laptop refuses no more than an idle one.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        yield
        signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
