"""An amendment's preview: the later orders that it touches, the coins, and the cards to reprint."""

from typing import Any

from senate.kernel.amendment import Amendment, Revision
from senate.kernel.ledger import BANK, cost, payout
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.syntax import write_order
from senate.language import Words
from senate.outside_undo.card_records import changed_cards
from senate.reports import narration
from senate.reports.rome import debts
from senate.reports.rome.telling import signed
from senate.rome.state import Game
from senate.session import Session


def effect(session: Session[Any], amendment: Amendment[Any], revision: Revision) -> tuple[Phrase, ...]:
    """Why a later order would now be refused, or how it would turn out."""
    if revision.refusals:
        return (*(refusal.why for refusal in revision.refusals), *_without_lines(session, revision))
    before, after = revision.before.facts, revision.after.facts
    changes = [
        phrase(f"amend-{flow.__name__}-changes", before=flow(before), after=flow(after))
        for flow in (cost, payout)
        if flow(before) != flow(after)
    ]
    new = narration.account_of(session.rulebook, amendment.state, (fact for fact in after if fact not in before))
    return (*changes, *new.story) or new.receipt or (phrase("amend-otherwise"),)


def _without_lines(session: Session[Any], revision: Revision) -> list[Phrase]:
    """Which lines of a basket are at fault, and what the rest would cost."""
    if revision.trimmed is None:
        return []
    accounts = (narration.account_of_act(session.rulebook, session.state, line) for line in revision.refused_lines)
    lines = tuple(told for account in accounts for told in (account.story or account.receipt)[:1])
    before, after = cost(revision.before.facts), cost(revision.trimmed.facts)
    told = [phrase("amend-lines", count=len(revision.refused_lines)), *lines]
    return [*told, phrase("amend-rest-costs", before=before, after=after)] if before != after else told


def fate(revision: Revision) -> str:
    if not revision.refusals:
        return "changed"
    if revision.after == revision.trimmed:
        return "trimmed"
    return "conflict" if not revision.settled else "dropped" if revision.after.order is None else "kept"


def who_pays(session: Session[Any], amendment: Amendment[Any]) -> Phrase | None:
    """The accounts that the replacement charges, and those that the entry charged if they were others."""
    acts = (amendment.original, amendment.replacement)
    before, after = (narration.account_of(session.rulebook, amendment.state, act.facts).payers for act in acts)
    key = "history-pays" if before in ((), after) else "history-pays-instead"
    return phrase(key, payers=after, before=before) if after else None


def coin_differences(session: Session[Any], amendment: Amendment[Any]) -> list[Phrase]:
    if not isinstance(session.state, Game):
        return []
    name = narration.namer(session.rulebook, session.state)
    changes = {account: change for account, change in amendment.differences.items() if account != BANK}
    cash = debts.by_way(debts.once_amended(session, amendment.acts))
    told = [phrase("amend-difference", account=name("account", key), change=signed(n)) for key, n in changes.items()]
    return [*told, phrase("amend-cash", correction=cash)] if told and cash else told


def cards_to_reprint(session: Session[Any], amendment: Amendment[Any]) -> list[str]:
    """The printed cards that are right today and would not be."""
    if not isinstance(session.state, Game):
        return []
    stale = {change.unit for change in changed_cards(session)}
    changes = changed_cards(session, amendment.state)
    return [change.unit for change in changes if change.kind != "new" and change.unit not in stale]


def chores(session: Session[Any], amendment: Amendment[Any]) -> list[Phrase]:
    """The coins to move and the cards to reprint."""
    coins, cards = tuple(coin_differences(session, amendment)), tuple(cards_to_reprint(session, amendment))
    told = [phrase("amend-coins", differences=coins)] if coins else []
    return [*told, phrase("amend-cards", units=cards)] if cards else told


def amendment_lines(session: Session[Any], amendment: Amendment[Any], words: Words) -> list[str]:
    def told(act: Any, state: Any) -> str:
        return narration.account_of_act(session.rulebook, state, act).headline(words)

    lines = [
        words("amend-was", entry=str(amendment.original.entry), told=told(amendment.original, session.state)),
        words("amend-becomes", told=told(amendment.replacement, amendment.state)),
        *map(words.say, filter(None, [who_pays(session, amendment)])),
        *(words.say(refusal.why) for refusal in amendment.refusals),
    ]
    for one in amendment.revisions:
        what = {"told": told(one.before, session.state), "fate": words(f"amend-fate-{fate(one)}")}
        why = " ".join(map(words.say, effect(session, amendment, one)))
        lines.append(words("amend-revision", entry=str(one.before.entry), effect=why, **what))
    return [*lines, *map(words.say, chores(session, amendment))]


def amendment_record(session: Session[Any], amendment: Amendment[Any], words: Words) -> dict[str, Any]:
    revisions = [
        {
            "entry": revision.before.entry,
            "order": revision.before.order and write_order(revision.before.order),
            "fate": fate(revision),
            "refusals": [refusal.code for refusal in revision.refusals],
            "refused_lines": [line.order and write_order(line.order) for line in revision.refused_lines],
            "cost_before": cost(revision.before.facts),
            "cost_after": cost(revision.after.facts),
            "message": " ".join(map(words.say, effect(session, amendment, revision))),
        }
        for revision in amendment.revisions
    ]
    refusal = amendment.refusals[0].code if amendment.refusals else "conflicts"
    return {
        "ok": amendment.ok,
        **({} if amendment.ok else {"refusal": refusal}),
        "target": amendment.original.entry,
        "revisions": revisions,
        "conflicts": [revision.before.entry for revision in amendment.conflicts],
        "differences": amendment.differences,
        "cards": cards_to_reprint(session, amendment),
    }
