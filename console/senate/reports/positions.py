"""Any game's position, as JSON or as tables. A game's presentation loads when it is needed, as its rules do."""

from typing import Any, Protocol

from senate.language import Words
from senate.reports.tables import Table
from senate.rome.state import Game


class Presentation(Protocol):
    def snapshot(self, state: Any, words: Words, /) -> dict[str, Any]: ...

    def tables(self, state: Any, words: Words, /) -> list[Table]: ...


def snapshot(state: Any, words: Words) -> dict[str, Any]:
    return _presentation_of(state).snapshot(state, words)


def tables(state: Any, words: Words) -> list[Table]:
    return _presentation_of(state).tables(state, words)


def _presentation_of(state: Any) -> Presentation:
    if isinstance(state, Game):
        from senate.reports.rome import snapshot as rome

        return rome
    from senate.reports.forum import snapshot as forum

    return forum
