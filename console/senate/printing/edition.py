"""One moment of a game, from which all the documents of a pack are made."""

import time
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from senate.handouts.checklist import CHECKLIST
from senate.handouts.prices import PRICES
from senate.handouts.receipts import SLIPS
from senate.handouts.snapshot import PublicPast, PublicSnapshot
from senate.kernel.phrases import bad_input
from senate.kernel.topics import Topic
from senate.language import Words
from senate.outside_undo.acta_edits import EDITS
from senate.outside_undo.print_settings import PrintSettings, print_settings
from senate.printing.events import public_events
from senate.reports.rome.treasury import aedile_spending
from senate.rome.state import STATE, Game, Phase
from senate.rome.viewing import facts_for, view_for
from senate.session import Session
from senate.views.motions import public_effects

_PUBLIC_TOPICS: tuple[Topic[Any], ...] = (PRICES, CHECKLIST, SLIPS)
"""Where handouts keep what they last printed."""


@dataclass(frozen=True)
class Edition(PublicSnapshot):
    """With every secret, for the organisers' pages. A handout is given `for_players`."""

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

    @property
    def for_players(self) -> PublicSnapshot:
        return PublicSnapshot(self.public, self.past, self.words, self.time)

    @cached_property
    def public(self) -> Game:  # type: ignore[override]
        return view_for(self.game)

    @cached_property
    def past(self) -> PublicPast:  # type: ignore[override]
        history, first = self.session.history, self.reported_cycle
        cycles = range(first, (self.chosen_cycle or self.game.cycle) + 1)
        bought = {
            each.senator: facts_for(dated.fact for dated in each.purchases if dated.fact.source == STATE)
            for each in aedile_spending(history, first)
        }
        return PublicPast(
            opening=view_for(history.opening),
            fingerprint=self.session.fingerprint,
            cycles=cycles,
            events=tuple(public_events(history, self.public, cycles)),
            acta_edits=dict(self.session.records(EDITS)),
            bought_for_state=bought,
            printed={topic: self.session.records(topic).get("") for topic in _PUBLIC_TOPICS},
            effects=public_effects(history, self.game, self.game.questions),
        )

    @property
    def reported_cycle(self) -> int:
        """While the Senate sits, reports are about the cycle that has just ended."""
        just_ended = self.game.phase is Phase.SENATE and self.game.cycle > self.session.history.opening.cycle
        return self.chosen_cycle or self.game.cycle - just_ended
