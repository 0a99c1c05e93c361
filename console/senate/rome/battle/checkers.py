"""How many checkers each side sets up, with the arithmetic."""

from collections.abc import Container, Iterator, Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from senate.kernel.lots import Lots
from senate.kernel.phrases import Phrase, Refusal, by_ruling, phrase
from senate.kernel.records import Order, Within
from senate.kernel.rulebook import Outcome
from senate.rome.battle.retreat import retreats_owed
from senate.rome.battle.sides import opposite, undecided_battle_in, units_of
from senate.rome.facts.war import PlayBegan
from senate.rome.objections import by_our_ruling
from senate.rome.orders import Group, Post, rule
from senate.rome.references import ProvinceId
from senate.rome.state import SIDES, Battle, Game, Side

PER_UNIT = 4
PER_UNPAID_LEGION = 2
FULL_BOARD = 12
UNITS_ON_FULL_BOARD = FULL_BOARD // PER_UNIT

Pieces = Annotated[int, Within(1, FULL_BOARD)]


class Begin(Order, frozen=True, tag="begin"):
    province: ProvinceId


class SetCheckers(Order, frozen=True, tag="set_checkers"):
    by_hand = True

    province: ProvinceId
    attacker_pieces: Pieces
    defender_pieces: Pieces


class Army(Struct, frozen=True):
    units: tuple[str, ...]
    pieces: int
    arithmetic: tuple[Phrase, ...]


@rule(Group.WAR, post=Post.BATTLES)
def begin(game: Game, order: Begin, lots: Lots) -> Iterator[Outcome]:
    """Play has begun: nobody else joins, and the counts are fixed."""
    battle = undecided_battle_in(game, order.province)
    yield from unpaid_still_there(game, battle)
    both = armies_at_the_board(game, battle, lots)
    yield PlayBegan(order.province, both["attacker"].pieces, both["defender"].pieces)


@rule(Group.EDITS)
def set_checkers(game: Game, order: SetCheckers) -> Iterator[Outcome]:
    yield from unpaid_still_there(game, undecided_battle_in(game, order.province))
    yield PlayBegan(order.province, order.attacker_pieces, order.defender_pieces)


def unpaid_still_there(game: Game, battle: Battle) -> Iterator[Refusal]:
    if owed := retreats_owed(game, battle):
        yield by_our_ruling("retreat_owed", units=tuple(owed))


def pieces(game: Game, battle: Battle) -> tuple[int, int]:
    """The attacker's checkers and the defender's."""
    if battle.pieces:
        return battle.pieces
    both = armies(game, battle)
    return both["attacker"].pieces, both["defender"].pieces


def armies(game: Game, battle: Battle) -> dict[Side, Army]:
    return _armies(game, battle, retreats_owed(game, battle) if battle.pieces is None else ())


def armies_at_the_board(game: Game, battle: Battle, lots: Lots) -> dict[Side, Army]:
    """If an override starts play before the only defenders have left, they fight as if cornered.

    An amendment leaves the counts as they were, since the game was really played with them.
    """
    both = armies(game, battle)
    both = both if both["defender"].units else _armies(game, battle, ())
    for began in lots.precedent:
        if isinstance(began, PlayBegan) and began.province == battle.province and battle.pieces is None:
            played = (began.attacker_pieces, began.defender_pieces)
            return {side: replace(both[side], pieces=count) for side, count in zip(SIDES, played, strict=True)}
    return both


def _armies(game: Game, battle: Battle, leaving: Container[str]) -> dict[Side, Army]:
    fighters = {side: [key for key in units_of(game, battle, side) if key not in leaving] for side in SIDES}
    counted = {
        side: count(game, battle.province, side, fighters[side], len(fighters[opposite(side)])) for side in SIDES
    }
    for side, fixed in zip(SIDES, battle.pieces or (), strict=False):
        if counted[side].pieces != fixed:
            counted[side] = Army(counted[side].units, fixed, (phrase("rome-checkers-fixed", pieces=fixed),))
    return counted


def count(game: Game, province: str, side: Side, units: Sequence[str], opponents: int) -> Army:
    """The checkers of some units that face a number of others in a province, whether or not they are there yet."""
    unpaid = sum(not game.is_supplied(key) for key in units)
    paid = len(units) - unpaid
    total = paid * PER_UNIT + unpaid * PER_UNPAID_LEGION
    steps = [phrase("rome-checkers-units", units=paid, pieces=paid * PER_UNIT)] if paid or not unpaid else []
    if unpaid:
        parameters = {"units": unpaid, "pieces": unpaid * PER_UNPAID_LEGION}
        steps.append(Phrase("rome-checkers-unpaid", dict(parameters), ruling=side == "attacker"))
    if total > FULL_BOARD:
        total = FULL_BOARD
        steps.append(phrase("rome-checkers-full"))
    if units and (lost := _outnumbered_by(game, len(units), opponents)):
        published = len(units) > UNITS_ON_FULL_BOARD
        odds = {"units": len(units), "opponents": opponents, "pieces": lost}
        steps.append(Phrase("rome-checkers-outnumbered", dict(odds), ruling=not published))
        if total - lost < 1:
            steps.append(by_ruling("rome-checkers-at-least-one"))
        total = max(total - lost, 1)
    if extra := min(_fort_bonus(game, province, side, units), FULL_BOARD - total):
        total += extra
        steps.append(by_ruling("rome-checkers-fort", pieces=extra))
    return Army(tuple(units), total, tuple(steps))


def _outnumbered_by(game: Game, units: int, opponents: int) -> int:
    if units <= UNITS_ON_FULL_BOARD and game.rulings.outnumbered == "published":
        return 0
    return max(0, opponents - max(UNITS_ON_FULL_BOARD, units))


def _fort_bonus(game: Game, province: str, side: Side, units: Sequence[str]) -> int:
    land = game.provinces[province]
    owner_defends = side == "defender" and any(game.units[key].faction == land.owner for key in units)
    return game.rulings.fort_checkers if land.fort and owner_defends else 0
