"""Keeps the screen on and the laptop from sleeping."""

import logging
import threading
from collections.abc import Callable

_granted: dict[threading.Event, bool] = {}
"""The system's answer to each request that still stands."""


def keep_awake() -> Callable[[], None]:
    """Holds until what it returns is called, or the process ends. Where the system refuses, nothing happens."""
    released = threading.Event()
    threading.Thread(target=_hold, args=(released,), name="awake", daemon=True).start()
    return released.set


def is_kept_awake() -> bool | None:
    """`False` if the system has refused, and `None` if it hasn't been asked or has yet to answer."""
    answers = [granted for released, granted in _granted.copy().items() if not released.is_set()]
    return any(answers) if answers else None


def _hold(released: threading.Event) -> None:
    """On a thread of its own: loading the library and asking the desktop may each take a while."""
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass") as mode:
            _granted[released] = bool(mode.active)
            released.wait()
    except Exception:
        logging.getLogger(__name__).info("The laptop could not be kept awake", exc_info=True)
        _granted[released] = False
        released.wait()
    del _granted[released]
