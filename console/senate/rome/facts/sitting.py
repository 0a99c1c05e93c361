"""Questions put to the Senate, and how they ended."""

from typing import Any

from msgspec.structs import replace

from senate.kernel.audience import Secret
from senate.rome.facts.base import NewsFact, OpenFact
from senate.rome.references import OfficeId, QuestionId, SenatorId
from senate.rome.sitting_state import Majority, Question, Tally
from senate.rome.state import Game


def _with_question(game: Game, key: str, question: Question) -> Game:
    return replace(game, questions={**game.questions, key: question})


def _ended(game: Game, key: str, /, **changes: Any) -> Game:
    return _with_question(game, key, replace(game.questions[key], cycle=game.cycle, **changes))


class MotionPut(OpenFact, frozen=True, tag="rome.motion_put"):
    on_the_map = False

    question: QuestionId
    text: str
    by: SenatorId | None
    majority: Majority
    items: Secret[tuple[str, ...]] = ()

    def applied_to(self, game: Game) -> Game:
        motion = Question(self.text, self.by, self.majority, self.items, cycle=game.cycle)
        return _with_question(game, self.question, motion)


class ElectionCalled(OpenFact, frozen=True, tag="rome.election_called"):
    on_the_map = False

    question: QuestionId
    office: OfficeId
    seats: int
    candidates: tuple[SenatorId, ...]
    seated: tuple[SenatorId, ...] = ()

    def applied_to(self, game: Game) -> Game:
        election = Question(office=self.office, seats=self.seats, candidates=self.candidates, cycle=game.cycle)
        return _with_question(game, self.question, replace(election, seated=self.seated))


class MotionDecided(NewsFact, frozen=True, tag="rome.motion_decided"):
    on_the_map = False

    question: QuestionId
    passed: bool
    tally: Tally

    def applied_to(self, game: Game) -> Game:
        return _ended(game, self.question, outcome="passed" if self.passed else "failed", tally=self.tally)


class ElectionDecided(NewsFact, frozen=True, tag="rome.election_decided"):
    on_the_map = False

    question: QuestionId
    winners: tuple[SenatorId, ...]
    tally: Tally

    def applied_to(self, game: Game) -> Game:
        outcome = "elected" if self.winners else "failed"
        return _ended(game, self.question, outcome=outcome, winners=self.winners, tally=self.tally)


class TieSettled(OpenFact, frozen=True, tag="rome.tie_settled"):
    """By lot, or else in place of a lot that was taken back."""

    on_the_map = False

    question: QuestionId
    contest: str
    tied: tuple[SenatorId, ...]
    winners: tuple[SenatorId, ...]
    by_lot: bool

    def applied_to(self, game: Game) -> Game:
        return _with_question(game, self.question, replace(game.questions[self.question], by_lot=self.by_lot))


class Vetoed(NewsFact, frozen=True, tag="rome.vetoed"):
    on_the_map = False

    question: QuestionId
    by: SenatorId

    def applied_to(self, game: Game) -> Game:
        return _ended(game, self.question, outcome="vetoed", vetoed_by=self.by)


class Withdrawn(OpenFact, frozen=True, tag="rome.withdrawn"):
    on_the_map = False

    question: QuestionId

    def applied_to(self, game: Game) -> Game:
        return _ended(game, self.question, outcome="withdrawn")


class Repealed(NewsFact, frozen=True, tag="rome.repealed"):
    on_the_map = False

    question: QuestionId

    def applied_to(self, game: Game) -> Game:
        return _with_question(game, self.question, replace(game.questions[self.question], repealed=True))
