"""The staff's routes: every answer, and the till. `app` admits nobody to them without the staff link."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, request

from senate.desk.asking import may_hold_secrets
from senate.desk.basket import Basket
from senate.desk.wares import offers, why_no_offers
from senate.rome.state import Game
from senate.session import Session
from senate.staff import shelf
from senate.staff.books import discreet_books, staff_books
from senate.staff.till import Result
from senate.web import counter, pages, receipts
from senate.web.bulletin import Bulletin
from senate.web.counter import Edit, Sale
from senate.web.rendering import render
from senate.web.staff_link import STAFF_PATH

TABS = ("ask", "till", "prices", "map", "news")


def routes(session: Session[Game], bulletin: Callable[[], Bulletin]) -> Blueprint:
    staff = Blueprint("staff", __name__, url_prefix=f"{STAFF_PATH}<token>")
    receipt_path = partial(receipts.receipt_path, session)

    def with_till(basket: Basket, news: Result | None, status: int = 200) -> Response:
        words = pages.reader()
        told = {"outcome": news.outcome, **counter.told(news, words, receipt_path)} if news else {}
        return pages.as_json(status, **counter.priced(session, basket, words, receipt_path), **told)

    @staff.get("/")
    def page(token: str) -> str:
        now = bulletin()
        return pages.page(now, now.parts(pages.reader()), staff_books(session), TABS, base=f"{STAFF_PATH}{token}/")

    @staff.get("/live")
    def live(token: str) -> Response:
        now, shelved = bulletin(), sum(waiting.time for waiting in shelf.parked(session))
        version = f"{len(session.history.entries)}/{shelved}/{now.view.shows_loyalty}"
        return pages.update(now, now.parts(pages.reader()), version)

    @staff.get("/ask")
    def ask(token: str) -> Response:
        veiled = discreet_books(session)
        has_secrets = partial(may_hold_secrets, veiled, rulings=session.state.rulings)
        return pages.answer(veiled if "discreet" in request.args else staff_books(session), has_secrets=has_secrets)

    @staff.get("/wares")
    def wares(token: str) -> Response:
        game, typed = session.state, request.args.get("q", "")
        found = offers(game, typed)
        why = why_no_offers(game, typed) if typed and not found else None
        return pages.as_json(html=render("wares", pages.reader(), offers=found, why=why))

    @staff.post("/basket")
    def basket(token: str) -> Response:
        return with_till(*counter.edited(session, pages.decoded(request.get_data(), Edit)))

    @staff.post("/unpark")
    def unpark(token: str) -> Response:
        shelf.unpark(session, pages.decoded(request.get_data(), Basket).key)
        return pages.as_json()

    @staff.post("/sell")
    def sell(token: str) -> Response:
        result = counter.sold(session, pages.decoded(request.get_data(), Sale))
        return with_till(result.basket, result, 200 if result.outcome == "sold" else 409)

    @staff.post("/withdraw")
    def withdraw(token: str) -> Response:
        result = counter.withdrawn(session, pages.decoded(request.get_data(), Sale))
        return with_till(result.basket, result)

    @staff.get("/receipt/<int:entry>")
    def receipt(token: str, entry: int) -> Response:
        return receipts.as_pdf(session, entry)

    return staff
