"""The Senate as the projector and the phones word it, from the public position."""

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.rome.offices import OFFICES, office_id, office_name
from senate.rome.references import name_of
from senate.rome.sitting_state import Question
from senate.rome.state import Game
from senate.rome.voting import votes_needed
from senate.views.hall import PublicView

Figure = tuple[Phrase, int]


class Candidate(Struct, frozen=True):
    name: Name
    votes: int | None
    elected: bool


class Board(Struct, frozen=True):
    """One question, open or ended."""

    heading: Phrase
    text: str
    candidates: tuple[Candidate, ...]
    """Once it has ended, the winners first and then by votes."""
    note: Phrase | None
    """What it takes to carry it or, once it has ended, what the counts leave unsaid."""
    verdict: Phrase | None
    carried: bool
    counts: tuple[Figure, ...]
    effects: tuple[Phrase, ...] = ()
    """Sentences on what a motion does, after a label."""


def board_in(view: PublicView, key: str) -> Board:
    """With what the motion does."""
    return replace(board_of(view.game, key), effects=effects_told(view.game.questions[key], view.effects.get(key, ())))


def effects_told(motion: Question, effects: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    return (phrase("hall-effects", outcome=motion.outcome), *effects) if effects else ()


def board_of(game: Game, key: str) -> Board:
    question = game.questions[key]
    if question.office:
        heading = phrase("hall-election", office=office_name(question.office), seats=question.seats)
    elif question.by:
        heading = phrase("hall-motion-by", senator=name_of(game, "senator", question.by))
    else:
        heading = phrase("hall-motion")
    ended = question.outcome != "open"
    return Board(
        heading,
        question.text,
        _candidates(game, question),
        _how_it_ended(game, question) if ended else _needed(game, question),
        phrase("hall-verdict", outcome=_outcome(question)) if ended else None,
        question.outcome == "elected" or question.is_law,
        # Beside “repealed”, they would read as the vote to repeal it.
        () if question.repealed else _counts(question),
    )


def magistrates(game: Game) -> list[tuple[Name, tuple[Name, ...]]]:
    """Each office that is held, the usual ones first."""
    holders: dict[str, list[Name]] = {office: [] for office in OFFICES}
    spelled = dict(OFFICES)
    for key, senator in game.senators.items():
        for office in senator.offices:
            spelled.setdefault(office_id(office), Name(office))
            holders.setdefault(office_id(office), []).append(name_of(game, "senator", key))
    return [(spelled[office], tuple(names)) for office, names in holders.items() if names]


def standing_figures(view: PublicView) -> list[Figure]:
    treasury = [] if view.treasury is None else [(phrase("hall-treasury"), view.treasury)]
    return [(phrase("hall-quota"), view.game.quota), *treasury, (phrase("hall-present"), len(view.game.present))]


def _outcome(question: Question) -> str:
    if question.repealed:
        return "repealed"
    return "nobody" if question.office and question.outcome == "failed" else question.outcome


def _needed(game: Game, question: Question) -> Phrase:
    present = len(game.present)
    if present < game.rulings.quorum:
        return phrase("hall-no-quorum", present=present, quorum=game.rulings.quorum)
    if question.seated:
        seated = tuple(name_of(game, "senator", key) for key in question.seated)
        return phrase("hall-run-off", senators=seated, count=len(seated))
    if question.office:
        return phrase("hall-needs-most", seats=question.seats)
    return phrase(f"hall-needs-{question.majority}", votes=votes_needed(question.majority, present, 0), present=present)


def _how_it_ended(game: Game, question: Question) -> Phrase | None:
    if question.vetoed_by:
        return phrase("hall-vetoed-by", senator=name_of(game, "senator", question.vetoed_by))
    if question.by_lot:
        return phrase("hall-by-lot")
    return None if question.repealed or question.tally.counted or question.tally.votes else phrase("hall-uncounted")


def _counts(question: Question) -> tuple[Figure, ...]:
    tally = question.tally
    sides = ((phrase("hall-for"), tally.in_favour), (phrase("hall-against"), tally.against))
    abstained = ((phrase("hall-abstained"), tally.abstain),) if tally.abstain else ()
    return (*(sides if tally.counted and not question.office else ()), *abstained)


def _candidates(game: Game, question: Question) -> tuple[Candidate, ...]:
    votes = question.tally.votes
    standing = (
        Candidate(name_of(game, "senator", key), votes.get(key, 0) if votes else None, key in question.winners)
        for key in dict.fromkeys((*question.candidates, *question.winners))
    )
    return tuple(sorted(standing, key=lambda candidate: (not candidate.elected, -(candidate.votes or 0))))
