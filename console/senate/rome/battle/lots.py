"""The lot that a damaged unit faces."""

from collections.abc import Iterator, Sequence
from typing import Literal

from senate.kernel.chances import Chance, ChanceRules, Series
from senate.kernel.lots import LotDrawn, Lots
from senate.kernel.phrases import Refusal, bad_input, by_ruling
from senate.kernel.records import Fact, Order
from senate.kernel.rulebook import Outcome
from senate.rome.facts.army import Disbanded
from senate.rome.facts.war import LotSetAside, LotSettled
from senate.rome.objections import by_our_ruling
from senate.rome.orders import Group, Post, rule
from senate.rome.references import UnitId
from senate.rome.state import Battle, Game

PERCENT = 100


class Lot(Order, frozen=True, tag="lot"):
    unit: UnitId
    outcome: Literal["disbanded", "survives"] | None = None
    """Of a lot drawn by hand."""
    redraw: bool = False


@rule(Group.WAR, post=Post.BATTLES)
def draw_lot(game: Game, order: Lot, lots: Lots) -> Iterator[Outcome]:
    """A lot that was taken back stays with its unit: it comes out the same again, or takes an override."""
    battle = next((battle for battle in game.battles.values() if order.unit in battle.lots_owed), None)
    if battle is None:
        raise bad_input("rome-input-no-lot-owed", unit=order.unit)
    earlier = lots.taken_back((order.unit,), game.cycle, (battle.province,))
    repeated = (
        earlier.drawn if earlier and not order.redraw and lot_taken_back(game, battle, order.unit, lots) else None
    )
    if earlier and (earlier.is_changed_by(order.outcome) or not (order.outcome or repeated)):
        yield _second_chance(game, battle, order.unit, earlier)
    lot, disbanded = None, order.outcome == "disbanded"
    if order.outcome is None:
        attempt = len(seen_lots(battle, order.unit, lots)) if earlier else 0
        subject = repeated.lots[0].subject if repeated else _subject(battle, order.unit, attempt)
        lot = lots.draw(subject, PERCENT, game.rulings.disband_percent)
        if lot is None:
            if repeated:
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


def lot_taken_back(game: Game, battle: Battle, unit: str, lots: Lots) -> Series | None:
    """A unit's lot from this province and cycle that no longer stands, however the battle came to be opened again."""
    earlier = lots.taken_back((unit,), game.cycle, (battle.province,))
    return earlier if earlier and earlier.was_at(game.cycle, (battle.province,)) else None


def units_with_lots_taken_back(game: Game, battle: Battle, lots: Lots) -> list[str]:
    """In this province and cycle, whether or not they are in the battle as it is now."""
    return [series.latest.chance.parties[0] for series in lots.taken_back_at(game.cycle, (battle.province,))]


def seen_lots(battle: Battle, unit: str, lots: Lots) -> list[LotDrawn]:
    """What the console has drawn for a unit under this battle's key, undone or not: the first lot, then any redraws."""
    seen: list[LotDrawn] = []
    while lot := lots.seen.get(_subject(battle, unit, len(seen))):
        seen.append(lot)
    return seen


def _second_chance(game: Game, battle: Battle, unit: str, earlier: Series) -> Refusal:
    chance = earlier.latest.chance
    disbanded = chance.outcome == "disbanded"
    if earlier.was_at(game.cycle, (battle.province,)):
        return by_our_ruling("lot_seen", unit=unit, disbanded=disbanded)
    return by_our_ruling("lot_seen", "elsewhere", unit=unit, disbanded=disbanded, entry=str(earlier.latest.entry))


def _subject(battle: Battle, unit: str, attempt: int) -> str:
    return f"{battle.key}/{unit}" + (f",redraw {attempt}" if attempt else "")


def _read(facts: Sequence[Fact]) -> Iterator[Chance]:
    lots = tuple(fact for fact in facts if isinstance(fact, LotDrawn))
    for fact in facts:
        if isinstance(fact, LotSettled):
            yield Chance((fact.unit,), "disbanded" if fact.disbanded else "survives", lots, (fact.province,))
        elif isinstance(fact, LotSetAside):
            yield Chance((fact.unit,), "", (), (fact.province,))


CHANCES: ChanceRules[Game] = ChanceRules(
    frozenset({LotSettled, LotSetAside}), _read, lambda game: game.cycle, lasting=True
)
