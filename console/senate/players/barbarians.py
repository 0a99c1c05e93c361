"""The computer's orders for the barbarians' turn."""

from collections.abc import Mapping
from itertools import takewhile

from msgspec import Struct

from senate.kernel.phrases import Phrase, bad_input, phrase
from senate.players.outlook import Aim, Outlook, legs
from senate.players.power import Power
from senate.players.table import Step, Table
from senate.rome.battle.retreat import Retreat
from senate.rome.options import options
from senate.rome.state import Game, Phase
from senate.rome.viewing import view_for


class Plan(Struct, frozen=True):
    steps: tuple[Step, ...]
    """To be given in this order: retreats, then marches, and attacks last."""
    idle: dict[str, Phrase]
    """Why each of the other powers gets no order."""

    def up_to_a_battle(self) -> tuple[Step, ...]:
        """With all the attackers of the first battle, and none of the others."""
        first = next((step.battle for step in self.steps if step.battle), None)
        return tuple(takewhile(lambda step: step.battle in (None, first), self.steps))


def aims_of(game: Game) -> dict[str, Aim]:
    """For each barbarian power: the one secret that the computer is told."""
    return {
        key: Aim(faction.temper, faction.target if faction.target in game.provinces else None)
        for key, faction in game.factions.items()
        if faction.kind == "barbarian"
    }


def suggest(game: Game) -> Plan:
    """For the organisers, who are told plainly if there is nothing to plan."""
    if not any(not game.is_roman(unit.faction) for unit in game.units.values()):
        raise bad_input("computer-no-barbarians")
    if game.phase is not Phase.BARBARIANS:
        raise bad_input("computer-not-their-turn", now=phrase(f"phase-{game.phase}"))
    return plan_turn(view_for(game), aims_of(game))


def plan_turn(seen: Game, aims: Mapping[str, Aim]) -> Plan:
    """Ties go by the order of the scenario's provinces and units, so a position always gives the same plan."""
    table, idle = Table(seen), {}
    for faction in aims:
        _retreat(table, faction)
    powers = {faction: Power(table, Outlook(seen, faction, aims)) for faction in aims}
    active = [power for power in powers.values() if power.army and power.temper != "passive"]
    for power in active:
        power.manoeuvre()
    for power in active:
        power.attack()
    busy = {step.faction for step in table.steps}
    for faction, power in powers.items():
        if faction not in busy:
            why = "computer-idle-passive" if power.army else "computer-idle-no-units"
            idle[faction] = power.excuse if power in active else phrase(why)
    return Plan(tuple(table.steps), idle)


def best_retreat(game: Game, faction: str) -> Retreat | None:
    """For any faction's next unit that owes one: to its own land, to friends, and away from the enemy."""

    def safety(order: Retreat) -> tuple[bool, int, int]:
        near = sum(len(game.enemies_in(other, faction)) for other, _ in legs(game, order.to))
        return (
            not game.are_enemies(faction, game.provinces[order.to].owner),
            len(game.garrisons.get(order.to, ())),
            -near,
        )

    return max(options(game, faction, Retreat) if game.battles else (), key=safety, default=None)


def _retreat(table: Table, faction: str) -> None:
    while (order := best_retreat(game := table.game, faction)) is not None:
        table.give(order, phrase("computer-retreats", province=game.province_name(order.to)))
        if table.game is game:
            return
