"""Puts the routes behind the guards, and turns what goes wrong into a sentence."""

from functools import partial
from pathlib import PurePath

from flask import Flask, Response, abort, g, request, send_from_directory
from werkzeug.exceptions import HTTPException

from senate import error_log
from senate.kernel.phrases import Phrase, Problem, phrase
from senate.printing.tokens import read_card
from senate.rome.orders import Post
from senate.rome.state import Game
from senate.session import Session
from senate.storage.problems import FileProblem
from senate.web import guards, limits, pages, players, receipts, referees, staff, staff_link
from senate.web.bulletin_cache import BulletinCache
from senate.web.rendering import FOLDER, render

STATIC_SECONDS = 600

_STATIC_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Python would ask Windows' registry, where any program may have called a script plain text."""
_EXPLAINED = (403, 404, 413, 421, 429)
_LABORIOUS = ("players.ask", "receipts.receipt")
_POSTS = {post or "staff": post for post in staff_link.PATHS}
"""By the blueprint that each one's link opens."""


class Revoked(Problem):
    pass


def create_app(
    session: Session[Game], press: BulletinCache, language: str, host: str = "", limiter: limits.Limiter | None = None
) -> Flask:
    """`host` is a name by which phones may reach us, besides the laptop's own names and addresses."""
    app = Flask(__name__, static_folder=None)
    app.add_url_rule("/static/<path:filename>", "static", _static)
    app.config.update(
        LANGUAGE=language, MAX_CONTENT_LENGTH=limits.LARGEST_BODY, SEND_FILE_MAX_AGE_DEFAULT=STATIC_SECONDS
    )
    app.register_blueprint(players.routes(press.current, partial(read_card, session)))
    app.register_blueprint(staff.routes(session, press.current))
    app.register_blueprint(staff.routes(session, press.current, Post.TILL.value))
    app.register_blueprint(referees.routes(session, press.current))
    app.register_blueprint(receipts.routes(session))
    limiter = limiter or limits.Limiter()
    app.before_request(partial(_admit, session, host, limiter))
    app.after_request(partial(_charge, limiter))
    app.after_request(guards.finish)
    app.register_error_handler(Exception, _explain)
    return app


def _static(filename: str) -> Response:
    kind = _STATIC_TYPES.get(PurePath(filename).suffix) or abort(404)
    return send_from_directory(FOLDER / "static", filename, mimetype=kind)


def _admit(session: Session[Game], host: str, limiter: limits.Limiter) -> None:
    guards.require_own_host(host)
    post = _POSTS.get(request.blueprint or "")
    is_staff = post is not None and staff_link.admits(session, (request.view_args or {})["token"], post)
    rate = limits.STAFF if is_staff else limits.ASKING if request.endpoint in _LABORIOUS else limits.LOOKING
    if not limiter.admits(f"{request.remote_addr or ''}{post if is_staff else ''}", rate):
        abort(429)
    if rate is limits.ASKING:
        g.began = limiter.effort()
    if post is not None and not is_staff:
        raise Revoked(phrase("web-link-revoked"))
    if request.method == "POST" and is_staff:
        guards.require_own_page()


def _charge(limiter: limits.Limiter, response: Response) -> Response:
    if "began" in g:
        limiter.charge(request.remote_addr or "", limits.ASKING, limiter.effort() - g.began)
    return response


def _explain(error: Exception) -> Response:
    """The cause of a fault may name a secret or a path, so players and posts get none."""
    status, phrases = _status_and_cause(error)
    if status >= 500 and request.blueprint != "staff":
        phrases = (phrase("web-error-500"),)
    words = pages.reader()
    message = " ".join(map(words.say, phrases))
    if "text/html" in request.accept_mimetypes.values():
        return Response(render("error", words, message=message), status)
    response = pages.as_json(status, message=message, **({"revoked": True} if isinstance(error, Revoked) else {}))
    if status == 429:
        response.headers["Retry-After"] = "1"
    return response


def _status_and_cause(error: Exception) -> tuple[int, tuple[Phrase, ...]]:
    if isinstance(error, HTTPException):
        status = error.code or 400
        return status, (phrase(f"web-error-{status}" if status in _EXPLAINED else "web-bad-request"),)
    if isinstance(error, Revoked | players.UnknownCard | receipts.UnknownReceipt):
        return 403 if isinstance(error, Revoked) else 404, error.phrases
    if isinstance(error, Problem):
        return 503 if isinstance(error, FileProblem) else 400, error.phrases
    return 500, error_log.record(error).phrases
