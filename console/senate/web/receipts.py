"""Receipts at addresses that can be passed to a player: each opens one receipt, and tells nothing of the staff link."""

import hmac

from flask import Blueprint, Response

from senate.kernel.phrases import Problem, phrase
from senate.outside_undo.print_settings import print_settings
from senate.rome.state import Game
from senate.session import Session
from senate.staff import tills_post
from senate.web import pages
from senate.web.staff_link import staff_token

RECEIPT_PATH = "/r/"
SEAL_LETTERS = 24


class UnknownReceipt(Problem):
    pass


def receipt_path(session: Session[Game], entry: int, post: str = "") -> str:
    return f"{RECEIPT_PATH}{entry}-{_seal(session, str(entry), post)}"


def routes(session: Session[Game]) -> Blueprint:
    receipts = Blueprint("receipts", __name__)

    @receipts.get(f"{RECEIPT_PATH}<token>")
    def receipt(token: str) -> Response:
        entry, _, seal = token.partition("-")
        for post in ("", tills_post.POST):
            if hmac.compare_digest(seal.encode(errors="replace"), _seal(session, entry, post).encode()):
                return as_pdf(session, int(entry), post)
        raise UnknownReceipt(phrase("web-no-receipt"))

    return receipts


def as_pdf(session: Session[Game], entry: int, post: str = "") -> Response:
    from senate.printing import output, receipts

    if post and not tills_post.is_own_sale(session.history, entry):
        raise UnknownReceipt(phrase("web-no-receipt"))
    handout = receipts.receipt(session, entry, pages.reader())
    return Response(output.to_pdf(handout, print_settings(session).paper).data, mimetype="application/pdf")


def _seal(session: Session[Game], entry: str, post: str) -> str:
    message = f"receipt/{entry}".encode(errors="replace")
    return hmac.new(staff_token(session, post).encode(), message, "sha256").hexdigest()[:SEAL_LETTERS]
