"""What the lists of provinces, units and senators share: a count with its names, and a yes or no."""

from collections.abc import Callable, Iterable, Sequence

from senate.desk.answers.answer import MOST_LINES, Answer
from senate.desk.conditions import Condition, worded
from senate.kernel.phrases import Parameter, Phrase, phrase
from senate.rome.state import Game

Tester = Callable[[Game, str, Condition], bool]


def meeting(game: Game, keys: Iterable[str], conditions: Sequence[Condition], holds: Tester) -> list[str]:
    return [key for key in keys if all(holds(game, key, each) != each.negated for each in conditions)]


def counted(game: Game, what: str, conditions: Sequence[Condition], names: Sequence[Parameter]) -> Phrase:
    """As in "Provinces (Rome's, with no road): 2. Lucania, Corsica."."""
    return phrase(
        "desk-counted",
        what=phrase(f"desk-list-{what}"),
        narrowed=bool(conditions),
        conditions=tuple(worded(game, each) for each in conditions),
        count=len(names),
        names=(*names[:MOST_LINES], *(("…",) if names[MOST_LINES:] else ())),
    )


def yes_or_no(verdict: bool, facts: Parameter, details: tuple[Phrase, ...] = ()) -> Answer:
    return Answer(phrase("desk-yes-or-no", verdict=verdict, facts=facts), verdict=verdict, arithmetic=details)
