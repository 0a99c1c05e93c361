"""The Senate's sitting: elections, the closing of any question, the veto and the laws. `Motion` is in `nesting.py`."""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import replace

from senate.kernel.lots import Lots
from senate.kernel.names import fold
from senate.kernel.phrases import Refusal, bad_input, phrase
from senate.kernel.records import Count, Fact, NewId, Order, ShortText, Within, tag_of
from senate.kernel.rulebook import Outcome
from senate.kernel.syntax import parse_order
from senate.rome import ties, voting
from senate.rome.edits import SetBalance
from senate.rome.facts.base import apply
from senate.rome.facts.money import Transferred
from senate.rome.facts.politics import Appointed, Dismissed
from senate.rome.facts.sitting import ElectionCalled, ElectionDecided, MotionDecided, Repealed, Vetoed, Withdrawn
from senate.rome.judging import in_turn
from senate.rome.objections import by_our_ruling
from senate.rome.offices import as_held, in_office, office_id, office_name
from senate.rome.open_words import tell_openly
from senate.rome.orders import DECLARED, Group, Post, rule
from senate.rome.references import QuestionId, SenatorId, name_of, require_distinct_senators
from senate.rome.sitting_state import Question, Tally
from senate.rome.state import Game

tell_openly("rome-refusal", "not_open", "too_many_votes", "absent", "no_quorum", "tie", "no_veto")
tell_openly("rome-remark", "against-the-count", "effects-stay")


class Election(Order, frozen=True, tag="election", kw_only=True):
    id: NewId | None = None
    office: ShortText
    seats: Annotated[int, Within(1, 100)] = 1
    candidates: tuple[SenatorId, ...]


class Close(Order, frozen=True, tag="close"):
    """Counts and names add up. `outcome` or `winners` sets the result, whatever was counted."""

    question: QuestionId
    in_favour: Count | None = field(default=None, name="for")
    against: Count | None = None
    abstain: Count | None = None
    ayes: tuple[SenatorId, ...] = ()
    noes: tuple[SenatorId, ...] = ()
    abstaining: tuple[SenatorId, ...] = ()
    votes: tuple[ShortText, ...] = ()
    """Each is a candidate, a colon and a number."""
    outcome: Literal["passed", "failed"] | None = None
    winners: tuple[SenatorId, ...] = ()
    effects: bool = True
    """Without them a motion passes as words alone, as when what it names is gone."""
    tie: Literal["run_off", "lot"] | None = None
    """What settles a tie across the last seat, should there be one."""


class Veto(Order, frozen=True, tag="veto"):
    question: QuestionId
    by: SenatorId


class Withdraw(Order, frozen=True, tag="withdraw"):
    question: QuestionId


class Repeal(Order, frozen=True, tag="repeal"):
    question: QuestionId


@rule(Group.SITTING, post=Post.CHAIR)
def call_election(game: Game, order: Election) -> Iterator[Outcome]:
    require_distinct_senators(game, order.candidates)
    key, office = question_id(game, order.id, "e"), as_held(game, order.office)
    yield replace(order, id=key, office=office)
    yield ElectionCalled(key, office, order.seats, order.candidates)


@rule(Group.SITTING, nests=True, post=Post.CHAIR)
def close(game: Game, order: Close, lots: Lots) -> Iterator[Outcome]:
    question = game.questions[order.question]
    tally = _tally(game, order, question)
    yield replace(order, votes=tuple(f"{candidate}:{votes}" for candidate, votes in tally.votes.items()))
    yield from _must_be_open(game, order.question)
    if question.outcome != "open" and not order.override:
        return
    yield from voting.objections(game, question, tally)
    if question.office:
        yield from _elect(game, order, question, tally, lots)
        return
    passed = order.outcome == "passed" if order.outcome else voting.carries(question.majority, tally)
    if tally.counted and passed != voting.carries(question.majority, tally):
        yield phrase("rome-remark-against-the-count")
    yield (decided := MotionDecided(order.question, passed, tally))
    if passed and order.effects:
        yield from _carry_out(apply(game, decided), items_of(question), lots)


def _carry_out(game: Game, items: list[Order], lots: Lots) -> Iterator[Outcome]:
    for item in items:
        outcomes = list(in_turn(game, [item], lots))
        for one in outcomes:
            yield replace(one, mends=True) if isinstance(item, SetBalance) and isinstance(one, Transferred) else one
        if any(isinstance(one, Refusal) and one.firm for one in outcomes):
            return
        game = reduce(apply, (one for one in outcomes if isinstance(one, Fact)), game)


@rule(Group.SITTING, post=Post.CHAIR)
def veto(game: Game, order: Veto) -> Iterator[Outcome]:
    yield from _must_be_open(game, order.question)
    if not in_office(game, order.by, game.rulings.veto_office):
        office = office_name(as_held(game, game.rulings.veto_office))
        yield by_our_ruling("no_veto", senator=name_of(game, "senator", order.by), office=office)
    yield Vetoed(order.question, order.by)


@rule(Group.SITTING, batches=True, post=Post.CHAIR)
def withdraw(game: Game, order: Withdraw) -> Iterator[Outcome]:
    yield from _must_be_open(game, order.question)
    yield Withdrawn(order.question)


@rule(Group.SITTING, batches=True, post=Post.CHAIR)
def repeal(game: Game, order: Repeal) -> Iterator[Outcome]:
    """Takes a law off the list. What it carried out stays done."""
    if not game.questions[order.question].is_law:
        raise bad_input("rome-input-not-a-law", question=name_of(game, "question", order.question))
    yield Repealed(order.question)


def question_id(game: Game, given: str | None, letter: str) -> str:
    taken = {fold(key) for key in game.questions}
    if given and fold(given) in taken:
        raise bad_input("rome-input-id-taken", word=given)
    return given or next(key for number in count(1) if (key := f"{letter}{number}") not in taken)


def carried_by_motions() -> dict[str, type[Order]]:
    """The orders that a motion may hold: any that neither holds others nor takes a game at the board."""
    return {tag_of(order): order for order, its in DECLARED.items() if not (its.nests or its.takes_lots)}


def items_of(question: Question) -> list[Order]:
    return [parse_order(line, carried_by_motions()) for line in question.items]


def _must_be_open(game: Game, key: str) -> Iterator[Outcome]:
    if (outcome := game.questions[key].outcome) != "open":
        yield by_our_ruling("not_open", question=name_of(game, "question", key), outcome=phrase(f"outcome-{outcome}"))
    if outcome == "elected" or (outcome == "passed" and game.questions[key].items):
        yield phrase("rome-remark-effects-stay")


def _tally(game: Game, order: Close, question: Question) -> Tally:
    for_motions = (order.in_favour, order.against, *order.ayes, *order.noes)
    if question.office and (order.outcome == "passed" or any(given is not None for given in for_motions)):
        raise bad_input("rome-input-close-election")
    if not question.office and (order.votes or order.winners):
        raise bad_input("rome-input-close-motion")
    counted = bool(order.votes) or any(given is not None for given in (*for_motions, order.abstain, *order.abstaining))
    if not (order.outcome or order.winners or (order.votes if question.office else counted)):
        raise bad_input("rome-input-close-election" if question.office else "rome-input-close-motion")
    require_distinct_senators(game, (*order.ayes, *order.noes, *order.abstaining))
    return Tally(
        *(len(game.present), counted, (order.in_favour or 0) + len(order.ayes), (order.against or 0) + len(order.noes)),
        *((order.abstain or 0) + len(order.abstaining), order.ayes, order.noes, order.abstaining),
        votes=voting.read_votes(game, question, order.votes),
    )


def _elect(game: Game, order: Close, question: Question, tally: Tally, lots: Lots) -> Iterator[Outcome]:
    """The winners replace all the holders of the office. If nobody is elected, they stay."""
    winners, tied = voting.leaders(question, tally)
    settled_by = order.tie if tied and not (order.winners or order.outcome) else None
    if order.winners or order.outcome:
        voting.require_candidates(game, question, order.winners)
        if len(order.winners) > question.seats:
            raise bad_input("rome-input-too-many-winners", seats=question.seats)
        if order.votes and not set(winners) <= set(order.winners) <= {*winners, *tied}:
            yield phrase("rome-remark-against-the-count")
        winners = () if order.outcome else order.winners
    elif tied and not settled_by:
        yield by_our_ruling("tie", senators=tuple(name_of(game, "senator", key) for key in tied))
    if settled_by != "lot":
        yield from ties.without_lot(game, order.question, tied, winners, lots)
    elif drawn := (yield from ties.by_lot(game, order.question, winners, tied, lots)):
        winners = drawn
    else:
        yield phrase("rome-remark-tie-by-lot")
        return
    yield ElectionDecided(order.question, winners, tally)
    office = question.office or ""
    for key, senator in game.senators.items() if winners else ():
        held = [one for one in senator.offices if office_id(one) == office_id(office)]
        yield from (Dismissed(key, one) for one in held if key not in (*winners, *question.seated))
    yield from (Appointed(key, office) for key in winners if not in_office(game, key, office))
    if settled_by == "run_off":
        seats, seated = question.seats - len(winners), (*question.seated, *winners)
        yield ElectionCalled(question_id(game, None, "e"), office, seats, tied, seated)
