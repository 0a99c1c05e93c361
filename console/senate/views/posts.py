"""What a volunteer at a post may see: what the hall sees, and the little that the job needs."""

from typing import Any

from msgspec.structs import replace

from senate.kernel.ledger import BANK, Payment
from senate.kernel.phrases import Refusal, phrase
from senate.kernel.rulebook import Decision
from senate.language import Words
from senate.outside_undo.publicity import publishes_loyalty
from senate.reports import positions
from senate.reports.rome import snapshot
from senate.reports.tables import Table
from senate.rome.orders import Post
from senate.rome.state import STATE, Game
from senate.rome.viewing import Viewer
from senate.session import Session
from senate.views.discretion import Discretion

ASK_THE_ORGANISER = "ask_the_organiser"
"""In place of a refusal whose very code is a secret."""


def viewer_at(session: Session[Game], post: str) -> Viewer:
    return Viewer(publishes_loyalty(session), frozenset({STATE} if post == Post.CHAIR else ()))


def as_told_at(session: Session[Game], post: str, decision: Decision) -> Decision:
    """The same answer with nothing left to hide, so that any narration may word it. With no post, as it is."""
    if not post:
        return decision
    viewer = viewer_at(session, post)
    charged = {fact.source for fact in decision.facts if isinstance(fact, Payment) and post == Post.TILL} - {BANK}
    discretion = Discretion(viewer.loyalty, viewer.accounts | charged)
    objections: list[Refusal] = []
    for objection in decision.objections:
        told = objection if discretion.line(objection.why) else _veiled(objection, post)
        objections += [] if told in objections else [told]
    remarks = discretion.lines(decision.remarks)
    return replace(discretion.as_seen(decision), objections=tuple(objections), remarks=remarks)


def snapshot_at(session: Session[Any], post: str, state: Any, words: Words) -> dict[str, Any]:
    return snapshot.snapshot(state, words, viewer_at(session, post)) if post else positions.snapshot(state, words)


def tables_at(session: Session[Any], post: str, state: Any, words: Words) -> list[Table]:
    return snapshot.tables(state, words, viewer_at(session, post)) if post else positions.tables(state, words)


def _veiled(refusal: Refusal, post: str) -> Refusal:
    """It keeps the kind of obstacle where the job needs that, and a figure only for the till's payer."""
    if refusal.code == "no_funds":
        return refusal if post == Post.TILL else replace(refusal, why=phrase("post-no-funds"))
    if refusal.code == "disloyal" and post == Post.MAP:
        return replace(refusal, why=phrase("post-wont-obey", unit=refusal.why.parameters["unit"]))
    return replace(refusal, code=ASK_THE_ORGANISER, why=phrase("post-ask-the-organiser"))
