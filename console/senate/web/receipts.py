"""Receipts at addresses that can be passed to a player: each opens one receipt, and tells nothing of the staff link."""

import hmac

from flask import Blueprint, Response

from senate.kernel.phrases import Problem, phrase
from senate.outside_undo.print_settings import print_settings
from senate.rome.state import Game
from senate.session import Session
from senate.web import pages
from senate.web.staff_link import staff_token

RECEIPT_PATH = "/r/"
SEAL_LETTERS = 24


class UnknownReceipt(Problem):
    pass


def receipt_path(session: Session[Game], entry: int) -> str:
    return f"{RECEIPT_PATH}{entry}-{_seal(session, str(entry))}"


def routes(session: Session[Game]) -> Blueprint:
    receipts = Blueprint("receipts", __name__)

    @receipts.get(f"{RECEIPT_PATH}<token>")
    def receipt(token: str) -> Response:
        entry, _, seal = token.partition("-")
        if not hmac.compare_digest(seal.encode(errors="replace"), _seal(session, entry).encode()):
            raise UnknownReceipt(phrase("web-no-receipt"))
        return as_pdf(session, int(entry))

    return receipts


def as_pdf(session: Session[Game], entry: int) -> Response:
    from senate.printing import output, receipts

    handout = receipts.receipt(session, entry, pages.reader())
    return Response(output.to_pdf(handout, print_settings(session).paper).data, mimetype="application/pdf")


def _seal(session: Session[Game], entry: str) -> str:
    message = f"receipt/{entry}".encode(errors="replace")
    return hmac.new(staff_token(session).encode(), message, "sha256").hexdigest()[:SEAL_LETTERS]
