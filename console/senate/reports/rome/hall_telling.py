"""Votes, grants and wares in phrases."""

from collections.abc import Sequence

from msgspec.structs import replace

from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.kernel.records import Fact
from senate.rome.facts.money import Granted, StipendSet, WareBought
from senate.rome.facts.people import DetailSet
from senate.rome.facts.sitting import ElectionDecided, MotionDecided
from senate.rome.offices import office_id, office_name
from senate.rome.references import name_of
from senate.rome.sitting_state import Tally
from senate.rome.state import Allowance, Game

MOST_NAMED = 5


def tell_of_hall(game: Game, fact: Fact, key: str) -> Phrase | None:
    match fact:
        case MotionDecided():
            question, count = name_of(game, "question", fact.question), count_of(game, fact.tally)
            outcome = phrase("outcome-passed" if fact.passed else "outcome-failed")
            return phrase(key, question=question, outcome=outcome, count=count)
        case ElectionDecided():
            office, count = name_of(game, "question", fact.question), count_of(game, fact.tally)
            return phrase(
                key, office=office, winners=_names(game, fact.winners), elected=len(fact.winners), count=count
            )
        case StipendSet():
            return phrase(key, stipend=fact.stipend, terms=terms_of(game, fact.allowance))
        case DetailSet():
            detail = phrase(f"field-{fact.detail}")
            return phrase(key, senators=_names(game, fact.senators), detail=detail, text=fact.text or "—")
    return None


def count_of(game: Game, tally: Tally) -> Parameter:
    """How a vote went, to stand in brackets."""
    if tally.votes:
        ranked = sorted(tally.votes.items(), key=lambda item: -item[1])
        return tuple(phrase("rome-count-votes", senator=name_of(game, "senator", key), votes=n) for key, n in ranked)
    if not tally.counted:
        return phrase("rome-count-hands")
    return phrase("rome-count", in_favour=tally.in_favour, against=tally.against, abstain=tally.abstain)


def terms_of(game: Game, allowance: Allowance) -> Phrase:
    """Who gets or pays how much."""
    whom: tuple[Parameter, ...] = (
        *_names(game, allowance.senators),
        *([phrase("rome-whom-office", office=office_name(office_id(allowance.office)))] if allowance.office else []),
        *([phrase("rome-whom-party", party=allowance.party)] if allowance.party else []),
    )
    key = "rome-terms-paid" if allowance.amount > 0 else "rome-terms-taxed"
    return phrase(key, amount=abs(allowance.amount), whom=whom or phrase("rome-whom-all"), purse=allowance.source)


def purpose_of_grant(paid: Granted) -> Phrase:
    taxed, label = paid.source == paid.senator, paid.stipend or paid.reason
    key, purse = ("rome-purpose-tax", paid.target) if taxed else ("rome-purpose-grant", paid.source)
    return phrase(key, purse=purse, reason=label or "", noted=bool(label))


def purpose_of_ware(game: Game, bought: WareBought) -> Phrase:
    ware, where = name_of(game, "ware", bought.ware), name_of(game, "province", bought.province or "")
    return phrase("rome-purpose-ware", ware=ware, count=bought.quantity, province=where, placed=bool(bought.province))


def grant_terms(fact: Fact) -> Granted | None:
    """Equal for grants that differ only in their senator."""
    if not isinstance(fact, Granted):
        return None
    return replace(fact, senator="", **{"source" if fact.source == fact.senator else "target": ""})


def receipt_of_grants(game: Game, grants: Sequence[Granted]) -> Phrase:
    count, each = len(grants), grants[0].amount
    named = _names(game, [paid.senator for paid in grants])
    whom = named if count <= MOST_NAMED else phrase("rome-whom-many", count=count)
    what = purpose_of_grant(grants[0])
    return phrase("rome-receipt-granted", what=what, whom=whom, count=count, amount=each, total=each * count)


def _names(game: Game, senators: Sequence[str]) -> tuple[Name, ...]:
    return tuple(name_of(game, "senator", senator) for senator in senators)
