"""Narration for where a player may be looking. It tells only what has been marked as fit for the hall."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.history import History
from senate.kernel.log import Act, Entry
from senate.kernel.phrases import Parameter, Phrase, Refusal, phrase
from senate.kernel.records import Order, Publicity
from senate.kernel.rulebook import Decision, Rulebook
from senate.outside_undo.publicity import publishes_loyalty
from senate.reports import narration
from senate.reports.narration import Account
from senate.reports.rome import debts
from senate.rome.open_words import is_covered
from senate.rome.rulebook import RULEBOOK, Batch
from senate.rome.state import Game
from senate.rome.viewing import Viewer, facts_for
from senate.session import Session

Judged = TypeVar("Judged", Act, Decision)

_OPENED_WITH_LOYALTY = {"rome-refusal-disloyal", "rome-refusal-nobody_follows", "concern-mutiny", "concern-rebellion"}


class Discretion(Struct, frozen=True):
    shows_loyalty: bool = False
    accounts: frozenset[str] = frozenset()
    """Whose private dealings may be told."""

    def as_seen(self, judged: Judged) -> Judged:
        """With the facts that may be told. A private order keeps only news, and secrets that have been opened."""
        facts = facts_for(judged.facts, Viewer(self.shows_loyalty, self.accounts))
        if _is_private(judged.order):
            facts = tuple(fact for fact in facts if fact.publicity is not Publicity.OPEN)
        return replace(judged, facts=facts)

    def account_of_entry(self, history: History[Any], entry: Entry) -> Account:
        """No player looks on at a forum game."""
        if history.rulebook.name != RULEBOOK.name:
            return narration.account_of_entry(history, entry)
        return narration.account_of_entry(history, entry, self._account_of_act)

    def forecast(self, rulebook: Rulebook[Any], state: Any, quote: Decision) -> tuple[list[Phrase], list[Phrase]]:
        """What may be said of an order not yet carried out, and in full the lines that this drops or shortens."""
        after = rulebook.fold(state, quote.facts) if quote.ok else state
        whole = narration.answer_phrases(rulebook, after, quote)
        seen = self.as_seen(quote) if rulebook.name == RULEBOOK.name else quote
        shown = list(self.lines(whole if seen == quote else narration.answer_phrases(rulebook, after, seen)))
        return shown, [] if shown == whole else [line for line in whole if line not in shown]

    def purpose(self, game: Game, debt: debts.Debt) -> Phrase:
        return debts.purpose(game, replace(debt, payments=facts_for(debt.payments)))

    def line(self, said: Phrase) -> Phrase | None:
        """`None` if it is, or quotes, a refusal, a remark or a reminder that a player may not read."""
        return None if self._covers(said) else said

    def lines(self, said: Iterable[Phrase]) -> tuple[Phrase, ...]:
        return tuple(filter(self.line, said))

    def secrets(self, said: Iterable[Phrase]) -> tuple[Phrase, ...]:
        return tuple(filter(self._covers, said))

    def refusals(self, refusals: Iterable[Refusal]) -> tuple[Refusal, ...]:
        """Those that betray nothing."""
        return tuple(refusal for refusal in refusals if self.line(refusal.why))

    def _account_of_act(self, rulebook: Rulebook[Any], state: Any, act: Act) -> Account:
        """Of an entry that is all secret, not even the kind is told."""
        if (seen := self.as_seen(act)) == act:
            return narration.account_of_act(rulebook, state, act)
        told = narration.account_of(rulebook, state, seen.facts)
        return told if told.story or told.receipt else Account((phrase("log-private"),))

    def _covers(self, said: Parameter) -> bool:
        if not isinstance(said, Phrase):
            return isinstance(said, tuple) and any(map(self._covers, said))
        opened = self.shows_loyalty and said.key in _OPENED_WITH_LOYALTY
        return (is_covered(said.key) and not opened) or self._covers(tuple(said.parameters.values()))


def discretion_of(session: Session[Any]) -> Discretion:
    return Discretion(publishes_loyalty(session))


def _is_private(order: Order | None) -> bool:
    return any(map(_is_private, order.items)) if isinstance(order, Batch) else bool(order and order.private)
