"""The phone till's side of the console. A request may come twice, late or out of turn, and then does no more harm."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from senate.desk.basket import Basket, Id, Key, Line, Version, basket_title, new_basket
from senate.desk.bill import MOST_CHANGE, PHASE_PASSED, bill_for, charged_to, quoted
from senate.desk.parsing.terms import LONGEST_QUESTION
from senate.desk.questions import worded_options
from senate.desk.wares import as_typed, own_wares
from senate.kernel import ledger
from senate.kernel.phrases import BadInput, bad_input, phrase
from senate.language import Words
from senate.printing.badge_codes import is_badge, read_badge
from senate.rome.prices import usual_account
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.session import Session
from senate.staff import shelf, tills_post
from senate.staff.books import books_at
from senate.staff.sales import recent_sales
from senate.staff.till import Checkout, Result, check_out, overtaken
from senate.staff.veiled_bill import discreet, withheld
from senate.views.discretion import discretion_of
from senate.web.own_entry import Clerk, own_entry
from senate.web.rendering import render


class Edit(Struct, frozen=True):
    basket: Basket
    clerk: Clerk = ""
    add: Basket | None = None
    park: bool = False
    resume: str | None = None
    resume_version: Version | None = None
    step: Key | None = None
    """The same in every try at one edit."""
    typed: Annotated[str, Meta(max_length=LONGEST_QUESTION)] | None = None
    told: Basket | None = None
    """`add` as it was first quoted, if the answer that offers it has been refreshed since."""
    remove: Line | None = None
    choose: dict[Literal["payer", "account"], Id | None] | None = None


class Sale(Struct, frozen=True):
    basket: Basket
    clerk: Clerk
    quoted: int
    override: Annotated[str, Meta(max_length=200)] | None = None
    grounds: tuple[str, ...] = ()
    accepted: tuple[str, ...] | None = None
    """The cautions that the clerk has confirmed. A program that leaves it out is asked about none."""
    tendered: Annotated[int, Meta(ge=0)] | None = None


class Referral(Struct, frozen=True):
    basket: Basket
    clerk: Clerk
    note: Annotated[str, Meta(max_length=200)] = ""


def game_at(session: Session[Game], post: str) -> Game:
    """What the till's offers are drawn from."""
    return books_at(session, post).game if post else session.state


def edited(session: Session[Game], edit: Edit, post: str = "") -> tuple[Basket, Result | None]:
    """The basket that the phone holds after an edit, and any news of the one that it held."""
    game, basket = session.state, edit.basket
    basket = basket if basket.version or basket.lines else replace(basket, version=1)
    if news := overtaken(session, basket):
        basket = news.basket
    if edit.resume:
        claim = edit.step or edit.basket.key
        return shelf.resume(session, edit.resume, edit.resume_version, basket, edit.clerk, claim), news
    offered = edit.add and edit.add.as_quoted_in(edit.told or edit.add)
    addition = _typed(session, edit.typed, post) if edit.typed else offered
    if (edit.park and not (news and news.outcome == "gone")) or (addition and basket.is_another_sale(addition)):
        shelf.park(session, basket, edit.clerk)
        set_aside = phrase("desk-till-set-aside", basket=basket_title(game, basket))
        news = overtaken(session, basket) if shelf.fate_of(session, basket) in ("sold", "taken") else None
        basket = new_basket()
        news = news or Result("gone", basket, (set_aside,))
    if edit.choose:
        basket = basket.paid_by(edit.choose.get("payer", basket.payer), edit.choose.get("account", basket.account))
    if edit.remove and edit.remove in basket.lines:
        basket = basket.without(basket.lines.index(edit.remove))
    return basket.adding(addition) if addition else basket, news


def sold(session: Session[Game], sale: Sale, post: str = "") -> Result:
    """A phone that is told "nothing was charged" can rely on it, since any try still on its way is voided."""
    if sale.accepted is None:
        return check_out(session, _checkout(session.state, sale, post))
    try:
        result = check_out(session, _checkout(session.state, sale, post))
    except BadInput as fault:
        result = overtaken(session, sale.basket) or Result("refused", sale.basket, fault.phrases, "bad")
    if result.outcome not in ("moved", "refused") or not sale.basket.version:
        return result
    if shelf.withdraw(session, sale.basket) != "withdrawn":
        return withdrawn(session, sale, post)
    return replace(result, basket=replace(result.basket, version=sale.basket.version + 1))


def withdrawn(session: Session[Game], sale: Sale, post: str = "") -> Result:
    """Calls off a sale that got no answer, unless it has gone through."""
    if shelf.withdraw(session, sale.basket) == "sold":
        return check_out(session, _checkout(session.state, sale, post))
    if (result := overtaken(session, sale.basket)) is None:
        raise bad_input("web-bad-request")
    return result


def referred(session: Session[Game], referral: Referral) -> Result:
    return tills_post.pass_on(session, referral.basket, _named(referral.clerk), referral.note.strip())


def told(result: Result, words: Words, receipt_path: Callable[[int], str]) -> dict[str, Any]:
    fields = {"message": " ".join(map(words.say, result.told)), "tone": result.tone, "asked": result.asked}
    if result.entry is None:
        return fields
    number = result.entry.number
    return {
        **fields,
        "entry": number,
        "taken": ledger.cost(result.entry.acts[0].facts),
        "receipt": receipt_path(number),
    }


def priced(
    session: Session[Game], basket: Basket, words: Words, receipt_path: Callable[[int], str], post: str, clerk: str
) -> dict[str, Any]:
    """All that the till shows, with the basket's new lines quoted."""
    game, discretion = tills_post.game_for(session, basket) if post else session.state, discretion_of(session)
    basket = quoted(game, basket)
    bill = tills_post.bill_at_the_post(session, game, basket) if post else bill_for(game, basket)
    sales = recent_sales(session.history, post)
    waiting = [(basket_title(game, each.basket), each) for each in shelf.parked(session)]
    usual = phrase("desk-till-usual")
    if basket.payer:
        usual = phrase("desk-till-usual-account", account=name_of(game, "account", usual_account(game, basket.payer)))
    return {
        "basket": basket,
        "total": bill.total,
        "most_coins": bill.total + MOST_CHANGE,
        "grounds": bill.grounds,
        "terms": bill.terms,
        "complete": bill.complete,
        "overridable": bill.overridable and not post,
        "take": words("desk-till-override" if bill.objections else "coins-cost", amount=bill.total),
        "title": words.say(basket_title(game, basket)),
        "plain_take": words("coins-cost", amount=bill.total),
        "confirm": words("desk-till-confirm-take", amount=bill.total),
        "cancelled": [sale.entry for sale in sales if sale.since == "cancelled"],
        "parts": {
            "payers": render(
                "payers",
                words,
                basket=basket,
                senators=worded_options(game, "senator", words, basket.payer),
                accounts=worded_options(game, "account", words, basket.account),
                usual=usual,
            ),
            "bill": render(
                "bill",
                words,
                basket=basket,
                bill=bill if post else discreet(bill, discretion),
                withheld=() if post else withheld(game, bill, discretion),
            ),
            "charged": render(
                "charged",
                words,
                bill=bill,
                charged=bill.charge and charged_to(game, bill.charge, with_balance=not bill.charge.private),
            ),
            "own": render("own_wares", words, wares=own_wares(game)).strip(),
            "parked": render("parked", words, waiting=[each for each in waiting if each[1].basket.key != basket.key]),
            "recent": render("recent", words, sales=sales, receipt_path=receipt_path),
            "last": own_entry(session, post, clerk.strip(), words) if post else "",
        },
    }


def _typed(session: Session[Game], text: str, post: str) -> Basket:
    return Basket(read_badge(session, text)) if is_badge(text) else as_typed(game_at(session, post), text)


def _named(clerk: str) -> str:
    if not clerk.strip():
        raise bad_input("web-name-first")
    return clerk.strip()


def _checkout(game: Game, sale: Sale, post: str) -> Checkout:
    clerk, accepted = _named(sale.clerk), sale.accepted
    if accepted is None:
        codes = (caution.code for caution in bill_for(game, sale.basket).cautions)
        accepted = tuple(code for code in codes if code != PHASE_PASSED or sale.override)
    return Checkout(sale.basket, clerk, sale.quoted, accepted, sale.tendered, sale.override, sale.grounds, post)
