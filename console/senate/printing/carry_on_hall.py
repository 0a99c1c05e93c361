"""The carry-on sheet's part about the Senate and its money. A game that uses none of it prints none."""

from collections.abc import Iterator

from senate.handouts.minutes import laws_in_force
from senate.handouts.voting import question_wording
from senate.printing.edition import Edition
from senate.reports.rome.hall_telling import terms_of
from senate.rome.sitting_state import Question
from senate_printables.blocks import Block, Heading, Item, Items


def hall_sections(edition: Edition) -> Iterator[Block]:
    words, game, name = edition.words, edition.game, edition.name
    governed = edition.in_order("province", (key for key, land in game.provinces.items() if land.governor))
    sections = {
        "papers-stipends": [f"{key}: {words.say(terms_of(game, terms))}" for key, terms in game.stipends.items()],
        "papers-governors": [
            f"{name('province', key)}: {name('senator', game.provinces[key].governor)}" for key in governed
        ],
        "papers-open-questions": [
            " ".join(_open(edition, question)) for question in game.questions.values() if question.outcome == "open"
        ],
    }
    for heading, lines in sections.items():
        if lines:
            yield Heading(words(heading))
            yield Items(tuple(map(Item, lines)))
    yield from laws_in_force(edition)


def _open(edition: Edition, question: Question) -> Iterator[str]:
    words = edition.words
    yield words.say(question_wording(question)) + "\n"
    if question.office:
        yield words("papers-standing", senators=edition.names("senator", question.candidates))
        return
    if question.by:
        yield words("papers-moved-by", senator=edition.name("senator", question.by))
    yield f"{words(f'choice-{question.majority}')}."
    if question.items:
        yield f"{words('field-motion-item')}: {'; '.join(question.items)}"
