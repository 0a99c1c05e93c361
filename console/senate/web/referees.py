"""The battles post's routes. `app` admits nobody to them without that post's link."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from senate.outside_undo.checkers.drafts import ResultDraft
from senate.rome.state import Game
from senate.session import Session
from senate.staff.books import books_at
from senate.staff.refereeing import POST, Call, Verdict, make_call, refer_call
from senate.web import battle_card, pages
from senate.web.bulletin import Bulletin
from senate.web.own_entry import TakingBack, own_entry
from senate.web.staff import version_of
from senate.web.staff_link import PATHS

TABS = ("battles", "map", "ask", "news")
TONES = {"entered": "good", "referred": "good", "overtaken": "warn", "refused": "bad"}


def routes(session: Session[Game], bulletin: Callable[[], Bulletin]) -> Blueprint:
    referees = Blueprint(POST, __name__, url_prefix=f"{PATHS[POST]}<token>")

    @referees.get("/")
    def page(token: str) -> str:
        now = bulletin()
        return pages.page(now, now.parts(pages.reader()), now.books, TABS, base=f"{PATHS[POST]}{token}/", post=POST)

    @referees.get("/live")
    def live(token: str) -> Response:
        now = bulletin()
        return pages.update(now, now.parts(pages.reader()), version_of(session, now))

    @referees.get("/ask")
    def ask(token: str) -> Response:
        return pages.answer(books_at(session, POST))

    @referees.get("/battle")
    def battle(token: str) -> Response:
        words, asked = pages.reader(), request.args
        draft = pages.decoded(asked.get("draft", "{}"), ResultDraft)
        shown = battle_card.shown(session, asked.get("battle", ""), draft, words)
        shown["parts"]["last"] = own_entry(session, POST, asked.get("clerk", "").strip(), words)
        return pages.as_json(**shown)

    @referees.post("/call")
    def call(token: str) -> Response:
        return _told(make_call(session, pages.decoded(request.get_data(), Call)))

    @referees.post("/refer")
    def refer(token: str) -> Response:
        return _told(refer_call(session, pages.decoded(request.get_data(), Call)))

    referees.add_url_rule("/take-back", "take_back", TakingBack(session, POST), methods=["POST"])
    return referees


def _told(verdict: Verdict) -> Response:
    tone = TONES[verdict.outcome]
    return pages.as_json(
        200 if tone == "good" else 409,
        outcome=verdict.outcome,
        entries=verdict.entries,
        referable=verdict.referable,
        tone=tone,
        message=" ".join(map(pages.reader().say, verdict.told)),
    )
