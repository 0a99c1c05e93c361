"""The lot that a damaged unit faces."""

from collections.abc import Iterator
from typing import Literal

from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import bad_input, by_ruling
from senate.kernel.records import Order
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import Disbanded
from senate.rome.facts.war import LotSettled
from senate.rome.objections import by_our_ruling
from senate.rome.references import UnitId
from senate.rome.state import Battle, Game

PERCENT = 100


class Lot(Order, frozen=True, tag="lot"):
    unit: UnitId
    outcome: Literal["disbanded", "survives"] | None = None
    """Of a lot drawn by hand."""
    redraw: bool = False


def draw_lot(game: Game, order: Lot, lots: Lots) -> Iterator[Outcome]:
    """A lot that has been seen comes out the same again. Any other outcome takes an override."""
    battle = next((battle for battle in game.battles.values() if order.unit in battle.lots_owed), None)
    if battle is None:
        raise bad_input("rome-input-no-lot-owed", unit=order.unit)
    seen = seen_lots(battle, order.unit, lots)
    disbanded = order.outcome == "disbanded"
    if seen and (disbanded != seen[-1].falls if order.outcome else order.redraw):
        yield by_our_ruling("lot_seen", unit=order.unit, disbanded=seen[-1].falls)
    lot = None
    if order.outcome is None:
        attempt = len(seen) if order.redraw else max(len(seen) - 1, 0)
        lot = lots.draw(_subject(battle, order.unit, attempt), PERCENT, game.rulings.disband_percent)
        if lot is None:
            if seen and not order.redraw:
                yield by_ruling("rome-remark-drawn", unit=order.unit)
            else:
                yield by_ruling("rome-remark-chance", unit=order.unit, percent=game.rulings.disband_percent)
            return
        disbanded = lot.falls
    yield LotSettled(battle.province, order.unit, disbanded, by_hand=order.outcome is not None)
    if disbanded:
        yield Disbanded(order.unit, "lot")
    if lot:
        yield lot


def seen_lots(battle: Battle, unit: str, lots: Lots) -> list[LotDrawn]:
    """What the console has drawn for a unit in this battle, undone or not: the first lot, then any redraws."""
    seen: list[LotDrawn] = []
    while lot := lots.seen.get(_subject(battle, unit, len(seen))):
        seen.append(lot)
    return seen


def _subject(battle: Battle, unit: str, attempt: int) -> str:
    return f"{battle.key}/{unit}" + (f",redraw {attempt}" if attempt else "")
