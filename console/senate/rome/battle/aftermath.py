"""What follows any order: battles open, take in allies and close, so that none is missed and none stalls."""

from collections.abc import Callable, Iterator
from functools import reduce

from msgspec.structs import replace

from senate.kernel.lots import Lots
from senate.kernel.phrases import Refusal
from senate.kernel.records import Fact
from senate.kernel.rulebook import Outcome
from senate.rome.battle.retreat import retreats_owed
from senate.rome.battle.sides import at_war, opposite, sides_opposed, third_side_refusal, units_of
from senate.rome.capture import capture
from senate.rome.facts.army import Disbanded
from senate.rome.facts.base import apply
from senate.rome.facts.war import BattleClosed, BattleJoined, BattleOpened
from senate.rome.state import SIDES, Battle, Game


def aftermath(before: Game, game: Game) -> Iterator[Fact | Refusal]:
    """`game` is the state once the order's own facts are applied to `before`."""

    def is_newcomer(key: str) -> bool:
        was, unit = before.units.get(key), game.units[key]
        return was is None or (was.province, was.faction) != (unit.province, unit.faction)

    while game.battles or not game.stands_as(before):
        if overcrowded := [province for province, battle in game.battles.items() if _has_third_side(game, battle)]:
            yield third_side_refusal(game, overcrowded[0])
            return
        facts = list(clashes(game, is_newcomer)) or next(filter(None, _developments(game)), [])
        if not facts:
            return
        yield from facts
        game = reduce(apply, facts, game)


def clashes(game: Game, attacks: Callable[[str], bool]) -> Iterator[Fact]:
    """Opens a battle wherever enemies stand together without one. `attacks` picks the units that start it."""
    unfought = game.shared_provinces - game.battles.keys()
    for province, units in game.garrisons.items() if unfought else ():
        if province not in unfought:
            continue
        factions = _factions_in(game, province)
        if not at_war(game, factions, factions):
            continue
        hostile = [key for key in units if game.enemies_in(province, game.units[key].faction)]
        attacker = game.units[next(filter(attacks, hostile), hostile[-1])].faction
        defender = game.units[game.enemies_in(province, attacker)[0]].faction
        key = f"{game.cycle}/{game.phase}/{province}/{game.battles_opened.get(province, 0) + 1}"
        yield BattleOpened(province, key, attacker, defender)


def as_first_opened(outcome: Outcome, lots: Lots) -> Outcome:
    """A battle that an amendment opens again keeps its key, and with it its lots and its board."""
    if isinstance(outcome, BattleOpened):
        for first in lots.precedent:
            if isinstance(first, BattleOpened) and first.province == outcome.province:
                return replace(outcome, key=first.key)
    return outcome


def _factions_in(game: Game, province: str) -> list[str]:
    return list(dict.fromkeys(game.units[key].faction for key in game.garrisons.get(province, ())))


def _onlookers(game: Game, battle: Battle) -> list[str]:
    fighting = (*battle.attacking, *battle.defending)
    return [faction for faction in _factions_in(game, battle.province) if faction not in fighting]


def _has_third_side(game: Game, battle: Battle) -> bool:
    opposed = {faction: sides_opposed(game, battle, faction) for faction in _onlookers(game, battle)}
    if any(len(sides) > 1 for sides in opposed.values()):
        return True
    # Those who have yet to join a side may draw the others in, so the neutrals are judged once all have.
    neutrals = [] if any(opposed.values()) else list(opposed)
    return any(at_war(game, group, group) for group in (battle.attacking, battle.defending, neutrals))


def _developments(game: Game) -> Iterator[list[Fact]]:
    """Each battle's next step, if it has one. Sides are complete everywhere before any battle ends."""
    for battle in game.battles.values():
        for faction in _onlookers(game, battle):
            yield [BattleJoined(battle.province, faction, opposite(s)) for s in sides_opposed(game, battle, faction)]
    for battle in game.battles.values():
        if _is_over(game, battle):
            yield list(_close(game, battle))
        yield [Disbanded(unit, "cornered") for unit, ways in retreats_owed(game, battle).items() if not ways]


def _is_over(game: Game, battle: Battle) -> bool:
    if battle.winner is None:
        present = ([game.units[key].faction for key in units_of(game, battle, side)] for side in SIDES)
        return not at_war(game, *present)
    at_peace = not at_war(game, battle.attacking, battle.defending)
    return not battle.lots_owed and (at_peace or not retreats_owed(game, battle))


def _close(game: Game, battle: Battle) -> Iterator[Fact]:
    yield BattleClosed(battle.province)
    attackers = units_of(game, battle, "attacker")
    if attackers and battle.winner in (None, "attacker") and not units_of(game, battle, "defender"):
        named = [attack.unit for attack in game.attacks if attack.target == battle.province]
        attackers.sort(key=lambda unit: named.index(unit) if unit in named else len(named))
        yield from capture(game, battle.province, attackers)
