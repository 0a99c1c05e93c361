"""The result of the game of checkers: loyalty changes, and damaged units."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from senate.kernel.lots import Lots
from senate.kernel.phrases import bad_input, by_ruling, phrase
from senate.kernel.records import Count, Order
from senate.kernel.rulebook import Outcome
from senate.rome.battle.checkers import PER_UNIT, Army, armies_at_the_board, unpaid_still_there
from senate.rome.battle.lots import units_with_lots_taken_back
from senate.rome.battle.sides import losing_side, undecided_battle_in
from senate.rome.facts.war import LotSetAside, PlayBegan, ResultEntered
from senate.rome.loyalty import sway
from senate.rome.objections import by_our_ruling
from senate.rome.orders import Group, Post, rule
from senate.rome.references import ProvinceId, UnitId, require_distinct
from senate.rome.state import SIDES, Battle, Game, Side, Winner


class Result(Order, frozen=True, tag="result"):
    province: ProvinceId
    winner: Winner
    attacker_left: Count
    defender_left: Count
    damaged: tuple[UnitId, ...] = ()


@rule(Group.WAR, post=Post.BATTLES)
def enter_result(game: Game, order: Result, lots: Lots) -> Iterator[Outcome]:
    battle = undecided_battle_in(game, order.province)
    both = armies_at_the_board(game, battle, lots)
    require_distinct(order.damaged)
    for unit in order.damaged:
        if not any(unit in army.units for army in both.values()):
            raise bad_input("rome-input-did-not-fight", unit=unit)
    yield from unpaid_still_there(game, battle)
    damaged: list[str] = []
    bound = _bound_by_lots(game, battle, lots)
    for side, left in zip(SIDES, (order.attacker_left, order.defender_left), strict=True):
        army = both[side]
        due = damage_due(game, replace(battle, winner=order.winner), side, army, left)
        named = [unit for unit in order.damaged if unit in army.units]
        if named and len(named) != due:
            raise bad_input("rome-input-damaged-count", side=phrase(f"side-{side}"), due=due, named=len(named))
        damaged += named or _proposal(game, army.units, bound)[:due]
        if side == order.winner and not left:
            yield phrase("rome-remark-winner-has-none")
        if due:
            yield by_ruling("rome-remark-damage", side=phrase(f"side-{side}"), lost=army.pieces - left, units=due)
    yield replace(order, damaged=tuple(damaged))
    if battle.pieces is None:
        yield PlayBegan(order.province, both["attacker"].pieces, both["defender"].pieces)
    yield ResultEntered(order.province, order.winner, order.attacker_left, order.defender_left, tuple(damaged))
    for unit in (unit for unit in bound if unit not in damaged):
        yield by_our_ruling("lot_seen", "spared", unit=unit)
        yield LotSetAside(order.province, unit)
    for side in SIDES if order.winner != "draw" else ():
        if side == order.winner:
            yield from sway(game, both[side].units, game.rulings.loyalty_victory, "victory")
        else:
            yield from sway(game, both[side].units, game.rulings.loyalty_defeat, "defeat")


def damage_due(game: Game, decided: Battle, side: Side, army: Army, left: int) -> int:
    """One unit for every four checkers lost, rounded up."""
    if left > army.pieces:
        raise bad_input("rome-input-too-many-left", side=phrase(f"side-{side}"), left=left, pieces=army.pieces)
    if game.rulings.lots_for == "loser" and side != losing_side(decided):
        return 0
    return min(-(-(army.pieces - left) // PER_UNIT), len(army.units))


def _proposal(game: Game, units: Sequence[str], bound: Sequence[str]) -> list[str]:
    """Any unit whose lot has been seen, then the unpaid, then the youngest."""
    youngest_first = units[::-1]
    return sorted(youngest_first, key=lambda unit: (unit not in bound, game.is_supplied(unit)))


def _bound_by_lots(game: Game, battle: Battle, lots: Lots) -> list[str]:
    """An amendment that decides a result again keeps what its override set aside."""
    set_aside = (fact.unit for fact in lots.precedent if isinstance(fact, LotSetAside))
    return list(dict.fromkeys((*units_with_lots_taken_back(game, battle, lots), *set_aside)))
