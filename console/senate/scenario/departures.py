"""Takes senators who were struck from a scenario out of its posts, stipends and questions."""

from collections.abc import Container

from msgspec.structs import replace

from senate.rome.sitting_state import Question
from senate.rome.state import Game


def without_strangers(game: Game) -> Game:
    """A stipend or an election that is left with none of its people goes too: a stipend for no names is for all."""
    known = game.senators
    stipends = {
        key: replace(stipend, senators=staying)
        for key, stipend in game.stipends.items()
        if (staying := _among(stipend.senators, known)) or not stipend.senators
    }
    questions = {key: _question(question, known) for key, question in game.questions.items()}
    return replace(
        game,
        provinces={
            key: land if land.governor is None or land.governor in known else replace(land, governor=None)
            for key, land in game.provinces.items()
        },
        stipends=stipends,
        questions={
            key: one
            for key, one in questions.items()
            if not one.office or (one.winners if one.outcome == "elected" else one.candidates)
        },
    )


def _question(question: Question, known: Container[str]) -> Question:
    """The totals stand, as if those who are gone had been counted without their names."""
    tally = question.tally
    return replace(
        question,
        **{key: None for key in ("by", "vetoed_by") if getattr(question, key) not in known},
        **{key: _among(getattr(question, key), known) for key in ("candidates", "winners", "seated")},
        tally=replace(
            tally,
            **{key: _among(getattr(tally, key), known) for key in ("ayes", "noes", "abstaining")},
            votes={key: votes for key, votes in tally.votes.items() if key in known},
        ),
    )


def _among(senators: tuple[str, ...], known: Container[str]) -> tuple[str, ...]:
    return tuple(key for key in senators if key in known)
