"""How large and how frequent requests may be."""

import threading
import time
from collections.abc import Callable
from typing import NamedTuple

LARGEST_BODY = 32 * 1024
LARGEST_HEADERS = 16 * 1024
MOST_CONNECTIONS = 480
"""Windows can watch 512 sockets at once."""
IDLE_SECONDS = 10
MOST_ADDRESSES = 4096
ORDINARY_EFFORT = 0.005
"""Seconds of the processor's time."""


class Rate(NamedTuple):
    name: str
    per_second: int
    burst: int


# By address. A hotspot may put every phone behind one, so each rate has room for 200 of them.
LOOKING = Rate("looking", 300, 2000)
ASKING = Rate("asking", 100, 400)
STAFF = Rate("staff", 50, 200)
"""Apart from the players', so that nothing they do can lock the till."""


class Limiter:
    """A token bucket for each address and rate."""

    def __init__(
        self, clock: Callable[[], float] = time.monotonic, effort: Callable[[], float] = time.thread_time
    ) -> None:
        self._clock, self.effort = clock, effort
        self._buckets: dict[tuple[str, Rate], tuple[float, float]] = {}
        self._lock = threading.Lock()

    def admits(self, address: str, rate: Rate) -> bool:
        with self._lock:
            now = self._clock()
            tokens, then = self._buckets.pop((address, rate), (rate.burst, now))
            tokens = min(rate.burst, tokens + (now - then) * rate.per_second)
            self._buckets[address, rate] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._buckets) > MOST_ADDRESSES:
                del self._buckets[next(iter(self._buckets))]
            return tokens >= 1

    def charge(self, address: str, rate: Rate, effort: float) -> None:
        """A request that took long, such as a plan across the whole map, counts as several."""
        with self._lock:
            if bucket := self._buckets.get((address, rate)):
                self._buckets[address, rate] = (bucket[0] - effort // ORDINARY_EFFORT, bucket[1])
