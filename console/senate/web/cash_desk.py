"""Transfers and the pay-out list on the till post's phone."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from senate.desk.basket import Id, Key
from senate.kernel.names import alphabetical
from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.kernel.records import LARGEST_NUMBER
from senate.reports.rome import debts
from senate.reports.rome.questions import under_its_law
from senate.rome.prices import Transfer
from senate.rome.references import directory, name_of
from senate.rome.state import Game
from senate.session import Session
from senate.staff import cash_box
from senate.staff.tills_post import POST
from senate.views.discretion import Discretion
from senate.views.posts import as_told_at
from senate.web import pages
from senate.web.own_entry import MOST_REMEMBERED, Clerk
from senate.web.rendering import render


class Passing(Struct, frozen=True):
    source: Id
    target: Id
    amount: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)]
    clerk: Clerk
    step: Key
    """The same in every try."""


class Tick(Struct, frozen=True):
    key: Annotated[str, Meta(max_length=500)]
    amount: int
    """As it was listed, so that a debt that has changed since is not ticked off."""
    step: Key
    done: bool = True


class Answer(NamedTuple):
    outcome: Literal["done", "refused"]
    told: tuple[Phrase, ...]


def add_routes(till: Blueprint, session: Session[Game]) -> None:
    answered: deque[tuple[str, Answer]] = deque(maxlen=MOST_REMEMBERED)
    lock = threading.Lock()

    def once(step: str, act: Callable[[], Answer]) -> Response:
        """A late copy of a try gets the first answer, so a refusal is final and a tick that was taken back stays so."""
        with lock:
            if not (answer := dict(answered).get(step)):
                answered.append((step, answer := act()))
        status, message = 200 if answer.outcome == "done" else 409, " ".join(map(pages.reader().say, answer.told))
        return pages.as_json(status, outcome=answer.outcome, message=message, parts=_parts(session))

    @till.get("/cash")
    def cash(token: str) -> Response:
        return pages.as_json(parts=_parts(session))

    @till.post("/transfer")
    def transfer(token: str) -> Response:
        passing = pages.decoded(request.get_data(), Passing)
        return once(passing.step, lambda: _transferred(session, passing))

    @till.post("/tick")
    def tick(token: str) -> Response:
        wanted = pages.decoded(request.get_data(), Tick)
        return once(wanted.step, lambda: _ticked(session, wanted))


def _parts(session: Session[Game]) -> dict[str, str]:
    """By the id of the element that each one fills."""
    game, words, discretion = session.state, pages.reader(), Discretion()
    names = {key: words.say(name_of(game, "account", key)) for key in directory(game, "account")}
    accounts = sorted(names.items(), key=lambda each: (each[0] in game.senators, alphabetical(each[1])))
    owed = debts.debts(session)
    rows = [
        (
            debt,
            words.say(name_of(game, "account", debt.account)),
            under_its_law(session.history, debt.entry, discretion.purpose(game, debt)),
        )
        for debt in owed
    ]
    rows.sort(key=lambda row: alphabetical(row[1]))
    return {
        "payouts": render("payouts", words, rows=rows, totals=debts.totals(owed)),
        "accounts": render("accounts", words, accounts=accounts),
    }


def _transferred(session: Session[Game], passing: Passing) -> Answer:
    if not (clerk := passing.clerk.strip()):
        raise bad_input("web-name-first")
    order = Transfer(passing.source, passing.target, passing.amount)
    receipt = session.commit(order, clerk, retry_key=f"transfer/{passing.step}", post=POST)
    if receipt.entry is None:
        # Anyone's account may be named here, so no figure is told.
        refusals = as_told_at(session, POST, receipt.decision).refusals
        told = (phrase("post-no-funds") if one.code == "no_funds" else one.why for one in refusals)
        return Answer("refused", (phrase("cash-not-transferred"), *told))
    source, target = (name_of(session.state, "account", key) for key in (order.source, order.target))
    entry = str(receipt.entry.number)
    return Answer("done", (phrase("cash-transferred", amount=order.amount, source=source, target=target, entry=entry),))


def _ticked(session: Session[Game], tick: Tick) -> Answer:
    listed = debts.debts(session) if tick.done else debts.settled(session)
    debt = next((debt for debt in listed if (debt.key, debt.amount) == (tick.key, tick.amount)), None)
    if debt is None:
        return Answer("refused", (phrase("cash-row-gone"),))
    (cash_box.settle if tick.done else cash_box.reopen)(session, debt)
    what = debts.demand(session.state, debt)
    return Answer("done", (phrase("payouts-ticked" if tick.done else "cash-unticked", what=what),))
