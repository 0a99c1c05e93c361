"""Says why no window can open, where Qt would abort. It costs nothing when all is well."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from senate import terminal
from senate.kernel.phrases import Problem, phrase
from senate.language import Words

_ON_LINUX = sys.platform == "linux"
_XCB = dict.fromkeys(("cursor", "image", "randr", "render", "render-util", "shape", "shm", "xfixes"), 0)
_XCB |= {"icccm": 4, "keysyms": 1, "sync": 1, "util": 1, "xkb": 1}
LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    **{f"libxcb-{name}.so.{number}": f"libxcb-{name}{number}" for name, number in _XCB.items()},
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
            terminal.complain(words.explain(diagnosis((*complaints, message)[0]), "\n"), words("app-name"))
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
    if _ON_LINUX and (missing := [package for library, package in LIBRARIES.items() if not _loads(library)]):
        reasons.append(phrase("launch-missing-libraries", packages=" ".join(missing)))
    return Problem(*(reasons or [phrase("launch-no-window", cause=cause.strip(" ."))]), phrase("launch-try-demo"))


def _lacks_display() -> bool:
    return _ON_LINUX and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def _loads(library: str) -> bool:
    import ctypes

    with suppress(OSError):
        return bool(ctypes.CDLL(library))
    return False
