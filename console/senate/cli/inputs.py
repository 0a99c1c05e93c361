"""Standard input and files of orders, under the same limits as any other file."""

import re
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from queue import Empty, SimpleQueue

from senate.causes import cause_of
from senate.kernel.phrases import BadInput, bad_input
from senate.scenario.decoding import decoded
from senate.scenario.limits import FILE_BYTES, MEGABYTE, read_limited

LONGEST_LINE = 100_000
"""In characters."""
_BYTES_IN_A_LETTER = 4
_CHUNK_BYTES = 1 << 20
_FIRST_PAUSE_SECONDS = 0.05
_LINE = re.compile(r"[^\r\n]+")


def standard_input(limit: int = FILE_BYTES) -> bytes:
    """All of it, or a `BadInput` as soon as it passes the limit."""
    return b"".join(_chunks(limit))


def lines_of(file: str) -> Iterator[str]:
    """Those that are not empty. `-` gives each line as it arrives, so that a program can wait for every answer."""
    if file == "-":
        return _piped_lines()
    content = decoded(read_limited(Path(file)))
    if content is None:
        raise bad_input("cli-not-text", path=file)
    if any(line.end() - line.start() > LONGEST_LINE for line in _LINE.finditer(content)):
        raise _too_long()
    return (line[0] for line in _LINE.finditer(content))


def console_page() -> str:
    """The code page in which Windows' `echo` writes to a pipe. Other systems have none."""
    page = ""
    if sys.platform == "win32":
        from ctypes import windll

        page = f"cp{windll.kernel32.GetConsoleOutputCP()}"
    return page


def _piped_lines() -> Iterator[str]:
    unfinished = b""
    for chunk in _read_ahead():
        whole, _, unfinished = (unfinished + chunk).rpartition(b"\n")
        yield from _lines_in(whole)
        if len(unfinished) > LONGEST_LINE * _BYTES_IN_A_LETTER:
            raise _too_long()
    yield from _lines_in(unfinished)


def _lines_in(arrived: bytes) -> Iterator[str]:
    """Bytes that are no text are passed on all the same, since whoever sent them waits for an answer to each line."""
    for line in _LINE.findall(decoded(arrived, console_page()) or arrived.decode(errors="surrogateescape")):
        if len(line) > LONGEST_LINE:
            raise _too_long()
        yield line


def _read_ahead() -> Iterator[bytes]:
    """Takes all that is on offer before giving any, so that a flood is refused before its first order is given."""
    arrived: SimpleQueue[bytes | BadInput] = SimpleQueue()

    def read() -> None:
        try:
            for chunk in _chunks(FILE_BYTES):
                arrived.put(chunk)
            arrived.put(b"")
        except BadInput as refusal:
            arrived.put(refusal)

    threading.Thread(target=read, daemon=True).start()
    held: list[bytes] = []
    pause = _FIRST_PAUSE_SECONDS
    while True:
        try:
            # Never without a timeout, or Windows would not hear Ctrl+C.
            chunk = arrived.get(timeout=pause if held else 1)
        except Empty:
            if held:
                yield from held
                held, pause = [], 0
            continue
        if isinstance(chunk, BadInput):
            raise chunk
        if not chunk:
            yield from held
            return
        held.append(chunk)


def _chunks(limit: int) -> Iterator[bytes]:
    if sys.stdin is None:
        return
    # Unbuffered: it returns what has arrived, and holds no lock that the interpreter needs in order to exit.
    stream = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    total = 0
    try:
        while chunk := stream.read(_CHUNK_BYTES):
            total += len(chunk)
            if total > limit:
                raise bad_input("cli-input-too-big", limit=limit // MEGABYTE)
            yield chunk
    except OSError as error:
        raise bad_input("cli-input-unreadable", cause=cause_of(error)) from error


def _too_long() -> BadInput:
    return bad_input("cli-line-too-long", limit=LONGEST_LINE)
