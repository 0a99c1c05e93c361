"""The Senate's minutes: how each question ended, cycle by cycle, and the laws in force."""

from collections.abc import Iterator
from itertools import groupby

from senate.handouts.handout import Handout, nothing, single
from senate.handouts.snapshot import PublicSnapshot
from senate.handouts.voting import question_wording
from senate.kernel.phrases import phrase
from senate.reports.rome.hall_telling import count_of
from senate.rome.sitting_state import Question
from senate.views.senate_board import effects_told
from senate_printables.blocks import Block, Column, Heading, Item, Items, Paragraph, Strong, Table
from senate_printables.documents import Sheet


def minutes(edition: PublicSnapshot, cycle: int | None = None) -> Handout:
    """Of one cycle or of all. A question has the same number in either."""
    words, game, title = edition.words, edition.public, edition.words("handout-minutes")
    numbered = enumerate(sorted(game.questions.items(), key=lambda each: each[1].cycle), 1)
    wanted = [(number, key, question) for number, (key, question) in numbered if cycle in (None, question.cycle)]
    if not wanted:
        return nothing(title, phrase("papers-minutes-none", cycle=cycle or 0))
    content: list[Block] = []
    for held_in, questions in groupby(wanted, lambda each: each[2].cycle):
        content.append(Heading(words("handout-cycle", cycle=held_in)))
        for number, key, question in questions:
            content.append(Paragraph(f"{number}. {words.say(question_wording(question))}", "lead"))
            if effects := effects_told(question, edition.past.effects.get(key, ())):
                content.append(Paragraph(" ".join(map(words.say, effects))))
            content += _record(edition, question)
    content += laws_in_force(edition)
    return single(title, Sheet(edition.masthead(title, edition.when), tuple(content)))


def laws_in_force(edition: PublicSnapshot) -> Iterator[Block]:
    words = edition.words
    if laws := [question for question in edition.public.questions.values() if question.is_law]:
        yield Heading(words("papers-laws"))
        yield Items(tuple(Item(words("papers-law", text=law.text, cycle=law.cycle)) for law in laws))


def _record(edition: PublicSnapshot, question: Question) -> Iterator[Block]:
    words, tally = edition.words, question.tally
    yield Paragraph(" ".join(_sentences(edition, question)))
    if tally.votes:
        ranked = sorted(question.candidates, key=lambda key: -tally.votes.get(key, 0))
        rows = tuple(
            (Strong(name) if key in question.winners else name, str(tally.votes.get(key, 0)))
            for key, name in ((key, edition.name("senator", key)) for key in ranked)
        )
        yield Table((Column("", 8), Column("", 1, "right")), rows, "dense")
    named = {"field-ayes": tally.ayes, "field-noes": tally.noes, "field-abstaining": tally.abstaining}
    for label, senators in named.items():
        if senators:
            names = edition.names("senator", senators)
            yield Paragraph(words("papers-by-name", label=words(label), count=len(names), senators=names), "note")


def _sentences(edition: PublicSnapshot, question: Question) -> Iterator[str]:
    words, tally, outcome = edition.words, question.tally, question.outcome
    if question.by:
        yield words("papers-moved-by", senator=edition.name("senator", question.by))
    if question.office and not tally.votes:
        yield words("papers-standing", senators=edition.names("senator", question.candidates))
    if outcome in ("open", "withdrawn"):
        yield words(f"papers-{outcome}")
    elif outcome == "vetoed":
        yield words("papers-vetoed", senator=edition.name("senator", question.vetoed_by))
    elif question.office:
        winners = edition.names("senator", question.winners)
        yield words("papers-elected", count=len(winners), senators=winners, counted=bool(tally.votes))
        if question.by_lot:
            yield words("papers-by-lot")
        yield words("papers-present", present=tally.present, abstain=tally.abstain)
    else:
        yield words(f"papers-{outcome}", count=count_of(edition.public, tally), majority=question.majority)
        yield words("papers-present", present=tally.present, abstain=0)
    if question.repealed:
        yield words("papers-repealed")
