"""Narration for where a player may be looking: no unpublished loyalty, no balances, no notes and no reasons."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.log import Entry
from senate.kernel.phrases import Phrase, Refusal, phrase
from senate.kernel.records import Order
from senate.reports import narration
from senate.reports.narration import Account
from senate.reports.rome.revisions import subject_of
from senate.rome.cycle import Note
from senate.rome.edits import SetBalance
from senate.rome.factions import Rebel
from senate.rome.loyalty import AdjustLoyalty
from senate.session import Session
from senate.views.public import publishes_loyalty

SECRET_ORDERS: tuple[type[Order], ...] = (Note, AdjustLoyalty, SetBalance, Rebel)
"""Those whose very form is secret: its fields, or what it foretells."""

_ON_LOYALTY = {
    "fact-rome-loyalty_changed",
    "rome-refusal-disloyal",
    "rome-refusal-nobody_follows",
    "concern-mutiny",
    "concern-rebellion",
}
_ALWAYS_SECRET = {"fact-rome-noted", "rome-refusal-no_funds", "secret-balance", "secret-overdraft"}


class Discretion(Struct, frozen=True):
    shows_loyalty: bool = False

    def line(self, said: Phrase) -> Phrase | None:
        """The phrase with its private parts taken out, or `None` if it is a secret as a whole."""
        if said.key in _ALWAYS_SECRET or (said.key in _ON_LOYALTY and not self.shows_loyalty):
            return None
        parameters = said.parameters | _private_parts(said)
        for name, value in said.parameters.items():
            if isinstance(value, Phrase):
                if (inner := self.line(value)) is None:
                    return None
                parameters[name] = inner
            elif isinstance(value, tuple):
                parts = (self.line(part) if isinstance(part, Phrase) else part for part in value)
                parameters[name] = tuple(part for part in parts if part is not None)
        return replace(said, parameters=parameters)

    def lines(self, said: Iterable[Phrase]) -> tuple[Phrase, ...]:
        return tuple(filter(None, map(self.line, said)))

    def secrets(self, said: Iterable[Phrase]) -> tuple[Phrase, ...]:
        """In full, the phrases that `lines` drops or shortens."""
        return tuple(one for one in said if self.line(one) != one)

    def refusals(self, refusals: Iterable[Refusal]) -> tuple[Refusal, ...]:
        """Those that betray nothing."""
        return tuple(refusal for refusal in refusals if self.line(refusal.why))

    def account(self, account: Account) -> Account:
        return replace(account, story=self.lines(account.story), receipt=self.lines(account.receipt))

    def account_of_entry(self, history: History[Any], entry: Entry) -> Account:
        """An entry that is all secret is told by its order's title."""
        told = narration.account_of_entry(history, entry)
        order = subject_of(history, entry).acts[0].order
        if order is None:
            return told
        title = narration.order_title(history.rulebook, type(order))
        opening = tuple(line for line in told.story if line.key in narration.OPENINGS)
        if isinstance(order, SetBalance):
            return Account((*opening, title))
        account = self.account(told)
        return account if account.receipt or account.story != opening else Account((*opening, title))


def discretion_of(session: Session[Any]) -> Discretion:
    return Discretion(publishes_loyalty(session))


def _private_parts(said: Phrase) -> dict[str, Any]:
    """What to say in place of the words that an organiser typed for the log."""
    if said.key == "rome-purpose-transfer":
        return {"reason": "", "noted": False}
    if said.key == "log-override":
        return {"reason": phrase("rome-loyalty-organisers")}
    if said.key == "fact-rome-loyalty_changed" and isinstance(said.parameters["cause"], str):
        return {"cause": phrase("rome-loyalty-organisers")}
    return {}
