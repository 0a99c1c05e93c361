"""Ballot papers and the roll-call sheet. With no question, they have a line to write one on."""

from collections.abc import Iterator

from senate.handouts.handout import Handout, nothing
from senate.handouts.snapshot import PublicSnapshot
from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.rome.offices import office_id, office_name
from senate.rome.references import name_of
from senate.rome.sitting_state import Question
from senate.rome.voting import votes_needed
from senate_printables.blocks import Blanks, Block, Cell, Choices, Column, Paragraph, Strong, Table, Tick
from senate_printables.documents import Part, Sheet, Tickets

_WAYS = ("papers-for", "papers-against", "papers-abstain")
_MOST_COLUMNS = 8
"""With more candidates, the teller writes down their numbers."""


def ballots(edition: PublicSnapshot, key: str | None) -> Handout:
    """All alike and unnumbered, so that none can be traced."""
    words, game, title = edition.words, edition.public, edition.words("handout-ballots")
    if why := _why_no_vote(edition, key):
        return nothing(title, why)
    question = game.questions[key] if key else None
    form: tuple[Block, ...]
    if question and question.office:
        rows = tuple((Tick(), edition.name("senator", candidate)) for candidate in question.candidates)
        form = (Paragraph(_marks(edition, question), "note"), Table((Column(), Column("", 11)), rows))
    else:
        form = (Choices(tuple(map(words, _WAYS))), Paragraph(words("papers-mark-one"), "note"))
    subtitle = words("papers-ballot-subtitle", game=game.name, cycle=game.cycle)
    tickets = Tickets(words("papers-ballot"), subtitle, (_wording(edition, question), *form), len(game.present))
    return Handout(title, (Part(tickets),), remarks=(phrase("papers-ballots-count", count=tickets.count),))


def roll_call(edition: PublicSnapshot, key: str | None) -> Handout:
    words, game, title = edition.words, edition.public, edition.words("handout-roll-call")
    if why := _why_no_vote(edition, key):
        return nothing(title, why)
    question = game.questions[key] if key else None
    marks, boxes = _boxes(edition, question)
    columns = (Column("", 0.55, "right"), edition.column("field-senator", 7), *marks)
    rows = tuple((str(number), name, *boxes) for number, name in enumerate(edition.names("senator", game.present), 1))
    total: tuple[Cell, ...] = ("", Strong(words("handout-total")), *("" for _ in boxes))
    content = [_wording(edition, question), *_terms(edition, question), Table(columns, rows, total=total)]
    if absent := [key for key, senator in game.senators.items() if not (senator.present or senator.retired)]:
        content.append(Paragraph(words("papers-absent", senators=edition.names("senator", absent)), "note"))
    subtitle = words("papers-roll-subtitle", cycle=game.cycle, present=len(game.present))
    return Handout(title, (Part(Sheet(edition.masthead(title, subtitle), tuple(content))),))


def question_wording(question: Question) -> Name | Phrase:
    if not question.office:
        return Name(question.text)
    election = phrase("papers-election", office=office_name(office_id(question.office)), seats=question.seats)
    return phrase("papers-run-off", election=election) if question.seated else election


def _why_no_vote(edition: PublicSnapshot, key: str | None) -> Phrase | None:
    game = edition.public
    if key and key not in game.questions:
        return phrase("papers-no-question")
    if key and (outcome := game.questions[key].outcome) != "open":
        question = name_of(game, "question", key)
        return phrase("rome-refusal-not_open", question=question, outcome=phrase(f"outcome-{outcome}"))
    return None if game.present else phrase("papers-nobody-present")


def _wording(edition: PublicSnapshot, question: Question | None) -> Block:
    if question is None:
        return Blanks((edition.words("field-question"),))
    return Paragraph(edition.words.say(question_wording(question)), "lead")


def _marks(edition: PublicSnapshot, election: Question) -> str:
    return edition.words("papers-mark-names", seats=min(election.seats, len(election.candidates)))


def _terms(edition: PublicSnapshot, question: Question | None) -> Iterator[Block]:
    words, game = edition.words, edition.public
    if question and question.office:
        names = (
            f"{n}.\N{NO-BREAK SPACE}{edition.name('senator', key)}" for n, key in enumerate(question.candidates, 1)
        )
        yield Paragraph(("\n" if len(question.candidates) <= _MOST_COLUMNS else "; ").join(names))
        yield Paragraph(_marks(edition, question), "note")
    elif question:
        needed = votes_needed(question.majority, len(game.present), against=0)
        yield Paragraph(words(f"papers-needs-{question.majority}", votes=needed), "note")
    if len(game.present) < game.rulings.quorum:
        yield Paragraph(words("rome-refusal-no_quorum", present=len(game.present), quorum=game.rulings.quorum))


def _boxes(edition: PublicSnapshot, question: Question | None) -> tuple[list[Column], list[Cell]]:
    if question is None or not question.office:
        ways = {"papers-for": 0.9, "papers-against": 1.1, "field-abstain": 1.7}
        return [edition.column(way, share, "centre") for way, share in ways.items()], [Tick() for _ in ways]
    if len(question.candidates) > _MOST_COLUMNS:
        return [edition.column("papers-candidates-numbers", 3)], [""]
    numbers = range(1, len(question.candidates) + 1)
    return [Column(str(number), 0.7, "centre") for number in numbers], [Tick() for _ in numbers]
