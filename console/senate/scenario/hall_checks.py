"""What can be wrong with a position's governors, wares, stipends and questions."""

from collections.abc import Iterator

from senate.kernel.names import Name, fold
from senate.kernel.phrases import BadInput, phrase
from senate.rome.grants import recipients
from senate.rome.settings import Item
from senate.rome.sitting_state import Question
from senate.rome.state import Game
from senate.scenario.findings import Finding, error, warning
from senate.scenario.map_checks import name_findings, unknown


def strangers(game: Game) -> Iterator[Finding]:
    """Those whom the hall's records name, and who are no senators."""
    named = {f"provinces.{key}.governor": (land.governor,) for key, land in game.provinces.items() if land.governor}
    stipends = {f"stipends.{key}.senators": stipend.senators for key, stipend in game.stipends.items()}
    questions = {f"questions.{key}": _named_in(question) for key, question in game.questions.items()}
    for where, senators in (named | stipends | questions).items():
        yield from (unknown("senator", key, where) for key in senators if key not in game.senators)


def hall_findings(game: Game) -> Iterator[Finding]:
    """For a position in which every reference holds."""
    yield from name_findings("wares", {key: ware.name for key, ware in game.wares.items()})
    yield from name_findings("stipends", {key: Name(key) for key in game.stipends})
    yield from name_findings("questions", {key: Name(key) for key in game.questions})
    for key, land in game.provinces.items():
        if land.governor and land.owner != game.rome:
            names = {"senator": game.account_names[land.governor], "name": game.province_name(key)}
            yield warning(phrase("scenario-governor-abroad", **names), f"provinces.{key}.governor", place=key)
    for key in (key for key in game.wares if fold(key) in tuple(Item)):
        yield error(phrase("scenario-ware-id-taken", word=key), f"wares.{key}")
    for key, stipend in game.stipends.items():
        if not stipend.amount:
            yield error(phrase("scenario-stipend-of-nothing", word=key), f"stipends.{key}.amount")
        elif (stipend.office or stipend.party) and not recipients(game, stipend):
            yield warning(phrase("scenario-stipend-for-nobody", word=key), f"stipends.{key}")
    for key, question in game.questions.items():
        yield from _election(key, question) if question.office else _motion(game, key, question)


def _named_in(question: Question) -> tuple[str, ...]:
    tally, movers = question.tally, filter(None, (question.by, question.vetoed_by))
    standing = (*question.candidates, *question.winners, *question.seated, *tally.votes)
    return (*movers, *standing, *tally.ayes, *tally.noes, *tally.abstaining)


def _election(key: str, question: Question) -> Iterator[Finding]:
    if not question.candidates:
        yield error(phrase("scenario-no-candidates"), f"questions.{key}.candidates")
    elif outsiders := {*question.winners, *question.tally.votes} - {*question.candidates}:
        yield error(phrase("scenario-not-a-candidate", word=min(outsiders)), f"questions.{key}")
    elif question.outcome == "elected" and not question.winners:
        yield error(phrase("scenario-missing"), f"questions.{key}.winners")


def _motion(game: Game, key: str, question: Question) -> Iterator[Finding]:
    if not question.text.strip():
        yield error(phrase("scenario-blank-question"), f"questions.{key}.text")
    elif question.items:
        yield from _items(game, key, question)


def _items(game: Game, key: str, question: Question) -> Iterator[Finding]:
    """An item must be an order. What it names may be gone, as in play, where the motion can pass as words alone."""
    # This loads every rule, which most positions can be checked without.
    from senate.rome.nesting import Motion, put_motion
    from senate.rome.sitting import items_of

    where, items = f"questions.{key}.items", None
    try:
        items = tuple(items_of(question))
        if any(item.override for item in items):
            yield error(phrase("rome-input-override-the-close"), where)
        elif question.outcome == "open":
            list(put_motion(game, Motion(text=question.text, items=items)))
    except BadInput as problem:
        if items is None:
            yield error(phrase("scenario-item-unreadable", why=problem.phrases[0]), where)
        else:
            yield warning(phrase("scenario-item-stale", word=key, why=problem.phrases[0]), where)
