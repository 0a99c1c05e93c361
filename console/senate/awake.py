"""Keeps the screen on and the laptop from sleeping."""

import logging
import threading
from collections.abc import Callable


def keep_awake() -> Callable[[], None]:
    """Holds until what it returns is called, or the process ends. Where the system refuses, nothing happens."""
    released = threading.Event()
    threading.Thread(target=_hold, args=(released,), name="awake", daemon=True).start()
    return released.set


def _hold(released: threading.Event) -> None:
    """On a thread of its own: loading the library and asking the desktop may each take a while."""
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
    except Exception:
        logging.getLogger(__name__).info("The laptop could not be kept awake", exc_info=True)
