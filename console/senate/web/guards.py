"""What every request must pass, and what every response carries."""

import gzip
import socket
from functools import cache, lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Response, abort, request

SMALLEST_TO_COMPRESS = 4096

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def require_own_host(named: str) -> None:
    """Another site's name may be made to point at this laptop, and its scripts would then count as ours."""
    if not _is_own_host(request.host, named):
        abort(421)


def require_own_page() -> None:
    """A browser sends JSON to another site only with that site's consent, which we never give."""
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    if origin not in (None, request.host_url.rstrip("/")) or site not in (None, "same-origin"):
        abort(403)
    if request.mimetype != "application/json":
        abort(415)


def finish(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    wordy = response.mimetype in ("text/html", "application/json") and not response.direct_passthrough
    if wordy and (response.content_length or 0) >= SMALLEST_TO_COMPRESS and request.accept_encodings["gzip"]:
        response.set_data(_compressed(response.get_data()))
        response.content_encoding = "gzip"
    return response


@lru_cache(maxsize=64)
def _is_own_host(host: str, named: str) -> bool:
    name = ""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        ip_address(name)
    except ValueError:
        return name in (named.lower(), *_own_names())
    return True


@cache
def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    return "localhost", name, f"{name}.local"


@lru_cache(maxsize=16)
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=3, mtime=0)
