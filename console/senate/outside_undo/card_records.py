"""What a unit's card says, what its last printed card said, and so which cards to replace."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.names import Name
from senate.kernel.phrases import Phrase, phrase
from senate.kernel.topics import Topic
from senate.outside_undo.print_settings import print_settings
from senate.rome.prices import aedile_price
from senate.rome.references import name_of
from senate.rome.state import Game
from senate.rome.supply import supply_items
from senate.session import Session


class Face(Struct, frozen=True):
    """The fields printed on a card, in every language. Neither the cycle nor payment is one: the pen marks those."""

    name: Name | None
    faction: Name
    commander: Name | None
    province: Name
    supply: tuple[int, int] | None
    """The list and aedile prices; `None` for barbarians."""
    loyalty: int | None
    """`None` where the track is left blank."""

    @property
    def legion(self) -> bool:
        return self.supply is not None

    def unmarked(self) -> "Face":
        return replace(self, loyalty=None)


class PrintedCard(Struct, frozen=True):
    serial: int
    face: Face
    address: str | None = None
    collected: bool = False
    """The unit is gone, and its card has been on a list of cards to collect."""


CARDS = Topic("print-cards", PrintedCard)


class CardChange(Struct, frozen=True):
    unit: str
    kind: Literal["new", "changed", "gone"]
    legion: bool
    why: Phrase


def faces(game: Game) -> dict[str, Face]:
    """Every living unit's, with loyalty marked."""
    items = supply_items(game, tuple(game.legions))
    return {
        key: Face(
            name=unit.name,
            faction=game.factions[unit.faction].name,
            commander=name_of(game, "senator", unit.commander) if unit.commander else None,
            province=game.province_name(unit.province),
            supply=(game.prices[items[key]], aedile_price(game, items[key])) if key in items else None,
            loyalty=unit.loyalty if key in items else None,
        )
        for key, unit in game.units.items()
    }


def printed_cards(session: Session[Game]) -> dict[str, PrintedCard]:
    return dict(session.records(CARDS))


def serial_for(face: Face, last: PrintedCard | None) -> int:
    """A reprint of an unchanged card is the same card."""
    return 1 if last is None else last.serial + (last.face != face or last.collected)


def changed_cards(
    session: Session[Game], state: Game | None = None, *, mark_loyalty: bool | None = None
) -> list[CardChange]:
    """The cards to print or collect if the game stood at `state`, by default the present."""
    marked = print_settings(session).mark_loyalty if mark_loyalty is None else mark_loyalty
    in_play = {unit: card.face for unit, card in printed_cards(session).items() if not card.collected}
    living = faces(state or session.state)
    changes = []
    for unit, face in living.items():
        if unit not in in_play:
            changes.append(CardChange(unit, "new", face.legion, phrase("handout-card-new")))
        elif fields := _differences(in_play[unit], face, marked):
            changes.append(CardChange(unit, "changed", face.legion, phrase("handout-card-changed", fields=fields)))
    gone = phrase("handout-card-gone")
    return changes + [CardChange(unit, "gone", old.legion, gone) for unit, old in in_play.items() if unit not in living]


def _differences(old: Face, new: Face, marked: bool) -> tuple[Phrase, ...]:
    if old.loyalty is None and not marked:
        new = new.unmarked()
    return tuple(
        phrase(f"handout-field-{name}") for name in Face.__struct_fields__ if getattr(old, name) != getattr(new, name)
    )
