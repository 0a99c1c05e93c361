"""Makes the standard streams safe for Cyrillic, whatever their encoding, and keeps typed text from steering them."""

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO, cast

_LATIN = "a|b|v|g|d|e|yo|zh|z|i|y|k|l|m|n|o|p|r|s|t|u|f|kh|ts|ch|sh|shch|'|y|'|e|yu|ya"
_LETTERS = dict(zip("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", _LATIN.split("|"), strict=True))
_SIGNS = dict(zip("–—−─━│┃÷×·•«»“”„‘’⁄№", '-----||/x**"""""\'\'/N', strict=True)) | {"→": "->", "←": "<-"}
_STAND_INS = _SIGNS | _LETTERS | {letter.upper(): latin.capitalize() for letter, latin in _LETTERS.items()}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""All but the tab and the line feed, and the marks that reverse the direction of writing."""
_ERROR_ICON = 0x10


class _Outlet:
    """A standard stream that raises `BrokenPipeError` when its reader has left, on every system."""

    def __init__(self, stream: TextIO, cleaned: Callable[[str], str]) -> None:
        self.stream: TextIO = stream.stream if isinstance(stream, _Outlet) else stream
        self._cleaned = cleaned

    def write(self, text: str) -> int:
        with _minding_the_reader():
            self.stream.write(self._cleaned(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        with _minding_the_reader():
            self.stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def harmless(text: str) -> str:
    """Spells control characters as JSON does, so a line of JSON keeps its meaning."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


@contextmanager
def guarded() -> Iterator[None]:
    """Whatever is printed inside this is `harmless`."""
    with redirect_stdout(_Outlet(sys.stdout, harmless)), redirect_stderr(_Outlet(sys.stderr, harmless)):
        yield


def bare(stream: TextIO) -> TextIO:
    """The stream without its guard, for what draws with control characters of its own."""
    return cast(TextIO, _Outlet(stream, str))


def complain(text: str, title: str) -> None:
    """The last word of a program that failed. One started by a double click on Windows says it in a box."""
    print(harmless(text), file=sys.stderr, flush=True)
    if sys.platform == "win32" and getattr(sys.stderr, "name", None) == os.devnull:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, title, _ERROR_ICON)


def prepare(for_json: bool) -> None:
    """Pipes and files get UTF-8. A terminal keeps its encoding, and gets stand-ins for the letters that it lacks."""
    codecs.register_error("senate-json", _escape)
    codecs.register_error("senate-plain", _spell_plainly)
    for name in ("stdout", "stderr"):
        # A program started by a double click on Windows has no streams at all.
        stream = getattr(sys, name) or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        setattr(sys, name, stream)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        encoding = codecs.lookup(stream.encoding).name if _has_own_encoding(stream) else "utf-8"
        if for_json and name == "stdout":
            stream.reconfigure(encoding="utf-8" if encoding == "utf-8" else "ascii", errors="senate-json")
        else:
            stream.reconfigure(encoding=encoding, errors="senate-plain")


def let_go() -> None:
    """Drops what a closed pipe or a full disk won't take, or Python would complain of it again at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def in_latin(text: str) -> str:
    return "".join(_STAND_INS.get(letter, letter) for letter in text)


@contextmanager
def _minding_the_reader() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Windows calls a write to a closed pipe an invalid argument.
        if error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
        raise


def _has_own_encoding(stream: io.TextIOWrapper) -> bool:
    return stream.isatty() or bool(os.environ.get("PYTHONIOENCODING"))


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(letter: str) -> str:
    if letter in _STAND_INS:
        return _STAND_INS[letter]
    parts = (_STAND_INS.get(part, part) for part in unicodedata.normalize("NFKD", letter))
    return "".join(filter(str.isascii, parts)) or "?"
