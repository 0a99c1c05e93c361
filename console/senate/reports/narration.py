"""Tells any game's log in phrases. For the organisers: notes, loyalty and override reasons are all here.

`views/discretion.py` takes them out.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from senate.kernel.fields import Field, fields_of
from senate.kernel.history import History
from senate.kernel.ledger import BANK, Payment, cost, payout
from senate.kernel.log import Act, Entry, EntryKind
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.kernel.records import Fact, Order, tag_of
from senate.kernel.rulebook import Decision, Rulebook
from senate.language import FALLBACK, Words, words_for
from senate.reports.rome import telling
from senate.rome.references import name_of
from senate.rome.state import Game

Namer = Callable[[str, str], Name]


class Account(Struct, frozen=True):
    """What an order did, or would do."""

    story: tuple[Phrase, ...]
    receipt: tuple[Phrase, ...] = ()
    """Each payment, with its arithmetic."""
    cost: int = 0
    payout: int = 0
    payers: tuple[Phrase, ...] = ()
    """Each account that it charges, with the sum."""

    def headline(self, words: Words) -> str:
        return " ".join(map(words.say, self.story or self.receipt))

    def in_full(self, words: Words) -> list[str]:
        return [words.say(line) for line in (*self.story, *self.receipt)]


def namer(rulebook: Rulebook[Any], state: Any) -> Namer:
    """Names a thing of some kind by its id, even one that has left the game."""
    if isinstance(state, Game):
        return lambda kind, key: name_of(state, kind, key)
    return lambda kind, key: rulebook.directory(state, kind).get(key) or Name(key)


def tell(rulebook: Rulebook[Any], state: Any, fact: Fact) -> Phrase | None:
    """A fact's key is `fact-` and its tag, and its fields are the parameters. A fact with no such key goes untold."""
    if isinstance(state, Game) and (special := telling.tell_specially(state, fact)):
        return special
    key = "fact-" + tag_of(fact).replace(".", "-")
    if not words_for(FALLBACK).has(key):
        return None
    name = namer(rulebook, state)
    return Phrase(key, {f.attribute: _parameter(f, getattr(fact, f.attribute), name) for f in fields_of(type(fact))})


def account_of(rulebook: Rulebook[Any], state: Any, facts: Iterable[Fact]) -> Account:
    facts = tuple(facts)
    story = tuple(filter(None, (tell(rulebook, state, fact) for fact in facts)))
    if not isinstance(state, Game):
        return Account(story, (), cost(facts), payout(facts))
    charged: Counter[str] = Counter()
    for fact in facts:
        if isinstance(fact, Payment) and fact.target == BANK:
            charged[fact.source] += fact.amount
    payers = (phrase("history-payer", account=name_of(state, "account", key), amount=n) for key, n in charged.items())
    return Account(story, tuple(telling.receipt(state, facts)), cost(facts), payout(facts), tuple(payers))


def account_of_act(rulebook: Rulebook[Any], state: Any, act: Act) -> Account:
    if act.order is None:
        return Account((phrase("log-struck"),))
    account = account_of(rulebook, state, act.facts)
    return account if account.story or account.receipt else Account((order_title(rulebook, type(act.order)),))


def account_of_entry(history: History[Any], entry: Entry, of_act: Callable[..., Account] = account_of_act) -> Account:
    rulebook, state = history.rulebook, history.state
    if entry.kind is EntryKind.ORDER:
        return of_act(rulebook, state, entry.acts[0])
    target = entry.target or 0
    if entry.kind is not EntryKind.AMEND:
        told = account_of_entry(history, history.entry(target), of_act)
        return Account((phrase(f"log-{entry.kind}", entry=str(target)), *(told.story or told.receipt)))
    _, was, _ = history.moment_at(entry.number - 1).around(target)
    opening = phrase("log-amend", entry=str(target), later=len(entry.acts) - 1)
    return Account((opening, *_change(of_act(rulebook, state, was), of_act(rulebook, state, entry.acts[0]))))


def _change(was: Account, now: Account) -> tuple[Phrase, ...]:
    """What an amended entry says now, and what it said otherwise before."""
    old, new = was.story or was.receipt, now.story or now.receipt
    before = (phrase("history-before"), *old) if old != new else ()
    if now.story and was.payers and now.payers and was.payers != now.payers:
        return *new, phrase("history-pays-instead", payers=now.payers, before=was.payers), *before
    if old == new and was.receipt and was.receipt != now.receipt:
        return *new, *now.receipt, phrase("history-before"), *was.receipt
    return *new, *before


def marks(entry: Entry) -> tuple[Phrase, ...]:
    """What sets an entry apart from ordinary play: an override with its reason, a value set by hand, or a post."""
    orders = [act.order for act in entry.acts if act.order]
    reasons = dict.fromkeys(order.override for order in orders if order.override)
    by_hand = [phrase("log-by-hand")] if orders and orders[0].by_hand else []
    post = [phrase("log-post", post=phrase(f"post-{entry.post}"))] if entry.post else []
    return (*(phrase("log-override", reason=reason) for reason in reasons), *by_hand, *post)


def answer(rulebook: Rulebook[Any], state: Any, decision: Decision, words: Words) -> list[str]:
    """The reply to an order: its refusals, or else what it does with the arithmetic and any remarks."""
    return [words.say(line) for line in answer_phrases(rulebook, state, decision)]


def answer_phrases(rulebook: Rulebook[Any], state: Any, decision: Decision) -> list[Phrase]:
    if not decision.ok:
        return [refusal.why for refusal in decision.refusals]
    waived = [phrase("log-waived", refusal=objection.why) for objection in decision.objections]
    account = account_of(rulebook, state, decision.facts)
    lines = [*account.story, *account.receipt, *decision.remarks, *waived]
    return lines or [order_title(rulebook, type(decision.order))]


def forecast(rulebook: Rulebook[Any], state: Any, quote: Decision, words: Words) -> list[str]:
    """The answer to an order not yet carried out, which may name what the order itself would create."""
    return [words.say(line) for line in forecast_phrases(rulebook, state, quote)]


def forecast_phrases(rulebook: Rulebook[Any], state: Any, quote: Decision) -> list[Phrase]:
    return answer_phrases(rulebook, rulebook.fold(state, quote.facts) if quote.ok else state, quote)


def order_title(rulebook: Rulebook[Any], order: type[Order]) -> Phrase:
    own = f"order-{rulebook.name}-{tag_of(order)}"
    return phrase(own if words_for(FALLBACK).has(own) else f"order-{tag_of(order)}")


def _parameter(field: Field, value: Any, name: Namer) -> Parameter:
    if isinstance(value, tuple):
        return tuple(_parameter(field, one, name) for one in value)
    if field.shape == "reference" and value is not None:
        return name(field.kind, value)
    if isinstance(value, str):
        return str(value)
    return value if isinstance(value, int | Name | Phrase) else ""
