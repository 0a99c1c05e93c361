"""Says why no window can open, where Qt would abort. It costs nothing when all is well."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from senate.kernel.phrases import Problem, phrase
from senate.language import Words

LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
"""What Qt needs of a Linux system, and the Debian package that holds each."""


@contextmanager
def watching(words: Words) -> Iterator[None]:
    """Start Qt inside this. It raises a `Problem`, or, once Qt has given up, prints one and exits with status 2."""
    if _lacks_display():
        raise diagnosis("")
    try:
        from PySide6 import QtCore, QtWidgets
    except ImportError as error:
        raise diagnosis(str(error)) from error
    complaints: list[str] = []

    def hear(kind: QtCore.QtMsgType, _context: QtCore.QMessageLogContext, message: str) -> None:
        fatal = kind == QtCore.QtMsgType.QtFatalMsg
        if fatal and "platform plugin" in message:
            print(words.explain(diagnosis((*complaints, message)[0]), "\n"), file=sys.stderr, flush=True)
            # Qt aborts the process as soon as this returns, so no exception would get out.
            os._exit(2)
        elif QtWidgets.QApplication.startingUp() and not fatal:
            complaints.append(message)
        else:
            print(message, file=sys.stderr, flush=True)

    QtCore.qInstallMessageHandler(hear)
    try:
        yield
    finally:
        QtCore.qInstallMessageHandler(None)


def diagnosis(cause: str) -> Problem:
    reasons = [phrase("launch-no-display")] if _lacks_display() else []
    if missing := missing_packages():
        reasons.append(phrase("launch-missing-libraries", packages=" ".join(missing)))
    return Problem(*(reasons or [phrase("launch-no-window", cause=cause.strip(" ."))]), phrase("launch-try-demo"))


def missing_packages() -> list[str]:
    if not _is_linux():
        return []
    return [package for library, package in LIBRARIES.items() if not _loads(library)]


def _is_linux() -> bool:
    return sys.platform == "linux"


def _lacks_display() -> bool:
    return _is_linux() and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
