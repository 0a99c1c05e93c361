"""Runs the pages on waitress, on threads of their own, until told to stop."""

import errno
import logging
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, Self

from senate.awake import keep_awake
from senate.causes import cause_of
from senate.kernel.phrases import Problem, phrase
from senate.outside_undo.print_settings import set_base_address
from senate.rome.state import Game
from senate.session import Session
from senate.web import limits
from senate.web.addresses import EVERYWHERE, LOOPBACK, USUAL_PORT, local_addresses
from senate.web.staff_link import PATHS, link_path, staff_token

THREADS = 3
"""They share one interpreter with the window, so more would only slow it."""
SWITCH_SECONDS = 0.001
"""A thread waits this long for a busy interpreter after each use of a socket, and a request makes about eight.

At Python's usual 5 ms, requests come faster than the loop can take them in while the window or a page is drawn.
"""
STOP_SECONDS = 3


class PhoneServer:
    """Serves from the moment it is made. Raises a `Problem` that says why it can't."""

    def __init__(
        self,
        session: Session[Game],
        language: str,
        host: str = LOOPBACK,
        port: int = USUAL_PORT,
        in_suspense: Callable[[], bool] = bool,
    ) -> None:
        from flask import request
        from waitress.server import create_server

        from senate.web.app import create_app
        from senate.web.bulletin_cache import BulletinCache
        from senate.web.channel import SPARE_CONNECTIONS, PatientChannel
        from senate.web.loop import serve
        from senate.web.pages import warm_up

        self._session, self.host = session, host
        self.was_reached = False
        """Whether a request has come from another device. The laptop's own browser proves nothing of a firewall."""
        self._channels: dict[int, Any] = {}
        with ExitStack() as undo:
            listener = undo.enter_context(_listen(host, port))
            self.port: int = listener.getsockname()[1]
            own = [address.host for address in local_addresses()]
            hosts = own if host in EVERYWHERE else [host]
            self.urls = [f"http://{f'[{each}]' if ':' in each else each}:{self.port}" for each in hosts or [LOOPBACK]]
            for post in PATHS:
                staff_token(session, post)
            bulletins = BulletinCache(session, in_suspense)
            undo.callback(bulletins.close)
            warm_up(bulletins.current())
            set_base_address(session, self.urls[0])
            _allow_many_connections()
            # It warns whenever a request waits for a thread, which is ordinary with a hall full of phones.
            logging.getLogger("waitress.queue").setLevel(logging.ERROR)
            self.app = create_app(session, bulletins, language, host)
            self.app.teardown_request(lambda _: self._note_caller(request.remote_addr or host, (host, *own)))
            server: Any = create_server(
                self.app,
                map=self._channels,
                sockets=[listener],
                threads=THREADS,
                ident="senate",
                connection_limit=limits.MOST_CONNECTIONS,
                channel_timeout=limits.IDLE_SECONDS,
                cleanup_interval=2,
                max_request_header_size=limits.LARGEST_HEADERS,
                # Beyond our own limit, so that a request that is only somewhat too large is told so in words.
                max_request_body_size=2 * limits.LARGEST_BODY,
                log_socket_errors=False,
            )
            server.channel_class = PatientChannel
            self._server = server
            undo.callback(keep_awake())
            undo.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(SWITCH_SECONDS)
            self._undo = undo.pop_all()
        crowded = limits.MOST_CONNECTIONS - SPARE_CONNECTIONS
        self._thread = threading.Thread(target=serve, args=(self._channels, crowded), name="phones", daemon=True)
        self._thread.start()

    @property
    def players_url(self) -> str:
        return f"{self.urls[0]}/"

    @property
    def staff_url(self) -> str:
        return self.links[""]

    @property
    def links(self) -> dict[str, str]:
        """The secret ones, by post."""
        return {post: f"{self.urls[0]}{link_path(self._session, post)}" for post in PATHS}

    def stop(self) -> None:
        """A sale that is under way is finished first."""
        from waitress import wasyncore

        if not self._thread.is_alive():
            return
        self._server.task_dispatcher.shutdown(timeout=STOP_SECONDS)
        # The sockets belong to the server's thread, which ends when it has none left.
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels, ignore_all=True))
        self._thread.join(STOP_SECONDS)
        self._undo.close()
        with suppress(Problem):
            set_base_address(self._session, None)

    def _note_caller(self, caller: str, own: tuple[str, ...]) -> None:
        self.was_reached = self.was_reached or not (caller in own or caller.startswith("127.") or caller == "::1")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Problem(phrase("web-port-busy", port=str(port))) from error
        if code == errno.EACCES:
            raise Problem(phrase("web-port-forbidden", port=str(port))) from error
        if code in (errno.EADDRNOTAVAIL, None) or isinstance(error, socket.gaierror) or code < 0:
            raise Problem(phrase("web-not-our-address", host=host)) from error
        assert isinstance(error, OSError)
        raise Problem(phrase("web-cannot-listen", cause=cause_of(error))) from error


def _allow_many_connections() -> None:
    """macOS starts a program with room for 256 open files, and the game file must still be among them."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < 2 * limits.MOST_CONNECTIONS:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (2 * limits.MOST_CONNECTIONS, ceiling))
