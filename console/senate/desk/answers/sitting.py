"""The laws, the question in hand, and how a vote went."""

from msgspec.structs import replace

from senate.desk.answers.answer import Answer, listed
from senate.desk.answers.books import PublicBooks
from senate.desk.answers.lists import counted
from senate.desk.questions import Question
from senate.kernel.phrases import Parameter, Phrase, by_ruling, phrase
from senate.rome.offices import office_id
from senate.rome.references import name_of
from senate.rome.sitting_state import Question as Matter
from senate.rome.state import Game
from senate.rome.voting import votes_needed
from senate.views.senate_board import board_of

_MAJORITIES = (by_ruling("handout-rule-majorities"),)
_LISTS = ("all", "open", "failed", "vetoed", "repealed")


def laws(books: PublicBooks, question: Question) -> Answer:
    game, kind = books.game, question.about if question.about in _LISTS else "laws"
    cycles = [each.value for each in question.conditions if each.test == "cycle"]
    found = [
        key
        for key, matter in game.questions.items()
        if _is_listed(matter, kind)
        and question.senator in (None, matter.vetoed_by if kind == "vetoed" else matter.by)
        and all(str(matter.cycle) == cycle for cycle in cycles)
    ]
    texts = [phrase("desk-quoted", text=_subject(game, key)) for key in found]
    headline = counted(game, f"motions-{kind}", question.conditions, texts)
    return Answer(headline, len(found), arithmetic=listed(_summary(game, key) for key in found), rules=_MAJORITIES)


def vote(books: PublicBooks, question: Question) -> Answer:
    game = books.game
    if (key := question.motion or _meant(books, question)) is None:
        return Answer(phrase("desk-no-such-vote" if question.about else "desk-nothing-in-hand"), rules=_MAJORITIES)
    matter, board = game.questions[key], board_of(game, key)
    tally, subject = matter.tally, _subject(game, key)
    sides = {
        "ayes": (tally.in_favour, tally.ayes),
        "noes": (tally.against, tally.noes),
        "abstained": (tally.abstain, tally.abstaining),
    }
    roll = [_side(game, side, *votes) for side, votes in sides.items() if votes[1]]
    rules = (by_ruling("handout-rule-elections"),) if matter.office else _MAJORITIES
    whole = Answer(_summary(game, key), arithmetic=(board.heading, *roll), rules=rules)
    told: Phrase | None = None
    if question.about == "needs" and not matter.office:
        fixed = matter.majority == "absolute"
        return replace(whole, figure=votes_needed(matter.majority, len(game.present), 0) if fixed else None)
    if question.about == "mover":
        told = board.heading
    elif question.senator and not matter.office:
        side = next((side for side, (_, who) in sides.items() if question.senator in who), "unknown")
        told = phrase("desk-his-vote", senator=name_of(game, "senator", question.senator), side=side)
    elif question.about in sides and tally.counted:
        whole, told = (
            replace(whole, figure=sides[question.about][0]),
            _side(game, question.about, *sides[question.about]),
        )
    if told is None:
        return whole
    return replace(whole, headline=phrase("desk-of-a-motion", text=subject, told=told), arithmetic=(whole.headline,))


def _meant(books: PublicBooks, question: Question) -> str | None:
    """The question in hand, or else the latest that fits."""
    matters, tests = books.game.questions, {each.test: each.value for each in question.conditions}
    keys = sorted(matters, key=lambda key: matters[key].cycle)
    if question.about == "election":
        offices = {key: office_id(office) for key in keys if (office := matters[key].office)}
        return next((key for key in reversed(offices) if tests.get("office") in (None, offices[key])), None)
    waiting = [key for key in keys if matters[key].outcome == "open"]
    in_hand = (books.hall and books.hall.in_hand) or next(reversed(waiting), None)
    ended = next((key for key in reversed(keys) if matters[key].outcome not in ("open", "withdrawn")), None)
    if question.about in ("", "needs", "mover") and "decided" not in tests:
        return in_hand
    rolls = {key: matters[key].tally for key in reversed(keys)}
    his = (key for key, roll in rolls.items() if question.senator in (*roll.ayes, *roll.noes, *roll.abstaining))
    tallied = (key for key, roll in rolls.items() if roll.counted and not matters[key].office)
    fitting = his if question.senator else tallied if question.about in ("ayes", "noes", "abstained") else iter(())
    return next(fitting, None) or ended or in_hand


def _is_listed(matter: Matter, kind: str) -> bool:
    if matter.office and kind not in ("open", "vetoed"):
        return False
    return {"laws": matter.is_law, "all": True, "repealed": matter.repealed}.get(kind, matter.outcome == kind)


def _subject(game: Game, key: str) -> Parameter:
    return game.questions[key].text or board_of(game, key).heading


def _side(game: Game, side: str, count: int, who: tuple[str, ...]) -> Phrase:
    people = tuple(name_of(game, "senator", key) for key in who)
    return phrase("desk-side-of-a-vote", side=side, count=count, named=bool(who), names=people)


def _summary(game: Game, key: str) -> Phrase:
    matter, board = game.questions[key], board_of(game, key)
    parts: list[Parameter] = [board.verdict or phrase("desk-still-open")]
    parts += [name_of(game, "senator", winner) for winner in matter.winners]
    told = phrase("desk-pair", name=parts[0], text=tuple(parts[1:])) if parts[1:] else parts[0]
    figures: list[Parameter] = [phrase("desk-figure", name=name, count=count) for name, count in board.counts]
    figures += [
        each.name if each.votes is None else phrase("desk-figure", name=each.name, count=each.votes)
        for each in board.candidates
    ]
    figures += [board.note] if board.note else []
    return phrase("desk-vote", text=_subject(game, key), told=told, detailed=bool(figures), figures=tuple(figures))
