"""Waitress's loop over its sockets, without asking every idle connection at every turn what it is waiting for.

With two connections to each of 200 phones, that asking costs more than the answers do.
"""

import selectors
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

SWEEP_SECONDS = 1
"""How often the idle are asked all the same, since waitress marks those that have timed out."""


def serve(channels: dict[int, Any], crowded: int) -> None:
    """Until no socket is left. From `crowded` sockets on, any idle one may have been told to make room."""
    # These two keep nothing in the system, so a socket may be closed while it is still listed.
    selector = getattr(selectors, "PollSelector", selectors.SelectSelector)()
    watched: dict[int, tuple[Any, int]] = {}
    idle: set[int] = set()
    swept = 0.0
    while channels:
        if len(channels) >= crowded or time.monotonic() - swept > SWEEP_SECONDS:
            idle, swept = set(), time.monotonic()
        for number in (channels.keys() | watched.keys()) - idle:
            channel = channels.get(number)
            events = 0 if channel is None else _wanted(channel)
            if watched.get(number) != (channel, events):
                if watched.pop(number, None):
                    selector.unregister(number)
                if events:
                    selector.register(number, events, channel)
                    watched[number] = channel, events
            if events == selectors.EVENT_READ and isinstance(channel, HTTPChannel):
                idle.add(number)
        for key, events in selector.select(SWEEP_SECONDS):
            idle.discard(key.fd)
            for event, handle in ((selectors.EVENT_READ, wasyncore.read), (selectors.EVENT_WRITE, wasyncore.write)):
                if events & event and key.fd in channels and channels[key.fd] is key.data:
                    handle(key.data)


def _wanted(channel: Any) -> int:
    reads = selectors.EVENT_READ if channel.readable() else 0
    return reads | (selectors.EVENT_WRITE if channel.writable() and not channel.accepting else 0)
