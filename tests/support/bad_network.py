"""A phone's own way to a web application, on which requests are delayed, lost, repeated and overtaken.

Faults are scripted one at a time, or drawn from a seed. They spare pages and their files, so a reload always works.
"""

import random
import threading
import time
from io import BytesIO

from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.test import run_wsgi_app

LONGEST_HOLD_SECONDS = 60
FAULTS = ("lose_request", "lose_reply", "deliver_late", "deliver_twice", "delay_request", "delay_reply")
_LOST = (b"",), "502 Bad Gateway", {}


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Trap:
    """One scripted fault. `sprung` is set once a request has met it; a held reply waits for `release`."""

    def __init__(self, fault, route):
        self.fault, self.route = fault, route
        self.sprung, self.released = threading.Event(), threading.Event()
        self.release = self.released.set


class Link:
    """Serves `app` on a port of its own, so a browser keeps separate storage for each link."""

    def __init__(self, app):
        self.offline = False
        self.met = []
        """The faults that requests have met, with their routes."""
        self._app, self._traps, self._late = app, [], []
        self._chance, self._rate, self._longest_delay = None, 0, 0
        self._lock, self._under_way = threading.Condition(), 0
        self._server = make_server("127.0.0.1", 0, self._carry, threaded=True, request_handler=_Quiet)
        self.url = f"http://127.0.0.1:{self._server.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def trap(self, fault, route):
        """The next request whose path ends in `route` meets one of `FAULTS`, or `hold_reply`."""
        self._traps.append(Trap(fault, route))
        return self._traps[-1]

    def storm(self, seed, rate=0.3, longest_delay=0.4):
        self._chance, self._rate, self._longest_delay = random.Random(seed), rate, longest_delay

    def calm(self):
        self._rate, self.offline = 0, False

    def deliver_late(self):
        """Lets through the requests that were kept back, the newest first. Nobody hears their replies."""
        with self._lock:
            late, self._late = self._late, []
        for environ, body in reversed(late):
            self._deliver(environ, body)

    def close(self):
        self.offline = True
        for trap in self._traps:
            trap.release()
        self._server.shutdown()
        with self._lock:
            self._lock.wait_for(lambda: not self._under_way, LONGEST_HOLD_SECONDS)

    def _carry(self, environ, start_response):
        with self._lock:
            self._under_way += 1
        try:
            body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
            by_script = environ.get("HTTP_SEC_FETCH_DEST") == "empty"
            content, status, headers = (self._through_faults if by_script else self._deliver)(environ, body)
        finally:
            with self._lock:
                self._under_way -= 1
                self._lock.notify_all()
        start_response(status, list(headers.items()))
        return content

    def _through_faults(self, environ, body):
        fault, trap, delay = self._draw(environ["PATH_INFO"])
        if fault in ("deliver_late", "deliver_twice"):
            with self._lock:
                self._late.append((environ, body))
        time.sleep(delay if fault == "delay_request" else 0)
        reply = _LOST if fault in ("lose_request", "deliver_late") else self._deliver(environ, body)
        time.sleep(delay if fault == "delay_reply" else 0)
        if trap:
            trap.sprung.set()
            trap.released.wait(LONGEST_HOLD_SECONDS if fault == "hold_reply" else 0)
        return _LOST if fault == "lose_reply" else reply

    def _draw(self, path):
        with self._lock:
            if self.offline:
                return "lose_request", None, 0
            for trap in self._traps:
                if trap.route and path.endswith(trap.route):
                    trap.route = None
                    return trap.fault, trap, 0.15
            if not self._rate or self._chance.random() >= self._rate:
                return None, None, 0
            self.met.append((self._chance.choice(FAULTS), path.rpartition("/")[2]))
            return self.met[-1][0], None, self._chance.uniform(0, self._longest_delay)

    def _deliver(self, environ, body):
        return run_wsgi_app(self._app, {**environ, "wsgi.input": BytesIO(body)}, buffered=True)


def take_turns(chance, *people):
    """Runs generators to their ends, a step of one at a time, in an order drawn from `chance`."""
    waiting = list(people)
    while waiting:
        person = chance.choice(waiting)
        if next(person, StopIteration) is StopIteration:
            waiting.remove(person)
