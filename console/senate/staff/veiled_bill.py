"""A bill at a till where the payer is looking on."""

from msgspec.structs import replace

from senate.desk.bill import Bill, charged_to
from senate.kernel.phrases import Phrase, Refusal, phrase
from senate.rome.state import Game
from senate.views.discretion import Discretion


def _is_secret(objection: Refusal, bill: Bill, discretion: Discretion) -> bool:
    """Whether its words would tell a player at the till a legion's loyalty, or another's balance."""
    if objection.code == "no_funds":
        return bill.charge is not None and bill.charge.private
    return discretion.line(objection.why) is None


def discreet(bill: Bill, discretion: Discretion) -> Bill:
    """As a player may read it."""

    def veiled(objection: Refusal) -> Refusal:
        secret = _is_secret(objection, bill, discretion)
        return replace(objection, why=phrase("desk-till-secret-objection")) if secret else objection

    lines = (replace(line, objections=tuple(map(veiled, line.objections))) for line in bill.lines)
    return replace(bill, lines=tuple(lines))


def withheld(game: Game, bill: Bill, discretion: Discretion) -> tuple[Phrase, ...]:
    """What the till shows only when the clerk asks."""
    balance = (charged_to(game, bill.charge, with_balance=True),) if bill.charge and bill.charge.private else ()
    return *balance, *(objection.why for objection in bill.objections if _is_secret(objection, bill, discretion))
