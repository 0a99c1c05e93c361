"""Reads .xlsx, .xls and .ods in a process of its own.

The reader is native code: it can't be interrupted, and on a damaged file it may abort, which would take a running
game's window with it.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait

import msgspec

from senate.kernel.phrases import bad_input
from senate.language import LANGUAGES, words_for
from senate.scenario.sheets.grids import Grid, Progress, filled_rows, too_large
from senate.scenario.sheets.workbook_reader import Reply, Request

READER_COMMAND = "read-workbook"

_PATIENCE = 120
"""Seconds. A workbook at the limits takes a tenth of that."""
_REPORTS = ("ledger", "balances", "log")


def read_workbook(data: bytes, file: str, progress: Progress) -> list[Grid]:
    reports = tuple(words_for(language)(f"exports-sheet-{title}") for language in LANGUAGES for title in _REPORTS)
    answer, complaint = _converse(msgspec.msgpack.encode(Request(data, reports)), progress)
    try:
        reply = msgspec.msgpack.decode(answer, type=Reply)
    except msgspec.DecodeError:
        starved = b"memory allocation" in complaint or b"MemoryError" in complaint
        reply = Reply(fault="too-large" if starved else "damaged")
    if reply.fault == "too-large":
        raise too_large(file)
    if reply.fault:
        raise bad_input(f"sheets-workbook-{reply.fault}", file=file)
    return [
        Grid(
            file,
            sheet.name,
            filled_rows(sheet.rows, Grid(file, sheet.name, []).where, progress),
            "",
            sheet.hidden,
            marks=sheet.marks,
        )
        for sheet in reply.sheets
    ]


def _converse(data: bytes, progress: Progress) -> tuple[bytes, bytes]:
    # A bundled console has no interpreter to call, so it calls itself.
    arguments = [READER_COMMAND] if getattr(sys, "frozen", False) else ["-P", "-m", Reply.__module__]
    deadline = time.monotonic() + _PATIENCE
    with (
        ThreadPoolExecutor(1) as pool,
        subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as reader,
    ):
        answer = pool.submit(reader.communicate, data)
        try:
            while not wait([answer], timeout=0.1).done and time.monotonic() < deadline:
                progress(0.1)
        finally:
            reader.kill()
            wait([answer])
        return answer.result()
