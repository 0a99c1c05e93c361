"""A question's title, terms and result, as the chair reads them."""

from collections.abc import Iterator, Sequence

from senate.kernel.history import History
from senate.kernel.names import Name
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.reports.rome.journal import facts_in_force
from senate.rome.facts.sitting import ElectionDecided, MotionDecided, Vetoed, Withdrawn
from senate.rome.offices import office_id, office_name
from senate.rome.references import name_of
from senate.rome.sitting_state import Question
from senate.rome.state import Game
from senate.rome.voting import votes_needed

LAW_LETTERS = 40


def election_title(office: str, seats: int, *, run_off: bool = False) -> Phrase:
    return phrase("question-election", office=office_name(office_id(office)), seats=seats, run_off=run_off)


def title_of(question: Question) -> Phrase | Name:
    if question.office:
        return election_title(question.office, question.seats, run_off=bool(question.seated))
    return Name(question.text)


def what_it_needs(game: Game, question: Question) -> Phrase:
    if question.office:
        return phrase("vote-needs-election", seats=question.seats)
    present, majority = len(game.present), question.majority
    needed = next(ayes for ayes in range(present + 2) if ayes >= votes_needed(majority, present, present - ayes))
    return phrase("vote-needs", majority=majority, needed=max(needed, 1))


def result_of(game: Game, question: Question) -> Phrase:
    if question.vetoed_by and question.outcome == "vetoed":
        return phrase("question-vetoed", by=name_of(game, "senator", question.vetoed_by))
    if question.outcome == "elected":
        winners: Parameter = names_of(game, question.winners)
        elected = phrase("question-elected", winners=winners, count=len(question.winners))
        return phrase("question-by-lot", winners=elected) if question.by_lot else elected
    if question.office and question.outcome == "failed":
        return phrase("question-nobody")
    return phrase("outcome-repealed" if question.repealed else f"outcome-{question.outcome}")


def last_ended(history: History[Game]) -> Question | None:
    """The question that ended last in this cycle. Questions need not end in the order in which they were put."""
    game = history.state
    ended = {key: one for key, one in game.questions.items() if one.outcome != "open" and one.cycle == game.cycle}
    facts = (fact for entry in reversed(history.entries) for act in entry.acts for fact in act.facts) if ended else ()
    endings = (
        fact.question for fact in facts if isinstance(fact, MotionDecided | ElectionDecided | Vetoed | Withdrawn)
    )
    return next((ended[key] for key in endings if key in ended), None)


def under_its_law(history: History[Game], entry: int, purpose: Phrase) -> Phrase:
    """What a payment was for and, if that entry passed a motion, the law's first words."""
    for dated in facts_in_force(history, MotionDecided):
        if dated.entry == entry:
            text = " ".join(history.state.questions[dated.fact.question].text.split())
            return phrase(
                "debt-by-law", what=purpose, law=text[:LAW_LETTERS].rstrip() + "…" * (len(text) > LAW_LETTERS)
            )
    return purpose


def was_voted_on(question: Question) -> bool:
    return question.outcome in ("passed", "failed", "elected")


def roll_of(game: Game, question: Question) -> Iterator[Phrase]:
    """Who voted which way, where that was by name."""
    tally = question.tally
    for vote, senators in (("for", tally.ayes), ("against", tally.noes), ("abstain", tally.abstaining)):
        if senators:
            yield phrase("question-names", vote=phrase(f"vote-{vote}"), senators=names_of(game, senators))


def names_of(game: Game, senators: Sequence[str]) -> tuple[Name, ...]:
    return tuple(name_of(game, "senator", key) for key in senators)
