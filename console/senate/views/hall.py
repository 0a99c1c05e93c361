"""What players may see. The projector, players' phones and the desk's public answers get this and nothing else."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.names import Name
from senate.kernel.phrases import Phrase
from senate.kernel.records import Order
from senate.kernel.rulebook import Decision
from senate.outside_undo.countdown import Break, Clock, Speech
from senate.rome.facts.money import Bought
from senate.rome.rulebook import RULEBOOK
from senate.rome.state import Game, Phase


class News(Struct, frozen=True):
    entry: int
    cycle: int
    phase: Phase
    text: Phrase


class Headline(Struct, frozen=True):
    origin: tuple[int, int]
    """The entry and the place among its facts. Neither a redo nor an amendment gives it another entry."""
    kind: Literal["proclamation", "rebellion", "battle"]
    title: Phrase
    lines: tuple[Phrase | Name, ...]


class Decided(Struct, frozen=True):
    entry: int
    question: str


class Deed(Struct, frozen=True):
    cycle: int
    what: str
    """An item, or else `ware`, `bounty` or `plunder`."""
    by: str | None
    province: str | None
    unit: str | None = None
    receipt: Bought | None = None
    """Never in the public view."""


class PublicView(Struct, frozen=True):
    game: Game
    """The position with no balances, and no loyalty unless the organisers publish it."""
    shows_loyalty: bool
    clock: Clock
    news: tuple[News, ...]
    """The latest, oldest first."""
    fingerprint: str
    treasury: int | None = None
    """`None` unless the organisers publish it."""
    in_hand: str | None = None
    decided: Decided | None = None
    """The last question that was voted on or vetoed in this phase."""
    speech: Speech | None = None
    on_break: Break | None = None
    deeds: tuple[Deed, ...] = ()
    effects: dict[str, tuple[Phrase, ...]] = {}
    """What the open motions and the one just decided do, as far as that is no secret."""

    @property
    def clock_shown(self) -> Clock:
        return self.on_break.clock if self.on_break else self.clock

    def quote(self, order: Order) -> Decision:
        """The rules' answer on public facts alone, so no refusal can betray loyalty or a balance."""
        return RULEBOOK.decide(unfunded(self.game), order)


def unfunded(game: Game) -> Game:
    """The accounts are blank, so enforcing funds would refuse everything."""
    return replace(game, rulings=replace(game.rulings, enforce_funds=False))
