"""The routes of the staff's link, and of the till post's. `app` admits nobody to them without that link."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, request

from senate.desk.asking import may_hold_secrets
from senate.desk.basket import Basket
from senate.desk.wares import offers, why_no_offers
from senate.outside_undo import referrals
from senate.rome.state import Game
from senate.session import Session
from senate.staff import shelf
from senate.staff.books import books_at, discreet_books, staff_books
from senate.staff.till import Result
from senate.web import cash_desk, counter, pages, receipts
from senate.web.bulletin import Bulletin
from senate.web.counter import Edit, Referral, Sale
from senate.web.own_entry import TakingBack
from senate.web.rendering import render
from senate.web.staff_link import PATHS

TABS = ("ask", "till", "prices", "map", "news")


def version_of(session: Session[Game], now: Bulletin) -> str:
    """Changes whenever a page that can write should look again."""
    set_aside = sum(each.time for each in shelf.parked(session)), len(referrals.waiting(session))
    return f"{len(session.history.entries)}/{set_aside}/{now.view.shows_loyalty}"


def routes(session: Session[Game], bulletin: Callable[[], Bulletin], post: str = "") -> Blueprint:
    staff = Blueprint(post or "staff", __name__, url_prefix=f"{PATHS[post]}<token>")
    receipt_path = partial(receipts.receipt_path, session, post=post)

    def with_till(clerk: str, basket: Basket, news: Result | None, status: int = 200) -> Response:
        words = pages.reader()
        told = {"outcome": news.outcome, **counter.told(news, words, receipt_path)} if news else {}
        return pages.as_json(status, **counter.priced(session, basket, words, receipt_path, post, clerk), **told)

    @staff.get("/")
    def page(token: str) -> str:
        now = bulletin()
        books = now.books if post else staff_books(session)
        return pages.page(now, now.parts(pages.reader()), books, TABS, base=f"{PATHS[post]}{token}/", post=post)

    @staff.get("/live")
    def live(token: str) -> Response:
        now = bulletin()
        return pages.update(now, now.parts(pages.reader()), version_of(session, now))

    @staff.get("/ask")
    def ask(token: str) -> Response:
        if post:
            return pages.answer(books_at(session, post))
        veiled = discreet_books(session)
        has_secrets = partial(may_hold_secrets, veiled, rulings=session.state.rulings)
        return pages.answer(veiled if "discreet" in request.args else staff_books(session), has_secrets=has_secrets)

    @staff.get("/wares")
    def wares(token: str) -> Response:
        game, typed = counter.game_at(session, post), request.args.get("q", "")
        found = offers(game, typed)
        why = why_no_offers(game, typed) if typed and not found else None
        return pages.as_json(html=render("wares", pages.reader(), offers=found, why=why))

    @staff.post("/basket")
    def basket(token: str) -> Response:
        edit = pages.decoded(request.get_data(), Edit)
        return with_till(edit.clerk, *counter.edited(session, edit, post))

    @staff.post("/unpark")
    def unpark(token: str) -> Response:
        shelf.unpark(session, pages.decoded(request.get_data(), Basket).key)
        return pages.as_json()

    @staff.post("/sell")
    def sell(token: str) -> Response:
        sale = pages.decoded(request.get_data(), Sale)
        result = counter.sold(session, sale, post)
        return with_till(sale.clerk, result.basket, result, 200 if result.outcome == "sold" else 409)

    @staff.post("/withdraw")
    def withdraw(token: str) -> Response:
        sale = pages.decoded(request.get_data(), Sale)
        result = counter.withdrawn(session, sale, post)
        return with_till(sale.clerk, result.basket, result)

    @staff.get("/receipt/<int:entry>")
    def receipt(token: str, entry: int) -> Response:
        return receipts.as_pdf(session, entry, post)

    def refer(token: str) -> Response:
        referral = pages.decoded(request.get_data(), Referral)
        result = counter.referred(session, referral)
        return with_till(referral.clerk, result.basket, result)

    if post:
        staff.add_url_rule("/refer", "refer", refer, methods=["POST"])
        staff.add_url_rule("/take-back", "take_back", TakingBack(session, post), methods=["POST"])
        cash_desk.add_routes(staff, session)
    return staff
