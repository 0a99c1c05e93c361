"""Collects garbage on the window's thread only.

Left alone, Python collects on whichever thread happens to allocate. A Qt object that is destroyed on a worker leaves
its timers and events behind on the window's thread, which then crashes.
"""

import gc
from functools import cache

from PySide6.QtCore import QCoreApplication, QTimer

LOOK_EVERY_MS = 250


@cache
def take_over() -> None:
    gc.disable()
    timer = QTimer(QCoreApplication.instance(), interval=LOOK_EVERY_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def collect_if_due() -> None:
    """By Python's own thresholds: the oldest generation that has passed its own, once the youngest has."""
    due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))
