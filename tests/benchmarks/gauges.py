"""Time and memory, as the window's benchmarks measure them."""

import gc
import multiprocessing
import os
import re
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from senate.__main__ import OBJECTS_BETWEEN_COLLECTIONS


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def percentile_99(values):
    return statistics.quantiles(values, n=100, method="inclusive")[98]


def megabytes(which):
    """`VmRSS` for now, `VmHWM` for the peak. Only Linux tells; elsewhere it is not a number."""
    status = Path("/proc/self/status")
    return int(re.search(rf"{which}:\s*(\d+)", status.read_text())[1]) * 1024 / 1e6 if status.exists() else float("nan")


def in_a_new_process(function, *arguments):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), gc.set_threshold, (OBJECTS_BETWEEN_COLLECTIONS,)
    ) as pool:
        return pool.submit(function, *arguments).result()
