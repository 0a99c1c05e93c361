"""All that a handout for the players may draw on, and the means to word it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from senate.handouts.handout import NOTHING, time_text
from senate.kernel.names import Name, alphabetical, told_apart
from senate.kernel.phrases import Phrase
from senate.kernel.topics import Topic
from senate.language import Words
from senate.outside_undo.acta_edits import Edit
from senate.rome.facts.money import Bought
from senate.rome.references import directory, name_of
from senate.rome.state import Game
from senate.views.events import Event
from senate_printables.blocks import Align, Column
from senate_printables.documents import Masthead

Record = TypeVar("Record")


class PublicPast(Struct, frozen=True):
    opening: Game
    fingerprint: str
    cycles: range
    """The one that is reported on, and any that has begun since, unless one was asked for."""
    events: tuple[Event, ...]
    """Of those cycles."""
    acta_edits: Mapping[str, Edit]
    bought_for_state: Mapping[str, tuple[Bought, ...]]
    """By aedile, in the reported cycle."""
    printed: Mapping[str, Any]
    effects: Mapping[str, tuple[Phrase, ...]]
    """By motion, what it does, as far as that is no secret."""

    def last_printed(self, topic: Topic[Record]) -> Record | None:
        record: Record | None = self.printed[topic]
        return record


class PublicSnapshot:
    def __init__(self, public: Game, past: PublicPast, words: Words, time: float) -> None:
        self.public, self.past, self.words, self.time = public, past, words, time

    @property
    def when(self) -> str:
        return self.words("handout-when", cycle=self.public.cycle, phase=self.words(f"phase-{self.public.phase}"))

    def name(self, kind: str, key: str | None) -> str:
        if not key:
            return NOTHING
        return self.words.say(self._distinct_names.get(kind, {}).get(key) or name_of(self.public, kind, key))

    def in_order(self, kind: str, keys: Iterable[str]) -> list[str]:
        """The ids, as a dictionary in the handout's language would list their names."""
        return sorted(keys, key=lambda key: alphabetical(self.name(kind, key)))

    def names(self, kind: str, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.name(kind, key) for key in self.in_order(kind, keys))

    @cached_property
    def _distinct_names(self) -> dict[str, dict[str, Name]]:
        return {kind: told_apart(directory(self.public, kind)) for kind in ("province", "faction")}

    def column(self, key: str, share: float = 1, align: Align = "left") -> Column:
        return Column(self.words(key), share, align)

    def masthead(self, title: str, subtitle: str, *, secret: bool = False) -> Masthead:
        footer = self.words("handout-footer", game=self.public.name, time=time_text(self.words, self.time))
        return Masthead(title, subtitle, footer, self.words("handout-organisers-only") if secret else "")
