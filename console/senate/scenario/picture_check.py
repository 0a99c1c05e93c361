"""The one test of a picture, by whichever way it comes in. What passes can be shown and printed."""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from senate.kernel.atlas import Point
from senate.kernel.phrases import Phrase
from senate.scenario import limits
from senate.scenario.picture_faults import EXIT_CODES, Fault, Unusable
from senate.scenario.raster_check import check_raster

_SIDES, _TRIAL_SIDE = (3200, 1280), 384
"""In pixels. A drawing is tried small, so that one that would never finish is soon told from one that is only rich."""
_SECONDS, _MEMORY, _MOST_MEGABYTES = 0.8, 230_000_000, 12
"""A trial's, and about as much for each megabyte: a long file has earned more than one that multiplies itself."""
_PATIENCE = 10
"""How many times as much a drawing gets once it has passed."""
_MOST_MEMORY, _STUCK_SECONDS = 2_000_000_000, 180


def picture_fault(data: bytes, kind: str) -> Phrase | None:
    try:
        (check_drawing if kind == "svg" else check_raster)(data)
    except Unusable as unusable:
        return unusable.of_background()
    return None


@lru_cache(maxsize=1)
def check_drawing(data: bytes) -> bytes:
    """Returns the trial, a small square PNG."""
    return _drawn(data, (_TRIAL_SIDE, _TRIAL_SIDE), 1)


@lru_cache(maxsize=1)
def drawn_as_png(data: bytes, size: Point) -> bytes:
    """As large as can be drawn in good time. At worst it is the trial, so a drawing that passed is always shown."""
    trial = check_drawing(data)
    for longest in _SIDES:
        with suppress(Unusable):
            return _drawn(data, (size[0] * longest / max(size), size[1] * longest / max(size)), _PATIENCE)
    return trial


def _drawn(data: bytes, pixels: Point, patience: int) -> bytes:
    megabytes = min(len(data) / limits.MEGABYTE, _MOST_MEGABYTES)
    seconds = patience * _SECONDS * (1 + megabytes)
    memory = min(round(patience * _MEMORY * max(megabytes, 1)), _MOST_MEMORY)
    numbers = *(max(1, round(side)) for side in pixels), seconds, memory
    program = ["--draw-svg"] if getattr(sys, "frozen", False) else ["-P", "-m", "senate.scenario.svg_painter"]
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            source, target = Path(folder, "drawing.svg"), Path(folder, "picture.png")
            source.write_bytes(data)
            code = subprocess.run(
                [sys.executable, *program, source, target, *map(str, numbers)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                timeout=_STUCK_SECONDS,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                check=False,
            ).returncode
            if code == 0:
                return target.read_bytes()
    except subprocess.TimeoutExpired as error:
        raise Unusable(Fault.SLOW) from error
    except OSError as error:
        raise Unusable(Fault.UNDRAWN) from error
    raise Unusable(next((fault for fault in Fault if EXIT_CODES[fault] == code), Fault.SLOW))
