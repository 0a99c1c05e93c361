"""The staff's routes: every answer, and the till. `app` admits nobody to them without the staff link."""

from collections.abc import Callable
from typing import Annotated, Any

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.reports.desk import till
from senate.reports.desk.books import staff_books
from senate.reports.desk.questions import options
from senate.reports.desk.till import Basket
from senate.reports.desk.wares import offers
from senate.rome.state import Game
from senate.session import Declined, Session
from senate.web import pages
from senate.web.bulletin import Bulletin
from senate.web.rendering import render
from senate.web.staff_link import STAFF_PATH

TABS = ("ask", "till", "prices", "map", "news")

Clerk = Annotated[str, Meta(max_length=60)]


class Edit(Struct, frozen=True):
    basket: Basket
    clerk: Clerk = ""
    add: Basket | None = None
    park: bool = False
    resume: str | None = None


class Sale(Struct, frozen=True):
    basket: Basket
    clerk: Clerk
    quoted: int
    override: Annotated[str, Meta(max_length=200)] | None = None
    grounds: tuple[str, ...] = ()


def routes(session: Session[Game], bulletin: Callable[[], Bulletin]) -> Blueprint:
    staff = Blueprint("staff", __name__, url_prefix=f"{STAFF_PATH}<token>")

    @staff.get("/")
    def page(token: str) -> str:
        now = bulletin()
        return pages.page(now, now.parts(pages.reader()), staff_books(session), TABS, base=f"{STAFF_PATH}{token}/")

    @staff.get("/live")
    def live(token: str) -> Response:
        now = bulletin()
        version = f"{len(session.history.entries)}/{sum(waiting.time for waiting in till.parked(session))}"
        return pages.update(now, now.parts(pages.reader()), version)

    @staff.get("/ask")
    def ask(token: str) -> Response:
        return pages.answer(staff_books(session))

    @staff.get("/wares")
    def wares(token: str) -> Response:
        found = offers(session.state, request.args.get("q", ""))
        return pages.as_json(html=render("wares", pages.reader(), offers=found, typed=request.args.get("q", "")))

    @staff.post("/basket")
    def basket(token: str) -> Response:
        return pages.as_json(**_bill(session, _edited(session, pages.decoded(request.get_data(), Edit))))

    @staff.post("/unpark")
    def unpark(token: str) -> Response:
        till.unpark(session, pages.decoded(request.get_data(), Basket).key)
        return pages.as_json()

    @staff.post("/sell")
    def sell(token: str) -> Response:
        return _sell(session, pages.decoded(request.get_data(), Sale))

    @staff.get("/receipt/<int:entry>")
    def receipt(token: str, entry: int) -> Response:
        from senate.reports.handouts import output, receipts, settings

        handout = receipts.receipt(session, entry, pages.reader())
        pdf = output.to_pdf(handout, settings.print_settings(session).paper)
        return Response(pdf.data, mimetype="application/pdf")

    return staff


def _edited(session: Session[Game], edit: Edit) -> Basket:
    """Each step can be repeated, since the phone may never hear that it was taken."""
    basket = edit.basket
    resumed = next((waiting.basket for waiting in till.parked(session) if waiting.basket.key == edit.resume), None)
    if edit.resume and resumed is None:
        raise bad_input("desk-till-taken")
    if edit.park or (basket.lines and resumed) or (edit.add and basket.is_another_sale(edit.add)):
        till.park(session, basket, edit.clerk)
        basket = Basket()
    return resumed or (basket.adding(edit.add) if edit.add else basket)


def _sell(session: Session[Game], sale: Sale) -> Response:
    words = pages.reader()

    def outcome(name: str, status: int, *lines: Phrase, **fields: Any) -> Response:
        after = _bill(session, Basket() if name == "sold" else sale.basket)
        return pages.as_json(status, outcome=name, message=" ".join(map(words.say, lines)), **after, **fields)

    if not sale.clerk.strip():
        raise bad_input("web-name-first")
    try:
        receipt = till.sell(session, sale.basket, sale.clerk.strip(), sale.quoted, sale.override, sale.grounds)
    except Declined:
        total = till.bill_for(session.state, sale.basket).total
        return outcome("moved", 409, phrase("desk-till-ask-again", amount=total, before=sale.quoted))
    if receipt.entry is None:
        return outcome("refused", 409, phrase("desk-till-refused"))
    told = till.confirmation(session, receipt)
    return outcome("sold", 200, *told, entry=receipt.entry.number, taken=receipt.decision.cost)


def _bill(session: Session[Game], basket: Basket) -> dict[str, Any]:
    game, words = session.state, pages.reader()
    bill = till.bill_for(game, basket)
    waiting = [
        (till.basket_title(game, each.basket), each) for each in till.parked(session) if each.basket.key != basket.key
    ]
    return {
        "basket": basket,
        "total": bill.total,
        "grounds": bill.grounds,
        "complete": bill.complete,
        "overridable": bill.overridable,
        "take": words("desk-till-override" if bill.objections else "coins-cost", amount=bill.total),
        "parts": {
            "payers": render(
                "payers", words, basket=basket, senators=options(game, "senator"), accounts=options(game, "account")
            ),
            "bill": render("bill", words, basket=basket, bill=bill),
            "parked": render("parked", words, waiting=waiting),
        },
    }
