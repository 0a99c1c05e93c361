"""Two changes to how waitress watches its connections."""

from operator import attrgetter
from typing import Any

from waitress.channel import HTTPChannel

SPARE_CONNECTIONS = 8


class PatientChannel(HTTPChannel):
    def __init__(self, server: Any, sock: Any, addr: Any, adj: Any, map: Any = None) -> None:
        """Near the limit, the longest idle one makes room: a browser opens several to load a page, and keeps them."""
        others = server.active_channels.values()
        if len(others) >= adj.connection_limit - SPARE_CONNECTIONS:
            idle = (
                one for one in others if not (one.requests or one.request or one.total_outbufs_len or one.will_close)
            )
            if longest := min(idle, key=attrgetter("last_activity"), default=None):
                longest.will_close = True
        super().__init__(server, sock, addr, adj, map)

    def writable(self) -> bool:
        """Waits for a worker that is sending, where waitress would spin and starve it of the interpreter's lock.

        With a hall full of phones that spin is most of the server's work, and it makes the window stutter.
        """
        if self.total_outbufs_len:
            with self.outbuf_lock:
                return bool(super().writable())
        return self.will_close or self.close_when_flushed
