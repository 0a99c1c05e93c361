"""A volunteer's latest entry on his phone, and taking it back."""

import threading
from collections import deque
from typing import Annotated

from flask import Response, request
from markupsafe import Markup
from msgspec import Meta, Struct

from senate.desk.basket import Key
from senate.kernel.log import Entry, EntryKind
from senate.kernel.phrases import Phrase, phrase
from senate.language import Words
from senate.outside_undo import referrals
from senate.reports.rome import debts
from senate.rome.state import Game
from senate.session import Declined, Session
from senate.views.discretion import discretion_of
from senate.web import pages
from senate.web.rendering import render

MOST_REMEMBERED = 200

Clerk = Annotated[str, Meta(max_length=60)]


class TakeBack(Struct, frozen=True):
    entry: Annotated[int, Meta(ge=1)]
    clerk: Clerk
    step: Key | None = None
    """The same in every try."""


def own_entry(session: Session[Game], post: str, clerk: str, words: Words) -> Markup:
    entry = session.own_latest(post, clerk) if clerk else None
    account = entry and discretion_of(session).account_of_entry(session.history, entry)
    waiting = sum(referral.post == post for referral in referrals.waiting(session).values())
    return render("own_entry", words, entry=entry, account=account, waiting=waiting).strip()


class TakingBack:
    """One post's route. A try that was declined stays so, since a copy of it may still be on its way."""

    def __init__(self, session: Session[Game], post: str) -> None:
        self._session, self._post = session, post
        self._declined: deque[tuple[str, tuple[Phrase, ...]]] = deque(maxlen=MOST_REMEMBERED)
        self._lock = threading.Lock()

    def __call__(self, token: str) -> Response:
        session, say = self._session, pages.reader().say
        with self._lock:
            strike = self._strike(pages.decoded(request.get_data(), TakeBack))
        if not isinstance(strike, Entry):
            return pages.as_json(409, outcome="refused", tone="bad", message=" ".join(map(say, strike)))
        owed = [debts.demand(session.state, debt) for debt in debts.left_by(session, strike)]
        told = [say(phrase("post-taken-back", entry=str(strike.target))), *(f"{say(debt)}." for debt in owed)]
        message = " ".join([*told, say(phrase("post-coins-listed"))] if owed else told)
        tone = "warn" if owed else "good"
        return pages.as_json(outcome="taken_back", entries=[strike.number], tone=tone, message=message)

    def _strike(self, wanted: TakeBack) -> Entry | tuple[Phrase, ...]:
        clerk = wanted.clerk.strip()
        his = (EntryKind.AMEND, wanted.entry, self._post, clerk)
        for entry in self._session.history.entries[wanted.entry :]:
            if (entry.kind, entry.target, entry.post, entry.operator) == his:
                return entry
        if wanted.step and (why := dict(self._declined).get(wanted.step)):
            return why
        try:
            return self._session.take_back(self._post, clerk, target=wanted.entry)
        except Declined as declined:
            self._declined.append((wanted.step or "", declined.phrases))
            return declined.phrases
