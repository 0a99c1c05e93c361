"""A handout, and the moment of the game from which one is made."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from senate.kernel.names import Name, alphabetical, told_apart
from senate.kernel.phrases import Phrase, bad_input
from senate.language import Words
from senate.outside_undo.print_settings import PrintSettings, print_settings
from senate.rome.references import directory, name_of
from senate.rome.state import Game, Phase
from senate.session import Session
from senate.views.public import without_secrets
from senate_printables.blocks import Align, Column
from senate_printables.documents import Document, Masthead, Part

NOTHING = "—"


class Handout(Struct, frozen=True):
    title: str
    parts: tuple[Part, ...]
    records: dict[str, dict[str, object]] = field(default_factory=dict)
    """What to remember, by topic and key, once it has been printed or saved."""
    remarks: tuple[Phrase, ...] = ()
    """For the organiser. With no parts, they say why there is nothing to print."""
    secret: bool = False
    """For the organisers' eyes, so never in one job or file with pages that are handed round."""
    apart: "Handout | None" = None
    """The organisers' pages that go with this one, as a job and a file of their own."""

    @property
    def jobs(self) -> "tuple[Handout, ...]":
        """What to print, one after the other."""
        return tuple(job for job in (self, self.apart) if job and job.parts)


def single(title: str, document: Document) -> Handout:
    return Handout(title, (Part(document),))


def nothing(title: str, why: Phrase) -> Handout:
    return Handout(title, (), remarks=(why,))


def bound(title: str, handouts: Iterable[Handout], secret_title: str = "") -> Handout:
    """Whatever is secret is bound apart."""
    every = [each for handout in handouts for each in (handout, handout.apart) if each]
    public = _joined(title, (handout for handout in every if not handout.secret))
    secret = _joined(secret_title or title, (handout for handout in every if handout.secret))
    return replace(public, apart=replace(secret, secret=True)) if secret.parts else public


def _joined(title: str, handouts: Iterable[Handout]) -> Handout:
    parts: list[Part] = []
    records: dict[str, dict[str, object]] = {}
    remarks: list[Phrase] = []
    for handout in handouts:
        parts += handout.parts
        remarks += (remark for remark in handout.remarks if remark not in remarks)
        for topic, some in handout.records.items():
            records.setdefault(topic, {}).update(some)
    return Handout(title, tuple(parts), records, tuple(remarks))


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def time_text(words: Words, moment: float) -> str:
    return time.strftime(words("handout-time-format"), time.localtime(moment))


@dataclass(frozen=True)
class Edition:
    """One moment of a game, from which all the documents of a pack are made."""

    session: Session[Game]
    words: Words
    settings: PrintSettings
    game: Game
    time: float
    chosen_cycle: int | None = None

    @classmethod
    def of(
        cls, session: Session[Game], words: Words, settings: PrintSettings | None = None, cycle: int | None = None
    ) -> Self:
        game = session.state
        if cycle is not None and not 1 <= cycle <= game.cycle:
            raise bad_input("handout-input-no-cycle", cycle=cycle, last=game.cycle)
        return cls(session, words, settings or print_settings(session), game, time.time(), cycle)

    @cached_property
    def public(self) -> Game:
        """All that a handout for the players may draw on."""
        return without_secrets(self.game)

    @property
    def reported_cycle(self) -> int:
        """While the Senate sits, reports are about the cycle that has just ended."""
        just_ended = self.game.phase is Phase.SENATE and self.game.cycle > self.session.history.opening.cycle
        return self.chosen_cycle or self.game.cycle - just_ended

    @property
    def when(self) -> str:
        return self.words("handout-when", cycle=self.game.cycle, phase=self.words(f"phase-{self.game.phase}"))

    def name(self, kind: str, key: str | None) -> str:
        if not key:
            return NOTHING
        return self.words.say(self._distinct_names.get(kind, {}).get(key) or name_of(self.game, kind, key))

    def in_order(self, kind: str, keys: Iterable[str]) -> list[str]:
        """The ids, as a dictionary in the handout's language would list their names."""
        return sorted(keys, key=lambda key: alphabetical(self.name(kind, key)))

    def names(self, kind: str, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.name(kind, key) for key in self.in_order(kind, keys))

    @cached_property
    def _distinct_names(self) -> dict[str, dict[str, Name]]:
        return {kind: told_apart(directory(self.game, kind)) for kind in ("province", "faction")}

    def column(self, key: str, share: float = 1, align: Align = "left") -> Column:
        return Column(self.words(key), share, align)

    def masthead(self, title: str, subtitle: str, *, secret: bool = False) -> Masthead:
        footer = self.words("handout-footer", game=self.game.name, time=time_text(self.words, self.time))
        return Masthead(title, subtitle, footer, self.words("handout-organisers-only") if secret else "")
