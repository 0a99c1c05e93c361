"""What a motion does, as the hall may hear it: its open items, judged on the public position and told by open facts."""

from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from senate.kernel.history import History
from senate.kernel.phrases import BadInput, Phrase
from senate.kernel.records import Fact
from senate.reports.narration import account_of
from senate.reports.rome.journal import Dated, facts_in_force
from senate.rome.facts.money import Transferred
from senate.rome.facts.sitting import MotionDecided, Vetoed, Withdrawn
from senate.rome.rulebook import RULEBOOK
from senate.rome.sitting import Close, items_of
from senate.rome.sitting_state import Question
from senate.rome.state import Game
from senate.rome.viewing import facts_for, view_for
from senate.views.hall import unfunded

Ending = MotionDecided | Vetoed | Withdrawn
_ENDINGS: tuple[type[Ending], ...] = (MotionDecided, Vetoed, Withdrawn)

# By motion, because an ended one has to be judged on a past position.
_ended: WeakKeyDictionary[History[Game], dict[str, tuple[Dated[Ending], tuple[Fact, ...]]]] = WeakKeyDictionary()


def public_effects(history: History[Game], game: Game, keys: Iterable[str]) -> dict[str, tuple[Phrase, ...]]:
    """By motion: what an open one would do now, and what an ended one did or would have done as it ended."""
    motions = {key: game.questions[key] for key in keys if game.questions[key].items}
    endings = {dated.fact.question: dated for dated in facts_in_force(history, *_ENDINGS)} if motions else {}
    told = {}
    for key, motion in motions.items():
        if motion.outcome == "open":
            facts = tuple(_open_facts(game, motion))
            # It may name what it would itself create.
            account = account_of(RULEBOOK, RULEBOOK.fold(game, facts), facts)
        else:
            account = account_of(RULEBOOK, game, _as_it_ended(history, motion, endings[key]) if key in endings else ())
        if lines := (*account.story, *account.receipt):
            told[key] = lines
    return told


def _as_it_ended(history: History[Game], motion: Question, ending: Dated[Ending]) -> tuple[Fact, ...]:
    known, key = _ended.setdefault(history, {}), ending.fact.question
    if key not in known or known[key][0] is not ending:
        before, act, _ = history.now.around(ending.entry)
        words_alone = motion.outcome == "passed" and isinstance(act.order, Close) and not act.order.effects
        known[key] = ending, () if words_alone else tuple(_open_facts(history.state_of(before), motion))
    return known[key][1]


def _open_facts(game: Game, motion: Question) -> Iterator[Fact]:
    seen = unfunded(view_for(game))
    for item in items_of(motion):
        if item.private:
            continue
        try:
            decision = RULEBOOK.decide(seen, item)
        except BadInput:
            # What it names has gone, or comes of a private item.
            continue
        facts = decision.facts if decision.overridable else ()
        seen = RULEBOOK.fold(seen, facts)
        # A transfer with a note is the organisers' own business, sum and all.
        yield from facts_for(fact for fact in facts if not (isinstance(fact, Transferred) and fact.reason))
